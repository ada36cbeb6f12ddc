/* What a game can read of a village, held against the plain reading. */
#include "support/duet.h"
#include "support/testing.h"

static void compare_date(const duet *both, thorp_date date, thorp_date plain) {
    AGREE(both, date.year, plain.year);
    AGREE(both, date.month, plain.month);
    AGREE(both, date.day, plain.day);
    AGREE(both, date.time, plain.time);
}

static void compare_ids(const duet *both, id_slice ids, uint32_t in, const index_list *plain) {
    AGREE(both, ids.count, plain->count);
    for (uint32_t i = 0; i < plain->count; i++) {
        AGREE(both, ids.items[i], plain_id(&both->plain, in, plain->items[i]));
    }
}

static void compare_slot(duet *both, uint32_t day, const thorp_slot *slot,
                         const plain_slot *other) {
    const plain_village *plain = &both->plain;
    uint32_t villager =
        other->opportunity == NO_INDEX ? NO_INDEX : plain_villager_of(plain, other->opportunity);
    uint32_t destination = plain_record(plain, DB_SPAWNPOINTS, other->spawnpoint)->as.destination;
    bool live = day == plain->days.count && plain_live(plain, other);
    AGREE(both, slot->destination, plain_id(plain, DB_DESTINATIONS, destination));
    AGREE(both, slot->spawnpoint, plain_id(plain, DB_SPAWNPOINTS, other->spawnpoint));
    AGREE(both, slot->opportunity, plain_id(plain, DB_OPPORTUNITIES, other->opportunity));
    AGREE(both, slot->villager, plain_id(plain, DB_VILLAGERS, villager));
    AGREE(both, slot->flags,
          other->opened * THORP_SLOT_OPENED + other->answered * THORP_SLOT_ANSWERED +
              live * THORP_SLOT_LIVE);
    AGREE(both, slot->choice_count, other->made.count);
    id_slice made;
    assert_ok(FETCH(&both->pool, made, thorp_slot_list_made, both->village, day, slot->spawnpoint));
    compare_ids(both, made, DB_CHOICES, &other->made);
}

static void compare_day(duet *both, uint32_t number) {
    const plain_day *plain = &both->plain.days.items[number - 1];
    thorp_day_info day;
    assert_ok(thorp_day_describe(both->village, number, &day));
    AGREE(both, day.number, number);
    compare_date(both, day.date, plain->date);
    AGREE(both, day.weekday, plain_weekday(plain->date));
    AGREE(both, day.weather, plain_id(&both->plain, DB_WEATHERS, plain->weather));
    AGREE(both, day.chapter, plain_id(&both->plain, DB_CHAPTERS, plain->chapter));
    AGREE(both, day.destination_count, plain->destinations.count);
    AGREE(both, day.slot_count, plain->slots.count);

    id_slice destinations;
    assert_ok(FETCH(&both->pool, destinations, thorp_day_list_destinations, both->village, number));
    compare_ids(both, destinations, DB_DESTINATIONS, &plain->destinations);
    SLICE(thorp_slot) slots;
    assert_ok(FETCH(&both->pool, slots, thorp_day_list_slots, both->village, number));
    AGREE(both, slots.count, plain->slots.count);
    for (uint32_t i = 0; i < slots.count; i++) {
        compare_slot(both, number, &slots.items[i], &plain->slots.items[i]);
    }
}

void duet_compare_history(duet *both) {
    for (uint32_t number = both->first_day; number <= both->plain.days.count; number++) {
        compare_day(both, number);
    }
}

/* The runtime has applied the choices one by one, and the plain reading re-applies them all. */
static void compare_statuses(const duet *both, uint32_t in) {
    const plain_village *plain = &both->plain;
    thorp_id database_id = plain_database_id(plain, in);
    for (uint32_t item = 0; item < model_count(plain->content, in); item++) {
        uint32_t status = 0;
        assert_ok(
            thorp_item_read_status(both->village, database_id, plain_id(plain, in, item), &status));
        AGREE(both, status,
              plain_enabled(plain, in, item) * THORP_STATUS_ENABLED +
                  plain_available(plain, in, item) * THORP_STATUS_AVAILABLE);
    }
}

static void compare_stat(const duet *both, uint32_t stat, uint32_t villager) {
    const plain_village *plain = &both->plain;
    int32_t stat_value = 0;
    assert_ok(thorp_stat_read(both->village, plain_id(plain, DB_STATS, stat),
                              plain_id(plain, DB_VILLAGERS, villager), &stat_value));
    AGREE(both, stat_value, *plain_stat(plain, stat, villager));
}

