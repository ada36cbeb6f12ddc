/* The next move of a shortest win, by a breadth-first search from where the objects stand. Every
 * first move is tried, in the pack's order, and only later ones take shortcuts. So the hint is the
 * first move that begins any shortest win, whatever the shortcuts leave out. */
#include "src/base/hash.h"
#include "src/pack/scenarios.h"
#include "src/scenario/shortcuts.h"

enum {
    HINT_DEFAULT_BUDGET = 1000000,
    HINT_FIRST_BUCKETS = 64,
    /* Selecting moves costs one credit for a setting, and earns one for each move that it spares.
     * In a puzzle where order matters the credit runs out, and the search goes on without it. */
    HINT_FIRST_CREDIT = 10000
};

typedef struct hint_trail {
    uint32_t first; /* move of a shortest play to a setting */
    uint32_t moves;
} hint_trail;

typedef struct hint_search {
    hint_puzzle puzzle;
    hint_shortcuts shortcuts;
    uint32_t budget;
    uint64_t credit;
    uint32_t width;
    ARRAY_OF(uint8_t) current;   /* the setting whose moves are being tried */
    ARRAY_OF(uint8_t) settings;  /* with their twins sorted */
    ARRAY_OF(hint_trail) trails; /* one for each setting */
    ARRAY_OF(uint32_t) buckets;  /* settings by hash, or NONE; a power of two of them */
    hint_trail win;              /* of no moves until one is found */
} hint_search;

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
    const thorp_allocator *allocator = search->puzzle.allocator;
    TRY(ARRAY_RESERVE(allocator, search->settings, search->width));
    TRY(ARRAY_RESERVE(allocator, search->trails, 1));
    if (search->trails.count < search->buckets.count / 2) {
        return THORP_OK;
    }
    uint32_t extra = search->buckets.count ? search->buckets.count : HINT_FIRST_BUCKETS;
    TRY(ARRAY_RESERVE(allocator, search->buckets, extra));
    search->buckets.count += extra;
    memset(search->buckets.items, 0xFF, search->buckets.count * sizeof *search->buckets.items);
    for (uint32_t number = 0; number < search->trails.count; number++) {
        *hint_bucket(search, number) = number;
    }
    return THORP_OK;
}

/* ---- The search ---- */

static hint_trail hint_extend(hint_trail trail, uint32_t move) {
    return (hint_trail){trail.moves == 0 ? move : trail.first, trail.moves + 1};
}

/* Keeps the win, and returns true, if a gold move can be made in the setting. */
static bool hint_wins_in(hint_search *search, const uint8_t *setting, hint_trail trail) {
    const hint_puzzle *puzzle = &search->puzzle;
    for (uint32_t i = 0; i < puzzle->gold_moves.count; i++) {
        uint32_t gold = puzzle->gold_moves.items[i];
        const uint32_t *needs = puzzle->moves.items[gold].needs;
        if (th_puzzle_holds(puzzle, setting, needs[0]) &&
            th_puzzle_holds(puzzle, setting, needs[1])) {
            search->win = hint_extend(trail, gold);
            return true;
        }
    }
    return false;
}

/* Adds the setting that a move leads to from the current one; for no move, that one itself. */
static thorp_result hint_reach(hint_search *search, const hint_move *move, hint_trail trail) {
    uint8_t *draft = hint_setting(search, search->trails.count);
    memcpy(draft, search->current.items, search->width);
    if (move) {
        th_puzzle_apply(&search->puzzle, draft, move);
    }
    th_sort_twins(&search->shortcuts, draft);
    uint32_t *bucket = hint_bucket(search, search->trails.count);
    if (*bucket != NONE || hint_wins_in(search, draft, trail)) {
        return THORP_OK;
    }
    TRY(th_need(search->trails.count < search->budget, THORP_ERROR_LIMIT));
    *bucket = search->trails.count;
    search->settings.count += search->width;
    ARRAY_PUSH(search->trails, trail);
    return hint_make_room(search);
}

