#ifndef SOURCE_PLACE_H
#define SOURCE_PLACE_H

#include "base/list.h"

/* Where something was written. Line and column are worked out only when a diagnostic is shown. */
typedef struct place {
    uint32_t file;   /* an index into the source tree; NO_INDEX for the content folder itself */
    uint32_t offset; /* in bytes, into the text that source_read_text gives */
} place;

#define NOWHERE ((place){NO_INDEX, 0})

#endif
