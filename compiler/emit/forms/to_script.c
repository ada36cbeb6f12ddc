/* A field gets a script's own form for it only where that gives back the same meaning. Otherwise it
 * is written as `field = value`, which can say anything. */
#include "emit/forms.h"

#include "base/characters.h"
#include "emit/forms/comments.h"
#include "emit/forms/one_line.h"
#include "source/json.h"
#include "source/loose.h"
#include "source/script/outline.h"
#include "source/script/spell.h"

enum { STEP = 4 };

typedef struct script_writer {
    buffer *out;
    comment_list comments;
    int indent;
} script_writer;

/* A game may have its own fields under these names, but not in the databases that have them. */
typedef struct owner {
    bool has_lines;
    bool has_menus;
    bool has_spawnpoints;
    bool is_patch;
} owner;

static const owner a_choice = {.has_lines = true, .has_menus = true};

static owner owner_in(const char *database_name) {
    bool talks = spelling_matches(database_name, "opportunities") ||
                 spelling_matches(database_name, "choices");
    return (owner){talks, talks || spelling_matches(database_name, "villagers"),
                   spelling_matches(database_name, "destinations")};
}

/* ---- Lines of the file ---- */

static void comments_at(script_writer *to, uint32_t offset) {
    write_comments(&to->comments, offset, offset, to->indent, to->out);
}

static void comments_on(script_writer *to, const node *item) {
    if (node_present(item)) {
        write_comments_on(&to->comments, item, to->indent, to->out);
    }
}

static void begin_line(script_writer *to, const char *mark) {
    buffer_printf(to->out, "%*s%s", to->indent, "", mark);
}

static void end_line(script_writer *to) {
    buffer_add_char(to->out, '\n');
}

static void leave_blank_line(script_writer *to) {
    if (to->out->size > 1 && to->out->bytes[to->out->size - 2] != '\n') {
        end_line(to);
    }
}

/* ---- Records as they are listed ---- */

typedef struct listed {
    cursor at;
    bool is_keyed;
} listed;

static listed records_in(const node *list) {
    bool is_keyed = node_kind_of(list) == NODE_OBJECT && !loose_is_lone_record(list);
    return (listed){is_keyed ? node_members(list) : node_items(list), is_keyed};
}

/* Absent unless it is text that is not blank. */
static node plain_field(const node *object, const char *name) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (is_field(&at.item, name) && plain_text(&at.item)) {
            return at.item;
        }
    }
    return (node){0};
}

static const char *id_of(const listed *records) {
    const node *item = &records->at.item;
    node id = node_kind_of(item) == NODE_OBJECT ? plain_field(item, "id") : *item;
    return records->is_keyed ? item->key : plain_text(&id);
}

static bool holds_records(const node *list) {
    listed records = records_in(list);
    while (cursor_next(&records.at)) {
        if (!id_of(&records)) {
            return false;
        }
    }
    return records.at.count > 0;
}

static bool holds_only_ids(const node *list) {
    return node_kind_of(list) != NODE_OBJECT &&
           (node_kind_of(list) != NODE_LIST || list->token->span == list->token->length + 1U);
}

static node text_of_line(const node *said) {
    return node_kind_of(said) == NODE_OBJECT ? plain_field(said, "text") : *said;
}

static bool holds_lines(const node *list) {
    cursor at = node_items(list);
    while (cursor_next(&at)) {
        node text = text_of_line(&at.item);
        if (!plain_text(&text)) {
            return false;
        }
    }
    return at.count > 0;
}

/* ---- Where each member goes, in the order of writing ---- */

typedef enum {
    PART_FIELD,
    PART_CONDITION,
    PART_COSTS,
    PART_LINES,
    PART_EFFECTS,
    PART_RECORDS
} part;

static const char *mark_of_list(const node *member, owner of) {
    if (of.has_spawnpoints && is_field(member, "spawnpoints") && !holds_only_ids(member)) {
        return "spawnpoint ";
    }
    return !of.has_menus                  ? NULL
           : is_field(member, "choices")  ? "* "
           : is_field(member, "topics")   ? "topic "
           : is_field(member, "outcomes") ? "outcome "
                                          : NULL;
}

