#include "check/village/survey.h"

#include "base/memory.h"

#include <stdio.h>

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

enum { LEAD = 6 };

static void number_items(survey *village) {
    const model *content = village->content;
    village->first_item = memory_allocate(content->databases.count + 1, sizeof(uint32_t));
    for (uint32_t i = 0; i < content->databases.count; i++) {
        village->first_item[i] = village->item_count;
        village->item_count += content->databases.items[i].switchable ? model_count(content, i) : 0;
    }
    village->first_item[content->databases.count] = village->item_count;
}

static void mark_on_gold(survey *village, const choice *starter) {
    for (uint32_t i = 0; i < starter->effects.count; i++) {
        const effect *start = &starter->effects.items[i];
        if (start->kind == THORP_EFFECT_SCENARIO && start->on_gold.id) {
            village->choices[start->on_gold.index].is_on_gold = true;
        }
    }
}

static void read_choice(survey *village, uint32_t chosen, const choice *entry) {
    village->choices[chosen].home = NO_INDEX;
    village->choices[chosen].ends = entry->then == THORP_THEN_END;
    if (model_count(village->content, DB_SCENARIOS) > 0) {
        mark_on_gold(village, entry);
    }
}

/* Each pointer is followed a few turns after what holds it was asked for. */
static void prefetch_records(record *const *records, uint32_t count, uint32_t index) {
    if (index + 3 * LEAD < count) {
        PREFETCH(&records[index + 3 * LEAD]->gate);
        PREFETCH(&records[index + 3 * LEAD]->as);
        const gate *rules = records[index + 2 * LEAD]->gate;
        if (rules) {
            PREFETCH(rules);
            PREFETCH(&rules->requirements);
        }
    }
}

void prefetch_opportunities(const survey *village, uint32_t item) {
    const database *all = &village->content->databases.items[DB_OPPORTUNITIES];
    prefetch_records(all->records.items, all->records.count, item);
    if (item + 3 * LEAD < all->records.count) {
        PREFETCH(opportunity_of(village, item + 2 * LEAD));
        PREFETCH(&opportunity_of(village, item + 2 * LEAD)->once);
        const gate *rules = all->records.items[item + LEAD]->gate;
        if (rules) {
            PREFETCH(rules->enable.choices.items);
            PREFETCH(rules->filters[FILTER_CHAPTER].items);
        }
        PREFETCH(opportunity_of(village, item + LEAD)->choices.items);
        PREFETCH(opportunity_of(village, item + LEAD)->spawnpoints.items);
    }
}

static void read_gate(survey *village, uint32_t item, const record *entry) {
    village->gates[item] = entry->gate;
    village->traits[item] = gate_traits(entry->gate);
}

static void read_database(survey *village, uint32_t db) {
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
static void read_opportunity(survey *village, uint32_t item) {
    read_gate(village, item, model_record(village->content, DB_OPPORTUNITIES, item));
    const opportunity *offer = opportunity_of(village, item);
    opportunity_summary summary = {NO_INDEX, offer->once};
    if (offer->villager.index != NO_INDEX) {
        summary.villager = item_of(village, DB_VILLAGERS, offer->villager.index);
    }
    for (uint32_t i = 0; i < offer->choices.count; i++) {
        uint32_t chosen = offer->choices.items[i].index;
        choice_summary *listed = &village->choices[chosen];
        listed->has_other_homes = listed->home != NO_INDEX;
        if (listed->home == NO_INDEX || !offer->once) {
            listed->home = item;
        }
        summary.always_offers |= !village->traits[item_of(village, DB_CHOICES, chosen)];
    }
    village->opportunities[item] = summary;
}

#define ONE_FOR_EACH(array, count) ((array) = memory_allocate_zeroed(count, sizeof *(array)))

void survey_init(survey *village, const model *content) {
    *village = (survey){.content = content, .year = seasons_of(content)};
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

void survey_free(survey *village) {
    free(village->first_item);
    free(village->gates);
    free(village->reaches);
    free(village->traits);
    free(village->opportunities);
    free(village->choices);
    free(village->destinations);
}

uint32_t database_of(const survey *village, uint32_t item) {
    uint32_t db = 0;
    while (item >= village->first_item[db + 1]) {
        db++;
    }
    return db;
}

const record *record_of(const survey *village, uint32_t item) {
    uint32_t db = database_of(village, item);
    return model_record(village->content, db, item - village->first_item[db]);
}

label label_of(const survey *village, uint32_t item) {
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

const char *choice_id(const survey *village, uint32_t chosen) {
    return model_record(village->content, DB_CHOICES, chosen)->id;
}

party party_with(party others, uint32_t item) {
    others.items[others.count++] = item;
    return others;
}

party party_of(const survey *village, uint32_t item) {
    party members = {{item}, 1};
    uint32_t chosen = choice_of(village, item);
    if (chosen != NO_INDEX && village->choices[chosen].home != NO_INDEX &&
        !village->choices[chosen].has_other_homes) {
        item = members.items[members.count++] = village->choices[chosen].home;
    }
    if (item < village->first_item[DB_OPPORTUNITIES + 1] &&
        village->opportunities[item].villager != NO_INDEX) {
        members.items[members.count++] = village->opportunities[item].villager;
    }
    return members;
}

party party_of_choice(const survey *village, uint32_t chosen) {
    return is_free(village, chosen) ? (party){0}
                                    : party_of(village, item_of(village, DB_CHOICES, chosen));
}

window party_window(const survey *village, const party *members) {
    window days = every_day;
    for (uint32_t i = 0; i < members->count; i++) {
        if (has_trait(village, members->items[i], HAS_FILTERS)) {
            window_narrow(&days, village->gates[members->items[i]]);
        }
    }
    return days;
}

uint32_t next_destination(const survey *village, const opportunity *offer, uint32_t *cursor) {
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
