#include "source/sheets/cells.h"

#include "base/characters.h"
#include "base/memory.h"
#include "source/phrases.h"
#include "source/sheets/numbers.h"

#define AS_TEXT "give the column the format Text, and type the value again"

/* A stretch of a cell, as the book's text has it. */
typedef struct piece {
    const char *start;
    const char *end;
    const sheet_cell *cell;
} piece;

static piece whole_cell(const sheet_book *book, const sheet_cell *cell) {
    return (piece){book->text.bytes + cell->start, book->text.bytes + cell->end, cell};
}

static piece trimmed(piece part) {
    trim_blanks(&part.start, &part.end);
    return part;
}

static const char *after_character(const sheet_cell *cell, const char *at) {
    return at + (*at == '"' && cell->kind == CELL_QUOTED ? 2 : 1);
}

static buffer text_of(piece part) {
    buffer text = {0};
    buffer_extend(&text, 0);
    for (const char *at = part.start; at < part.end; at = after_character(part.cell, at)) {
        buffer_add_char(&text, *at);
    }
    return text;
}

void cell_text(const sheet_book *book, const sheet_cell *cell, buffer *out) {
    buffer_free(out);
    *out = text_of(trimmed(whole_cell(book, cell)));
}

static uint32_t offset_of(const cell_context *in, const char *at) {
    return (uint32_t)(at - in->book->text.bytes);
}

static void add_token(const cell_context *in, node_kind kind, piece part, const char *text) {
    document_add(in->document, kind, offset_of(in, part.start), offset_of(in, part.end), text,
                 strlen(text));
}

static void add_string(const cell_context *in, piece part) {
    buffer text = text_of(part);
    add_token(in, NODE_STRING, part, text.bytes);
    buffer_free(&text);
}

static bool refuse(const cell_context *in, piece part, const char *message, const char *remedy) {
    place at = {in->document->file, offset_of(in, part.start)};
    diagnostic_suggest(report(in->document->log, CODE_AMBIGUOUS_CELL, at, "%s", message), "%s",
                       remedy);
    return false;
}

static bool is_among(const char *text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (same_in_any_case(text, words[i])) {
            return true;
        }
    }
    return false;
}

/* ---- What a spreadsheet has made of a cell ---- */

/* As they are saved in text, in English, French, German and Spanish. */
static bool is_error_text(piece part) {
    static const char *const errors[] = {
        "#N/A",   "#REF!",   "#VALUE!", "#DIV/0!",  "#NAME?",   "#NUM!",    "#NULL!",    "#SPILL!",
        "#CALC!", "#ERROR!", "#NOM?",   "#VALEUR!", "#NOMBRE!", "#NUL!",    "#NV",       "#BEZUG!",
        "#WERT!", "#ZAHL!",  "#N/D",    "#¡REF!",   "#¡VALOR!", "#¡DIV/0!", "#¿NOMBRE?", "#¡NUM!"};
    if (*part.start != '#' && *part.start != 'E') {
        return false;
    }
    buffer text = text_of(part);
    bool is_numbered = text.size == strlen("Err:502") && strncmp(text.bytes, "Err:5", 5) == 0;
    bool is_error = is_numbered || is_among(text.bytes, errors, COUNT_OF(errors));
    buffer_free(&text);
    return is_error;
}

static bool is_plain_integer(piece part) {
    const char *digits = part.start + (*part.start == '-');
    size_t count = strspn(digits, "0123456789");
    return digits + count == part.end && count <= 15; /* a spreadsheet rounds any more */
}

static bool check_is_as_typed(const cell_context *in, piece part, value_form form) {
    cell_kind kind = part.cell->kind;
    bool takes_words = form == FORM_TEXT || form == FORM_NAME || form == FORM_LINES;
    if (kind == CELL_ERROR || (in->book->separator && is_error_text(part))) {
        return refuse(in, part, "this is the error of a formula, not a value",
                      "mend the formula, and save again");
    }
    if (kind == CELL_UNCOMPUTED) {
        return refuse(in, part, "this formula was saved without its value",
                      "open the workbook in a spreadsheet, and save it again");
    }
    if (kind == CELL_DATE) {
        return refuse(in, part, "this is a date or a time, and what was typed is lost", AS_TEXT);
    }
    if (part.cell->is_merged) {
        return refuse(in, part,
                      "this cell is merged, and its value may be meant for one or for all",
                      "unmerge it, and write the value in each cell that has it");
    }
    if (takes_words && kind == CELL_BOOLEAN) {
        return refuse(in, part, "this is a truth value, and how it was typed is lost", AS_TEXT);
    }
    if (takes_words && (kind == CELL_FORMATTED ||
                        (kind == CELL_NUMBER && form == FORM_NAME && !is_plain_integer(part)))) {
        return refuse(in, part, "this is a number, which may have been typed with other digits",
                      AS_TEXT);
    }
    return true;
}

