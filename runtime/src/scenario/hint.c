/* The next move of a shortest win, by a breadth-first search from where the objects stand. Only the
 * objects that bear on a gold step are searched, so unrelated toggles cost nothing. */
#include "src/base/hash.h"
#include "src/pack/scenarios.h"
#include "src/rules/village.h"

enum { HINT_DEFAULT_BUDGET = 1000000, HINT_FIRST_BUCKETS = 64 };

typedef struct hint_move {
    uint32_t actor; /* a state */
    uint32_t step;
} hint_move;

typedef struct hint_trail {
    hint_move first; /* of a shortest play to a setting */
    uint32_t moves;
} hint_trail;

typedef struct hint_search {
    const thorp_pack *pack;
    const thorp_allocator *allocator;
    row_range objects;
    uint32_t budget;
    bool has_gold;
    ARRAY_OF(uint32_t) places; /* by the scenario's objects: its byte in a setting, or NONE */
    uint32_t width;
    ARRAY_OF(uint8_t) settings;  /* each byte is an object's state, from 0 */
    ARRAY_OF(hint_trail) trails; /* one for each setting */
    ARRAY_OF(uint32_t) buckets;  /* settings by hash, or NONE; a power of two of them */
} hint_search;

static uint32_t hint_owner(const hint_search *search, uint32_t state) {
    return th_cell(search->pack, STATE_OBJECT, state);
}

/* NULL for another scenario's object, which only a pack that makes no sense can name. */
static uint32_t *hint_place(const hint_search *search, uint32_t state) {
    uint32_t position = hint_owner(search, state) - search->objects.first;
    return position < search->places.count ? &search->places.items[position] : NULL;
}

/* NONE unless the state's object is searched. */
static uint32_t hint_byte(const hint_search *search, uint32_t state) {
    const uint32_t *place = hint_place(search, state);
    return place ? *place : NONE;
}

static uint8_t hint_value(const hint_search *search, uint32_t state) {
    return (uint8_t)(state - th_cell(search->pack, OBJECT_STATES, hint_owner(search, state)));
}

/* The other state that the move needs: for a click, the actor's again. NONE if it is refused. */
static uint32_t hint_partner(const hint_search *search, hint_move move) {
    uint32_t receiver = th_optional(search->pack, STEP_RECEIVER, move.step);
    uint32_t object = hint_owner(search, move.actor);
    if (receiver == NONE) {
        return move.actor;
    }
    bool can_drag =
        th_cell(search->pack, OBJECT_MOBILE, object) && hint_owner(search, receiver) != object;
    return can_drag ? receiver : NONE;
}

static bool hint_is_gold(const hint_search *search, uint32_t step) {
    return th_cell(search->pack, STEP_TYPE, step) == THORP_STEP_GOLD;
}

/* ---- Which objects bear on a win ---- */

static void hint_take_object(hint_search *search, uint32_t state) {
    uint32_t *place = hint_place(search, state);
    if (place && *place == NONE) {
        *place = search->width++;
    }
}

/* A move matters if it wins, or changes an object that matters. Then so do the two that it needs.
 */
static void hint_weigh_move(hint_search *search, hint_move move) {
    uint32_t partner = hint_partner(search, move);
    bool matters = hint_is_gold(search, move.step);
    search->has_gold |= matters;
    row_range rows = th_range(search->pack, STEP_POSTCONDITIONS, move.step);
    for (uint32_t row = rows.first; row < rows.end && !matters; row++) {
        uint32_t state = th_cell(search->pack, POSTCONDITION_STATE, row);
        row_range others = th_range(search->pack, OBJECT_STATES, hint_owner(search, state));
        matters = hint_byte(search, state) != NONE && state != move.actor && state != partner &&
                  others.end - others.first > 1;
    }
    if (matters && partner != NONE) {
        hint_take_object(search, move.actor);
        hint_take_object(search, partner);
    }
}

static thorp_result hint_pick_objects(hint_search *search) {
    TRY(ARRAY_RESERVE(search->allocator, search->places,
                      search->objects.end - search->objects.first));
    for (uint32_t object = search->objects.first; object < search->objects.end; object++) {
        ARRAY_PUSH(search->places, NONE);
    }
    row_range states = {th_cell(search->pack, OBJECT_STATES, search->objects.first),
                        th_cell(search->pack, OBJECT_STATES, search->objects.end)};
    for (uint32_t before = NONE; before != search->width;) {
        before = search->width;
        for (uint32_t state = states.first; state < states.end; state++) {
            row_range steps = th_range(search->pack, STATE_STEPS, state);
            for (uint32_t step = steps.first; step < steps.end; step++) {
                hint_weigh_move(search, (hint_move){state, step});
            }
        }
    }
    return THORP_OK;
}

/* ---- The settings that have been found. The room after the last is for drafting the next. ---- */

static uint8_t *hint_setting(const hint_search *search, uint32_t number) {
    return search->settings.items + (size_t)number * search->width;
}

/* The bucket of an equal setting, or the empty one where this one belongs. */
static uint32_t *hint_bucket(const hint_search *search, uint32_t number) {
    const uint8_t *setting = hint_setting(search, number);
    for (uint32_t at = (uint32_t)th_hash(setting, search->width);; at++) {
        uint32_t *bucket = &search->buckets.items[at & (search->buckets.count - 1)];
        if (*bucket == NONE || memcmp(hint_setting(search, *bucket), setting, search->width) == 0) {
            return bucket;
        }
    }
}

