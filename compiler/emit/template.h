/* The gettext template from which translators start. */
#ifndef EMIT_TEMPLATE_H
#define EMIT_TEMPLATE_H

#include "model/model.h"

/* Adds a POT file with every text of a resolved model without errors, and returns how many entries
 * it has. It holds no date, so the same content gives the same bytes. */
uint32_t emit_template(const model *content, buffer *out);

#endif
