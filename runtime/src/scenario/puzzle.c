#include "src/scenario/puzzle.h"

#include "format/limits.h"

/* NONE for another scenario's state, which only a pack that makes no sense can name. */
static uint32_t puzzle_state(const hint_puzzle *puzzle, uint32_t pack_state) {
    uint32_t state = pack_state - puzzle->first_state;
    return state < puzzle->states.count ? state : NONE;
}

static bool puzzle_searches(const hint_puzzle *puzzle, uint32_t state) {
    return state < puzzle->states.count && puzzle->states.items[state].byte != NONE;
}

static uint32_t puzzle_owner(const hint_puzzle *puzzle, uint32_t state) {
    return th_cell(puzzle->pack, STATE_OBJECT, puzzle->first_state + state);
}

/* The second of its needs is NONE if the rules refuse the drag. */
static hint_move puzzle_move_of(const hint_puzzle *puzzle, uint32_t actor, uint32_t step) {
    hint_move move = {.needs = {actor, actor},
                      .step = step,
                      .gold = th_cell(puzzle->pack, STEP_TYPE, step) == THORP_STEP_GOLD};
    uint32_t receiver = th_optional(puzzle->pack, STEP_RECEIVER, step);
    if (receiver != NONE) {
        uint32_t object = puzzle_owner(puzzle, actor);
        bool can_drag = th_cell(puzzle->pack, OBJECT_MOBILE, object) &&
                        th_cell(puzzle->pack, STATE_OBJECT, receiver) != object;
        move.needs[1] = can_drag ? puzzle_state(puzzle, receiver) : NONE;
    }
    return move;
}

static uint32_t puzzle_postcondition(const hint_puzzle *puzzle, uint32_t row) {
    return puzzle_state(puzzle, th_cell(puzzle->pack, POSTCONDITION_STATE, row));
}

/* A move matters if it wins, or changes an object that matters. */
static bool puzzle_move_matters(const hint_puzzle *puzzle, const hint_move *move) {
    bool matters = move->gold;
    row_range rows = th_range(puzzle->pack, STEP_POSTCONDITIONS, move->step);
    for (uint32_t row = rows.first; row < rows.end && !matters; row++) {
        uint32_t state = puzzle_postcondition(puzzle, row);
        if (puzzle_searches(puzzle, state) && !th_move_needs(move, state)) {
            row_range others = th_range(puzzle->pack, OBJECT_STATES, puzzle_owner(puzzle, state));
            matters = others.end - others.first > 1;
        }
    }
    return matters && move->needs[1] != NONE;
}

/* ---- Which objects bear on a win ---- */

/* Marks all the states of that one's object, and returns whether they were unmarked. */
static bool puzzle_mark_object(hint_puzzle *puzzle, uint32_t state) {
    if (puzzle_searches(puzzle, state)) {
        return false;
    }
    puzzle->states.items[state].byte = 0;
    uint32_t first = state - puzzle->states.items[state].value;
    for (uint32_t at = first; at < puzzle->states.count; at++) {
        if (puzzle->states.items[at].value != at - first) {
            break;
        }
        puzzle->states.items[at].byte = 0;
    }
    return true;
}

/* The objects that a move needs matter if it does. Returns whether that marked any. */
static bool puzzle_mark_needs(hint_puzzle *puzzle) {
    bool marked = false;
    for (uint32_t actor = 0; actor < puzzle->states.count; actor++) {
        row_range steps = th_range(puzzle->pack, STATE_STEPS, puzzle->first_state + actor);
        for (uint32_t step = steps.first; step < steps.end; step++) {
            hint_move move = puzzle_move_of(puzzle, actor, step);
            puzzle->has_gold |= move.gold;
            if (puzzle_move_matters(puzzle, &move)) {
                marked |= puzzle_mark_object(puzzle, move.needs[0]);
                marked |= puzzle_mark_object(puzzle, move.needs[1]);
            }
        }
    }
    return marked;
}

static thorp_result puzzle_list_states(hint_puzzle *puzzle, row_range objects) {
    puzzle->first_state = th_cell(puzzle->pack, OBJECT_STATES, objects.first);
    for (uint32_t object = objects.first; object < objects.end; object++) {
        row_range states = th_range(puzzle->pack, OBJECT_STATES, object);
        TRY(th_need(states.end - states.first <= MAX_OBJECT_STATES, THORP_ERROR_DAMAGED));
        TRY(ARRAY_RESERVE(puzzle->allocator, puzzle->states, states.end - states.first));
        for (uint32_t state = states.first; state < states.end; state++) {
            ARRAY_PUSH(puzzle->states, (hint_state){.byte = NONE,
                                                    .value = (uint8_t)(state - states.first),
                                                    .needers = NONE,
                                                    .setters = NONE});
        }
    }
    return THORP_OK;
}

