#include "emit/schema.h"

#include "emit/schema_calendar.h"
#include "emit/schema_parts.h"
#include "model/add_on/patch_rules.h"

#include <inttypes.h>
#include <stdio.h>

/* ---- The values of fields ---- */

/* Definitions are numbered, since a name of the game's own would need escaping in a reference. */
typedef struct definition_name {
    char text[40];
} definition_name;

static definition_name name_of_database(const char *part, uint32_t index) {
    definition_name name;
    snprintf(name.text, sizeof name.text, "%s%" PRIu32, part, index);
    return name;
}

static json_t *amount(int64_t min, int64_t max) {
    return schema_either(schema_integer(min, max), schema_list(2, 2, schema_integer(min, max)));
}

static json_t *warning_code(void) {
    word codes[CODE_COUNT];
    vocabulary warnings = {codes, 0, sizeof(word)};
    for (uint32_t i = 0; i < CODE_COUNT; i++) {
        if (code_table[i].severity == SEVERITY_WARNING) {
            codes[warnings.count++] = (word){code_table[i].name};
        }
    }
    return schema_word(&warnings);
}

/* As text, or as the number that it looks like. */
static json_t *release_names(void) {
    json_t *names = json_array();
    json_t *numbers = json_array();
    for (release next = 0; next < RELEASE_COUNT; next++) {
        json_array_append_new(names, json_string(release_name(next)));
        json_array_append_new(numbers, json_loads(release_name(next), JSON_DECODE_ANY, NULL));
    }
    return schema_either(json_pack("{so}", "enum", names), json_pack("{so}", "enum", numbers));
}

static json_t *field_types(void) {
    json_t *examples = json_array();
    for (uint32_t i = 0; i < type_words.count; i++) {
        json_array_append_new(examples, json_string(vocabulary_word(&type_words, i)->name));
    }
    json_t *object = schema_object();
    json_object_set_new(object, "additionalProperties",
                        schema_either(json_pack("{ssso}", "type", "string", "examples", examples),
                                      schema_named("blank")));
    return object;
}

static json_t *costs(const field_spec *spec) {
    return json_pack("{ssso}", "type", "object", "additionalProperties",
                     schema_either(schema_integer(spec->min, spec->max), schema_named("blank")));
}

static json_t *entry_of(const field_table *table) {
    return schema_named(table == &effect_table        ? "effect"
                        : table == &requirement_table ? "requirement"
                                                      : "line");
}

static json_t *objects_of(const field_spec *spec) {
    json_t *list = schema_one_or_many(entry_of(spec->table));
    if (spec->min) {
        json_object_set_new(list, "minItems", json_integer(spec->min));
    }
    return list;
}

static json_t *shape_of(const model *content, const field_spec *spec) {
    switch (spec->shape) {
    case SHAPE_TEXT: return schema_named("text");
    case SHAPE_BOOLEAN: return schema_named("boolean");
    case SHAPE_INTEGER:
    case SHAPE_PERCENT: return schema_integer(spec->min, spec->max);
    case SHAPE_BOUND: return schema_integer(-MAX_FIELD_INTEGER, MAX_FIELD_INTEGER);
    case SHAPE_WEIGHT: return schema_weight(spec->min > 0);
    case SHAPE_WORD:
    case SHAPE_CLOCK: return schema_word(spec->words);
    case SHAPE_REFERENCES:
    case SHAPE_NAMES:
    case SHAPE_IDS: return schema_one_or_many(schema_named("id"));
    case SHAPE_DAYS: return schema_one_or_many(schema_day(content, spec));
    case SHAPE_STRINGS: return schema_one_or_many(schema_named("text"));
    case SHAPE_WARNINGS: return schema_one_or_many(schema_named("warning"));
    case SHAPE_RELEASE: return release_names();
    case SHAPE_AMOUNT: return amount(spec->min, spec->max);
    case SHAPE_MONTH_WEIGHTS: return schema_month_weights(content);
    case SHAPE_COSTS: return costs(spec);
    case SHAPE_OBJECT: return entry_of(spec->table);
    case SHAPE_OBJECTS: return objects_of(spec);
    case SHAPE_RECORDS: return schema_named(name_of_database("database", spec->database).text);
    case SHAPE_FIELD_TYPES: return field_types();
    case SHAPE_ARGUMENTS: return json_pack("{ss}", "type", "object");
    case SHAPE_ID:
    case SHAPE_KEY_ID:
    case SHAPE_REFERENCE:
    case SHAPE_ONE_ID: break;
    }
    return schema_named("id");
}

