/* `expect`, which changes nothing, and is refused unless what it says is so. */
#ifndef TOOLS_PLAY_EXPECTATIONS_H
#define TOOLS_PLAY_EXPECTATIONS_H

#include "tools/play/verbs.h"

/* What may follow it. Ends as `verbs` does. */
extern const verb expectations[];

const char *run_expect(console *ui, text_slice operands);

/* Adds what `why` would say of an opportunity, a villager or a choice to the coming refusal. */
void add_why(console *ui, thorp_id database, thorp_id item);

#endif
