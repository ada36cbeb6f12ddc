#include "source/sheets/book.h"

#include "base/characters.h"
#include "source/spelling.h"
#include "source/tree.h"

#include <inttypes.h>
#include <string.h>
#include <utf8proc.h>

static bool ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && same_in_any_case(dot, extension);
}

bool is_workbook_name(const char *path) {
    return ends_in(path, ".xlsx");
}

bool is_sheet_name(const char *path) {
    return strncmp(path_name(path), "~$", 2) != 0 &&
           (ends_in(path, ".csv") || ends_in(path, ".tsv") || is_workbook_name(path));
}

/* ---- Reading ---- */

void trim_blanks(const char **start, const char **end) {
    const char *first = NULL;
    const char *last = *start;
    for (const char *at = *start; at < *end;) {
        const char *here = at;
        int32_t character = next_character(&at, *end);
        if (character != '\t' && character != '\n' &&
            utf8proc_category(character) != UTF8PROC_CATEGORY_ZS) {
            first = first ? first : here;
            last = at;
        }
    }
    *start = first ? first : last;
    *end = last;
}

bool names_id_column(const char *start, const char *end) {
    char name[8] = "";
    trim_blanks(&start, &end);
    for (size_t i = 0; start + i < end; i++) {
        if (i + 1 == sizeof name || (unsigned char)start[i] >= 0x80) {
            return false;
        }
        name[i] = start[i];
    }
    return spelling_matches(name, "id") && !is_note_key(name);
}

bool book_add_cell(sheet_book *book, sheet_cell cell, text_fault *fault) {
    const char *start = book->text.bytes + cell.start;
    const char *end = book->text.bytes + cell.end;
    trim_blanks(&start, &end);
    if (start == end) {
        return true;
    }
    if (book->cells.count == MAX_CELLS) {
        *fault = (text_fault){CODE_LIMIT, 0, "this file is past the limit of 16777216 cells",
                              "split it into several files"};
        return false;
    }
    LIST_PUSH(book->cells, cell);
    book->tabs.items[book->tabs.count - 1].cell_count++;
    return true;
}

bool book_parse(sheet_book *book, const char *path, buffer *bytes, text_fault *fault) {
    *book = (sheet_book){0};
    if (is_workbook_name(path)) {
        bool is_whole = check_not_pointer(bytes, fault) && workbook_parse(book, bytes, fault);
        buffer_free(bytes);
        return is_whole;
    }
    book->text = *bytes;
    *bytes = (buffer){0};
    const char *name = path_name(path);
    LIST_PUSH(book->tabs, (sheet_tab){arena_copy_text(&book->pool, name, strcspn(name, "."))});
    /* Faulty text is split too, so that the fault has a cell. */
    text_fault later;
    bool is_text = decode_text(&book->text, fault);
    if (!is_text && fault->code == CODE_BAD_ENCODING) {
        fault->suggestion = "save it again as \"CSV UTF-8\", or as a workbook named .xlsx";
    }
    return csv_parse(book, ends_in(path, ".tsv") ? '\t' : ',', is_text ? fault : &later) && is_text;
}

void book_free(sheet_book *book) {
    buffer_free(&book->text);
    LIST_FREE(book->tabs);
    LIST_FREE(book->cells);
    arena_free(&book->pool);
}

/* ---- Places ---- */

static int compare_with_offset(const void *key, const void *item) {
    uint32_t offset = *(const uint32_t *)key;
    const sheet_cell *cell = item;
    uint32_t quote = cell->kind == CELL_QUOTED;
    return offset + quote < cell->start ? -1 : offset > cell->end + quote;
}

const sheet_cell *book_cell_at(const sheet_book *book, uint32_t offset) {
    if (book->cells.count == 0) {
        return NULL;
    }
    return bsearch(&offset, book->cells.items, book->cells.count, sizeof(sheet_cell),
                   compare_with_offset);
}

static void add_column_letters(buffer *out, uint32_t column) {
    char letters[8];
    size_t first = sizeof letters;
    for (; column > 0; column = (column - 1) / 26) {
        letters[--first] = (char)('A' + (column - 1) % 26);
    }
    buffer_add(out, letters + first, sizeof letters - first);
}

void book_name_place(const sheet_book *book, uint32_t offset, buffer *out) {
    const sheet_cell *cell = book_cell_at(book, offset);
    for (uint32_t i = book->tabs.count; !book->separator && i-- > 0;) {
        if (book->tabs.items[i].start <= offset) {
            buffer_printf(out, "%s%s", book->tabs.items[i].name, cell ? "!" : "");
            break;
        }
    }
    if (cell) {
        add_column_letters(out, cell->column);
        buffer_printf(out, "%" PRIu32, cell->row);
    }
}
