/* Filters, and the entries of `requires`. */
#include "model/village/reader.h"

#include <inttypes.h>

/* ---- Filters ---- */

bool read_filters(const reader *in, const node *found, reference_list *filters) {
    bool valid = true;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!node_present(&found[filter])) {
            continue;
        }
        if (filter_field(filter)->shape == SHAPE_DAYS) {
            filters[filter].count =
                node_items(&found[filter]).count; /* resolving gives the items */
            calendar_fields_add(&in->result->calendar, &found[filter],
                                (calendar_target){filter, &filters[filter]});
        } else if (!field_is_switched_off(in->declared->content, filter_field(filter))) {
            valid &= read_references(in, &found[filter], &filters[filter]);
        }
    }
    return valid;
}

requirement blank_requirement(enum thorp_quantity quantity, place at) {
    return (requirement){.quantity = quantity,
                         .at = at,
                         .stat = NO_REFERENCE,
                         .villager = NO_REFERENCE,
                         .at_least = INT64_MIN,
                         .at_most = INT64_MAX};
}

static bool names_a_day_or_record(const node *found) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (node_items(&found[REQUIRE_FIRST_FILTER + filter]).count) {
            return true;
        }
    }
    return false;
}

/* An empty filter lets anything through, as it does in a record. */
static void read_entry_of_filters(const reader *in, const node *found, requirement *out) {
    static const enum thorp_quantity of_the_conversation[] = {
        THORP_QUANTITY_SPEAKERS, THORP_QUANTITY_AT, THORP_QUANTITY_PRESENT};
    requirement parts[COUNT_OF(of_the_conversation) + 1];
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(of_the_conversation); i++) {
        const node *list = &found[REQUIRE_SPEAKERS + i];
        if (node_items(list).count) {
            parts[count] = blank_requirement(of_the_conversation[i], out->at);
            parts[count].faulty = !read_references(in, list, &parts[count].named) || out->faulty;
            count++;
        }
    }
    if (!count || names_a_day_or_record(found)) {
        parts[count] = blank_requirement(THORP_QUANTITY_FILTERS, out->at);
        parts[count].filters = ARENA_NEW(&in->result->pool, reference_list, FILTER_COUNT);
        read_filters(in, &found[REQUIRE_FIRST_FILTER], parts[count].filters);
        count++;
    }
    if (count == 1) {
        *out = parts[0];
    } else {
        out->quantity = THORP_QUANTITY_ALL;
        out->parts =
            (requirement_list){arena_copy(&in->result->pool, parts, count * sizeof *parts), count};
    }
}

/* ---- Numbers ---- */

static reference_list read_one_reference(const reader *in, const node *item) {
    reference *mention = ARENA_NEW(&in->result->pool, reference, 1);
    return (reference_list){mention, read_reference(item, mention) ? 1 : 0};
}

static void read_quantity(const reader *in, const node *item, uint32_t kind, requirement *out) {
    uint32_t clock = 0;
    if (kind == REQUIRE_DAYS_SINCE || kind == REQUIRE_TIMES_MADE) {
        out->choices = read_one_reference(in, item);
    } else if (kind == REQUIRE_CLOCK) {
        loose_word(item, table_field(&requirement_table, kind)->words, &clock);
        out->quantity = clock == 0 ? THORP_QUANTITY_DAY : THORP_QUANTITY_YEAR;
    } else if (kind == REQUIRE_MADE && !node_items(item).count) {
        report(in->log, CODE_BAD_VALUE, node_place(item), "\"made\" needs at least one choice");
    }
}

static void check_bounds(const reader *in, const node *found, bool all_known,
                         const requirement *entry) {
    if (all_known && !node_present(&found[REQUIRE_AT_LEAST]) &&
        !node_present(&found[REQUIRE_AT_MOST])) {
        report(in->log, CODE_MISSING_FIELD, entry->at,
               "a requirement needs \"atLeast\" or \"atMost\"");
    } else if (entry->at_least > entry->at_most) {
        report(in->log, CODE_BAD_VALUE, node_place(&found[REQUIRE_AT_LEAST]),
               "no number is at least %" PRId64 " and at most %" PRId64, entry->at_least,
               entry->at_most);
    }
}

/* ---- Any entry ---- */

/* The field that says what kind of entry it is, with REQUIRE_FIRST_FILTER for any filters. NO_INDEX
 * if there is none, or there are two. */
static uint32_t find_kind(const reader *in, const node *found, const node *object, bool all_known) {
    node kinds[REQUIRE_FIRST_FILTER + 1] = {0};
    bool has_kind = false;
    for (uint32_t i = 0; i <= REQUIRE_PRESENT; i++) {
        if (node_present(&found[i])) {
            kinds[i < REQUIRE_FIRST_FILTER ? i : REQUIRE_FIRST_FILTER] = found[i];
            has_kind = true;
        }
    }
    if (!has_kind && all_known) {
        report(in->log, CODE_MISSING_FIELD, node_place(object),
               "a requirement needs \"stat\", \"made\", \"daysSince\", \"timesMade\", \"clock\", "
               "\"any\", \"all\", \"not\", \"condition\" or a filter");
    }
    return one_field_of(in, &requirement_table, kinds, COUNT_OF(kinds), object, false);
}

