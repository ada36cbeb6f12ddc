/* What a dump says of add-ons. */
#ifndef TOOLS_DUMP_ADD_ONS_H
#define TOOLS_DUMP_ADD_ONS_H

#include "tools/dump/parts.h"

typedef SLICE(thorp_add_on) add_on_slice;

/* Those that a pack was linked from, or a save made with; nothing if there are none. */
void put_add_ons(json_writer *out, add_on_slice add_ons);

/* In an add-on's own pack, so that dump_id names a patch's target in place of its carrier. */
void find_carriers(dumper *dump, arena *lasting);
thorp_id without_carrier(const dumper *dump, thorp_id database, thorp_id item);

/* Of an add-on's own pack: the records of others that it names, and the fields that it patches. */
void dump_uses_and_patches(dumper *dump, arena *lasting);

#endif
