/* Unpacks references, and what says when an item is available. */
#include "base/memory.h"
#include "format/quantities.h"
#include "model/add_on/unpack.h"

/* A file nests no deeper, so only a forged pack has clauses that go round in a circle. */
enum { MAX_CLAUSE_DEPTH = MAX_NESTING + 2, MAX_CLAUSES = 8 * MAX_UNFOLDED_ENTRIES };

enum { ENTRIES_FOR_A_PACK = 1 << 20, ENTRIES_FOR_A_ROW = 16 };

/* ---- References ---- */

reference unpack_reference(unpacker *from, enum database_index database_index, uint32_t index) {
    uint32_t item = th_item(from->pack, database_index, index);
    from->is_damaged |= item == NONE && index != NONE;
    return item == NONE
               ? (reference){NULL, NOWHERE, NO_INDEX}
               : (reference){pack_string(from->pack, ITEM_ID, item), next_place(from), NO_INDEX};
}

reference_list unpack_references(unpacker *from, enum database_index database_index,
                                 pack_section runs, row_range rows) {
    reference_list list = {arena_take(from->pool, range_length(rows) * sizeof(reference)), 0};
    uint32_t first = runs == NAMED_ITEM ? from->pack->first_items[database_index] : 0;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        reference next =
            unpack_reference(from, database_index, th_cell(from->pack, runs, row) - first);
        from->is_damaged |= !next.id;
        list.items[list.count++] = next;
    }
    return list;
}

/* ---- Filters ---- */

static reference_list unpack_filter(unpacker *from, filter_kind filter, uint32_t bit) {
    const thorp_pack *pack = from->pack;
    uint32_t count = pack->filters.value_counts[filter];
    if (!th_has_filter(pack, bit, filter)) {
        return (reference_list){0};
    }
    enum database_index values = th_filters[filter].database;
    bool has_records = values != DB_NONE && pack->extents[values] > 0;
    reference_list list = {arena_take(from->pool, count * sizeof(reference)), 0};
    for (uint32_t index = 0; index < count; index++) {
        if (th_filter_lists(pack, bit, filter, index)) {
            reference *next = &list.items[list.count++];
            *next = has_records ? unpack_reference(from, values, index)
                                : (reference){NULL, next_place(from)};
            next->index = index; /* resolving leaves the calendar's as they are */
        }
    }
    return list;
}

static void unpack_filters(unpacker *from, uint32_t bit, reference_list *filters) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filters[filter] = unpack_filter(from, filter, bit);
    }
}

/* ---- Requirements ---- */

/* A pack holds a shared clause once, but it is unpacked at each use. This keeps the time and the
 * memory for that in step with the pack's size. */
uint64_t most_entries(const thorp_pack *pack) {
    static const pack_section lists[] = {LINE_REQUIREMENT, EFFECT_REQUIREMENT, REQUIREMENT,
                                         PART_REQUIREMENT, NAMED_ITEM,         COUNTED_CHOICE};
    uint64_t most = ENTRIES_FOR_A_PACK;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        most += (uint64_t)ENTRIES_FOR_A_ROW * pack->columns[lists[i]].count;
    }
    return most;
}

static void count_entry(unpacker *from, const requirement *entry) {
    uint64_t size = 1;
    if (quantity_is_number(entry->quantity)) {
        size += entry->choices.count;
    } else if (entry->quantity == THORP_QUANTITY_FILTERS) {
        for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
            size += entry->filters[filter].count;
        }
    } else if (!quantity_has_parts(entry->quantity)) {
        size += entry->named.count;
    }
    from->is_too_large |= size > from->entries_left;
    from->is_damaged |= from->is_too_large;
    from->entries_left -= from->is_too_large ? from->entries_left : size;
}

static requirement blank_entry(enum thorp_quantity quantity, place at) {
    const reference none = {NULL, NOWHERE, NO_INDEX};
    return (requirement){quantity,
                         .at = at,
                         .stat = none,
                         .villager = none,
                         .at_least = INT64_MIN,
                         .at_most = INT64_MAX};
}

