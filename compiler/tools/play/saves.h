/* Saving and loading for a command. Both return why they failed, or NULL. */
#ifndef TOOLS_PLAY_SAVES_H
#define TOOLS_PLAY_SAVES_H

#include "tools/play/findings.h"

const char *save_game(game *play, const char *path);
const char *load_game(game *play, const char *path, finding_slice *findings);

#endif
