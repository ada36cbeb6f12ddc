/* What a game can read of a village, held against the plain reading. */
#include "support/duet.h"
#include "support/testing.h"

void duet_compare_date(const duet *both, thorp_date date, thorp_date plain) {
    AGREE(both, date.year, plain.year);
    AGREE(both, date.month, plain.month);
    AGREE(both, date.day, plain.day);
    AGREE(both, date.time, plain.time);
}

void duet_compare_ids(const duet *both, id_slice ids, uint32_t in, const index_list *plain) {
    AGREE(both, ids.count, plain->count);
    for (uint32_t i = 0; i < plain->count; i++) {
        AGREE(both, ids.items[i], plain_id(&both->plain, in, plain->items[i]));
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

static void compare_tallies(const duet *both, uint32_t chosen) {
    const plain_village *plain = &both->plain;
    for (uint32_t i = 0; i < model_count(plain->content, DB_VILLAGERS); i++) {
        thorp_choice_record with;
        assert_ok(thorp_choice_read_speaker_record(both->village,
                                                   plain_id(plain, DB_CHOICES, chosen),
                                                   plain_id(plain, DB_VILLAGERS, i), &with));
        AGREE(both, with.count, plain_tally_of(plain, chosen, i)->count);
        AGREE(both, with.number, plain_tally_of(plain, chosen, i)->last.number);
        AGREE(both, with.day, plain_tally_of(plain, chosen, i)->last.day);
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
        duet_compare_date(both, made.date, plain->choices[i].date);
        if (plain_extras(plain, i)->per_villager) {
            compare_tallies(both, i);
        }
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
    reference_list listed = plain_list_menu(plain);
    id_slice menu;
    assert_ok(FETCH(&both->pool, menu, thorp_conversation_list_menu, both->village));
    AGREE(both, menu.count, plain_is_talking(plain) ? listed.count : 0);
    for (uint32_t i = 0; i < menu.count && i < listed.count; i++) {
        AGREE(both, menu.items[i], plain_id(plain, DB_CHOICES, listed.items[i].index));
    }
    index_list offered = {0};
    for (uint32_t i = 0; i < listed.count; i++) {
        compare_preview(both, listed.items[i].index);
        if (plain_check_offered(plain, listed.items[i].index) == THORP_OK) {
            LIST_PUSH(offered, listed.items[i].index);
        }
    }
    id_slice offers;
    FETCH(&both->pool, offers, thorp_slot_list_offers, both->village);
    duet_compare_ids(both, offers, DB_CHOICES, &offered);
    LIST_FREE(offered);
}

static plain_slot open_slot(const plain_village *plain) {
    return plain->open.slot ? *plain->open.slot : (plain_slot){NO_INDEX, NO_INDEX};
}

static void compare_conversation(duet *both) {
    const plain_village *plain = &both->plain;
    thorp_conversation talk;
    AGREE(both, thorp_conversation_describe(both->village, &talk),
          plain->open.menu ? THORP_OK : THORP_ERROR_NOT_OPEN);
    if (plain->open.menu) {
        AGREE(both, talk.villager, plain_id(plain, DB_VILLAGERS, plain->open.speaker));
        AGREE(both, talk.destination, plain_id(plain, DB_DESTINATIONS, plain->open.destination));
        AGREE(both, talk.spawnpoint, plain_id(plain, DB_SPAWNPOINTS, open_slot(plain).spawnpoint));
        AGREE(both, talk.opportunity,
              plain_id(plain, DB_OPPORTUNITIES, open_slot(plain).opportunity));
        AGREE(both, talk.menu, plain_id(plain, DB_CHOICES, plain->open.menu->owner));
        AGREE(both, talk.is_live, plain_is_talking(plain));
        compare_offers(both);
    }
}

static void compare_transcript(duet *both) {
    const plain_village *plain = &both->plain;
    SLICE(thorp_event) said;
    AGREE(both, FETCH(&both->pool, said, thorp_village_list_transcript, both->village),
          plain->keeps_transcript ? THORP_OK : THORP_ERROR_NO_TRANSCRIPT);
    AGREE(both, said.count, plain->transcript.count);
    for (uint32_t i = 0; i < said.count; i++) {
        duet_compare_event(both, &said.items[i], &plain->transcript.items[i]);
    }
}

static void compare_next_date(const duet *both) {
    thorp_date expected = plain_next_date(&both->plain);
    bool exists = plain_is_date(both->plain.content, expected);
    thorp_date next;
    AGREE(both, thorp_village_read_next_date(both->village, &next),
          exists ? THORP_OK : THORP_ERROR_DATE);
    if (exists) {
        duet_compare_date(both, next, expected);
    }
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
    plain_slot open = open_slot(plain);
    thorp_village_info info;
    assert_ok(thorp_village_describe(both->village, &info));
    AGREE(both, info.counter, plain->counter);
    AGREE(both, info.day, plain->day);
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
    if (plain->day >= both->first_day) {
        duet_compare_newest_board(both);
    }
    compare_next_date(both);
    compare_conversation(both);
    compare_transcript(both);
    if (plain->run.scenario != NO_INDEX) {
        compare_run(both);
    }
}
