#include "support/calls.h"

#include "base/fetch.h"

/* An ID that no pack has. */
#define UNKNOWN_ID UINT64_C(0x0123456789ABCDEF)

typedef struct player {
    dice *rng;
    const thorp_pack *pack;
    const thorp_village *village;
    thorp_village_info now;
    thorp_calendar calendar;
    arena pool;
} player;

static thorp_id one_of(player *who, id_slice items) {
    return items.count == 0 || dice_chance(who->rng, 2)
               ? UNKNOWN_ID
               : items.items[dice_below(who->rng, items.count)];
}

static thorp_id any_item(player *who, thorp_id database) {
    id_slice items;
    FETCH(&who->pool, items, thorp_database_list_items, who->pack, database);
    return one_of(who, items);
}

static thorp_id likely_spawnpoint(player *who) {
    SLICE(thorp_slot) slots;
    FETCH(&who->pool, slots, thorp_day_list_slots, who->village, THORP_TODAY);
    id_slice live = {ARENA_NEW(&who->pool, thorp_id, slots.count), 0};
    for (uint32_t i = 0; i < slots.count; i++) {
        if (slots.items[i].flags & THORP_SLOT_LIVE) {
            live.items[live.count++] = slots.items[i].spawnpoint;
        }
    }
    return live.count && dice_chance(who->rng, 85) ? one_of(who, live)
                                                   : any_item(who, THORP_DB_SPAWNPOINTS);
}

static thorp_id likely_host(player *who) {
    SLICE(thorp_presence) present;
    FETCH(&who->pool, present, thorp_day_list_present, who->village, THORP_TODAY);
    return present.count && dice_chance(who->rng, 85)
               ? present.items[dice_below(who->rng, present.count)].villager
               : any_item(who, THORP_DB_VILLAGERS);
}

static thorp_id likely_choice(player *who) {
    id_slice listed;
    if (dice_chance(who->rng, 50)) {
        FETCH(&who->pool, listed, thorp_slot_list_offers, who->village);
    } else {
        FETCH(&who->pool, listed, thorp_conversation_list_menu, who->village);
    }
    return listed.count && dice_chance(who->rng, 92) ? one_of(who, listed)
                                                     : any_item(who, THORP_DB_CHOICES);
}

static thorp_id any_object(player *who) {
    SLICE(thorp_object_state) settings;
    FETCH(&who->pool, settings, thorp_run_list_objects, who->village);
    return settings.count && dice_chance(who->rng, 98)
               ? settings.items[dice_below(who->rng, settings.count)].object
               : any_item(who, THORP_DB_SYMBOLS);
}

/* Often at the end of a month or a century, and sometimes impossible. */
static thorp_date any_date(dice *rng, const thorp_calendar *calendar) {
    static const int32_t years[] = {1, 1900, 2000, 2024, 2026, 2100, 9999, 10000};
    thorp_date date = {.year = years[dice_below(rng, 8)]};
    date.month = dice_chance(rng, 50) ? dice_between(rng, 1, 13) : 2 + 10 * dice_between(rng, 0, 1);
    date.day = dice_between(rng, dice_chance(rng, 50) ? 27 : 1, 31);
    if (calendar->has_own_months && dice_chance(rng, 85)) {
        date.month = dice_between(rng, 1, (int32_t)calendar->month_count);
        date.day = dice_chance(rng, 70) ? dice_between(rng, 1, 4) : date.day;
    }
    date.time = dice_chance(rng, 30) ? dice_between(rng, 0, 86399999) : 0;
    return date;
}

static void pick_stat(player *who, call *made) {
    thorp_stat_info info = {0};
    made->item = any_item(who, THORP_DB_STATS);
    thorp_stat_describe(who->pack, made->item, &info);
    bool names_villager = dice_chance(who->rng, info.per_villager ? 92 : 8);
    made->villager = names_villager ? any_item(who, THORP_DB_VILLAGERS) : 0;
    made->number = dice_between(who->rng, -10, 14);
    made->number *= dice_chance(who->rng, 5) ? INT64_C(1) << 40 : 1;
}

