/* Making a choice, with its outcomes. */
#ifndef THORP_SRC_RULES_CHOICE_H
#define THORP_SRC_RULES_CHOICE_H

#include "src/rules/village.h"

/* Who makes a choice, and where. */
typedef struct choice_setting {
    uint32_t speaker; /* or NONE */
    enum thorp_cause cause;
    bool in_conversation; /* the open one, whose slot it then joins */
} choice_setting;

/* For a choice that the game makes, or that a scenario gives. */
#define BY_THE_GAME ((choice_setting){NONE, THORP_CAUSE_CALL, false})

/* Of the choice and its outcomes, the last that has follow-ups and the last that decides what
 * follows; NONE where there is none. */
typedef struct choice_sequel {
    uint32_t with_follow_ups;
    uint32_t deciding;
} choice_sequel;

/* th_prepare, for a call that makes `choice` and queues `other_events` besides. */
thorp_result th_prepare_choice(thorp_village *village, uint32_t choice, size_t other_events);

choice_sequel th_make_choice(thorp_village *village, uint32_t choice, choice_setting setting);

#endif
