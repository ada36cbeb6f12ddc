/* One walk serves every language. It opens groups and puts constants in them: a group is a class in
 * C#, an object in TypeScript, and a part of each macro's name in C. */
#include "emit/ids.h"

#include "base/hash.h"
#include "emit/identifier.h"
#include "model/add_on/add_on.h"

#include <inttypes.h>
#include <string.h>
#include <utf8proc.h>

enum { INDENT = 4 };

typedef enum { IN_C, IN_CSHARP, IN_TYPESCRIPT } id_language;

typedef struct id_writer {
    id_language language;
    buffer *out;
    buffer name; /* the open groups' names, each with an underscore after it */
    int depth;
} id_writer;

static const char csharp_keywords[] =
    " abstract as base bool break byte case catch char checked class const continue decimal"
    " default delegate do double else enum event explicit extern false finally fixed float for"
    " foreach goto if implicit in int interface internal is lock long namespace new null object"
    " operator out override params private protected public readonly ref return sbyte sealed short"
    " sizeof stackalloc static string struct switch this throw true try typeof uint ulong"
    " unchecked unsafe ushort using virtual void volatile while ";

static bool is_csharp_keyword(const char *name) {
    for (const char *at = strstr(csharp_keywords, name); at; at = strstr(at + 1, name)) {
        if (at[-1] == ' ' && at[strlen(name)] == ' ') {
            return true;
        }
    }
    return false;
}

static bool starts_with_digit(const char *name) {
    return *name >= '0' && *name <= '9';
}

static void add_csharp_declaration(id_writer *writer, const char *kind, const char *name) {
    const char *escape = is_csharp_keyword(name) ? "@" : "";
    buffer_printf(writer->out, "%*spublic %s %s%s", writer->depth * INDENT, "", kind,
                  starts_with_digit(name) ? "_" : escape, name);
}

static void add_typescript_key(id_writer *writer, const char *name) {
    buffer_printf(writer->out, "%*s%s%s: ", writer->depth * INDENT, "",
                  starts_with_digit(name) ? "_" : "", name);
}

