/* The journal of the calls that changed the village. It is made of stretches, each a snapshot and
 * the calls since: a new one starts when the rules change, and now and then if the journal is
 * limited. */
#include "src/rules/journal.h"

#include "src/rules/checkpoints.h"
#include "src/rules/history.h"
#include "src/rules/state.h"

static bool keeps_journal(const thorp_village *village) {
    return !(village->flags & THORP_VILLAGE_NO_JOURNAL);
}

static journal_stretch *last_stretch(const thorp_village *village) {
    return &village->journal.items[village->journal.count - 1];
}

void th_stretch_release(const thorp_allocator *allocator, journal_stretch *stretch) {
    th_checkpoint_release(allocator, &stretch->start);
    ARRAY_RELEASE(allocator, stretch->calls);
    th_checkpoints_cut(allocator, stretch, 0);
    ARRAY_RELEASE(allocator, stretch->checkpoints);
}

void th_journal_release(const thorp_allocator *allocator, stretch_list *journal) {
    for (uint32_t i = 0; i < journal->count; i++) {
        th_stretch_release(allocator, &journal->items[i]);
    }
    ARRAY_RELEASE(allocator, *journal);
}

static thorp_result fill_stretch(const thorp_village *village, journal_stretch *stretch) {
    TRY(th_checkpoint_fill(village, &stretch->start));
    return ARRAY_RESERVE(&village->allocator, stretch->calls, 1);
}

thorp_result th_journal_begin(thorp_village *village, uint64_t end_hash) {
    if (!keeps_journal(village)) {
        return THORP_OK;
    }
    TRY(ARRAY_RESERVE(&village->allocator, village->journal, 1));
    journal_stretch stretch = {.rules_hash = village->pack->header.rules_hash};
    thorp_result result = fill_stretch(village, &stretch);
    if (result != THORP_OK) {
        th_stretch_release(&village->allocator, &stretch);
        return result;
    }
    if (village->journal.count > 0) {
        last_stretch(village)->end_hash = end_hash;
    }
    ARRAY_PUSH(village->journal, stretch);
    return THORP_OK;
}

thorp_result th_journal_reserve(thorp_village *village) {
    return keeps_journal(village)
               ? ARRAY_RESERVE(&village->allocator, last_stretch(village)->calls, 1)
               : THORP_OK;
}

void th_journal_add(thorp_village *village, const save_entry *call) {
    if (keeps_journal(village)) {
        entry_list *calls = &last_stretch(village)->calls;
        ARRAY_PUSH(*calls, *call);
    }
}

void th_journal_add_simple(thorp_village *village, entry_kind kind, uint32_t field) {
    th_journal_add(village, &(save_entry){kind, {{field}}});
}

static bool covers_the_limit(const thorp_village *village, const journal_stretch *from) {
    return village->journal_days > 0 &&
           (int64_t)th_board(village)->number - from->start.board.number >= village->journal_days;
}

thorp_result th_journal_before_day(thorp_village *village) {
    if (!keeps_journal(village)) {
        return THORP_OK;
    }
    return covers_the_limit(village, last_stretch(village))
               ? th_journal_begin(village, th_state_hash(village))
               : th_checkpoint_take(village, last_stretch(village));
}

void th_journal_trim(thorp_village *village) {
    stretch_list *journal = &village->journal;
    while (journal->count > 1 && covers_the_limit(village, &journal->items[1])) {
        th_stretch_release(&village->allocator, &journal->items[0]);
        memmove(journal->items, journal->items + 1, --journal->count * sizeof *journal->items);
    }
}
