/* Writes texts so that a script's reader gives them back. Each takes valid UTF-8. */
#ifndef SOURCE_SCRIPT_SPELL_H
#define SOURCE_SCRIPT_SPELL_H

#include "base/buffer.h"

/* In double quotes. It is JSON too. */
void spell_quoted(buffer *out, const char *text);

/* An ID or a key: without quotes only if it needs none in any place of a script. */
void spell_name(buffer *out, const char *name);

/* A string as a field's value, or as an item that `closer` may follow; NUL for none. */
void spell_value(buffer *out, const char *text, char closer);

/* What runs to the end of a line. It must not be empty. */
void spell_words(buffer *out, const char *text);

#endif
