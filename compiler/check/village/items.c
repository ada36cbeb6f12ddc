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

uint32_t villager_of(const item_table *village, uint32_t item) {
    if (is_opportunity(village, item)) {
        return village->opportunities[item].villager;
    }
    if (is_presence(village, item)) {
        return item_of(village, DB_VILLAGERS, item - village->first_presence);
    }
    if (is_in(village, DB_SCHEDULES, item)) {
        return item_of(village, DB_VILLAGERS,
                       record_of(village, item)->as.schedule->villager.index);
    }
    return NO_INDEX;
}

/* An outcome comes after its lister's effects, which may have put an end to the conversation. */
uint32_t sole_conversation(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    bool is_sole =
        summary->conversation != SEVERAL && !summary->is_outcome && !summary->is_automatic;
    return is_sole ? summary->conversation : NO_INDEX;
}

uint32_t sole_parent(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    return summary->is_shared ? NO_INDEX : choice_of(village, summary->offered_by);
}

/* ---- Groups ---- */

item_group group_with(item_group others, uint32_t item) {
    others.items[others.count++] = item;
    return others;
}

static void add_cast(const item_table *village, const reference_list *cast, item_group *members) {
    for (uint32_t i = 0; i < cast->count && members->count < MAX_GROUP - 1; i++) {
        members->items[members->count++] = item_of(village, DB_VILLAGERS, cast->items[i].index);
    }
}

item_group group_of(const item_table *village, uint32_t item) {
    item_group members = {{item}, 1};
    uint32_t chosen = choice_of(village, item);
    if (chosen != NO_INDEX) {
        item = sole_conversation(village, chosen);
        if (item == NO_INDEX) {
            return members;
        }
        members.items[members.count++] = item;
    }
    uint32_t villager = villager_of(village, item);
    if (villager != NO_INDEX) {
        members.items[members.count++] = villager;
    }
    if (is_opportunity(village, item) && village->opportunities[item].has_cast) {
        add_cast(village, &opportunity_of(village, item)->cast, &members);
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
    const reference_list *spawnpoints = &opportunity_of(village, stand)->spawnpoints;
    uint32_t found = NO_INDEX;
    for (; *cursor < spawnpoints->count; ++*cursor) {
        uint32_t next = village->destinations[spawnpoints->items[*cursor].index];
        if (found != NO_INDEX && next != found) {
            break;
        }
        found = next;
    }
    return found;
}

uint32_t first_destination(const item_table *village, uint32_t stand) {
    uint32_t cursor = 0;
    return next_destination(village, stand, &cursor);
}
