#include "emit/recording_script.h"

#include "model/texts.h"

#include <inttypes.h>
#include <string.h>

/* A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first. */
static void add_cell(buffer *out, const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    bool is_formula = *start && strchr("=+-@", *start);
    /* Some spreadsheets also part cells at a semicolon or a tab. */
    const char *quote = strpbrk(text, ",;\t\"\r\n") ? "\"" : "";
    buffer_printf(out, "%s%s", quote, is_formula ? "'" : "");
    for (; *text; text++) {
        buffer_add_char(out, *text);
        buffer_add_text(out, *text == '"' ? "\"" : "");
    }
    buffer_add_text(out, quote);
}

static void add_next_cell(buffer *out, const char *text) {
    buffer_add_char(out, ',');
    add_cell(out, text ? text : "");
}

static void add_value(buffer *out, const model *content, const field *declared,
                      const value *given) {
    switch (declared->type) {
    case THORP_VALUE_INT: buffer_printf(out, "%" PRId64, given->integer.low); break;
    case THORP_VALUE_FLOAT: buffer_printf(out, "%.15g", given->real); break;
    case THORP_VALUE_BOOL: buffer_add_text(out, given->integer.low ? "true" : "false"); break;
    case THORP_VALUE_STRING:
    case THORP_VALUE_TEXT: buffer_add_text(out, given->text.source); break;
    case THORP_VALUE_ASSET:
        buffer_add_text(out, content->tree->files.items[given->asset].path);
        break;
    default: buffer_add_text(out, given->target.id); break;
    }
}

static void add_line_fields(buffer *out, const model *content, property_list properties) {
    field_list fields = line_fields_of(content);
    buffer cell = {0};
    for (uint32_t f = 0, next = 0; f < fields.count; f++) {
        buffer_truncate(&cell, 0);
        if (next < properties.count && properties.items[next].field == f) {
            const property *given = &properties.items[next++];
            for (uint32_t v = 0; v < given->values.count; v++) {
                buffer_add_text(&cell, v ? ", " : "");
                add_value(&cell, content, &fields.items[f], &given->values.items[v]);
            }
        }
        add_next_cell(out, buffer_text(&cell));
    }
    buffer_free(&cell);
}

static void add_row(buffer *out, const model *content, const text_site *site) {
    const line *said = site->said;
    const char *of_record =
        site->owner && details_of(site->owner)->notes ? details_of(site->owner)->notes : "";
    const char *of_line = said && said->notes ? said->notes : "";
    buffer notes = {0};
    buffer_printf(&notes, "%s%s%s", of_record, *of_record && *of_line ? "\n" : "", of_line);
    add_cell(out, said && said->id ? said->id : site->context);
    add_next_cell(out, site->speaker);
    add_next_cell(out, site->text->source);
    add_next_cell(out, buffer_text(&notes));
    add_line_fields(out, content, said ? said->properties : (property_list){0});
    buffer_add_text(out, "\r\n");
    buffer_free(&notes);
}

void emit_recording_script(const model *content, buffer *out) {
    /* Without the byte order mark, Excel does not take the file for UTF-8. */
    buffer_add_text(out, "\xEF\xBB\xBFid,speaker,text,notes");
    field_list fields = line_fields_of(content);
    for (uint32_t i = 0; i < fields.count; i++) {
        add_next_cell(out, fields.items[i].name);
    }
    buffer_add_text(out, "\r\n");
    arena pool = {0};
    site_list sites = texts_list(content, &pool);
    for (uint32_t i = 0; i < sites.count; i++) {
        const text_site *site = &sites.items[i];
        bool is_field_of_line = site->said && site->text != &site->said->text;
        if (!is_field_of_line) {
            add_row(out, content, site);
        }
    }
    LIST_FREE(sites);
    arena_free(&pool);
}
