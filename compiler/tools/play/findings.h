/* What a load found changed, in plain words. */
#ifndef TOOLS_PLAY_FINDINGS_H
#define TOOLS_PLAY_FINDINGS_H

#include "tools/play/game.h"

#include <stdio.h>

typedef SLICE(thorp_finding) finding_slice;

/* A stable name for programs, such as "stat-clamped". */
const char *finding_kind_name(uint32_t kind);

const char *finding_sentence(game *play, const thorp_finding *finding);

/* One sentence on each line. */
void print_findings(FILE *stream, game *play, finding_slice findings);

#endif
