#include "emit/clauses.h"

#include "base/hash.h"

#include <string.h>

/* A clause is put together as numbers: those of its pack_requirement, and then its list. */
enum { HEAD_NUMBERS = sizeof(pack_requirement) / sizeof(uint32_t) };

static row_range run_at(const number_runs *runs, uint32_t index) {
    return (row_range){index > 0 ? runs->ends.items[index - 1] : 0, runs->ends.items[index]};
}

/* Takes the numbers from `first` on off the stack, and returns the index of that run. */
static uint32_t intern_run(number_runs *runs, index_list *stack, uint32_t first) {
    const uint32_t *numbers = stack->items + first;
    uint32_t count = stack->count - first;
    stack->count = first;
    uint32_t known = hash_map_add(&runs->by_hash, hash_bytes(numbers, count * sizeof *numbers),
                                  runs->ends.count);
    if (known < runs->ends.count && range_length(run_at(runs, known)) == count &&
        memcmp(runs->numbers.items + run_at(runs, known).first, numbers, count * sizeof *numbers) ==
            0) {
        return known;
    }
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(runs->numbers, numbers[i]);
    }
    LIST_PUSH(runs->ends, runs->numbers.count);
    return runs->ends.count - 1;
}

static void free_runs(number_runs *runs) {
    LIST_FREE(runs->numbers);
    LIST_FREE(runs->ends);
    hash_map_free(&runs->by_hash);
}

static void push_indices(clause_compiler *clauses, const reference_list *list, uint32_t offset) {
    for (uint32_t i = 0; i < list->count; i++) {
        LIST_PUSH(clauses->stack, offset + list->items[i].index);
    }
}

static uint32_t bit_of_filters(clause_compiler *clauses, const reference_list *filters) {
    uint32_t first = clauses->stack.count;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        LIST_PUSH(clauses->stack, filters[filter].count);
        push_indices(clauses, &filters[filter], 0);
    }
    uint32_t set = intern_run(&clauses->filter_sets, &clauses->stack, first);
    if (set == clauses->filters.count) {
        LIST_PUSH(clauses->filters, filters);
    }
    return clauses->pack->item_count + set;
}

/* NOLINTBEGIN(misc-no-recursion): a requirement nests no deeper than its file. */

static const requirement *simplified(const requirement *need) {
    if (!quantity_has_parts(need->quantity) || need->parts.count != 1) {
        return need;
    }
    const requirement *part = simplified(&need->parts.items[0]);
    if (need->quantity != THORP_QUANTITY_NOT) {
        return part;
    }
    return part->quantity == THORP_QUANTITY_NOT ? simplified(&part->parts.items[0]) : need;
}

static void push_parts(clause_compiler *clauses, const requirement *group) {
    for (uint32_t i = 0; i < group->parts.count; i++) {
        const requirement *part = simplified(&group->parts.items[i]);
        if (part->quantity == group->quantity) {
            push_parts(clauses, part);
        } else {
            uint32_t row = clauses_share(clauses, part);
            LIST_PUSH(clauses->stack, row);
        }
    }
}

/* Returns where it starts on the stack. */
static uint32_t push_clause(clause_compiler *clauses, const requirement *need, uint32_t item,
                            uint32_t speaker) {
    need = simplified(need);
    pack_requirement head = {INT64_MIN, INT64_MAX, item,    need->quantity,
                             NO_INDEX,  NO_INDEX,  speaker, 0};
    if (quantity_is_number(need->quantity)) {
        head = (pack_requirement){need->at_least,   need->at_most,        item,    need->quantity,
                                  need->stat.index, need->villager.index, speaker, 0};
    } else if (need->quantity == THORP_QUANTITY_FILTERS) {
        head.bit = bit_of_filters(clauses, need->filters);
    }
    uint32_t first = clauses->stack.count;
    uint32_t numbers[HEAD_NUMBERS];
    memcpy(numbers, &head, sizeof head);
    for (int i = 0; i < HEAD_NUMBERS; i++) {
        LIST_PUSH(clauses->stack, numbers[i]);
    }
    if (quantity_is_number(need->quantity)) {
        push_indices(clauses, &need->choices, 0);
    } else if (quantity_has_parts(need->quantity)) {
        push_parts(clauses, need);
    } else if (need->quantity != THORP_QUANTITY_FILTERS) {
        push_indices(clauses, &need->named,
                     clauses->pack->first_items[requirement_database(need->quantity)]);
    }
    return first;
}

uint32_t clauses_share(clause_compiler *clauses, const requirement *need) {
    if (!need) {
        return NO_INDEX;
    }
    uint32_t first = push_clause(clauses, need, NO_INDEX, NO_INDEX);
    return clauses->first_shared_row + intern_run(&clauses->shared, &clauses->stack, first);
}

/* NOLINTEND(misc-no-recursion) */

static pack_section list_of(uint32_t quantity) {
    if (quantity_is_number(quantity)) {
        return COUNTED_CHOICE;
    }
    return quantity_has_parts(quantity) ? PART_REQUIREMENT : NAMED_ITEM;
}

static void mark_lists(pack_draft *draft) {
    th_draft_mark(draft, REQUIREMENT_CHOICES, COUNTED_CHOICE);
    th_draft_mark(draft, REQUIREMENT_PARTS, PART_REQUIREMENT);
    th_draft_mark(draft, REQUIREMENT_ITEMS, NAMED_ITEM);
}

static void draft_clause(pack_draft *draft, const uint32_t *numbers, row_range run) {
    pack_requirement head;
    memcpy(&head, numbers + run.first, sizeof head);
    th_draft_row(draft, REQUIREMENT, &head);
    for (uint32_t i = run.first + HEAD_NUMBERS; i < run.end; i++) {
        th_draft_cell(draft, list_of(head.quantity), numbers[i]);
    }
    mark_lists(draft);
}

void clauses_begin(clause_compiler *clauses, const emitter *pack) {
    *clauses = (clause_compiler){.pack = pack};
    const model *content = pack->content;
    for (uint32_t table = 0; table < content->databases.count; table++) {
        for (uint32_t i = 0; i < model_count(content, table); i++) {
            const gate *rules = model_record(content, table, i)->gate;
            clauses->first_shared_row += rules ? rules->requirements.count : 0;
        }
    }
    mark_lists(pack->draft);
}

void clauses_draft_for_item(clause_compiler *clauses, const requirement *need, uint32_t item,
                            uint32_t speaker) {
    push_clause(clauses, need, item, speaker);
    draft_clause(clauses->pack->draft, clauses->stack.items, (row_range){0, clauses->stack.count});
    clauses->stack.count = 0;
}

void clauses_finish(clause_compiler *clauses) {
    pack_draft *draft = clauses->pack->draft;
    for (uint32_t i = 0; i < clauses->shared.ends.count; i++) {
        draft_clause(draft, clauses->shared.numbers.items, run_at(&clauses->shared, i));
    }
    for (uint32_t i = 0; i < clauses->filters.count; i++) {
        th_draft_cell(draft, CLAUSE_BIT, clauses->pack->item_count + i);
    }
    free_runs(&clauses->shared);
    free_runs(&clauses->filter_sets);
    LIST_FREE(clauses->filters);
    LIST_FREE(clauses->stack);
}