static json_t *own_value(const field *declared, bool is_argument) {
    switch (declared->type) {
    case THORP_VALUE_INT:
        return is_argument && !declared->is_list
                   ? amount(-MAX_FIELD_INTEGER, MAX_FIELD_INTEGER)
                   : schema_integer(-MAX_FIELD_INTEGER, MAX_FIELD_INTEGER);
    case THORP_VALUE_FLOAT: return schema_named("number");
    case THORP_VALUE_BOOL: return schema_named("boolean");
    case THORP_VALUE_REFERENCE: return schema_named("id");
    default: return schema_named("text");
    }
}

/* ---- Objects ---- */

static void add_spec(json_t *object, const model *content, const field_spec *spec) {
    schema_add_field(object, &spec->word, spec->help, shape_of(content, spec), spec->required);
}

static json_t *table_schema(const model *content, const field_table *table) {
    json_t *object = schema_object();
    for (uint32_t i = 0; i < table->names.count; i++) {
        if (!field_is_switched_off(content, table_field(table, i))) {
            add_spec(object, content, table_field(table, i));
        }
    }
    return object;
}

/* The table's names stand in the layout from `first` on. */
static void add_record_fields(json_t *object, const model *content, const field_table *table,
                              const layout *keys, uint32_t first) {
    for (uint32_t i = 0; i < table->names.count; i++) {
        if (!vocabulary_word(&keys->names, first + i)->is_shadowed &&
            !field_is_switched_off(content, table_field(table, i))) {
            add_spec(object, content, table_field(table, i));
        }
    }
}

static bool is_required(const field *declared) {
    return !declared->is_optional && !declared->is_list;
}

static json_t *add_own_fields(json_t *object, const model *content, field_list fields,
                              bool are_arguments) {
    for (uint32_t i = 0; i < fields.count; i++) {
        const field *declared = &fields.items[i];
        buffer help = {0};
        buffer_printf(&help, "Of the type %s%s.",
                      declared->type == THORP_VALUE_REFERENCE
                          ? content->databases.items[declared->database].name
                          : vocabulary_word(&type_words, declared->type)->name,
                      declared->is_list ? "[]" : "");
        json_t *one = own_value(declared, are_arguments);
        schema_add_field(object, &(word){declared->name}, help.bytes,
                         declared->is_list ? schema_one_or_many(one) : one, is_required(declared));
        buffer_free(&help);
    }
    return object;
}

/* `how` is oneOf or anyOf, over the table's fields from `first` to `last`. */
static json_t *has_of(const char *how, const field_table *table, uint32_t first, uint32_t last) {
    json_t *options = json_array();
    for (uint32_t i = first; i <= last; i++) {
        json_array_append_new(options, schema_has_key(&table_field(table, i)->word));
    }
    return json_pack("{so}", how, options);
}

static json_t *effect_schema(const model *content) {
    const field_table *table = &effect_table;
    json_t *object = table_schema(content, table);
    schema_add_rule(
        object,
        schema_needs(
            has_of("oneOf", table, EFFECT_STAT, EFFECT_SCENARIO),
            "An effect needs just one of \"stat\", \"chapter\", \"behavior\" and \"scenario\"."));
    schema_add_rule(
        object,
        json_pack("{soso}", "if", has_of("anyOf", table, EFFECT_STAT, EFFECT_STAT), "then",
                  schema_needs(has_of("oneOf", table, EFFECT_ADD, EFFECT_SET),
                               "An effect on a stat needs an amount: either \"add\" or \"set\".")));
    for (uint32_t i = 0; i < model_count(content, DB_BEHAVIORS); i++) {
        const record *behavior = model_record(content, DB_BEHAVIORS, i);
        json_t *args = add_own_fields(schema_object(), content, behavior->as.arguments, true);
        /* Patterns, or editors would complete these keys from here. */
        schema_add_rule(object, json_pack("{s{s[s]s{s{ss}}}s{s{so}}}", "if", "required", "behavior",
                                          "patternProperties", "^behavior$", "const", behavior->id,
                                          "then", "patternProperties", "^args$",
                                          schema_either(args, schema_named("blank"))));
    }
    return object;
}

