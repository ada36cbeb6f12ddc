#include "source/sheets/rows.h"

#include "base/hash.h"
#include "base/hash_map.h"
#include "format/limits.h"
#include "source/loose.h"
#include "source/sheets/numbers.h"

#include <inttypes.h>
#include <math.h>

typedef SLICE(const sheet_cell) cell_row;

typedef struct column {
    const sheet_cell *header;
    source_token key; /* all rows share its text */
    cell_form form;
    bool is_note;
} column;

typedef struct row_reader {
    cell_context cells;
    sheet_fields fields;
    LIST(column) columns; /* from left to right */
    hash_map unnamed;     /* the columns without a header that have been reported */
    buffer text;
} row_reader;

/* Takes the first row from the start of `rest`. */
static bool next_row(cell_row *rest, cell_row *row) {
    *row = (cell_row){rest->items, 0};
    while (row->count < rest->count && rest->items[row->count].row == rest->items[0].row) {
        row->count++;
    }
    *rest = (cell_row){rest->items + row->count, rest->count - row->count};
    return row->count > 0;
}

static place place_of(const row_reader *in, const sheet_cell *cell) {
    return (place){in->cells.document->file, cell->start};
}

/* ---- The header ---- */

/* Leaves the cell's text in the reader's. */
static uint32_t field_named_by(row_reader *in, const sheet_cell *cell) {
    cell_text(in->cells.book, cell, &in->text);
    for (char *at = in->text.bytes; (at = strchr(at, '\n')) != NULL;) {
        *at = ' ';
    }
    return in->text.size <= MAX_ID_BYTES ? vocabulary_find(in->fields.names, in->text.bytes)
                                         : NO_INDEX;
}

static bool has_id(const row_reader *in, cell_row row) {
    const char *text = in->cells.book->text.bytes;
    for (uint32_t i = 0; i < row.count; i++) {
        if (names_id_column(text + row.items[i].start, text + row.items[i].end)) {
            return true;
        }
    }
    return false;
}

/* It is the first row with "id". All above it is a title. */
static bool find_header(const row_reader *in, cell_row *rest, cell_row *header) {
    const sheet_cell *first = rest->items;
    while (next_row(rest, header)) {
        if (has_id(in, *header)) {
            return true;
        }
    }
    diagnostic *entry = report(in->cells.document->log, CODE_BAD_SHEET, place_of(in, first),
                               "this sheet has no header row with a column \"id\"");
    diagnostic_suggest(entry, "name the fields in a row above the records, with commas, semicolons "
                              "or tabs between them");
    return false;
}

static bool read_header(row_reader *in, cell_row header) {
    source_document *document = in->cells.document;
    hash_map named = {0};
    bool is_sound = true;
    for (uint32_t i = 0; i < header.count; i++) {
        const sheet_cell *cell = &header.items[i];
        uint32_t index = field_named_by(in, cell);
        const char *name = in->text.bytes;
        column next = {cell, .is_note = index == NO_INDEX && (is_note_key(name) || *name == '#')};
        uint32_t first = i;
        if (index != NO_INDEX) {
            next.form = in->fields.forms[index];
            first = hash_map_add(&named, hash_bytes(&index, sizeof index), i);
        }
        if (first != i) {
            diagnostic *entry = report(document->log, CODE_DUPLICATE_KEY, place_of(in, cell),
                                       "\"%s\" names a second column", name);
            diagnostic_note(entry, place_of(in, &header.items[first]), "this is the first");
            diagnostic_suggest(entry, "keep one of the two; a list goes in one cell, with commas");
            is_sound = false;
        } else if (in->text.size > MAX_ID_BYTES && !next.is_note) {
            report(document->log, CODE_LIMIT, place_of(in, cell),
                   "this header has %zu bytes, and the limit is %d", in->text.size, MAX_ID_BYTES);
            is_sound = false;
        }
        document_add(document, NODE_STRING, cell->start, cell->end, name, in->text.size);
        next.key = document->tokens.items[--document->tokens.count];
        LIST_PUSH(in->columns, next);
    }
    hash_map_free(&named);
    return is_sound;
}

static int compare_with_column(const void *cell, const void *named) {
    return compare_indices(&((const sheet_cell *)cell)->column,
                           &((const column *)named)->header->column);
}

/* NULL if it has no header. */
static const column *column_of(const row_reader *in, const sheet_cell *cell) {
    if (in->columns.count == 0) {
        return NULL;
    }
    return bsearch(cell, in->columns.items, in->columns.count, sizeof(column), compare_with_column);
}

/* ---- Records ---- */

