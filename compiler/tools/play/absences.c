#include "tools/play/absences.h"

#include "tools/play/expectations.h"
#include "tools/play/queries.h"

#include <inttypes.h>

/* A reason at the top of the tree, as it stood on the last board where it held. */
typedef struct obstacle {
    LIST(thorp_reason) reasons; /* itself, and those that follow from it */
    uint32_t order;             /* in which it was first met */
    uint32_t boards;
    uint32_t last_board; /* counting from 1 */
    uint32_t day;
    thorp_id phase;
} obstacle;

/* Values change from day to day, and so does who takes a slot; the obstacle is still the same. */
static bool is_same(const thorp_reason *left, const thorp_reason *right) {
    return left->kind == right->kind && left->database == right->database &&
           left->item == right->item && left->index == right->index &&
           (left->kind != THORP_REASON_CAST || left->other == right->other);
}

static obstacle *obstacle_for(absences *seen, const thorp_reason *reason) {
    uint32_t count = seen->obstacles.count;
    for (uint32_t i = 0; i < count; i++) {
        if (is_same(seen->obstacles.items[i].reasons.items, reason)) {
            return &seen->obstacles.items[i];
        }
    }
    LIST_PUSH(seen->obstacles, (obstacle){.order = count});
    return &seen->obstacles.items[count];
}

static obstacle *meet(absences *seen, const game *play, const thorp_reason *reason) {
    obstacle *met = obstacle_for(seen, reason);
    if (met->last_board != seen->boards) {
        met->reasons.count = 0;
        met->boards++;
        met->last_board = seen->boards;
        met->day = game_status(play).day;
        met->phase = board_of(play, THORP_TODAY).phase;
    }
    return met;
}

/* In an arena of its own, since there may be thousands of boards. */
void note_absence(absences *seen, const game *play) {
    if (game_status(play).day == 0) {
        return;
    }
    game brief = {.pack = play->pack, .village = play->village};
    reason_slice reasons = explain(&brief, THORP_DB_OPPORTUNITIES, seen->opportunity, 0).reasons;
    seen->boards++;
    obstacle *met = NULL;
    for (uint32_t i = 0; i < reasons.count; i++) {
        if (!met || thorp_reason_depth(&reasons.items[i]) == 0) {
            met = meet(seen, play, &reasons.items[i]);
        }
        LIST_PUSH(met->reasons, reasons.items[i]);
    }
    arena_free(&brief.scratch);
}

static int compare_obstacles(const void *left, const void *right) {
    const obstacle *one = left;
    const obstacle *other = right;
    int order = compare_indices(&other->boards, &one->boards);
    order = order ? order : compare_indices(&other->last_board, &one->last_board);
    return order ? order : compare_indices(&one->order, &other->order);
}

static const char *heading_of(game *play, const obstacle *met, uint32_t boards) {
    const char *phase = id_or_null(play, THORP_DB_PHASES, met->phase);
    const char *when =
        phrase(play, "day %" PRIu32 "%s", met->day, phase ? phrase(play, " in \"%s\"", phase) : "");
    if (met->boards == 1) {
        return phrase(play, "On %s:", when);
    }
    const char *share = met->boards == boards ? "all" : phrase(play, "%" PRIu32 " of", met->boards);
    return phrase(play, "On %s %" PRIu32 " boards, last on %s:", share, boards, when);
}

void add_absences(console *ui, absences *seen) {
    game *play = &ui->play;
    LIST_SORT(seen->obstacles, compare_obstacles);
    for (uint32_t i = 0; i < seen->obstacles.count; i++) {
        const obstacle *met = &seen->obstacles.items[i];
        bool shares_heading =
            i > 0 && met[-1].boards == met->boards && met[-1].last_board == met->last_board;
        explanation why = {THORP_DB_OPPORTUNITIES, seen->opportunity,
                           .reasons = {met->reasons.items, met->reasons.count}};
        add_section(ui, shares_heading ? NULL : heading_of(play, met, seen->boards),
                    outline_of(play, &why));
    }
}

void absences_free(absences *seen) {
    for (uint32_t i = 0; i < seen->obstacles.count; i++) {
        LIST_FREE(seen->obstacles.items[i].reasons);
    }
    LIST_FREE(seen->obstacles);
}
