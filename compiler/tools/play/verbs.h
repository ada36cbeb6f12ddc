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

/* NULL if the table, which ends as `verbs` does, has none of that name. */
const verb *find_verb(const verb *table, const char *name);

/* The first word is its name. Returns why it refuses, or NULL. */
const char *run_verb(console *ui, const verb *known, text_slice words);

/* Moves the village's events to those that the command brought. They last until the next call. */
event_slice take_events(console *ui);

/* Acts and answers, or returns why it refuses. */
const char *attempt(console *ui, text_slice words);

#endif