/* ---- Plain values ---- */

static number_reading number_in(piece part, number_context known, buffer *number) {
    buffer text = text_of(part);
    number_reading reading = read_sheet_number(text.bytes, known, number);
    buffer_free(&text);
    return reading;
}

static number_reading reading_of(piece part) {
    buffer number = {0};
    number_reading reading = number_in(part, (number_context){0}, &number);
    buffer_free(&number);
    return reading;
}

bool cell_has_decimal_comma(const sheet_book *book, const sheet_cell *cell) {
    return reading_of(trimmed(whole_cell(book, cell))) == NUMBER_WITH_DECIMAL_COMMA;
}

/* What is no number stays text, for its field to refuse. */
static bool add_number(const cell_context *in, piece part, bool is_whole) {
    bool was_typed = part.cell->kind == CELL_TEXT || part.cell->kind == CELL_QUOTED;
    number_context known = {was_typed && in->has_decimal_commas, was_typed && is_whole};
    buffer number = {0};
    number_reading reading = number_in(part, known, &number);
    if (reading == NUMBER_NONE) {
        add_string(in, part);
    } else {
        add_token(in, NODE_NUMBER, part, buffer_text(&number));
    }
    buffer_free(&number);
    return reading != NUMBER_AMBIGUOUS ||
           refuse(in, part, "the mark in this number may set off thousands or begin decimals",
                  "write thousands without a mark, and decimals with more or fewer than three "
                  "digits; or save the sheet as .xlsx");
}

/* A spreadsheet saves TRUE and FALSE in its own language. */
static void add_boolean(const cell_context *in, piece part) {
    static const char *const truths[] = {"true", "vrai",       "wahr", "verdadero",
                                         "vero", "verdadeiro", "waar"};
    static const char *const untruths[] = {"false", "faux", "falsch", "falso", "onwaar"};
    buffer text = text_of(part);
    bool is_true = is_among(text.bytes, truths, COUNT_OF(truths));
    if (is_true || is_among(text.bytes, untruths, COUNT_OF(untruths))) {
        add_token(in, NODE_BOOLEAN, part, is_true ? "true" : "false");
    } else {
        add_string(in, part);
    }
    buffer_free(&text);
}

/* ---- Lists ---- */

/* Takes the next item that is not blank from the start of `rest`. */
static bool next_item(piece *rest, const char *separators, piece *item) {
    while (rest->start < rest->end) {
        const char *end = rest->start;
        while (end < rest->end && !strchr(separators, *end)) {
            end++;
        }
        *item = trimmed((piece){rest->start, end, rest->cell});
        rest->start = end + (end < rest->end);
        if (item->start < item->end) {
            return true;
        }
    }
    return false;
}

/* Splits "name: value" at its first colon. */
static bool split_pair(piece item, piece *name, piece *value) {
    const char *colon = memchr(item.start, ':', (size_t)(item.end - item.start));
    if (colon) {
        *name = trimmed((piece){item.start, colon, item.cell});
        *value = trimmed((piece){colon + 1, item.end, item.cell});
    }
    return colon != NULL;
}

static bool check_has_no_tag(const cell_context *in, piece line) {
    for (const char *at = line.start; at < line.end; at++) {
        if ((at == line.start || at[-1] == ' ') && starts_tag(at, line.end)) {
            return refuse(in, (piece){at, line.end, line.cell},
                          "a line in a sheet cannot have a tag", "move the record to a script");
        }
    }
    return true;
}

/* "ada: Hello." has a speaker; "Dear Bo: hello." and "> Note: hello." have none. */
static void add_line(const cell_context *in, piece item) {
    piece speaker;
    piece words;
    if (item.end - item.start > 2 && memcmp(item.start, "> ", 2) == 0) {
        add_string(in, trimmed((piece){item.start + 2, item.end, item.cell}));
    } else if (!split_pair(item, &speaker, &words) || words.start[-1] != ' ' ||
               speaker.start == speaker.end ||
               memchr(speaker.start, ' ', (size_t)(speaker.end - speaker.start))) {
        add_string(in, item);
    } else {
        uint32_t line = document_open(in->document, NODE_OBJECT, offset_of(in, item.start));
        add_token(in, NODE_STRING, (piece){speaker.start, speaker.start}, "speaker");
        add_string(in, speaker);
        add_token(in, NODE_STRING, (piece){words.start, words.start}, "text");
        add_string(in, words);
        document_close(in->document, line, offset_of(in, item.end));
    }
}

