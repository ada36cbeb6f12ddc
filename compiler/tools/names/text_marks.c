#include "tools/names/text_marks.h"

#include "model/placeholders.h"

static void add_name(const model *content, parsed_file *file, text_span name, uint32_t start,
                     uint32_t end, mark_list *marks) {
    size_t length = span_length(name);
    const char *id = copy_as_nfc(file->document.pool, name.start, &length);
    bool is_stat = !find_placeholder(content, span_of(id)) && find_stat(content, span_of(id));
    LIST_PUSH(*marks, (mark){MARK_MENTION, start, end, id,
                             .database = is_stat ? DB_STATS : DB_PLACEHOLDERS, .is_part = true});
}

/* ---- Content ---- */

/* The written text may have escapes, but has the same braces, so its names come in the same order.
 */
void mark_placeholders(const model *content, parsed_file *file, const node *text,
                       mark_list *marks) {
    size_t length;
    piece_list meant = placeholders_in(node_text(text, &length));
    if (!meant.count) {
        return;
    }
    uint32_t start = text->token->start;
    const char *copy =
        arena_copy_text(&file->pool, file->text.bytes + start, node_end(text) - start);
    piece_list written = placeholders_in(copy);
    for (uint32_t i = 0; written.count == meant.count && i < meant.count; i++) {
        text_span where = written.items[i].name;
        if (meant.items[i].kind != PIECE_BROKEN && written.items[i].kind != PIECE_BROKEN) {
            add_name(content, file, meant.items[i].name, start + (uint32_t)(where.start - copy),
                     start + (uint32_t)(where.end - copy), marks);
        }
    }
    LIST_FREE(written);
    LIST_FREE(meant);
}

/* ---- Translations ---- */

/* A string of a PO file, which may be wrapped over many lines. */
typedef struct joined_string {
    buffer text;
    index_list offsets; /* in the file, of each byte */
} joined_string;

static void add_quoted(joined_string *joined, const char *file_text, const char *row) {
    const char *end = row + strcspn(row, "\n");
    const char *at = memchr(row, '"', (size_t)(end - row));
    while (at && end > at && *end != '"') {
        end--;
    }
    while (at && ++at < end) {
        buffer_add_char(&joined->text, *at);
        LIST_PUSH(joined->offsets, (uint32_t)(at - file_text));
    }
}

static void finish_string(const model *content, parsed_file *file, joined_string *joined,
                          mark_list *marks) {
    const char *text = buffer_text(&joined->text);
    piece_list pieces = placeholders_in(text);
    for (uint32_t i = 0; joined->offsets.count && i < pieces.count; i++) {
        text_span name = pieces.items[i].name;
        if (pieces.items[i].kind != PIECE_BROKEN) {
            add_name(content, file, name, joined->offsets.items[name.start - text],
                     joined->offsets.items[name.end - text - 1] + 1, marks);
        }
    }
    LIST_FREE(pieces);
    buffer_truncate(&joined->text, 0);
    joined->offsets.count = 0;
}

void mark_translated_placeholders(const model *content, parsed_file *file, mark_list *marks) {
    joined_string joined = {0};
    const char *text = buffer_text(&file->text);
    bool is_in_text = false;
    for (const char *row = text; *(row += strspn(row, " \t\n")); row += strcspn(row, "\n")) {
        if (*row != '"') {
            finish_string(content, file, &joined, marks);
            is_in_text = strncmp(row, "msgid", 5) == 0 || strncmp(row, "msgstr", 6) == 0;
        }
        if (is_in_text) {
            add_quoted(&joined, text, row);
        }
    }
    finish_string(content, file, &joined, marks);
    buffer_free(&joined.text);
    LIST_FREE(joined.offsets);
}
