/* A depth-first walk with a stack of its own, since a chain may be as long as its database. */
#include "model/whole/checks.h"

#include "base/memory.h"

#include <inttypes.h>

enum { MOST_NOTES = 8 };

/* Any other state of a record is its position on the path, from 1. */
#define UNSEEN 0
#define DONE NO_INDEX

typedef struct path_step {
    uint32_t record;
    uint32_t next_link;
} path_step;

typedef struct chain_walk {
    const model *content;
    const chain_graph *graph;
    diagnostics *log;
    uint32_t *states;
    LIST(path_step) path;
    index_list order;
    bool *closes_circle; /* by record: one has been reported there */
} chain_walk;

static const char *id_on_path(const chain_walk *walk, uint32_t position) {
    return model_record(walk->content, walk->graph->database, walk->path.items[position].record)
        ->id;
}

static const reference *link_taken(const chain_walk *walk, uint32_t position) {
    return &walk->graph->links.items[walk->path.items[position].next_link - 1];
}

/* The path's last record leads back to the one at `first`. */
static void report_circle(const chain_walk *walk, uint32_t first) {
    const chain_graph *graph = walk->graph;
    uint32_t last = walk->path.count - 1;
    const reference *closing = link_taken(walk, last);
    if (first == last) {
        report(walk->log, graph->code, closing->at, "\"%s\" %s", closing->id, graph->accusation);
        return;
    }
    diagnostic *entry = report(walk->log, graph->code, closing->at, "\"%s\" %s, through \"%s\"",
                               id_on_path(walk, last), graph->accusation, closing->id);
    for (uint32_t i = first; i < last && i < first + MOST_NOTES; i++) {
        diagnostic_note(entry, link_taken(walk, i)->at, "\"%s\" %s \"%s\"", id_on_path(walk, i),
                        graph->verb, link_taken(walk, i)->id);
    }
    if (last - first > MOST_NOTES) {
        diagnostic_note(entry, link_taken(walk, last - 1)->at,
                        "and so on, up to here: the circle has %" PRIu32, last - first + 1);
    }
}

static void enter(chain_walk *walk, uint32_t index) {
    LIST_PUSH(walk->path, (path_step){index, index ? walk->graph->ends.items[index - 1] : 0});
    walk->states[index] = walk->path.count;
}

static void take_step(chain_walk *walk) {
    path_step *top = &walk->path.items[walk->path.count - 1];
    if (top->next_link == walk->graph->ends.items[top->record]) {
        walk->states[top->record] = DONE;
        LIST_PUSH(walk->order, top->record);
        walk->path.count--;
        return;
    }
    uint32_t target = walk->graph->links.items[top->next_link++].index;
    uint32_t state = target == NO_INDEX ? DONE : walk->states[target];
    if (state == UNSEEN) {
        enter(walk, target);
    } else if (state != DONE && !walk->closes_circle[top->record]) {
        walk->closes_circle[top->record] = true;
        report_circle(walk, state - 1);
    }
}

index_list order_without_circles(const model *content, const chain_graph *graph, diagnostics *log) {
    uint32_t count = graph->ends.count;
    chain_walk walk = {content, graph, log, memory_allocate_zeroed(count, sizeof(uint32_t)),
                       .closes_circle = memory_allocate_zeroed(count, sizeof(bool))};
    for (uint32_t i = 0; i < count; i++) {
        if (walk.states[i] == UNSEEN) {
            enter(&walk, i);
        }
        while (walk.path.count) {
            take_step(&walk);
        }
    }
    free(walk.states);
    free(walk.closes_circle);
    LIST_FREE(walk.path);
    return walk.order;
}

void chain_graph_free(chain_graph *graph) {
    LIST_FREE(graph->links);
    LIST_FREE(graph->ends);
}
