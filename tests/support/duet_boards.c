/* The boards, new and old, held against the plain reading. */
#include "support/duet.h"
#include "support/testing.h"

/* A board, and the `day` that names it to the runtime. */
typedef struct named_board {
    const plain_board *plain;
    uint32_t day;
} named_board;

static void compare_cast(duet *both, named_board board, const plain_slot *slot) {
    const plain_village *plain = &both->plain;
    reference_list expected = {0};
    if (slot->opportunity != NO_INDEX) {
        expected = plain_details(plain, slot->opportunity)->cast;
    }
    id_slice cast;
    assert_ok(FETCH(&both->pool, cast, thorp_slot_list_cast, both->village, board.day,
                    plain_id(plain, DB_SPAWNPOINTS, slot->spawnpoint)));
    AGREE(both, cast.count, expected.count);
    for (uint32_t i = 0; i < expected.count; i++) {
        AGREE(both, cast.items[i], plain_id(plain, DB_VILLAGERS, expected.items[i].index));
    }
}

static void compare_slot(duet *both, named_board board, const thorp_slot *slot,
                         const plain_slot *other) {
    const plain_village *plain = &both->plain;
    uint32_t villager =
        other->opportunity == NO_INDEX ? NO_INDEX : plain_villager_of(plain, other->opportunity);
    uint32_t destination = plain_record(plain, DB_SPAWNPOINTS, other->spawnpoint)->as.destination;
    bool live = board.plain == plain_newest(plain) && plain_live(plain, other);
    AGREE(both, slot->destination, plain_id(plain, DB_DESTINATIONS, destination));
    AGREE(both, slot->spawnpoint, plain_id(plain, DB_SPAWNPOINTS, other->spawnpoint));
    AGREE(both, slot->opportunity, plain_id(plain, DB_OPPORTUNITIES, other->opportunity));
    AGREE(both, slot->villager, plain_id(plain, DB_VILLAGERS, villager));
    AGREE(both, slot->flags,
          other->menu.opened * THORP_SLOT_OPENED + other->answered * THORP_SLOT_ANSWERED +
              live * THORP_SLOT_LIVE);
    AGREE(both, slot->choice_count, other->made.count);
    id_slice made;
    assert_ok(
        FETCH(&both->pool, made, thorp_slot_list_made, both->village, board.day, slot->spawnpoint));
    duet_compare_ids(both, made, DB_CHOICES, &other->made);
    compare_cast(both, board, other);
}

static bool is_in_cast(const plain_village *plain, const plain_board *board, uint32_t villager) {
    bool found = false;
    for (uint32_t i = 0; i < board->slots.count; i++) {
        uint32_t placed = board->slots.items[i].opportunity;
        found |= placed != NO_INDEX && plain_lists(plain_details(plain, placed)->cast, villager);
    }
    return found;
}

static void compare_presence(const duet *both, const plain_board *board, uint32_t villager,
                             const thorp_presence *presence) {
    const plain_village *plain = &both->plain;
    const plain_place *where = &board->places.items[villager];
    bool live = board == plain_newest(plain) && where->destination != NO_INDEX &&
                plain_enabled(plain, DB_VILLAGERS, villager);
    AGREE(both, presence->villager, plain_id(plain, DB_VILLAGERS, villager));
    AGREE(both, presence->destination, plain_id(plain, DB_DESTINATIONS, where->destination));
    AGREE(both, presence->spawnpoint, plain_id(plain, DB_SPAWNPOINTS, where->spawnpoint));
    AGREE(both, presence->schedule, plain_id(plain, DB_SCHEDULES, where->schedule));
    AGREE(both, presence->flags,
          is_in_cast(plain, board, villager) * THORP_PRESENCE_CAST + live * THORP_PRESENCE_LIVE);
}

static void compare_present(duet *both, named_board board) {
    SLICE(thorp_presence) present;
    assert_ok(FETCH(&both->pool, present, thorp_day_list_present, both->village, board.day));
    uint32_t count = 0;
    for (uint32_t i = 0; i < board.plain->places.count; i++) {
        if (board.plain->places.items[i].destination != NO_INDEX && count++ < present.count) {
            compare_presence(both, board.plain, i, &present.items[count - 1]);
        }
    }
    AGREE(both, present.count, count);
}

static void compare_heading(const duet *both, named_board board) {
    const model *content = both->plain.content;
    const plain_board *plain = board.plain;
    thorp_day_info day;
    assert_ok(thorp_day_describe(both->village, board.day, &day));
    AGREE(both, day.number, plain->day);
    duet_compare_date(both, day.date, plain->date);
    AGREE(both, day.weekday, plain_weekday(content, plain->date));
    AGREE(both, day.weather, plain_id(&both->plain, DB_WEATHERS, plain->weather));
    AGREE(both, day.chapter, plain_id(&both->plain, DB_CHAPTERS, plain->chapter));
    AGREE(both, day.destination_count, plain->destinations.count);
    AGREE(both, day.slot_count, plain->slots.count);

    thorp_board names;
    assert_ok(thorp_day_describe_board(both->village, board.day, &names));
    AGREE(both, names.phase, plain_id(&both->plain, DB_PHASES, plain->phase));
    AGREE(both, names.month_id, plain_own_id(content, DB_MONTHS, (uint32_t)plain->date.month - 1));
    AGREE(both, names.weekday_id, plain_own_id(content, DB_WEEKDAYS, day.weekday));
}

static void compare_board(duet *both, named_board board) {
    compare_heading(both, board);
    id_slice destinations;
    assert_ok(
        FETCH(&both->pool, destinations, thorp_day_list_destinations, both->village, board.day));
    duet_compare_ids(both, destinations, DB_DESTINATIONS, &board.plain->destinations);
    SLICE(thorp_slot) slots;
    assert_ok(FETCH(&both->pool, slots, thorp_day_list_slots, both->village, board.day));
    AGREE(both, slots.count, board.plain->slots.count);
    for (uint32_t i = 0; i < slots.count; i++) {
        compare_slot(both, board, &slots.items[i], &board.plain->slots.items[i]);
    }
    compare_present(both, board);
}

void duet_compare_newest_board(duet *both) {
    const plain_board *newest = plain_newest(&both->plain);
    compare_board(both, (named_board){newest, THORP_TODAY});
    for (uint32_t i = 0; i < newest->places.count; i++) {
        thorp_presence presence;
        assert_ok(thorp_villager_locate(both->village, plain_id(&both->plain, DB_VILLAGERS, i),
                                        &presence));
        compare_presence(both, newest, i, &presence);
    }
}

static void compare_day(duet *both, uint32_t number) {
    SLICE(thorp_board) boards;
    assert_ok(FETCH(&both->pool, boards, thorp_day_list_boards, both->village, number));
    uint32_t count = 0;
    for (uint32_t i = 0; i < both->plain.boards.count; i++) {
        const plain_board *board = &both->plain.boards.items[i];
        if (board->day == number && count++ < boards.count) {
            AGREE(both, boards.items[count - 1].phase,
                  plain_id(&both->plain, DB_PHASES, board->phase));
            compare_board(both, (named_board){board, boards.items[count - 1].key});
            if (count == boards.count) {
                compare_heading(both, (named_board){board, number});
            }
        }
    }
    AGREE(both, boards.count, count);
}

void duet_compare_history(duet *both) {
    for (uint32_t number = both->first_day; number <= both->plain.day; number++) {
        compare_day(both, number);
    }
}
