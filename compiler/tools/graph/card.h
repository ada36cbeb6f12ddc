/* The node of one record in a conversation: what it says, needs and does. */
#ifndef TOOLS_GRAPH_CARD_H
#define TOOLS_GRAPH_CARD_H

#include "tools/graph/graph.h"
#include "tools/play/game.h"

typedef struct card_request {
    node_kind kind;
    thorp_id database;
    thorp_id item;
    const char *then; /* to be shown last; may be NULL */
} card_request;

/* Adds it to the drawing, and returns its number. */
uint32_t add_card(graph *drawing, game *play, card_request request);

#endif
