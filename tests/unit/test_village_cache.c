/* A bake that uses the cache must give what a fresh one does, after any edit. */
#include "driver/pipeline.h"
#include "model/read.h"
#include "source/locate.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <string.h>

typedef struct bench {
    workshop shop;
    village_cache *cache;
    unsaved_list unsaved;
} bench;

/* The edits below all change a file's size, so that they show whatever its clock's resolution. */
static void write_world(const bench *work, const char *fields, const char *spawnpoints) {
    buffer text = {0};
    buffer_printf(&text,
                  "{\"databases\": {\"villagers\": {\"fields\": {%s}}},"
                  " \"destinations\": {\"mill\": {\"spawnpoints\": [%s]}}}",
                  fields, spawnpoints);
    workshop_write(&work->shop, "world.json", text.bytes);
    buffer_free(&text);
}

static int set_up(void **state) {
    static bench work;
    work = (bench){0};
    workshop_open(&work.shop);
    work.cache = village_cache_create();
    write_world(&work, "\"age\": \"int?\"", "\"door\", \"yard\"");
    workshop_write(&work.shop, "people.json",
                   "{\"villagers\": {\"bo\": {\"name\": \"Bo\", \"age\": 9}}}");
    workshop_write(
        &work.shop, "talks.json",
        "{\"opportunities\": {\"chat\": {\"villager\": \"bo\", \"destinations\": \"mill\","
        " \"spawnpoints\": \"door\", \"choices\": [{\"id\": \"yes\"}, {\"id\": \"no\"}]}}}");
    workshop_write(&work.shop, "locales/fr.po",
                   "msgctxt \"villagers/bo/name\"\nmsgid \"Bo\"\nmsgstr \"Beau\"\n");
    *state = &work;
    return 0;
}

static int tear_down(void **state) {
    bench *work = *state;
    village_cache_destroy(work->cache);
    workshop_close(&work->shop);
    return 0;
}

typedef struct outcome {
    bool baked;
    bool read_talks;
} outcome;

static outcome bake_both_ways(const bench *work) {
    pipeline cached;
    pipeline fresh;
    pipeline_options options = {.threads = 1, .unsaved = work->unsaved};
    bool baked = pipeline_run(&fresh, work->shop.path, &options);
    options.cache = work->cache;
    assert_int_equal(pipeline_run(&cached, work->shop.path, &options), baked);
    assert_int_equal(diagnostics_count(cached.log), diagnostics_count(fresh.log));
    assert_int_equal(cached.pack.size, fresh.pack.size);
    assert_memory_equal(buffer_text(&cached.pack), buffer_text(&fresh.pack), fresh.pack.size);
    bool read_talks = false;
    for (uint32_t i = 0; i < cached.tree.files.count; i++) {
        const source_file *file = &cached.tree.files.items[i];
        read_talks |= file->used && file->path[0] == 't';
    }
    pipeline_free(&cached);
    pipeline_free(&fresh);
    return (outcome){baked, read_talks};
}

static void only_what_changed_is_read_again(void **state) {
    const bench *work = *state;
    outcome first = bake_both_ways(work);
    assert_true(first.baked && first.read_talks);
    assert_false(bake_both_ways(work).read_talks);
    write_world(work, "\"age\": \"int?\"", "\"attic\", \"door\", \"yard\"");
    assert_false(bake_both_ways(work).read_talks);
    workshop_write(&work->shop, "people.json", "{\"villagers\": [\"al\", \"bo\"]}");
    outcome last = bake_both_ways(work);
    assert_true(last.baked && !last.read_talks);
}

static void errors_come_and_go(void **state) {
    const bench *work = *state;
    assert_true(bake_both_ways(work).baked);
    write_world(work, "\"age\": \"int?\"", "\"yard\"");
    assert_false(bake_both_ways(work).baked);
    workshop_write(&work->shop, "world.json", "{\"databases\": ");
    assert_false(bake_both_ways(work).baked);
    write_world(work, "", "\"door\"");
    assert_false(bake_both_ways(work).baked);
    assert_false(bake_both_ways(work).baked);
    write_world(work, "\"age\": \"float\", \"a\": \"int?\"", "\"door\"");
    assert_true(bake_both_ways(work).baked);
}

