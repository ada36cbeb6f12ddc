#include "fuzz/tour.h"

#include "base/fetch.h"

#include <string.h>

enum { TURNS = 32, LARGEST_BLOCK = 32 << 20, HINT_BUDGET = 200, ENOUGH = 16 };

static void *reallocate_thriftily(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return new_size > LARGEST_BLOCK ? NULL : realloc(block, new_size);
}

const thorp_allocator thrifty_allocator = {reallocate_thriftily, NULL};

typedef struct tourist {
    const thorp_pack *pack;
    thorp_village *village;
    dice *rng;
    arena pool;
} tourist;

static thorp_id any_of(tourist *guest, id_slice ids) {
    return ids.count ? ids.items[dice_below(guest->rng, ids.count)] : 0;
}

static thorp_id any_item(tourist *guest, thorp_id database) {
    id_slice items;
    FETCH(&guest->pool, items, thorp_database_list_items, guest->pack, database);
    return any_of(guest, items);
}

static void pass_day(tourist *guest) {
    thorp_day_desc desc = {.size = sizeof desc};
    if (dice_chance(guest->rng, 50)) {
        desc.date =
            (thorp_date){2026, dice_between(guest->rng, 1, 12), dice_between(guest->rng, 1, 31), 0};
    }
    thorp_day_generate(guest->village, &desc);
}

static void pass_phase(tourist *guest) {
    thorp_phase_advance(guest->village,
                        dice_chance(guest->rng, 30) ? any_item(guest, THORP_DB_PHASES) : 0);
}

static void answer(tourist *guest) {
    id_slice offers;
    thorp_conversation_describe(guest->village, &(thorp_conversation){0});
    FETCH(&guest->pool, offers, thorp_conversation_list_menu, guest->village);
    FETCH(&guest->pool, offers, thorp_slot_list_offers, guest->village);
    thorp_id choice = any_of(guest, offers);
    thorp_preview previews[ENOUGH];
    thorp_choice_list_previews(guest->village, choice, previews, ENOUGH, &(uint32_t){0});
    thorp_choice_preview(guest->village, choice);
    if (thorp_choice_choose(guest->village, choice) != THORP_OK) {
        thorp_slot_close(guest->village);
    }
}

static void talk(tourist *guest) {
    SLICE(thorp_slot) slots;
    FETCH(&guest->pool, slots, thorp_day_list_slots, guest->village, THORP_TODAY);
    if (slots.count > 0) {
        thorp_slot_open(guest->village,
                        slots.items[dice_below(guest->rng, slots.count)].spawnpoint);
    }
    answer(guest);
}

static void visit(tourist *guest) {
    thorp_villager_visit(guest->village, any_item(guest, THORP_DB_VILLAGERS));
    answer(guest);
}

static void meddle(tourist *guest) {
    thorp_id villager = dice_chance(guest->rng, 50) ? any_item(guest, THORP_DB_VILLAGERS) : 0;
    thorp_stat_set(guest->village, any_item(guest, THORP_DB_STATS), villager,
                   dice_between(guest->rng, -20, 20), NULL);
    thorp_chapter_set(guest->village, any_item(guest, THORP_DB_CHAPTERS));
    thorp_choice_make(guest->village, any_item(guest, THORP_DB_CHOICES));
    thorp_village_roll(guest->village, 6, &(uint32_t){0});
}

static void tinker(tourist *guest) {
    SLICE(thorp_object_state) objects;
    FETCH(&guest->pool, objects, thorp_run_list_objects, guest->village);
    if (objects.count == 0) {
        thorp_run_start(guest->village, any_item(guest, THORP_DB_SCENARIOS));
        return;
    }
    thorp_hint hint = {0};
    thorp_run_hint(guest->village, HINT_BUDGET, &hint);
    thorp_id other = objects.items[dice_below(guest->rng, objects.count)].object;
    thorp_run_drag(guest->village, hint.step.actor.object, (thorp_id[]){hint.step.receiver.object},
                   1, NULL);
    thorp_run_drag(guest->village, objects.items[0].object, &other, 1, NULL);
    thorp_run_click(guest->village, dice_chance(guest->rng, 50) ? other : hint.step.actor.object,
                    NULL);
    SLICE(thorp_step) log;
    FETCH(&guest->pool, log, thorp_run_list_log, guest->village);
    FETCH(&guest->pool, objects, thorp_run_list_outcome, guest->village);
}

static void turn_back(tourist *guest) {
    switch (dice_below(guest->rng, 5)) {
    case 0: thorp_village_undo(guest->village); break;
    case 1: thorp_village_rewind(guest->village, dice_below(guest->rng, 4)); break;
    case 2: thorp_run_reset(guest->village); break;
    case 3: thorp_run_leave(guest->village); break;
    default: thorp_village_replay(guest->village, &(thorp_replay_report){0});
    }
}

static void look_at_day(tourist *guest, uint32_t day) {
    thorp_village *village = guest->village;
    id_slice ids;
    SLICE(thorp_slot) slots;
    thorp_day_describe(village, day, &(thorp_day_info){0});
    FETCH(&guest->pool, ids, thorp_day_list_destinations, village, day);
    FETCH(&guest->pool, slots, thorp_day_list_slots, village, day);
    for (uint32_t i = 0; i < slots.count && i < ENOUGH; i++) {
        thorp_slot_describe(village, day, slots.items[i].spawnpoint, &slots.items[i]);
        thorp_village_read_id(village, THORP_DB_OPPORTUNITIES, slots.items[i].opportunity,
                              &(thorp_text){0});
        FETCH(&guest->pool, ids, thorp_slot_list_made, village, day, slots.items[i].spawnpoint);
        FETCH(&guest->pool, ids, thorp_slot_list_cast, village, day, slots.items[i].spawnpoint);
    }
    SLICE(thorp_presence) present;
    FETCH(&guest->pool, present, thorp_day_list_present, village, day);
    thorp_day_describe_board(village, day, &(thorp_board){0});
}

