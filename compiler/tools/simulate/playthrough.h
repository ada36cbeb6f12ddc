/* One run while it is played. The player acts on it, and counting.c counts what happens. */
#ifndef TOOLS_SIMULATE_PLAYTHROUGH_H
#define TOOLS_SIMULATE_PLAYTHROUGH_H

#include "tools/simulate/results.h"

/* The last time that the story moved on. */
typedef struct progress {
    uint32_t day;
    uint32_t choice;          /* the last new one in a story; NO_INDEX before any */
    uint32_t stalled_chapter; /* where the run was when it had waited too long */
    moment finished;          /* never, until the story's end */
} progress;

typedef struct playthrough {
    const catalog *index;
    const plan *asked;
    results *found;
    thorp_village *village;
    thorp_result fault; /* the first call that failed */
    moment now;
    uint32_t chapter; /* NO_INDEX in content without any */
    progress story;
    uint32_t top_stories_left;     /* of the highest rank, and not yet answered */
    SLICE(thorp_slot) slots;       /* the board's, with room for every spawnpoint */
    SLICE(thorp_presence) present; /* empty in content without visits */
    arena scratch;                 /* lasts for the board */
} playthrough;

/* Keeps the first failure, and returns whether there has been none. */
static inline bool went_well(playthrough *run, thorp_result result) {
    if (run->fault == THORP_OK) {
        run->fault = result;
    }
    return run->fault == THORP_OK;
}

/* The number of an item that the village has named. A pack that does not list it ends the run. */
static inline bool find_named(playthrough *run, catalog_kind kind, thorp_id id, uint32_t *item) {
    *item = catalog_find(run->index, kind, id);
    return went_well(run, *item == NO_INDEX ? THORP_ERROR_DAMAGED : THORP_OK);
}

static inline bool note(playthrough *run, measure kind, uint32_t item) {
    return tally_note(&run->found->tallies[kind][item], run->now);
}

static inline bool has_happened(const playthrough *run, measure kind, uint32_t item) {
    return run->found->tallies[kind][item].latest_run == run->now.run;
}

void count_start(playthrough *run);
void count_board(playthrough *run);
void count_evening(playthrough *run);

/* Whether the story is unfinished, and has not moved on in the run's last `stall_days`. */
bool story_is_quiet(const playthrough *run);

/* `was_waiting`: the story is quiet, but would have gone on. */
void count_end(playthrough *run, bool was_waiting);

typedef struct event_summary {
    bool had_topic;
    bool redirected; /* a chapter was entered, or a scenario begun */
} event_summary;

/* Takes the village's events, and counts all the choices that were made. */
event_summary count_events(playthrough *run, bool in_story);
void count_answer(playthrough *run, uint32_t opportunity);
void count_chapter(playthrough *run, thorp_id chapter);

#endif
