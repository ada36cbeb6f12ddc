/* Copying the triggers and the bit rows. */
#include "link/add_ons/passes.h"

#include "link/add_ons/patches.h"
#include "link/bit_rows.h"
#include "src/pack/filters.h"

/* ---- Triggers ---- */

/* One of an item's two lists of choices, which the merger's IDs hold, and what goes with it. */
typedef struct trigger_side {
    bool disables;
    int64_t length;
    enum thorp_condition condition;
    bool starts_enabled; /* its default depends on the enabling side */
} trigger_side;

static void change_triggers(merger *merge, trigger_side *side, link_origin at, uint32_t step) {
    const thorp_pack *pack = at.from->pack;
    if (step == PATCH_SETS) {
        th_ids_clear(merge);
        side->length = 0;
    }
    row_range rows = th_range(pack, ITEM_TRIGGERS, at.item);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (th_cell(pack, TRIGGER_DISABLES, row) == side->disables) {
            uint32_t choice = th_item(pack, DB_CHOICES, th_cell(pack, TRIGGER_CHOICE, row));
            side->length += th_ids_change(merge, step, at.from->items[choice]);
        }
    }
}

static uint32_t condition_at(link_origin at, bool disables) {
    return condition_of(th_cell(at.from->pack, ITEM_CONDITIONS, at.item), disables);
}

static bool starts_enabled_at(link_origin at) {
    return th_bit(th_row(at.from->pack, ROW_STARTS_ENABLED), at.item);
}

/* Applies one add-on's steps, and returns the row after them. */
static uint32_t patch_side(merger *merge, trigger_side *side, row_range rows) {
    const link_input *add_on = merge->patches.items[rows.first].carrier.from;
    bool starts_by_default = false;
    for (; rows.first < rows.end && merge->patches.items[rows.first].carrier.from == add_on;
         rows.first++) {
        const link_patch *patch = &merge->patches.items[rows.first];
        if (patch->field == (side->disables ? PATCHED_IS_DISABLED_BY : PATCHED_IS_ENABLED_BY)) {
            change_triggers(merge, side, patch->carrier, patch->step);
        } else if (patch->field ==
                   (side->disables ? PATCHED_DISABLE_CONDITION : PATCHED_ENABLE_CONDITION)) {
            side->condition = condition_at(patch->carrier, side->disables);
        } else if (patch->field == PATCHED_STARTS_ENABLED) {
            side->starts_enabled = starts_enabled_at(patch->carrier);
            starts_by_default = patch->is_null;
        }
    }
    side->condition = patched_condition(side->condition, side->length > 0);
    side->starts_enabled = starts_by_default ? side->length == 0 : side->starts_enabled;
    return rows.first;
}

static trigger_side copy_side(merger *merge, const link_record *record, bool disables) {
    trigger_side side = {disables, 0, condition_at(record->own, disables),
                         starts_enabled_at(record->own)};
    change_triggers(merge, &side, record->own, PATCH_SETS);
    for (row_range rows = record->patches; rows.first < rows.end;) {
        rows.first = patch_side(merge, &side, rows);
    }
    th_ids_settle(merge, false);
    for (uint32_t i = 0; i < merge->ids.count; i++) {
        th_draft_cell(&merge->draft, TRIGGER_CHOICE,
                      merge->ids.items[i] - merge->databases.items[DB_CHOICES].items.first);
        th_draft_cell(&merge->draft, TRIGGER_DISABLES, disables);
    }
    th_ids_clear(merge);
    return side;
}