static void look_at_villager(tourist *guest, thorp_id choice) {
    thorp_village *village = guest->village;
    thorp_id villager = any_item(guest, THORP_DB_VILLAGERS);
    SLICE(thorp_reason) reasons;
    thorp_villager_locate(village, villager, &(thorp_presence){0});
    thorp_choice_read_speaker_record(village, choice, villager, &(thorp_choice_record){0});
    FETCH(&guest->pool, reasons, thorp_villager_list_reasons, village, villager);
    FETCH(&guest->pool, reasons, thorp_item_list_obstacles_with, village, THORP_DB_CHOICES, choice,
          villager);
}

static void look_around(tourist *guest) {
    thorp_village *village = guest->village;
    thorp_village_info info;
    INSIST(thorp_village_describe(village, &info) == THORP_OK);
    SLICE(thorp_board) boards;
    FETCH(&guest->pool, boards, thorp_day_list_boards, village, info.first_day);
    look_at_day(guest,
                boards.count && dice_chance(guest->rng, 50) ? boards.items[0].key : THORP_TODAY);
    thorp_village_read_next_date(village, &(thorp_date){0});
    SLICE(thorp_event) said;
    FETCH(&guest->pool, said, thorp_village_list_transcript, village);
    thorp_id opportunity = any_item(guest, THORP_DB_OPPORTUNITIES);
    thorp_id choice = any_item(guest, THORP_DB_CHOICES);
    id_slice ids;
    SLICE(thorp_reason) reasons;
    SLICE(thorp_finding) findings;
    FETCH(&guest->pool, reasons, thorp_opportunity_list_reasons, village, opportunity);
    FETCH(&guest->pool, reasons, thorp_item_list_obstacles, village, THORP_DB_CHOICES, choice);
    FETCH(&guest->pool, ids, thorp_day_list_passed_over, village, 0);
    FETCH(&guest->pool, findings, thorp_village_list_findings, village);
    thorp_item_read_status(village, THORP_DB_CHOICES, choice, &(uint32_t){0});
    thorp_choice_read_record(village, choice, &(thorp_choice_record){0});
    look_at_villager(guest, choice);
}

static void take_events(tourist *guest) {
    thorp_event event;
    while (thorp_event_take(guest->village, &event) == THORP_OK) {
        SLICE(thorp_field) fields;
        FETCH(&guest->pool, fields, thorp_behavior_list_fields, guest->pack, event.item);
        for (uint32_t i = 0; i < fields.count && i < ENOUGH; i++) {
            SLICE(thorp_value) values;
            FETCH(&guest->pool, values, thorp_event_list_values, guest->pack, &event,
                  fields.items[i].id, NULL);
        }
    }
}

void tour_village(const thorp_pack *pack, thorp_village *village, dice *rng) {
    static void (*const turns[])(tourist *) = {pass_day, pass_day,  pass_phase,  visit,
                                               answer,   talk,      talk,        meddle,
                                               tinker,   turn_back, look_around, take_events};
    tourist guest = {pack, village, rng, {0}};
    look_around(&guest);
    for (int i = 0; i < TURNS; i++) {
        turns[dice_below(rng, sizeof turns / sizeof *turns)](&guest);
        arena_reset(&guest.pool);
    }
    arena_free(&guest.pool);
}

/* NULL if the thrifty allocator refused. */
static void *save_bytes(const thorp_village *village, size_t *size) {
    if (thorp_village_save_memory(village, NULL, 0, size) != THORP_OK) {
        return NULL;
    }
    void *bytes = malloc(*size);
    INSIST(thorp_village_save_memory(village, bytes, *size, size) == THORP_OK);
    return bytes;
}

/* Returns whether the village took the save. */
static bool reload(thorp_village *village, const void *bytes, size_t size) {
    thorp_save *save = NULL;
    INSIST(thorp_save_open_memory(bytes, size, NULL, &save) == THORP_OK);
    bool loaded = thorp_village_load(village, save) == THORP_OK;
    thorp_save_close(save);
    return loaded;
}

/* The first round settles what a nonsensical pack or save left behind, such as an ID given twice.
 */
void tour_save(thorp_village *village) {
    enum { ROUNDS = 3 };
    void *saves[ROUNDS] = {0};
    size_t sizes[ROUNDS] = {0};
    bool going = true;
    for (int i = 0; going && i < ROUNDS; i++) {
        saves[i] = save_bytes(village, &sizes[i]);
        going = saves[i] && reload(village, saves[i], sizes[i]);
    }
    INSIST(!going || (sizes[1] == sizes[2] && memcmp(saves[1], saves[2], sizes[1]) == 0));
    for (int i = 0; i < ROUNDS; i++) {
        free(saves[i]);
    }
}

void tour_all(const thorp_pack *pack, uint64_t seed) {
    tour_pack(pack);
    dice rng = {seed};
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = seed % 4 ? THORP_VILLAGE_TRANSCRIPT : 0,
                               .allocator = &thrifty_allocator,
                               .seed = "tour",
                               .history_days = dice_below(&rng, 3),
                               .journal_days = dice_below(&rng, 3)};
    thorp_village *village;
    if (thorp_village_create(pack, &desc, &village) == THORP_OK) {
        tour_village(pack, village, &rng);
        size_t size;
        void *bytes = save_bytes(village, &size);
        if (bytes) {
            reload(village, bytes, size);
        }
        free(bytes);
        thorp_village_destroy(village);
    }
}
