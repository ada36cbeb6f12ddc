/* Copying the clauses. Those of the items go through the patches; each pack's shared ones are
 * copied whole. Until the items' are counted, a shared one is numbered among the shared alone. */
#include "link/add_ons/passes.h"

#include "link/add_ons/inspect.h"
#include "link/add_ons/patches.h"
#include "src/pack/records.h"

typedef struct clause_merger {
    merger *merge;
    uint32_t shared_count; /* of those that are copied whole */
    link_row_list demoted; /* each was an item's own, and is now one part of a condition's `any` */
} clause_merger;

static uint32_t shared_number(const link_input *from, uint32_t row) {
    return from->first_shared_clause + row - th_first_shared_clause(from->pack);
}

static void mark_clause_lists(pack_draft *draft) {
    th_draft_mark(draft, REQUIREMENT_CHOICES, COUNTED_CHOICE);
    th_draft_mark(draft, REQUIREMENT_PARTS, PART_REQUIREMENT);
    th_draft_mark(draft, REQUIREMENT_ITEMS, NAMED_ITEM);
}

/* Renames may have changed the order of its items, or made two of them one. */
static void copy_clause_items(merger *merge, link_row clause, pack_section start,
                              pack_section runs) {
    const thorp_pack *pack = clause.from->pack;
    row_range rows = th_range(pack, start, clause.row);
    if (rows.first == rows.end) {
        return;
    }
    bool are_choices = runs == COUNTED_CHOICE;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t own = th_cell(pack, runs, row) + (are_choices ? pack->first_items[DB_CHOICES] : 0);
        th_ids_change(merge, PATCH_APPENDS, clause.from->items[own]);
    }
    th_ids_settle(merge, false);
    uint32_t first = are_choices ? merge->databases.items[DB_CHOICES].items.first : 0;
    for (uint32_t i = 0; i < merge->ids.count; i++) {
        th_draft_cell(&merge->draft, runs, merge->ids.items[i] - first);
    }
    th_ids_clear(merge);
}

static void copy_parts(merger *merge, const link_input *from, uint32_t clause) {
    row_range parts = th_range(from->pack, REQUIREMENT_PARTS, clause);
    for (uint32_t row = parts.first; row < parts.end; row++) {
        th_draft_cell(&merge->draft, PART_REQUIREMENT,
                      shared_number(from, th_cell(from->pack, PART_REQUIREMENT, row)));
    }
}

static uint32_t speaker_of_item(const merger *merge, uint32_t item) {
    uint32_t database = item == NONE ? NONE : merge->records.items[item].database;
    uint32_t index = item == NONE ? NONE : item - merge->databases.items[database].items.first;
    switch (database) {
    case DB_OPPORTUNITIES: return th_drafted(&merge->draft, OPPORTUNITY_VILLAGER, index) - 1;
    case DB_SCHEDULES: return th_drafted(&merge->draft, SCHEDULE_VILLAGER, index);
    case DB_VILLAGERS: return index;
    default: return NONE;
    }
}

static void copy_clause(merger *merge, link_row clause) {
    const link_input *from = clause.from;
    pack_requirement need = *th_requirement(from->pack, clause.row);
    need.item = clause.owner;
    need.speaker = speaker_of_item(merge, clause.owner);
    need.stat = th_merged_index(merge, from, DB_STATS, need.stat);
    need.villager = th_merged_index(merge, from, DB_VILLAGERS, need.villager);
    need.bit = need.quantity != THORP_QUANTITY_FILTERS
                   ? 0
                   : need.bit - from->pack->extents[N_ITEMS] + merge->records.count +
                         from->first_filter_clause;
    th_draft_row(&merge->draft, REQUIREMENT, &need);
    copy_clause_items(merge, clause, REQUIREMENT_CHOICES, COUNTED_CHOICE);
    copy_clause_items(merge, clause, REQUIREMENT_ITEMS, NAMED_ITEM);
    copy_parts(merge, from, clause.row);
    mark_clause_lists(&merge->draft);
}

static void copy_clause_run(merger *merge, const link_input *from, row_range rows, uint32_t owner) {
    for (uint32_t row = rows.first; row < rows.end; row++) {
        copy_clause(merge, (link_row){from, row, owner});
    }
}

/* ---- An item's own ---- */

/* Those that follow its `requires`: a choice's costs, or a condition's `any`. */
static row_range trailing_clauses(link_origin at, uint32_t database) {
    const thorp_pack *pack = at.from->pack;
    row_range rows = th_range(pack, ITEM_REQUIREMENTS, at.item);
    uint32_t count = database == DB_CHOICES      ? th_cell(pack, CHOICE_COSTS, at.index)
                     : database == DB_CONDITIONS ? th_cell(pack, CONDITION_HAS_ANY, at.index)
                                                 : 0;
    return (row_range){count < range_length(rows) ? rows.end - count : rows.first, rows.end};
}

