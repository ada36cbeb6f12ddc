#include "tools/story/story_report.h"

#include "base/characters.h"
#include "base/hash.h"
#include "base/hash_map.h"
#include "tools/markup.h"
#include "tools/play/json_parts.h"

#include <inttypes.h>
#include <string.h>

uint32_t count_failed_tests(story_results results) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < results.count; i++) {
        count += results.items[i].failures.count > 0 ? 1 : 0;
    }
    return count;
}

/* ---- For people, also inside XML ---- */

typedef void text_adder(buffer *out, const char *text);

static void add_row(buffer *out, text_adder *add, uint32_t depth, const char *text) {
    buffer_printf(out, "%*s", (int)(2 * depth), "");
    add(out, text);
    buffer_add_char(out, '\n');
}

static uint32_t count_at_line(const story_result *result, uint32_t line) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < result->failures.count; i++) {
        count += result->failures.items[i].line == line ? 1 : 0;
    }
    return count;
}

static void add_failure(buffer *out, text_adder *add, const story_result *result,
                        const story_failure *failure) {
    if (failure->line == 0) {
        add_row(out, add, 0, failure->message);
        return;
    }
    add(out, result->path);
    buffer_printf(out, ":%" PRIu32 ": error: ", failure->line);
    add_row(out, add, 0, failure->message);
    buffer_add_text(out, "  > ");
    add_row(out, add, 0, failure->command);
    for (uint32_t i = 0; i < failure->why.count; i++) {
        add_row(out, add, 1 + failure->why.items[i].depth, failure->why.items[i].text);
    }
    buffer_add_text(out, "  Seed: ");
    add(out, failure->seed);
    if (result->seed_count > 1) {
        buffer_printf(out, " (this line fails with %" PRIu32 " of %" PRIu32 " seeds)",
                      count_at_line(result, failure->line), result->seed_count);
    }
    buffer_add_char(out, '\n');
}

/* Each line that fails is shown once, with the first seed that fails there. */
static void add_failures(buffer *out, text_adder *add, const story_result *result) {
    hash_map shown = {0};
    for (uint32_t i = 0; i < result->failures.count; i++) {
        const story_failure *failure = &result->failures.items[i];
        uint64_t key = hash_bytes(&failure->line, sizeof failure->line);
        if (hash_map_add(&shown, key, i) == i) {
            add_failure(out, add, result, failure);
        }
    }
    hash_map_free(&shown);
}

void add_story_text(buffer *out, story_results results) {
    for (uint32_t i = 0; i < results.count; i++) {
        add_failures(out, add_visible, &results.items[i]);
    }
    uint32_t failed = count_failed_tests(results);
    buffer_printf(out, "Story tests: %" PRIu32 " passed, %" PRIu32 " failed.\n",
                  results.count - failed, failed);
}

/* ---- JSON ---- */

static void put_failure(json_writer *out, const char *path, const story_failure *failure) {
    put_object(out, NULL);
    put_string(out, "file", path);
    if (failure->line) {
        put_integer(out, "line", failure->line);
    } else {
        put_null(out, "line");
    }
    put_string(out, "seed", failure->seed);
    put_string(out, "command", failure->command);
    put_string(out, "message", failure->message);
    put_outline(out, "why", failure->why);
    end_object(out);
}

static void put_result(json_writer *out, const story_result *result) {
    put_object(out, NULL);
    put_string(out, "file", result->path);
    put_bool(out, "passed", result->failures.count == 0);
    put_integer(out, "seeds", result->seed_count);
    put_array(out, "failures");
    for (uint32_t i = 0; i < result->failures.count; i++) {
        put_failure(out, result->path, &result->failures.items[i]);
    }
    end_array(out);
    end_object(out);
}

void add_story_json(buffer *out, story_results results) {
    json_writer json = {.indented_levels = 4};
    uint32_t failed = count_failed_tests(results);
    put_object(&json, NULL);
    put_integer(&json, "passed", results.count - failed);
    put_integer(&json, "failed", failed);
    put_array(&json, "tests");
    for (uint32_t i = 0; i < results.count; i++) {
        put_result(&json, &results.items[i]);
    }
    end_array(&json);
    end_object(&json);
    buffer_printf(out, "%s\n", buffer_text(&json.pending));
    json_writer_free(&json);
}

/* ---- JUnit ---- */

/* XML has no way to write U+FFFE or U+FFFF, which HTML takes. */
static void add_xml(buffer *out, const char *text) {
    buffer allowed = {0};
    for (const char *end = text + strlen(text); text < end;) {
        int32_t character = next_character(&text, end);
        bool is_barred = character == 0xFFFE || character == 0xFFFF;
        add_character(&allowed, is_barred ? REPLACEMENT_CHARACTER : character);
    }
    add_escaped(out, buffer_text(&allowed));
    buffer_free(&allowed);
}

static void add_attribute(buffer *out, const char *name, const char *value) {
    buffer_printf(out, " %s=\"", name);
    add_xml(out, value);
    buffer_add_char(out, '"');
}

static void add_test_case(buffer *out, const story_result *result) {
    buffer_add_text(out, "    <testcase classname=\"story\"");
    add_attribute(out, "name", result->path);
    add_attribute(out, "file", result->path);
    if (result->failures.count == 0) {
        buffer_add_text(out, "/>\n");
        return;
    }
    buffer_add_text(out, ">\n      <failure");
    add_attribute(out, "message", result->failures.items[0].message);
    buffer_add_char(out, '>');
    add_failures(out, add_xml, result);
    buffer_add_text(out, "</failure>\n    </testcase>\n");
}

void add_story_junit(buffer *out, story_results results) {
    uint32_t failed = count_failed_tests(results);
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<testsuites tests=\"%" PRIu32 "\" failures=\"%" PRIu32 "\">\n"
                  "  <testsuite name=\"story\" tests=\"%" PRIu32 "\" failures=\"%" PRIu32
                  "\" errors=\"0\">\n",
                  results.count, failed, results.count, failed);
    for (uint32_t i = 0; i < results.count; i++) {
        add_test_case(out, &results.items[i]);
    }
    buffer_add_text(out, "  </testsuite>\n</testsuites>\n");
}
