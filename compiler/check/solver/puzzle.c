#include "check/solver/puzzle.h"

#include "base/memory.h"

#include <string.h>

bool step_can_be_tried(const scenario *scene, const scenario_step *step) {
    return step->receiver.object == NO_INDEX || (scene->objects.items[step->actor.object].mobile &&
                                                 step->receiver.object != step->actor.object);
}

static bool is_needed_already(const puzzle_move *move, object_state set) {
    return memcmp(&move->needs[0], &set, sizeof set) == 0 ||
           memcmp(&move->needs[1], &set, sizeof set) == 0;
}

/* The last postcondition on an object wins. One that can change nothing is left out, since it would
 * tie together objects that have no bearing on each other. */
static void find_changes(puzzle *problem, const scenario_step *step, puzzle_move *move) {
    move->changes.items = ARENA_NEW(&problem->pool, object_state, step->postconditions.count);
    problem->mark++;
    for (uint32_t i = step->postconditions.count; i-- > 0;) {
        object_state set = step->postconditions.items[i];
        bool is_last = problem->object_marks[set.object] != problem->mark;
        problem->object_marks[set.object] = problem->mark;
        if (is_last && problem->scene->objects.items[set.object].states.count > 1 &&
            !is_needed_already(move, set)) {
            move->changes.items[move->changes.count++] = set;
        }
    }
}

static int compare_moves(const void *left, const void *right) {
    const object_state *a = ((const puzzle_move *)left)->needs;
    const object_state *b = ((const puzzle_move *)right)->needs;
    int order = 0;
    for (int i = 0; i < 2 && order == 0; i++) {
        order = compare_indices(&a[i].object, &b[i].object);
        order = order ? order : compare_indices(&a[i].state, &b[i].state);
    }
    return order;
}

static void add_move(puzzle *problem, uint32_t index) {
    const scenario_step *step = &problem->scene->steps.items[index];
    bool is_click = step->receiver.object == NO_INDEX;
    puzzle_move move = {
        .step = index,
        .gold = step->type == THORP_STEP_GOLD,
        .needs = {step->actor, is_click ? step->actor : step->receiver},
    };
    find_changes(problem, step, &move);
    LIST_PUSH(problem->moves, move);
}

static void index_move(puzzle *problem, uint32_t index) {
    const puzzle_move *move = &problem->moves.items[index];
    LIST_PUSH(problem->objects[move->needs[0].object].readers, index);
    if (move->needs[1].object != move->needs[0].object) {
        LIST_PUSH(problem->objects[move->needs[1].object].readers, index);
    }
    for (uint32_t i = 0; i < move->changes.count; i++) {
        LIST_PUSH(problem->objects[move->changes.items[i].object].changers, index);
    }
}

void puzzle_init(puzzle *problem, const scenario *scene) {
    *problem = (puzzle){.scene = scene};
    problem->objects = ARENA_NEW(&problem->pool, puzzle_object, scene->objects.count);
    problem->object_marks = ARENA_NEW(&problem->pool, uint32_t, scene->objects.count);
    problem->move_marks = ARENA_NEW(&problem->pool, uint32_t, scene->steps.count);
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        problem->has_gold |= scene->steps.items[i].type == THORP_STEP_GOLD;
        if (step_can_be_tried(scene, &scene->steps.items[i])) {
            add_move(problem, i);
        }
    }
    LIST_SORT(problem->moves, compare_moves);
    for (uint32_t i = 0; i < problem->moves.count; i++) {
        index_move(problem, i);
    }
}

void puzzle_free(puzzle *problem) {
    for (uint32_t i = 0; i < problem->scene->objects.count; i++) {
        LIST_FREE(problem->objects[i].readers);
        LIST_FREE(problem->objects[i].changers);
    }
    LIST_FREE(problem->moves);
    arena_free(&problem->pool);
}

void puzzle_part_free(puzzle_part *part) {
    LIST_FREE(part->objects);
    LIST_FREE(part->moves);
}

static bool can_change(const puzzle *problem, uint32_t object) {
    return problem->objects[object].changers.count > 0;
}

puzzle_part puzzle_whole(const puzzle *problem) {
    puzzle_part whole = {0};
    for (uint32_t i = 0; i < problem->scene->objects.count; i++) {
        if (can_change(problem, i)) {
            LIST_PUSH(whole.objects, i);
        }
    }
    for (uint32_t i = 0; i < problem->moves.count; i++) {
        LIST_PUSH(whole.moves, i);
    }
    return whole;
}