static json_t *requirement_schema(const model *content) {
    const field_table *table = &requirement_table;
    json_t *object = table_schema(content, table);
    json_t *kinds = has_of("oneOf", table, REQUIRE_STAT, REQUIRE_CONDITION);
    json_array_append_new(json_object_get(kinds, "oneOf"),
                          has_of("anyOf", table, REQUIRE_FIRST_FILTER, REQUIRE_PRESENT));
    schema_add_rule(
        object,
        schema_needs(kinds, "A requirement needs just one of \"stat\", \"made\", \"daysSince\", "
                            "\"clock\", \"timesMade\", \"any\", \"all\", \"not\" and "
                            "\"condition\", or else filters such as \"weathers\"."));
    schema_add_rule(
        object,
        json_pack("{sososo}", "if", has_of("anyOf", table, REQUIRE_STAT, REQUIRE_TIMES_MADE),
                  "then",
                  schema_needs(has_of("anyOf", table, REQUIRE_AT_LEAST, REQUIRE_AT_MOST),
                               "This requirement needs a bound: \"atLeast\", \"atMost\" or both."),
                  "else",
                  schema_needs(json_pack("{so}", "not",
                                         has_of("anyOf", table, REQUIRE_VILLAGER, REQUIRE_AT_MOST)),
                               "\"atLeast\", \"atMost\" and \"villager\" go only with a quantity, "
                               "such as \"stat\".")));
    return object;
}

/* ---- Databases ---- */

static json_t *has_something_to_say(const layout *keys) {
    const uint32_t fields[] = {RECORD_FIELDS + OPPORTUNITY_CHOICES, RECORD_TEXT,
                               RECORD_FIELDS + OPPORTUNITY_LINES,
                               RECORD_FIELDS + OPPORTUNITY_TOPIC_LIST};
    json_t *options = json_array();
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const word *name = vocabulary_word(&keys->names, fields[i]);
        if (!name->is_shadowed) {
            json_array_append_new(options, schema_has_filled_key(name));
        }
    }
    return json_pack("{so}", "anyOf", options);
}

static json_t *record_schema(const model *content, uint32_t index) {
    arena pool = {0};
    layout keys = layout_of_database(content, index, &pool);
    json_t *object = schema_object();
    add_record_fields(object, content, &record_table, &keys, 0);
    add_record_fields(object, content, keys.table, &keys, RECORD_FIELDS);
    if (keys.first_gate_field != NO_INDEX) {
        add_record_fields(object, content, &gate_table, &keys, keys.first_gate_field);
    }
    add_own_fields(object, content, keys.fields, false);
    if (keys.allow != NO_INDEX) {
        add_spec(object, content, &allow_field);
    }
    if (index == DB_OPPORTUNITIES) {
        schema_add_rule(
            object,
            schema_needs(
                has_of("anyOf", keys.table, OPPORTUNITY_SPAWNPOINTS, OPPORTUNITY_DESTINATIONS),
                "An opportunity needs a place: \"spawnpoints\" or \"destinations\"."));
        schema_add_rule(
            object,
            schema_needs(has_something_to_say(&keys),
                         "An opportunity needs \"text\", \"lines\", \"choices\" or \"topics\"."));
    }
    arena_free(&pool);
    return object;
}

/* A list of records, an object keyed by ID, or a lone record. */
static json_t *entries_schema(const char *record_name, bool may_be_bare) {
    json_t *listed = json_pack("{s[oo]}", "allOf", schema_named(record_name),
                               schema_needs_key(&table_field(&record_table, RECORD_ID)->word));
    json_t *under_key = schema_named(record_name);
    if (may_be_bare) {
        listed = schema_either(listed, schema_named("id"));
        under_key = schema_either(under_key, schema_named("blank"));
    }
    return schema_either(schema_one_or_many(listed),
                         json_pack("{ssso}", "type", "object", "additionalProperties", under_key));
}

static void define_database(json_t *definitions, const model *content, uint32_t index) {
    definition_name name = name_of_database("record", index);
    json_t *object = record_schema(content, index);
    /* A bare ID among an opportunity's choices is a reference. */
    bool may_be_bare = !json_object_get(object, "allOf") || index == DB_CHOICES;
    json_object_set_new(definitions, name.text, object);
    json_object_set_new(definitions, name_of_database("database", index).text,
                        entries_schema(name.text, may_be_bare));
}

/* ---- Patches ---- */

static void add_patched_field(json_t *step, const model *content, const layout *keys,
                              uint32_t key) {
    if (key >= keys->first_own_field) {
        field declared = keys->fields.items[key - keys->first_own_field];
        declared.is_optional = true;
        add_own_fields(step, content, (field_list){&declared, 1}, false);
    } else if (!field_is_switched_off(content, layout_field(keys, key))) {
        const field_spec *spec = layout_field(keys, key);
        schema_add_field(step, &spec->word, spec->help, shape_of(content, spec), false);
    }
}

