#include "tools/prove/attempts.h"

#include "base/memory.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct attempt_run {
    const attempt_plan *plan;
    attempt *attempts;
    platform_lock *lock;
    uint32_t counted; /* the games before this one are done, and their steps are in `steps` */
    uint32_t end;     /* those from here on do not count */
    uint64_t steps;
} attempt_run;

static bool seeks_lure(const attempt_plan *plan, uint32_t index) {
    return plan->aim == SEEK_TRAPS && index % 2 == 0;
}

/* A save fixes the seed, so there only wandering varies the draws. */
static manner manner_of(const attempt_plan *plan, uint32_t index) {
    switch (plan->aim) {
    case SEEK_TRAPS:
        return seeks_lure(plan, index) ? MANNER_DIRECT : index == 1 ? MANNER_IDLE : MANNER_RECKLESS;
    case SEEK_VARIETY:
        return index == 0 ? MANNER_DIRECT : index % 4 == 3 ? MANNER_DAWDLING : MANNER_WANDERING;
    default:
        return index % (plan->from.save ? 2 : 4) == 1 && index > 1 ? MANNER_WANDERING
                                                                   : MANNER_DIRECT;
    }
}

static attempt play_one(const attempt_plan *plan, uint32_t index) {
    uint32_t number = plan->first + index;
    attempt made = {.end = PLAY_GIVEN_UP, .is_done = true};
    snprintf(made.seed, sizeof made.seed, "%" PRIu32, number);
    walker game_now;
    if (walker_create(&game_now, plan->tale, plan->from, made.seed) == THORP_OK) {
        uint64_t dice = story_key(0, number, 0, 0);
        guide *advice = plan->posts ? signposts_guide(plan->posts)
                                    : route_guide(plan->tale, plan->goal, (uint32_t)dice,
                                                  seeks_lure(plan, index));
        made.end =
            steer(&game_now, advice, manner_of(plan, index), dice, plan->steps_for_one, &made.why);
        advice->destroy(advice);
        walker_read(&game_now, VAR_DAY);
        made.day = (uint32_t)game_now.now.values[VAR_DAY].low;
    }
    made.steps = game_now.now.steps;
    made.last_move = game_now.last_move;
    if (made.end != PLAY_GIVEN_UP) {
        made.script = game_now.script;
        game_now.script = (call_list){0};
    }
    walker_free(&game_now);
    return made;
}

static bool is_success(const attempt_plan *plan, const attempt *made) {
    if (plan->aim == SEEK_TRAP) {
        return made->end == PLAY_TRAPPED &&
               cause_of(plan->tale, made->last_move) == plan->posts->cause;
    }
    return plan->aim == SEEK_ENDING && made->end == PLAY_ENDED;
}

static void record(attempt_run *work, uint32_t index, attempt made) {
    work->attempts[index] = made;
    if (is_success(work->plan, &made) && index < work->end) {
        work->end = index + 1;
    }
    while (work->counted < work->end && work->attempts[work->counted].is_done) {
        work->steps += work->attempts[work->counted++].steps;
        work->end = work->steps >= work->plan->limits.steps ? work->counted : work->end;
    }
}

static void try_one(void *context, size_t index, unsigned worker) {
    attempt_run *work = context;
    platform_lock_acquire(work->lock);
    bool is_wanted = index < work->end;
    platform_lock_release(work->lock);
    if (!is_wanted) {
        return;
    }
    attempt made = play_one(work->plan, (uint32_t)index);
    platform_lock_acquire(work->lock);
    record(work, (uint32_t)index, made);
    uint64_t steps = work->steps;
    platform_lock_release(work->lock);
    if (worker == 0 && work->plan->limits.on_progress) {
        work->plan->limits.on_progress(work->plan->limits.user, steps);
    }
}

static void attempt_free(attempt *made) {
    LIST_FREE(made->script);
    buffer_free(&made->why);
}

attempt_list run_attempts(const attempt_plan *plan, uint64_t *steps) {
    attempt_run work = {plan, memory_allocate_zeroed(plan->most, sizeof(attempt)),
                        platform_lock_create(), .end = plan->limits.steps > 0 ? plan->most : 0};
    platform_run_parallel(plan->most, plan->limits.threads, try_one, &work);
    platform_lock_destroy(work.lock);
    for (uint32_t i = work.end; i < plan->most; i++) {
        attempt_free(&work.attempts[i]);
    }
    *steps += work.steps;
    return (attempt_list){work.attempts, work.end, plan->most};
}

void attempts_free(attempt_list *attempts) {
    for (uint32_t i = 0; i < attempts->count; i++) {
        attempt_free(&attempts->items[i]);
    }
    LIST_FREE(*attempts);
}
