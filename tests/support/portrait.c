#include "support/portrait.h"

#include "base/fetch.h"
#include "support/playing.h"
#include "support/testing.h"

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

typedef struct easel {
    const thorp_pack *pack;
    const thorp_village *village;
    buffer text;
    arena pool;
} easel;

static void note_id(easel *work, thorp_id database, thorp_id item) {
    thorp_text id = {"-", 1};
    if (item) {
        assert_ok(thorp_village_read_id(work->village, database, item, &id));
    }
    buffer_printf(&work->text, " %s", id.data);
}

static void note_ids(easel *work, thorp_id database, id_slice items) {
    for (uint32_t i = 0; i < items.count; i++) {
        note_id(work, database, items.items[i]);
    }
}

static void note_date(easel *work, thorp_date date) {
    buffer_printf(&work->text, " %d-%d-%d+%d", date.year, date.month, date.day, date.time);
}

static id_slice items_of(easel *work, thorp_id database) {
    id_slice items;
    assert_ok(FETCH(&work->pool, items, thorp_database_list_items, work->pack, database));
    return items;
}

static void draw_present(easel *work, uint32_t key) {
    SLICE(thorp_presence) present;
    assert_ok(FETCH(&work->pool, present, thorp_day_list_present, work->village, key));
    for (const thorp_presence *at = present.items; at < present.items + present.count; at++) {
        buffer_printf(&work->text, "\npresent, flags %u:", at->flags);
        note_id(work, THORP_DB_VILLAGERS, at->villager);
        note_id(work, THORP_DB_DESTINATIONS, at->destination);
        note_id(work, THORP_DB_SPAWNPOINTS, at->spawnpoint);
        note_id(work, THORP_DB_SCHEDULES, at->schedule);
    }
}

static void draw_board(easel *work, const thorp_board *board) {
    thorp_day_info day;
    assert_ok(thorp_day_describe(work->village, board->key, &day));
    id_slice ids;
    assert_ok(FETCH(&work->pool, ids, thorp_day_list_destinations, work->village, board->key));
    buffer_printf(&work->text, "\nday %u", day.number);
    note_date(work, day.date);
    note_id(work, THORP_DB_MONTHS, board->month_id);
    note_id(work, THORP_DB_WEEKDAYS, board->weekday_id);
    note_id(work, THORP_DB_PHASES, board->phase);
    note_id(work, THORP_DB_WEATHERS, day.weather);
    note_id(work, THORP_DB_CHAPTERS, day.chapter);
    note_ids(work, THORP_DB_DESTINATIONS, ids);

    SLICE(thorp_slot) slots;
    assert_ok(FETCH(&work->pool, slots, thorp_day_list_slots, work->village, board->key));
    for (const thorp_slot *slot = slots.items; slot < slots.items + slots.count; slot++) {
        buffer_printf(&work->text, "\nslot of day %u, flags %u:", day.number, slot->flags);
        note_id(work, THORP_DB_DESTINATIONS, slot->destination);
        note_id(work, THORP_DB_SPAWNPOINTS, slot->spawnpoint);
        note_id(work, THORP_DB_VILLAGERS, slot->villager);
        note_id(work, THORP_DB_OPPORTUNITIES, slot->opportunity);
        if (slot->choice_count > 0) {
            assert_ok(FETCH(&work->pool, ids, thorp_slot_list_made, work->village, board->key,
                            slot->spawnpoint));
            note_ids(work, THORP_DB_CHOICES, ids);
        }
    }
    draw_present(work, board->key);
}

static void draw_day(easel *work, uint32_t number) {
    SLICE(thorp_board) boards;
    assert_ok(FETCH(&work->pool, boards, thorp_day_list_boards, work->village, number));
    for (uint32_t i = 0; i < boards.count; i++) {
        draw_board(work, &boards.items[i]);
    }
}

