#include "tools/names/writing.h"

#include "base/shell_word.h"
#include "source/loose.h"
#include "source/script/spell.h"
#include "tools/keep_text.h"
#include "tools/names/cell_writing.h"

static void add_splice(file_writer *out, uint32_t start, uint32_t end, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void add_splice(file_writer *out, uint32_t start, uint32_t end, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    LIST_PUSH(out->splices, (splice){start, end, keep_text(&out->file->pool, &text)});
}

/* ---- Names ---- */

const char *name_as_written(parsed_file *file, const char *name, bool wants_quotes) {
    buffer spelt = {0};
    if (file->format == WRITTEN_AS_STORY_TEST) {
        buffer_add_shell_word(&spelt, name);
    } else if (file->format == WRITTEN_AS_JSON || wants_quotes) {
        spell_quoted(&spelt, name);
    } else {
        spell_name(&spelt, name);
    }
    return keep_text(&file->pool, &spelt);
}

void write_name(file_writer *out, const mark *found, const char *name) {
    if (out->file->format == WRITTEN_AS_SHEET && (found->is_part || !found->is_in_phrase)) {
        add_splice(out, found->start, found->end, "%s", name);
        return;
    }
    buffer whole = {0};
    buffer_printf(&whole, "%s%s", found->prefix ? found->prefix : "", name);
    bool has_quotes = found->is_part || out->file->text.bytes[found->start] == '"';
    const char *spelt = name_as_written(out->file, whole.bytes, has_quotes);
    int margin = found->is_part; /* it needs the escapes, but not the quotes */
    add_splice(out, found->start, found->end, "%.*s", (int)strlen(spelt) - 2 * margin,
               spelt + margin);
    buffer_free(&whole);
}

/* ---- Lines ---- */

static const char *line_start(const parsed_file *file, uint32_t offset) {
    const char *at = file->text.bytes + offset;
    while (at > file->text.bytes && at[-1] != '\n') {
        at--;
    }
    return at;
}

static int indentation(const char *row) {
    return (int)strspn(row, " \t");
}

/* ---- A record in braces ---- */

/* After the ID, or else first; on a line of its own if that is how its neighbour stands. */
static void add_member(file_writer *out, const node *object, const char *member) {
    node id = find_member(object, "id");
    uint32_t opening = object->token->start + 1;
    if (object->token->length == 0) {
        add_splice(out, opening, opening, "%s", member);
        return;
    }
    uint32_t key = node_present(&id) ? node_key_place(&id).offset : object->token[1].start;
    const char *row = line_start(out->file, key);
    int indent = indentation(row);
    bool has_own_line = row + indent == out->file->text.bytes + key;
    const char *gap = has_own_line ? "\n" : " ";
    indent = has_own_line ? indent : 0;
    if (node_present(&id)) {
        add_splice(out, node_end(&id), node_end(&id), ",%s%.*s%s", gap, indent, row, member);
    } else {
        add_splice(out, key, key, "%s,%s%.*s", member, gap, indent, row);
    }
}

static void add_field_in_braces(file_writer *out, const mark *definition, const char *key,
                                const char *item) {
    const node *holder = &definition->holder;
    buffer member = {0};
    buffer_printf(&member, "%s: [%s]", name_as_written(out->file, key, false), item);
    if (node_kind_of(holder) == NODE_OBJECT) {
        add_member(out, holder, member.bytes);
    } else if (definition->is_keyed) {
        add_splice(out, holder->token->start, node_end(holder), "{%s}", member.bytes);
    } else {
        add_splice(out, definition->start, definition->start,
                   "{%s: ", name_as_written(out->file, "id", false));
        add_splice(out, definition->end, definition->end, ", %s}", member.bytes);
    }
    buffer_free(&member);
}

/* ---- A record as a script's block ---- */

static bool is_block(const parsed_file *file, const mark *definition) {
    if (file->format != WRITTEN_AS_SCRIPT) {
        return false;
    }
    if (node_kind_of(&definition->holder) == NODE_OBJECT) {
        return file->text.bytes[definition->holder.token->start] != '{';
    }
    /* An ID alone is a statement, as in `spawnpoint door`, unless it is a field's value. */
    const char *row = line_start(file, definition->start);
    return !definition->is_keyed &&
           !memchr(row, '=', (size_t)(file->text.bytes + definition->start - row));
}

/* The next line that is not blank or a comment, or the end. */
static const char *next_statement(const char *row) {
    for (;;) {
        row += strcspn(row, "\n");
        row += *row == '\n';
        const char *first = row + indentation(row);
        if (*first != '\n' && strncmp(first, "//", 2) != 0) {
            return row;
        }
    }
}

static void add_field_to_block(file_writer *out, const mark *definition, const char *key,
                               const char *item) {
    const char *head = line_start(out->file, definition->start);
    const char *next = next_statement(head);
    bool is_header = head[indentation(head)] == '=';
    char first = next[indentation(next)];
    bool has_body = first && first != '=' && (is_header || indentation(next) > indentation(head));
    const char *model_row = has_body ? next : head;
    const char *step = has_body || is_header ? "" : *head == '\t' ? "\t" : "    ";
    uint32_t end = (uint32_t)(head + strcspn(head, "\n") - out->file->text.bytes);
    add_splice(out, end, end, "\n%.*s%s%s = %s", indentation(model_row), model_row, step, key,
               item);
}

/* ---- Lists ---- */

static void extend_list(file_writer *out, const node *list, const char *item, bool needs_brackets) {
    node last = {0};
    for (cursor at = node_items(list); cursor_next(&at);) {
        last = at.item;
    }
    if (!node_present(&last)) {
        add_splice(out, list->token->start + 1, list->token->start + 1, "%s", item);
    } else if (loose_is_blank(list)) {
        add_splice(out, list->token->start, node_end(list), "[%s]", item);
    } else if (node_kind_of(list) == NODE_LIST || !needs_brackets) {
        add_splice(out, node_end(&last), node_end(&last), ", %s", item);
    } else {
        add_splice(out, list->token->start, list->token->start, "[");
        add_splice(out, node_end(list), node_end(list), ", %s]", item);
    }
}

bool has_room_for_fields(const parsed_file *file, const mark *definition) {
    bool is_in_cell = file->format == WRITTEN_AS_SHEET || file->format == WRITTEN_AS_WORKBOOK;
    return !is_in_cell || node_kind_of(&definition->holder) == NODE_OBJECT;
}

void write_list_item(file_writer *out, const mark *definition, const char *key, const char *name) {
    bool is_sheet = out->file->format == WRITTEN_AS_SHEET;
    const char *item = is_sheet ? name : name_as_written(out->file, name, false);
    node list = find_member(&definition->holder, key);
    if (node_present(&list)) {
        extend_list(out, &list, item, !is_block(out->file, definition));
    } else if (is_sheet) {
        write_new_cell(out, definition->start, key, item);
    } else if (is_block(out->file, definition)) {
        add_field_to_block(out, definition, key, item);
    } else {
        add_field_in_braces(out, definition, key, item);
    }
}

/* ---- Order ---- */

static int compare_splices(const void *left, const void *right) {
    const splice *a = left;
    const splice *b = right;
    int order = compare_indices(&a->start, &b->start);
    return order ? order : compare_indices(&a->end, &b->end);
}

void settle_splices(file_writer *out) {
    LIST_SORT(out->splices, compare_splices);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->splices.count; i++) {
        if (kept == 0 || out->splices.items[i].start >= out->splices.items[kept - 1].end) {
            out->splices.items[kept++] = out->splices.items[i];
        }
    }
    out->splices.count = kept;
    if (out->file->format == WRITTEN_AS_SHEET) {
        quote_cells(out);
        for (uint32_t i = 0; i < out->new_cells.count; i++) {
            LIST_PUSH(out->splices, out->new_cells.items[i]);
        }
        LIST_FREE(out->new_cells);
        LIST_SORT(out->splices, compare_splices);
    }
}