static void files_and_translations_may_change(void **state) {
    const bench *work = *state;
    assert_true(bake_both_ways(work).baked);
    workshop_write(&work->shop, "locales/fr.po", "\n");
    assert_true(bake_both_ways(work).baked);
    workshop_write(&work->shop, "a.json", "{\"stats\": \"coins\"}");
    assert_true(bake_both_ways(work).baked);
    workshop_write(&work->shop, "a.json", "{\"project\": {\"exclude\": \"talks.json\"}}");
    assert_true(bake_both_ways(work).baked);
    workshop_write(&work->shop, "a.json", "{}");
    assert_true(bake_both_ways(work).baked);
}

static bool bakes_with_months(const bench *work, const char *months) {
    buffer text = {0};
    buffer_printf(&text, "{\"months\": {%s}}", months);
    workshop_write(&work->shop, "calendar.json", text.bytes);
    buffer_free(&text);
    return bake_both_ways(work).baked;
}

static void kept_records_follow_the_calendar(void **state) {
    const bench *work = *state;
    workshop_write(&work->shop, "talks.json",
                   "{\"weathers\": {\"sun\": {\"weight\": {\"may\": 2, \"default\": 1}}},"
                   " \"choices\": {\"wave\": {\"months\": [\"jan\", 1],"
                   " \"requires\": {\"not\": {\"months\": \"may\"}}}}}");
    assert_true(bakes_with_months(work, ""));
    assert_true(bakes_with_months(work, "\"may\": {\"days\": 9}, \"jan\": {\"days\": 9}"));
    assert_false(bakes_with_months(work, "\"may\": {\"days\": 9}"));
    assert_true(bakes_with_months(work, "\"jan\": {\"days\": 10}, \"may\": {\"days\": 9}"));
    assert_true(bakes_with_months(work, ""));
    assert_false(bake_both_ways(work).read_talks);
}

static bool bakes_with_unsaved(bench *work, const char *path, const char *text) {
    const unsaved_file file = {path, text, strlen(text)};
    work->unsaved = (unsaved_list){&file, 1};
    bool baked = bake_both_ways(work).baked;
    work->unsaved = (unsaved_list){0};
    return baked;
}

static void unsaved_text_stands_in_for_the_disk(void **state) {
    bench *work = *state;
    assert_true(bakes_with_unsaved(work, "people.json", "{\"villagers\": \"bo\"}"));
    assert_false(bakes_with_unsaved(work, "people.json", "{\"villagers\": \"al\"}"));
    assert_true(bake_both_ways(work).baked);
    assert_false(bakes_with_unsaved(work, "new/people.json", "{\"villagers\": \"bo\"}"));
    assert_true(bakes_with_unsaved(work, ".hidden/people.json", "{"));
}

static void a_fault_is_located_in_the_unsaved_text(void **state) {
    const bench *work = *state;
    const char text[] = "{\n\n  \"villagers\": [\"bo\", true]}";
    const unsaved_file file = {"people.json", text, strlen(text)};
    pipeline run;
    assert_false(pipeline_run(&run, work->shop.path, &(pipeline_options){.unsaved = {&file, 1}}));
    diagnostic_list errors = diagnostics_settle(run.log);
    assert_int_equal(errors.count, 1);
    location_table places = location_table_make(&run.tree, errors, 0);
    const location *found = location_table_find(&places, errors.items[0]->at);
    assert_int_equal(found->line, 3);
    assert_int_equal(found->column, 23);
    location_table_free(&places);
    pipeline_free(&run);
}

static void a_json_asset_may_stop_being_one(void **state) {
    const bench *work = *state;
    write_world(work, "\"age\": \"int?\", \"sheet\": \"asset?\"", "\"door\"");
    workshop_write(&work->shop, "sheet.json", "{\"frames\": []}");
    workshop_write(&work->shop, "people.json",
                   "{\"villagers\": {\"bo\": {\"sheet\": \"sheet.json\"}}}");
    assert_true(bake_both_ways(work).baked);
    assert_true(bake_both_ways(work).baked);
    workshop_write(&work->shop, "people.json", "{\"villagers\": \"bo\"}");
    assert_false(bake_both_ways(work).baked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_what_changed_is_read_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(errors_come_and_go, set_up, tear_down),
        cmocka_unit_test_setup_teardown(files_and_translations_may_change, set_up, tear_down),
        cmocka_unit_test_setup_teardown(kept_records_follow_the_calendar, set_up, tear_down),
        cmocka_unit_test_setup_teardown(unsaved_text_stands_in_for_the_disk, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_fault_is_located_in_the_unsaved_text, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_json_asset_may_stop_being_one, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
