/* Counts what a run shows. It reads the village, and never changes it. */
#include "tools/simulate/pairings.h"
#include "tools/simulate/playthrough.h"

/* A run is played past its last day only to see whether its story goes on. */
static bool is_past_the_end(const playthrough *run) {
    return run->now.day > run->asked->days;
}

static uint32_t current_period(const playthrough *run) {
    uint32_t day = is_past_the_end(run) ? run->asked->days : run->now.day;
    return (day - 1) / period_length(run->asked);
}

static void finish_story(playthrough *run) {
    if (!run->story.finished.run) {
        run->story.finished = run->now;
    }
}

/* Without named endings, the story ends in the last chapter; if no choice leads there, when
 * all of its highest rank is answered. */
static bool ends_by_chapter(const catalog *index) {
    return !index->has_ending && index->leads_to_last_chapter;
}

static bool ends_by_answers(const catalog *index) {
    return !index->has_ending && !ends_by_chapter(index);
}

static bool is_top_story(const catalog *index, uint32_t opportunity) {
    return is_story(index, opportunity) &&
           index->opportunities[opportunity].rank == index->top_rank;
}

void count_start(playthrough *run) {
    run->chapter = catalog_count(run->index, CATALOG_CHAPTERS) ? 0 : NO_INDEX;
    run->story = (progress){.choice = NO_INDEX};
    for (uint32_t i = 0; i < catalog_count(run->index, CATALOG_OPPORTUNITIES); i++) {
        run->top_stories_left += is_top_story(run->index, i);
    }
    if (run->chapter != NO_INDEX) {
        tally_note(&run->found->tallies[CHAPTER_REACHED][0], (moment){run->now.run, 1});
    }
}

/* ---- A board ---- */

static void count_slot(playthrough *run, const thorp_slot *slot, uint32_t period) {
    int64_t *const *trends = run->found->trends;
    uint32_t spawnpoint;
    if (!find_named(run, CATALOG_SPAWNPOINTS, slot->spawnpoint, &spawnpoint)) {
        return;
    }
    note(run, SPAWNPOINT_PRESENT, spawnpoint);
    trends[TREND_SLOTS][period]++;
    if (!slot->opportunity) {
        note(run, SPAWNPOINT_EMPTY, spawnpoint);
        trends[TREND_EMPTY][period]++;
        return;
    }
    uint32_t opportunity;
    if (!find_named(run, CATALOG_OPPORTUNITIES, slot->opportunity, &opportunity)) {
        return;
    }
    if (note(run, OPPORTUNITY_SEEN, opportunity)) {
        trends[TREND_NEW][period]++;
        if (is_story(run->index, opportunity)) {
            run->story.day = run->now.day;
        }
    } else if (has_happened(run, OPPORTUNITY_ANSWERED, opportunity)) {
        note(run, OPPORTUNITY_REPEATED, opportunity);
        trends[TREND_REPEATED][period]++;
    }
}

/* Returns the opportunity that each villager stands with, or 0. Asking the runtime for every
 * loser's reasons would take several times as long as generating the day. */
static const thorp_id *list_opportunities_by_villager(playthrough *run) {
    thorp_id *by_villager =
        ARENA_NEW(&run->scratch, thorp_id, catalog_count(run->index, CATALOG_VILLAGERS));
    for (uint32_t i = 0; i < run->slots.count; i++) {
        const thorp_slot *slot = &run->slots.items[i];
        uint32_t villager;
        if (slot->villager && find_named(run, CATALOG_VILLAGERS, slot->villager, &villager)) {
            by_villager[villager] = slot->opportunity;
        }
        id_slice cast = {0};
        if (slot->villager && run->index->has_casts) {
            went_well(run, FETCH(&run->scratch, cast, thorp_slot_list_cast, run->village,
                                 THORP_TODAY, slot->spawnpoint));
        }
        for (uint32_t role = 0; role < cast.count; role++) {
            if (find_named(run, CATALOG_VILLAGERS, cast.items[role], &villager)) {
                by_villager[villager] = slot->opportunity;
            }
        }
    }
    return by_villager;
}

