/* The calendar functions, held against a count of one day after another. */
#include "support/duet.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { DAYS = 1600 };

static void check_description(const duet *both, thorp_date date, uint32_t days_since_epoch) {
    const model *content = both->plain.content;
    thorp_date_info info;
    assert_ok(thorp_date_describe(both->pack, &date, &info));
    AGREE(both, info.days_since_epoch, days_since_epoch);
    AGREE(both, info.weekday, plain_weekday(content, date));
    AGREE(both, info.days_in_month, plain_days_in_month(content, date.year, date.month));
    AGREE(both, info.month_id, plain_own_id(content, DB_MONTHS, (uint32_t)date.month - 1));
    AGREE(both, info.weekday_id, plain_own_id(content, DB_WEEKDAYS, info.weekday));
    date.day = (int32_t)info.days_in_month + 1;
    AGREE(both, thorp_date_describe(both->pack, &date, &info), THORP_ERROR_DATE);
}

static void count_from(const duet *both, thorp_date start) {
    const model *content = both->plain.content;
    thorp_date date = start;
    thorp_date sum;
    int32_t days = 0;
    for (; days < DAYS && plain_is_date(content, date); days++) {
        check_description(both, date, plain_days_since_epoch(content, start) + (uint32_t)days);
        assert_ok(thorp_date_add_days(both->pack, &start, days, &sum));
        duet_compare_date(both, sum, date);
        assert_ok(thorp_date_add_days(both->pack, &date, -days, &sum));
        duet_compare_date(both, sum, start);
        date = plain_day_after(content, date);
    }
    AGREE(both, thorp_date_add_days(both->pack, &start, days, &sum),
          plain_is_date(content, date) ? THORP_OK : THORP_ERROR_DATE);
    int32_t since_epoch = (int32_t)plain_days_since_epoch(content, start);
    assert_ok(thorp_date_add_days(both->pack, &start, -since_epoch, &sum));
    duet_compare_date(both, sum, (thorp_date){1, 1, 1});
    AGREE(both, thorp_date_add_days(both->pack, &start, -since_epoch - 1, &sum), THORP_ERROR_DATE);
    AGREE(both, thorp_date_add_days(both->pack, &start, INT32_MAX, &sum), THORP_ERROR_DATE);
    AGREE(both, thorp_date_add_days(both->pack, &start, INT32_MIN, &sum), THORP_ERROR_DATE);
}

static void check_calendar(const duet *both) {
    const uint32_t *counts = both->plan.counts;
    thorp_calendar calendar;
    assert_ok(thorp_pack_describe_calendar(both->pack, &calendar));
    duet_compare_date(both, calendar.first_date, plain_next_date(&both->plain));
    AGREE(both, calendar.month_count, counts[DB_MONTHS] ? counts[DB_MONTHS] : 12);
    AGREE(both, calendar.weekday_count, counts[DB_WEEKDAYS] ? counts[DB_WEEKDAYS] : 7);
    AGREE(both, calendar.phase_count, counts[DB_PHASES]);
    AGREE(both, calendar.has_own_months, counts[DB_MONTHS] > 0);
    AGREE(both, calendar.has_own_weekdays, counts[DB_WEEKDAYS] > 0);
}

static void count_alike(uint64_t seed) {
    static const int32_t years[] = {1, 1898, 1998, 9997};
    recipe plan = random_recipe(seed);
    duet both;
    duet_open(&both, &plan);
    check_calendar(&both);
    for (size_t i = 0; i < sizeof years / sizeof *years; i++) {
        count_from(&both, (thorp_date){years[i], 1, 1});
    }
    duet_close(&both);
}

static void test_dates_agree_with_a_plain_count(void **state) {
    (void)state;
    for_each_seed(20, count_alike);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_dates_agree_with_a_plain_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
