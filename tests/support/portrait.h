/* All that a game can read of a village, as text, and the saves that tests pass between villages.
 */
#ifndef SUPPORT_PORTRAIT_H
#define SUPPORT_PORTRAIT_H

#include "base/buffer.h"

#include <thorp.h>

/* One fact a line, history and reasons too. */
buffer portrait_of(const thorp_pack *pack, const thorp_village *village);

/* Fails with the first line that differs. */
void assert_looks_like(const thorp_pack *pack, const thorp_village *village, const buffer *portrait,
                       uint64_t seed);
void assert_alike(const thorp_pack *pack, const thorp_village *village,
                  const thorp_village *expected, uint64_t seed);

/* A new village on the pack, loaded from a save of the other. It keeps a transcript if that does.
 */
thorp_village *reloaded(const thorp_pack *pack, const thorp_village *village);

#endif
