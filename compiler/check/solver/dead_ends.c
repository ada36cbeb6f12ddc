/* Tarjan's search for strongly connected components, which follows moves forwards only and so needs
 * no table of them. Every setting on its stack leads to the one being looked at: when that one can
 * win they all can, and a component that is left without a win is made of dead ends. */
#include "check/solver/dead_ends.h"

#include "base/memory.h"

/* What is known of a setting. Any other value is its position on the stack, from 1. */
#define UNSEEN 0U
#define CAN_WIN (UINT32_MAX - 1)
#define DEAD UINT32_MAX

typedef struct visit {
    uint32_t setting;
    uint32_t next_move;
    uint32_t lowest; /* the lowest position on the stack that it is known to lead to */
} visit;

typedef struct walk {
    space *found;
    uint32_t *statuses;
    index_list stack;
    LIST(visit) path;
} walk;

static void enter(walk *search, uint32_t setting) {
    LIST_PUSH(search->stack, setting);
    search->statuses[setting] = search->stack.count;
    LIST_PUSH(search->path, (visit){setting, 0, search->stack.count});
}

static void settle_from(walk *search, uint32_t position, uint32_t status) {
    while (search->stack.count >= position) {
        search->statuses[search->stack.items[--search->stack.count]] = status;
    }
}

static void leads_to(visit *from, uint32_t position) {
    from->lowest = position < from->lowest ? position : from->lowest;
}

static void leave(walk *search) {
    visit done = search->path.items[--search->path.count];
    if (done.lowest == search->statuses[done.setting]) {
        settle_from(search, done.lowest, DEAD);
    } else {
        leads_to(&search->path.items[search->path.count - 1], done.lowest);
    }
}

static void advance(walk *search) {
    space *found = search->found;
    visit *top = &search->path.items[search->path.count - 1];
    uint32_t move = space_next_move(found, top->setting, top->next_move);
    if (move == found->moves.count) {
        leave(search);
        return;
    }
    top->next_move = move + 1;
    bool gold = found->moves.items[move].gold;
    uint32_t next = gold ? top->setting : space_follow(found, top->setting, move, NULL);
    if (gold || search->statuses[next] == CAN_WIN) {
        settle_from(search, 1, CAN_WIN);
        search->path.count = 0;
    } else if (search->statuses[next] == UNSEEN) {
        enter(search, next);
    } else {
        leads_to(top, search->statuses[next]);
    }
}

dead_ends find_dead_ends(space *found) {
    walk search = {found, memory_allocate_zeroed(found->arrivals.count, sizeof *search.statuses)};
    dead_ends dead = {0, NO_INDEX};
    for (uint32_t setting = found->arrivals.count; setting-- > 0;) {
        if (search.statuses[setting] == UNSEEN) {
            enter(&search, setting);
        }
        while (search.path.count > 0) {
            advance(&search);
        }
        if (search.statuses[setting] == DEAD) {
            dead = (dead_ends){dead.count + 1, setting};
        }
    }
    free(search.statuses);
    LIST_FREE(search.stack);
    LIST_FREE(search.path);
    return dead;
}
