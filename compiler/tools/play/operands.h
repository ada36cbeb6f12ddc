/* What the words after a verb name. Each function returns why its word names nothing, or NULL. */
#ifndef TOOLS_PLAY_OPERANDS_H
#define TOOLS_PLAY_OPERANDS_H

#include "tools/play/game.h"

/* `noun` is what the database holds, such as "choice". */
const char *find_item(game *play, thorp_id database, const char *noun, const char *word,
                      thorp_id *item);

/* An opportunity, a villager or a choice: the first of those that has the ID, unless the word is
 * "database/id". */
const char *find_explainable(game *play, const char *word, thorp_id *database, thorp_id *item);

/* Without a word, only whether the game has phases. */
const char *find_phase(game *play, const char *word, thorp_id *phase);

/* The key of that day's board in the phase. */
const char *find_board(game *play, uint32_t day, const char *word, uint32_t *key);

/* An object of the running scenario. */
const char *find_object(game *play, const char *word, thorp_id *object);

/* A number from 1 to 2147483647. */
const char *find_count(game *play, const char *word, uint32_t *count);

#endif
