/* The slices of a sprite sheet, from the .meta file that Unity keeps beside it. The file is YAML in
 * a fixed layout, of which only `spriteMode` and each `rect` under `sprites` are read. */
#ifndef SOURCE_UNITY_META_H
#define SOURCE_UNITY_META_H

#include "diagnostics/diagnostics.h"

/* In pixels from the image's bottom left, with its edges rounded to whole pixels. */
typedef struct unity_slice {
    place at;
    int64_t left;
    int64_t bottom;
    int64_t right;
    int64_t top;
} unity_slice;

typedef LIST(unity_slice) unity_slice_list;

/* Adds the slices in the file's order: none if Unity takes the image as a single sprite. Returns
 * false, having reported why, if one cannot be read. */
bool unity_meta_read(const char *text, uint32_t file, unity_slice_list *slices, diagnostics *log);

#endif
