/* The play command that shows a text with its placeholders filled in. */
#ifndef TOOLS_PLAY_TEXT_VERB_H
#define TOOLS_PLAY_TEXT_VERB_H

#include "tools/play/console.h"

const char *run_text(console *ui, text_slice operands);

#endif
