/* A supposed moment at which a menu is shown. Each `suppose_` adds to what is supposed, and gives
 * false if that cannot be so, or if there is no room to tell. */
#ifndef CHECK_VILLAGE_SITUATION_H
#define CHECK_VILLAGE_SITUATION_H

#include "check/village/facts.h"
#include "check/village/needs.h"

typedef struct situation {
    const item_table *village;
    item_group members; /* the menu's lister, and those that must be available with it */
    day_set days;
    fact_list facts;
    choice_set needs;    /* scratch */
    uint32_t steps_left; /* for reading nested entries */
} situation;

bool suppose(situation *moment, fact claim);
bool suppose_made(situation *moment, uint32_t chosen);
bool suppose_unmade(situation *moment, uint32_t chosen);

/* Starts anew, on those days, with all the choices that the group's gates are sure to need. */
bool suppose_needs_met(situation *moment, item_group members, const day_set *days);

/* That so many of the term's choices are made that it holds; or too few, or too many. */
bool suppose_term(situation *moment, gate_term term);
bool suppose_too_few(situation *moment, gate_term term);
bool suppose_too_many(situation *moment, gate_term term);

/* That the disabler is made, and no enabler since. */
bool suppose_disabled_by(situation *moment, const gate *rules, uint32_t disabler);

/* Whether the group's gates that leave a choice of ways still have one. */
bool can_still_open(const situation *moment);

#endif
