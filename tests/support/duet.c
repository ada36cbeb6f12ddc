#include "support/duet.h"

#include "base/memory.h"
#include "support/playing.h"
#include "support/testing.h"

#include <inttypes.h>

void duet_agree(const duet *both, const char *what, int64_t runtime, int64_t plain) {
    if (runtime != plain) {
        fail_msg("seed %" PRIu64 ", call %" PRIu32 " (of kind %d): %s is %" PRId64
                 ", and the plain reading has %" PRId64,
                 both->plan.seed, both->call_count, (int)both->last.kind, what, runtime, plain);
    }
}

void duet_open(duet *both, const recipe *plan) {
    *both = (duet){.plan = *plan, .rng = {~plan->seed}, .first_day = 1};
    workshop shop;
    workshop_open(&shop);
    recipe_write(plan, &shop);
    if (!pipeline_run(&both->baked, shop.path, &(pipeline_options){.threads = 1})) {
        fail_msg("the content of seed %" PRIu64 ", kept in %s, does not bake", plan->seed,
                 shop.path);
    }
    workshop_close(&shop);
    assert_ok(
        thorp_pack_open_memory(both->baked.pack.bytes, both->baked.pack.size, NULL, &both->pack));

    char seed[32];
    snprintf(seed, sizeof seed, "séed %" PRIu64, plan->seed);
    uint32_t counter = plan->seed % 4 == 0 ? INT32_MAX - 20 : 0; /* so that it wraps */
    thorp_village_desc desc = {
        .size = sizeof desc, .flags = flags_for_seed(plan->seed), .seed = seed, .counter = counter};
    assert_ok(thorp_village_create(both->pack, &desc, &both->village));
    plain_create(&both->plain, &both->baked.content, seed, counter);
    both->plain.keeps_transcript = desc.flags & THORP_VILLAGE_TRANSCRIPT;
    const model *content = &both->baked.content;
    both->opportunities =
        memory_allocate_zeroed(model_count(content, DB_OPPORTUNITIES), sizeof(duet_note));
    both->villagers = memory_allocate_zeroed(model_count(content, DB_VILLAGERS), sizeof(duet_note));
}

static void free_notes(duet_note *notes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        LIST_FREE(notes[i].truths);
    }
    free(notes);
}

void duet_close(duet *both) {
    free_notes(both->opportunities, model_count(&both->baked.content, DB_OPPORTUNITIES));
    free_notes(both->villagers, model_count(&both->baked.content, DB_VILLAGERS));
    plain_destroy(&both->plain);
    thorp_village_destroy(both->village);
    thorp_pack_close(both->pack);
    pipeline_free(&both->baked);
    arena_free(&both->pool);
}

static bool is_switch(const thorp_event *event) {
    return event->kind == THORP_EVENT_ENABLED || event->kind == THORP_EVENT_DISABLED;
}

static bool in_one_group(const thorp_event *left, const thorp_event *right) {
    return is_switch(left) && is_switch(right) &&
           (left->database == THORP_DB_OPPORTUNITIES) ==
               (right->database == THORP_DB_OPPORTUNITIES);
}

/* The rules order the groups of enabling events, and leave the order within each group open. */
static void sort_within_groups(thorp_event *events, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        for (thorp_event *at = &events[i];
             at > events && in_one_group(at - 1, at) && at[-1].item > at->item; at--) {
            thorp_event earlier = at[-1];
            at[-1] = *at;
            *at = earlier;
        }
    }
}

void duet_compare_step(const duet *both, const thorp_step *step, const thorp_step *plain) {
    AGREE(both, step->scenario, plain->scenario);
    AGREE(both, step->actor.object, plain->actor.object);
    AGREE(both, step->actor.state, plain->actor.state);
    AGREE(both, step->receiver.object, plain->receiver.object);
    AGREE(both, step->receiver.state, plain->receiver.state);
    AGREE(both, step->type, plain->type);
    AGREE(both, step->matched, plain->matched);
}

