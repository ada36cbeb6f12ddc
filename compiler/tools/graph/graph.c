#include "tools/graph/graph.h"

#include "tools/graph/style.h"

void graph_free(graph *drawing) {
    LIST_FREE(drawing->nodes);
    LIST_FREE(drawing->edges);
    arena_free(&drawing->pool);
}

uint32_t graph_count_shown_edges(const graph *drawing) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < drawing->edges.count; i++) {
        if (edge_is_shown(drawing, &drawing->edges.items[i])) {
            count++;
        }
    }
    return count;
}
