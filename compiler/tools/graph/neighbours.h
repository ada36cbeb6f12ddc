/* Shows and hides the nodes of a graph by what they are joined to. */
#ifndef TOOLS_GRAPH_NEIGHBOURS_H
#define TOOLS_GRAPH_NEIGHBOURS_H

#include "tools/graph/graph.h"

/* Hides all but what lies within `depth` arrows of the centre, by way of nodes that are shown. */
void hide_distant(graph *drawing, uint32_t centre, uint32_t depth, arena *pool);

/* Shows all that leads by offers to a node that is shown, and all that the centre points at. The
 * centre may be NO_INDEX. */
void show_offers(graph *drawing, uint32_t centre, arena *pool);

#endif
