/* Generating a day: its date, weather, destinations and slots. placement.c fills the slots. */
#include "src/base/api.h"
#include "src/base/hash.h"
#include "src/pack/calendar.h"
#include "src/rules/availability.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/placement.h"
#include "src/rules/random.h"
#include "src/rules/state.h"

enum { MILLISECONDS_IN_A_DAY = 24 * 60 * 60 * 1000 };

static thorp_result choose_date(const thorp_village *village, thorp_date given, packed_date *date) {
    packed_date current = th_board(village)->date;
    if (given.year || given.month || given.day) {
        *date = th_date_pack(given);
    } else {
        *date = current ? th_date_after(current) : th_date_pack((thorp_date){2026, 1, 1, 0});
    }
    return th_need(*date != 0 && given.time >= 0 && given.time < MILLISECONDS_IN_A_DAY,
                   THORP_ERROR_DATE);
}

static thorp_result read_day_call(const thorp_village *village, const thorp_day_desc *given,
                                  day_call *call) {
    thorp_day_desc desc;
    TRY(th_desc_read(given, &desc, sizeof desc, 0));
    TRY(choose_date(village, desc.date, &call->date));
    uint32_t weather = NONE;
    if (desc.weather) {
        TRY(th_village_find(village, DB_WEATHERS, desc.weather, &weather));
    }
    call->time = (uint32_t)desc.date.time;
    call->weather = th_item(village->pack, DB_WEATHERS, weather);
    return THORP_OK;
}

static thorp_result prepare_day(thorp_village *village) {
    const uint32_t *n = village->pack->extents;
    TRY(th_need(th_board(village)->number < INT32_MAX, THORP_ERROR_LIMIT));
    TRY(ARRAY_RESERVE(&village->allocator, village->history, 1));
    TRY(ARRAY_RESERVE(&village->allocator, village->spare_board.destinations, n[N_DESTINATIONS]));
    TRY(ARRAY_RESERVE(&village->allocator, village->spare_board.slots, n[N_SPAWNPOINTS]));
    TRY(th_prepare(village, 1 + (size_t)th_count_delayed_changes(village)));
    return th_journal_checkpoint(village);
}

/* A weighted pick by the month's weights. */
static id_ref draw_weather(const thorp_pack *pack, packed_date date, uint64_t key) {
    uint32_t count = pack->extents[N_WEATHERS];
    const uint64_t *ladder = (const uint64_t *)th_array(pack, WEATHER_LADDER) +
                             (size_t)(unpack_date(date, 0).month - 1) * count;
    if (count == 0 || ladder[count - 1] == 0) {
        return NONE;
    }
    uint64_t point = th_draw(key, 0) % ladder[count - 1];
    uint32_t weather = 0;
    while (ladder[weather] <= point) {
        weather++;
    }
    return th_item(pack, DB_WEATHERS, weather);
}

/* An opportunity answered on day d rests while today is at most d + cooldown. */
static void end_cooldowns(thorp_village *village, uint32_t today) {
    uint32_t words = words_for_bits(village->pack->extents[N_OPPORTUNITIES]);
    for (uint32_t word = 0; word < words; word++) {
        for (uint64_t bits = village->cooling[word]; bits; bits &= bits - 1) {
            uint32_t opportunity = word * 64 + th_lowest_bit(bits);
            uint64_t cooldown = th_cell(village->pack, OPPORTUNITY_COOLDOWN, opportunity);
            if (today > village->answered_on[opportunity] + cooldown) {
                th_bit_set(village->cooling, opportunity, false);
            }
        }
    }
}

/* Every available destination, with an empty slot for each of its spawnpoints. */
static void open_destinations(thorp_village *village, board_record *day) {
    const thorp_pack *pack = village->pack;
    uint32_t first_spawnpoint = pack->first_items[DB_SPAWNPOINTS];
    memset(village->slot_at, 0xFF, pack->extents[N_SPAWNPOINTS] * sizeof *village->slot_at);
    for (uint32_t destination = 0; destination < pack->extents[N_DESTINATIONS]; destination++) {
        id_ref item = th_item(pack, DB_DESTINATIONS, destination);
        if (!th_bit(village->scratch.available, item)) {
            continue;
        }
        row_range housed = th_range(pack, DESTINATION_SPAWNPOINTS, destination);
        ARRAY_PUSH(day->destinations, (board_destination){item, housed.end - housed.first});
        for (uint32_t row = housed.first; row < housed.end; row++) {
            uint32_t spawnpoint = th_cell(pack, HOUSED_SPAWNPOINT, row);
            village->slot_at[spawnpoint] = day->slots.count;
            ARRAY_PUSH(day->slots, (board_slot){first_spawnpoint + spawnpoint, NONE, NONE, 0});
        }
    }
}

static void begin_day(thorp_village *village, const day_call *call) {
    th_apply_delayed_enabling(village);
    village->open_slot = NONE;
    uint64_t key = th_decide(village);

    uint32_t number = th_board(village)->number + 1;
    board_record *day = &village->history.items[village->history.count++];
    *day = village->spare_board;
    village->spare_board = (board_record){0};
    day->number = number;
    day->date = call->date;
    day->time = call->time;
    day->weather =
        call->weather != NONE ? call->weather : draw_weather(village->pack, call->date, key);
    day->chapter = village->chapter.chapter;

    end_cooldowns(village, number);
    th_find_available(village);
    open_destinations(village, day);
    th_place(village, key, day->slots.items);
    th_report(village, NONE, &(thorp_event){.kind = THORP_EVENT_DAY, .value = number});
}

static uint32_t hash_for_journal(const thorp_village *village) {
    return village->flags & THORP_VILLAGE_NO_JOURNAL ? 0 : (uint32_t)th_state_hash(village);
}

thorp_result thorp_day_generate(thorp_village *village, const thorp_day_desc *desc) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    day_call call;
    TRY(read_day_call(village, desc, &call));
    TRY(prepare_day(village));
    call.hash_before = hash_for_journal(village);
    begin_day(village, &call);
    call.hash_after = hash_for_journal(village);
    th_journal_add(village, &(save_entry){CALL_DAY, {.day = call}});
    th_history_trim(village);
    th_journal_trim(village);
    return THORP_OK;
}
