#include "tools/simulate/plan.h"

#include "base/shell_word.h"

#include <inttypes.h>
#include <string.h>

const plan default_plan = {
    .seed = "thorp",
    .ending = "",
    .start = {2026, 1, 1, 0},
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

void add_player_options(buffer *out, const plan *asked) {
    if (strcmp(asked->seed, default_plan.seed) != 0) {
        buffer_add_text(out, " --seed ");
        buffer_add_shell_word(out, asked->seed);
    }
    if (memcmp(&asked->start, &default_plan.start, sizeof asked->start) != 0) {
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
