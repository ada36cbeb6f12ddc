/* Compiles requirements into the pack's clauses. A group inside one of its own kind is flattened, a
 * group of one and a double `not` give way to what they hold, equal clauses are stored once, and
 * each distinct set of filters gets a bit in the bit rows. */
#ifndef EMIT_CLAUSES_H
#define EMIT_CLAUSES_H

#include "emit/emitter.h"

/* Things that are told apart by a run of numbers, each stored once. */
typedef struct number_runs {
    index_list numbers;
    index_list ends;
    hash_map by_hash;
} number_runs;

typedef struct clause_compiler {
    const emitter *pack;
    uint32_t first_shared_row; /* after those of all the items */
    number_runs shared;        /* each clause that belongs to no item */
    number_runs filter_sets;
    LIST(const reference_list *) filters; /* by set: its bit follows those of the items */
    index_list stack;                     /* the clauses that are being put together */
} clause_compiler;

void clauses_begin(clause_compiler *clauses, const emitter *pack);

/* Drafts the next row. Call it for each requirement of each item, in order. */
void clauses_draft_for_item(clause_compiler *clauses, const requirement *need, uint32_t item,
                            uint32_t speaker);

/* The row of a clause that belongs to no item; NO_INDEX for NULL. */
uint32_t clauses_share(clause_compiler *clauses, const requirement *need);

/* Drafts the shared rows, and frees all. */
void clauses_finish(clause_compiler *clauses);

#endif