static bool can_say_effects(const node *list) {
    buffer trial = {0};
    bool can = holds_objects(list);
    for (cursor at = node_items(list); can && cursor_next(&at);) {
        can = spell_effect(&at.item, &trial);
    }
    buffer_free(&trial);
    return can;
}

static bool can_say_costs(const node *costs) {
    buffer trial = {0};
    bool can = spell_costs(costs, &trial);
    buffer_free(&trial);
    return can;
}

static part part_of(const node *member, owner of) {
    if (is_field(member, "lines")) {
        return of.has_lines && holds_lines(member) ? PART_LINES : PART_FIELD;
    }
    if (is_field(member, "effects")) {
        return can_say_effects(member) ? PART_EFFECTS : PART_FIELD;
    }
    if (is_field(member, "requires") || is_field(member, "any")) {
        return holds_objects(member) ? PART_CONDITION : PART_FIELD;
    }
    if (is_field(member, "costs")) {
        return can_say_costs(member) ? PART_COSTS : PART_FIELD;
    }
    bool lists_records = token_is_container(member->token) && mark_of_list(member, of);
    return lists_records && holds_records(member) ? PART_RECORDS : PART_FIELD;
}

/* ---- Statements ---- */

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds it. */

static void write_body(script_writer *to, const node *object, owner of, const node *title,
                       bool has_id);

static bool takes_words(const char *key) {
    for (size_t i = 0; i < COUNT_OF(fields_of_words); i++) {
        if (same_in_any_case(key, fields_of_words[i])) {
            return true;
        }
    }
    return false;
}

static void write_words_field(const node *member, buffer *out) {
    const char *text = plain_text(member);
    buffer_printf(out, "%s = ", member->key);
    if (text[0] == '"' && text[strlen(text) - 1] == '"') {
        buffer_add_char(out, '\\');
    }
    spell_words(out, text);
}

static void write_field(script_writer *to, const node *member, owner of) {
    bool is_block = node_members(member).count && (of.is_patch || is_field(member, "fields"));
    comments_at(to, node_key_place(member).offset);
    if (!is_block) {
        comments_on(to, member);
    }
    begin_line(to, "");
    if (takes_words(member->key) && node_kind_of(member) == NODE_STRING && plain_text(member)) {
        write_words_field(member, to->out);
        end_line(to);
        return;
    }
    bool is_special = takes_words(member->key) || same_in_any_case(member->key, "requires");
    (is_special ? spell_quoted : spell_name)(to->out, member->key);
    buffer_add_text(to->out, is_block ? " =\n" : " = ");
    if (is_block) {
        to->indent += STEP;
        write_body(to, member, of.is_patch ? (owner){of.has_lines, of.has_menus} : (owner){0}, NULL,
                   false);
        to->indent -= STEP;
    } else {
        spell_field_value(member, to->out);
        end_line(to);
    }
}

static void write_phrase(script_writer *to, const node *member) {
    comments_on(to, member);
    if (is_field(member, "costs")) {
        begin_line(to, "costs ");
        spell_costs(member, to->out);
    } else if (is_field(member, "any")) {
        begin_line(to, "any ");
        spell_alternatives(member, to->out);
    } else {
        begin_line(to, "requires ");
        spell_condition(member, to->out);
    }
    end_line(to);
}

static bool is_condition(const node *member) {
    return is_field(member, "requires") && holds_objects(member);
}

static void write_speech(script_writer *to, const node *said) {
    node speaker = plain_field(said, "speaker");
    node id = plain_field(said, "id");
    node text = text_of_line(said);
    begin_line(to, "");
    if (node_present(&speaker)) {
        spell_name(to->out, plain_text(&speaker));
    }
    buffer_add_text(to->out, node_present(&speaker) ? ": " : "> ");
    spell_words(to->out, plain_text(&text));
    if (node_present(&id)) {
        buffer_add_text(to->out, " #line:");
        spell_name(to->out, plain_text(&id));
    }
    end_line(to);
    to->indent += STEP;
    for (cursor at = node_members(said); cursor_next(&at);) {
        const source_token *token = at.item.token;
        if (token != speaker.token && token != id.token && token != text.token &&
            !is_condition(&at.item)) {
            write_field(to, &at.item, (owner){0});
        }
    }
    to->indent -= STEP;
}

