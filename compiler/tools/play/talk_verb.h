/* The play command that finds an opportunity, wherever and whenever it stands. */
#ifndef TOOLS_PLAY_TALK_VERB_H
#define TOOLS_PLAY_TALK_VERB_H

#include "tools/play/console.h"

const char *run_talk(console *ui, text_slice operands);

#endif
