/* What a patch to the calendar or the phases does to saves. */
#include "tools/diff/comparison.h"

#include "format/limits.h"
#include "tools/enum_name.h"
#include "tools/months.h"
#include "tools/play/game.h"

#include <inttypes.h>

/* Two weeks that agree for as many days as they have together agree for ever, and a year may be as
 * short as one day. */
enum { YEARS_COMPARED = 2 * MAX_WEEKDAYS };

static void add_time_harm(comparison *packs, diagnostic_code code, const char *database,
                          const char *message, const char *suggestion) {
    LIST_PUSH(packs->found->harms, (harm){code, "databases", database, NULL, message, suggestion});
}

void judge_month(comparison *packs, harm subject, pack_item was, pack_item now) {
    uint32_t before = days_of_month(was.pack, was.id);
    uint32_t after = days_of_month(now.pack, now.id);
    if (after > 0 && after < before) {
        add_harm(packs, subject, CODE_DATE_GONE,
                 worded(packs,
                        "now ends on day %" PRIu32 ", not on day %" PRIu32
                        ", so a save from a later day of it goes on in the next month",
                        after, before),
                 "keep its length, or allow this warning");
    }
}

void judge_order(comparison *packs, const thorp_database *database) {
    if (database->id == THORP_DB_MONTHS || database->id == THORP_DB_PHASES) {
        add_time_harm(packs, CODE_CALENDAR_SHIFTS, database->name.data,
                      worded(packs,
                             "the %s are in another order, so a save can skip some or "
                             "come to some twice in its %s",
                             database->name.data, database->id == THORP_DB_MONTHS ? "year" : "day"),
                      "keep their order, or allow this warning");
    }
}

/* ---- Dates ---- */

/* Where a load puts a saved month: by its ID, or to and from the Gregorian calendar by its
 * position. 0 if it is gone. */
static int32_t follow_month(const comparison *packs, uint32_t month) {
    thorp_id id = month_at(packs->before, month).month_id;
    thorp_calendar calendar = calendar_of(packs->after);
    if (!id || !calendar.has_own_months) {
        return (int32_t)month;
    }
    return (int32_t)position_of_month(packs->after, current_id(packs, THORP_DB_MONTHS, id));
}

/* No save names a weekday, so one that is replaced in its place is as good as renamed. */
static bool is_same_weekday(const comparison *packs, thorp_date_info was, thorp_date_info now) {
    thorp_id followed = current_id(packs, THORP_DB_WEEKDAYS, was.weekday_id);
    bool is_kept = item_id((pack_item){packs->after, THORP_DB_WEEKDAYS, followed}) != NULL;
    bool is_new = !item_id((pack_item){packs->before, THORP_DB_WEEKDAYS, now.weekday_id});
    return is_kept ? followed == now.weekday_id : is_new && was.weekday == now.weekday;
}

static const char *weekday_of(const thorp_pack *pack, thorp_date_info date) {
    const char *id = item_id((pack_item){pack, THORP_DB_WEEKDAYS, date.weekday_id});
    return id ? id : ENUM_NAME(weekday_names, date.weekday);
}

static const char *worded_date(comparison *packs, thorp_date date) {
    return worded(packs, "%04d-%02d-%02d", (int)date.year, (int)date.month, (int)date.day);
}

/* The first of the old dates with each fault, in words; NULL where none has it. */
typedef struct date_faults {
    const char *lacked;
    const char *shifted;
} date_faults;

static void try_date(comparison *packs, thorp_date saved, date_faults *faults) {
    thorp_date loaded = {saved.year, follow_month(packs, (uint32_t)saved.month), saved.day, 0};
    thorp_date_info was = {0};
    thorp_date_info now = {0};
    thorp_date_describe(packs->before, &saved, &was);
    if (thorp_date_describe(packs->after, &loaded, &now) != THORP_OK) {
        faults->lacked = faults->lacked ? faults->lacked : worded_date(packs, saved);
    } else if (!faults->shifted && !is_same_weekday(packs, was, now)) {
        faults->shifted =
            worded(packs, "one saved on %s goes from \"%s\" to \"%s\"", worded_date(packs, saved),
                   weekday_of(packs->before, was), weekday_of(packs->after, now));
    }
}

static date_faults try_dates(comparison *packs) {
    date_faults faults = {0};
    thorp_date date = calendar_of(packs->before).first_date;
    int32_t end_year = date.year + YEARS_COMPARED;
    for (thorp_result result = THORP_OK; result == THORP_OK && date.year < end_year;) {
        try_date(packs, date, &faults);
        thorp_date today = date;
        result = thorp_date_add_days(packs->before, &today, 1, &date);
    }
    return faults;
}

static void judge_dates(comparison *packs, thorp_calendar before, thorp_calendar after) {
    date_faults faults = try_dates(packs);
    if (before.has_own_months != after.has_own_months) {
        add_time_harm(packs, CODE_CALENDAR_SHIFTS, "months",
                      worded(packs,
                             "the calendar is %s Gregorian, and a saved date keeps its "
                             "numbers for year, month and day",
                             after.has_own_months ? "no longer" : "now"),
                      "keep the calendar, or allow this warning");
    }
    /* The game's own months are judged as the records that they are. */
    if (faults.lacked && !before.has_own_months) {
        add_time_harm(packs, CODE_DATE_GONE, "months",
                      worded(packs,
                             "the calendar lacks dates that a save can have, such as %s; "
                             "it goes on from the first date after its own",
                             faults.lacked),
                      "keep the calendar, or allow this warning");
    }
    if (faults.shifted) {
        add_time_harm(packs, CODE_CALENDAR_SHIFTS, "weekdays",
                      worded(packs, "a save's day can fall on another weekday: %s", faults.shifted),
                      "keep the weekdays and the months' lengths, or allow this warning");
    }
}

static bool is_usual(thorp_calendar calendar) {
    return !calendar.has_own_months && !calendar.has_own_weekdays;
}

void judge_calendar(comparison *packs) {
    thorp_calendar before = calendar_of(packs->before);
    thorp_calendar after = calendar_of(packs->after);
    if (!packs->found->replayable && !(is_usual(before) && is_usual(after))) {
        judge_dates(packs, before, after);
    }
    if (before.phase_count == 0 && after.phase_count > 0) {
        add_time_harm(packs, CODE_PHASE_GONE, "phases",
                      "the game has gained phases, and a save is in none, so its board counts as "
                      "the last of its day",
                      "allow this warning, if that day may end early");
    }
}
