/* What a model has besides when its content is an add-on.
 *
 * Such a model holds the whole result: the BASE, which is all that the add-on is baked against and
 * comes from packs, and the add-on's own records, with its patches applied. So every check runs as
 * on any content. Only the add-on's part goes into its pack. */
#ifndef MODEL_ADD_ON_ADD_ON_H
#define MODEL_ADD_ON_ADD_ON_H

#include "format/add_on.h"
#include "model/model.h"

typedef struct base_pack {
    const char *path;
    const char *id; /* its `project.id`; empty if it has none */
    thorp_pack *pack;
} base_pack;

typedef struct base_packs {
    SLICE(base_pack) packs; /* the game's, and then the add-ons' in the order of linking */
    const thorp_pack *linked;
} base_packs;

enum { PATCH_STEPS = PATCH_APPENDS + 1 };

/* One field that one step of a patch names. */
typedef struct patched_field {
    enum patch_step step;
    patch_field field;
    uint32_t own_field; /* with PATCHED_OWN, among the database's fields */
    bool is_null;
    place at;
} patched_field;

typedef struct record_patch {
    uint32_t database;
    reference target;
    record *carriers[PATCH_STEPS]; /* each step's values, read as a record; NULL without any */
    SLICE(patched_field) fields;   /* by step, field and own field */
} record_patch;

/* A record of the base. */
typedef struct base_record {
    record *item;
    uint32_t database;
    uint32_t pack; /* that defines it */
} base_record;

typedef struct add_on {
    const base_packs *base;
    bool *is_extended;            /* for each pack of the base */
    LIST(base_record) records;    /* by place */
    uint32_t base_database_count; /* the add-on's own databases follow these */
    LIST(const char *) assets;    /* the paths of the base's, bytewise */
    index_list replaced_assets;   /* the folder's files that have one of those paths */
    uintptr_t strings_start;      /* where the linked pack has its texts */
    uintptr_t strings_end;
    LIST(record_patch *) patches; /* once they are applied, by database and target */
    LIST(reference) taken_out; /* choices that a patch, here or in the base, took out of a list */
    uint32_t own_locale_count; /* the locales that only the base has follow these */
    bool lists_own_texts;      /* texts_list then leaves out the base's */
} add_on;

/* ---- Telling the base's from the add-on's ---- */

/* What comes from a pack is in no file. Its places only count upwards, so they keep its order. */
static inline bool place_is_in_base(place at) {
    return at.file == NO_INDEX && at.offset > 0;
}

/* Of a source or a translation. The base's texts are read where its pack has them. */
static inline bool text_is_in_base(const model *content, const char *text) {
    const add_on *extra = content->add_on;
    return extra && (uintptr_t)text >= extra->strings_start && (uintptr_t)text < extra->strings_end;
}

/* The record that has this place or a part with it; NULL if none has. */
const base_record *base_record_at(const add_on *extra, place at);

/* A value of type `asset` counts through the folder's files, and then through the base's assets. */
uint32_t find_asset_of_base(const model *content, const char *path);
const char *asset_path(const model *content, uint32_t asset);

/* ---- The passes, in their order ---- */

/* Makes an empty model that of an add-on, with the base's databases and fields. `base` must outlast
 * it. */
void add_on_begin(model *content, const base_packs *base, diagnostics *log);
void add_on_free(add_on *extra);

/* Needs every field declared, and no record read yet. */
void unpack_base(model *content, diagnostics *log);

/* Holds `project` against the base, or against there being none. Returns false if what the content
 * refers to may be in a pack that was not given. */
bool check_extends(model *content, diagnostics *log);

/* In its place, where the project could not be read. */
void extend_every_base(model *content);

/* Needs every record and every carrier resolved. */
void apply_patches(model *content, diagnostics *log);

/* Refuses each mention of a record whose pack `project.extends` does not list. */
void check_mentions_of_base(const model *content, diagnostics *log);

/* After the add-on's translations are read, puts the base's under the model's locales. */
void merge_locales_of_base(model *content);

/* Whether anything was reported at a place in the base. */
bool findings_lie_in_base(diagnostics *log);

/* Drops the findings that the base has by itself, which are in `inherited`, and moves the others
 * that lie in it to what most likely causes them in the add-on's files. */
void place_findings(const model *content, diagnostics *inherited, diagnostics *log);

#endif
