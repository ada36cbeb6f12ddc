#include "model/layout.h"

static const field_table no_fields = {0};

static const char *describe(arena *pool, const char *what, const char *name) {
    buffer text = {0};
    buffer_printf(&text, "%s \"%s\"", what, name);
    const char *copy = arena_copy_text(pool, text.bytes, text.size);
    buffer_free(&text);
    return copy;
}

/* Which of the built-in fields give way. Only those newer than the game can. */
typedef struct shadowing {
    release written_for;
    const field_list *own_fields; /* NULL while they are unknown, and then all of those give way */
} shadowing;

static bool is_shadowed(const field_spec *spec, const shadowing *rule) {
    /* A field that was declared has kept its name, if only in an older game that this extends. */
    if (spec->since <= (rule->own_fields ? RELEASE_1_0 : rule->written_for)) {
        return false;
    }
    const vocabulary only = {&spec->word, 1, sizeof(word)};
    bool taken = !rule->own_fields;
    for (uint32_t i = 0; !taken && i < rule->own_fields->count; i++) {
        taken = vocabulary_find(&only, rule->own_fields->items[i].name) != NO_INDEX;
    }
    return taken;
}

static void add_table(layout *keys, word *names, const field_table *table, const shadowing *rule) {
    for (uint32_t i = 0; i < table->names.count; i++) {
        word name = table_field(table, i)->word;
        name.is_shadowed = is_shadowed(table_field(table, i), rule);
        names[keys->names.count++] = name;
    }
}

static void add_own_fields(layout *keys, word *names, field_list fields) {
    keys->first_own_field = keys->names.count;
    keys->fields = fields;
    for (uint32_t i = 0; i < fields.count; i++) {
        names[keys->names.count++] = (word){fields.items[i].name};
    }
}

static layout layout_of_lines(const model *content, arena *pool) {
    field_list fields = line_fields_of(content);
    word *names = ARENA_NEW(pool, word, LINE_FIELDS + fields.count);
    layout keys = {
        .names = {names, 0, sizeof(word)},
        .owner = line_table.owner,
        .table = &line_table,
        .first_gate_field = NO_INDEX,
        .allow = NO_INDEX,
    };
    add_table(&keys, names, &line_table, &(shadowing){CURRENT_RELEASE});
    add_own_fields(&keys, names, fields);
    return keys;
}

static layout make_layout(const model *content, uint32_t database_index,
                          const field_list *own_fields, arena *pool) {
    if (database_index == DB_LINE_FIELDS) {
        return layout_of_lines(content, pool);
    }
    const shadowing rule = {content->project.written_for, own_fields};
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
    add_table(&keys, names, &record_table, &rule);
    add_table(&keys, names, table, &rule);
    if (source->switchable) {
        keys.first_gate_field = keys.names.count;
        add_table(&keys, names, &gate_table, &rule);
    }
    add_own_fields(&keys, names, source->fields);
    if (vocabulary_find(&keys.names, allow_field.word.name) == NO_INDEX) {
        keys.allow = keys.names.count++;
        names[keys.allow] = allow_field.word;
    }
    return keys;
}

layout layout_of_reserved_names(const model *content, uint32_t database_index, arena *pool) {
    return make_layout(content, database_index, NULL, pool);
}

layout layout_of_database(const model *content, uint32_t database_index, arena *pool) {
    return make_layout(content, database_index, &content->databases.items[database_index].fields,
                       pool);
}

const field_spec *layout_field(const layout *keys, uint32_t key) {
    if (key < RECORD_FIELDS) {
        return table_field(&record_table, key);
    }
    return key >= keys->first_gate_field ? table_field(&gate_table, key - keys->first_gate_field)
                                         : table_field(keys->table, key - RECORD_FIELDS);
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
