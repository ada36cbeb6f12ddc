#include "tools/simulate/plan.h"

#include "base/shell_word.h"
#include "tools/play/words.h"

#include <inttypes.h>
#include <string.h>

const plan default_plan = {
    .seed = "thorp",
    .ending = "",
    .first_run = 1,
    .runs = 500,
    .days = 60,
    .answers = 3,
    .stall_days = 14,
    .survey = true,
};

void add_run_seed(buffer *out, const plan *asked, uint32_t run) {
    buffer_printf(out, "%s/%" PRIu32, asked->seed, run);
}

void add_player_options(buffer *out, const catalog *index, const plan *asked) {
    if (strcmp(asked->seed, default_plan.seed) != 0) {
        buffer_add_text(out, " --seed ");
        buffer_add_shell_word(out, asked->seed);
    }
    if (memcmp(&asked->start, &index->calendar.first_date, sizeof asked->start) != 0) {
        buffer_add_text(out, " --start ");
        add_start_date(out, asked);
    }
    if (asked->answers != default_plan.answers) {
        buffer_printf(out, " --answers %" PRIu32, asked->answers);
    }
}

void add_start_date(buffer *out, const plan *asked) {
    buffer_printf(out, "%04" PRId32 "-%02" PRId32 "-%02" PRId32, asked->start.year,
                  asked->start.month, asked->start.day);
}

void add_start_in_words(buffer *out, const catalog *index, const plan *asked) {
    thorp_date_info info = {0};
    thorp_date_describe(index->pack, &asked->start, &info);
    if (!info.month_id) {
        add_start_date(out, asked);
        return;
    }
    game reader = {.pack = index->pack};
    buffer_printf(out, "%" PRId32 " %s, year %" PRId32, asked->start.day,
                  name_of(&reader, THORP_DB_MONTHS, info.month_id), asked->start.year);
    arena_free(&reader.scratch);
}

bool parse_start(const catalog *index, const char *typed, thorp_date *date) {
    if (parse_date(typed, date)) {
        return true;
    }
    const char *before = strchr(typed, '-');
    const char *after = strrchr(typed, '-');
    if (!index->calendar.has_own_months || before == after) {
        return false;
    }
    game reader = {.pack = index->pack};
    const char *month = arena_copy_text(&reader.scratch, before + 1, (size_t)(after - before - 1));
    thorp_id id = word_id(&reader, month);
    id_slice months;
    FETCH(&reader.scratch, months, thorp_database_list_items, index->pack, THORP_DB_MONTHS);
    bool parsed = false;
    for (uint32_t i = 0; i < months.count; i++) {
        if (months.items[i] == id) {
            int year_length = (int)(before - typed);
            parsed = parse_date(
                phrase(&reader, "%.*s-%02" PRIu32 "%s", year_length, typed, i + 1, after), date);
        }
    }
    arena_free(&reader.scratch);
    return parsed;
}

uint32_t period_length(const plan *asked) {
    return (asked->days + MAX_PERIODS - 1) / MAX_PERIODS;
}

uint32_t period_count(const plan *asked) {
    return (asked->days + period_length(asked) - 1) / period_length(asked);
}

uint32_t period_last_day(const plan *asked, uint32_t period) {
    uint32_t day = (period + 1) * period_length(asked);
    return day < asked->days ? day : asked->days;
}
