/* Drafts what decides whether an item is available: its bit rows, triggers and requirements. */
#include "emit/emitter.h"

#include <string.h>

typedef struct gate_drafter {
    const emitter *pack;
    pack_draft *draft;
    uint64_t *rows;
    uint32_t row_words;
    filter_rows filters;
} gate_drafter;

static void put_bit(gate_drafter *gates, uint32_t row, uint32_t item, bool set) {
    uint64_t *word = &gates->rows[(size_t)row * gates->row_words + item / 64];
    *word = (*word & ~(UINT64_C(1) << item % 64)) | (uint64_t)set << item % 64;
}

/* Every item starts in every row but the delayed one, and its gate then takes it out of some. */
static void start_rows(gate_drafter *gates) {
    pack_draft *draft = gates->draft;
    gates->row_words = words_for_bits(gates->pack->item_count);
    size_t row_size = gates->row_words * sizeof *gates->rows;
    gates->filters = th_filter_rows(draft->record_counts);
    size_t size = row_size * gates->filters.row_count;
    gates->rows = memset(th_draft_extend(draft, BIT_ROWS, size), 0xFF, size);
    memset(gates->rows + (size_t)ROW_DELAYED * gates->row_words, 0, row_size);
}

static void filter_by_list(gate_drafter *gates, uint32_t item, uint32_t first_row,
                           uint32_t value_count, const reference_list *allowed) {
    for (uint32_t row = 0; allowed->count && row <= value_count; row++) {
        put_bit(gates, first_row + row, item, false);
    }
    for (uint32_t i = 0; i < allowed->count; i++) {
        put_bit(gates, first_row + 1 + allowed->items[i].index, item, true);
    }
}

static void draft_filters(gate_drafter *gates, uint32_t item, const gate *rules) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_by_list(gates, item, gates->filters.first_rows[filter],
                       gates->filters.value_counts[filter], &rules->filters[filter]);
    }
}

static void draft_trigger(pack_draft *draft, const trigger *side, bool disables) {
    for (uint32_t i = 0; i < side->choices.count; i++) {
        th_draft_cell(draft, TRIGGER_CHOICE, side->choices.items[i].index);
        th_draft_cell(draft, TRIGGER_DISABLES, disables);
    }
}

static void draft_requirement(pack_draft *draft, const requirement *need, uint32_t item,
                              uint32_t speaker) {
    th_draft_row(draft, REQUIREMENT,
                 &(pack_requirement){need->at_least, need->at_most, item, need->quantity,
                                     need->stat.index, need->villager.index, speaker, 0});
    for (uint32_t i = 0; i < need->choices.count; i++) {
        th_draft_cell(draft, COUNTED_CHOICE, need->choices.items[i].index);
    }
    th_draft_mark(draft, REQUIREMENT_CHOICES, COUNTED_CHOICE);
}

static uint32_t speaker_of(const record *entry, uint32_t database_index, uint32_t index) {
    if (database_index == DB_OPPORTUNITIES) {
        return entry->as.opportunity->villager.index;
    }
    return database_index == DB_VILLAGERS ? index : NO_INDEX;
}

static void draft_gate(gate_drafter *gates, uint32_t database_index, uint32_t index) {
    pack_draft *draft = gates->draft;
    const record *entry = model_record(gates->pack->content, database_index, index);
    const gate *rules = entry->gate;
    uint32_t item = gates->pack->first_items[database_index] + index;
    if (gates->pack->content->databases.items[database_index].delayed) {
        put_bit(gates, ROW_DELAYED, item, true);
    }
    if (rules) {
        put_bit(gates, ROW_STARTS_ENABLED, item, rules->starts_enabled);

        draft_filters(gates, item, rules);
        draft_trigger(draft, &rules->enable, false);
        draft_trigger(draft, &rules->disable, true);
        for (uint32_t i = 0; i < rules->requirements.count; i++) {
            draft_requirement(draft, &rules->requirements.items[i], item,
                              speaker_of(entry, database_index, index));
        }
    }
    th_draft_cell(draft, ITEM_CONDITIONS,
                  rules ? rules->enable.condition | rules->disable.condition << CONDITION_BITS : 0);
    th_draft_mark(draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    th_draft_mark(draft, ITEM_REQUIREMENTS, REQUIREMENT);
}

void draft_gates(emitter *pack) {
    pack_draft *draft = pack->draft;
    gate_drafter gates = {.pack = pack, .draft = draft};
    start_rows(&gates);
    th_draft_mark(draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    th_draft_mark(draft, ITEM_REQUIREMENTS, REQUIREMENT);
    th_draft_mark(draft, REQUIREMENT_CHOICES, COUNTED_CHOICE);
    for (uint32_t database_index = 0; database_index < pack->content->databases.count;
         database_index++) {
        for (uint32_t index = 0; index < model_count(pack->content, database_index); index++) {
            draft_gate(&gates, database_index, index);
        }
    }
}
