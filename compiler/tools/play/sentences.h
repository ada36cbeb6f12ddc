/* The rows of wording/sentences.def, and making text of one. */
#ifndef TOOLS_PLAY_SENTENCES_H
#define TOOLS_PLAY_SENTENCES_H

#include "tools/play/blanks.h"

enum { MAX_WORDINGS = 10 };

typedef enum row_group { ROW_REASON, ROW_FINDING, ROW_QUANTITY, ROW_PHRASE } row_group;

typedef struct sentence_row {
    const char *name;
    row_group group;
    uint32_t kind;
    uint32_t filter;
    const char *wordings[MAX_WORDINGS];
} sentence_row;

/* A kind that has no row gets one that is named "unknown", and has no wording. */
const sentence_row *sentence_row_of(row_group group, uint32_t kind);

/* The row's first wording that can be filled, or else the phrase `fallback`. */
const char *sentence_about(const topic *about, const sentence_row *row, const char *fallback);

#endif
