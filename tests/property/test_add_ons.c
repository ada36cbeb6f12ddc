/* Random content, split at random into a game and add-ons, plays as the whole does. */
#include "driver/pipeline.h"
#include "driver/render.h"
#include "emit/pack.h"
#include "platform/platform.h"
#include "support/calls.h"
#include "support/playing.h"
#include "support/portrait.h"
#include "support/random_split.h"
#include "support/seeds.h"
#include "support/testing.h"

#include <inttypes.h>

enum { CALLS = 150 };

typedef struct split_game {
    workshop shops[STAGES];
    char packs[STAGES][sizeof(workshop) + 16];
    const char *bases[STAGES];
    pipeline last; /* the bake of the last add-on */
} split_game;

/* So that agreeing cannot mean that the add-ons were empty. */
static uint32_t patched[PATCH_STEPS];

static void bake_stage(split_game *split, uint32_t stage, uint64_t seed) {
    pipeline *run = &split->last;
    const pipeline_options options = {.threads = 1, .bases = {split->bases, stage}};
    if (!pipeline_run(run, split->shops[stage].path, &options)) {
        buffer errors = {0};
        render_diagnostics(&run->tree, diagnostics_settle_errors(run->log), (render_style){0},
                           &errors);
        fail_msg("seed %" PRIu64 ": stage %u does not bake:\n%s", seed, stage,
                 buffer_text(&errors));
    }
    for (uint32_t i = 0; stage > 0 && i < run->content.add_on->patches.count; i++) {
        for (int step = 0; step < PATCH_STEPS; step++) {
            patched[step] += run->content.add_on->patches.items[i]->carriers[step] != NULL;
        }
    }
    snprintf(split->packs[stage], sizeof split->packs[stage], "%s/out.pack",
             split->shops[stage].path);
    split->bases[stage] = split->packs[stage];
    assert_true(platform_write_file(split->packs[stage], run->pack.bytes, run->pack.size));
}

static void split_open(split_game *split, const recipe *plan) {
    for (uint32_t stage = 0; stage < STAGES; stage++) {
        workshop_open(&split->shops[stage]);
    }
    write_random_split(plan, split->shops);
    for (uint32_t stage = 0; stage < STAGES; stage++) {
        if (stage > 0) {
            pipeline_free(&split->last);
        }
        bake_stage(split, stage, plan->seed);
    }
}

static void split_close(split_game *split) {
    pipeline_free(&split->last);
    for (uint32_t stage = 0; stage < STAGES; stage++) {
        workshop_close(&split->shops[stage]);
    }
}

static void assert_plays_as(const buffer *bytes, const thorp_pack *whole, uint64_t seed) {
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_memory(bytes->bytes, bytes->size, NULL, &pack));
    thorp_village_desc desc = {.flags = flags_for_seed(seed)};
    thorp_village *expected = village_on(whole, desc);
    thorp_village *village = village_on(pack, desc);
    dice rng = {seed};
    for (int i = 0; i < CALLS; i++) {
        call next = random_call(&rng, whole, expected);
        call_outcome wanted = call_make(expected, &next);
        call_outcome got = call_make(village, &next);
        if (got.result != wanted.result || got.value != wanted.value) {
            fail_msg("seed %" PRIu64 ": call %d has another result", seed, i);
        }
        if (i % (CALLS / 3) == 0 || i == CALLS - 1) {
            assert_alike(pack, village, expected, seed);
        }
    }
    thorp_village_destroy(village);
    thorp_village_destroy(expected);
    thorp_pack_close(pack);
}

static uint64_t rules_hash_of(const thorp_pack *pack) {
    thorp_pack_info info;
    assert_ok(thorp_pack_describe(pack, &info));
    return info.rules_hash;
}

/* The checks see a model that the compiler has patched by itself. Written as a game's, it must have
 * the whole's rules, so that they are about what the linker makes. */
static void assert_checks_saw(model *content, const thorp_pack *whole, uint64_t seed) {
    add_on *extra = content->add_on;
    content->add_on = NULL;
    diagnostics *log = diagnostics_create();
    buffer bytes = {0};
    emitter *writer = emit_begin(content);
    for (pack_part part = 0; part < PACK_PARTS; part++) {
        emit_draft(writer, part);
    }
    assert_true(emit_finish(writer, false, &bytes, log));
    content->add_on = extra;
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_memory(bytes.bytes, bytes.size, NULL, &pack));
    if (rules_hash_of(pack) != rules_hash_of(whole)) {
        fail_msg("seed %" PRIu64 ": the patched model has other rules than the whole", seed);
    }
    thorp_pack_close(pack);
    buffer_free(&bytes);
    diagnostics_destroy(log);
}

static void split_plays_alike(uint64_t seed) {
    recipe plan = random_recipe(seed);
    /* Of a base's scenarios, the model has only the texts. */
    plan.counts[DB_SCENARIOS] = seed % 3 == 0 ? plan.counts[DB_SCENARIOS] : 0;
    thorp_pack *whole = recipe_bake(&plan);
    split_game split;
    split_open(&split, &plan);
    assert_plays_as(&split.last.linked, whole, seed);
    if (plan.counts[DB_SCENARIOS] == 0) {
        assert_checks_saw(&split.last.content, whole, seed);
    }
    split_close(&split);
    thorp_pack_close(whole);
}

static void test_a_split_game_plays_as_the_whole(void **state) {
    (void)state;
    for_each_seed(40, split_plays_alike);
    assert_true(patched[PATCH_SETS] > 0 && patched[PATCH_REMOVES] > 0 &&
                patched[PATCH_APPENDS] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_a_split_game_plays_as_the_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