static thorp_result hint_expand(hint_search *search, hint_trail trail) {
    const hint_puzzle *puzzle = &search->puzzle;
    const uint8_t *setting = search->current.items;
    bool selects = trail.moves > 0 && search->credit > 0;
    if (selects) {
        search->credit--;
        th_select_moves(&search->shortcuts, setting);
    }
    for (uint32_t byte = 0; byte < search->width; byte++) {
        row_range moves =
            puzzle->states.items[puzzle->objects.items[byte].first + setting[byte]].moves;
        for (uint32_t i = moves.first; i < moves.end && search->win.moves == 0; i++) {
            const hint_move *move = &puzzle->moves.items[i];
            if (!th_puzzle_holds(puzzle, setting, move->needs[1])) {
                continue;
            }
            if (selects && !th_is_selected(&search->shortcuts, i)) {
                search->credit++;
            } else {
                TRY(hint_reach(search, move, hint_extend(trail, i)));
            }
        }
    }
    return THORP_OK;
}

static thorp_result hint_read_start(hint_search *search, const scenario_run *run) {
    const hint_puzzle *puzzle = &search->puzzle;
    TRY(ARRAY_RESERVE(puzzle->allocator, search->current, search->width));
    memset(search->current.items, 0, search->width);
    row_range objects = th_range(puzzle->pack, SCENARIO_OBJECTS, run->scenario);
    for (uint32_t object = objects.first; object < objects.end; object++) {
        th_puzzle_set(puzzle, search->current.items, run->states[object] - puzzle->first_state);
    }
    return THORP_OK;
}

static thorp_result hint_find_win(hint_search *search, const scenario_run *run) {
    TRY(th_puzzle_read(&search->puzzle, run->scenario));
    search->width = search->puzzle.objects.count;
    if (search->width == 0) {
        return THORP_OK;
    }
    /* The start's moves are tried before its twins are sorted, so that they name real objects. */
    hint_trail start = {0};
    TRY(hint_read_start(search, run));
    if (hint_wins_in(search, search->current.items, start)) {
        return THORP_OK;
    }
    TRY(th_shortcuts_prepare(&search->shortcuts));
    TRY(hint_make_room(search));
    TRY(hint_reach(search, NULL, start));
    TRY(hint_expand(search, start));
    for (uint32_t from = 1; from < search->trails.count && search->win.moves == 0; from++) {
        memcpy(search->current.items, hint_setting(search, from), search->width);
        TRY(hint_expand(search, search->trails.items[from]));
    }
    return THORP_OK;
}

static thorp_hint hint_answer(const hint_search *search, const scenario_run *run) {
    const hint_puzzle *puzzle = &search->puzzle;
    if (run->won) {
        return (thorp_hint){.kind = THORP_HINT_WON};
    }
    if (search->win.moves == 0) {
        return (thorp_hint){.kind = puzzle->has_gold ? THORP_HINT_STUCK : THORP_HINT_NO_GOAL};
    }
    const hint_move *move = &puzzle->moves.items[search->win.first];
    uint32_t actor = puzzle->first_state + move->needs[0];
    uint32_t receiver = th_optional(puzzle->pack, STEP_RECEIVER, move->step);
    return (thorp_hint){THORP_HINT_MOVE, search->win.moves,
                        th_name_move(puzzle->pack, run->scenario, actor, receiver, move->step)};
}

thorp_result thorp_run_hint(const thorp_village *village, uint32_t max_states, thorp_hint *hint) {
    TRY(th_need(village && hint, THORP_ERROR_ARGUMENT));
    const scenario_run *run = &village->run;
    TRY(th_need(run->scenario != NONE, THORP_ERROR_NO_RUN));
    const thorp_allocator *allocator = &village->allocator;
    hint_search search = {
        .puzzle = {.pack = village->pack, .allocator = allocator},
        .budget = max_states ? max_states : HINT_DEFAULT_BUDGET,
        .credit = HINT_FIRST_CREDIT,
    };
    search.shortcuts.puzzle = &search.puzzle;
    thorp_result result = run->won ? THORP_OK : hint_find_win(&search, run);
    if (result == THORP_OK) {
        *hint = hint_answer(&search, run);
    }
    ARRAY_RELEASE(allocator, search.current);
    ARRAY_RELEASE(allocator, search.settings);
    ARRAY_RELEASE(allocator, search.trails);
    ARRAY_RELEASE(allocator, search.buckets);
    th_shortcuts_release(&search.shortcuts);
    th_puzzle_release(&search.puzzle);
    return result;
}