static void compare_argument(duet *both, const thorp_event *event, const field *declared,
                             const property *written) {
    SLICE(thorp_value) values;
    assert_ok(FETCH(&both->pool, values, thorp_event_list_values, both->pack, event,
                    thorp_id_hash(declared->name), NULL));
    AGREE(both, values.count, written->values.count);
    for (uint32_t i = 0; i < values.count; i++) {
        const value *range = &written->values.items[i];
        AGREE(both, values.items[i].integer,
              plain_roll_argument(event, declared->name, range->integer.low, range->integer.high));
    }
}

static void compare_arguments(duet *both, const thorp_event *event) {
    const plain_village *plain = &both->plain;
    const record *cause =
        plain_record(plain, DB_CHOICES, plain_find(plain, DB_CHOICES, event->choice));
    const effect *written = &cause->as.choice.effects.items[event->effect];
    field_list fields = plain_record(plain, DB_BEHAVIORS, written->target.index)->as.arguments;
    for (uint32_t i = 0; i < written->arguments.count; i++) {
        const property *argument = &written->arguments.items[i];
        compare_argument(both, event, &fields.items[argument->field], argument);
    }
}

void duet_compare_event(duet *both, const thorp_event *event, const thorp_event *plain) {
    AGREE(both, event->kind, plain->kind);
    AGREE(both, event->database, plain->database);
    AGREE(both, event->item, plain->item);
    AGREE(both, event->choice, plain->choice);
    AGREE(both, event->effect, plain->effect);
    AGREE(both, event->villager, plain->villager);
    AGREE(both, event->spawnpoint, plain->spawnpoint);
    AGREE(both, event->rolled, plain->rolled);
    AGREE(both, event->value, plain->value);
    AGREE(both, event->key, plain->key);
    AGREE(both, event->step.won, plain->step.won);
    duet_compare_step(both, &event->step, &plain->step);
    if (event->kind == THORP_EVENT_BEHAVIOR) {
        compare_arguments(both, event);
    }
}

static void compare_events(duet *both) {
    uint32_t count = both->plain.events.count;
    thorp_event *events = ARENA_NEW(&both->pool, thorp_event, count + 1);
    for (uint32_t i = 0; i <= count; i++) {
        AGREE(both, thorp_event_take(both->village, &events[i]),
              i < count ? THORP_OK : THORP_NO_EVENT);
    }
    sort_within_groups(events, count);
    sort_within_groups(both->plain.events.items, count);
    for (uint32_t i = 0; i < count; i++) {
        duet_compare_event(both, &events[i], &both->plain.events.items[i]);
    }
    both->plain.events.count = 0;
}

/* A call may be wrong in two ways, and the rules do not say which of them a refusal names. */
static bool may_be_wrong_twice(const call *made, thorp_result runtime, thorp_result plain) {
    return made->kind == CALL_DRAG || runtime == THORP_ERROR_UNKNOWN_ID ||
           plain == THORP_ERROR_UNKNOWN_ID;
}

thorp_result duet_call(duet *both, call made) {
    arena_reset(&both->pool);
    both->call_count++;
    both->last = made;
    call_outcome outcome = call_make(both->village, &made);
    call_outcome plain = plain_call(&both->plain, &made);
    if (outcome.result >= 0 || plain.result >= 0 ||
        !may_be_wrong_twice(&made, outcome.result, plain.result)) {
        AGREE(both, outcome.result, plain.result);
    }
    AGREE(both, outcome.value, plain.value);
    compare_events(both);
    if ((made.kind == CALL_DAY || made.kind == CALL_PHASE) && outcome.result == THORP_OK) {
        duet_note_board(both);
    }
    return outcome.result;
}

thorp_result duet_random_call(duet *both) {
    return duet_call(both, random_call(&both->rng, both->pack, both->village));
}
