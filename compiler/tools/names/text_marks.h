/* Finds where texts name a placeholder or a stat, as in "{coins}". */
#ifndef TOOLS_NAMES_TEXT_MARKS_H
#define TOOLS_NAMES_TEXT_MARKS_H

#include "tools/names/outline.h"

void mark_placeholders(const model *content, parsed_file *file, const node *text, mark_list *marks);

/* In each source and translation of a PO file. */
void mark_translated_placeholders(const model *content, parsed_file *file, mark_list *marks);

#endif
