#include "model/add_on/written.h"
#include "tools/dump/parts.h"
#include "tools/enum_name.h"

static void dump_condition(dumper *dump, const char *key, uint32_t condition) {
    static const char *const names[] = {
        [THORP_CONDITION_ANY] = "Any", [THORP_CONDITION_ALL] = "All"};
    if (condition != THORP_CONDITION_NONE) {
        put_string(&dump->json, key, ENUM_NAME(names, condition));
    }
}

static void dump_filter(dumper *dump, filter_kind filter, filter_value_slice values) {
    if (values.count == 0) {
        return;
    }
    put_array(&dump->json, th_filters[filter].key);
    for (uint32_t i = 0; i < values.count; i++) {
        const char *word = filter_value_word(&dump->play, filter, values.items[i]);
        if (word) {
            put_string(&dump->json, NULL, word);
        } else {
            put_integer(&dump->json, NULL, (int64_t)values.items[i].position + 1);
        }
    }
    end_array(&dump->json);
}

/* What an entry without parts reads. */
static void dump_subject(dumper *dump, const clause_node *clause) {
    uint32_t quantity = clause->entry.quantity;
    const char *key = quantity_key(quantity);
    switch (quantity) {
    case THORP_QUANTITY_DAY: put_string(&dump->json, key, "day"); break;
    case THORP_QUANTITY_YEAR: put_string(&dump->json, key, "year"); break;
    case THORP_QUANTITY_DAYS_SINCE:
    case THORP_QUANTITY_TIMES_MADE:
    case THORP_QUANTITY_CONDITION:
        dump_id(dump, key, clause->database, clause->items.count ? clause->items.items[0] : 0);
        break;
    case THORP_QUANTITY_STAT: dump_id(dump, key, THORP_DB_STATS, clause->entry.stat); break;
    default: dump_ids(dump, key, clause->database, clause->items);
    }
    dump_id(dump, "villager", THORP_DB_VILLAGERS, clause->entry.villager);
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        dump_filter(dump, filter, clause->filters[filter]);
    }
    if (clause->entry.at_least != INT64_MIN) {
        put_integer(&dump->json, "atLeast", clause->entry.at_least);
    }
    if (clause->entry.at_most != INT64_MAX) {
        put_integer(&dump->json, "atMost", clause->entry.at_most);
    }
}

/* NOLINTBEGIN(misc-no-recursion): clauses are read no deeper than MAX_NESTING. */

static void dump_clause(dumper *dump, const char *key, const clause_node *clause) {
    put_object(&dump->json, key);
    if (clause->parts.count == 0) {
        dump_subject(dump, clause);
    } else if (clause->entry.quantity == THORP_QUANTITY_NOT) {
        dump_clause(dump, "not", clause->parts.items);
    } else {
        dump_clauses(dump, quantity_key(clause->entry.quantity), clause->parts);
    }
    end_object(&dump->json);
}

void dump_clauses(dumper *dump, const char *key, clause_forest clauses) {
    if (clauses.count == 0) {
        return;
    }
    put_array(&dump->json, key);
    for (uint32_t i = 0; i < clauses.count; i++) {
        dump_clause(dump, NULL, &clauses.items[i]);
    }
    end_array(&dump->json);
}

/* NOLINTEND(misc-no-recursion) */

void dump_availability(dumper *dump, thorp_id database, thorp_id item) {
    game *play = &dump->play;
    thorp_item_rules rules = {0};
    thorp_item_read_rules(play->pack, database, item, &rules);
    put_bool(&dump->json, "startsEnabled", rules.starts_enabled);
    dump_links(dump, "isEnabledBy", database, item, THORP_LINK_ENABLED_BY);
    dump_condition(dump, "enableCondition", rules.enable_condition);
    dump_links(dump, "isDisabledBy", database, item, THORP_LINK_DISABLED_BY);
    dump_condition(dump, "disableCondition", rules.disable_condition);
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_value_slice values;
        FETCH(&play->scratch, values, thorp_item_list_filter, play->pack, database, item, filter);
        dump_filter(dump, filter, values);
    }
    dump_clauses(dump, "requires", read_item_clauses(play->pack, &play->scratch, database, item));
    if (database == THORP_DB_CONDITIONS && condition_has_any(play->pack, item)) {
        put_bool(&dump->json, "endsWithAny", true);
    }
}
