/* Walks all that a resolved record says of other records and of the game's own fields. */
#ifndef MODEL_ADD_ON_MENTIONS_H
#define MODEL_ADD_ON_MENTIONS_H

#include "model/add_on/add_on.h"

typedef struct mention_walker {
    const model *content;
    void *user;
    void (*on_record)(void *user, uint32_t database_index, reference *mention);
    void (*on_field)(void *user, const field *declared, property *given); /* may be NULL */

    /* Whether to walk an opportunity's spawnpoints as its pack has them, and not as it is written.
     */
    bool spells_out_spawnpoints;

    /* Unless it is NULL, each part of the record is first replaced by a copy in here, so that the
     * visitors may change what they are given. */
    arena *copies;
} mention_walker;

/* Passes over a mention that is absent or unresolved. */
void walk_mentions(const mention_walker *walker, uint32_t database_index, record *item);

/* Those of the add-on's own records, and of its patches with their targets. */
void walk_mentions_of_add_on(const mention_walker *walker);

/* Whether the add-on may refer to that record of the model. */
bool is_within_reach(const model *content, uint32_t database_index, uint32_t index);

#endif
