/* The cells of one tab of a workbook, and the strings that all tabs share. */
#include "source/sheets/workbook.h"

#include "base/characters.h"
#include "base/utf16.h"
#include "source/loose.h"

#include <math.h>
#include <stdio.h>

enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1, SHOWN_DIGITS = 15, EXACT_DIGITS = 17 };

/* ---- Text ---- */

/* Gathers the runs of rich text, without the readings that Japanese text has above it. */
typedef struct rich_text {
    buffer runs;
    bool in_reading;
} rich_text;

static void open_in_text(rich_text *rich, const char *name) {
    rich->in_reading |= is_named(name, "rPh");
}

static void close_in_text(rich_text *rich, const char *name, const char *text) {
    rich->in_reading &= !is_named(name, "rPh");
    if (is_named(name, "t") && !rich->in_reading) {
        buffer_add_text(&rich->runs, text);
    }
}

/* The unit of UTF-16 that an escape such as _x000D_ stands for, or 0. */
static int32_t unit_at(const char *at) {
    int32_t unit = escaped_unit(at, "_x");
    return unit && at[ESCAPE_LENGTH - 1] == '_' ? unit : 0;
}

static int32_t next_unescaped(const char **at, const char *end) {
    int32_t unit = unit_at(*at);
    if (!unit) {
        return next_character(at, end);
    }
    *at += ESCAPE_LENGTH;
    int32_t second = unit_at(*at);
    if (is_first_surrogate(unit) && is_second_surrogate(second)) {
        *at += ESCAPE_LENGTH;
        return join_surrogates(unit, second);
    }
    return is_surrogate(unit) ? REPLACEMENT_CHARACTER : unit;
}

/* Undoes the escapes, and makes a line feed of every line end. */
static const char *plain_text(buffer *text) {
    buffer plain = {0};
    int32_t before = 0;
    const char *end = buffer_text(text) + text->size;
    for (const char *at = buffer_text(text); at < end;) {
        int32_t character = next_unescaped(&at, end);
        if (character != '\n' || before != '\r') {
            add_character(&plain, character == '\r' ? '\n' : character);
        }
        before = character;
    }
    buffer_free(text);
    *text = plain;
    return buffer_text(text);
}

typedef struct string_reader {
    workbook *in;
    rich_text rich;
} string_reader;

static void open_string(void *context, const char *name, const char **attributes) {
    (void)attributes;
    open_in_text(&((string_reader *)context)->rich, name);
}

static void close_string(void *context, const char *name, const char *text) {
    string_reader *strings = context;
    close_in_text(&strings->rich, name, text);
    if (is_named(name, "si")) {
        const char *plain = plain_text(&strings->rich.runs);
        LIST_PUSH(strings->in->strings, arena_copy_text(&strings->in->pool, plain, strlen(plain)));
        buffer_truncate(&strings->rich.runs, 0);
    }
}

void read_shared_strings(workbook *in, const char *part) {
    string_reader strings = {in};
    archive_read_xml(in->zip, part, (xml_reader){open_string, close_string, &strings});
    buffer_free(&strings.rich.runs);
}

/* ---- Values ---- */

typedef struct cell_reader {
    workbook *in;
    sheet_cell cell;
    char type[sizeof "inlineStr"];
    uint32_t style;
    bool in_cell;
    bool has_formula;
    bool has_value;
    rich_text value;
} cell_reader;

/* Excel writes 2.3 as 2.2999999999999998, so a typed number takes the fewest digits that give it.
 * A formula's value takes the digits that a spreadsheet shows: 0.1 + 0.2 is 0.3. */
static const char *tidy_number(buffer *text, bool is_computed) {
    double number = strtod(buffer_text(text), NULL);
    bool is_whole = fabs(number) < 1e17 && !islessgreater(number, floor(number));
    for (int digits = is_whole ? EXACT_DIGITS : SHOWN_DIGITS; digits <= EXACT_DIGITS; digits++) {
        buffer_truncate(text, 0);
        buffer_printf(text, "%.*g", digits, number);
        if (is_computed || !islessgreater(strtod(text->bytes, NULL), number)) {
            break;
        }
    }
    return text->bytes;
}

