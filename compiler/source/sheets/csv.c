/* Splits text into cells as RFC 4180 does, at whichever separator its header row uses. */
#include "source/sheets/book.h"

#include <string.h>

typedef struct splitter {
    const char *text;
    const char *at;
    const char *end;
    char separator;
    sheet_cell cell; /* the last one read */
    bool ends_row;
    text_fault fault; /* the first; its message is NULL if there is none */
} splitter;

static splitter splitter_for(const sheet_book *book, char separator) {
    const char *text = book->text.bytes;
    return (splitter){text, text, text + book->text.size, separator, .ends_row = true};
}

static const char *skip_spaces(const char *at) {
    return at + strspn(at, " ");
}

static bool ends_cell(const splitter *in, const char *at) {
    return at == in->end || *at == in->separator || *at == '\n';
}

/* NULL if there is none. */
static const char *closing_quote(const splitter *in, const char *opening) {
    const char *at = opening + 1;
    while ((at = memchr(at, '"', (size_t)(in->end - at))) && at[1] == '"') {
        at += 2;
    }
    return at;
}

/* Returns false if the cell is not in quotes. Some programs never quote between tabs, so there a
 * quote that does not enclose its cell is only text. */
static bool read_quoted(splitter *in) {
    const char *opening = skip_spaces(in->at);
    if (*opening != '"') {
        return false;
    }
    const char *closing = closing_quote(in, opening);
    if (closing && ends_cell(in, skip_spaces(closing + 1))) {
        in->cell.kind = CELL_QUOTED;
        in->cell.start = (uint32_t)(opening + 1 - in->text);
        in->cell.end = (uint32_t)(closing - in->text);
        in->at = skip_spaces(closing + 1);
        return true;
    }
    if (in->separator != '\t' && !in->fault.message) {
        in->fault = (text_fault){
            CODE_BAD_SHEET, (size_t)(opening - in->text),
            "the quote that opens this cell is not closed at the cell's end",
            "put the whole cell in quotes, and double each quote inside it: \"a \"\"b\"\" c\""};
    }
    return false;
}

static bool next_cell(splitter *in) {
    if (in->at == in->end) {
        return false;
    }
    in->cell.row += in->ends_row;
    in->cell.column = in->ends_row ? 1 : in->cell.column + 1;
    if (!read_quoted(in)) {
        in->cell.kind = CELL_TEXT;
        in->cell.start = (uint32_t)(in->at - in->text);
        while (!ends_cell(in, in->at)) {
            in->at++;
        }
        in->cell.end = (uint32_t)(in->at - in->text);
    }
    in->ends_row = *in->at != in->separator;
    in->at += in->at < in->end;
    return true;
}

/* Where the first "id" ends that has another cell in its row; SIZE_MAX if none is before `most`.
 */
static size_t find_header(const sheet_book *book, char separator, size_t most) {
    for (splitter in = splitter_for(book, separator); next_cell(&in) && in.cell.end < most;) {
        bool is_alone = in.cell.column == 1 && in.ends_row;
        if (!is_alone && names_id_column(in.text + in.cell.start, in.text + in.cell.end)) {
            return in.cell.end;
        }
    }
    return SIZE_MAX;
}

static char find_separator(const sheet_book *book, char usual) {
    char best = usual;
    size_t earliest = find_header(book, usual, SIZE_MAX);
    for (const char *other = ",;\t"; *other; other++) {
        size_t end = find_header(book, *other, earliest);
        if (end < earliest) {
            earliest = end;
            best = *other;
        }
    }
    return best;
}

/* Such as ```csv, alone on its line. */
static bool is_code_fence(const splitter *in) {
    const char *text = skip_spaces(in->text + in->cell.start);
    size_t ticks = strspn(text, "`");
    return in->cell.kind == CELL_TEXT && in->cell.column == 1 && in->ends_row && ticks >= 3 &&
           !memchr(text + ticks, '`', (size_t)(in->text + in->cell.end - text) - ticks);
}

bool csv_parse(sheet_book *book, char usual_separator, text_fault *fault) {
    book->separator = find_separator(book, usual_separator);
    splitter in = splitter_for(book, book->separator);
    while (!in.fault.message && next_cell(&in)) {
        if (!book_add_cell(book, in.cell, fault)) {
            return false;
        }
        if (is_code_fence(&in)) {
            in.fault = (text_fault){CODE_BAD_SHEET, in.cell.start,
                                    "this is a Markdown code fence, which is no part of a sheet",
                                    "delete this line and its twin"};
        }
    }
    *fault = in.fault;
    return !in.fault.message;
}
