#include "check/solver/solver.h"

#include "base/memory.h"
#include "check/solver/dead_ends.h"
#include "format/limits.h"

typedef struct solver {
    puzzle problem;
    solution solved;
    uint32_t budget;              /* the settings that may yet be added to the start */
    uint32_t shortest_missed_win; /* no win that the budget hid is shorter */
} solver;

/* A breadth-first search of one part. */
typedef struct search {
    solver *owner;
    space found;
    uint32_t undecided; /* of its moves */
    bool cut_short;
    arrival win; /* the first gold move */
} search;

static search start_search(solver *owner, const puzzle_part *part) {
    search run = {.owner = owner, .win.from = NO_INDEX};
    space_init(&run.found, &owner->problem, part);
    for (uint32_t i = 0; i < run.found.moves.count; i++) {
        if (owner->solved.steps[run.found.moves.items[i].step] == STEP_UNDECIDED) {
            run.undecided++;
        }
    }
    return run;
}

typedef enum { FOLLOW_PLAIN = 1, FOLLOW_GOLD = 2, FOLLOW_ALL = 3 } move_kinds;

static void expand(search *run, uint32_t setting, move_kinds followed) {
    space *found = &run->found;
    for (uint32_t i = space_next_move(found, setting, 0); i < found->moves.count;
         i = space_next_move(found, setting, i + 1)) {
        const space_move *move = &found->moves.items[i];
        step_status *status = &run->owner->solved.steps[move->step];
        if (*status == STEP_UNDECIDED) {
            run->undecided--;
        }
        *status = STEP_RUNS;
        if (move->gold && run->win.from == NO_INDEX) {
            run->win = (arrival){setting, move->step};
        }
        if (!run->cut_short && (followed & (move->gold ? FOLLOW_GOLD : FOLLOW_PLAIN))) {
            run->cut_short = space_follow(found, setting, i, &run->owner->budget) == NO_INDEX;
        }
    }
}

/* Expands every setting from `first` on. If only the steps are in question, it stops once all have
 * run. What has not run by the end never does. */
static void finish_search(search *run, uint32_t first, solve_mode mode) {
    solution *solved = &run->owner->solved;
    for (uint32_t setting = first;
         setting < run->found.arrivals.count && (run->undecided || mode == SOLVE_AND_COUNT);
         setting++) {
        expand(run, setting, FOLLOW_ALL);
    }
    if (run->cut_short && (run->undecided || mode == SOLVE_AND_COUNT)) {
        solved->complete = false;
        return;
    }
    for (uint32_t i = 0; i < run->found.moves.count; i++) {
        step_status *status = &solved->steps[run->found.moves.items[i].step];
        *status = *status == STEP_RUNS ? STEP_RUNS : STEP_NEVER_RUNS;
    }
}

/* The shortest win is the shortest of any one part. */
static void keep_win(const search *run) {
    solver *owner = run->owner;
    solution *solved = &owner->solved;
    bool won = run->win.from != NO_INDEX;
    index_list play = space_path(&run->found, won ? run->win.from : run->found.arrivals.count - 1);
    LIST_PUSH(play, run->win.step);
    if (won && (!solved->can_win || play.count < solved->win.count)) {
        LIST_FREE(solved->win);
        solved->win = play;
        solved->can_win = true;
        return;
    }
    if (!won && run->cut_short && play.count < owner->shortest_missed_win) {
        owner->shortest_missed_win = play.count;
    }
    LIST_FREE(play);
}

/* A player is stuck when stuck in every part at once. */
static void keep_dead_ends(search *run) {
    solution *solved = &run->owner->solved;
    dead_ends dead = run->cut_short ? (dead_ends){0} : find_dead_ends(&run->found);
    solved->complete &= !run->cut_short;
    solved->can_get_stuck &= dead.count > 0;
    LIST_PUSH(solved->dead_end_counts, dead.count);
    if (dead.count > 0) {
        index_list play = space_path(&run->found, dead.first);
        for (uint32_t i = 0; i < play.count; i++) {
            LIST_PUSH(solved->way_to_dead_end, play.items[i]);
        }
        LIST_FREE(play);
    }
}

/* First all that can be reached without a win, and then what lies past one. */
static void search_part_with_gold(solver *owner, const puzzle_part *part, solve_mode mode) {
    search run = start_search(owner, part);
    uint32_t before_a_win = 0;
    while (before_a_win < run.found.arrivals.count) {
        expand(&run, before_a_win++, FOLLOW_PLAIN);
    }
    keep_win(&run);
    keep_dead_ends(&run);
    for (uint32_t setting = run.win.from; setting < before_a_win && !run.cut_short; setting++) {
        expand(&run, setting, FOLLOW_GOLD);
    }
    finish_search(&run, before_a_win, mode);
    LIST_PUSH(owner->solved.state_counts, run.found.arrivals.count);
    space_free(&run.found);
}

static void search_plain_part(solver *owner, const puzzle_part *part, solve_mode mode) {
    search run = start_search(owner, part);
    finish_search(&run, 0, mode);
    LIST_PUSH(owner->solved.state_counts, run.found.arrivals.count);
    LIST_PUSH(owner->solved.dead_end_counts, run.found.arrivals.count);
    space_free(&run.found);
}