static json_t *patch_schema(const model *content, uint32_t index) {
    static const char *const helps[PATCH_STEPS] = {
        "Replaces each field that it names; null gives the default.",
        "Takes IDs out of lists, after set.", "Adds to the end of lists, after remove."};
    arena pool = {0};
    layout keys = layout_of_database(content, index, &pool);
    json_t *object = schema_object();
    for (uint32_t step = 0; step < PATCH_STEPS; step++) {
        json_t *fields = schema_object();
        for (uint32_t key = 0; key < keys.first_own_field + keys.fields.count; key++) {
            if (vocabulary_name(&keys.names, key) && patch_rule_of(&keys, index, key).takes[step]) {
                add_patched_field(fields, content, &keys, key);
            }
        }
        schema_add_field(object, vocabulary_word(&patch_words, step), helps[step], fields, false);
    }
    add_spec(object, content, &allow_field);
    arena_free(&pool);
    return object;
}

/* A game's own schema leaves their insides out, since it has no use for them. */
static void add_patches(json_t *root, json_t *definitions, const model *content) {
    bool is_for_game = content->tree && !content->add_on;
    json_t *patches = schema_object();
    json_object_set_new(patches, "additionalProperties", json_boolean(!content->add_on));
    for (uint32_t i = 0; !is_for_game && i < content->databases.count; i++) {
        const database *table = &content->databases.items[i];
        if (database_takes_patches(i) && !table->shadowed) {
            schema_add_keys_under(patches, table->name, patch_schema(content, i));
        }
    }
    json_object_set_new(definitions, "patches", patches);
    if (!patches_are_shadowed(content)) {
        schema_add_field(root, &(word){"patches"},
                         "An add-on's changes to the packs that it extends, by database/id.",
                         schema_named("patches"), false);
    }
}

/* ---- The whole ---- */

static json_t *definitions_of(const model *content) {
    json_t *definitions = schema_base_definitions();
    json_object_set_new(definitions, "warning", warning_code());
    json_object_set_new(definitions, "effect", effect_schema(content));
    json_object_set_new(definitions, "requirement", requirement_schema(content));
    json_object_set_new(definitions, "line",
                        schema_either(add_own_fields(table_schema(content, &line_table), content,
                                                     line_fields_of(content), false),
                                      schema_named("text")));
    json_object_set_new(definitions, "project", table_schema(content, &project_table));
    json_object_set_new(definitions, "declaration", table_schema(content, &declaration_table));
    for (uint32_t i = 0; i < content->databases.count; i++) {
        if (i != DB_SCENARIOS && i != DB_SYMBOLS && i != DB_LINE_FIELDS) {
            define_database(definitions, content, i);
        }
    }
    return definitions;
}

/* An editor that applies this to every JSON file of a project should let scenario files pass. */
static void add_scenario_keys(json_t *root, const model *content) {
    for (uint32_t i = 0; i < scenario_file_keys.count; i++) {
        bool is_database = false;
        for (uint32_t j = BUILT_IN_DATABASES; j < content->databases.count; j++) {
            is_database |=
                vocabulary_find(&scenario_file_keys, content->databases.items[j].name) == i;
        }
        if (!is_database) {
            schema_add_field(root, vocabulary_word(&scenario_file_keys, i),
                             "Only in a scenario's file, which this schema does not check.",
                             json_object(), false);
        }
    }
}

static json_t *file_schema(const model *content) {
    json_t *root = json_pack("{ssss}", "$schema", "http://json-schema.org/draft-07/schema#",
                             "title", "A Thorp village file");
    /* Two keywords of Visual Studio Code's, which other validators pass over. */
    json_object_update_new(root, json_pack("{sbsb}", "allowComments", 1, "allowTrailingCommas", 1));
    json_object_update_new(root, schema_object());
    schema_add_field(root, &(word){"project"}, "The game as a whole; in one file only.",
                     schema_named("project"), false);
    schema_add_field(root, &(word){"databases"}, "Declares the game's own databases and fields.",
                     entries_schema("declaration", true), false);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        const char *help = i < BUILT_IN_DATABASES ? database_specs[i].help : "The game's own.";
        if (help && !content->databases.items[i].shadowed) {
            schema_add_field(root, &(word){content->databases.items[i].name}, help,
                             schema_named(name_of_database("database", i).text), false);
        }
    }
    add_scenario_keys(root, content);
    json_object_set_new(root, "additionalProperties", json_boolean(!content->tree));
    json_t *definitions = definitions_of(content);
    add_patches(root, definitions, content);
    json_object_set_new(root, "definitions", definitions);
    return root;
}

static int add_to_buffer(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

void emit_schema(const model *content, buffer *out) {
    json_t *schema = file_schema(content);
    if (json_dump_callback(schema, add_to_buffer, out, JSON_INDENT(1)) != 0) {
        memory_exhausted();
    }
    buffer_add_char(out, '\n');
    json_decref(schema);
}
