/* Playing the journal again, on a village of its own and through the same calls as the game made.
 * Rewinding and undo are replays from a checkpoint that stop early, and then take the village's
 * place. */
#include "src/pack/find.h"
#include "src/rules/checkpoints.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/state.h"
#include "src/save/restore.h"

static thorp_result compare_state(const thorp_village *village, uint32_t recorded) {
    return th_need((uint32_t)th_state_hash(village) == recorded, THORP_ERROR_DIVERGED);
}

static thorp_result replay_day(thorp_village *village, const day_call *call) {
    thorp_day_desc desc = {sizeof desc, 0, unpack_date(call->date, call->time),
                           th_item_hash(village->pack, call->weather)};
    TRY(compare_state(village, call->hash_before));
    TRY(thorp_day_generate(village, &desc));
    return compare_state(village, call->hash_after);
}

static thorp_result replay_phase(thorp_village *village, const phase_call *call) {
    TRY(compare_state(village, call->hash_before));
    TRY(thorp_phase_advance(village, th_item_hash(village->pack, call->phase)));
    return compare_state(village, call->hash_after);
}

static thorp_result replay_call(thorp_village *village, const save_entry *call) {
    thorp_id first = th_item_hash(village->pack, call->as.fields[0]);
    thorp_id second = th_item_hash(village->pack, call->as.fields[1]);
    uint32_t rolled;
    switch (call->kind) {
    case CALL_DAY: return replay_day(village, &call->as.day);
    case CALL_PHASE: return replay_phase(village, &call->as.phase);
    case CALL_VISIT: return thorp_villager_visit(village, first);
    case CALL_OPEN: return thorp_slot_open(village, first);
    case CALL_CLOSE: return thorp_slot_close(village);
    case CALL_CHOOSE: return thorp_choice_choose(village, first);
    case CALL_MAKE: return thorp_choice_make(village, first);
    case CALL_SET_STAT:
        return thorp_stat_set(village, first, second, call->as.set_stat.value, NULL);
    case CALL_SET_CHAPTER: return thorp_chapter_set(village, first);
    case CALL_ROLL: return thorp_village_roll(village, call->as.fields[0], &rolled);
    case CALL_START: return thorp_run_start(village, first);
    case CALL_RESET: return thorp_run_reset(village);
    case CALL_LEAVE: return thorp_run_leave(village);
    case CALL_CLICK: return thorp_run_click(village, first, NULL);
    case CALL_DRAG: return thorp_run_drag(village, first, &second, 1, NULL);
    default: return THORP_ERROR_DIVERGED;
    }
}

/* A point in the journal: after so many calls of a stretch. */
typedef struct journal_point {
    uint32_t stretch;
    uint32_t calls;
} journal_point;

/* The calls of a stretch from a checkpoint up to `end`. */
typedef struct journal_part {
    const journal_stretch *stretch;
    const journal_checkpoint *from;
    uint32_t end;
} journal_part;

static thorp_result play_calls(thorp_village *rerun, const journal_part *part,
                               thorp_replay_report *report) {
    if (part->from->board.number > 0) {
        TRY(ARRAY_RESERVE(&rerun->allocator, rerun->history, 1));
        TRY(th_board_copy(&rerun->allocator, &part->from->board,
                          &rerun->history.items[rerun->history.count++]));
    }
    TRY(th_restore(rerun, &part->from->facts, FOR_SAME_RULES));
    for (uint32_t i = part->from->calls_before; i < part->end; i++) {
        const save_entry *call = &part->stretch->calls.items[i];
        TRY(replay_call(rerun, call));
        report->calls++;
        report->days += call->kind == CALL_DAY;
    }
    return THORP_OK;
}

