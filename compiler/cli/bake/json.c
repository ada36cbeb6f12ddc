#include "base/json_writer.h"
#include "cli/bake/formats.h"

static void put_message_at(json_writer *out, const char *message, const location *where) {
    put_string(out, "message", message);
    put_string(out, "file", where->path);
    put_integer(out, "line", where->line);
    put_integer(out, "column", where->column);
    if (where->cell) {
        put_string(out, "cell", where->cell);
    }
}

static void put_notes(json_writer *out, const side_note *note, const location_table *places) {
    put_array(out, "notes");
    for (; note; note = note->next) {
        put_object(out, NULL);
        put_message_at(out, note->message, location_table_find(places, note->at));
        end_object(out);
    }
    end_array(out);
}

void print_as_json(diagnostic_list entries, const location_table *places) {
    json_writer out = {.stream = stdout, .indented_levels = 1};
    put_array(&out, NULL);
    for (uint32_t i = 0; i < entries.count; i++) {
        const diagnostic *entry = entries.items[i];
        put_object(&out, NULL);
        put_string(&out, "severity", severity_name(entry->severity));
        put_string(&out, "code", code_table[entry->code].name);
        put_message_at(&out, entry->message, location_table_find(places, entry->at));
        if (entry->suggestion) {
            put_string(&out, "suggestion", entry->suggestion);
        }
        if (entry->since > RELEASE_1_0) {
            put_string(&out, "since", release_name(entry->since));
        }
        if (entry->exemption) {
            put_string(&out, "exemption", entry->exemption);
        }
        if (entry->notes) {
            put_notes(&out, entry->notes, places);
        }
        end_object(&out);
    }
    end_array(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}