/* Leaves out what could end or prolong a comment, and what could reorder or hide the line. */
static bool is_safe_in_comment(int32_t character) {
    if (character < 0x7F) {
        return character >= ' ' && !strchr("*?\\", character);
    }
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/* So that a search for the ID as it is written finds its constant. */
static void add_comment(buffer *out, const char *id) {
    buffer_add_text(out, " /* \"");
    while (*id) {
        int32_t character = 0;
        size_t length = (size_t)utf8proc_iterate((const uint8_t *)id, -1, &character);
        if (is_safe_in_comment(character)) {
            buffer_add(out, id, length);
        } else {
            buffer_printf(out, "<U+%04" PRIX32 ">", (uint32_t)character);
        }
        id += length;
    }
    buffer_add_text(out, "\" */");
}

static void add_typescript_string(buffer *out, const char *id) {
    buffer_add_char(out, '"');
    while (*id) {
        int32_t character = 0;
        size_t length = (size_t)utf8proc_iterate((const uint8_t *)id, -1, &character);
        if (character != '"' && is_safe_in_comment(character)) {
            buffer_add(out, id, length);
        } else {
            buffer_printf(out, "\\u{%" PRIX32 "}", (uint32_t)character);
        }
        id += length;
    }
    buffer_add_char(out, '"');
}

static void add_constant(id_writer *writer, const char *id, const char *suffix) {
    size_t start = writer->name.size;
    identifier_spell(id, &writer->name);
    bool is_respelled = strcmp(writer->name.bytes + start, id) != 0;
    buffer_add_text(&writer->name, suffix);
    if (writer->language == IN_CSHARP) {
        add_csharp_declaration(writer, "const ulong", writer->name.bytes + start);
        buffer_printf(writer->out, " = 0x%016" PRIX64 "UL;", hash_text(id));
    } else if (writer->language == IN_TYPESCRIPT) {
        add_typescript_key(writer, writer->name.bytes + start);
        add_typescript_string(writer->out, id);
        buffer_add_char(writer->out, ',');
    } else {
        buffer_printf(writer->out, "#define GAME_%s UINT64_C(0x%016" PRIX64 ")", writer->name.bytes,
                      hash_text(id));
    }
    if (is_respelled && writer->language != IN_TYPESCRIPT) {
        add_comment(writer->out, id);
    }
    buffer_add_char(writer->out, '\n');
    buffer_truncate(&writer->name, start);
}

/* Returns what close_group needs. No constant's name ends in such a suffix, so none can be the same
 * as its class's, which C# forbids. */
static size_t open_group(id_writer *writer, const char *id, const char *suffix) {
    size_t start = writer->name.size;
    identifier_spell(id, &writer->name);
    buffer_add_text(&writer->name, suffix);
    if (writer->language == IN_CSHARP) {
        add_csharp_declaration(writer, "static class", writer->name.bytes + start);
        buffer_printf(writer->out, "\n%*s{\n", writer->depth * INDENT, "");
    } else if (writer->language == IN_TYPESCRIPT) {
        add_typescript_key(writer, writer->name.bytes + start);
        buffer_add_text(writer->out, "{\n");
    }
    buffer_add_char(&writer->name, '_');
    writer->depth++;
    return start;
}

static void close_group(id_writer *writer, size_t start) {
    writer->depth--;
    buffer_truncate(&writer->name, start);
    if (writer->language != IN_C) {
        buffer_printf(writer->out, "%*s}%s\n", writer->depth * INDENT, "",
                      writer->language == IN_TYPESCRIPT ? "," : "");
    }
}

static void add_fields(id_writer *writer, const char *owner, const char *suffix,
                       field_list fields) {
    if (fields.count == 0) {
        return;
    }
    size_t group = open_group(writer, owner, suffix);
    for (uint32_t i = 0; i < fields.count; i++) {
        add_constant(writer, fields.items[i].name, "");
    }
    close_group(writer, group);
}

static void add_object(id_writer *writer, const scenario_object *object) {
    add_constant(writer, object->id, "");
    size_t group = open_group(writer, object->id, "_STATE");
    for (uint32_t i = 0; i < object->states.count; i++) {
        add_constant(writer, object->states.items[i].id, "");
    }
    close_group(writer, group);
}

static void add_item(id_writer *writer, uint32_t database_index, const record *item) {
    add_constant(writer, item->id, "");
    if (database_index == DB_BEHAVIORS) {
        add_fields(writer, item->id, "_ARG", item->as.arguments);
    } else if (database_index == DB_SCENARIOS) {
        size_t group = open_group(writer, item->id, "_OBJECT");
        for (uint32_t i = 0; i < item->as.scenario->objects.count; i++) {
            add_object(writer, &item->as.scenario->objects.items[i]);
        }
        close_group(writer, group);
    }
}

/* The symbols come with their scenarios. */
static bool has_constants(const model *content, uint32_t database_index) {
    return database_index != DB_SYMBOLS && model_uses_database(content, database_index);
}

static void add_databases(const model *content, id_language language, buffer *out) {
    id_writer writer = {.language = language, .out = out, .depth = 1};
    for (uint32_t d = 0; d < content->databases.count; d++) {
        if (!has_constants(content, d)) {
            continue;
        }
        const database *items = &content->databases.items[d];
        buffer_add_text(out, d > 0 ? "\n" : "");
        add_constant(&writer, items->name, "_DB");
        add_fields(&writer, items->name, "_FIELD", items->fields);
        size_t group = open_group(&writer, items->name, "_ID");
        for (uint32_t i = 0; i < items->records.count; i++) {
            if (!place_is_in_base(items->records.items[i]->at)) {
                add_item(&writer, d, items->records.items[i]);
            }
        }
        close_group(&writer, group);
    }
    buffer_free(&writer.name);
}

void emit_c_ids(const model *content, buffer *out) {
    buffer_add_text(out, "/* The content's IDs, for thorp.h. Written by `thorp bake --header`; do "
                         "not edit.\n"
                         " * It may be included twice, and beside the header of another pack. */\n"
                         "#include <stdint.h>\n\n");
    add_databases(content, IN_C, out);
}

void emit_csharp_ids(const model *content, buffer *out) {
    buffer_add_text(out, "// <auto-generated>\n"
                         "// The content's IDs. Written by `thorp bake --csharp`; do not edit.\n"
                         "// </auto-generated>\n"
                         "#pragma warning disable // an ID may be \"Equals\" or \"ToString\"\n\n"
                         "public static class GameIds");
    if (content->add_on) {
        buffer_add_char(out, '_'); /* so that it can be compiled beside the game's */
        identifier_spell(content->project.id, out);
    }
    buffer_add_text(out, "\n{\n");
    add_databases(content, IN_CSHARP, out);
    buffer_add_text(out, "}\n");
}

static void add_typescript_types(const model *content, buffer *out) {
    buffer_add_text(out, "type IdsIn<Group> = Extract<Group[keyof Group], string>;\n\n"
                         "/** GameId[\"choices\"] is the ID of any choice. */\n"
                         "export interface GameId {\n");
    buffer group = {0};
    for (uint32_t d = 0; d < content->databases.count; d++) {
        if (has_constants(content, d)) {
            const char *name = content->databases.items[d].name;
            buffer_truncate(&group, 0);
            identifier_spell(name, &group);
            buffer_printf(out, "%*s", INDENT, "");
            add_typescript_string(out, name);
            buffer_printf(out, ": IdsIn<typeof GameIds.%s%s_ID>;\n",
                          starts_with_digit(group.bytes) ? "_" : "", group.bytes);
        }
    }
    buffer_free(&group);
    buffer_add_text(out, "}\n");
}

void emit_typescript_ids(const model *content, buffer *out) {
    buffer_add_text(out,
                    "// The content's IDs. Written by `thorp bake --typescript`; do not edit.\n\n"
                    "export const GameIds = {\n");
    add_databases(content, IN_TYPESCRIPT, out);
    buffer_add_text(out, "} as const;\n\n");
    add_typescript_types(content, out);
}