static void note_loss(playthrough *run, relation kind, uint32_t loser, thorp_id winner) {
    uint32_t other;
    if (!find_named(run, CATALOG_OPPORTUNITIES, winner, &other)) {
        return;
    }
    pairing_note(run->found, kind, loser, other, run->now);
}

/* A busy villager settles it; only otherwise has it lost to whatever took its slots. */
static void count_loss(playthrough *run, thorp_id passed_over, const thorp_id *by_villager) {
    uint32_t loser;
    if (!find_named(run, CATALOG_OPPORTUNITIES, passed_over, &loser)) {
        return;
    }
    note(run, OPPORTUNITY_PASSED_OVER, loser);
    uint32_t villager =
        catalog_find(run->index, CATALOG_VILLAGERS, run->index->opportunities[loser].villager);
    if (villager != NO_INDEX && by_villager[villager]) {
        note_loss(run, LOST_VILLAGER, loser, by_villager[villager]);
        return;
    }
    SLICE(thorp_reason) reasons;
    went_well(run, FETCH(&run->scratch, reasons, thorp_opportunity_list_reasons, run->village,
                         passed_over));
    for (uint32_t i = 0; i < reasons.count; i++) {
        if (reasons.items[i].kind == THORP_REASON_SLOT_TAKEN) {
            note_loss(run, LOST_SLOT, loser, reasons.items[i].other);
        }
    }
}

/* One who is disabled has not come yet, or has left, and is not counted as away. */
static void count_whereabouts(playthrough *run) {
    uint32_t count = catalog_count(run->index, CATALOG_VILLAGERS);
    bool *is_present = ARENA_NEW(&run->scratch, bool, count);
    uint32_t villager;
    for (uint32_t i = 0; i < run->present.count; i++) {
        if (find_named(run, CATALOG_VILLAGERS, run->present.items[i].villager, &villager)) {
            is_present[villager] = true;
        }
    }
    for (villager = 0; villager < count; villager++) {
        if (is_present[villager]) {
            note(run, VILLAGER_PRESENT, villager);
            continue;
        }
        thorp_id id = catalog_item(run->index, CATALOG_VILLAGERS, villager);
        uint32_t status = 0;
        went_well(run, thorp_item_read_status(run->village, THORP_DB_VILLAGERS, id, &status));
        if (status & THORP_STATUS_ENABLED) {
            note(run, VILLAGER_AWAY, villager);
        }
    }
}

void count_board(playthrough *run) {
    const catalog *index = run->index;
    uint32_t period = current_period(run);
    for (uint32_t i = 0; i < run->slots.count; i++) {
        count_slot(run, &run->slots.items[i], period);
    }
    if (is_past_the_end(run)) {
        return;
    }
    if (index->has_visits) {
        count_whereabouts(run);
    }
    if (index->top_rank == index->filler_rank) {
        return;
    }
    uint32_t room = catalog_count(index, CATALOG_OPPORTUNITIES);
    thorp_id *losers = arena_take(&run->scratch, room * sizeof *losers);
    uint32_t count = 0;
    went_well(run, thorp_day_list_passed_over(run->village, index->filler_rank + 1, losers, room,
                                              &count));
    const thorp_id *by_villager = list_opportunities_by_villager(run);
    for (uint32_t i = 0; i < count && run->fault == THORP_OK; i++) {
        count_loss(run, losers[i], by_villager);
    }
}

/* ---- Choices ---- */

static void count_choice(playthrough *run, uint32_t choice, int64_t cause, bool in_story) {
    const choice_facts *facts = &run->index->choices[choice];
    if (cause != THORP_CAUSE_CALL) {
        note(run, CHOICE_SEEN, choice);
    }
    if (cause == THORP_CAUSE_TOPIC && !note(run, TOPIC_HEARD, choice)) {
        note(run, TOPIC_REPEATED, choice);
    }
    /* What happens only once is story wherever it is told, but a stall is not blamed on a choice
     * that the village made by itself. */
    if (note(run, CHOICE_MADE, choice) && (in_story || facts->once)) {
        run->story.day = run->now.day;
        run->story.choice = cause == THORP_CAUSE_AUTOMATIC ? run->story.choice : choice;
    }
    if (facts->ends_story) {
        finish_story(run);
    }
}

