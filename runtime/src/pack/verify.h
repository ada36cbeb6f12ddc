/* Laying a pack out, and its structural checks. */
#ifndef THORP_SRC_PACK_VERIFY_H
#define THORP_SRC_PACK_VERIFY_H

#include "src/pack/pack.h"

/* Sets up the columns from the directory, in constant time. */
thorp_result th_pack_lay_out(thorp_pack *pack, const section_entry *sections);
thorp_result th_pack_verify_arrays(const thorp_pack *pack);
bool th_column_rises(const thorp_pack *pack, pack_section section);

#endif
