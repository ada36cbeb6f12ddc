#ifndef DIAGNOSTICS_PLACE_H
#define DIAGNOSTICS_PLACE_H

#include "base/list.h"

/* Where something was written. Line and column are worked out only when a diagnostic is shown. */
typedef struct place {
    uint32_t file;   /* an index into the source tree; NO_INDEX for the content folder itself */
    uint32_t offset; /* in bytes, into the text that source_read_text gives */
} place;

#define NOWHERE ((place){NO_INDEX, 0})

/* By file, then by offset. NOWHERE comes first. */
static inline int compare_places(place left, place right) {
    uint64_t first = (uint64_t)(left.file + 1) << 32 | left.offset;
    uint64_t second = (uint64_t)(right.file + 1) << 32 | right.offset;
    return (first > second) - (first < second);
}

#endif
