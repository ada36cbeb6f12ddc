/* Writes a game down as a story test, while it is played. */
#ifndef TOOLS_PLAY_RECORDING_H
#define TOOLS_PLAY_RECORDING_H

#include "tools/play/console.h"

/* `save` names the save that the game began with, or is NULL. */
void record_beginning(console *ui, const char *save);

/* For a command that has just been obeyed. It is followed by expectations of what came of it. */
void record_command(console *ui, text_slice words);

#endif