/* Sets the cell's kind too. NULL if the value is not of the cell's type. */
static const char *value_of(cell_reader *cells) {
    const workbook *in = cells->in;
    const char *written = buffer_text(&cells->value.runs);
    bool is_text = is_named(cells->type, "str") || is_named(cells->type, "inlineStr");
    cells->cell.kind = CELL_TEXT;
    if (!*written) {
        bool is_uncomputed = cells->has_formula && !(is_text && cells->has_value);
        cells->cell.kind = CELL_UNCOMPUTED;
        return is_uncomputed ? "=" : "";
    }
    if (is_text) {
        return plain_text(&cells->value.runs);
    }
    if (is_named(cells->type, "s")) {
        uint32_t index = xml_index(written);
        return index < in->strings.count ? in->strings.items[index] : NULL;
    }
    if (is_named(cells->type, "b")) {
        cells->cell.kind = CELL_BOOLEAN;
        return is_named(written, "0") || is_named(written, "false") ? "FALSE" : "TRUE";
    }
    if (is_named(cells->type, "e") || is_named(cells->type, "d")) {
        cells->cell.kind = is_named(cells->type, "e") ? CELL_ERROR : CELL_DATE;
        return written;
    }
    bool has_style = cells->style < in->number_styles.count;
    cells->cell.kind = has_style ? in->number_styles.items[cells->style] : CELL_NUMBER;
    return loose_is_number(written) ? tidy_number(&cells->value.runs, cells->has_formula) : NULL;
}

/* ---- Cells ---- */

static int compare_cells(const void *left, const void *right) {
    const sheet_cell *a = left;
    const sheet_cell *b = right;
    int order = compare_indices(&a->row, &b->row);
    return order ? order : compare_indices(&a->column, &b->column);
}

/* Reads "B3", or the start of "B3:C4". */
static bool read_address(const char *address, sheet_cell *cell) {
    size_t letters = strspn(address, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    size_t digits = strspn(address + letters, "0123456789");
    if (letters < 1 || letters > 3 || digits < 1 || digits > 9) {
        return false;
    }
    cell->column = 0;
    for (size_t i = 0; i < letters; i++) {
        cell->column = cell->column * 26 + (uint32_t)(address[i] - 'A' + 1);
    }
    cell->row = (uint32_t)strtoul(address + letters, NULL, 10);
    return true;
}

static const sheet_tab *last_tab(const sheet_book *book) {
    return &book->tabs.items[book->tabs.count - 1];
}

static void begin_cell(cell_reader *cells, const char **attributes) {
    if (!read_address(xml_attribute(attributes, "r"), &cells->cell)) {
        cells->cell.column++;
    }
    const char *style = xml_attribute(attributes, "s");
    cells->style = *style ? xml_index(style) : 0;
    snprintf(cells->type, sizeof cells->type, "%s", xml_attribute(attributes, "t"));
    cells->in_cell = true;
    cells->has_formula = cells->has_value = false;
    buffer_truncate(&cells->value.runs, 0);
}

static void end_cell(cell_reader *cells) {
    workbook *in = cells->in;
    sheet_book *book = in->book;
    const sheet_tab *tab = last_tab(book);
    const char *value = value_of(cells);
    cells->in_cell = false;
    cells->cell.start = (uint32_t)book->text.size;
    if (!value) {
        archive_refuse(in->zip, "a cell of \"%s\" has a value that is not of its type", tab->name);
    } else if (cells->cell.row == 0 ||
               (tab->cell_count &&
                compare_cells(&book->cells.items[book->cells.count - 1], &cells->cell) >= 0)) {
        archive_refuse(in->zip, "the cells of \"%s\" are out of order", tab->name);
    } else if (*value && workbook_add_line(in, value)) {
        cells->cell.end = (uint32_t)book->text.size - 1;
        book_add_cell(book, cells->cell, in->fault);
    }
}

static void mark_merged(const sheet_book *book, const char *range) {
    const sheet_tab *tab = last_tab(book);
    sheet_cell corner = {0};
    if (tab->cell_count && read_address(range, &corner)) {
        sheet_cell *cell = bsearch(&corner, book->cells.items + tab->first_cell, tab->cell_count,
                                   sizeof corner, compare_cells);
        if (cell) {
            cell->is_merged = true;
        }
    }
}

static void open_in_worksheet(void *context, const char *name, const char **attributes) {
    cell_reader *cells = context;
    open_in_text(&cells->value, name);
    if (is_named(name, "row")) {
        uint32_t row = xml_index(xml_attribute(attributes, "r"));
        cells->cell.row = row == NO_INDEX ? cells->cell.row + 1 : row;
        cells->cell.column = 0;
    } else if (is_named(name, "c")) {
        begin_cell(cells, attributes);
    } else if (is_named(name, "mergeCell")) {
        mark_merged(cells->in->book, xml_attribute(attributes, "ref"));
    }
}

static void close_in_worksheet(void *context, const char *name, const char *text) {
    cell_reader *cells = context;
    if (!cells->in_cell) {
        return;
    }
    close_in_text(&cells->value, name, text);
    cells->has_formula |= is_named(name, "f");
    if (is_named(name, "v")) {
        cells->has_value = true;
        buffer_add_text(&cells->value.runs, text);
    } else if (is_named(name, "c")) {
        end_cell(cells);
    }
}

void read_worksheet(workbook *in, const char *part) {
    cell_reader cells = {in};
    archive_read_xml(in->zip, part, (xml_reader){open_in_worksheet, close_in_worksheet, &cells});
    buffer_free(&cells.value.runs);
}
