/* SARIF 2.1.0, which code scanning services and editors read. */
#include "base/json_writer.h"
#include "cli/bake/formats.h"

#include <string.h>
#include <thorp.h>

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define URI_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/"

/* To a SARIF viewer, braces make a placeholder and `[text](target)` makes a link. */
static void add_literally(buffer *out, const char *text) {
    bool has_link = strstr(text, "](") != NULL;
    for (; *text; text++) {
        if (strchr("{}", *text)) {
            buffer_add_char(out, *text);
        } else if (has_link && strchr("[]\\", *text)) {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, *text);
    }
}

static void put_message(json_writer *out, const char *key, const char *text) {
    buffer literal = {0};
    add_literally(&literal, text);
    put_object(out, key);
    put_string(out, "text", buffer_text(&literal));
    end_object(out);
    buffer_free(&literal);
}

/* A relative path stays relative, which is what services that annotate a repository want. */
static void put_uri(json_writer *out, const char *path) {
    buffer uri = {0};
    if (path_has_drive(path)) {
        buffer_printf(&uri, "file:///%c:", path[0]);
        path += 2;
    } else if (path[0] == '/') {
        buffer_add_text(&uri, "file://");
    } else if (strncmp(path, "./", 2) == 0) {
        path += 2;
    }
    for (; *path; path++) {
        if (*path == '\\') {
            buffer_add_char(&uri, '/');
        } else if (strchr(URI_CHARACTERS, *path)) {
            buffer_add_char(&uri, *path);
        } else {
            buffer_printf(&uri, "%%%02X", (unsigned)(unsigned char)*path);
        }
    }
    put_string(out, "uri", buffer_text(&uri));
    buffer_free(&uri);
}

static void put_physical_location(json_writer *out, const location *where) {
    put_object(out, "physicalLocation");
    put_object(out, "artifactLocation");
    put_uri(out, where->path);
    end_object(out);
    if (where->at.file != NO_INDEX) {
        put_object(out, "region");
        put_integer(out, "startLine", where->line);
        put_integer(out, "startColumn", where->column);
        put_integer(out, "endLine", where->line);
        put_integer(out, "endColumn", where->end_column);
        end_object(out);
    }
    end_object(out);
}

static void put_related_locations(json_writer *out, const side_note *note,
                                  const location_table *places) {
    put_array(out, "relatedLocations");
    for (int64_t id = 1; note; note = note->next, id++) {
        put_object(out, NULL);
        put_integer(out, "id", id);
        put_physical_location(out, location_table_find(places, note->at));
        put_message(out, "message", note->message);
        end_object(out);
    }
    end_array(out);
}

/* A viewer shows a result's message and little else, so that has all there is to say. */
static void put_result_message(json_writer *out, const diagnostic *entry, const char *cell) {
    buffer text = {0};
    if (cell) {
        buffer_printf(&text, "%s: ", cell);
    }
    buffer_add_text(&text, entry->message);
    if (entry->suggestion) {
        buffer_printf(&text, "; %s", entry->suggestion);
    }
    if (entry->exemption) {
        buffer_printf(&text, " (%s)", entry->exemption);
    }
    put_message(out, "message", buffer_text(&text));
    buffer_free(&text);
}

static void put_since(json_writer *out, release since) {
    if (since > RELEASE_1_0) {
        put_object(out, "properties");
        put_string(out, "since", release_name(since));
        end_object(out);
    }
}

static void put_result(json_writer *out, const diagnostic *entry, const location_table *places) {
    put_object(out, NULL);
    put_string(out, "ruleId", code_table[entry->code].name);
    put_integer(out, "ruleIndex", entry->code);
    put_string(out, "level", severity_name(entry->severity));
    put_result_message(out, entry, location_table_find(places, entry->at)->cell);
    put_array(out, "locations");
    put_object(out, NULL);
    put_physical_location(out, location_table_find(places, entry->at));
    end_object(out);
    end_array(out);
    if (entry->notes) {
        put_related_locations(out, entry->notes, places);
    }
    put_since(out, entry->since);
    end_object(out);
}

static void put_full_description(json_writer *out, const code_info *code) {
    buffer text = {0};
    buffer_printf(&text, "%s %s", code->meaning,
                  code->severity == SEVERITY_ERROR ? "This stops the bake."
                                                   : "This can stop only a bake with `--werror`.");
    put_message(out, "fullDescription", buffer_text(&text));
    buffer_free(&text);
}

static void put_help(json_writer *out, const code_info *code) {
    buffer text = {0};
    buffer_add_text(&text, code->remedy);
    if (code->severity == SEVERITY_WARNING) {
        buffer_printf(&text, " If it is meant, add \"%s\" to an `allow` list.", code->name);
    }
    put_message(out, "help", buffer_text(&text));
    buffer_free(&text);
}

static void put_rule(json_writer *out, const code_info *code) {
    put_object(out, NULL);
    put_string(out, "id", code->name);
    put_message(out, "shortDescription", code->meaning);
    put_full_description(out, code);
    put_help(out, code);
    put_object(out, "defaultConfiguration");
    put_string(out, "level", severity_name(code->severity));
    end_object(out);
    put_since(out, code->since);
    end_object(out);
}

static void put_tool(json_writer *out) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", THORP_VERSION_MAJOR, THORP_VERSION_MINOR,
             THORP_VERSION_PATCH);
    put_object(out, "tool");
    put_object(out, "driver");
    put_string(out, "name", "thorp");
    put_string(out, "version", version);
    put_array(out, "rules");
    for (size_t code = 0; code < CODE_COUNT; code++) {
        put_rule(out, &code_table[code]);
    }
    end_array(out);
    end_object(out);
    end_object(out);
}

void print_as_sarif(diagnostic_list entries, const location_table *places) {
    json_writer out = {.stream = stdout, .indented_levels = 4};
    put_object(&out, NULL);
    put_string(&out, "$schema", SCHEMA);
    put_string(&out, "version", "2.1.0");
    put_array(&out, "runs");
    put_object(&out, NULL);
    put_tool(&out);
    put_string(&out, "columnKind", "unicodeCodePoints");
    put_array(&out, "results");
    for (uint32_t i = 0; i < entries.count; i++) {
        put_result(&out, entries.items[i], places);
    }
    end_array(&out);
    end_object(&out);
    end_array(&out);
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}
