/* A bake that uses the cache must give what a fresh one does, after any edit. */
#include "driver/pipeline.h"
#include "model/read.h"
#include "support/testing.h"
#include "support/workshop.h"

typedef struct bench {
    workshop shop;
    village_cache *cache;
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
    pipeline_options options = {.threads = 1};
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_what_changed_is_read_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(errors_come_and_go, set_up, tear_down),
        cmocka_unit_test_setup_teardown(files_and_translations_may_change, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
