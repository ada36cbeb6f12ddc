/* How nodes and edges look, the same in every language. */
#ifndef TOOLS_GRAPH_STYLE_H
#define TOOLS_GRAPH_STYLE_H

#include "tools/graph/graph.h"

/* A card has round corners, and room for many lines. */
typedef enum { SHAPE_BOX, SHAPE_ROUND, SHAPE_CARD, SHAPE_HEXAGON, SHAPE_COUNT } node_shape;

typedef struct node_style {
    const char *name;
    node_shape shape;
    const char *fill;
    const char *outline;
} node_style;

typedef struct edge_style {
    const char *colour;
    bool dashed;
    bool blocks; /* it ends in a bar or a cross */
} edge_style;

extern const node_style node_styles[NODE_KIND_COUNT];
extern const edge_style edge_styles[EDGE_KIND_COUNT];

static inline bool edge_is_shown(const graph *drawing, const graph_edge *edge) {
    return !drawing->nodes.items[edge->from].hidden && !drawing->nodes.items[edge->to].hidden;
}

#endif