/* Returns whether it starts enabled. */
static bool copy_triggers(merger *merge, const link_record *record) {
    trigger_side enabling = {.starts_enabled = starts_enabled_at(record->own)};
    trigger_side disabling = {0};
    if (range_length(record->patches) ||
        th_cell(record->own.from->pack, ITEM_CONDITIONS, record->own.item)) {
        enabling = copy_side(merge, record, false);
        disabling = copy_side(merge, record, true);
    }
    th_draft_cell(&merge->draft, ITEM_CONDITIONS,
                  enabling.condition | disabling.condition << CONDITION_BITS);
    th_draft_mark(&merge->draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    return enabling.starts_enabled;
}

/* ---- Filters ---- */

typedef struct filter_values {
    uint64_t bits[4]; /* no filter has more than 256 */
} filter_values;

/* NONE if it is gone, or if only one of the two calendars is the game's own. */
static uint32_t merged_value(const merger *merge, const link_input *from, filter_kind filter,
                             uint32_t value) {
    enum database_index database = th_filters[filter].database;
    bool is_usual = database == DB_NONE ||
                    (!from->pack->extents[database] && !merge->draft.record_counts[database]);
    return is_usual ? value : th_merged_index(merge, from, database, value);
}

static void fault_calendar(merger *merge, const link_input *from, filter_kind filter,
                           uint32_t value) {
    uint32_t item = th_filter_item(from->pack, filter, value);
    th_merger_fault(
        merge, (link_note){.kind = item == NONE ? THORP_NOTE_OTHER_TYPE : THORP_NOTE_GONE,
                           .wording = item == NONE ? "it names the usual %i, and %o has its own"
                                                   : "it names %i, which is gone",
                           .database = th_filters[filter].key,
                           .item = item == NONE ? NULL : th_input_name(from, ITEM_ID, item)});
}

static void change_values(merger *merge, filter_values *values, filter_kind filter, link_row source,
                          uint32_t step) {
    const thorp_pack *pack = source.from->pack;
    uint32_t count =
        th_has_filter(pack, source.row, filter) ? pack->filters.value_counts[filter] : 0;
    for (uint32_t own = 0; own < count; own++) {
        if (!th_bit(th_filter_row(pack, filter, own), source.row)) {
            continue;
        }
        uint32_t value = merged_value(merge, source.from, filter, own);
        if (value == NONE) {
            fault_calendar(merge, source.from, filter, own);
        } else {
            th_bit_set(values->bits, value, step != PATCH_REMOVES);
        }
    }
}

static void allow_values(const drafted_rows *rows, uint32_t bit, filter_kind filter,
                         const filter_values *values) {
    for (uint32_t word = 0; word < sizeof values->bits / sizeof *values->bits; word++) {
        for (uint64_t rest = values->bits[word]; rest; rest &= rest - 1) {
            th_rows_allow(rows, bit, filter, word * 64 + th_lowest_bit(rest));
        }
    }
}

static void copy_filter(merger *merge, const drafted_rows *rows, uint32_t item,
                        filter_kind filter) {
    filter_values values = {{0}};
    for (field_layer layer =
             th_first_layer(merge, &merge->records.items[item], PATCHED_FIRST_FILTER + filter);
         !layer.is_past_the_last; th_next_layer(merge, &layer)) {
        change_values(merge, &values, filter, (link_row){layer.at.from, layer.at.item, item},
                      layer.step);
    }
    allow_values(rows, item, filter, &values);
}

static void copy_filter_clauses(merger *merge, const drafted_rows *rows, const link_input *from) {
    for (uint32_t clause = 0; clause < from->pack->extents[N_FILTER_CLAUSES]; clause++) {
        uint32_t bit = merge->records.count + from->first_filter_clause + clause;
        th_draft_cell(&merge->draft, CLAUSE_BIT, bit);
        for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
            filter_values values = {{0}};
            change_values(merge, &values, filter,
                          (link_row){from, from->pack->extents[N_ITEMS] + clause, NONE},
                          PATCH_SETS);
            allow_values(rows, bit, filter, &values);
        }
    }
}

/* ---- Both ---- */

static void copy_gate(merger *merge, const drafted_rows *rows, uint32_t item) {
    const link_record *record = &merge->records.items[item];
    const thorp_pack *pack = record->own.from->pack;
    th_rows_put(rows, ROW_STARTS_ENABLED, item, copy_triggers(merge, record));
    th_rows_put(rows, ROW_DELAYED, item, th_bit(th_row(pack, ROW_DELAYED), record->own.item));
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (range_length(record->patches) || th_has_filter(pack, record->own.item, filter)) {
            copy_filter(merge, rows, item, filter);
        }
    }
}

void th_copy_gates(merger *merge) {
    uint32_t clause_count = 0;
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        merge->inputs.items[i].first_filter_clause = clause_count;
        clause_count += merge->inputs.items[i].pack->extents[N_FILTER_CLAUSES];
    }
    drafted_rows rows;
    if (!th_merger_check(
            merge, th_rows_begin(&merge->draft, merge->records.count + clause_count, &rows))) {
        return;
    }
    th_draft_mark(&merge->draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    for (uint32_t item = 0; item < merge->records.count; item++) {
        copy_gate(merge, &rows, item);
    }
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        copy_filter_clauses(merge, &rows, &merge->inputs.items[i]);
    }
}