static bool add_value(const cell_context *in, piece part, value_form form) {
    switch (form) {
    case FORM_WHOLE: return add_number(in, part, true);
    case FORM_REAL: return add_number(in, part, false);
    case FORM_BOOLEAN: add_boolean(in, part); return true;
    case FORM_LINES: add_line(in, part); return check_has_no_tag(in, part);
    default: add_string(in, part); return true;
    }
}

/* In a list of numbers, a comma between two digits may be part of one. */
static bool check_commas_separate(const cell_context *in, piece list, value_form form) {
    bool may_be_decimal = form == FORM_REAL && in->has_decimal_commas;
    piece word;
    for (piece rest = list; next_item(&rest, " \n", &word);) {
        word.end -= word.end[-1] == ',';
        number_reading reading = reading_of(word);
        bool has_comma = memchr(word.start, ',', (size_t)(word.end - word.start)) != NULL;
        if (has_comma && (reading == NUMBER_AMBIGUOUS || may_be_decimal)) {
            return refuse(in, word, "this comma may stand between two numbers or inside one",
                          "in a list, put a space after each comma, and write decimals with a "
                          "point");
        }
    }
    return true;
}

static bool add_list(const cell_context *in, piece list, value_form form) {
    if ((form == FORM_WHOLE || form == FORM_REAL) && !check_commas_separate(in, list, form)) {
        return false;
    }
    uint32_t opened = document_open(in->document, NODE_LIST, offset_of(in, list.start));
    piece item;
    for (piece rest = list; next_item(&rest, form == FORM_LINES ? "\n" : ",\n", &item);) {
        if (!add_value(in, item, form)) {
            return false;
        }
    }
    document_close(in->document, opened, offset_of(in, list.end));
    return true;
}

static bool add_weights(const cell_context *in, piece list) {
    piece month;
    piece weight;
    if (!split_pair(list, &month, &weight)) {
        piece rest = list;
        bool is_one = reading_of(list) != NUMBER_NONE ||
                      (next_item(&rest, ",\n", &weight) && weight.end == list.end);
        return is_one ? add_number(in, list, false) : add_list(in, list, FORM_REAL);
    }
    uint32_t opened = document_open(in->document, NODE_OBJECT, offset_of(in, list.start));
    piece item;
    for (piece rest = list; next_item(&rest, ",\n", &item);) {
        if (!split_pair(item, &month, &weight)) {
            return refuse(in, item, "this weight has no month, though others here have one",
                          "write them as in \"jan: 0.5, default: 2\", with a point for decimals");
        }
        add_string(in, month);
        if (!add_number(in, weight, false)) {
            return false;
        }
    }
    document_close(in->document, opened, offset_of(in, list.end));
    return true;
}

/* ---- Conditions, effects and costs ---- */

/* The tokens from `first` on were placed as if the cell's quotes were not doubled. */
static void allow_for_quotes(const cell_context *in, piece part, uint32_t first) {
    index_list offsets = {0};
    for (const char *at = part.start; at < part.end; at = after_character(part.cell, at)) {
        LIST_PUSH(offsets, offset_of(in, at));
    }
    LIST_PUSH(offsets, offset_of(in, part.end));
    for (uint32_t i = first; i < in->document->tokens.count; i++) {
        source_token *token = &in->document->tokens.items[i];
        token->start = offsets.items[token->start - offsets.items[0]];
        token->end = offsets.items[token->end - offsets.items[0]];
    }
    LIST_FREE(offsets);
}

static bool add_phrase(const cell_context *in, piece part, phrase_kind kind) {
    buffer text = text_of(part);
    uint32_t first = in->document->tokens.count;
    uint32_t start = offset_of(in, part.start);
    phrase written = {text.bytes, text.size, start, start + (uint32_t)text.size};
    bool is_sound = phrase_read(in->document, kind, written);
    if (is_sound && written.end != offset_of(in, part.end)) {
        allow_for_quotes(in, part, first);
    }
    buffer_free(&text);
    return is_sound;
}

bool read_cell(const cell_context *in, const sheet_cell *cell, cell_form form) {
    piece whole = whole_cell(in->book, cell);
    piece part = trimmed(whole);
    if (!check_is_as_typed(in, part, form.value)) {
        return false;
    }
    switch (form.value) {
    case FORM_REQUIRES: return add_phrase(in, part, PHRASE_REQUIRES);
    case FORM_ANY: return add_phrase(in, part, PHRASE_ANY);
    case FORM_EFFECTS: return add_phrase(in, part, PHRASE_EFFECTS);
    case FORM_COSTS: return add_phrase(in, part, PHRASE_COSTS);
    case FORM_WEIGHTS: return add_weights(in, part);
    default: break;
    }
    bool keeps_blanks = form.value == FORM_TEXT && (!in->is_padded || cell->kind == CELL_QUOTED);
    return form.is_list ? add_list(in, part, form.value)
                        : add_value(in, keeps_blanks ? whole : part, form.value);
}
