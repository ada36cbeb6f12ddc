#include "tools/names/tables.h"

#include "base/hash.h"
#include "model/layout.h"

#include <string.h>

/* ---- Finding ---- */

const field_spec *find_field(const field_table *table, const char *key) {
    uint32_t index = vocabulary_find(&table->names, key);
    return index == NO_INDEX ? NULL : table_field(table, index);
}

uint32_t find_database(const model *content, const char *name) {
    for (uint32_t i = 0; i < content->databases.count; i++) {
        const database *table = &content->databases.items[i];
        if (!table->shadowed && spelling_matches(table->name, name)) {
            return i;
        }
    }
    return NO_INDEX;
}

/* A database's name may hold a slash too, so each is tried. */
const char *split_target(const model *content, const char *target, uint32_t *database_index) {
    char name[MAX_ID_BYTES + 1];
    for (size_t length = 0; target[length] && length < sizeof name; length++) {
        name[length] = '\0';
        if (target[length] == '/' && (*database_index = find_database(content, name)) != NO_INDEX) {
            return target + length + 1;
        }
        name[length] = target[length];
    }
    return NULL;
}

const database *database_at(const model *content, uint32_t database_index) {
    return database_index == DB_PLACEHOLDERS ? &content->placeholders
                                             : &content->databases.items[database_index];
}

const record *find_record(const model *content, uint32_t database_index, const char *id) {
    const database *table = database_at(content, database_index);
    uint32_t index = hash_map_find(&table->by_hash, hash_text(id));
    const record *found = index == NO_INDEX ? NULL : table->records.items[index];
    return found && strcmp(found->id, id) == 0 ? found : NULL;
}

/* ---- The game's own fields ---- */

static field_shape shape_of(const field *own) {
    switch (own->type) {
    case THORP_VALUE_REFERENCE:
        if (own->database == NO_INDEX) {
            return SHAPE_STRINGS; /* its type is faulty */
        }
        return own->is_list ? SHAPE_REFERENCES : SHAPE_REFERENCE;
    case THORP_VALUE_TEXT: return SHAPE_TEXT;
    case THORP_VALUE_BOOL: return SHAPE_BOOLEAN;
    case THORP_VALUE_INT:
    case THORP_VALUE_FLOAT: return own->is_list ? SHAPE_STRINGS : SHAPE_INTEGER;
    default: return own->is_list ? SHAPE_STRINGS : SHAPE_ID;
    }
}

static field_spec spec_of_own_field(content_tables *tables, const field *own) {
    const char *type =
        own->type != THORP_VALUE_REFERENCE ? vocabulary_word(&type_words, own->type)->name
        : own->database != NO_INDEX        ? tables->content->databases.items[own->database].name
                                           : "unknown";
    buffer help = {0};
    buffer_printf(&help, "The game's own, of type %s%s%s.", type, own->is_list ? "[]" : "",
                  own->is_optional ? "?" : "");
    field_spec spec = {.help = arena_copy_text(&tables->pool, help.bytes, help.size),
                       .shape = shape_of(own),
                       .database = own->database};
    buffer_free(&help);
    return spec;
}

/* ---- Tables ---- */

/* Of a key that is none of the game's own. */
static const field_spec *built_in_spec(const layout *keys, uint32_t index) {
    if (index == keys->allow) {
        return &allow_field;
    }
    if (index >= keys->first_gate_field) {
        return table_field(&gate_table, index - keys->first_gate_field);
    }
    uint32_t shared = keys->table == &line_table ? 0 : RECORD_FIELDS;
    return index < shared ? table_field(&record_table, index)
                          : table_field(keys->table, index - shared);
}

static field_table table_of_layout(content_tables *tables, layout keys) {
    field_spec *specs = ARENA_NEW(&tables->pool, field_spec, keys.names.count);
    for (uint32_t i = 0; i < keys.names.count; i++) {
        bool is_own = i >= keys.first_own_field && i != keys.allow;
        specs[i] = is_own ? spec_of_own_field(tables, &keys.fields.items[i - keys.first_own_field])
                          : *built_in_spec(&keys, i);
        specs[i].word = *vocabulary_word(&keys.names, i);
        specs[i].word.is_shadowed |= field_is_switched_off(tables->content, &specs[i]);
    }
    return (field_table){{specs, keys.names.count, sizeof *specs}, keys.owner};
}

static const field_spec step_fields[] = {
    {{"set"}, "Replaces each field that it names; null gives the default.", SHAPE_OBJECT},
    {{"remove"}, "Takes IDs out of lists.", SHAPE_OBJECT},
    {{"append"}, "Adds to the end of lists.", SHAPE_OBJECT},
    {{"allow"}, "Codes of warnings that are not to be shown for this patch.", SHAPE_WARNINGS},
};
const field_table patch_steps = {VOCABULARY(step_fields), "a patch"};

static field_table table_of_file(content_tables *tables) {
    const model *content = tables->content;
    field_spec *specs = ARENA_NEW(&tables->pool, field_spec, content->databases.count + 3);
    uint32_t count = 0;
    for (uint32_t i = 0; i < content->databases.count; i++) {
        const database *table = &content->databases.items[i];
        const char *help =
            i < BUILT_IN_DATABASES ? database_specs[i].help : "A database of the game's own.";
        if (help && !table->shadowed) {
            specs[count++] = (field_spec){{table->name}, help, SHAPE_RECORDS, .database = i};
        }
    }
    specs[count++] = (field_spec){
        {"project"}, "What the content says of itself.", SHAPE_OBJECT, .table = &project_table};
    specs[count++] = (field_spec){{"databases"},
                                  "Declares the game's own databases and fields.",
                                  SHAPE_OBJECTS,
                                  .table = &declaration_table};
    if (content->add_on && find_database(content, "patches") == NO_INDEX) {
        specs[count++] = (field_spec){{"patches"},
                                      "Changes records of the base, each under its database/id.",
                                      SHAPE_OBJECT,
                                      .table = &patch_steps};
    }
    return (field_table){{specs, count, sizeof *specs}, "a file"};
}

content_tables content_tables_make(const model *content) {
    content_tables tables = {.content = content};
    tables.file = table_of_file(&tables);
    tables.records = ARENA_NEW(&tables.pool, field_table, content->databases.count);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        tables.records[i] = table_of_layout(&tables, layout_of_database(content, i, &tables.pool));
    }
    tables.arguments = ARENA_NEW(&tables.pool, field_table, model_count(content, DB_BEHAVIORS));
    for (uint32_t i = 0; i < model_count(content, DB_BEHAVIORS); i++) {
        const record *behavior = model_record(content, DB_BEHAVIORS, i);
        tables.arguments[i] = table_of_layout(&tables, layout_of_arguments(behavior, &tables.pool));
    }
    return tables;
}

void content_tables_free(content_tables *tables) {
    arena_free(&tables->pool);
    *tables = (content_tables){0};
}
