#include "src/scenario/shortcuts.h"

/* ---- Twins ---- */

enum { TWIN_REACH = 256 /* bytes, so that finding twins is not quadratic in the objects */ };

typedef struct twin_test {
    const hint_puzzle *puzzle;
    uint32_t bytes[2];
    uint8_t *outcomes; /* room for two settings */
} twin_test;

static void twin_swap(uint8_t *setting, uint32_t one, uint32_t other) {
    uint8_t value = setting[one];
    setting[one] = setting[other];
    setting[other] = value;
}

/* The state that takes this one's place when the two objects are swapped. */
static uint32_t twin_mirror(const twin_test *test, uint32_t state) {
    const hint_state *from = &test->puzzle->states.items[state];
    for (int side = 0; side < 2; side++) {
        if (from->byte == test->bytes[side]) {
            return test->puzzle->objects.items[test->bytes[1 - side]].first + from->value;
        }
    }
    return state;
}

/* What is known of a setting after the move. No state has the value of the other bytes. */
static void twin_write_outcome(const hint_puzzle *puzzle, const hint_move *move, uint8_t *setting) {
    memset(setting, UINT8_MAX, puzzle->objects.count);
    th_puzzle_set(puzzle, setting, move->needs[0]);
    th_puzzle_set(puzzle, setting, move->needs[1]);
    th_puzzle_apply(puzzle, setting, move);
}

static bool twin_move_is_mirrored(const twin_test *test, const hint_move *move) {
    const hint_puzzle *puzzle = test->puzzle;
    uint32_t width = puzzle->objects.count;
    uint32_t partner = twin_mirror(test, move->needs[1]);
    row_range moves = puzzle->states.items[twin_mirror(test, move->needs[0])].moves;
    for (uint32_t i = moves.first; i < moves.end; i++) {
        const hint_move *image = &puzzle->moves.items[i];
        if (image->needs[1] == partner) {
            twin_write_outcome(puzzle, move, test->outcomes);
            twin_write_outcome(puzzle, image, test->outcomes + width);
            twin_swap(test->outcomes, test->bytes[0], test->bytes[1]);
            return image->gold == move->gold &&
                   memcmp(test->outcomes, test->outcomes + width, width) == 0;
        }
    }
    return false;
}

static bool twin_chain_is_mirrored(const twin_test *test, uint32_t chain) {
    const hint_puzzle *puzzle = test->puzzle;
    for (; chain != NONE; chain = puzzle->links.items[chain].next) {
        if (!twin_move_is_mirrored(test, &puzzle->moves.items[puzzle->links.items[chain].move])) {
            return false;
        }
    }
    return true;
}

static bool twin_test_passes(const twin_test *test) {
    const hint_puzzle *puzzle = test->puzzle;
    row_range one = puzzle->objects.items[test->bytes[0]];
    row_range other = puzzle->objects.items[test->bytes[1]];
    bool alike = one.end - one.first == other.end - other.first;
    for (int side = 0; side < 2; side++) {
        row_range states = side == 0 ? one : other;
        for (uint32_t state = states.first; state < states.end && alike; state++) {
            alike = twin_chain_is_mirrored(test, puzzle->states.items[state].needers) &&
                    twin_chain_is_mirrored(test, puzzle->states.items[state].setters);
        }
    }
    return alike;
}

static uint32_t twin_before(twin_test test, uint32_t byte) {
    test.bytes[0] = byte;
    for (uint32_t back = 1; back <= byte && back <= TWIN_REACH; back++) {
        test.bytes[1] = byte - back;
        if (twin_test_passes(&test)) {
            return byte - back;
        }
    }
    return NONE;
}

/* An insertion sort along each chain of twins. */
void th_sort_twins(const hint_shortcuts *shortcuts, uint8_t *setting) {
    const uint32_t *twins = shortcuts->twins.items;
    for (uint32_t byte = 0; byte < shortcuts->twins.count; byte++) {
        for (uint32_t at = byte; twins[at] != NONE && setting[twins[at]] > setting[at];
             at = twins[at]) {
            twin_swap(setting, at, twins[at]);
        }
    }
}

/* ---- Selecting moves ----
 * This is a stubborn set (Valmari, 1991). It starts with the gold moves. For a move that cannot be
 * made, it takes all that set one state which is lacking; for one that can, all that it could
 * hinder. So in a shortest win the first selected move can be made at once, and making it first
 * harms none of those that came before it. */

enum { SELECTED_SETTERS = 1, SELECTED_NEEDERS = 2 }; /* a state's marks */

static void select_move(hint_shortcuts *shortcuts, uint32_t move) {
    if (!shortcuts->marks.items[move]) {
        shortcuts->marks.items[move] = true;
        ARRAY_PUSH(shortcuts->selected, move);
    }
}

