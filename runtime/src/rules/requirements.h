/* Whether an entry of `requires` holds. A `speaker` is an index of a villager, or NONE. */
#ifndef THORP_SRC_RULES_REQUIREMENTS_H
#define THORP_SRC_RULES_REQUIREMENTS_H

#include "src/rules/filters.h"

/* An entry with several filters becomes several clauses. No sound pack comes near these limits,
 * which end the reading of one that was forged to go in a circle. */
enum { MOST_FRAMES = 2 * MAX_UNFOLDED_ENTRIES, MOST_STEPS = 8 * MAX_UNFOLDED_ENTRIES };

/* What a clause that has no parts came to. */
typedef struct reading {
    bool holds;
    int64_t value; /* a quantity; -1 for the days since a choice that was never made */
    id_ref other;  /* whose it is; or as THORP_REASON_CLAUSE_FAILS has it */
} reading;

reading th_read_clause(const moment *at, uint32_t row, uint32_t speaker);

/* Of any clause. NONE, for a line or an effect that requires nothing, holds. */
bool th_clause_holds(const moment *at, uint32_t row, uint32_t speaker);

/* The same for a clause that is not NONE. Adds the steps that its parts took to `steps`. */
bool th_clause_holds_counting(const moment *at, uint32_t row, uint32_t speaker, uint64_t *steps);

/* Clears the bit of each item before `end` whose requirements do not all hold. It may also
 * clear one whose speaker's bit is clear, without reading them. */
void th_drop_unmet(const moment *at, uint64_t *items, uint32_t end);

/* An item's own speaker, if it has one, is taken in place of the one that is given. */
static inline uint32_t th_speaker_for(const thorp_pack *pack, uint32_t row, uint32_t speaker) {
    uint32_t own = th_requirement(pack, row)->speaker;
    return own != NONE ? own : speaker;
}

uint32_t th_most_clause_frames(const thorp_pack *pack);

#endif
