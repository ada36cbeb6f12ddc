/* The lines of a play script, however it was saved. A pipe or a terminal is read one line at a
 * time, so that whoever is at the other end gets each answer before the next command. */
#ifndef TOOLS_PLAY_SCRIPT_H
#define TOOLS_PLAY_SCRIPT_H

#include "tools/failure.h"

#include <stdio.h>

typedef struct script {
    const char *name;
    FILE *stream;
    bool is_whole; /* all of it has been read into `text` and decoded */
    bool after_return;
    buffer text;
    size_t offset; /* of the next line in `text` */
} script;

/* The stream stays the caller's, who asks ferror whether reading it failed. A regular file is read
 * whole, so that nothing is played of one that is not text. Call script_close in either case. */
bool script_open(script *input, const char *name, FILE *stream, bool is_regular_file,
                 buffer *error);

/* The next line, which lasts until the one after, or NULL at the end. `fault` is set to why the
 * line is not text, or NULL. */
const char *script_next_line(script *input, const char **fault);

void script_close(script *input);

#endif