static uint8_t *select_marks_of(const hint_shortcuts *shortcuts, uint32_t state) {
    return &shortcuts->marks.items[shortcuts->puzzle->moves.count + state];
}

static void select_chain(hint_shortcuts *shortcuts, uint32_t state, uint8_t which) {
    const hint_puzzle *puzzle = shortcuts->puzzle;
    uint8_t *marks = select_marks_of(shortcuts, state);
    if (*marks & which) {
        return;
    }
    *marks |= which;
    const hint_state *chains = &puzzle->states.items[state];
    for (uint32_t link = which == SELECTED_SETTERS ? chains->setters : chains->needers;
         link != NONE; link = puzzle->links.items[link].next) {
        select_move(shortcuts, puzzle->links.items[link].move);
    }
}

/* Those that need or set another state of an object that the move changes. */
static void select_hindered(hint_shortcuts *shortcuts, const hint_move *move) {
    const hint_puzzle *puzzle = shortcuts->puzzle;
    for (uint32_t i = move->changes.first; i < move->changes.end; i++) {
        uint32_t set = puzzle->changes.items[i];
        if (th_move_needs(move, set)) {
            continue;
        }
        row_range states = puzzle->objects.items[puzzle->states.items[set].byte];
        for (uint32_t state = states.first; state < states.end; state++) {
            if (state != set) {
                select_chain(shortcuts, state, SELECTED_NEEDERS);
                select_chain(shortcuts, state, SELECTED_SETTERS);
            }
        }
    }
}

/* NONE if the move can be made. Of two, it is one that adds no move, if there is such a one. */
static uint32_t select_lacking(const hint_shortcuts *shortcuts, const hint_move *move,
                               const uint8_t *setting) {
    const hint_puzzle *puzzle = shortcuts->puzzle;
    uint32_t actor = move->needs[0];
    uint32_t partner = move->needs[1];
    bool lacks_actor = !th_puzzle_holds(puzzle, setting, actor);
    if (th_puzzle_holds(puzzle, setting, partner)) {
        return lacks_actor ? actor : NONE;
    }
    bool adds_nothing = puzzle->states.items[partner].setters == NONE ||
                        *select_marks_of(shortcuts, partner) & SELECTED_SETTERS;
    return lacks_actor && !adds_nothing ? actor : partner;
}

void th_select_moves(hint_shortcuts *shortcuts, const uint8_t *setting) {
    const hint_puzzle *puzzle = shortcuts->puzzle;
    memset(shortcuts->marks.items, 0, (size_t)puzzle->moves.count + puzzle->states.count);
    shortcuts->selected.count = 0;
    for (uint32_t i = 0; i < puzzle->gold_moves.count; i++) {
        select_move(shortcuts, puzzle->gold_moves.items[i]);
    }
    for (uint32_t i = 0; i < shortcuts->selected.count; i++) {
        const hint_move *move = &puzzle->moves.items[shortcuts->selected.items[i]];
        uint32_t lacking = select_lacking(shortcuts, move, setting);
        if (lacking == NONE) {
            select_hindered(shortcuts, move);
        } else {
            select_chain(shortcuts, lacking, SELECTED_SETTERS);
        }
    }
}

/* ---- Both ---- */

thorp_result th_shortcuts_prepare(hint_shortcuts *shortcuts) {
    const hint_puzzle *puzzle = shortcuts->puzzle;
    uint32_t width = puzzle->objects.count;
    TRY(ARRAY_RESERVE(puzzle->allocator, shortcuts->twins, width));
    TRY(ARRAY_RESERVE(puzzle->allocator, shortcuts->selected, puzzle->moves.count));
    TRY(ARRAY_RESERVE(puzzle->allocator, shortcuts->marks,
                      (size_t)puzzle->moves.count + puzzle->states.count));
    TRY(ARRAY_RESERVE(puzzle->allocator, shortcuts->outcomes, (size_t)width * 2));
    twin_test test = {.puzzle = puzzle, .outcomes = shortcuts->outcomes.items};
    for (uint32_t byte = 0; byte < width; byte++) {
        ARRAY_PUSH(shortcuts->twins, twin_before(test, byte));
    }
    return THORP_OK;
}

void th_shortcuts_release(hint_shortcuts *shortcuts) {
    const thorp_allocator *allocator = shortcuts->puzzle->allocator;
    ARRAY_RELEASE(allocator, shortcuts->twins);
    ARRAY_RELEASE(allocator, shortcuts->outcomes);
    ARRAY_RELEASE(allocator, shortcuts->marks);
    ARRAY_RELEASE(allocator, shortcuts->selected);
}
