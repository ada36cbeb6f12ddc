/* How much of the text a player of each locale gets translated. What the runtime would take from a
 * near locale counts, as when `fr_CA` falls back to `fr`. */
#ifndef MODEL_LOCALES_COVERAGE_H
#define MODEL_LOCALES_COVERAGE_H

#include "model/model.h"

/* Adds a line's worth, as in "fr 98% (410 of 417), de 100%"; nothing if there is no translation. */
void describe_coverage(const model *content, buffer *out);

/* Reports each text that the locale lacks. */
void check_complete(const model *content, const char *locale, diagnostics *log);

#endif
