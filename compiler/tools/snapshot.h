/* A village as a save in memory. */
#ifndef TOOLS_SNAPSHOT_H
#define TOOLS_SNAPSHOT_H

#include "base/buffer.h"

#include <thorp.h>

/* The first replaces what the buffer holds. */
thorp_result take_snapshot(const thorp_village *village, buffer *bytes);
thorp_result restore_snapshot(thorp_village *village, const buffer *bytes);

/* NULL if it cannot be saved. The caller closes it. */
thorp_save *open_snapshot(const thorp_village *village);

#endif
