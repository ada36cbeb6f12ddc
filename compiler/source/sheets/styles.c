/* A workbook keeps a date as a number. Only the cell's number format tells the two apart. */
#include "source/sheets/workbook.h"

#include "base/characters.h"
#include "base/hash.h"
#include "base/hash_map.h"

enum { FORMAT_GENERAL = 0, FORMAT_DIGITS = 1, FORMAT_TEXT = 49 };

typedef struct style_reader {
    workbook *in;
    hash_map own_formats; /* from the hash of a format's number to a cell_kind */
    bool in_formats;
    bool in_cell_styles;
} style_reader;

/* The dates and times of every locale, then those of East Asia and of Thailand. */
static cell_kind kind_of_built_in(uint32_t format) {
    static const uint32_t dates[][2] = {{14, 22}, {45, 47}, {27, 36}, {50, 58}, {71, 81}};
    for (size_t i = 0; i < sizeof dates / sizeof dates[0]; i++) {
        if (format >= dates[i][0] && format <= dates[i][1]) {
            return CELL_DATE;
        }
    }
    bool is_plain = format == FORMAT_GENERAL || format == FORMAT_DIGITS || format == FORMAT_TEXT ||
                    format == NO_INDEX;
    return is_plain ? CELL_NUMBER : CELL_FORMATTED;
}

/* Quoted text, escaped characters and [Red] say nothing, but [h] counts hours. */
static cell_kind kind_of_code(const char *code) {
    if (same_in_any_case(code, "General") || is_named(code, "0") || is_named(code, "@")) {
        return CELL_NUMBER;
    }
    for (const char *at = code; *at; at += *at != '\0') {
        if (*at == '"') {
            at += 1 + strcspn(at + 1, "\"");
        } else if (*at == '[' && at[1 + strspn(at + 1, "hmsHMS")] != ']') {
            at += strcspn(at, "]");
        } else if (strchr("\\_*", *at)) {
            at++;
        } else if (strchr("dmyhsDMYHS", *at)) {
            return CELL_DATE;
        }
    }
    return CELL_FORMATTED;
}

static void open_style(void *context, const char *name, const char **attributes) {
    style_reader *styles = context;
    const char *format = xml_attribute(attributes, "numFmtId");
    styles->in_formats |= is_named(name, "numFmts");
    styles->in_cell_styles |= is_named(name, "cellXfs");
    if (styles->in_formats && is_named(name, "numFmt")) {
        hash_map_add(&styles->own_formats, hash_text(format),
                     kind_of_code(xml_attribute(attributes, "formatCode")));
    } else if (styles->in_cell_styles && is_named(name, "xf")) {
        uint32_t own = hash_map_find(&styles->own_formats, hash_text(format));
        LIST_PUSH(styles->in->number_styles,
                  own == NO_INDEX ? kind_of_built_in(xml_index(format)) : (cell_kind)own);
    }
}

static void close_style(void *context, const char *name, const char *text) {
    (void)text;
    style_reader *styles = context;
    styles->in_formats &= !is_named(name, "numFmts");
    styles->in_cell_styles &= !is_named(name, "cellXfs");
}

void read_styles(workbook *in, const char *part) {
    style_reader styles = {in};
    archive_read_xml(in->zip, part, (xml_reader){open_style, close_style, &styles});
    hash_map_free(&styles.own_formats);
}
