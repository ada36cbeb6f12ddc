/* The play commands. */
#ifndef TOOLS_PLAY_VERBS_H
#define TOOLS_PLAY_VERBS_H

#include "tools/play/console.h"

typedef struct verb {
    const char *name;
    const char *operands; /* as the help shows them */
    uint32_t min_operands;
    uint32_t max_operands;
    const char *summary;

    /* Acts and answers, or changes nothing and returns why it refuses. */
    const char *(*run)(console *ui, text_slice operands);
} verb;

/* Ends with an entry of zeroes. */
extern const verb verbs[];

/* Gives exactly one answer, which may be a refusal. */
void obey(console *ui, text_slice words);

#endif
