#ifndef TOOLS_PLAY_SAVES_H
#define TOOLS_PLAY_SAVES_H

#include "tools/play/findings.h"

/* Returns why it failed, or NULL. */
const char *load_game(game *play, const char *path, finding_slice *findings);

#endif