static bool shows_decimal_commas(const row_reader *in, cell_row cells) {
    for (uint32_t i = 0; i < cells.count; i++) {
        const column *above = column_of(in, &cells.items[i]);
        if (above && above->form.value == FORM_REAL && !above->form.is_list &&
            cell_has_decimal_comma(in->cells.book, &cells.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_padded(const sheet_book *book, cell_row header) {
    for (uint32_t i = 1; i < header.count; i++) {
        if (book->text.bytes[header.items[i].start] != ' ') {
            return false;
        }
    }
    return book->separator && header.count > 1;
}

/* Long sheets and joined files have it again further down. */
static bool repeats_header(const row_reader *in, cell_row row) {
    const char *text = in->cells.book->text.bytes;
    bool is_same = row.count == in->columns.count && row.count > 1;
    for (uint32_t i = 0; is_same && i < row.count; i++) {
        const sheet_cell *header = in->columns.items[i].header;
        const sheet_cell *cell = &row.items[i];
        is_same = cell->end - cell->start == header->end - header->start &&
                  memcmp(text + cell->start, text + header->start, cell->end - cell->start) == 0;
    }
    return is_same;
}

/* Most likely a comma has shifted the row, so that its other cells are not to be trusted. */
static bool check_all_have_headers(row_reader *in, cell_row row) {
    for (uint32_t i = 0; i < row.count; i++) {
        const sheet_cell *cell = &row.items[i];
        if (column_of(in, cell)) {
            continue;
        }
        uint64_t key = hash_bytes(&cell->column, sizeof cell->column);
        if (hash_map_add(&in->unnamed, key, cell->row) == cell->row) {
            diagnostic *entry = report(in->cells.document->log, CODE_BAD_SHEET, place_of(in, cell),
                                       "this cell's column has no header");
            diagnostic_suggest(entry, "name its field, or \"notes\", in row %" PRIu32 "%s",
                               in->columns.count ? in->columns.items[0].header->row : 1,
                               in->cells.book->separator
                                   ? "; or put quotes around a cell that has the separator in it"
                                   : "");
        }
        return false;
    }
    return true;
}

static bool add_member(const row_reader *in, const column *above, const sheet_cell *cell) {
    source_document *document = in->cells.document;
    source_token key = above->key;
    if (above->form.value == FORM_UNKNOWN) {
        LIST_PUSH(document->tokens, key);
        document_add(document, NODE_STRING, cell->start, cell->end,
                     in->cells.book->text.bytes + cell->start, cell->end - cell->start);
        return true;
    }
    key.start = key.end = cell->start;
    LIST_PUSH(document->tokens, key);
    return read_cell(&in->cells, cell, above->form);
}

static bool add_record(row_reader *in, cell_row row) {
    if (!check_all_have_headers(in, row)) {
        return false;
    }
    source_document *document = in->cells.document;
    uint32_t opened = document_open(document, NODE_OBJECT, row.items[0].start);
    bool is_sound = true;
    for (uint32_t i = 0; i < row.count; i++) {
        const column *above = column_of(in, &row.items[i]);
        if (above && !above->is_note) {
            is_sound &= add_member(in, above, &row.items[i]);
        }
    }
    if (is_sound && document->tokens.count > opened + 1) {
        document_close(document, opened, row.items[row.count - 1].end);
    } else {
        document->tokens.count = opened;
    }
    return is_sound;
}

/* ---- A row of totals ---- */

/* 0 if it is none. */
static double number_in(row_reader *in, const sheet_cell *cell) {
    cell_text(in->cells.book, cell, &in->text);
    buffer digits = {0};
    number_reading read = read_sheet_number(
        buffer_text(&in->text), (number_context){in->cells.has_decimal_commas}, &digits);
    double number = read == NUMBER_PLAIN || read == NUMBER_WITH_DECIMAL_COMMA
                        ? loose_number_in(buffer_text(&digits))
                        : 0;
    buffer_free(&digits);
    return number;
}

static bool sums_column(row_reader *in, const sheet_cell *cell, cell_row above) {
    double sum = 0;
    uint32_t terms = 0;
    for (uint32_t i = 0; i < above.count; i++) {
        double term = above.items[i].column == cell->column ? number_in(in, &above.items[i]) : 0;
        sum += term;
        terms += term != 0;
    }
    return terms > 1 && fabs(sum - number_in(in, cell)) < fabs(sum) * 1e-9;
}

static bool says_total(row_reader *in, const sheet_cell *cell) {
    cell_text(in->cells.book, cell, &in->text);
    const char *label = buffer_text(&in->text);
    return spelling_matches("total", label) || spelling_matches("totals", label) ||
           spelling_matches("sum", label);
}

/* A record can be called that too, so each other cell of the last row must prove it. */
static bool check_no_totals(row_reader *in, cell_row last, cell_row above) {
    enum { MOST_SUMS = 64 }; /* each reads the whole sheet */
    bool are_totals = last.count > 1 && last.count <= MOST_SUMS && says_total(in, last.items);
    for (uint32_t i = 1; are_totals && i < last.count; i++) {
        are_totals = sums_column(in, &last.items[i], above);
    }
    if (are_totals) {
        diagnostic *entry =
            report(in->cells.document->log, CODE_AMBIGUOUS_CELL, place_of(in, last.items),
                   "this row holds the sums of the rows above it, but would be read as a record");
        diagnostic_suggest(
            entry, "delete it, or move it above the header; if it is a record, move it up a row");
    }
    return !are_totals;
}

/* ---- The whole ---- */

static bool add_records(row_reader *in, cell_row rest) {
    cell_row row;
    if (!find_header(in, &rest, &row) || !read_header(in, row)) {
        return false;
    }
    in->cells.is_padded = is_padded(in->cells.book, row);
    in->cells.has_decimal_commas =
        in->cells.book->separator == ';' || shows_decimal_commas(in, rest);
    bool is_sound = true;
    const sheet_cell *first = rest.items;
    while (next_row(&rest, &row)) {
        if (rest.count == 0 &&
            !check_no_totals(in, row, (cell_row){first, (uint32_t)(row.items - first)})) {
            return false;
        }
        is_sound &= repeats_header(in, row) || add_record(in, row);
    }
    return is_sound;
}

bool read_rows(const sheet_book *book, const sheet_tab *tab, sheet_fields fields,
               source_document *document) {
    row_reader in = {{book, document}, fields};
    uint32_t list = document_open(document, NODE_LIST, tab->start);
    uint32_t end = tab->start;
    bool is_sound = true;
    if (tab->cell_count) {
        cell_row cells = {book->cells.items + tab->first_cell, tab->cell_count};
        is_sound = add_records(&in, cells);
        end = cells.items[cells.count - 1].end;
    }
    document_close(document, list, end);
    LIST_FREE(in.columns);
    hash_map_free(&in.unnamed);
    buffer_free(&in.text);
    return is_sound;
}
