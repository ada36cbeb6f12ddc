#ifndef MODEL_TEXT_H
#define MODEL_TEXT_H

#include <stdint.h>

typedef struct translation {
    uint32_t locale; /* an index into the model's locales */
    const char *text;
    struct translation *next;
} translation;

/* Text that a player reads. */
typedef struct translatable {
    const char *source;        /* NULL if absent */
    translation *translations; /* at most one for each locale */
} translatable;

#endif
