/* The parts of a PO file that a template and an updated translation write alike. */
#ifndef EMIT_PO_WRITER_H
#define EMIT_PO_WRITER_H

#include "model/texts.h"

#define PYTHON_FORMAT_FLAG "python-brace-format"

/* texts_list, without the texts that gettext would refuse: one that holds U+0004, which it keeps
 * for itself, and one that it could not tell from an earlier one. */
site_list po_list_texts(const model *content, arena *pool);

void po_add_escaped(buffer *out, const char *text, size_t length);

/* As gettext does, gives each line of a text with several a line of its own. Every line starts with
 * `prefix`. */
void po_add_string(buffer *out, const char *prefix, const char *keyword, const char *text);

/* A comment that says what a placeholder or a stat is. */
void po_add_meaning(buffer *out, const char *start, const record *named, bool is_stat);

/* The comments that come from the content: speaker, notes, placeholders and file. */
void po_add_guidance(buffer *out, const model *content, const text_site *site);

/* Whether translators' tools may hold a translation to the text's placeholders, as Python reads
 * them. */
bool po_is_python_format(const model *content, const char *text);

#endif
