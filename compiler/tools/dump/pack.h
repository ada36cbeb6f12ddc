#ifndef TOOLS_DUMP_PACK_H
#define TOOLS_DUMP_PACK_H

#include <stdio.h>
#include <thorp.h>

/* Writes everything in the pack as JSON, one record at a time. */
void dump_pack(FILE *stream, const thorp_pack *pack);

#endif