static bool has_gold_move(const puzzle *problem, const puzzle_part *part) {
    for (uint32_t i = 0; i < part->moves.count; i++) {
        if (problem->moves.items[part->moves.items[i]].gold) {
            return true;
        }
    }
    return false;
}

/* The parts that can be won have the first claim on the budget. */
static void search_apart(solver *owner, puzzle_part whole, solve_mode mode) {
    puzzle_part_list parts = puzzle_split(&owner->problem, &whole);
    for (uint32_t i = 0; i < parts.count; i++) {
        if (has_gold_move(&owner->problem, &parts.items[i])) {
            search_part_with_gold(owner, &parts.items[i], mode);
        }
    }
    for (uint32_t i = 0; i < parts.count; i++) {
        if (!has_gold_move(&owner->problem, &parts.items[i])) {
            search_plain_part(owner, &parts.items[i], mode);
        }
        puzzle_part_free(&parts.items[i]);
    }
    LIST_FREE(parts);
    puzzle_part_free(&whole);
}

static puzzle_part causes_of_wins(puzzle *problem) {
    index_list gold = {0};
    for (uint32_t i = 0; i < problem->moves.count; i++) {
        if (problem->moves.items[i].gold) {
            LIST_PUSH(gold, i);
        }
    }
    puzzle_part causes = puzzle_causes(problem, gold.items, gold.count);
    LIST_FREE(gold);
    return causes;
}

static void decide_other_moves(solver *owner) {
    for (uint32_t i = 0; i < owner->problem.moves.count; i++) {
        if (owner->solved.steps[owner->problem.moves.items[i].step] != STEP_UNDECIDED) {
            continue;
        }
        if (owner->budget == 0 && !owner->solved.complete) {
            return;
        }
        puzzle_part causes = puzzle_causes(&owner->problem, &i, 1);
        search_plain_part(owner, &causes, SOLVE_ONLY);
        puzzle_part_free(&causes);
    }
}

solution solve_scenario(const scenario *scene, solve_mode mode, uint32_t max_states) {
    solver owner = {.budget = max_states - 1, .shortest_missed_win = UINT32_MAX};
    solution *solved = &owner.solved;
    puzzle_init(&owner.problem, scene);
    solved->complete = true;
    solved->has_gold = solved->can_get_stuck = owner.problem.has_gold;
    solved->steps = memory_allocate(scene->steps.count, sizeof *solved->steps);
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        bool tried = step_can_be_tried(scene, &scene->steps.items[i]);
        solved->steps[i] = tried ? STEP_UNDECIDED : STEP_NEVER_RUNS;
    }
    if (mode == SOLVE_AND_COUNT) {
        search_apart(&owner, puzzle_whole(&owner.problem), mode);
    } else {
        search_apart(&owner, causes_of_wins(&owner.problem), mode);
        decide_other_moves(&owner);
    }
    solved->can_win &= solved->win.count <= owner.shortest_missed_win;
    puzzle_free(&owner.problem);
    return *solved;
}

bool win_needs_fewer_objects(const scenario *scene) {
    puzzle problem;
    puzzle_init(&problem, scene);
    puzzle_part causes = causes_of_wins(&problem);
    puzzle_part whole = puzzle_whole(&problem);
    puzzle_part_list parts = puzzle_split(&problem, &whole);
    uint32_t counted = 0;
    for (uint32_t i = 0; i < parts.count; i++) {
        counted += has_gold_move(&problem, &parts.items[i]) ? parts.items[i].objects.count : 0;
        puzzle_part_free(&parts.items[i]);
    }
    bool fewer = causes.objects.count < counted;
    LIST_FREE(parts);
    puzzle_part_free(&whole);
    puzzle_part_free(&causes);
    puzzle_free(&problem);
    return fewer;
}

void solution_free(solution *solved) {
    LIST_FREE(solved->win);
    LIST_FREE(solved->way_to_dead_end);
    LIST_FREE(solved->state_counts);
    LIST_FREE(solved->dead_end_counts);
    free(solved->steps);
}

typedef struct object_reach {
    bool states[MAX_OBJECT_STATES];
    uint32_t last_step; /* that set it, from 1 */
} object_reach;

/* Of two postconditions on one object, a player sees only the later. */
static void mark_outcome(object_reach *reach, const scenario *scene, uint32_t index) {
    const scenario_step *step = &scene->steps.items[index];
    for (uint32_t i = step->postconditions.count; i-- > 0;) {
        object_state set = step->postconditions.items[i];
        reach[set.object].states[set.state] |= reach[set.object].last_step != index + 1;
        reach[set.object].last_step = index + 1;
    }
}

object_state_list unreached_states(const scenario *scene, const solution *solved) {
    object_reach *reach = memory_allocate_zeroed(scene->objects.count, sizeof *reach);
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        if (solved->steps[i] != STEP_NEVER_RUNS) {
            mark_outcome(reach, scene, i);
        }
    }
    object_state_list unreached = {0};
    for (uint32_t object = 0; object < scene->objects.count; object++) {
        for (uint32_t state = 1; state < scene->objects.items[object].states.count; state++) {
            if (!reach[object].states[state]) {
                LIST_PUSH(unreached, (object_state){object, state});
            }
        }
    }
    free(reach);
    return unreached;
}
