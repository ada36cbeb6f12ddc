/* The slices of a sprite sheet, from the .meta file that Unity keeps beside it. The file is YAML in
 * a fixed layout, of which only the sprite mode, the scale, and each sprite's rectangle and pivot
 * are read. */
#ifndef SOURCE_UNITY_META_H
#define SOURCE_UNITY_META_H

#include "diagnostics/diagnostics.h"

/* A setting that Thorp does not follow. One that cannot be read counts as Unity's default. */
typedef struct unity_setting {
    bool is_changed; /* from that default */
    place at;
} unity_setting;

/* In pixels from the image's bottom left, with its edges rounded to whole pixels. */
typedef struct unity_slice {
    place at;
    int64_t left;
    int64_t bottom;
    int64_t right;
    int64_t top;
    unity_setting pivot; /* by default the centre */
} unity_slice;

typedef struct unity_meta {
    LIST(unity_slice) slices; /* in the file's order; none if the image is a single sprite */
    unity_setting pivot;      /* of a single sprite */
    unity_setting scale;      /* by default 100 pixels per unit */
} unity_meta;

/* Fills a zeroed `meta`, whose slices the caller frees. Returns false, having reported why, if a
 * slice cannot be read. */
bool unity_meta_read(const char *text, uint32_t file, unity_meta *meta, diagnostics *log);

#endif
