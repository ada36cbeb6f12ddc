#include "tools/simulate/merge.h"

#include "base/memory.h"
#include "platform/platform.h"
#include "source/decode.h"
#include "tools/play/words.h"
#include "tools/simulate/pairings.h"
#include "tools/simulate/report.h"
#include "tools/story_flags.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

/* No sum grows by more in one run, so a file within this cannot make a total overflow. */
#define MAX_PER_RUN (INT64_C(1000) << 31)

/* One report being read. Once `faulty_key` is set, what was read no longer counts. */
typedef struct part {
    const char *path;
    plan asked;
    uint32_t phase_count; /* of the content */
    const char *faulty_key;
} part;

static void require(part *file, bool sound, const char *key) {
    if (!sound && !file->faulty_key) {
        file->faulty_key = key;
    }
}

static int64_t check_number(part *file, const json_t *value, const char *key, int64_t min,
                            int64_t max) {
    int64_t number = json_integer_value(value);
    bool sound = json_is_integer(value) && number >= min && number <= max;
    require(file, sound, key);
    return sound ? number : min;
}

static int64_t read_number(part *file, const json_t *from, const char *key, int64_t min,
                           int64_t max) {
    return check_number(file, json_object_get(from, key), key, min, max);
}

static const char *read_text(part *file, const json_t *from, const char *key) {
    const char *text = json_string_value(json_object_get(from, key));
    require(file, text != NULL, key);
    return text ? text : "";
}

static uint64_t read_hash(part *file, const json_t *from, const char *key) {
    const char *text = read_text(file, from, key);
    require(file, strlen(text) == 16 && strspn(text, "0123456789abcdef") == 16, key);
    return strtoull(text, NULL, 16);
}

static const json_t *read_array(part *file, const json_t *from, const char *key, size_t size) {
    const json_t *array = json_object_get(from, key);
    require(file, json_is_array(array) && json_array_size(array) == size, key);
    return array;
}

static void read_plan(part *file, const json_t *root, arena *pool) {
    plan *asked = &file->asked;
    asked->first_run = (uint32_t)read_number(file, root, "firstRun", 1, MAX_RUN);
    asked->runs = (uint32_t)read_number(file, root, "runs", 1, MAX_RUN + 1 - asked->first_run);
    const json_t *settings = json_object_get(root, "settings");
    const char *seed = read_text(file, settings, "seed");
    const char *ending = read_text(file, settings, "ending");
    asked->seed = arena_copy_text(pool, seed, strlen(seed));
    asked->ending = arena_copy_text(pool, ending, strlen(ending));
    require(file, parse_date(read_text(file, settings, "start"), &asked->start), "start");
    asked->days = (uint32_t)read_number(file, settings, "days", 1, MAX_DAYS);
    asked->answers = (uint32_t)read_number(file, settings, "answers", 0, MAX_ANSWERS);
    asked->stall_days = (uint32_t)read_number(file, settings, "stallDays", 1, MAX_DAYS);
    asked->survey = json_is_true(json_object_get(settings, "survey"));
}

/* The option that two reports disagree on, or NULL. */
static const char *differing_option(const plan *a, const plan *b) {
    const struct {
        bool differs;
        const char *option;
    } settings[] = {
        {strcmp(a->seed, b->seed) != 0, "seed"},
        {memcmp(&a->start, &b->start, sizeof a->start) != 0, "start"},
        {a->days != b->days, "days"},
        {a->answers != b->answers, "answers"},
        {a->stall_days != b->stall_days, "stall-days"},
        {strcmp(a->ending, b->ending) != 0, "ending"},
        {a->survey != b->survey, "survey"},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i].differs) {
            return settings[i].option;
        }
    }
    return NULL;
}

/* ---- The figures ---- */

static int64_t largest_sum(const part *file) {
    return MAX_PER_RUN * file->asked.runs;
}

static tally read_tally(part *file, const json_t *from) {
    const plan *asked = &file->asked;
    tally count = {.runs = (uint32_t)read_number(file, from, "runs", 0, asked->runs)};
    if (count.runs > 0) {
        count.times = read_number(file, from, "times", count.runs, largest_sum(file));
        count.first_day_total = read_number(file, from, "firstDayTotal", 0, largest_sum(file));
        count.earliest.day = (uint32_t)read_number(file, from, "firstDay", 1, asked->days);
        count.earliest.run = (uint32_t)read_number(file, from, "firstDayRun", asked->first_run,
                                                   asked->first_run + asked->runs - 1);
    }
    if (count.runs > 0 && file->phase_count > 0) {
        count.earliest.phase =
            (uint32_t)read_number(file, from, "firstDayPhase", 0, file->phase_count - 1);
    }
    return count;
}

