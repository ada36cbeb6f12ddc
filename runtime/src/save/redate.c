/* A date holds its month's position, but means the month with that ID. Where no ID is left to go
 * by, as to or from the Gregorian calendar, the position stands. */
#include "src/save/redate.h"

#include "src/pack/calendar.h"
#include "src/rules/history.h"
#include "src/save/restore.h"

/* The months of the save's calendar. */
typedef struct month_map {
    id_ref saved[MAX_MONTHS];
    uint32_t now[MAX_MONTHS]; /* its index in the pack's; NONE if it is gone */
    uint32_t count;
} month_map;

static month_map map_months(const thorp_pack *pack, const entry_list *facts) {
    month_map months = {.count = 0};
    for (uint32_t i = 0; i < facts->count && months.count < MAX_MONTHS; i++) {
        if (facts->items[i].kind == FACT_MONTH) {
            months.saved[months.count] = facts->items[i].as.fields[0];
            months.now[months.count++] = th_index(pack, DB_MONTHS, facts->items[i].as.fields[0]);
        }
    }
    return months;
}

/* NONE leaves it as it is. */
static packed_date in_month(packed_date date, uint32_t month) {
    return date && month != NONE ? packed_date_of(year_of_date(date), month + 1, day_of_date(date))
                                 : date;
}

static packed_date follow_month(const month_map *months, packed_date date) {
    uint32_t saved = month_of_date(date) - 1;
    return in_month(date, saved < months->count ? months->now[saved] : NONE);
}

/* The first date after a day whose month is gone: past the last earlier month that is left, or else
 * at the year's start. 0 if no month at all is left. */
static packed_date date_after_lost_month(const thorp_pack *pack, const month_map *months,
                                         packed_date date) {
    uint32_t year = year_of_date(date);
    packed_date next = 0;
    for (uint32_t saved = 0; saved < months->count; saved++) {
        if (months->now[saved] != NONE && saved + 1 < month_of_date(date)) {
            next =
                th_date_after(pack, packed_date_of(year, months->now[saved] + 1, MAX_MONTH_DAYS));
        } else if (months->now[saved] != NONE && next == 0) {
            next = packed_date_of(year, 1, 1);
        }
    }
    return next;
}

/* From the first fact of a lost month to the last. */
static row_range find_lost_months(const entry_list *facts) {
    row_range lost = {0, 0};
    for (uint32_t i = 0; i < facts->count; i++) {
        if (facts->items[i].kind == FACT_LOST_MONTH) {
            lost = (row_range){lost.end ? lost.first : i, i + 1};
        }
    }
    return lost;
}

/* NONE unless an earlier load found the month of that making gone. */
static id_ref lost_month_of(const entry_list *facts, row_range lost, uint32_t number) {
    for (uint32_t i = lost.first; i < lost.end; i++) {
        const save_entry *fact = &facts->items[i];
        if (fact->kind == FACT_LOST_MONTH && fact->as.lost_month.number == number) {
            return fact->as.lost_month.month;
        }
    }
    return NONE;
}

/* The position of a month that is gone may be another's, so its ID is kept until it comes back. */
static thorp_result follow_making(thorp_village *village, const month_map *months,
                                  id_ref lost_month, made_fact *made) {
    if (lost_month != NONE) {
        made->date = in_month(made->date, th_index(village->pack, DB_MONTHS, lost_month));
        return THORP_OK;
    }
    uint32_t position = month_of_date(made->date) - 1;
    made->date = follow_month(months, made->date);
    if (position >= months->count || months->now[position] != NONE) {
        return THORP_OK;
    }
    save_entry lost = {.kind = FACT_LOST_MONTH};
    lost.as.lost_month = (lost_month_fact){made->number, months->saved[position]};
    return ARRAY_APPEND(&village->allocator, village->dormant_facts, &lost, 1);
}

/* A save that was made while today's month was gone already has its next date. */
static thorp_result follow_facts(thorp_village *village, const month_map *months,
                                 bool month_is_gone, entry_list *facts) {
    row_range lost = find_lost_months(facts);
    for (uint32_t i = 0; i < facts->count; i++) {
        save_entry *fact = &facts->items[i];
        if (fact->kind == FACT_MADE) {
            TRY(follow_making(village, months, lost_month_of(facts, lost, fact->as.made.number),
                              &fact->as.made));
        } else if (fact->kind == FACT_NEXT_DATE) {
            fact->as.fields[0] = month_is_gone ? follow_month(months, fact->as.fields[0]) : 0;
        }
    }
    return THORP_OK;
}

static thorp_result note_lost_time(thorp_village *village, bool month_is_gone) {
    const thorp_pack *pack = village->pack;
    const board_record *today = th_board(village);
    if (month_is_gone || !th_date_exists(pack, today->date)) {
        TRY(th_note_finding(village, THORP_FINDING_DATE_GONE, today->month, today->month));
    }
    bool has_phases = today->phase != NONE || pack->extents[N_PHASES] > 0;
    return has_phases && th_index(pack, DB_PHASES, today->phase) == NONE
               ? th_note_finding(village, THORP_FINDING_PHASE_GONE, today->phase, today->phase)
               : THORP_OK;
}

thorp_result th_redate(thorp_village *village, entry_list *facts) {
    const thorp_pack *pack = village->pack;
    if (village->history.count == 0) {
        return THORP_OK;
    }
    for (uint32_t i = 0; i < village->history.count; i++) {
        board_record *board = &village->history.items[i];
        board->date = in_month(board->date, th_index(pack, DB_MONTHS, board->month));
    }
    const board_record *today = th_board(village);
    bool month_is_gone = today->month != NONE && th_index(pack, DB_MONTHS, today->month) == NONE;
    month_map months = map_months(pack, facts);
    TRY(follow_facts(village, &months, month_is_gone, facts));
    uint32_t saved_month = month_of_date(today->date) - 1;
    if (month_is_gone && saved_month < months.count && months.now[saved_month] == NONE) {
        village->next_date = date_after_lost_month(pack, &months, today->date);
    }
    return note_lost_time(village, month_is_gone);
}
