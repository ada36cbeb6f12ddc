/* Drafts what decides whether an item is available, a line is said or an effect applies: triggers,
 * requirements and bit rows. */
#include "emit/clauses.h"

#include "link/bit_rows.h"

/* ---- Triggers and requirements ---- */

static void draft_trigger(pack_draft *draft, const trigger *side, bool disables) {
    for (uint32_t i = 0; i < side->choices.count; i++) {
        th_draft_cell(draft, TRIGGER_CHOICE, side->choices.items[i].index);
        th_draft_cell(draft, TRIGGER_DISABLES, disables);
    }
}

static uint32_t speaker_of(const record *entry, uint32_t database_index, uint32_t index) {
    switch (database_index) {
    case DB_OPPORTUNITIES: return entry->as.opportunity->villager.index;
    case DB_SCHEDULES: return entry->as.schedule->villager.index;
    case DB_VILLAGERS: return index;
    default: return NO_INDEX;
    }
}

/* The column is filled only up to its last clause, so content without any drafts nothing. */
static void draft_clause_at(pack_draft *draft, pack_section section, uint32_t row,
                            uint32_t clause) {
    while (th_draft_count(draft, section) < row) {
        th_draft_optional(draft, section, NO_INDEX);
    }
    th_draft_optional(draft, section, clause);
}

static void fill_up(pack_draft *draft, pack_section section, uint32_t count) {
    if (th_draft_count(draft, section) > 0 && th_draft_count(draft, section) < count) {
        draft_clause_at(draft, section, count - 1, NO_INDEX);
    }
}

typedef struct gate_drafter {
    const emitter *pack;
    clause_compiler clauses;
    uint32_t line_count;
    uint32_t effect_count;
} gate_drafter;

static void draft_part(gate_drafter *gates, pack_section section, uint32_t row,
                       const requirement *need) {
    if (need) {
        draft_clause_at(gates->pack->draft, section, row, clauses_share(&gates->clauses, need));
    }
}

static void draft_gate(gate_drafter *gates, uint32_t database_index, uint32_t index) {
    pack_draft *draft = gates->pack->draft;
    const record *entry = model_record(gates->pack->content, database_index, index);
    const gate *rules = entry->gate;
    if (rules) {
        draft_trigger(draft, &rules->enable, false);
        draft_trigger(draft, &rules->disable, true);
        for (uint32_t i = 0; i < rules->requirements.count; i++) {
            clauses_draft_for_item(&gates->clauses, &rules->requirements.items[i],
                                   gates->pack->first_items[database_index] + index,
                                   speaker_of(entry, database_index, index));
        }
    }
    th_draft_cell(draft, ITEM_CONDITIONS,
                  rules ? rules->enable.condition | rules->disable.condition << CONDITION_BITS : 0);
    th_draft_mark(draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    th_draft_mark(draft, ITEM_REQUIREMENTS, REQUIREMENT);
    for (uint32_t i = 0; i < entry->lines.count; i++) {
        draft_part(gates, LINE_REQUIREMENT, gates->line_count++, entry->lines.items[i].requirement);
    }
    for (uint32_t i = 0; database_index == DB_CHOICES && i < entry->as.choice.effects.count; i++) {
        draft_part(gates, EFFECT_REQUIREMENT, gates->effect_count++,
                   entry->as.choice.effects.items[i].requirement);
    }
}

/* ---- Bit rows ---- */

static void put_filters(const drafted_rows *rows, uint32_t bit, const reference_list *filters) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        for (uint32_t i = 0; i < filters[filter].count; i++) {
            th_rows_allow(rows, bit, filter, filters[filter].items[i].index);
        }
    }
}

static void put_database(const drafted_rows *rows, const database *table, uint32_t first_item) {
    for (uint32_t i = 0; i < table->records.count; i++) {
        const gate *rules = table->records.items[i]->gate;
        if (table->delayed) {
            th_rows_put(rows, ROW_DELAYED, first_item + i, true);
        }
        if (rules) {
            th_rows_put(rows, ROW_STARTS_ENABLED, first_item + i, rules->starts_enabled);
            put_filters(rows, first_item + i, rules->filters);
        }
    }
}

static void draft_bit_rows(const emitter *pack, const clause_compiler *clauses) {
    drafted_rows rows;
    need_table(th_rows_begin(pack->draft, pack->item_count + clauses->filters.count, &rows));
    for (uint32_t i = 0; i < pack->content->databases.count; i++) {
        put_database(&rows, &pack->content->databases.items[i], pack->first_items[i]);
    }
    for (uint32_t i = 0; i < clauses->filters.count; i++) {
        put_filters(&rows, pack->item_count + i, clauses->filters.items[i]);
    }
}

void draft_gates(emitter *pack) {
    gate_drafter gates = {.pack = pack};
    clauses_begin(&gates.clauses, pack);
    th_draft_mark(pack->draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    th_draft_mark(pack->draft, ITEM_REQUIREMENTS, REQUIREMENT);
    for (uint32_t database_index = 0; database_index < pack->content->databases.count;
         database_index++) {
        for (uint32_t index = 0; index < model_count(pack->content, database_index); index++) {
            draft_gate(&gates, database_index, index);
        }
    }
    fill_up(pack->draft, LINE_REQUIREMENT, gates.line_count);
    fill_up(pack->draft, EFFECT_REQUIREMENT, gates.effect_count);
    draft_bit_rows(pack, &gates.clauses);
    clauses_finish(&gates.clauses);
}
