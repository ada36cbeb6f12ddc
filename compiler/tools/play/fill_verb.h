/* `fill`, which gives placeholders their values for the rest of the game. */
#ifndef TOOLS_PLAY_FILL_VERB_H
#define TOOLS_PLAY_FILL_VERB_H

#include "tools/play/console.h"

const char *run_fill(console *ui, text_slice operands);

#endif
