/* The variables that a search keeps, and how a state of them is packed. Every other variable may
 * have any value at any time, so a search is sound whatever its slice: a wider one only knows more.
 */
#ifndef TOOLS_PROVE_SLICE_H
#define TOOLS_PROVE_SLICE_H

#include "tools/prove/truth.h"

enum {
    MOST_EXACT_OPPORTUNITIES = 64, /* past this, no exact slice is worth trying */
    MOST_KEPT = 4000               /* variables, in any slice */
};

typedef struct slot {
    uint32_t variable;
    /* A value at an end of the window stands for all beyond it too, which no formula tells apart.
     */
    span window;
    uint32_t word;
    uint32_t shift;
    uint32_t mask;
} slot;

/* A date, weather and phase that come round again and again; -1 where any will do. */
typedef struct occasion {
    int32_t values[CALENDAR_VARIABLES];
} occasion;

typedef struct waiting_plan {
    LIST(occasion) occasions;
    bool acts_read_calendar;
} waiting_plan;

/* See fading.h. */
typedef struct fading_number {
    uint32_t variable;
    index_list readers; /* talks */
} fading_number;

typedef struct slice {
    const story *tale;
    const span *start; /* by variable */
    /* An exact slice follows the calendar and placement. A loose one leaves both free. */
    bool is_exact;
    thorp_date first_date; /* of a game that has had no day yet */
    bool *is_kept;         /* by variable */
    uint32_t kept_count;
    /* The rest follows from those. */
    bool *act_matters;   /* it, or an outcome of it, changes what is kept */
    bool *talk_matters;  /* it can lead to such an act, or its own resting is kept */
    index_list talks;    /* those that matter */
    waiting_plan *waits; /* for each of those, in a loose slice */
    LIST(fading_number) fading;
    LIST(slot) slots;
    uint32_t *slot_of; /* by variable */
    uint32_t words;    /* of a state */
} slice;

/* Keeps what the endings depend on: in a loose slice, only the switches among that. Returns false
 * if that is too much to search. Call slice_free in either case. */
bool slice_create(slice *part, const story *tale, const span *start, thorp_date first_date,
                  bool is_exact);
void slice_free(slice *part);

/* Keeps more of the variables that were in doubt, given how often each was. Returns false if there
 * is none to add. */
bool slice_widen(slice *part, const uint32_t *maybe_counts);

bool update_matters(const slice *part, const update *step);

/* The value that stands for `number` in a state. */
int32_t slice_round(const slice *part, uint32_t index, int64_t number);

/* Brings the kept variables of a real game into the form that a state has. */
void slice_abstract(const slice *part, const span *real, span *values);

/* Numbers the kept ages 1, 2, 3… in their order. */
void slice_rank_ages(const slice *part, span *values);

static inline void slot_pack(const slot *at, span known, uint32_t *state) {
    int64_t number = known.low == known.high ? known.low : (int64_t)at->window.high + 1;
    state[at->word] = (state[at->word] & ~(at->mask << at->shift)) |
                      (uint32_t)(number - at->window.low) << at->shift;
}

/* How far the value is above the window's low end. */
static inline uint32_t slot_code(const slot *at, const uint32_t *state) {
    return state[at->word] >> at->shift & at->mask;
}

static inline span slot_unpack(const slot *at, const uint32_t *state) {
    int64_t number = (int64_t)slot_code(at, state) + at->window.low;
    return number > at->window.high ? at->window : exactly((int32_t)number);
}

static inline const slot *slot_for(const slice *part, uint32_t index) {
    return &part->slots.items[part->slot_of[index]];
}

/* `is_made` is one of the story's `ending_is_made`. */
static inline bool state_has_ending(const slice *part, const uint32_t *state, uint32_t is_made) {
    return slot_code(slot_for(part, part->tale->formulas.items[is_made].variable), state) > 0;
}

void slice_pack(const slice *part, const span *values, uint32_t *state);
void slice_unpack(const slice *part, const uint32_t *state, span *values);

#endif
