/* What the game fills into a text, and the checks of it in sources and translations. */
#ifndef MODEL_PLACEHOLDERS_H
#define MODEL_PLACEHOLDERS_H

#include "format/message.h"
#include "model/model.h"
#include "source/po.h"

typedef LIST(message_piece) piece_list;

/* The values, selects, plurals and broken braces of a text, with those in its branches. */
piece_list placeholders_in(const char *text);

/* The record of `placeholders` and of `stats` that has the name, or NULL. */
const record *find_placeholder(const model *content, text_span name);
const record *find_stat(const model *content, text_span name);

/* Both need a resolved model without errors. */
void check_placeholders(const model *content, unsigned threads, diagnostics *log);
void check_translated_placeholders(const model *content, const po_entry *entry, const char *locale,
                                   diagnostics *log);

#endif
