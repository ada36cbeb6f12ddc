/* Writes values, conditions, effects and costs in a script's one-line forms. */
#ifndef EMIT_FORMS_ONE_LINE_H
#define EMIT_FORMS_ONE_LINE_H

#include "source/document.h"

/* Whether the member's key is a spelling of this name. */
bool is_field(const node *member, const char *name);

/* The text of a string or a number that is not blank; else NULL. */
const char *plain_text(const node *item);

/* Whether it is an object, or a list of at least one and of nothing else. */
bool holds_objects(const node *item);

/* Any value, as it follows a field's `=`. */
void spell_field_value(const node *item, buffer *out);

/* Both need holds_objects. The first writes entries that must all hold, and the second those of
 * which one must. */
void spell_condition(const node *entries, buffer *out);
void spell_alternatives(const node *entries, buffer *out);

/* Each returns false if the form cannot say it, and may have written a part. */
bool spell_effect(const node *effect, buffer *out);
bool spell_costs(const node *costs, buffer *out);

#endif
