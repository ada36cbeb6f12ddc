#include "tools/names/cell_writing.h"

#include "source/sheets/cells.h"
#include "tools/keep_text.h"

typedef SLICE(const sheet_cell) cell_row;

/* ---- Quotes ---- */

/* `is_quoted` says that quotes stand around it already. */
static void add_cell_text(buffer *out, const sheet_book *book, const char *text, bool is_quoted) {
    /* Between tabs, a quote that does not open its cell is only text. */
    bool has_quote = book->separator == '\t' ? text[strspn(text, " ")] == '"' : !!strchr(text, '"');
    bool needs_quotes = !is_quoted && (has_quote || strchr(text, book->separator));
    buffer_add_text(out, needs_quotes ? "\"" : "");
    for (; *text; text++) {
        buffer_add_text(out, *text == '"' && (is_quoted || needs_quotes) ? "\"" : "");
        buffer_add_char(out, *text);
    }
    buffer_add_text(out, needs_quotes ? "\"" : "");
}

static void add_meant(buffer *out, const sheet_book *book, const sheet_cell *cell, uint32_t start,
                      uint32_t end) {
    for (uint32_t at = start; at < end; at++) {
        buffer_add_char(out, book->text.bytes[at]);
        at += cell->kind == CELL_QUOTED && book->text.bytes[at] == '"';
    }
}

/* One splice for all from `*next` on that lie in the cell. */
static splice rewrite_cell(file_writer *out, const sheet_cell *cell, uint32_t *next) {
    const sheet_book *book = &out->file->book;
    buffer meant = {0};
    uint32_t reached = cell->start;
    for (; *next < out->splices.count && out->splices.items[*next].end <= cell->end; ++*next) {
        const splice *change = &out->splices.items[*next];
        add_meant(&meant, book, cell, reached, change->start);
        buffer_add_text(&meant, change->text);
        reached = change->end;
    }
    add_meant(&meant, book, cell, reached, cell->end);
    buffer written = {0};
    add_cell_text(&written, book, buffer_text(&meant), cell->kind == CELL_QUOTED);
    buffer_free(&meant);
    return (splice){cell->start, cell->end, keep_text(&out->file->pool, &written)};
}

void quote_cells(file_writer *out) {
    uint32_t kept = 0;
    for (uint32_t next = 0; next < out->splices.count; kept++) {
        splice first = out->splices.items[next];
        const sheet_cell *cell = book_cell_at(&out->file->book, first.start);
        bool is_inside = cell && first.start >= cell->start && first.end <= cell->end;
        next += !is_inside;
        out->splices.items[kept] = is_inside ? rewrite_cell(out, cell, &next) : first;
    }
    out->splices.count = kept;
}

/* ---- New cells ---- */

static cell_row row_of(const sheet_book *book, const sheet_cell *cell) {
    const sheet_cell *first = cell;
    const sheet_cell *end = cell;
    while (first > book->cells.items && first[-1].row == cell->row) {
        first--;
    }
    while (end < book->cells.items + book->cells.count && end->row == cell->row) {
        end++;
    }
    return (cell_row){first, (uint32_t)(end - first)};
}

/* Blank cells are not listed, so they are counted by their separators. */
static void fill_cell(file_writer *out, cell_row row, uint32_t column, const char *text) {
    const sheet_book *book = &out->file->book;
    const char *bytes = book->text.bytes;
    const char ends[] = {book->separator, '\n', '\0'};
    uint32_t reached = 1;
    uint32_t at = row.items[0].start;
    while (at > 0 && bytes[at - 1] != '\n') {
        at--;
    }
    for (uint32_t i = 0; i < row.count && row.items[i].column < column; i++) {
        reached = row.items[i].column;
        at = row.items[i].end;
    }
    buffer written = {0};
    for (; reached < column; reached++) {
        at += (uint32_t)strcspn(bytes + at, ends);
        if (bytes[at] == book->separator) {
            at++;
        } else {
            buffer_add_char(&written, book->separator);
        }
    }
    add_cell_text(&written, book, text, false);
    LIST_PUSH(out->new_cells, (splice){at, at + (uint32_t)strcspn(bytes + at, ends),
                                       keep_text(&out->file->pool, &written)});
}

static bool is_id_header(const sheet_book *book, const sheet_cell *cell) {
    return names_id_column(book->text.bytes + cell->start, book->text.bytes + cell->end);
}

/* 0 if there is none. */
static uint32_t find_column(const sheet_book *book, cell_row header, const char *name) {
    uint32_t column = 0;
    buffer text = {0};
    for (uint32_t i = 0; i < header.count; i++) {
        cell_text(book, &header.items[i], &text);
        column = !is_note_key(text.bytes) && spelling_matches(text.bytes, name)
                     ? header.items[i].column
                     : column;
    }
    buffer_free(&text);
    return column;
}

/* A header that is repeated further down must stay the same. */
static uint32_t add_column(file_writer *out, const sheet_cell *id_header, const char *name) {
    const sheet_book *book = &out->file->book;
    cell_row header = row_of(book, id_header);
    uint32_t column = header.items[header.count - 1].column + 1;
    for (const sheet_cell *cell = id_header; cell < book->cells.items + book->cells.count; cell++) {
        bool repeats = header.count > 1 && cell->column == id_header->column &&
                       is_id_header(book, cell) && row_of(book, cell).count == header.count;
        if (cell == id_header || repeats) {
            fill_cell(out, row_of(book, cell), column, name);
        }
    }
    return column;
}

void write_new_cell(file_writer *out, uint32_t in_row, const char *header, const char *text) {
    const sheet_book *book = &out->file->book;
    const sheet_cell *id_header = book->cells.items;
    while (!is_id_header(book, id_header)) { /* there is one, or there would be no record */
        id_header++;
    }
    uint32_t column = find_column(book, row_of(book, id_header), header);
    fill_cell(out, row_of(book, book_cell_at(book, in_row)),
              column ? column : add_column(out, id_header, header), text);
}
