/* The parts of a pack's dump. Keys and fixed words are those that content uses. */
#ifndef TOOLS_DUMP_PARTS_H
#define TOOLS_DUMP_PARTS_H

#include "base/hash_map.h"
#include "model/add_on/contents.h"
#include "tools/clause_tree.h"
#include "tools/field_json.h"
#include "tools/play/game.h"

typedef struct dumper {
    game play;
    json_writer json;
    hash_map outcomes;      /* the choices that are one */
    packed_patches patches; /* of an add-on's own pack */
    hash_map carriers;      /* into those */
} dumper;

/* Both leave out what is absent. */
void dump_text(dumper *dump, const char *key, thorp_text text);
void dump_id(dumper *dump, const char *key, thorp_id database, thorp_id item);

void dump_ids(dumper *dump, const char *key, thorp_id database, id_slice items);
void dump_links(dumper *dump, const char *key, thorp_id database, thorp_id item, uint32_t link);

/* As "fields": {"cost": "int?"}. */
void dump_field_types(dumper *dump, const char *key, field_slice fields);

/* As the entries of a `requires`; nothing if there are none. */
void dump_clauses(dumper *dump, const char *key, clause_forest clauses);

/* Enabling, filters and requirements. */
void dump_availability(dumper *dump, thorp_id database, thorp_id item);

/* What a built-in database adds to a record, other than text. */
void dump_built_in(dumper *dump, thorp_id database, thorp_id item);

/* dump_choice needs the outcomes to have been found. */
void find_outcomes(dumper *dump);
void dump_choice(dumper *dump, thorp_id choice);

/* A scenario's objects and steps, in the dump's locale. */
void dump_scenario(dumper *dump, thorp_id scenario);

#endif