static void draw_talk(easel *work) {
    thorp_conversation talk = {0};
    thorp_conversation_describe(work->village, &talk);
    buffer_printf(&work->text, "\nconversation, live %u:", talk.is_live);
    note_id(work, THORP_DB_VILLAGERS, talk.villager);
    note_id(work, THORP_DB_DESTINATIONS, talk.destination);
    note_id(work, THORP_DB_CHOICES, talk.menu);
    SLICE(thorp_event) said;
    FETCH(&work->pool, said, thorp_village_list_transcript, work->village);
    for (const thorp_event *event = said.items; event < said.items + said.count; event++) {
        buffer_printf(&work->text, "\nsaid, kind %u, value %" PRId64 ":", event->kind,
                      event->value);
        note_id(work, event->database, event->item);
        note_id(work, THORP_DB_VILLAGERS, event->villager);
        note_id(work, THORP_DB_SPAWNPOINTS, event->spawnpoint);
    }
}

static void draw_choice(easel *work, thorp_id choice) {
    thorp_choice_record record;
    assert_ok(thorp_choice_read_record(work->village, choice, &record));
    buffer_printf(&work->text, " made %u times, last as %u on day %u", record.count, record.number,
                  record.day);
    note_date(work, record.date);
    thorp_choice_info info;
    assert_ok(thorp_choice_describe(work->pack, choice, &info));
    id_slice speakers =
        info.flags & THORP_CHOICE_PER_VILLAGER ? items_of(work, THORP_DB_VILLAGERS) : (id_slice){0};
    for (uint32_t i = 0; i < speakers.count; i++) {
        assert_ok(
            thorp_choice_read_speaker_record(work->village, choice, speakers.items[i], &record));
        if (record.count > 0) {
            note_id(work, THORP_DB_VILLAGERS, speakers.items[i]);
            buffer_printf(&work->text, " %u %u %u", record.count, record.number, record.day);
        }
    }
}

static void draw_stat(easel *work, thorp_id stat) {
    thorp_stat_info info;
    assert_ok(thorp_stat_describe(work->pack, stat, &info));
    id_slice owners =
        info.per_villager ? items_of(work, THORP_DB_VILLAGERS) : (id_slice){&(thorp_id){0}, 1};
    for (uint32_t i = 0; i < owners.count; i++) {
        int32_t value = 0;
        assert_ok(thorp_stat_read(work->village, stat, owners.items[i], &value));
        buffer_printf(&work->text, " %d", value);
    }
}

static void draw_reasons(easel *work, thorp_id database, thorp_id item) {
    SLICE(thorp_reason) reasons;
    if (database == THORP_DB_VILLAGERS) {
        FETCH(&work->pool, reasons, thorp_villager_list_reasons, work->village, item);
    } else {
        FETCH(&work->pool, reasons, thorp_opportunity_list_reasons, work->village, item);
    }
    for (const thorp_reason *why = reasons.items; why < reasons.items + reasons.count; why++) {
        buffer_printf(&work->text, ", reason %u %" PRIx64 " %" PRIx64 " %" PRId64 " %u", why->kind,
                      why->item, why->other, why->value, why->day);
    }
}

static void draw_item(easel *work, const thorp_database *database, thorp_id item) {
    buffer_printf(&work->text, "\n%s", database->name.data);
    note_id(work, database->id, item);
    if (database->flags & THORP_DATABASE_SWITCHABLE) {
        uint32_t status = 0;
        assert_ok(thorp_item_read_status(work->village, database->id, item, &status));
        buffer_printf(&work->text, " status %u", status);
    }
    if (database->id == THORP_DB_CHOICES) {
        draw_choice(work, item);
    } else if (database->id == THORP_DB_STATS) {
        draw_stat(work, item);
    } else if (database->id == THORP_DB_OPPORTUNITIES || database->id == THORP_DB_VILLAGERS) {
        draw_reasons(work, database->id, item);
    }
}

