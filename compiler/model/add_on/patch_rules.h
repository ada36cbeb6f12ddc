/* What a patch may do to which field, for the reader and the schema. */
#ifndef MODEL_ADD_ON_PATCH_RULES_H
#define MODEL_ADD_ON_PATCH_RULES_H

#include "model/add_on/add_on.h"
#include "model/layout.h"

/* A patch's keys: its steps, and then `allow`. */
enum { PATCH_ALLOW = PATCH_STEPS, PATCH_KEYS };
extern const vocabulary patch_words;

typedef struct patch_rule {
    patch_field field; /* NEVER_PATCHED takes no step */
    bool takes[PATCH_STEPS];
    bool is_required; /* so that it cannot be set to null */
} patch_rule;

/* `key` is any of the layout's but `allow`. */
patch_rule patch_rule_of(const layout *keys, uint32_t database_index, uint32_t key);

bool database_takes_patches(uint32_t database_index);

/* Whether the game has a database of that name. */
bool patches_are_shadowed(const model *content);

#endif
