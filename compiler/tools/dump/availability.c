#include "tools/dump/parts.h"
#include "tools/enum_name.h"
#include "tools/filter_values.h"

static void dump_condition(dumper *dump, const char *key, uint32_t condition) {
    static const char *const names[] = {
        [THORP_CONDITION_ANY] = "Any", [THORP_CONDITION_ALL] = "All"};
    if (condition != THORP_CONDITION_NONE) {
        put_string(&dump->json, key, ENUM_NAME(names, condition));
    }
}

/* As content writes it: an ID, an English name, or else a number from 1. */
static void dump_filter_value(dumper *dump, filter_kind filter, thorp_filter_value value) {
    if (value.id) {
        dump_id(dump, NULL, filter_database(filter), value.id);
    } else if (filter == FILTER_WEEKDAY) {
        put_string(&dump->json, NULL, ENUM_NAME(weekday_names, value.position));
    } else if (filter == FILTER_MONTH) {
        put_string(&dump->json, NULL, ENUM_NAME(month_names, value.position));
    } else {
        put_integer(&dump->json, NULL, (int64_t)value.position + 1);
    }
}

static void dump_filter(dumper *dump, thorp_id database, thorp_id item, filter_kind filter) {
    filter_value_slice values;
    FETCH(&dump->play.scratch, values, thorp_item_list_filter, dump->play.pack, database, item,
          filter);
    if (values.count == 0) {
        return;
    }
    put_array(&dump->json, th_filters[filter].key);
    for (uint32_t i = 0; i < values.count; i++) {
        dump_filter_value(dump, filter, values.items[i]);
    }
    end_array(&dump->json);
}

static void dump_requirement(dumper *dump, const thorp_requirement *entry, id_slice choices) {
    json_writer *out = &dump->json;
    put_object(out, NULL);
    dump_id(dump, "stat", THORP_DB_STATS, entry->stat);
    dump_id(dump, "villager", THORP_DB_VILLAGERS, entry->villager);
    if (entry->quantity == THORP_QUANTITY_MADE) {
        dump_ids(dump, "made", THORP_DB_CHOICES, choices);
    } else if (entry->quantity == THORP_QUANTITY_DAYS_SINCE && choices.count > 0) {
        dump_id(dump, "daysSince", THORP_DB_CHOICES, choices.items[0]);
    } else if (entry->quantity == THORP_QUANTITY_DAY) {
        put_string(out, "clock", "day");
    }
    if (entry->at_least != INT64_MIN) {
        put_integer(out, "atLeast", entry->at_least);
    }
    if (entry->at_most != INT64_MAX) {
        put_integer(out, "atMost", entry->at_most);
    }
    end_object(out);
}

static void dump_requirements(dumper *dump, thorp_id database, thorp_id item) {
    game *play = &dump->play;
    SLICE(thorp_requirement) entries;
    FETCH(&play->scratch, entries, thorp_item_list_requirements, play->pack, database, item);
    if (entries.count == 0) {
        return;
    }
    put_array(&dump->json, "requires");
    for (uint32_t i = 0; i < entries.count; i++) {
        id_slice choices;
        FETCH(&play->scratch, choices, thorp_requirement_list_choices, play->pack, database, item,
              i);
        dump_requirement(dump, &entries.items[i], choices);
    }
    end_array(&dump->json);
}

void dump_availability(dumper *dump, thorp_id database, thorp_id item) {
    thorp_item_rules rules = {0};
    thorp_item_read_rules(dump->play.pack, database, item, &rules);
    put_bool(&dump->json, "startsEnabled", rules.starts_enabled);
    dump_links(dump, "isEnabledBy", database, item, THORP_LINK_ENABLED_BY);
    dump_condition(dump, "enableCondition", rules.enable_condition);
    dump_links(dump, "isDisabledBy", database, item, THORP_LINK_DISABLED_BY);
    dump_condition(dump, "disableCondition", rules.disable_condition);
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        dump_filter(dump, database, item, filter);
    }
    dump_requirements(dump, database, item);
}