/* ---- Causes ---- */

static void take_moves(puzzle *problem, puzzle_part *part, const uint32_t *moves, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (problem->move_marks[moves[i]] != problem->mark) {
            problem->move_marks[moves[i]] = problem->mark;
            LIST_PUSH(part->moves, moves[i]);
        }
    }
}

static bool is_covered(const puzzle *problem, uint32_t object) {
    return !can_change(problem, object) || problem->object_marks[object] == problem->mark;
}

/* The same search decides, for nothing, the moves that read only the part's objects. */
static void take_readers(puzzle *problem, puzzle_part *part, const index_list *readers) {
    for (uint32_t i = 0; i < readers->count; i++) {
        const object_state *needs = problem->moves.items[readers->items[i]].needs;
        if (is_covered(problem, needs[0].object) && is_covered(problem, needs[1].object)) {
            take_moves(problem, part, &readers->items[i], 1);
        }
    }
}

puzzle_part puzzle_causes(puzzle *problem, const uint32_t *moves, uint32_t count) {
    puzzle_part part = {0};
    problem->mark++;
    take_moves(problem, &part, moves, count);
    for (uint32_t i = 0; i < part.moves.count; i++) {
        for (int side = 0; side < 2; side++) {
            uint32_t object = problem->moves.items[part.moves.items[i]].needs[side].object;
            if (!is_covered(problem, object)) {
                const index_list *changers = &problem->objects[object].changers;
                problem->object_marks[object] = problem->mark;
                LIST_PUSH(part.objects, object);
                take_moves(problem, &part, changers->items, changers->count);
            }
        }
    }
    for (uint32_t i = 0; i < part.objects.count; i++) {
        take_readers(problem, &part, &problem->objects[part.objects.items[i]].readers);
    }
    LIST_SORT(part.objects, compare_indices);
    LIST_SORT(part.moves, compare_indices);
    return part;
}

/* ---- Splitting ---- */

/* Disjoint sets of moves: each points to another of its set, and the lowest to itself. A move that
 * is outside the part being split has NO_INDEX. */
static uint32_t find_leader(uint32_t *leaders, uint32_t move) {
    while (leaders[move] != move) {
        leaders[move] = leaders[leaders[move]]; /* path halving */
        move = leaders[move];
    }
    return move;
}

static void tie_moves(uint32_t *leaders, uint32_t first, const index_list *others) {
    for (uint32_t i = 0; i < others->count; i++) {
        if (leaders[others->items[i]] != NO_INDEX) {
            uint32_t a = find_leader(leaders, first);
            uint32_t b = find_leader(leaders, others->items[i]);
            leaders[a < b ? b : a] = a < b ? a : b;
        }
    }
}

puzzle_part_list puzzle_split(const puzzle *problem, const puzzle_part *whole) {
    uint32_t *leaders = memory_allocate(problem->moves.count, sizeof *leaders);
    uint32_t *part_of = memory_allocate(problem->moves.count, sizeof *part_of);
    memset(leaders, 0xFF, problem->moves.count * sizeof *leaders);
    for (uint32_t i = 0; i < whole->moves.count; i++) {
        leaders[whole->moves.items[i]] = whole->moves.items[i];
    }
    for (uint32_t i = 0; i < whole->objects.count; i++) {
        const puzzle_object *object = &problem->objects[whole->objects.items[i]];
        tie_moves(leaders, object->changers.items[0], &object->changers);
        tie_moves(leaders, object->changers.items[0], &object->readers);
    }

    puzzle_part *parts = memory_allocate_zeroed(whole->moves.count, sizeof *parts);
    uint32_t count = 0;
    for (uint32_t i = 0; i < whole->moves.count; i++) {
        uint32_t move = whole->moves.items[i];
        uint32_t leader = find_leader(leaders, move);
        part_of[move] = leader == move ? count++ : part_of[leader];
        LIST_PUSH(parts[part_of[move]].moves, move);
    }
    for (uint32_t i = 0; i < whole->objects.count; i++) {
        uint32_t object = whole->objects.items[i];
        LIST_PUSH(parts[part_of[problem->objects[object].changers.items[0]]].objects, object);
    }
    free(leaders);
    free(part_of);
    return (puzzle_part_list){parts, count, whole->moves.count};
}