/* Builds the village as it was after those calls. The caller destroys it, whatever the result. */
static thorp_result play_part(const thorp_village *village, const journal_part *part,
                              uint32_t history_days, thorp_village **rerun,
                              thorp_replay_report *report) {
    TRY(th_village_like(village, village->seed.items,
                        THORP_VILLAGE_NO_EVENTS | THORP_VILLAGE_NO_JOURNAL, rerun));
    (*rerun)->history_days = history_days;
    thorp_result result = play_calls(*rerun, part, report);
    report->diverged_day = th_board(*rerun)->number;
    /* A call that worked when it was recorded can only be refused now if the games differ. */
    return result == THORP_OK || result == THORP_ERROR_MEMORY ? result : THORP_ERROR_DIVERGED;
}

static bool is_playable(const thorp_village *village, uint32_t stretch) {
    return stretch < village->journal.count &&
           village->journal.items[stretch].rules_hash == village->pack->header.rules_hash;
}

static thorp_result verify_stretch(const thorp_village *village, uint32_t index,
                                   thorp_replay_report *report) {
    const journal_stretch *stretch = &village->journal.items[index];
    uint64_t end_hash =
        index + 1 < village->journal.count ? stretch->end_hash : th_state_hash(village);
    thorp_village *rerun = NULL;
    journal_part whole = {stretch, &stretch->start, stretch->calls.count};
    thorp_result result = play_part(village, &whole, 1, &rerun, report);
    if (result == THORP_OK && th_state_hash(rerun) != end_hash) {
        result = THORP_ERROR_DIVERGED;
    }
    thorp_village_destroy(rerun);
    return result;
}

thorp_result thorp_village_replay(const thorp_village *village, thorp_replay_report *report) {
    TRY(th_need(village && report, THORP_ERROR_ARGUMENT));
    *report = (thorp_replay_report){.stretches = village->journal.count};
    for (uint32_t i = 0; i < village->journal.count; i++) {
        report->skipped += !is_playable(village, i);
    }
    for (uint32_t i = 0; i < village->journal.count; i++) {
        TRY(is_playable(village, i) ? verify_stretch(village, i, report) : THORP_OK);
    }
    report->diverged_day = 0;
    return th_need(report->skipped < report->stretches, THORP_ERROR_NO_JOURNAL);
}

/* Moves the old village's boards from before the replay to the front of the new one's history. */
static thorp_result inherit_history(thorp_village *fresh, thorp_village *old) {
    if (fresh->history.count == 0 || old->history.count == 0) {
        return THORP_OK;
    }
    const board_record *first = &fresh->history.items[0];
    uint32_t earlier = th_boards_before(&old->history, first->number, first->position);
    if (earlier == 0 || !board_follows(&old->history.items[earlier - 1], first)) {
        return THORP_OK;
    }
    TRY(ARRAY_RESERVE(&fresh->allocator, fresh->history, earlier));
    board_record *days = fresh->history.items;
    memmove(days + earlier, days, fresh->history.count * sizeof *days);
    memcpy(days, old->history.items, earlier * sizeof *days);
    memset(old->history.items, 0, earlier * sizeof *days);
    fresh->history.count += earlier;
    th_history_trim(fresh);
    return THORP_OK;
}

/* Gives the replayed village the old one's options, names and past. Only the first steps can fail.
 */
static thorp_result inherit(thorp_village *fresh, thorp_village *old, journal_point point) {
    fresh->flags = old->flags;
    fresh->findings.count = 0;
    TRY(th_events_preallocate(fresh));
    TRY(inherit_history(fresh, old));
    fresh->dormant = old->dormant;
    fresh->journal = old->journal;
    old->dormant = (name_table){0};
    old->journal = (stretch_list){0};
    while (fresh->journal.count > point.stretch + 1) {
        th_stretch_release(&fresh->allocator, &fresh->journal.items[--fresh->journal.count]);
    }
    journal_stretch *last = &fresh->journal.items[point.stretch];
    last->calls.count = point.calls;
    last->end_hash = 0;
    th_checkpoints_cut(&fresh->allocator, last, point.calls);
    return THORP_OK;
}

/* A later pack with the same rules may have added a former ID. Going back past it would put what it
 * woke to sleep again. */