static void read_series(part *file, const json_t *from, const char *key, int64_t *values) {
    uint32_t periods = period_count(&file->asked);
    const json_t *array = read_array(file, from, key, periods);
    for (uint32_t i = 0; i < periods; i++) {
        values[i] =
            check_number(file, json_array_get(array, i), key, 0, largest_sum(file) / periods);
    }
}

static void read_stat_series(part *file, const json_t *from, spread *values) {
    uint32_t periods = period_count(&file->asked);
    const json_t *array = read_array(file, from, "periods", periods);
    for (uint32_t i = 0; i < periods; i++) {
        const json_t *period = json_array_get(array, i);
        values[i].min = (int32_t)read_number(file, period, "min", INT32_MIN, INT32_MAX);
        values[i].max = (int32_t)read_number(file, period, "max", values[i].min, INT32_MAX);
        values[i].thousandths =
            read_number(file, period, "thousandths", -largest_sum(file), largest_sum(file));
    }
}

static void read_items(part *file, const json_t *root, catalog_kind kind, results *found) {
    const char *name = found->index->databases[kind].name;
    const json_t *rows = read_array(file, root, name, catalog_count(found->index, kind));
    for (uint32_t item = 0; item < catalog_count(found->index, kind); item++) {
        const json_t *row = json_array_get(rows, item);
        require(file, strcmp(read_text(file, row, "id"), catalog_id(found->index, kind, item)) == 0,
                name);
        for (int i = 0; i < MEASURE_COUNT; i++) {
            if (measures[i].database == kind && measure_applies(found->index, (measure)i, item)) {
                found->tallies[i][item] = read_tally(file, json_object_get(row, measures[i].key));
            }
        }
        if (kind == CATALOG_CHAPTERS) {
            read_series(file, row, "periods", &found->chapter_runs[(size_t)item * found->periods]);
        } else if (kind == CATALOG_STATS) {
            read_stat_series(file, row, &found->stats[(size_t)item * found->periods]);
        }
    }
}

static void read_pairing(part *file, const json_t *row, relation kind, results *found) {
    uint32_t items[2] = {NO_INDEX, NO_INDEX};
    for (int side = 0; side < 2; side++) {
        const measure_info *column = &relations[kind].sides[side];
        if (kind != STALLED || !json_is_null(json_object_get(row, column->key))) {
            thorp_id id = thorp_id_hash(read_text(file, row, column->key));
            items[side] = catalog_find(found->index, column->database, id);
            require(file, items[side] != NO_INDEX, column->key);
        }
    }
    if (kind == LOST_VILLAGER && !file->faulty_key) {
        require(file, found->index->opportunities[items[0]].villager != 0, relations[kind].key);
    }
    tally count = read_tally(file, row);
    require(file, count.runs > 0, "runs");
    tally *kept = file->faulty_key ? NULL : pairing_tally(found, kind, items[0], items[1]);
    if (kept) {
        *kept = count;
    }
}

static void read_survey(part *file, const json_t *root, results *found) {
    found->finished = read_tally(file, json_object_get(root, "finished"));
    for (int kind = 0; kind < TREND_COUNT; kind++) {
        read_series(file, json_object_get(root, "periods"), trend_keys[kind], found->trends[kind]);
    }
    /* A report of release 1.0 lacks only what its content cannot have. */
    if (found->index->plays_on) {
        found->waiting_runs = (uint32_t)read_number(file, root, "waitingRuns", 0, file->asked.runs);
    }
    for (int kind = 0; kind < CATALOG_KIND_COUNT; kind++) {
        if (kind != CATALOG_VILLAGERS || found->index->has_visits) {
            read_items(file, root, (catalog_kind)kind, found);
        }
    }
    for (int kind = 0; kind < RELATION_COUNT; kind++) {
        const json_t *rows = json_object_get(root, relations[kind].key);
        require(file, json_is_array(rows), relations[kind].key);
        for (size_t i = 0; i < json_array_size(rows); i++) {
            read_pairing(file, json_array_get(rows, i), (relation)kind, found);
        }
    }
}

static void add_figures(part *file, const json_t *root, results *sum) {
    results figures;
    results_init(&figures, sum->index, &file->asked);
    figures.fingerprint = read_hash(file, root, "fingerprint");
    if (file->asked.survey) {
        read_survey(file, root, &figures);
    }
    if (!file->faulty_key) {
        results_add(sum, &figures);
    }
    results_free(&figures);
}

