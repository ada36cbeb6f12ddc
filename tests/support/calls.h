/* The calls that change a village, as values: picked at random, and made on any village. */
#ifndef SUPPORT_CALLS_H
#define SUPPORT_CALLS_H

#include "support/dice.h"

#include <thorp.h>

typedef enum {
    CALL_DAY,
    CALL_PHASE,
    CALL_OPEN,
    CALL_VISIT,
    CALL_CLOSE,
    CALL_CHOOSE,
    CALL_MAKE,
    CALL_CHAPTER,
    CALL_SET,
    CALL_ROLL,
    CALL_START,
    CALL_CLICK,
    CALL_DRAG,
    CALL_RESET,
    CALL_LEAVE,
    CALL_KINDS
} call_kind;

enum { MOST_RECEIVERS = 3 };

typedef struct call {
    call_kind kind;
    thorp_id item; /* the weather, phase, spawnpoint, villager, choice or whatever else it names */
    thorp_id villager;
    thorp_id receivers[MOST_RECEIVERS];
    uint32_t receiver_count;
    int64_t number; /* a stat's value, or what a roll is below */
    thorp_date date;
} call;

typedef struct call_outcome {
    thorp_result result;
    int64_t value; /* rolled or stored */
    bool idle;     /* a click with no step, which leaves nothing to undo */
} call_outcome;

/* Mostly what a player could do now, and sometimes what the rules refuse. */
call random_call(dice *rng, const thorp_pack *pack, const thorp_village *village);

call_outcome call_make(thorp_village *village, const call *made);

#endif
