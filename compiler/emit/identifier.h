/* Spells any ID as an identifier of C, C++ and C#. docs/ids.md gives the rules. */
#ifndef EMIT_IDENTIFIER_H
#define EMIT_IDENTIFIER_H

#include "base/buffer.h"

/* Adds words of ASCII letters and digits, joined by single underscores. Two IDs in NFC with
 * different hashes never get one spelling. The words ARG, DB, FIELD, ID, OBJECT and STATE are left
 * for the caller to put between or after spellings, which are then still distinct. */
void identifier_spell(const char *id, buffer *out);

#endif
