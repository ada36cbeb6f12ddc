/* A content file that is cut short anywhere gives one error, in that file, and no flood. */
#include "driver/pipeline.h"
#include "driver/render.h"
#include "support/testing.h"
#include "support/workshop.h"

static const struct {
    const char *name;
    const char *text;
} files[] = {
    {"village.json",
     "{\"project\": {\"id\": \"cut\"}, /* a note */\r\n"
     "\"villagers\": [{\"id\": \"bäcker\", \"name\": \"\\u00c9\\n😀\"}],\n"
     "\"weathers\": {\"fog\": {\"weight\": 1.5e0}}, // another\n"
     "\"stats\": [{\"id\": \"joy\", \"min\": -5, \"max\": null, \"perVillager\": true},],\n"
     "\"destinations\": [{\"id\": \"square\", \"spawnpoints\": [\"well\"]}]}"},
    {"talks.json", "{\"opportunities\": [{\"id\": \"hello\", \"villager\": \"bäcker\",\n"
                   "\"spawnpoints\": \"well\", \"choices\": [{\"id\": \"wave\", \"effects\":\n"
                   "[{\"stat\": \"joy\", \"add\": [1, 2]}, {\"scenario\": \"door\"}]}]}]}"},
    {"door/objets.json", "{\"objets\": {\"door\": {\"etats\": [\"shut\", \"open\"]}}}"},
    {"door/matrice.json", "{\"étapes\": {\"door/shut+self\":\n"
                          "{\"postconditions\": [\"door/open\"], \"messageType\": \"gold\"}}}"},
};

enum { FILE_COUNT = sizeof files / sizeof *files };

static void expect_errors(const workshop *shop, const char *name, uint32_t count) {
    pipeline run;
    pipeline_run(&run, shop->path, &(pipeline_options){.threads = 1});
    diagnostic_list errors = diagnostics_settle_errors(run.log);
    buffer shown = {0};
    render_diagnostics(&run.tree, errors, (render_style){0}, &shown);
    if (errors.count != count ||
        (count && errors.items[0]->at.file != source_tree_find(&run.tree, name))) {
        fail_msg("%s gave:\n%s", name, buffer_text(&shown));
    }
    buffer_free(&shown);
    pipeline_free(&run);
}

static void every_cut_is_one_error(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    for (size_t i = 0; i < FILE_COUNT; i++) {
        workshop_write(&shop, files[i].name, files[i].text);
    }
    for (size_t i = 0; i < FILE_COUNT; i++) {
        buffer start = {0};
        for (const char *next = files[i].text; *next; next++) {
            buffer_add_char(&start, *next);
            workshop_write(&shop, files[i].name, buffer_text(&start));
            expect_errors(&shop, files[i].name, next[1] ? 1 : 0);
        }
        buffer_free(&start);
    }
    workshop_close(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_cut_is_one_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
