#include "check/village/items.h"

#include "base/memory.h"

#include <stdio.h>

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

enum { PREFETCH_DISTANCE = 6 };

static void number_items(item_table *village) {
    const model *content = village->content;
    village->first_item = memory_allocate(content->databases.count + 1, sizeof(uint32_t));
    for (uint32_t i = 0; i < content->databases.count; i++) {
        village->first_item[i] = village->item_count;
        village->item_count += content->databases.items[i].switchable ? model_count(content, i) : 0;
    }
    village->first_item[content->databases.count] = village->item_count;
}

static void mark_on_gold(item_table *village, const choice *starter) {
    for (uint32_t i = 0; i < starter->effects.count; i++) {
        const effect *start = &starter->effects.items[i];
        if (start->kind == THORP_EFFECT_SCENARIO && start->on_gold.id) {
            village->choices[start->on_gold.index].is_on_gold = true;
        }
    }
}

static void read_choice(item_table *village, uint32_t chosen, const choice *entry) {
    village->choices[chosen].offered_by = NO_INDEX;
    village->choices[chosen].ends = entry->then == THORP_THEN_END;
    if (model_count(village->content, DB_SCENARIOS) > 0) {
        mark_on_gold(village, entry);
    }
}

/* Each pointer is followed a few turns after what holds it was asked for. */
static void prefetch_records(record *const *records, uint32_t count, uint32_t index) {
    if (index + 3 * PREFETCH_DISTANCE < count) {
        PREFETCH(&records[index + 3 * PREFETCH_DISTANCE]->gate);
        PREFETCH(&records[index + 3 * PREFETCH_DISTANCE]->as);
        const gate *rules = records[index + 2 * PREFETCH_DISTANCE]->gate;
        if (rules) {
            PREFETCH(rules);
            PREFETCH(&rules->requirements);
        }
    }
}

void prefetch_opportunities(const item_table *village, uint32_t item) {
    const database *all = &village->content->databases.items[DB_OPPORTUNITIES];
    prefetch_records(all->records.items, all->records.count, item);
    if (item + 3 * PREFETCH_DISTANCE < all->records.count) {
        PREFETCH(opportunity_of(village, item + 2 * PREFETCH_DISTANCE));
        PREFETCH(&opportunity_of(village, item + 2 * PREFETCH_DISTANCE)->once);
        const gate *rules = all->records.items[item + PREFETCH_DISTANCE]->gate;
        if (rules) {
            PREFETCH(rules->enable.choices.items);
            PREFETCH(rules->filters[FILTER_CHAPTER].items);
        }
        PREFETCH(opportunity_of(village, item + PREFETCH_DISTANCE)->choices.items);
        PREFETCH(opportunity_of(village, item + PREFETCH_DISTANCE)->spawnpoints.items);
    }
}

static void read_gate(item_table *village, uint32_t item, const record *entry) {
    village->gates[item] = entry->gate;
    village->traits[item] = gate_traits(entry->gate);
}

static void read_database(item_table *village, uint32_t db) {
    record *const *records = village->content->databases.items[db].records.items;
    uint32_t count = village->first_item[db + 1] - village->first_item[db];
    for (uint32_t i = 0; i < count; i++) {
        prefetch_records(records, count, i);
        read_gate(village, item_of(village, db, i), records[i]);
        if (db == DB_CHOICES) {
            read_choice(village, i, &records[i]->as.choice);
        }
    }
}

/* The choices must have been read. */
static void read_opportunity(item_table *village, uint32_t item) {
    read_gate(village, item, model_record(village->content, DB_OPPORTUNITIES, item));
    const opportunity *offer = opportunity_of(village, item);
    opportunity_summary summary = {NO_INDEX, offer->once};
    if (offer->villager.index != NO_INDEX) {
        summary.villager = item_of(village, DB_VILLAGERS, offer->villager.index);
    }
    for (uint32_t i = 0; i < offer->choices.count; i++) {
        uint32_t chosen = offer->choices.items[i].index;
        choice_summary *listed = &village->choices[chosen];
        listed->is_shared = listed->offered_by != NO_INDEX;
        if (listed->offered_by == NO_INDEX || !offer->once) {
            listed->offered_by = item;
        }
        summary.always_offers |= !village->traits[item_of(village, DB_CHOICES, chosen)];
    }
    village->opportunities[item] = summary;
}

#define ONE_FOR_EACH(array, count) ((array) = memory_allocate_zeroed(count, sizeof *(array)))

