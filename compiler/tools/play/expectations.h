/* `expect`, which changes nothing, and is refused unless what it says is so. */
#ifndef TOOLS_PLAY_EXPECTATIONS_H
#define TOOLS_PLAY_EXPECTATIONS_H

#include "tools/play/verbs.h"

/* What may follow it. Ends as `verbs` does. */
extern const verb expectations[];

const char *run_expect(console *ui, text_slice operands);

/* Adds a sentence to the coming refusal, with rows below it. With NULL they join the last one's. */
void add_section(console *ui, const char *heading, outline rows);

/* The same for what `why` would say of an opportunity, a villager or a choice. */
void add_why(console *ui, thorp_id database, thorp_id item);

#endif
