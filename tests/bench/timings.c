/* Measures the runtime from inside one process, for bench.py. Prints a JSON object.
 *
 *     timings open PACK | first-day PACK | parse FILE... | days PACK | plain-days FOLDER
 *           | decade PACK | going-back PACK | choices PACK | boards PACK
 *
 * Times are in seconds, each the least of several runs. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for clock_gettime */

#include "driver/pipeline.h"
#include "platform/platform.h"
#include "support/accounts.h"
#include "support/plain.h"
#include "support/playing.h"
#include "support/testing.h"

#include <jansson.h>
#include <string.h>
#include <time.h>

enum {
    DAYS_IN_TEN_YEARS = 3652,
    DAYS_TIMED = 60,
    BOARDS_COUNTED = 300,
    ANSWERS_A_DAY = 20,
    ANSWERS_IN_A_LONG_GAME = 3,
    DAYS_GONE_BACK = 64,
    MOST_SLOTS = 8192
};

typedef struct subject {
    char **paths;
    buffer bytes;
    thorp_pack *pack;
    thorp_village *village;
    const model *content;
    uint32_t flags;
} subject;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double least_time(int runs, void (*work)(subject *), subject *of) {
    double least = 1e9;
    for (int i = 0; i < runs; i++) {
        double start = now();
        work(of);
        double taken = now() - start;
        least = taken < least ? taken : least;
    }
    return least;
}

static thorp_pack *open_path(const subject *of) {
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_path(
        of->paths[0], &(thorp_pack_desc){sizeof(thorp_pack_desc), of->flags, NULL}, &pack));
    return pack;
}

static void open_file(subject *of) {
    thorp_pack_close(open_path(of));
}

static void open_memory(subject *of) {
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_memory(of->bytes.bytes, of->bytes.size, NULL, &pack));
    thorp_pack_close(pack);
}

static void measure_open(subject *of) {
    assert_true(platform_read_file(of->paths[0], SIZE_MAX / 2, &of->bytes));
    double memory = least_time(30, open_memory, of);
    double mapped = least_time(30, open_file, of);
    of->flags = THORP_PACK_TRUSTED;
    printf("{\"memory\": %g, \"mapped\": %g, \"trusted\": %g}\n", memory, mapped,
           least_time(3000, open_file, of));
    buffer_free(&of->bytes);
}

