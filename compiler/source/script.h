/* Reads a script, a `.thorp` file, into the tokens that JSON would give. docs/scripts.md defines
 * the form. Three things differ from JSON's tokens:
 *
 * - A key that is only implied, such as "speaker", has no width: its start is its end.
 * - They are not in the order of the file, since a record's lines, effects and choices, and a
 *   database's records, are each gathered into one list.
 * - The tokens of an `if` come once for each line and effect under it. */
#ifndef SOURCE_SCRIPT_H
#define SOURCE_SCRIPT_H

#include "source/document.h"

/* `text` is as source_read_text gives it. Reading goes on after a fault: what it spoils is left out
 * of the tokens, and goes into the document's `lost`. An empty file gets a warning, and its root is
 * absent. */
void script_parse(source_document *document, const buffer *text, uint32_t file, node *root);

/* The same, and adds the offset of each comment to `comments`, in no order and perhaps twice. */
void script_parse_with_comments(source_document *document, const buffer *text, uint32_t file,
                                node *root, index_list *comments);

/* Whether any line starts with `==`. The text need not be valid. */
bool script_has_header(const buffer *text);

#endif
