#include "tools/simulate/runs.h"

#include "base/memory.h"
#include "platform/platform.h"
#include "tools/simulate/player.h"

#include <inttypes.h>

enum { BAR_WIDTH = 30, REDRAW_MILLISECONDS = 100 };

typedef struct progress_bar {
    FILE *terminal; /* NULL for no bar */
    int drawn_width;
    uint64_t started;
    uint64_t drawn;
} progress_bar;

typedef struct batch {
    const plan *asked;
    results *parts; /* one for each worker */
    platform_lock *lock;
    /* The lock guards the rest. */
    uint32_t done;
    thorp_result fault;
    moment fault_at;
    progress_bar bar;
} batch;

static void draw_bar(progress_bar *bar, uint32_t done, uint32_t total) {
    uint64_t now = platform_milliseconds();
    if (now - bar->drawn < REDRAW_MILLISECONDS) {
        return;
    }
    bar->drawn = now;
    char cells[BAR_WIDTH + 1] = {0};
    for (uint32_t i = 0; i < BAR_WIDTH; i++) {
        cells[i] = i < done * BAR_WIDTH / total ? '#' : '.';
    }
    uint64_t seconds_left = (now - bar->started) * (total - done) / done / 1000;
    int width =
        fprintf(bar->terminal, "\r[%s] %" PRIu32 " of %" PRIu32 " runs, %" PRIu64 " s left   ",
                cells, done, total, seconds_left);
    bar->drawn_width = width > bar->drawn_width ? width : bar->drawn_width;
}

static void erase_bar(const progress_bar *bar) {
    if (bar->drawn_width > 0) {
        fprintf(bar->terminal, "\r%*s\r", bar->drawn_width, "");
    }
}

static void play_one(void *context, size_t index, unsigned worker) {
    batch *all = context;
    platform_lock_acquire(all->lock);
    bool abandoned = all->fault != THORP_OK;
    platform_lock_release(all->lock);
    if (abandoned) {
        return;
    }
    moment end = {.run = all->asked->first_run + (uint32_t)index};
    thorp_result result = play_run(&all->parts[worker], end.run, &end.day);

    platform_lock_acquire(all->lock);
    if (result != THORP_OK && comes_before(end, all->fault_at)) {
        all->fault = result;
        all->fault_at = end;
    }
    all->done++;
    if (all->bar.terminal) {
        draw_bar(&all->bar, all->done, all->asked->runs);
    }
    platform_lock_release(all->lock);
}

bool play_all_runs(results *found, unsigned threads, FILE *terminal, buffer *error) {
    const plan *asked = found->asked;
    unsigned workers = threads < asked->runs ? threads : asked->runs;
    uint64_t now = platform_milliseconds();
    batch all = {.asked = asked,
                 .parts = memory_allocate(workers, sizeof(results)),
                 .lock = platform_lock_create(),
                 .bar = {.terminal = terminal, .started = now, .drawn = now}};
    for (unsigned i = 0; i < workers; i++) {
        results_init(&all.parts[i], found->index, asked);
    }
    platform_run_parallel(asked->runs, workers, play_one, &all);
    erase_bar(&all.bar);
    for (unsigned i = 0; i < workers; i++) {
        results_add(found, &all.parts[i]);
        results_free(&all.parts[i]);
    }
    free(all.parts);
    platform_lock_destroy(all.lock);
    if (all.fault != THORP_OK) {
        return fail_with(error, "cannot play day %" PRIu32 " of run %" PRIu32 ": %s",
                         all.fault_at.day, all.fault_at.run, thorp_result_text(all.fault));
    }
    return true;
}