/* Lines in a row that have the same condition share an `if`. */
static void write_lines(script_writer *to, const node *list) {
    buffer open = {0};
    for (cursor at = node_items(list); cursor_next(&at);) {
        buffer condition = {0};
        for (cursor in = node_members(&at.item); cursor_next(&in);) {
            if (is_condition(&in.item)) {
                spell_condition(&in.item, &condition);
            }
        }
        comments_on(to, &at.item);
        if (condition.size && strcmp(condition.bytes, buffer_text(&open)) != 0) {
            begin_line(to, "if ");
            buffer_printf(to->out, "%s\n", condition.bytes);
        }
        to->indent += condition.size ? STEP : 0;
        write_speech(to, &at.item);
        to->indent -= condition.size ? STEP : 0;
        buffer_free(&open);
        open = condition;
    }
    buffer_free(&open);
}

static void write_effects(script_writer *to, const node *list) {
    for (cursor at = node_items(list); cursor_next(&at);) {
        comments_on(to, &at.item);
        begin_line(to, "~ ");
        spell_effect(&at.item, to->out);
        end_line(to);
    }
}

/* How a kind of record starts. */
typedef struct heading {
    const char *mark;
    const char *title_key; /* the field that follows the colon; NULL for none */
    owner of;
    bool is_inner;
    bool needs_colon; /* to define a record, even with statements under it */
} heading;

static void write_record(script_writer *to, const listed *records, const heading *head) {
    const node *item = &records->at.item;
    node title = head->title_key ? plain_field(item, head->title_key) : (node){0};
    node id = plain_field(item, "id");
    comments_at(to, records->is_keyed ? node_key_place(item).offset : node_place(item).offset);
    comments_on(to, &id);
    comments_on(to, &title);
    begin_line(to, head->mark);
    spell_name(to->out, id_of(records));
    bool is_defined_here = records->is_keyed || node_kind_of(item) == NODE_OBJECT;
    bool has_no_body = node_members(item).count <= (node_present(&id) ? 1U : 0U);
    if (node_present(&title)) {
        buffer_add_text(to->out, ": ");
        spell_words(to->out, plain_text(&title));
    } else if (head->is_inner && is_defined_here && (has_no_body || head->needs_colon)) {
        buffer_add_char(to->out, ':');
    }
    end_line(to);
    to->indent += head->is_inner ? STEP : 0;
    write_body(to, item, head->of, &title, true);
    write_comments(&to->comments, node_place(item).offset, node_end(item), to->indent, to->out);
    to->indent -= head->is_inner ? STEP : 0;
}

static void write_inner_records(script_writer *to, const node *list, owner of) {
    const char *mark = mark_of_list(list, of);
    heading head = is_field(list, "spawnpoints") ? (heading){mark, "name", {0}, true}
                                                 : (heading){mark, "text", a_choice, true};
    head.needs_colon = is_field(list, "choices");
    for (listed records = records_in(list); cursor_next(&records.at);) {
        write_record(to, &records, &head);
    }
}

static void write_member(script_writer *to, const node *member, part kind, owner of) {
    if (kind >= PART_LINES && kind != PART_EFFECTS && to->indent == 0) {
        leave_blank_line(to);
    }
    comments_at(to, node_key_place(member).offset);
    switch (kind) {
    case PART_FIELD: write_field(to, member, of); break;
    case PART_CONDITION:
    case PART_COSTS: write_phrase(to, member); break;
    case PART_LINES: write_lines(to, member); break;
    case PART_EFFECTS: write_effects(to, member); break;
    default: write_inner_records(to, member, of); break;
    }
}