void item_table_init(item_table *village, const model *content) {
    *village = (item_table){.content = content, .year = calendar_of(content)};
    number_items(village);
    ONE_FOR_EACH(village->gates, village->item_count);
    ONE_FOR_EACH(village->traits, village->item_count);
    ONE_FOR_EACH(village->reaches, village->item_count);
    ONE_FOR_EACH(village->opportunities, model_count(content, DB_OPPORTUNITIES));
    ONE_FOR_EACH(village->choices, model_count(content, DB_CHOICES));
    ONE_FOR_EACH(village->destinations, model_count(content, DB_SPAWNPOINTS));
    for (uint32_t db = DB_OPPORTUNITIES + 1; db < content->databases.count; db++) {
        read_database(village, db);
    }
    for (uint32_t item = 0; item < model_count(content, DB_OPPORTUNITIES); item++) {
        prefetch_opportunities(village, item);
        read_opportunity(village, item);
    }
    for (uint32_t i = 0; i < model_count(content, DB_SPAWNPOINTS); i++) {
        uint32_t owner = model_record(content, DB_SPAWNPOINTS, i)->as.destination;
        village->destinations[i] = item_of(village, DB_DESTINATIONS, owner);
    }
}

void item_table_free(item_table *village) {
    free(village->first_item);
    free(village->gates);
    free(village->reaches);
    free(village->traits);
    free(village->opportunities);
    free(village->choices);
    free(village->destinations);
}

uint32_t database_of(const item_table *village, uint32_t item) {
    uint32_t db = 0;
    while (item >= village->first_item[db + 1]) {
        db++;
    }
    return db;
}

const record *record_of(const item_table *village, uint32_t item) {
    uint32_t db = database_of(village, item);
    return model_record(village->content, db, item - village->first_item[db]);
}

label label_of(const item_table *village, uint32_t item) {
    static const char *const nouns[] = {[DB_OPPORTUNITIES] = "opportunity",
                                        [DB_VILLAGERS] = "villager",
                                        [DB_DESTINATIONS] = "destination",
                                        [DB_CHOICES] = "choice"};
    uint32_t db = database_of(village, item);
    bool has_noun = db < COUNT_OF(nouns);
    label name;
    snprintf(name.text, sizeof name.text, has_noun ? "%s \"%s\"" : "record \"%s/%s\"",
             has_noun ? nouns[db] : village->content->databases.items[db].name,
             record_of(village, item)->id);
    return name;
}

const char *choice_id(const item_table *village, uint32_t chosen) {
    return model_record(village->content, DB_CHOICES, chosen)->id;
}

item_group group_with(item_group others, uint32_t item) {
    others.items[others.count++] = item;
    return others;
}

item_group group_of(const item_table *village, uint32_t item) {
    item_group members = {{item}, 1};
    uint32_t chosen = choice_of(village, item);
    if (chosen != NO_INDEX && village->choices[chosen].offered_by != NO_INDEX &&
        !village->choices[chosen].is_shared) {
        item = members.items[members.count++] = village->choices[chosen].offered_by;
    }
    if (item < village->first_item[DB_OPPORTUNITIES + 1] &&
        village->opportunities[item].villager != NO_INDEX) {
        members.items[members.count++] = village->opportunities[item].villager;
    }
    return members;
}

item_group group_of_choice(const item_table *village, uint32_t chosen) {
    return needs_no_offer(village, chosen)
               ? (item_group){0}
               : group_of(village, item_of(village, DB_CHOICES, chosen));
}

day_set group_days(const item_table *village, const item_group *members) {
    day_set days = every_day;
    for (uint32_t i = 0; i < members->count; i++) {
        if (has_trait(village, members->items[i], HAS_FILTERS)) {
            day_set_narrow(&days, village->gates[members->items[i]]);
        }
    }
    return days;
}

uint32_t next_destination(const item_table *village, const opportunity *offer, uint32_t *cursor) {
    uint32_t found = NO_INDEX;
    for (; *cursor < offer->spawnpoints.count; ++*cursor) {
        uint32_t next = village->destinations[offer->spawnpoints.items[*cursor].index];
        if (found != NO_INDEX && next != found) {
            break;
        }
        found = next;
    }
    return found;
}

uint32_t first_destination(const item_table *village, uint32_t item) {
    uint32_t cursor = 0;
    return next_destination(village, opportunity_of(village, item), &cursor);
}
