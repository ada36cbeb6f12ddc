#ifndef TOOLS_DUMP_SAVE_H
#define TOOLS_DUMP_SAVE_H

#include <stdio.h>
#include <thorp.h>

/* Writes everything in the save as JSON. It needs no pack. */
void dump_save(FILE *stream, const thorp_save *save);

#endif
