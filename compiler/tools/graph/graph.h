/* A drawing of nodes and arrows, what it can be made from, and the languages it is written in. */
#ifndef TOOLS_GRAPH_GRAPH_H
#define TOOLS_GRAPH_GRAPH_H

#include "base/arena.h"
#include "base/buffer.h"
#include "model/scenario.h"

typedef enum {
    NODE_OPPORTUNITY,
    NODE_VILLAGER,
    NODE_DESTINATION,
    NODE_CHOICE,
    NODE_SCENARIO,
    NODE_RECORD,
    NODE_AUTOMATIC,
    NODE_CONDITION,
    NODE_SCHEDULE,
    NODE_LIST, /* this and the next three are in conversations */
    NODE_OFFER,
    NODE_TOPIC,
    NODE_OUTCOME,
    NODE_STATE,
    NODE_STEP, /* and one more for each enum thorp_step_type after the first */
    NODE_KIND_COUNT = NODE_STEP + THORP_STEP_GOLD + 1
} node_kind;

typedef enum {
    EDGE_PLAIN,
    EDGE_OFFERS,
    EDGE_ENABLES,
    EDGE_DISABLES,
    EDGE_REQUIRED,
    EDGE_RECEIVES,
    EDGE_AGAIN, /* to a part of a tree that is already drawn */
    EDGE_KIND_COUNT
} edge_kind;

typedef struct graph_node {
    node_kind kind;
    const char *title;
    const char *detail; /* a second line; may be NULL */
    bool dashed;
    bool bold;
    bool hidden;               /* and so are its edges */
    SLICE(const char *) notes; /* further lines */
} graph_node;

typedef struct graph_edge {
    uint32_t from;
    uint32_t to;
    edge_kind kind;
    const char *label; /* our own words, never the content's; may be NULL */
} graph_edge;

/* All zeroes is an empty graph. Its text may point into what it was made from. */
typedef struct graph {
    LIST(graph_node) nodes;
    LIST(graph_edge) edges;
    arena pool;
    bool keeps_order; /* of the arrows from each node */
} graph;

typedef struct graph_focus {
    thorp_id database; /* 0 for the whole graph */
    thorp_id item;
    uint32_t depth; /* in arrows, followed either way */
} graph_focus;

/* Whether its items can be in the enabling graph. */
bool graph_draws(const thorp_database *database);

/* What choices enable, disable and are required by, and all that offers them. */
graph graph_of_village(const thorp_pack *pack, graph_focus focus);

/* The topics, menus and outcomes of an opportunity or a villager. */
graph graph_of_conversation(const thorp_pack *pack, thorp_id database, thorp_id item);

/* The states that each step needs and sets. */
graph graph_of_scenario(const scenario *scene);

void graph_free(graph *drawing);

uint32_t graph_count_shown_edges(const graph *drawing);

/* Mermaid's default `maxEdges`, which a diagram cannot raise for itself. */
enum { MERMAID_MAX_EDGES = 500 };

void write_dot(buffer *out, const graph *drawing);
void write_mermaid(buffer *out, const graph *drawing);

#endif
