/* Pieces of JSON Schema that forgive what source/loose.h forgives. Each function returns a new
 * reference, and takes over those that it is given. */
#ifndef EMIT_SCHEMA_PARTS_H
#define EMIT_SCHEMA_PARTS_H

#include "source/spelling.h"

#include <jansson.h>

/* id, text, boolean, number and blank. */
json_t *schema_base_definitions(void);

json_t *schema_named(const char *definition);
json_t *schema_either(json_t *first, json_t *second);
json_t *schema_one_or_many(json_t *item);
json_t *schema_list(uint32_t fewest, uint32_t most, json_t *item);
json_t *schema_text_like(const char *pattern);
json_t *schema_integer(int64_t min, int64_t max);
json_t *schema_weight(bool above_zero);
json_t *schema_word(const vocabulary *words);

/* An object with no keys but notes, to which the three functions after it add. */
json_t *schema_object(void);
void schema_add_field(json_t *object, const word *name, const char *help, json_t *value,
                      bool required);

/* For the keys that are the name, a slash, and anything. */
void schema_add_keys_under(json_t *object, const char *name, json_t *value);

void schema_add_rule(json_t *object, json_t *rule);

/* Holds for an object that has the key, in any spelling, and not blank. */
json_t *schema_has_key(const word *name);

/* The same, and its value is no empty list or object either. */
json_t *schema_has_filled_key(const word *name);

/* The rule that an object has the key, with a message that says so. */
json_t *schema_needs_key(const word *name);

/* Any rule for objects, with what an editor says where it fails. */
json_t *schema_needs(json_t *rule, const char *message);

/* The same value, which an editor begins to write when it completes the key. */
json_t *schema_with_snippet(json_t *value);

#endif
