/* Why an opportunity stayed away while `talk` waited: each reason once, with how often it held. */
#ifndef TOOLS_PLAY_ABSENCES_H
#define TOOLS_PLAY_ABSENCES_H

#include "tools/play/console.h"

/* All zeroes, but for the opportunity, before the first board. */
typedef struct absences {
    thorp_id opportunity;
    uint32_t boards;
    LIST(struct obstacle) obstacles;
} absences;

/* Notes what keeps it off the newest board. */
void note_absence(absences *seen, const game *play);

/* Adds them to the coming refusal, those that held on the most boards first. */
void add_absences(console *ui, absences *seen);

void absences_free(absences *seen);

#endif
