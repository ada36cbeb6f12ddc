/* What a game would fill into texts, such as the player's name. Here the player gives it. */
#ifndef TOOLS_PLAY_PLACEHOLDERS_H
#define TOOLS_PLAY_PLACEHOLDERS_H

#include "tools/play/game.h"

typedef struct declaration {
    const char *name;
    bool is_number;
    text_slice values; /* none if any will do */
} declaration;

typedef SLICE(declaration) declaration_slice;

/* The content's `placeholders`, each once. */
declaration_slice declared_placeholders(game *play);

/* Reads a NAME=VALUE. Returns why it cannot, or NULL. */
const char *read_placeholder(game *play, const char *word, thorp_placeholder *value);

/* Why the content does not take it, or NULL. Content that declares no placeholder takes any. */
const char *placeholder_misfit(game *play, const thorp_placeholder *value);

/* Gives `player` a name to begin with, if the content declares it. */
void name_the_player(game *play);

/* "fill player=TEXT gender=f|m|x", or NULL if the content declares nothing. */
const char *fill_usage(game *play);

#endif
