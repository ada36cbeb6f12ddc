#include "model/layout.h"

static const field_table no_fields = {0};

static const char *describe(arena *pool, const char *what, const char *name) {
    buffer text = {0};
    buffer_printf(&text, "%s \"%s\"", what, name);
    const char *copy = arena_copy_text(pool, text.bytes, text.size);
    buffer_free(&text);
    return copy;
}

static void add_table(layout *keys, word *names, const field_table *table) {
    for (uint32_t i = 0; i < table->names.count; i++) {
        names[keys->names.count++] = table_field(table, i)->word;
    }
}

static void add_own_fields(layout *keys, word *names, field_list fields) {
    keys->first_own_field = keys->names.count;
    keys->fields = fields;
    for (uint32_t i = 0; i < fields.count; i++) {
        names[keys->names.count++] = (word){fields.items[i].name};
    }
}

layout layout_of_database(const model *content, uint32_t database_index, arena *pool) {
    const database *source = &content->databases.items[database_index];
    bool built_in = database_index < BUILT_IN_DATABASES;
    const field_table *table = built_in ? &database_specs[database_index].table : &no_fields;
    word *names = ARENA_NEW(
        pool, word, RECORD_FIELDS + table->names.count + GATE_FIELDS + source->fields.count + 1);
    layout keys = {
        .names = {names, 0, sizeof(word)},
        .owner = built_in ? table->owner : describe(pool, "a record of", source->name),
        .table = table,
        .first_gate_field = NO_INDEX,
        .allow = NO_INDEX,
    };
    add_table(&keys, names, &record_table);
    add_table(&keys, names, table);
    if (source->switchable) {
        keys.first_gate_field = keys.names.count;
        add_table(&keys, names, &gate_table);
    }
    add_own_fields(&keys, names, source->fields);
    if (vocabulary_find(&keys.names, allow_field.word.name) == NO_INDEX) {
        keys.allow = keys.names.count++;
        names[keys.allow] = allow_field.word;
    }
    return keys;
}

layout layout_of_arguments(const record *behavior, arena *pool) {
    word *names = ARENA_NEW(pool, word, behavior->as.arguments.count);
    layout keys = {
        .names = {names, 0, sizeof(word)},
        .owner = describe(pool, "the behavior", behavior->id),
        .table = &no_fields,
        .first_gate_field = NO_INDEX,
        .allow = NO_INDEX,
    };
    add_own_fields(&keys, names, behavior->as.arguments);
    return keys;
}