/* An `any` of one entry was baked as that entry. */
static void add_alternatives(clause_merger *clauses, const link_input *from, uint32_t row) {
    merger *merge = clauses->merge;
    if (th_requirement(from->pack, row)->quantity == THORP_QUANTITY_ANY) {
        copy_parts(merge, from, row);
    } else {
        th_draft_cell(&merge->draft, PART_REQUIREMENT,
                      clauses->shared_count + clauses->demoted.count);
        MERGER_PUSH(merge, clauses->demoted, (link_row){from, row, NONE});
    }
}

static void join_alternatives(clause_merger *clauses, uint32_t item) {
    merger *merge = clauses->merge;
    for (field_layer layer = th_first_layer(merge, &merge->records.items[item], PATCHED_ANY);
         !layer.is_past_the_last; th_next_layer(merge, &layer)) {
        row_range any = trailing_clauses(layer.at, DB_CONDITIONS);
        if (range_length(any) > 0) {
            add_alternatives(clauses, layer.at.from, any.first);
        }
    }
    th_draft_row(
        &merge->draft, REQUIREMENT,
        &(pack_requirement){INT64_MIN, INT64_MAX, item, THORP_QUANTITY_ANY, NONE, NONE, NONE, 0});
    mark_clause_lists(&merge->draft);
}

static void copy_any(clause_merger *clauses, uint32_t item) {
    merger *merge = clauses->merge;
    uint32_t layers = 0;
    link_row last = {0};
    for (field_layer layer = th_first_layer(merge, &merge->records.items[item], PATCHED_ANY);
         !layer.is_past_the_last; th_next_layer(merge, &layer)) {
        row_range any = trailing_clauses(layer.at, DB_CONDITIONS);
        layers += range_length(any);
        last = range_length(any) ? (link_row){layer.at.from, any.first, item} : last;
    }
    th_draft_cell(&merge->draft, CONDITION_HAS_ANY, layers > 0);
    if (layers > 1) {
        join_alternatives(clauses, item);
    } else if (last.from) {
        copy_clause(merge, last);
    }
}

static void copy_cost_clauses(merger *merge, uint32_t item) {
    link_origin prices = th_source_of(merge, &merge->records.items[item], PATCHED_COSTS);
    copy_clause_run(merge, prices.from, trailing_clauses(prices, DB_CHOICES), item);
}

static void copy_item_clauses(clause_merger *clauses, uint32_t item) {
    merger *merge = clauses->merge;
    const link_record *record = &merge->records.items[item];
    for (field_layer layer = th_first_layer(merge, record, PATCHED_REQUIRES);
         !layer.is_past_the_last; th_next_layer(merge, &layer)) {
        row_range written = th_range(layer.at.from->pack, ITEM_REQUIREMENTS, layer.at.item);
        if (written.first < written.end) {
            written.end = trailing_clauses(layer.at, record->database).first;
            copy_clause_run(merge, layer.at.from, written, item);
        }
    }
    if (record->database == DB_CHOICES) {
        copy_cost_clauses(merge, item);
    } else if (record->database == DB_CONDITIONS) {
        copy_any(clauses, item);
    }
    th_draft_mark(&merge->draft, ITEM_REQUIREMENTS, REQUIREMENT);
}

/* ---- The shared ones ---- */

static void copy_shared_clauses(const clause_merger *clauses) {
    merger *merge = clauses->merge;
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *from = &merge->inputs.items[i];
        row_range rows = {th_first_shared_clause(from->pack), from->pack->extents[N_REQUIREMENTS]};
        copy_clause_run(merge, from, rows, NONE);
    }
    for (uint32_t i = 0; i < clauses->demoted.count; i++) {
        copy_clause(merge, clauses->demoted.items[i]);
    }
}

static void copy_clause_column(merger *merge, pack_section section, const link_row_list *rows,
                               uint32_t first_shared) {
    for (uint32_t i = 0; i < rows->count; i++) {
        const link_input *from = rows->items[i].from;
        uint32_t clause = th_optional(from->pack, section, rows->items[i].row);
        th_draft_optional(&merge->draft, section,
                          clause == NONE ? NONE : first_shared + shared_number(from, clause));
    }
}

void th_copy_clauses(merger *merge) {
    pack_draft *draft = &merge->draft;
    clause_merger clauses = {.merge = merge};
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        link_input *from = &merge->inputs.items[i];
        from->first_shared_clause = clauses.shared_count;
        clauses.shared_count = shared_number(from, from->pack->extents[N_REQUIREMENTS]);
    }
    mark_clause_lists(draft);
    th_draft_mark(draft, ITEM_REQUIREMENTS, REQUIREMENT);
    for (uint32_t item = 0; item < merge->records.count; item++) {
        copy_item_clauses(&clauses, item);
    }
    uint32_t first_shared = th_draft_count(draft, REQUIREMENT);
    copy_shared_clauses(&clauses);
    for (uint32_t row = 0; row < th_draft_count(draft, PART_REQUIREMENT); row++) {
        draft->sections[PART_REQUIREMENT].cells.items[row] += first_shared;
    }
    copy_clause_column(merge, LINE_REQUIREMENT, &merge->lines, first_shared);
    copy_clause_column(merge, EFFECT_REQUIREMENT, &merge->effects, first_shared);
    ARRAY_RELEASE(merge->allocator, clauses.demoted);
}
