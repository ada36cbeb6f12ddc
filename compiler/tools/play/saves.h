#ifndef TOOLS_PLAY_SAVES_H
#define TOOLS_PLAY_SAVES_H

#include "tools/play/console.h"

/* Returns why it failed, or NULL. */
const char *load_game(game *play, const char *path, finding_slice *findings);

/* What `save` and `load` do, with the same result. */
const char *save_as(console *ui, const char *name);
const char *load_from(console *ui, const char *name, finding_slice *findings);

#endif
