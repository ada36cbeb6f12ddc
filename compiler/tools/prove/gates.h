/* Builds a story's variables, and the formulas for what is enabled and available. */
#ifndef TOOLS_PROVE_GATES_H
#define TOOLS_PROVE_GATES_H

#include "tools/clause_tree.h"
#include "tools/prove/story.h"

/* What making a choice does to an item's enabling. */
typedef struct switching {
    update step;
    uint32_t next; /* of the same choice, or NO_INDEX */
} switching;

typedef struct story_builder {
    story *tale;
    arena scratch;
    index_list parts; /* of the formulas that are being built */
    LIST(switching) switchings;
    index_list first_switchings; /* where KEY_TRIGGER leads: the head of a choice's list */
    index_list gates;            /* where KEY_GATE leads: a formula */
    bool dawn_matters;           /* something can happen between a dawn and a board */
} story_builder;

/* As in an act. */
typedef struct setting {
    thorp_id speaker;
    thorp_id place;
} setting;

uint32_t variable_for(story_builder *in, variable_kind kind, thorp_id database, thorp_id item,
                      thorp_id other, span limits);

/* NO_INDEX if it is per villager, and `villager` is 0. */
uint32_t stat_variable(story_builder *in, thorp_id stat, thorp_id villager);

uint32_t range_formula(story_builder *in, uint32_t index, int64_t low, int64_t high);

/* Joins, and takes away, the parts that were added since there were `first`. */
void add_part(story_builder *in, uint32_t part);
uint32_t join_parts(story_builder *in, formula_kind kind, uint32_t first);
uint32_t join_two(story_builder *in, formula_kind kind, uint32_t one, uint32_t other);

uint32_t made_formula(story_builder *in, thorp_id choice);
uint32_t enabled_formula(story_builder *in, thorp_id database, thorp_id item);
uint32_t clauses_formula(story_builder *in, clause_forest clauses, setting where);

/* Availability. For an opportunity, that is without its resting and its people. */
uint32_t gate_formula(story_builder *in, thorp_id database, thorp_id item, setting where);

#endif