static void note_setting(easel *work, thorp_object_state setting) {
    note_id(work, THORP_DB_SYMBOLS, setting.object);
    note_id(work, THORP_DB_SYMBOLS, setting.state);
}

static void draw_run(easel *work, const thorp_village_info *info) {
    buffer_printf(&work->text, "\nrun, won %u:", info->won);
    note_id(work, THORP_DB_SCENARIOS, info->scenario);
    note_id(work, THORP_DB_CHOICES, info->on_gold);
    SLICE(thorp_object_state) objects;
    FETCH(&work->pool, objects, thorp_run_list_objects, work->village);
    for (uint32_t i = 0; i < objects.count; i++) {
        note_setting(work, objects.items[i]);
    }
    SLICE(thorp_step) entries;
    FETCH(&work->pool, entries, thorp_run_list_log, work->village);
    for (const thorp_step *step = entries.items; step < entries.items + entries.count; step++) {
        buffer_printf(&work->text, "\nlog, type %u, matched %u:", step->type, step->matched);
        note_setting(work, step->actor);
        note_setting(work, step->receiver);
    }
}

buffer portrait_of(const thorp_pack *pack, const thorp_village *village) {
    easel work = {pack, village};
    thorp_village_info info;
    assert_ok(thorp_village_describe(village, &info));
    buffer_printf(&work.text,
                  "seed %s, counter %u, day %u, chapter, open slot and next date:", info.seed.data,
                  info.counter, info.day);
    note_id(&work, THORP_DB_CHAPTERS, info.chapter);
    note_id(&work, THORP_DB_SPAWNPOINTS, info.open_spawnpoint);
    thorp_date next = {0};
    thorp_village_read_next_date(village, &next);
    note_date(&work, next);
    draw_talk(&work);
    draw_run(&work, &info);
    for (uint32_t number = info.first_day; number > 0 && number <= info.day; number++) {
        draw_day(&work, number);
    }
    SLICE(thorp_database) databases;
    assert_ok(FETCH(&work.pool, databases, thorp_pack_list_databases, pack));
    for (uint32_t n = 0; n < databases.count; n++) {
        id_slice items = items_of(&work, databases.items[n].id);
        for (uint32_t i = 0; i < items.count; i++) {
            draw_item(&work, &databases.items[n], items.items[i]);
        }
    }
    buffer_printf(&work.text, "\nstate hash %" PRIx64 "\n", info.state_hash);
    arena_free(&work.pool);
    return work.text;
}

void assert_looks_like(const thorp_pack *pack, const thorp_village *village, const buffer *portrait,
                       uint64_t seed) {
    buffer drawn = portrait_of(pack, village);
    const char *got = buffer_text(&drawn);
    for (const char *expected = buffer_text(portrait); *expected;) {
        size_t length = strcspn(expected, "\n") + 1;
        if (strncmp(got, expected, length) != 0) {
            fail_msg("seed %" PRIu64 ": expected\n  %.*sbut got\n  %.*s", seed, (int)length,
                     expected, (int)strcspn(got, "\n"), got);
        }
        expected += length;
        got += length;
    }
    buffer_free(&drawn);
}

void assert_alike(const thorp_pack *pack, const thorp_village *village,
                  const thorp_village *expected, uint64_t seed) {
    buffer portrait = portrait_of(pack, expected);
    assert_looks_like(pack, village, &portrait, seed);
    buffer_free(&portrait);
}

thorp_village *reloaded(const thorp_pack *pack, const thorp_village *village) {
    buffer bytes = saved_bytes(village);
    bool has_transcript =
        thorp_village_list_transcript(village, NULL, 0, &(uint32_t){0}) == THORP_OK;
    thorp_village *loaded = village_on(
        pack, (thorp_village_desc){.flags = has_transcript ? THORP_VILLAGE_TRANSCRIPT : 0,
                                   .seed = "another"});
    assert_ok(load_bytes(loaded, &bytes, NULL));
    buffer_free(&bytes);
    return loaded;
}
