#include "check/village/items.h"

#include <stdio.h>

uint32_t database_of(const item_table *village, uint32_t item) {
    if (is_presence(village, item)) {
        return DB_VILLAGERS;
    }
    uint32_t db = 0;
    while (item >= village->first_item[db + 1]) {
        db++;
    }
    return db;
}

const record *record_of(const item_table *village, uint32_t item) {
    uint32_t db = database_of(village, item);
    uint32_t first = is_presence(village, item) ? village->first_presence : village->first_item[db];
    return model_record(village->content, db, item - first);
}

label label_of(const item_table *village, uint32_t item) {
    static const char *const nouns[BUILT_IN_DATABASES] = {
        [DB_OPPORTUNITIES] = "opportunity", [DB_VILLAGERS] = "villager",
        [DB_DESTINATIONS] = "destination",  [DB_CHOICES] = "choice",
        [DB_CONDITIONS] = "condition",      [DB_SCHEDULES] = "schedule"};
    uint32_t db = database_of(village, item);
    const char *id = record_of(village, item)->id;
    label name;
    if (db < BUILT_IN_DATABASES) {
        snprintf(name.text, sizeof name.text, "%s \"%s\"",
                 is_presence(village, item) ? "a meeting with villager" : nouns[db], id);
    } else {
        snprintf(name.text, sizeof name.text, "record \"%s/%s\"",
                 village->content->databases.items[db].name, id);
    }
    return name;
}

const char *choice_id(const item_table *village, uint32_t chosen) {
    return model_record(village->content, DB_CHOICES, chosen)->id;
}

choice_lists lists_of(const item_table *village, uint32_t lister) {
    if (is_opportunity(village, lister)) {
        const opportunity *offer = opportunity_of(village, lister);
        return (choice_lists){offer->choices, offer->topics};
    }
    if (is_presence(village, lister)) {
        const villager_talk *talk = &record_of(village, lister)->as.villager;
        return (choice_lists){talk->choices, talk->topics};
    }
    const choice_extras *extras = extras_of(choice_record(village, choice_of(village, lister)));
    return (choice_lists){extras->follow_ups, extras->outcomes};
}

/* ---- Groups ---- */

item_group group_with(item_group others, uint32_t item) {
    others.items[others.count++] = item;
    return others;
}

static item_group group_with_cast(const item_table *village, item_group members, uint32_t stand) {
    const reference_list *cast = &opportunity_of(village, stand)->cast;
    for (uint32_t i = 0; i < cast->count && members.count < MAX_GROUP - 1; i++) {
        members.items[members.count++] = item_of(village, DB_VILLAGERS, cast->items[i].index);
    }
    return members;
}

item_group group_of(const item_table *village, uint32_t item) {
    uint32_t chosen = choice_of(village, item);
    uint32_t stand = chosen != NO_INDEX ? sole_conversation(village, chosen) : item;
    uint32_t villager = stand != NO_INDEX ? villager_of(village, stand) : NO_INDEX;
    bool has_stand = stand != item && stand != NO_INDEX;
    item_group members = {{item, has_stand ? stand : villager, villager},
                          1U + has_stand + (villager != NO_INDEX)};
    if (is_opportunity(village, stand) && village->opportunities[stand].has_cast) {
        return group_with_cast(village, members, stand);
    }
    return members;
}

item_group group_of_choice(const item_table *village, uint32_t chosen) {
    return needs_no_offer(village, chosen)
               ? (item_group){0}
               : group_of(village, item_of(village, DB_CHOICES, chosen));
}

/* ---- Destinations ---- */

uint32_t next_destination(const item_table *village, uint32_t stand, uint32_t *cursor) {
    if (!is_opportunity(village, stand)) {
        uint32_t only = record_of(village, stand)->as.schedule->destination.index;
        return (*cursor)++ == 0 ? item_of(village, DB_DESTINATIONS, only) : NO_INDEX;
    }
    uint32_t found =
        village->destinations.items[village->opportunities[stand].first_destination + *cursor];
    *cursor += found != NO_INDEX;
    return found;
}

uint32_t first_destination(const item_table *village, uint32_t stand) {
    uint32_t cursor = 0;
    return next_destination(village, stand, &cursor);
}
