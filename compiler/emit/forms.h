/* Writes a village file in the other form, with its comments. */
#ifndef EMIT_FORMS_H
#define EMIT_FORMS_H

#include "model/model.h"

/* Both take text as source_read_text gives it, and return false if it has a fault of syntax. What
 * they write gives the same pack if the file is part of content without errors. */
bool json_to_script(const buffer *text, buffer *out);

/* `content` tells which fields are lists. */
bool script_to_json(const model *content, const buffer *text, buffer *out);

#endif
