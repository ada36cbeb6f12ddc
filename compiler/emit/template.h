/* The gettext template from which translators start. */
#ifndef EMIT_TEMPLATE_H
#define EMIT_TEMPLATE_H

#include "model/model.h"

/* Adds a POT file with every text of a resolved model without errors. It holds no date, so the same
 * content gives the same bytes. */
void emit_template(const model *content, buffer *out);

#endif
