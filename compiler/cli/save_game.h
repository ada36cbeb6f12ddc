#ifndef CLI_SAVE_GAME_H
#define CLI_SAVE_GAME_H

#include "tools/play/game.h"

/* Writes the village to a file. Returns why it failed, or NULL. */
const char *save_game(game *play, const char *path);

#endif
