#include "emit/forms.h"

#include "emit/forms/comments.h"
#include "model/fields.h"
#include "source/loose.h"
#include "source/script.h"
#include "source/script/spell.h"

enum { STEP = 2, WIDTH = 120, MOST_TOKENS_IN_A_LINE = 48 };

typedef struct json_form_writer {
    const model *content;
    buffer *out;
    comment_list comments;
    int indent;
} json_form_writer;

/* ---- Which fields are lists. A script gives one value for a list of one. ---- */

/* What is known of a value. All zeroes is nothing. */
typedef struct shape {
    bool is_root;
    bool is_list;
    const database *records;  /* its objects are of this database, and have the game's fields */
    const field_table *table; /* and these */
} shape;

static shape shape_of_records(const model *content, uint32_t index) {
    return (shape){.is_list = true,
                   .records = &content->databases.items[index],
                   .table = index < BUILT_IN_DATABASES ? &database_specs[index].table : NULL};
}

static shape shape_of_database(const model *content, const char *key) {
    for (uint32_t i = 0; key[0] != '_' && i < content->databases.count; i++) {
        const database *next = &content->databases.items[i];
        if (!next->shadowed && spelling_matches(next->name, key)) {
            return shape_of_records(content, i);
        }
    }
    return (shape){.table = spelling_matches(key, "project") ? &project_table : NULL};
}

static const field_spec *find_in(const field_table *table, const char *key) {
    uint32_t index = table ? vocabulary_find(&table->names, key) : NO_INDEX;
    return index == NO_INDEX ? NULL : table_field(table, index);
}

static shape shape_of_built_in(const model *content, const field_spec *spec) {
    switch (spec->shape) {
    case SHAPE_RECORDS: return shape_of_records(content, spec->database);
    case SHAPE_OBJECT: return (shape){.table = spec->table};
    case SHAPE_OBJECTS:
        return (shape){.is_list = true,
                       .records = spec->table == &line_table
                                      ? &content->databases.items[DB_LINE_FIELDS]
                                      : NULL,
                       .table = spec->table};
    case SHAPE_REFERENCES:
    case SHAPE_NAMES:
    case SHAPE_DAYS:
    case SHAPE_IDS:
    case SHAPE_STRINGS:
    case SHAPE_WARNINGS: return (shape){.is_list = true};
    default: return (shape){0};
    }
}

static shape shape_of_member(const model *content, shape object, const char *key) {
    if (object.is_root) {
        return shape_of_database(content, key);
    }
    for (uint32_t i = 0; object.records && i < object.records->fields.count; i++) {
        const field *own = &object.records->fields.items[i];
        if (spelling_matches(own->name, key)) {
            return (shape){.is_list = own->is_list};
        }
    }
    const field_spec *spec = find_in(object.table, key);
    spec = spec || !object.records ? spec : find_in(&gate_table, key);
    spec = spec || !object.records ? spec : find_in(&record_table, key);
    return spec ? shape_of_built_in(content, spec) : (shape){0};
}

static shape shape_of_child(const model *content, const cursor *at, shape parent) {
    if (at->kind == NODE_OBJECT) {
        /* An object in a list's place is keyed by ID, or is a lone record. */
        return parent.is_list ? (shape){0} : shape_of_member(content, parent, at->item.key);
    }
    parent.is_list = false;
    return parent;
}

/* ---- Writing ---- */

static cursor children_of(const node *container) {
    return node_kind_of(container) == NODE_OBJECT ? node_members(container) : node_items(container);
}

static void write_key(const cursor *at, buffer *out) {
    if (at->kind == NODE_OBJECT) {
        spell_quoted(out, at->item.key);
        buffer_add_text(out, ": ");
    }
}

static void write_plain(const node *item, shape known, buffer *out) {
    const char *text = item->document->texts.bytes + item->token->text;
    bool gains_brackets = known.is_list && !loose_is_blank(item);
    buffer_add_text(out, gains_brackets ? "[" : "");
    (node_kind_of(item) == NODE_STRING ? spell_quoted : buffer_add_text)(out, text);
    buffer_add_text(out, gains_brackets ? "]" : "");
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds it. */

static void write_in_line(const model *content, const node *item, shape known, buffer *out) {
    if (!token_is_container(item->token)) {
        write_plain(item, known, out);
        return;
    }
    cursor at = children_of(item);
    buffer_add_char(out, at.kind == NODE_OBJECT ? '{' : '[');
    while (cursor_next(&at)) {
        buffer_add_text(out, at.index ? ", " : "");
        write_key(&at, out);
        write_in_line(content, &at.item, shape_of_child(content, &at, known), out);
    }
    buffer_add_char(out, at.kind == NODE_OBJECT ? '}' : ']');
}

/* Returns false, having written nothing, if it is better on several lines. */
static bool fits_in_line(const json_form_writer *to, const node *item, shape known, buffer *text) {
    bool is_plain = !token_is_container(item->token) || item->token->length == 0;
    if (!is_plain && item->token->span > MOST_TOKENS_IN_A_LINE) {
        return false;
    }
    size_t size = text->size;
    write_in_line(to->content, item, known, text);
    bool is_spoken_line = known.table == &line_table && !known.is_list;
    bool fits = is_plain || is_spoken_line || (size_t)to->indent + text->size < WIDTH;
    buffer_truncate(text, fits ? text->size : size);
    return fits;
}

static void write_children(json_form_writer *to, const node *container, shape known);

static void write_child(json_form_writer *to, const cursor *at, shape known) {
    const node *item = &at->item;
    buffer text = {0};
    write_key(at, &text);
    bool is_one_line = fits_in_line(to, item, known, &text);
    if (is_one_line) {
        write_comments_on(&to->comments, item, to->indent, to->out);
    } else if (node_kind_of(item) == NODE_OBJECT) {
        write_comments(&to->comments, item->token->start, item->token->start, to->indent, to->out);
    }
    buffer_printf(to->out, "%*s%s", to->indent, "", buffer_text(&text));
    buffer_free(&text);
    if (!is_one_line) {
        write_children(to, item, known);
    }
    buffer_add_text(to->out, at->index + 1 < at->count ? ",\n" : "\n");
}

static void write_children(json_form_writer *to, const node *container, shape known) {
    cursor at = children_of(container);
    buffer_add_text(to->out, at.kind == NODE_OBJECT ? "{\n" : "[\n");
    to->indent += STEP;
    while (cursor_next(&at)) {
        write_child(to, &at, shape_of_child(to->content, &at, known));
    }
    if (at.kind == NODE_OBJECT && known.records && known.table != &line_table) {
        write_comments(&to->comments, container->token->start, node_end(container), to->indent,
                       to->out);
    }
    to->indent -= STEP;
    buffer_printf(to->out, "%*s%c", to->indent, "", at.kind == NODE_OBJECT ? '}' : ']');
}

/* NOLINTEND(misc-no-recursion) */

bool script_to_json(const model *content, const buffer *text, buffer *out) {
    source_document document = {.log = diagnostics_create()};
    index_list offsets = {0};
    node root;
    script_parse_with_comments(&document, text, 0, &root, &offsets);
    bool parses = !document.lost.size;
    json_form_writer to = {content, out, comments_of_script(text, &offsets)};
    if (parses && node_present(&root)) {
        write_children(&to, &root, (shape){.is_root = true});
        buffer_add_char(out, '\n');
    }
    write_comments(&to.comments, 0, UINT32_MAX, 0, out);
    LIST_FREE(to.comments);
    LIST_FREE(offsets);
    diagnostics_destroy(document.log);
    document_free(&document);
    return parses;
}
