#include "tools/graph/neighbours.h"

/* Each edge has two ends, numbered from 2: those at one node make a linked list. */
typedef struct neighbourhood {
    uint32_t *first_end; /* for each node */
    uint32_t *next_end;
} neighbourhood;

static const graph_edge *edge_at(const graph *drawing, uint32_t end) {
    return &drawing->edges.items[end / 2 - 1];
}

static uint32_t node_at(const graph *drawing, uint32_t end) {
    const graph_edge *edge = edge_at(drawing, end);
    return end % 2 ? edge->to : edge->from;
}

static neighbourhood link_ends(const graph *drawing, arena *pool) {
    uint32_t end_count = 2 * drawing->edges.count + 2;
    neighbourhood near = {ARENA_NEW(pool, uint32_t, drawing->nodes.count),
                          ARENA_NEW(pool, uint32_t, end_count)};
    for (uint32_t end = 2; end < end_count; end++) {
        near.next_end[end] = near.first_end[node_at(drawing, end)];
        near.first_end[node_at(drawing, end)] = end;
    }
    return near;
}

void hide_distant(graph *drawing, uint32_t centre, uint32_t depth, arena *pool) {
    neighbourhood near = link_ends(drawing, pool);
    uint32_t *rings = ARENA_NEW(pool, uint32_t, drawing->nodes.count); /* the centre's is 1 */
    index_list queue = {0};
    rings[centre] = 1;
    LIST_PUSH(queue, centre);
    for (uint32_t i = 0; i < queue.count && rings[queue.items[i]] <= depth; i++) {
        uint32_t node = queue.items[i];
        for (uint32_t end = near.first_end[node]; end != 0; end = near.next_end[end]) {
            uint32_t other = node_at(drawing, end ^ 1);
            if (rings[other] == 0 && !drawing->nodes.items[other].hidden) {
                rings[other] = rings[node] + 1;
                LIST_PUSH(queue, other);
            }
        }
    }
    for (uint32_t i = 0; i < drawing->nodes.count; i++) {
        drawing->nodes.items[i].hidden = rings[i] == 0;
    }
    LIST_FREE(queue);
}

void show_offers(graph *drawing, uint32_t centre, arena *pool) {
    graph_node *nodes = drawing->nodes.items;
    neighbourhood near = link_ends(drawing, pool);
    index_list queue = {0};
    for (uint32_t node = 0; node < drawing->nodes.count; node++) {
        if (!nodes[node].hidden) {
            LIST_PUSH(queue, node);
        }
    }
    for (uint32_t i = 0; i < queue.count; i++) {
        for (uint32_t end = near.first_end[queue.items[i]]; end != 0; end = near.next_end[end]) {
            const graph_edge *edge = edge_at(drawing, end);
            if (edge->kind == EDGE_OFFERS && nodes[edge->from].hidden) {
                nodes[edge->from].hidden = false;
                LIST_PUSH(queue, edge->from);
            }
        }
    }
    for (uint32_t i = 0; i < drawing->edges.count; i++) {
        const graph_edge *edge = &drawing->edges.items[i];
        nodes[edge->to].hidden &= edge->from != centre;
    }
    LIST_FREE(queue);
}
