/* A game from its greeting to its last command. */
#ifndef TOOLS_PLAY_SESSION_H
#define TOOLS_PLAY_SESSION_H

#include "tools/play/console.h"
#include "tools/play/script.h"

/* Takes over the game's scratch arena, but not its village. */
console session_open(game play, const view *answers, FILE *stream, bool coloured);
void session_close(console *ui);

/* False if the game's locale would show only the source text, which is in another language. */
bool has_its_language(game *play);

/* What a person reads first. `save` names the save that was loaded, with its findings, or is NULL.
 */
void session_greet(console *ui, const char *save, finding_slice findings);

/* Answers each line until the script ends, a person quits, or the output fails. */
void session_play(console *ui, script *input);

#endif
