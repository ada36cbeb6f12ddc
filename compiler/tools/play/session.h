/* A game from its greeting to its last command. */
#ifndef TOOLS_PLAY_SESSION_H
#define TOOLS_PLAY_SESSION_H

#include "tools/play/console.h"
#include "tools/play/script.h"

/* Takes over the game's scratch arena, but not its village, which `seed` may replace. Without a
 * stream, the answers are shown to nobody. */
console session_open(game play, const view *answers, FILE *stream, bool coloured);
void session_close(console *ui);

/* False if the game's locale would show only the source text, which is in another language. */
bool has_its_language(game *play);

/* What a person reads first. `save` names the save that was loaded, with its findings, or is NULL.
 */
void session_greet(console *ui, const char *save, finding_slice findings);

/* What came of a line. All of it is in the scratch arena. */
typedef struct played_line {
    text_slice words;  /* with a menu's numbers turned into their command */
    const char *fault; /* why it was refused, or NULL */
    bool quits;
} played_line;

/* Acts on a line that holds a command, and answers unless it refuses. */
played_line session_attempt(console *ui, const char *line);

/* Answers the next line. Returns false once the script ends, a person quits, or the output fails.
 */
bool session_play_line(console *ui, script *input);

#endif
