#include "emit/schema_parts.h"

#include "base/characters.h"
#include "format/limits.h"

#include <string.h>
#include <utf8proc.h>

/* ---- Patterns. JSON Schema has no flag for ignoring letter case. ---- */

#define SEPARATORS "[ _-]*"

static void add_either_case(buffer *out, int32_t character) {
    int32_t lower = utf8proc_tolower(character);
    int32_t upper = utf8proc_toupper(character);
    if (lower != upper) {
        buffer_add_char(out, '[');
        add_character(out, lower);
        add_character(out, upper);
        buffer_add_char(out, ']');
        return;
    }
    if (character < 0x80 && strchr("\\^$.|?*+()[]{}/", character)) {
        buffer_add_char(out, '\\');
    }
    add_character(out, character);
}

static void add_spellings(buffer *out, const char *name) {
    for (const char *end = name + strlen(name); name < end;) {
        int32_t character = next_character(&name, end);
        if (character != '_' && character != '-' && character != ' ') {
            add_either_case(out, character);
            buffer_add_text(out, SEPARATORS);
        }
    }
}

static void add_word_pattern(buffer *out, const word *name) {
    buffer_add_text(out, name->takes_code ? "^ *([A-Za-z0-9]+[ _-]+)?(" : "^ *(");
    add_spellings(out, name->name);
    for (size_t i = 0; i < COUNT_OF(name->aliases) && name->aliases[i]; i++) {
        buffer_add_char(out, '|');
        add_spellings(out, name->aliases[i]);
    }
    buffer_add_text(out, ")$");
}

/* ---- Values ---- */

json_t *schema_named(const char *definition) {
    return json_pack("{ss+}", "$ref", "#/definitions/", definition);
}

json_t *schema_either(json_t *first, json_t *second) {
    return json_pack("{s[oo]}", "anyOf", first, second);
}

json_t *schema_one_or_many(json_t *item) {
    json_t *list = json_pack("{sssO}", "type", "array", "items", item);
    return schema_either(list, item);
}

json_t *schema_list(uint32_t fewest, uint32_t most, json_t *item) {
    return json_pack("{sssosIsI}", "type", "array", "items", item, "minItems", (json_int_t)fewest,
                     "maxItems", (json_int_t)most);
}

json_t *schema_text_like(const char *pattern) {
    return json_pack("{ssss}", "type", "string", "pattern", pattern);
}

json_t *schema_integer(int64_t min, int64_t max) {
    return json_pack("{s[ss]sIsIss}", "type", "integer", "string", "minimum", (json_int_t)min,
                     "maximum", (json_int_t)max, "pattern", "^ *[+-]?[0-9]+(\\.0*)? *$");
}

json_t *schema_weight(bool above_zero) {
    return json_pack("{s[o]sisi}", "allOf", schema_named("number"),
                     above_zero ? "exclusiveMinimum" : "minimum", 0, "maximum", MAX_WEIGHT / 1000);
}

json_t *schema_word(const vocabulary *words) {
    json_t *names = json_array();
    buffer pattern = {0};
    for (uint32_t i = 0; i < words->count; i++) {
        json_array_append_new(names, json_string(vocabulary_word(words, i)->name));
        buffer_add_text(&pattern, i ? "|" : "");
        add_word_pattern(&pattern, vocabulary_word(words, i));
    }
    json_t *schema =
        schema_either(json_pack("{so}", "enum", names), schema_text_like(pattern.bytes));
    buffer_free(&pattern);
    return schema;
}

json_t *schema_base_definitions(void) {
    json_t *id = json_pack("{s[ss]ss}", "type", "string", "integer", "pattern", "\\S");
    json_t *text = json_pack("{s[ss]}", "type", "string", "number");
    json_t *number = json_pack("{s[ss]ss}", "type", "number", "string", "pattern",
                               "^ *[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]+)? *$");
    json_t *boolean = schema_either(
        json_pack("{s[bbii]}", "enum", 1, 0, 1, 0),
        schema_text_like(
            "^ *([tT][rR][uU][eE]|[fF][aA][lL][sS][eE]|[yY][eE][sS]|[nN][oO]|[01]) *$"));
    /* null or "". An editor would offer null if it were named. */
    json_t *blank = json_pack("{s{s[ssss]}si}", "not", "type", "array", "object", "number",
                              "boolean", "maxLength", 0);
    return json_pack("{sososososo}", "id", id, "text", text, "number", number, "boolean", boolean,
                     "blank", blank);
}

/* ---- Objects ---- */

json_t *schema_object(void) {
    return json_pack("{sss{}s{s{}}sb}", "type", "object", "properties", "patternProperties",
                     "^([$_]|//|[cC][oO][mM][mM][eE][nN][tT]$|[nN][oO][tT][eE][sS]$)",
                     "additionalProperties", 0);
}