static thorp_result hint_make_room(hint_search *search) {
    TRY(ARRAY_RESERVE(search->allocator, search->settings, search->width));
    TRY(ARRAY_RESERVE(search->allocator, search->trails, 1));
    if (search->trails.count < search->buckets.count / 2) {
        return THORP_OK;
    }
    uint32_t extra = search->buckets.count ? search->buckets.count : HINT_FIRST_BUCKETS;
    TRY(ARRAY_RESERVE(search->allocator, search->buckets, extra));
    search->buckets.count += extra;
    memset(search->buckets.items, 0xFF, search->buckets.count * sizeof *search->buckets.items);
    for (uint32_t number = 0; number < search->trails.count; number++) {
        *hint_bucket(search, number) = number;
    }
    return THORP_OK;
}

static void hint_draft_state(hint_search *search, uint32_t state) {
    uint32_t byte = hint_byte(search, state);
    if (byte != NONE) {
        hint_setting(search, search->trails.count)[byte] = hint_value(search, state);
    }
}

static thorp_result hint_keep_draft(hint_search *search, hint_trail trail) {
    uint32_t *bucket = hint_bucket(search, search->trails.count);
    if (*bucket != NONE) {
        return THORP_OK;
    }
    TRY(th_need(search->trails.count < search->budget, THORP_ERROR_LIMIT));
    *bucket = search->trails.count;
    search->settings.count += search->width;
    ARRAY_PUSH(search->trails, trail);
    return hint_make_room(search);
}

/* ---- The search ---- */

static bool hint_holds(const hint_search *search, uint32_t from, uint32_t state) {
    uint32_t byte = state == NONE ? NONE : hint_byte(search, state);
    return byte != NONE && hint_setting(search, from)[byte] == hint_value(search, state);
}

/* Sets `win` if the move can be made and is gold. */
static thorp_result hint_try_move(hint_search *search, uint32_t from, hint_move move,
                                  hint_trail *win) {
    if (!hint_holds(search, from, hint_partner(search, move))) {
        return THORP_OK;
    }
    hint_trail trail = search->trails.items[from];
    trail = (hint_trail){from == 0 ? move : trail.first, trail.moves + 1};
    if (hint_is_gold(search, move.step)) {
        *win = trail;
        return THORP_OK;
    }
    memcpy(hint_setting(search, search->trails.count), hint_setting(search, from), search->width);
    row_range rows = th_range(search->pack, STEP_POSTCONDITIONS, move.step);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        hint_draft_state(search, th_cell(search->pack, POSTCONDITION_STATE, row));
    }
    return hint_keep_draft(search, trail);
}

static thorp_result hint_expand(hint_search *search, uint32_t from, hint_trail *win) {
    for (uint32_t i = 0; i < search->places.count; i++) {
        if (search->places.items[i] == NONE) {
            continue;
        }
        uint32_t actor = th_cell(search->pack, OBJECT_STATES, search->objects.first + i) +
                         hint_setting(search, from)[search->places.items[i]];
        row_range steps = th_range(search->pack, STATE_STEPS, actor);
        for (uint32_t step = steps.first; step < steps.end && win->moves == 0; step++) {
            TRY(hint_try_move(search, from, (hint_move){actor, step}, win));
        }
    }
    return THORP_OK;
}

/* Leaves `win` at no moves if there is none. */
static thorp_result hint_find_win(hint_search *search, const uint32_t *states, hint_trail *win) {
    TRY(hint_pick_objects(search));
    if (search->width == 0) {
        return THORP_OK;
    }
    TRY(hint_make_room(search));
    memset(hint_setting(search, 0), 0, search->width);
    for (uint32_t object = search->objects.first; object < search->objects.end; object++) {
        hint_draft_state(search, states[object]);
    }
    TRY(hint_keep_draft(search, (hint_trail){0}));
    for (uint32_t from = 0; from < search->trails.count && win->moves == 0; from++) {
        TRY(hint_expand(search, from, win));
    }
    return THORP_OK;
}

thorp_result thorp_run_hint(const thorp_village *village, uint32_t max_states, thorp_hint *hint) {
    TRY(th_need(village && hint, THORP_ERROR_ARGUMENT));
    const scenario_run *run = &village->run;
    TRY(th_need(run->scenario != NONE, THORP_ERROR_NO_RUN));
    hint_search search = {
        .pack = village->pack,
        .allocator = &village->allocator,
        .objects = th_range(village->pack, SCENARIO_OBJECTS, run->scenario),
        .budget = max_states ? max_states : HINT_DEFAULT_BUDGET,
    };
    hint_trail win = {0};
    thorp_result result = run->won ? THORP_OK : hint_find_win(&search, run->states, &win);
    ARRAY_RELEASE(search.allocator, search.places);
    ARRAY_RELEASE(search.allocator, search.settings);
    ARRAY_RELEASE(search.allocator, search.trails);
    ARRAY_RELEASE(search.allocator, search.buckets);
    TRY(result);
    if (win.moves > 0) {
        uint32_t receiver = th_optional(search.pack, STEP_RECEIVER, win.first.step);
        *hint = (thorp_hint){
            THORP_HINT_MOVE, win.moves,
            th_name_move(search.pack, run->scenario, win.first.actor, receiver, win.first.step)};
    } else if (run->won) {
        *hint = (thorp_hint){.kind = THORP_HINT_WON};
    } else {
        *hint = (thorp_hint){.kind = search.has_gold ? THORP_HINT_STUCK : THORP_HINT_NO_GOAL};
    }
    return THORP_OK;
}