static thorp_result puzzle_give_bytes(hint_puzzle *puzzle) {
    for (uint32_t at = 0; at < puzzle->states.count; at++) {
        hint_state *state = &puzzle->states.items[at];
        if (state->byte == NONE) {
            continue;
        }
        if (state->value == 0) {
            TRY(ARRAY_APPEND(puzzle->allocator, puzzle->objects, &((row_range){at, at}), 1));
        }
        state->byte = puzzle->objects.count - 1;
        puzzle->objects.items[state->byte].end++;
    }
    return THORP_OK;
}

/* ---- The moves ---- */

/* Puts the move that is being added at the head of a chain. */
static thorp_result puzzle_link(hint_puzzle *puzzle, uint32_t *chain) {
    hint_link link = {puzzle->moves.count, *chain};
    *chain = puzzle->links.count;
    return ARRAY_APPEND(puzzle->allocator, puzzle->links, &link, 1);
}

static thorp_result puzzle_add_move(hint_puzzle *puzzle, hint_move move) {
    TRY(puzzle_link(puzzle, &puzzle->states.items[move.needs[0]].needers));
    TRY(puzzle_link(puzzle, &puzzle->states.items[move.needs[1]].needers));
    move.changes.first = puzzle->changes.count;
    row_range rows = th_range(puzzle->pack, STEP_POSTCONDITIONS, move.step);
    for (uint32_t row = rows.first; row < rows.end && !move.gold; row++) {
        uint32_t state = puzzle_postcondition(puzzle, row);
        if (!puzzle_searches(puzzle, state)) {
            continue;
        }
        TRY(ARRAY_APPEND(puzzle->allocator, puzzle->changes, &state, 1));
        if (!th_move_needs(&move, state)) {
            TRY(puzzle_link(puzzle, &puzzle->states.items[state].setters));
        }
    }
    move.changes.end = puzzle->changes.count;
    if (move.gold) {
        TRY(ARRAY_APPEND(puzzle->allocator, puzzle->gold_moves, &puzzle->moves.count, 1));
    }
    return ARRAY_APPEND(puzzle->allocator, puzzle->moves, &move, 1);
}

thorp_result th_puzzle_read(hint_puzzle *puzzle, uint32_t scenario) {
    TRY(puzzle_list_states(puzzle, th_range(puzzle->pack, SCENARIO_OBJECTS, scenario)));
    while (puzzle_mark_needs(puzzle)) {
    }
    TRY(puzzle_give_bytes(puzzle));
    for (uint32_t actor = 0; actor < puzzle->states.count; actor++) {
        uint32_t first = puzzle->moves.count;
        row_range steps = th_range(puzzle->pack, STATE_STEPS, puzzle->first_state + actor);
        for (uint32_t step = steps.first; step < steps.end; step++) {
            hint_move move = puzzle_move_of(puzzle, actor, step);
            if (puzzle_move_matters(puzzle, &move)) {
                TRY(puzzle_add_move(puzzle, move));
            }
        }
        puzzle->states.items[actor].moves = (row_range){first, puzzle->moves.count};
    }
    return THORP_OK;
}

void th_puzzle_release(hint_puzzle *puzzle) {
    ARRAY_RELEASE(puzzle->allocator, puzzle->states);
    ARRAY_RELEASE(puzzle->allocator, puzzle->objects);
    ARRAY_RELEASE(puzzle->allocator, puzzle->moves);
    ARRAY_RELEASE(puzzle->allocator, puzzle->gold_moves);
    ARRAY_RELEASE(puzzle->allocator, puzzle->changes);
    ARRAY_RELEASE(puzzle->allocator, puzzle->links);
}

void th_puzzle_set(const hint_puzzle *puzzle, uint8_t *setting, uint32_t state) {
    if (puzzle_searches(puzzle, state)) {
        setting[puzzle->states.items[state].byte] = puzzle->states.items[state].value;
    }
}

void th_puzzle_apply(const hint_puzzle *puzzle, uint8_t *setting, const hint_move *move) {
    for (uint32_t i = move->changes.first; i < move->changes.end; i++) {
        th_puzzle_set(puzzle, setting, puzzle->changes.items[i]);
    }
}
