/* Every key that a content folder may have, as field tables: the built-in ones with the game's own
 * fields, and without those that it has shadowed. */
#ifndef TOOLS_NAMES_TABLES_H
#define TOOLS_NAMES_TABLES_H

#include "model/fields.h"

typedef struct content_tables {
    const model *content;
    field_table file;       /* the top-level keys */
    field_table *records;   /* for each database; DB_LINE_FIELDS has those of a line */
    field_table *arguments; /* for each behavior */
    arena pool;
} content_tables;

/* What each member of `patches` has. */
extern const field_table patch_steps;

/* The model must be resolved, and may have errors. */
content_tables content_tables_make(const model *content);
void content_tables_free(content_tables *tables);

/* NULL if the key is unknown. */
const field_spec *find_field(const field_table *table, const char *key);

/* By its name in any spelling, or NO_INDEX. */
uint32_t find_database(const model *content, const char *name);

/* The ID in "DATABASE/ID", or NULL if that names no database. */
const char *split_target(const model *content, const char *target, uint32_t *database_index);

/* Unlike model_record and model_find, these also know the placeholders. */
const database *database_at(const model *content, uint32_t database_index);
const record *find_record(const model *content, uint32_t database_index, const char *id);

#endif