/* ---- The files ---- */

/* A shell's `>` may have saved it as UTF-16. Returns NULL if it fails. */
static json_t *load(const char *path, buffer *error) {
    buffer text = {0};
    text_fault fault;
    json_error_t syntax;
    json_t *root = NULL;
    if (!platform_read_file(path, INT32_MAX, &text)) {
        fail_with(error, "cannot read %s: %s", path, strerror(errno));
    } else if (!decode_text(&text, &fault)) {
        fail_with(error, "%s: %s", path, fault.message);
    } else {
        root = json_loads(buffer_text(&text), 0, &syntax);
        if (!root) {
            fail_with(error, "%s:%d:%d: not JSON: %s", path, syntax.line, syntax.column,
                      syntax.text);
        }
    }
    buffer_free(&text);
    return root;
}

static bool check_origin(part *file, const json_t *root, const catalog *index, buffer *error) {
    if (strcmp(read_text(file, root, "format"), REPORT_FORMAT) != 0) {
        return fail_with(error, "%s is not a report of `thorp simulate --json`", file->path);
    }
    thorp_pack_info pack = {0};
    thorp_pack_describe(index->pack, &pack);
    if (read_hash(file, root, "rulesHash") != pack.rules_hash) {
        return fail_with(error, "%s is a report on other content", file->path);
    }
    uint64_t story = json_object_get(root, "storyHash") ? read_hash(file, root, "storyHash") : 0;
    if (!file->faulty_key && story != hash_story_flags(index->pack)) {
        return fail_with(error,
                         "%s is a report on content with other endings, madeByGame or setByGame",
                         file->path);
    }
    return true;
}

/* The runs of `file` must be clear of those of the parts before it. */
static bool check_fit(const part *file, const part *parts, buffer *error) {
    const char *option = differing_option(&file->asked, &parts[0].asked);
    if (option) {
        return fail_with(error, "%s and %s were made with different --%s", parts[0].path,
                         file->path, option);
    }
    for (const part *other = parts; other < file; other++) {
        const plan *a = &other->asked;
        const plan *b = &file->asked;
        uint32_t later = a->first_run > b->first_run ? a->first_run : b->first_run;
        if (later < a->first_run + a->runs && later < b->first_run + b->runs) {
            return fail_with(error, "%s and %s both hold run %" PRIu32, other->path, file->path,
                             later);
        }
    }
    return true;
}

static bool check_intact(const part *file, buffer *error) {
    return !file->faulty_key || fail_with(error, "%s is damaged: a \"%s\" is missing or wrong",
                                          file->path, file->faulty_key);
}

static bool add_part(part *file, const json_t *root, const part *parts, catalog *index, plan *asked,
                     results *found, buffer *error) {
    if (!check_origin(file, root, index, error)) {
        return false;
    }
    read_plan(file, root, &index->pool);
    if (!check_intact(file, error) || !check_fit(file, parts, error)) {
        return false;
    }
    if (file == parts) {
        *asked = file->asked;
        results_init(found, index, asked);
    }
    add_figures(file, root, found);
    return check_intact(file, error);
}

static int compare_parts(const void *left, const void *right) {
    return compare_indices(&((const part *)left)->asked.first_run,
                           &((const part *)right)->asked.first_run);
}

static bool join_ranges(part *parts, int count, plan *asked, buffer *error) {
    list_sort(parts, (size_t)count, sizeof *parts, compare_parts);
    asked->first_run = parts[0].asked.first_run;
    asked->runs = 0;
    for (int i = 0; i < count; i++) {
        uint32_t expected = asked->first_run + asked->runs;
        if (parts[i].asked.first_run != expected) {
            return fail_with(error, "no report holds runs %" PRIu32 " to %" PRIu32, expected,
                             parts[i].asked.first_run - 1);
        }
        asked->runs += parts[i].asked.runs;
    }
    return true;
}

bool merge_reports(catalog *index, char *const *paths, int count, plan *asked, results *found,
                   buffer *error) {
    part *parts = ARENA_NEW(&index->pool, part, (size_t)count);
    for (int i = 0; i < count; i++) {
        parts[i].path = paths[i];
        parts[i].phase_count = index->calendar.phase_count;
        json_t *root = load(paths[i], error);
        bool added = root && add_part(&parts[i], root, parts, index, asked, found, error);
        json_decref(root);
        if (!added) {
            return false;
        }
    }
    return join_ranges(parts, count, asked, error);
}
