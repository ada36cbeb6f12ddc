#include "tools/graph/graph.h"

void graph_free(graph *drawing) {
    LIST_FREE(drawing->nodes);
    LIST_FREE(drawing->edges);
    arena_free(&drawing->pool);
}