static void compare_stats(const duet *both) {
    const model *content = both->plain.content;
    for (uint32_t stat = 0; stat < model_count(content, DB_STATS); stat++) {
        if (!model_record(content, DB_STATS, stat)->as.stat.per_villager) {
            compare_stat(both, stat, NO_INDEX);
            continue;
        }
        for (uint32_t villager = 0; villager < model_count(content, DB_VILLAGERS); villager++) {
            compare_stat(both, stat, villager);
        }
    }
}

static void compare_records(const duet *both) {
    const plain_village *plain = &both->plain;
    for (uint32_t i = 0; i < model_count(plain->content, DB_CHOICES); i++) {
        thorp_choice_record made;
        assert_ok(thorp_choice_read_record(both->village, plain_id(plain, DB_CHOICES, i), &made));
        AGREE(both, made.count, plain->choices[i].count);
        AGREE(both, made.number, plain->choices[i].last.number);
        AGREE(both, made.day, plain->choices[i].last.day);
        compare_date(both, made.date, plain->choices[i].date);
    }
}

static void compare_preview(duet *both, uint32_t chosen) {
    plain_previews plain = {0};
    SLICE(thorp_preview) previews;
    AGREE(both,
          FETCH(&both->pool, previews, thorp_choice_list_previews, both->village,
                plain_id(&both->plain, DB_CHOICES, chosen)),
          plain_preview(&both->plain, chosen, &plain));
    AGREE(both, previews.count, plain.count);
    for (uint32_t i = 0; i < plain.count; i++) {
        AGREE(both, previews.items[i].stat, plain.items[i].stat);
        AGREE(both, previews.items[i].villager, plain.items[i].villager);
        AGREE(both, previews.items[i].min, plain.items[i].min);
        AGREE(both, previews.items[i].max, plain.items[i].max);
    }
    LIST_FREE(plain);
}

static void compare_offers(duet *both) {
    const plain_village *plain = &both->plain;
    reference_list listed =
        plain_record(plain, DB_OPPORTUNITIES, plain->open->opportunity)->as.opportunity->choices;
    index_list offered = {0};
    for (uint32_t i = 0; i < listed.count; i++) {
        compare_preview(both, listed.items[i].index);
        if (plain_check_offered(plain, listed.items[i].index) == THORP_OK) {
            LIST_PUSH(offered, listed.items[i].index);
        }
    }
    id_slice offers;
    FETCH(&both->pool, offers, thorp_slot_list_offers, both->village);
    compare_ids(both, offers, DB_CHOICES, &offered);
    LIST_FREE(offered);
}

static void compare_run(duet *both) {
    const plain_run *run = &both->plain.run;
    SLICE(thorp_object_state) objects;
    assert_ok(FETCH(&both->pool, objects, thorp_run_list_objects, both->village));
    AGREE(both, objects.count, run->states.count);
    for (uint32_t i = 0; i < objects.count; i++) {
        AGREE(both, objects.items[i].object, plain_setting(&both->plain, i).object);
        AGREE(both, objects.items[i].state, plain_setting(&both->plain, i).state);
    }
    SLICE(thorp_step) entries;
    assert_ok(FETCH(&both->pool, entries, thorp_run_list_log, both->village));
    AGREE(both, entries.count, run->log.count);
    for (uint32_t i = 0; i < entries.count; i++) {
        duet_compare_step(both, &entries.items[i], &run->log.items[i]);
    }
}

static void compare_summary(const duet *both) {
    const plain_village *plain = &both->plain;
    plain_slot open = plain->open ? *plain->open : (plain_slot){NO_INDEX, NO_INDEX};
    thorp_village_info info;
    assert_ok(thorp_village_describe(both->village, &info));
    AGREE(both, info.counter, plain->counter);
    AGREE(both, info.day, plain->days.count);
    AGREE(both, info.chapter, plain_id(plain, DB_CHAPTERS, plain->chapter));
    AGREE(both, info.open_spawnpoint, plain_id(plain, DB_SPAWNPOINTS, open.spawnpoint));
    AGREE(both, info.open_opportunity, plain_id(plain, DB_OPPORTUNITIES, open.opportunity));
    AGREE(both, info.scenario, plain_id(plain, DB_SCENARIOS, plain->run.scenario));
    AGREE(both, info.on_gold, plain_id(plain, DB_CHOICES, plain->run.on_gold));
    AGREE(both, info.won, plain->run.won);
}

void duet_compare_state(duet *both) {
    const plain_village *plain = &both->plain;
    compare_summary(both);
    compare_records(both);
    compare_stats(both);
    for (uint32_t in = 0; in < plain->content->databases.count; in++) {
        if (plain->content->databases.items[in].switchable) {
            compare_statuses(both, in);
        }
    }
    if (plain->days.count >= both->first_day) {
        compare_day(both, plain->days.count);
    }
    if (plain->open) {
        compare_offers(both);
    }
    if (plain->run.scenario != NO_INDEX) {
        compare_run(both);
    }
}