static call_kind pick_kind(player *who) {
    uint32_t menu_length = 0;
    thorp_conversation_list_menu(who->village, NULL, 0, &menu_length);
    uint32_t talk = menu_length > 0;
    uint32_t run = who->now.scenario ? 1 : 0;
    const uint32_t weights[CALL_KINDS] = {
        [CALL_DAY] = 16,
        [CALL_PHASE] = who->calendar.phase_count ? 12 : 1,
        [CALL_OPEN] = talk ? 8 : 35,
        [CALL_VISIT] = talk ? 5 : 14,
        [CALL_CLOSE] = 1 + 3 * talk,
        [CALL_CHOOSE] = 1 + 60 * talk,
        [CALL_MAKE] = 10,
        [CALL_CHAPTER] = 2,
        [CALL_SET] = 5,
        [CALL_ROLL] = 2,
        [CALL_START] = 1,
        [CALL_CLICK] = 1 + 10 * run,
        [CALL_DRAG] = 1 + 16 * run,
        [CALL_RESET] = 1 + run,
        [CALL_LEAVE] = 1 + 2 * run,
    };
    uint32_t total = 0;
    for (uint32_t kind = 0; kind < CALL_KINDS; kind++) {
        total += weights[kind];
    }
    uint32_t kind = 0;
    for (uint32_t point = dice_below(who->rng, total); point >= weights[kind]; kind++) {
        point -= weights[kind];
    }
    return (call_kind)kind;
}

static void pick_operands(player *who, call *made) {
    static const int64_t bounds[] = {0, 1, 6, 1000, INT32_MAX, INT64_C(1) << 31};
    switch (made->kind) {
    case CALL_DAY:
        made->date =
            dice_chance(who->rng, 25) ? any_date(who->rng, &who->calendar) : (thorp_date){0};
        made->item = dice_chance(who->rng, 10) ? any_item(who, THORP_DB_WEATHERS) : 0;
        break;
    case CALL_PHASE:
        made->item = dice_chance(who->rng, 35) ? any_item(who, THORP_DB_PHASES) : 0;
        break;
    case CALL_VISIT: made->item = likely_host(who); break;
    case CALL_OPEN: made->item = likely_spawnpoint(who); break;
    case CALL_CHOOSE: made->item = likely_choice(who); break;
    case CALL_MAKE: made->item = any_item(who, THORP_DB_CHOICES); break;
    case CALL_CHAPTER: made->item = any_item(who, THORP_DB_CHAPTERS); break;
    case CALL_SET: pick_stat(who, made); break;
    case CALL_ROLL: made->number = bounds[dice_below(who->rng, 6)]; break;
    case CALL_START: made->item = any_item(who, THORP_DB_SCENARIOS); break;
    case CALL_CLICK: made->item = any_object(who); break;
    case CALL_DRAG:
        made->item = any_object(who);
        do {
            made->receivers[made->receiver_count++] = any_object(who);
        } while (made->receiver_count < MOST_RECEIVERS && dice_chance(who->rng, 40));
        break;
    default: break;
    }
}

call random_call(dice *rng, const thorp_pack *pack, const thorp_village *village) {
    player who = {rng, pack, village};
    thorp_village_describe(village, &who.now);
    thorp_pack_describe_calendar(pack, &who.calendar);
    call made = {.kind = pick_kind(&who)};
    pick_operands(&who, &made);
    arena_free(&who.pool);
    return made;
}

call_outcome call_make(thorp_village *village, const call *made) {
    thorp_day_desc day = {.size = sizeof day, .date = made->date, .weather = made->item};
    thorp_result result = THORP_OK;
    thorp_step clicked = {.matched = true};
    int32_t stored = 0;
    uint32_t rolled = 0;
    switch (made->kind) {
    case CALL_DAY: result = thorp_day_generate(village, &day); break;
    case CALL_PHASE: result = thorp_phase_advance(village, made->item); break;
    case CALL_VISIT: result = thorp_villager_visit(village, made->item); break;
    case CALL_OPEN: result = thorp_slot_open(village, made->item); break;
    case CALL_CLOSE: result = thorp_slot_close(village); break;
    case CALL_CHOOSE: result = thorp_choice_choose(village, made->item); break;
    case CALL_MAKE: result = thorp_choice_make(village, made->item); break;
    case CALL_CHAPTER: result = thorp_chapter_set(village, made->item); break;
    case CALL_SET:
        result = thorp_stat_set(village, made->item, made->villager, made->number, &stored);
        break;
    case CALL_ROLL: result = thorp_village_roll(village, (uint32_t)made->number, &rolled); break;
    case CALL_START: result = thorp_run_start(village, made->item); break;
    case CALL_CLICK: result = thorp_run_click(village, made->item, &clicked); break;
    case CALL_DRAG:
        result = thorp_run_drag(village, made->item, made->receivers, made->receiver_count, NULL);
        break;
    case CALL_RESET: result = thorp_run_reset(village); break;
    default: result = thorp_run_leave(village);
    }
    return (call_outcome){result, (int64_t)stored + rolled, !clicked.matched};
}
