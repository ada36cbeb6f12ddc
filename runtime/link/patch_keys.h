/* What the fields of a patch are called. */
#ifndef THORP_LINK_PATCH_KEYS_H
#define THORP_LINK_PATCH_KEYS_H

#include <stdint.h>

/* Of a patch_field, as content spells it; NULL if there is no such field. */
const char *th_patch_key(uint32_t field);

#endif
