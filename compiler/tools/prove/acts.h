/* Builds a story's acts. */
#ifndef TOOLS_PROVE_ACTS_H
#define TOOLS_PROVE_ACTS_H

#include "tools/prove/gates.h"

/* These only name acts, which fill_acts then reads. */
uint32_t act_for(story_builder *in, thorp_id choice, setting where, bool is_in_talk);
index_slice linked_acts(story_builder *in, thorp_id database, thorp_id item, uint32_t link,
                        setting where, bool is_in_talk);

/* Call it once, when every other formula has been built. */
void fill_acts(story_builder *in);

#endif
