/* A pack's `requires`, read whole, for the tools that write them out or compare them. */
#ifndef TOOLS_CLAUSE_TREE_H
#define TOOLS_CLAUSE_TREE_H

#include "tools/filter_values.h"

typedef SLICE(struct clause_node) clause_forest;

typedef struct clause_node {
    thorp_requirement entry;
    thorp_id database; /* of its items */
    id_slice items;
    filter_value_slice filters[FILTER_COUNT];
    clause_forest parts;
} clause_node;

/* Each gives the entries that must all hold, in the arena. A named condition is not unfolded. In a
 * damaged pack, parts that go in a circle are cut off at the limits of content. */
clause_forest read_line_clauses(const thorp_pack *pack, arena *pool, thorp_id database,
                                thorp_id item, uint32_t line);
clause_forest read_effect_clauses(const thorp_pack *pack, arena *pool, thorp_id choice,
                                  uint32_t effect);

/* These two leave out what stands for a choice's costs. */
clause_forest read_item_clauses(const thorp_pack *pack, arena *pool, thorp_id database,
                                thorp_id item);

typedef SLICE(thorp_effect) written_effects;
written_effects read_written_effects(const thorp_pack *pack, arena *pool, thorp_id choice);

/* The key that content writes an enum thorp_quantity with; "clock" for the day and the year. */
const char *quantity_key(uint32_t quantity);

#endif