/* One mistake, even if both bounds are there. They are made absent, so that none is stored. */
static void refuse_strays(const reader *in, node *found, uint32_t kind) {
    bool is_number = kind <= REQUIRE_TIMES_MADE;
    bool has_villager = is_number && kind != REQUIRE_MADE && kind != REQUIRE_CLOCK;
    node *villager = &found[REQUIRE_VILLAGER];
    if (!has_villager && node_present(villager)) {
        report(in->log, CODE_CONFLICTING_FIELDS, node_key_place(villager),
               "\"%s\" goes only with \"stat\", \"daysSince\" or \"timesMade\"", villager->key);
        *villager = (node){0};
    }
    const node *bound =
        &found[node_present(&found[REQUIRE_AT_LEAST]) ? REQUIRE_AT_LEAST : REQUIRE_AT_MOST];
    if (!is_number && node_present(bound)) {
        report(in->log, CODE_CONFLICTING_FIELDS, node_key_place(bound),
               "\"%s\" goes only with a quantity, such as \"stat\"", bound->key);
        found[REQUIRE_AT_LEAST] = found[REQUIRE_AT_MOST] = (node){0};
    }
}

/* NOLINTBEGIN(misc-no-recursion): a requirement nests no deeper than its file. */

static void read_parts(const reader *in, const node *item, requirement *out) {
    if (out->quantity == THORP_QUANTITY_NOT && node_kind_of(item) != NODE_OBJECT) {
        diagnostic *entry = loose_wrong_type(item, "one entry in { }");
        if (node_kind_of(item) == NODE_LIST) {
            diagnostic_suggest(entry, "to deny several, write {\"not\": {\"any\": [...]}}");
        }
    } else if (!node_items(item).count) {
        report(in->log, CODE_BAD_VALUE, node_place(item), "\"%s\" needs at least one entry",
               item->key);
    } else {
        out->parts = read_requirements(in, item);
    }
}

static bool read_requirement(const reader *in, const node *object, requirement *out) {
    static const enum thorp_quantity quantities[] = {
        [REQUIRE_STAT] = THORP_QUANTITY_STAT,
        [REQUIRE_MADE] = THORP_QUANTITY_MADE,
        [REQUIRE_DAYS_SINCE] = THORP_QUANTITY_DAYS_SINCE,
        [REQUIRE_CLOCK] = THORP_QUANTITY_DAY,
        [REQUIRE_TIMES_MADE] = THORP_QUANTITY_TIMES_MADE,
        [REQUIRE_ANY] = THORP_QUANTITY_ANY,
        [REQUIRE_ALL] = THORP_QUANTITY_ALL,
        [REQUIRE_NOT] = THORP_QUANTITY_NOT,
        [REQUIRE_CONDITION] = THORP_QUANTITY_CONDITION,
        [REQUIRE_FIRST_FILTER] = THORP_QUANTITY_FILTERS,
    };
    node found[REQUIRE_FIELDS];
    const field_table *table = &requirement_table;
    bool all_known =
        gather_fields(in, object, &table->names, CODE_UNKNOWN_FIELD, table->owner, found);
    uint32_t kind = find_kind(in, found, object, all_known);
    if (kind == NO_INDEX) {
        return false;
    }
    *out = blank_requirement(quantities[kind], node_place(object));
    refuse_strays(in, found, kind);
    out->faulty = !store_fields(in, table, found, out) || !all_known;
    if (kind <= REQUIRE_TIMES_MADE) {
        read_quantity(in, &found[kind], kind, out);
        check_bounds(in, found, all_known, out);
    } else if (kind == REQUIRE_CONDITION) {
        out->named = read_one_reference(in, &found[kind]);
    } else if (kind == REQUIRE_FIRST_FILTER) {
        read_entry_of_filters(in, found, out);
    } else {
        read_parts(in, &found[kind], out);
    }
    return true;
}

requirement_list read_requirements(const reader *in, const node *list) {
    cursor at = node_items(list);
    requirement_list all = {arena_take(&in->result->pool, at.count * sizeof(requirement)), 0};
    while (cursor_next(&at)) {
        if (read_requirement(in, &at.item, &all.items[all.count])) {
            all.count++;
        }
    }
    return all;
}

/* NOLINTEND(misc-no-recursion) */

requirement *read_requirement_group(const reader *in, const node *list,
                                    enum thorp_quantity quantity) {
    if (!node_present(list)) {
        return NULL;
    }
    requirement group = blank_requirement(quantity, node_key_place(list));
    group.parts = read_requirements(in, list);
    return group.parts.count ? arena_copy(&in->result->pool, &group, sizeof group) : NULL;
}