static void unpack_number(unpacker *from, uint32_t row, requirement *out) {
    const pack_requirement *clause = th_requirement(from->pack, row);
    out->stat = unpack_reference(from, DB_STATS, clause->stat);
    out->villager = unpack_reference(from, DB_VILLAGERS, clause->villager);
    out->choices = unpack_references(from, DB_CHOICES, COUNTED_CHOICE,
                                     th_range(from->pack, REQUIREMENT_CHOICES, row));
    out->at_least = clause->at_least;
    out->at_most = clause->at_most;
    bool reads_clock = out->quantity == THORP_QUANTITY_DAY || out->quantity == THORP_QUANTITY_YEAR;
    from->is_damaged |=
        out->quantity == THORP_QUANTITY_STAT ? !out->stat.id : !reads_clock && !out->choices.count;
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_CLAUSE_DEPTH bounds it. */
static requirement unpack_clause(unpacker *from, uint32_t row, uint32_t depth) {
    const thorp_pack *pack = from->pack;
    const pack_requirement *clause = th_requirement(pack, row);
    requirement out = blank_entry((enum thorp_quantity)clause->quantity, next_place(from));
    from->clauses_left = depth == 0 ? MAX_CLAUSES : from->clauses_left - 1;
    from->is_damaged |= depth > MAX_CLAUSE_DEPTH || from->clauses_left == 0;
    if (from->is_damaged) {
        return out;
    }
    if (quantity_is_number(out.quantity)) {
        unpack_number(from, row, &out);
    } else if (quantity_has_parts(out.quantity)) {
        row_range parts = th_range(pack, REQUIREMENT_PARTS, row);
        out.parts.items = arena_take(from->pool, range_length(parts) * sizeof(requirement));
        for (uint32_t part = parts.first; part < parts.end; part++) {
            out.parts.items[out.parts.count++] =
                unpack_clause(from, th_cell(pack, PART_REQUIREMENT, part), depth + 1);
        }
        from->is_damaged |=
            out.parts.count == 0 || (out.quantity == THORP_QUANTITY_NOT && out.parts.count > 1);
    } else if (out.quantity == THORP_QUANTITY_FILTERS) {
        out.filters = ARENA_NEW(from->pool, reference_list, FILTER_COUNT);
        unpack_filters(from, clause->bit, out.filters);
    } else {
        out.named = unpack_references(from, requirement_database(out.quantity), NAMED_ITEM,
                                      th_range(pack, REQUIREMENT_ITEMS, row));
        from->is_damaged |= out.named.count == 0;
    }
    count_entry(from, &out);
    return out;
}

requirement as_group(unpacker *from, requirement entry, enum thorp_quantity quantity) {
    if (entry.quantity == quantity) {
        return entry;
    }
    requirement group = blank_entry(quantity, next_place(from));
    group.parts = (requirement_list){arena_copy(from->pool, &entry, sizeof entry), 1};
    return group;
}

requirement *unpack_group(unpacker *from, uint32_t row, enum thorp_quantity quantity) {
    if (row == NONE) {
        return NULL;
    }
    requirement group = as_group(from, unpack_clause(from, row, 0), quantity);
    return arena_copy(from->pool, &group, sizeof group);
}

/* ---- Gates ---- */

static trigger unpack_trigger(unpacker *from, uint32_t item, bool disables) {
    const thorp_pack *pack = from->pack;
    row_range rows = th_range(pack, ITEM_TRIGGERS, item);
    trigger side = {
        (enum thorp_condition)condition_of(th_cell(pack, ITEM_CONDITIONS, item), disables),
        {arena_take(from->pool, range_length(rows) * sizeof(reference)), 0}};
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (th_cell(pack, TRIGGER_DISABLES, row) == disables) {
            side.choices.items[side.choices.count++] =
                unpack_reference(from, DB_CHOICES, th_cell(pack, TRIGGER_CHOICE, row));
        }
    }
    return side.condition && side.choices.count ? side : (trigger){THORP_CONDITION_NONE};
}

gate *unpack_gate(unpacker *from, uint32_t item) {
    gate rules = {.starts_enabled = th_bit(th_row(from->pack, ROW_STARTS_ENABLED), item)};
    rules.enable = unpack_trigger(from, item, false);
    rules.disable = unpack_trigger(from, item, true);
    unpack_filters(from, item, rules.filters);
    row_range rows = th_range(from->pack, ITEM_REQUIREMENTS, item);
    rules.requirements.items = arena_take(from->pool, range_length(rows) * sizeof(requirement));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        rules.requirements.items[rules.requirements.count++] = unpack_clause(from, row, 0);
    }
    return gate_is_always_open(&rules) ? NULL : arena_copy(from->pool, &rules, sizeof rules);
}
