/* One is taken every few weeks of play. A snapshot grows with all that was ever done, so large ones
 * are thinned as they age: going back then replays no more days than it takes back, give or take
 * those weeks, and a save holds a number of them that grows with the logarithm of its age. */
#include "src/rules/checkpoints.h"

#include "src/rules/history.h"
#include "src/rules/snapshot.h"

enum { DAYS_APART = 32, CALLS_AS_LARGE_AS_A_FACT = 4 };

/* Position 0 is the stretch's start, and its checkpoints follow. */
static const journal_checkpoint *checkpoint_at(const journal_stretch *stretch, uint32_t position) {
    return position > 0 ? &stretch->checkpoints.items[position - 1] : &stretch->start;
}

thorp_result th_checkpoint_fill(const thorp_village *village, journal_checkpoint *checkpoint) {
    TRY(th_snapshot_take(village, FOR_SAME_RULES, &checkpoint->facts));
    return th_board_copy(&village->allocator, th_board(village), &checkpoint->board);
}

void th_checkpoint_release(const thorp_allocator *allocator, journal_checkpoint *checkpoint) {
    ARRAY_RELEASE(allocator, checkpoint->facts);
    th_board_release(allocator, &checkpoint->board);
}

static bool is_worth_its_room(const journal_stretch *stretch, uint32_t position, int64_t today) {
    const journal_checkpoint *before = checkpoint_at(stretch, position - 1);
    const journal_checkpoint *own = checkpoint_at(stretch, position);
    int64_t next_day = checkpoint_at(stretch, position + 1)->board.number;
    return own->facts.count <=
               (own->calls_before - before->calls_before) / CALLS_AS_LARGE_AS_A_FACT ||
           next_day - before->board.number > today - next_day;
}

static void drop_one_if_spare(const thorp_village *village, journal_stretch *stretch) {
    journal_checkpoint *all = stretch->checkpoints.items;
    for (uint32_t position = 1; position < stretch->checkpoints.count; position++) {
        if (!is_worth_its_room(stretch, position, th_board(village)->number)) {
            th_checkpoint_release(&village->allocator, &all[position - 1]);
            memmove(all + position - 1, all + position,
                    (stretch->checkpoints.count-- - position) * sizeof *all);
            return;
        }
    }
}

thorp_result th_checkpoint_take(const thorp_village *village, journal_stretch *stretch) {
    int64_t last_day = checkpoint_at(stretch, stretch->checkpoints.count)->board.number;
    if (th_board(village)->number - last_day < DAYS_APART) {
        return THORP_OK;
    }
    TRY(ARRAY_RESERVE(&village->allocator, stretch->checkpoints, 1));
    journal_checkpoint fresh = {.calls_before = stretch->calls.count};
    thorp_result result = th_checkpoint_fill(village, &fresh);
    if (result != THORP_OK) {
        th_checkpoint_release(&village->allocator, &fresh);
        return result;
    }
    ARRAY_PUSH(stretch->checkpoints, fresh);
    drop_one_if_spare(village, stretch);
    return THORP_OK;
}

static uint32_t count_before(const journal_stretch *stretch, uint32_t calls) {
    uint32_t count = stretch->checkpoints.count;
    while (count > 0 && stretch->checkpoints.items[count - 1].calls_before >= calls) {
        count--;
    }
    return count;
}

const journal_checkpoint *th_checkpoint_before(const journal_stretch *stretch, uint32_t calls) {
    return checkpoint_at(stretch, count_before(stretch, calls));
}

void th_checkpoints_cut(const thorp_allocator *allocator, journal_stretch *stretch,
                        uint32_t calls) {
    for (uint32_t kept = count_before(stretch, calls); stretch->checkpoints.count > kept;) {
        th_checkpoint_release(allocator, &stretch->checkpoints.items[--stretch->checkpoints.count]);
    }
}