static void play_first_day(subject *of) {
    thorp_pack *pack = open_path(of);
    thorp_village *village = village_on(pack, (thorp_village_desc){0});
    assert_ok(thorp_day_generate(village, NULL));
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void measure_first_day(subject *of) {
    printf("{\"time\": %g}\n", least_time(100, play_first_day, of));
}

/* Neither reading the files nor freeing the trees is timed. */
static void measure_parse(subject *of) {
    double total = 0;
    for (char **path = of->paths; *path; path++) {
        buffer text = {0};
        assert_true(platform_read_file(*path, SIZE_MAX / 2, &text));
        double least = 1e9;
        for (int i = 0; i < 5; i++) {
            double start = now();
            json_t *tree = json_loadb(text.bytes, text.size, 0, NULL);
            double taken = now() - start;
            least = taken < least ? taken : least;
            assert_non_null(tree);
            json_decref(tree);
        }
        total += least;
        buffer_free(&text);
    }
    printf("{\"time\": %g}\n", total);
}

static void generate_days(thorp_village *village, int count) {
    for (int day = 0; day < count; day++) {
        assert_int_equal(thorp_day_generate(village, NULL), THORP_OK);
        while (thorp_event_take(village, &(thorp_event){0}) == THORP_OK) {
        }
    }
}

static void play_some_days(subject *of) {
    thorp_village *village = village_on(of->pack, (thorp_village_desc){0});
    generate_days(village, DAYS_TIMED);
    thorp_village_destroy(village);
}

static void measure_days(subject *of) {
    of->pack = open_path(of);
    double day = least_time(10, play_some_days, of) / (double)DAYS_TIMED;
    accounts books;
    accounts_open(&books);
    thorp_village *village = village_on(
        of->pack,
        (thorp_village_desc){.allocator = &books.allocator, .history_days = 7, .journal_days = 7});
    generate_days(village, DAYS_TIMED);
    printf("{\"day\": %g, \"memory\": %zu}\n", day, books.held);
    thorp_village_destroy(village);
}

static void play_plain_days(subject *of) {
    plain_village village;
    plain_create(&village, of->content, "test", 0);
    for (int day = 0; day < DAYS_TIMED; day++) {
        assert_ok(plain_generate_day(&village, (thorp_date){0}, NO_INDEX));
    }
    plain_destroy(&village);
}

static void measure_plain_days(subject *of) {
    pipeline run;
    assert_true(pipeline_run(&run, of->paths[0], &(pipeline_options){.goal = GOAL_MODEL}));
    of->content = &run.content;
    printf("{\"day\": %g}\n", least_time(2, play_plain_days, of) / (double)DAYS_TIMED);
    pipeline_free(&run);
}

static void play_decade(subject *of) {
    thorp_village_destroy(of->village);
    of->village = village_on(of->pack, (thorp_village_desc){0});
    generate_days(of->village, DAYS_IN_TEN_YEARS);
}

static void replay(subject *of) {
    assert_ok(thorp_village_replay(of->village, &(thorp_replay_report){0}));
}

static void save(subject *of) {
    assert_ok(
        thorp_village_save_memory(of->village, of->bytes.bytes, of->bytes.size, &(size_t){0}));
}

static void load(subject *of) {
    assert_ok(load_bytes(of->village, &of->bytes, NULL));
}

static void measure_decade(subject *of) {
    of->pack = open_path(of);
    printf("{\"generate\": %g, ", least_time(5, play_decade, of));
    printf("\"replay\": %g, ", least_time(5, replay, of));
    of->bytes = saved_bytes(of->village);
    printf("\"save\": %g, ", least_time(5, save, of));
    printf("\"load\": %g, ", least_time(5, load, of));
    size_t slots = 0;
    for (uint32_t day = 1; day <= DAYS_IN_TEN_YEARS; day++) {
        thorp_day_info info;
        assert_ok(thorp_day_describe(of->village, day, &info));
        slots += info.slot_count;
    }
    printf("\"bytes\": %zu, \"slots\": %zu}\n", of->bytes.size, slots);
    buffer_free(&of->bytes);
}

/* The next phase, or else the next day. */
static void make_board(thorp_village *village) {
    if (thorp_phase_advance(village, 0) != THORP_OK) {
        assert_ok(thorp_day_generate(village, NULL));
    }
    while (thorp_event_take(village, &(thorp_event){0}) == THORP_OK) {
    }
}

/* These two are for callgrind, which counts only what some functions of the API do. */
static void count_boards(subject *of) {
    of->pack = open_path(of);
    of->village = village_on(of->pack, (thorp_village_desc){0});
    for (int board = 0; board < BOARDS_COUNTED; board++) {
        make_board(of->village);
    }
    printf("{\"boards\": %d}\n", BOARDS_COUNTED);
}

typedef struct talk_counts {
    unsigned opened;
    unsigned chosen;
} talk_counts;

static void answer_some(thorp_village *village, uint32_t answers, talk_counts *counts) {
    static thorp_slot slots[MOST_SLOTS];
    uint32_t count = 0;
    assert_ok(thorp_day_list_slots(village, THORP_TODAY, slots, MOST_SLOTS, &count));
    for (uint32_t i = 0; count > 0 && i < answers; i++) {
        const thorp_slot *slot = &slots[i * count / answers];
        thorp_id first = 0;
        counts->opened += (slot->flags & THORP_SLOT_LIVE) &&
                          thorp_slot_open(village, slot->spawnpoint) == THORP_OK;
        thorp_slot_list_offers(village, &first, 1, &(uint32_t){0});
        counts->chosen += first && thorp_choice_choose(village, first) == THORP_OK;
    }
}

static void count_choices(subject *of) {
    of->pack = open_path(of);
    of->village = village_on(of->pack, (thorp_village_desc){0});
    talk_counts counts = {0};
    for (int board = 0; board < DAYS_TIMED; board++) {
        make_board(of->village);
        answer_some(of->village, ANSWERS_A_DAY, &counts);
    }
    printf("{\"openings\": %u, \"choices\": %u}\n", counts.opened, counts.chosen);
}

static void live_a_day(thorp_village *village) {
    generate_days(village, 1);
    answer_some(village, ANSWERS_IN_A_LONG_GAME, &(talk_counts){0});
}

static void undo(subject *of) {
    assert_ok(thorp_village_undo(of->village));
}

static void rewind_to_dawn(subject *of) {
    assert_ok(thorp_village_rewind(of->village, THORP_TODAY));
}

/* The mean over the days after that one, which are at every distance from a checkpoint. */
static void time_going_back(subject *of, uint32_t day, const char *name) {
    while (village_info(of->village).day < day) {
        live_a_day(of->village);
    }
    buffer saved = saved_bytes(of->village);
    assert_ok(load_bytes(of->village, &saved, NULL));
    double undoing = 0;
    double rewinding = 0;
    for (int i = 0; i < DAYS_GONE_BACK; i++) {
        live_a_day(of->village);
        undoing += least_time(2, undo, of) / (double)DAYS_GONE_BACK;
        rewinding += least_time(2, rewind_to_dawn, of) / (double)DAYS_GONE_BACK;
    }
    printf("\"undo-%s\": %g, \"rewind-%s\": %g", name, undoing, name, rewinding);
    buffer_free(&saved);
}

static void measure_going_back(subject *of) {
    of->pack = open_path(of);
    of->village = village_on(of->pack, (thorp_village_desc){0});
    fputs("{", stdout);
    time_going_back(of, DAYS_IN_TEN_YEARS / 10, "year");
    fputs(", ", stdout);
    time_going_back(of, DAYS_IN_TEN_YEARS, "decade");
    puts("}");
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*measure)(subject *);
    } measures[] = {{"open", measure_open},
                    {"first-day", measure_first_day},
                    {"parse", measure_parse},
                    {"days", measure_days},
                    {"plain-days", measure_plain_days},
                    {"decade", measure_decade},
                    {"going-back", measure_going_back},
                    {"choices", count_choices},
                    {"boards", count_boards}};
    for (size_t i = 0; argc > 2 && i < sizeof measures / sizeof *measures; i++) {
        if (strcmp(argv[1], measures[i].name) == 0) {
            subject of = {.paths = argv + 2};
            measures[i].measure(&of);
            thorp_village_destroy(of.village);
            thorp_pack_close(of.pack);
            return 0;
        }
    }
    fputs("usage: timings MEASURE PATH...\n", stderr);
    return 2;
}
