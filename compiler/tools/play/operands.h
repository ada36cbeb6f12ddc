/* What the words after a verb name. Each function returns why its word names nothing, or NULL. */
#ifndef TOOLS_PLAY_OPERANDS_H
#define TOOLS_PLAY_OPERANDS_H

#include "tools/play/game.h"

/* `noun` is what the database holds, such as "choice". */
const char *find_item(game *play, thorp_id database, const char *noun, const char *word,
                      thorp_id *item);

/* An object of the running scenario. */
const char *find_object(game *play, const char *word, thorp_id *object);

/* A number from 1 to 2147483647. */
const char *find_count(game *play, const char *word, uint32_t *count);

#endif
