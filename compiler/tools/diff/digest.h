/* The hash of one aspect of a record, while it is being taken. aspects.c lists the aspects. */
#ifndef TOOLS_DIFF_DIGEST_H
#define TOOLS_DIFF_DIGEST_H

#include "tools/clause_tree.h"
#include "tools/diff/comparison.h"

struct digest {
    comparison *packs;
    arena *pool;
    pack_item item;
    const char *locale;
    uint64_t hash;
};

/* The first three arguments of most functions that read a record. */
#define ITEM(sum) (sum)->item.pack, (sum)->item.database, (sum)->item.id

static inline void add(digest *sum, uint64_t number) {
    sum->hash = hash_pair(sum->hash, number);
}

static inline void add_signed(digest *sum, int64_t number) {
    add(sum, (uint64_t)number);
}

static inline void add_text(digest *sum, thorp_text text) {
    if (text.length > 0) {
        add(sum, hash_bytes(text.data, text.length));
    }
}

static inline void add_id(digest *sum, thorp_id database, thorp_id id) {
    add(sum, current_id(sum->packs, database, id));
}

/* In any order, since a rename changes the order of IDs. */
static inline void add_id_set(digest *sum, thorp_id database, id_slice ids) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < ids.count; i++) {
        total += current_id(sum->packs, database, ids.items[i]);
    }
    add(sum, total);
}

static inline id_slice links(digest *sum, enum thorp_link link) {
    id_slice ids;
    FETCH(sum->pool, ids, thorp_item_list_links, ITEM(sum), link);
    return ids;
}

/* ---- digest_availability.c ---- */

void digest_enabling(digest *sum);
void digest_filters(digest *sum);
void digest_requirements(digest *sum);

/* Adds nothing if there are none. */
void digest_clauses(digest *sum, clause_forest clauses);

/* ---- digest_fields.c: the game's own fields, and behaviors' arguments ---- */

void digest_fields(digest *sum);
void digest_field_texts(digest *sum);
void digest_field_assets(digest *sum);
void digest_behavior(digest *sum);
void digest_line_fields(digest *sum);

/* Those that are neither text nor art. */
void digest_arguments(digest *sum, uint32_t effect);

/* ---- digest_scenarios.c ---- */

void digest_objects(digest *sum);
void digest_steps(digest *sum);
void digest_messages(digest *sum);
void digest_scene(digest *sum);

#endif
