/* The packs of tests/add_ons: a game and two add-ons that know nothing of each other. */
#ifndef SUPPORT_STACK_H
#define SUPPORT_STACK_H

#include "base/buffer.h"

#include <thorp.h>

enum { STACK_GAME, STACK_DLC, STACK_MOD, STACK_SIZE };

typedef struct pack_stack {
    buffer files[STACK_SIZE];
    thorp_pack *packs[STACK_SIZE];
} pack_stack;

pack_stack stack_bake(void);
void stack_free(pack_stack *stack);

/* Links the game and the add-ons that follow it. Gives the first result that is not THORP_OK, and
 * the linker if one could be made. */
thorp_result link_all(thorp_pack *const *packs, uint32_t count, thorp_linker_desc desc,
                      thorp_linker **linker);

#endif
