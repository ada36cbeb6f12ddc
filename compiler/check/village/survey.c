#include "check/village/survey.h"

#include "base/memory.h"

#include <stdio.h>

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

static void read_records(survey *village) {
    const model *content = village->content;
    bool has_scenarios = model_count(content, DB_SCENARIOS) > 0;
    for (uint32_t db = 0; db < content->databases.count; db++) {
        for (uint32_t i = 0; item_of(village, db, i) < village->first_item[db + 1]; i++) {
            const record *entry = model_record(content, db, i);
            village->gates[item_of(village, db, i)] = entry->gate;
            if (db != DB_CHOICES) {
                continue;
            }
            village->choices[i].home = NO_INDEX;
            village->choices[i].ends = entry->as.choice.then == THORP_THEN_END;
            if (has_scenarios) {
                mark_on_gold(village, &entry->as.choice);
            }
        }
    }
}

static void find_homes(survey *village) {
    for (uint32_t item = 0; item < model_count(village->content, DB_OPPORTUNITIES); item++) {
        const opportunity *offer = opportunity_of(village, item);
        for (uint32_t i = 0; i < offer->choices.count; i++) {
            choice_summary *summary = &village->choices[offer->choices.items[i].index];
            summary->has_other_homes = summary->home != NO_INDEX;
            if (summary->home == NO_INDEX || !offer->once) {
                summary->home = item;
            }
        }
    }
}

void survey_init(survey *village, const model *content) {
    *village = (survey){.content = content, .year = seasons_of(content)};
    number_items(village);
    village->gates = memory_allocate(village->item_count, sizeof *village->gates);
    village->reaches = memory_allocate_zeroed(village->item_count, sizeof *village->reaches);
    village->choices =
        memory_allocate_zeroed(model_count(content, DB_CHOICES), sizeof *village->choices);
    read_records(village);
    find_homes(village);
}

void survey_free(survey *village) {
    free(village->first_item);
    free(village->gates);
    free(village->reaches);
    free(village->choices);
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
        item = village->choices[chosen].home;
        members = party_with(members, item);
    }
    if (item < model_count(village->content, DB_OPPORTUNITIES)) {
        uint32_t villager = opportunity_of(village, item)->villager.index;
        if (villager != NO_INDEX) {
            members = party_with(members, item_of(village, DB_VILLAGERS, villager));
        }
    }
    return members;
}

party party_of_choice(const survey *village, uint32_t chosen) {
    return is_free(village, chosen) ? (party){0}
                                    : party_of(village, item_of(village, DB_CHOICES, chosen));
}

window party_window(const survey *village, const party *members) {
    window days = window_of(village->gates[members->items[0]]);
    for (uint32_t i = 1; i < members->count; i++) {
        window_narrow(&days, village->gates[members->items[i]]);
    }
    return days;
}

static uint32_t destination_at(const survey *village, const opportunity *offer, uint32_t position) {
    uint32_t spawnpoint = offer->spawnpoints.items[position].index;
    return model_record(village->content, DB_SPAWNPOINTS, spawnpoint)->as.destination;
}

uint32_t next_destination(const survey *village, const opportunity *offer, uint32_t *cursor) {
    if (*cursor >= offer->spawnpoints.count) {
        return NO_INDEX;
    }
    uint32_t found = destination_at(village, offer, *cursor);
    do {
        ++*cursor;
    } while (*cursor < offer->spawnpoints.count &&
             destination_at(village, offer, *cursor) == found);
    return item_of(village, DB_DESTINATIONS, found);
}

static int compare_with_reference(const void *index, const void *entry) {
    return compare_indices(index, &((const reference *)entry)->index);
}

bool lists_choice(const reference_list *sorted, uint32_t chosen) {
    return sorted->count > 0 && bsearch(&chosen, sorted->items, sorted->count,
                                        sizeof *sorted->items, compare_with_reference);
}
