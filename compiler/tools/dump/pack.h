#ifndef TOOLS_DUMP_PACK_H
#define TOOLS_DUMP_PACK_H

#include <thorp.h>

/* Prints everything in the pack as JSON, one record at a time. */
void dump_pack(const thorp_pack *pack);

#endif
