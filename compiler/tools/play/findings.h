/* What a load found changed, in plain words. */
#ifndef TOOLS_PLAY_FINDINGS_H
#define TOOLS_PLAY_FINDINGS_H

#include "tools/play/game.h"

#include <stdio.h>

typedef SLICE(thorp_finding) finding_slice;

/* Found by the tool and not by the load: the pack lacks the save's add-on `text`. */
enum { FINDING_ADD_ON_ABSENT = 1000 };

/* Those of the village's last load, which was of `save`, in the game's scratch. */
finding_slice findings_of_load(game *play, const thorp_save *save);

/* A stable name for programs, such as "stat-clamped". */
const char *finding_kind_name(uint32_t kind);

const char *finding_sentence(game *play, const thorp_finding *finding);

/* One sentence on each line. */
void print_findings(FILE *stream, game *play, finding_slice findings);

#endif