void schema_add_keys_under(json_t *object, const char *name, json_t *value) {
    buffer pattern = {0};
    buffer_add_text(&pattern, "^ *");
    add_spellings(&pattern, name);
    buffer_add_text(&pattern, "\\/");
    json_object_set_new(json_object_get(object, "patternProperties"), pattern.bytes, value);
    buffer_free(&pattern);
}

void schema_add_rule(json_t *object, json_t *rule) {
    if (!json_object_get(object, "allOf")) {
        json_object_set_new(object, "allOf", json_array());
    }
    json_array_append_new(json_object_get(object, "allOf"), rule);
}

static json_t *has_key_that_is_not(const word *name, json_t *nothing) {
    buffer pattern = {0};
    add_word_pattern(&pattern, name);
    json_t *all_nothing = json_pack("{s{so}}", "patternProperties", pattern.bytes, nothing);
    buffer_free(&pattern);
    return json_pack("{so}", "not", all_nothing);
}

json_t *schema_has_key(const word *name) {
    return has_key_that_is_not(name, schema_named("blank"));
}

json_t *schema_has_filled_key(const word *name) {
    return has_key_that_is_not(
        name, schema_either(schema_named("blank"), json_pack("{s[[]{}]}", "enum")));
}

/* `errorMessage` is Visual Studio Code's, and speaks only for the keywords beside it. */
json_t *schema_needs(json_t *rule, const char *message) {
    return json_pack("{sos{s{ss}ss}}", "if", rule, "else", "not", "type", "object", "errorMessage",
                     message);
}

json_t *schema_needs_key(const word *name) {
    buffer message = {0};
    buffer_printf(&message, "This needs \"%s\".", name->name);
    json_t *rule = schema_needs(schema_has_key(name), message.bytes);
    buffer_free(&message);
    return rule;
}

/* The type of the form that a schema names first; "" for one of several fixed values. */
static const char *usual_type(const json_t *schema) {
    while (json_object_get(schema, "anyOf") || json_object_get(schema, "allOf")) {
        const json_t *any = json_object_get(schema, "anyOf");
        schema = json_array_get(any ? any : json_object_get(schema, "allOf"), 0);
    }
    const char *target = json_string_value(json_object_get(schema, "$ref"));
    if (target) {
        static const char *const types[][2] = {{"id", "string"},
                                               {"text", "string"},
                                               {"number", "number"},
                                               {"boolean", ""},
                                               {"database", "array"}};
        for (size_t i = 0; i < COUNT_OF(types); i++) {
            if (strncmp(strrchr(target, '/') + 1, types[i][0], strlen(types[i][0])) == 0) {
                return types[i][1];
            }
        }
        return "object";
    }
    const json_t *type = json_object_get(schema, "type");
    const char *name = json_string_value(json_is_array(type) ? json_array_get(type, 0) : type);
    return name ? name : "";
}

/* Visual Studio Code's keyword for what to write after the key. After `^` comes raw text, and `$1`
 * is the cursor. For a snippet without a body, it lists the values. */
json_t *schema_with_snippet(json_t *value) {
    static const struct {
        const char *type;
        const char *label;
        const char *body;
    } snippets[] = {{"string", "\"\"", "$1"},
                    {"array", "[]", "^[$1]"},
                    {"object", "{}", "^{$1}"},
                    {"integer", "1", "^${1:1}"},
                    {"number", "1", "^${1:1}"}};
    json_t *snippet = json_object();
    for (size_t i = 0; i < COUNT_OF(snippets); i++) {
        if (strcmp(usual_type(value), snippets[i].type) == 0) {
            json_object_set_new(snippet, "label", json_string(snippets[i].label));
            json_object_set_new(snippet, "body", json_string(snippets[i].body));
        }
    }
    json_object_set_new(value, "defaultSnippets", json_pack("[o]", snippet));
    return value;
}

/* Editors complete from `properties`; the pattern is for the other spellings. */
void schema_add_field(json_t *object, const word *name, const char *help, json_t *value,
                      bool required) {
    buffer pattern = {0};
    add_word_pattern(&pattern, name);
    json_t *checked = schema_either(value, schema_named("blank"));
    json_t *described = schema_with_snippet(json_copy(checked));
    json_object_set_new(described, "description", json_string(help));
    json_object_set_new(json_object_get(object, "properties"), name->name, described);
    json_object_set_new(json_object_get(object, "patternProperties"), pattern.bytes, checked);
    buffer_free(&pattern);
    if (required) {
        schema_add_rule(object, schema_needs_key(name));
    }
}
