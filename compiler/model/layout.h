/* All the keys that a record of one database, or a behavior's arguments, may have. */
#ifndef MODEL_LAYOUT_H
#define MODEL_LAYOUT_H

#include "model/fields.h"

/* `names` has the fields of record_table, of `table`, of gate_table if it is switchable, the game's
 * own, and `allow`. Arguments have only the game's own, and lines line_table and those. A built-in
 * field that the game has shadowed keeps its position, and is never found. */
typedef struct layout {
    vocabulary names;
    const char *owner;
    const field_table *table;
    uint32_t first_gate_field; /* NO_INDEX if it has none */
    uint32_t first_own_field;
    uint32_t allow; /* NO_INDEX if a field of the game's own has that name */
    field_list fields;
} layout;

/* The names that a database's own fields cannot take: those that it had in the content's release.
 */
layout layout_of_reserved_names(const model *content, uint32_t database_index, arena *pool);

layout layout_of_database(const model *content, uint32_t database_index, arena *pool);
layout layout_of_arguments(const record *behavior, arena *pool);

/* Of a record's key that comes before the game's own. */
const field_spec *layout_field(const layout *keys, uint32_t key);

#endif