event_summary count_events(playthrough *run, bool in_story) {
    event_summary summary = {0};
    thorp_event event;
    while (thorp_event_take(run->village, &event) == THORP_OK) {
        uint32_t choice;
        if (event.kind == THORP_EVENT_CHOICE &&
            find_named(run, CATALOG_CHOICES, event.item, &choice)) {
            count_choice(run, choice, event.value, in_story);
            summary.had_topic |= event.value == THORP_CAUSE_TOPIC;
        }
        summary.redirected |=
            event.kind == THORP_EVENT_CHAPTER || event.kind == THORP_EVENT_SCENARIO;
    }
    return summary;
}

void count_answer(playthrough *run, uint32_t opportunity) {
    const catalog *index = run->index;
    if (note(run, OPPORTUNITY_ANSWERED, opportunity) && is_top_story(index, opportunity) &&
        --run->top_stories_left == 0 && ends_by_answers(index)) {
        finish_story(run);
    }
}

void count_chapter(playthrough *run, thorp_id chapter) {
    uint32_t entered = catalog_find(run->index, CATALOG_CHAPTERS, chapter);
    if (entered == NO_INDEX || entered == run->chapter) {
        return;
    }
    run->chapter = entered;
    if (note(run, CHAPTER_REACHED, entered)) {
        run->story.day = run->now.day;
    }
    if (ends_by_chapter(run->index) && entered + 1 == catalog_count(run->index, CATALOG_CHAPTERS)) {
        finish_story(run);
    }
}

/* ---- The evening ---- */

static spread read_stat(playthrough *run, uint32_t stat) {
    const catalog *index = run->index;
    thorp_id id = catalog_item(index, CATALOG_STATS, stat);
    bool per_villager = index->stats[stat].per_villager;
    uint32_t holders = per_villager ? catalog_count(index, CATALOG_VILLAGERS) : 1;
    int32_t value = index->stats[stat].start;
    if (holders == 0) {
        return (spread){(int64_t)value * 1000, value, value};
    }
    spread all = {.min = INT32_MAX, .max = INT32_MIN};
    for (uint32_t i = 0; i < holders; i++) {
        thorp_id villager = per_villager ? catalog_item(index, CATALOG_VILLAGERS, i) : 0;
        went_well(run, thorp_stat_read(run->village, id, villager, &value));
        spread_add(&all, (spread){(int64_t)value * 1000, value, value});
    }
    all.thousandths /= holders;
    return all;
}

void count_evening(playthrough *run) {
    if (run->now.day - run->story.day == run->asked->stall_days) {
        run->story.stalled_chapter = run->chapter;
    }
    results *found = run->found;
    uint32_t period = current_period(run);
    if (run->now.day != period_last_day(run->asked, period)) {
        return;
    }
    if (run->chapter != NO_INDEX) {
        found->chapter_runs[(size_t)run->chapter * found->periods + period]++;
    }
    for (uint32_t i = 0; i < catalog_count(run->index, CATALOG_STATS); i++) {
        spread_add(&found->stats[(size_t)i * found->periods + period], read_stat(run, i));
    }
}

bool story_is_quiet(const playthrough *run) {
    return story_can_stall(run->found) && !run->story.finished.run &&
           run->story.day + run->asked->stall_days <= run->asked->days;
}

void count_end(playthrough *run, bool was_waiting) {
    const progress *story = &run->story;
    moment given_up = {run->now.run, story->day + run->asked->stall_days, run->now.phase};
    if (story->finished.run) {
        tally_note(&run->found->finished, story->finished);
    } else if (was_waiting) {
        run->found->waiting_runs++;
    } else if (story_is_quiet(run)) {
        pairing_note(run->found, STALLED, story->stalled_chapter, story->choice, given_up);
    }
}
