/* Time passing: generating a day, and advancing through its phases. board.c makes each board. */
#include "src/base/api.h"
#include "src/base/hash.h"
#include "src/pack/calendar.h"
#include "src/rules/automatic.h"
#include "src/rules/board.h"
#include "src/rules/enabling.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/menus.h"
#include "src/rules/random.h"
#include "src/rules/state.h"

enum { MILLISECONDS_IN_A_DAY = 24 * 60 * 60 * 1000 };

/* ---- Both calls ---- */

/* `first` is the first of the moments that will come. */
static thorp_result prepare_board(thorp_village *village, size_t event_count,
                                  enum thorp_when first) {
    TRY(th_reserve_board(village));
    workload work = th_moments_workload(village->pack, first);
    return th_prepare_work(village, event_count, &work);
}

static void leave_board(thorp_village *village) {
    th_forget_conversations(village);
    village->transcript.count = 0;
}

static void finish_board(thorp_village *village, uint64_t key, uint32_t event_kind) {
    th_come_to(village, THORP_WHEN_PHASE_START);
    th_fill_board(village, key);
    const board_record *board = th_board(village);
    th_report(village, event_kind, board->phase)->value = board->number;
}

static uint32_t hash_for_journal(const thorp_village *village) {
    return village->flags & THORP_VILLAGE_NO_JOURNAL ? 0 : (uint32_t)th_state_hash(village);
}

/* ---- A day ---- */

/* 0 past the calendar's end. */
static packed_date next_date(const thorp_village *village) {
    packed_date today = th_board(village)->date;
    if (village->next_date) {
        return village->next_date;
    }
    return today ? th_date_after(village->pack, today) : th_first_date(village->pack);
}

thorp_result thorp_village_read_next_date(const thorp_village *village, thorp_date *date) {
    TRY(th_need(village && date, THORP_ERROR_ARGUMENT));
    TRY(th_need(next_date(village) != 0, THORP_ERROR_DATE));
    *date = unpack_date(next_date(village), 0);
    return THORP_OK;
}

static thorp_result read_day_call(const thorp_village *village, const thorp_day_desc *given,
                                  day_call *call) {
    thorp_day_desc desc;
    TRY(th_desc_read(given, &desc, sizeof desc, 0));
    bool is_named = desc.date.year || desc.date.month || desc.date.day;
    call->date = is_named ? th_date_pack(village->pack, &desc.date) : next_date(village);
    TRY(th_need(call->date != 0 && desc.date.time >= 0 && desc.date.time < MILLISECONDS_IN_A_DAY,
                THORP_ERROR_DATE));
    uint32_t weather = NONE;
    if (desc.weather) {
        TRY(th_village_find(village, DB_WEATHERS, desc.weather, &weather));
    }
    call->time = (uint32_t)desc.date.time;
    call->weather = th_item(village->pack, DB_WEATHERS, weather);
    return THORP_OK;
}

/* A weighted pick by the month's weights. */
static id_ref draw_weather(const thorp_pack *pack, packed_date date, uint64_t key) {
    uint32_t count = pack->extents[N_WEATHERS];
    const uint64_t *ladder = (const uint64_t *)th_array(pack, WEATHER_LADDER) +
                             (size_t)(month_of_date(date) - 1) * count;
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

static void begin_day(thorp_village *village, const day_call *call) {
    const thorp_pack *pack = village->pack;
    leave_board(village);
    if (th_board(village)->number > 0) {
        th_come_to(village, THORP_WHEN_DAY_END);
    }
    th_apply_delayed_enabling(village);
    uint64_t key = th_decide(village);
    board_record heading = {
        .number = th_board(village)->number + 1,
        .date = call->date,
        .time = call->time,
        .month = th_item(pack, DB_MONTHS, month_of_date(call->date) - 1),
        .phase = th_item(pack, DB_PHASES, 0),
        .weather = call->weather != NONE ? call->weather : draw_weather(pack, call->date, key),
    };
    th_begin_board(village, &heading);
    village->next_date = 0;
    end_cooldowns(village, heading.number);
    th_come_to(village, THORP_WHEN_DAY_START);
    finish_board(village, key, THORP_EVENT_DAY);
}

thorp_result thorp_day_generate(thorp_village *village, const thorp_day_desc *desc) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    day_call call;
    TRY(read_day_call(village, desc, &call));
    TRY(th_need(th_board(village)->number < INT32_MAX, THORP_ERROR_LIMIT));
    TRY(prepare_board(village, 1 + (size_t)th_count_delayed_changes(village), THORP_WHEN_DAY_END));
    TRY(th_journal_before_day(village));
    call.hash_before = hash_for_journal(village);
    begin_day(village, &call);
    call.hash_after = hash_for_journal(village);
    th_journal_add(village, &(save_entry){CALL_DAY, {.day = call}});
    th_history_trim(village);
    th_journal_trim(village);
    return THORP_OK;
}

/* ---- A phase ---- */

/* A board without a phase that the pack has counts as its day's last. */
static thorp_result find_later_phase(const thorp_village *village, thorp_id named, id_ref *phase) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    uint32_t current = th_index(village->pack, DB_PHASES, th_board(village)->phase);
    uint32_t later = current + 1;
    if (named) {
        TRY(th_village_find(village, DB_PHASES, named, &later));
    }
    *phase = th_item(village->pack, DB_PHASES, later);
    return th_need(current != NONE && later > current && *phase != NONE, THORP_ERROR_PHASE);
}

thorp_result thorp_phase_advance(thorp_village *village, thorp_id phase) {
    phase_call call;
    TRY(find_later_phase(village, phase, &call.phase));
    TRY(prepare_board(village, 1, THORP_WHEN_PHASE_START));
    call.hash_before = hash_for_journal(village);
    leave_board(village);
    board_record heading = *th_board(village);
    heading.position++;
    heading.phase = call.phase;
    th_begin_board(village, &heading);
    finish_board(village, th_decide(village), THORP_EVENT_PHASE);
    call.hash_after = hash_for_journal(village);
    th_journal_add(village, &(save_entry){CALL_PHASE, {.phase = call}});
    return THORP_OK;
}