static bool has_since_woken(const thorp_village *village, const entry_list *facts) {
    for (uint32_t i = 0; i < facts->count; i++) {
        const char *letters = th_entry_fields[facts->items[i].kind];
        for (int k = 0; letters[k] && facts->items[i].kind != FACT_SWITCH; k++) {
            const id_name *name =
                letters[k] == 'r' ? th_dormant_name(village, facts->items[i].as.fields[k]) : NULL;
            if (name && th_find_renamed(village->pack, name->database, name->hash) != NONE) {
                return true;
            }
        }
    }
    return false;
}

/* The boards before a checkpoint are inherited. Where the history no longer reaches back to it, the
 * replay starts early enough to make again all that the village keeps. */
static journal_part part_up_to(const thorp_village *village, journal_point point) {
    const journal_stretch *stretch = &village->journal.items[point.stretch];
    journal_part part = {stretch, th_checkpoint_before(stretch, point.calls), point.calls};
    uint32_t day = part.from->board.number;
    for (uint32_t i = part.from->calls_before; i < point.calls; i++) {
        day += stretch->calls.items[i].kind == CALL_DAY;
    }
    uint32_t kept = village->history_days;
    uint32_t first_wanted = kept > 0 && kept < day ? day - kept + 1 : 1;
    first_wanted =
        first_wanted > stretch->start.board.number ? first_wanted : stretch->start.board.number;
    bool is_inherited =
        village->history.count > 0 && village->history.items[0].number <= first_wanted;
    while (!is_inherited && part.from->calls_before > 0 &&
           part.from->board.number >= first_wanted) {
        part.from = th_checkpoint_before(stretch, part.from->calls_before);
    }
    return part;
}

static thorp_result go_back_to(thorp_village *village, journal_point point) {
    TRY(th_need(is_playable(village, point.stretch) &&
                    !has_since_woken(village, &village->journal.items[point.stretch].start.facts),
                THORP_ERROR_NO_JOURNAL));
    thorp_village *fresh = NULL;
    journal_part part = part_up_to(village, point);
    thorp_result result =
        play_part(village, &part, village->history_days, &fresh, &(thorp_replay_report){0});
    if (result == THORP_OK) {
        result = inherit(fresh, village, point);
    }
    if (result == THORP_OK) {
        th_village_replace(village, fresh);
    } else {
        thorp_village_destroy(fresh);
    }
    return result;
}

thorp_result thorp_village_rewind(thorp_village *village, uint32_t day) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    day = day == THORP_TODAY ? th_board(village)->number : day;
    TRY(th_need(day <= th_board(village)->number, THORP_ERROR_NO_DAY));
    TRY(th_need(village->journal.count > 0, THORP_ERROR_NO_JOURNAL));
    journal_point point = {village->journal.count - 1, 0};
    while (point.stretch > 0 && village->journal.items[point.stretch].start.board.number >= day) {
        point.stretch--;
    }
    const journal_stretch *stretch = &village->journal.items[point.stretch];
    uint32_t reached = stretch->start.board.number;
    TRY(th_need(reached < day || reached == 0, THORP_ERROR_NO_JOURNAL));
    while (reached < day && point.calls < stretch->calls.count) {
        reached += stretch->calls.items[point.calls++].kind == CALL_DAY;
    }
    TRY(th_need(reached == day, THORP_ERROR_NO_JOURNAL));
    return go_back_to(village, point);
}

thorp_result thorp_village_undo(thorp_village *village) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index = village->journal.count - 1;
    /* An empty stretch is passed over only where the one before it ended in this very state. */
    while (is_playable(village, index) && village->journal.items[index].calls.count == 0) {
        TRY(th_need(index > 0 &&
                        village->journal.items[index - 1].end_hash == th_state_hash(village),
                    THORP_ERROR_NO_JOURNAL));
        index--;
    }
    TRY(th_need(is_playable(village, index), THORP_ERROR_NO_JOURNAL));
    return go_back_to(village,
                      (journal_point){index, village->journal.items[index].calls.count - 1});
}
