#include "tools/play/talk_verb.h"

#include "tools/play/absences.h"
#include "tools/play/expectations.h"
#include "tools/play/operands.h"
#include "tools/play/queries.h"
#include "tools/play/refusals.h"
#include "tools/play/verbs.h"
#include "tools/play/words.h"
#include "tools/snapshot.h"

enum { MOST_DAYS = 10000 };

/* Each board is searched in an arena of its own, since there may be thousands. */
static bool is_live(const game *play, thorp_id opportunity) {
    game brief = {.pack = play->pack, .village = play->village};
    bool found = live_spawnpoint(&brief, opportunity) != 0;
    arena_free(&brief.scratch);
    return found;
}

/* Stops at the first board on which it is live, or at the last board of the last day. */
static thorp_result go_on(console *ui, absences *seen, int64_t days) {
    game *play = &ui->play;
    thorp_result result = THORP_OK;
    while (result == THORP_OK && !is_live(play, seen->opportunity)) {
        note_absence(seen, play);
        if (next_phase(play)) {
            result = thorp_phase_advance(play->village, 0);
        } else if (days-- > 0) {
            result = thorp_day_generate(play->village,
                                        &(thorp_day_desc){.size = sizeof(thorp_day_desc)});
        } else {
            break;
        }
        take_events(ui);
    }
    return result;
}

/* If it does not come, the game is put back, as after any refusal. */
static const char *wait_for(console *ui, thorp_id opportunity, int64_t days) {
    game *play = &ui->play;
    buffer before = {0};
    absences seen = {.opportunity = opportunity};
    const char *fault = refusal(take_snapshot(play->village, &before));
    fault = fault ? fault : refusal(go_on(ui, &seen, days));
    if (!fault && !is_live(play, opportunity)) {
        fault =
            phrase(play, "\"%s\" did not come within %s",
                   id_of(play, THORP_DB_OPPORTUNITIES, opportunity), counted(play, days, "day"));
        if (seen.boards > 1) {
            add_absences(ui, &seen);
        } else {
            add_why(ui, THORP_DB_OPPORTUNITIES, opportunity);
        }
    }
    if (fault) {
        restore_snapshot(play->village, &before);
        ui->brought.count = 0;
    } else {
        ui->view->waited(ui);
    }
    absences_free(&seen);
    buffer_free(&before);
    return fault;
}

static const char *open_now(console *ui, thorp_id opportunity) {
    game *play = &ui->play;
    thorp_id spawnpoint = live_spawnpoint(play, opportunity);
    if (!spawnpoint) {
        add_why(ui, THORP_DB_OPPORTUNITIES, opportunity);
        return phrase(play, "\"%s\" is in no live slot",
                      id_of(play, THORP_DB_OPPORTUNITIES, opportunity));
    }
    const char *fault = slot_refusal(play, spawnpoint, thorp_slot_open(play->village, spawnpoint));
    if (!fault) {
        ui->view->open(ui, take_events(ui));
    }
    return fault;
}

const char *run_talk(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id opportunity = 0;
    const char *fault =
        find_item(play, THORP_DB_OPPORTUNITIES, "opportunity", operands.items[0], &opportunity);
    if (!fault && operands.count > 1) {
        int64_t days = 0;
        if (!parse_integer(operands.items[1], &days) || days < 0 || days > MOST_DAYS) {
            return phrase(play, "\"%s\" is not a number of days from 0 to %d", operands.items[1],
                          MOST_DAYS);
        }
        fault = is_live(play, opportunity) ? NULL : wait_for(ui, opportunity, days);
    }
    return fault ? fault : open_now(ui, opportunity);
}