/* Without the title, which may be NULL, or any ID that the line above has. */
static void write_body(script_writer *to, const node *object, owner of, const node *title,
                       bool has_id) {
    index_list parts = {0};
    for (cursor at = node_members(object); cursor_next(&at);) {
        bool is_above =
            (title && at.item.token == title->token) || (has_id && is_field(&at.item, "id"));
        LIST_PUSH(parts, is_above ? NO_INDEX : part_of(&at.item, of));
    }
    for (uint32_t kind = PART_FIELD; parts.count && kind <= PART_RECORDS; kind++) {
        for (cursor at = node_members(object); cursor_next(&at);) {
            if (parts.items[at.index] == kind) {
                write_member(to, &at.item, (part)kind, of);
            }
        }
    }
    LIST_FREE(parts);
}

/* NOLINTEND(misc-no-recursion) */

/* ---- The file ---- */

static void add_header_mark(const char *database_name, buffer *mark) {
    const char *singular = record_word_of(database_name);
    buffer_add_text(mark, "== ");
    if (singular) {
        buffer_add_text(mark, singular);
    } else if (vocabulary_find(&record_words, database_name) != NO_INDEX) {
        spell_quoted(mark, database_name); /* or it would be read as that word */
    } else {
        spell_name(mark, database_name);
    }
    buffer_add_char(mark, ' ');
}

static owner owner_of_patch(const char *target) {
    buffer database_name = {0};
    buffer_add(&database_name, target, strcspn(target, "/"));
    owner of = owner_in(buffer_text(&database_name));
    buffer_free(&database_name);
    of.is_patch = true;
    return of;
}

static void write_database(script_writer *to, const node *list) {
    buffer mark = {0};
    add_header_mark(list->key, &mark);
    bool are_patches = is_field(list, "patches");
    heading head = {mark.bytes,
                    are_patches                 ? NULL
                    : is_field(list, "choices") ? "text"
                                                : "name",
                    owner_in(list->key)};
    for (listed records = records_in(list); cursor_next(&records.at);) {
        leave_blank_line(to);
        comments_at(to, node_key_place(list).offset);
        head.of = are_patches ? owner_of_patch(id_of(&records)) : head.of;
        write_record(to, &records, &head);
    }
    buffer_free(&mark);
}

static bool is_project(const node *member) {
    return is_field(member, "project") && node_kind_of(member) == NODE_OBJECT;
}

/* Notes may stand among them, and a header cannot say those. */
static bool holds_only_patches(const node *object) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (node_kind_of(&at.item) != NODE_OBJECT) {
            return false;
        }
    }
    return true;
}

static bool has_headers(const node *member) {
    if (is_field(member, "patches") && !holds_only_patches(member)) {
        return false;
    }
    return is_project(member) ||
           (!is_note_key(member->key) && !holds_only_ids(member) && holds_records(member));
}

/* A script has no use for a JSON Schema. */
static void write_root(script_writer *to, const node *root) {
    comments_at(to, node_place(root).offset);
    leave_blank_line(to);
    for (cursor at = node_members(root); cursor_next(&at);) {
        if (!has_headers(&at.item) && strcmp(at.item.key, "$schema") != 0) {
            write_field(to, &at.item, (owner){0});
        }
    }
    for (cursor at = node_members(root); cursor_next(&at);) {
        if (is_project(&at.item)) {
            leave_blank_line(to);
            comments_at(to, node_key_place(&at.item).offset);
            buffer_add_text(to->out, "== project\n");
            write_body(to, &at.item, (owner){0}, NULL, false);
        } else if (has_headers(&at.item)) {
            write_database(to, &at.item);
        }
    }
}

bool json_to_script(const buffer *text, buffer *out) {
    source_document document = {.log = diagnostics_create()};
    node root;
    bool parses = json_parse(&document, text, 0, &root);
    if (parses) {
        script_writer to = {out, comments_of_json(text)};
        if (node_present(&root)) {
            write_root(&to, &root);
        }
        write_comments(&to.comments, 0, UINT32_MAX, 0, out);
        LIST_FREE(to.comments);
    }
    diagnostics_destroy(document.log);
    document_free(&document);
    return parses;
}
