/* Rules in few words, to stand in a node. They name things by their IDs. */
#ifndef TOOLS_GRAPH_RULE_TEXT_H
#define TOOLS_GRAPH_RULE_TEXT_H

#include "tools/clause_tree.h"
#include "tools/play/game.h"

/* "a, b", with the given joint. */
void write_ids(buffer *out, const game *play, thorp_id database, id_slice items, const char *joint);

/* "months: spring, summer". */
void write_filter(buffer *out, const game *play, filter_kind filter, filter_value_slice values);

/* "coins ≥ 5 and not (fair or at: pier)". */
void write_clauses(buffer *out, const game *play, clause_forest clauses);

/* "trust +1 (50%)". */
void write_effect(buffer *out, const game *play, const thorp_effect *effect);

#endif
