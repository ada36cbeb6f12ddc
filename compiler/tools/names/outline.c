#include "tools/names/outline.h"

#include "source/loose.h"
#include "tools/names/story_marks.h"
#include "tools/names/text_marks.h"

typedef struct outliner {
    const content_tables *tables;
    parsed_file *file;
    mark_list marks;
    uint32_t record; /* the definition of the innermost one, or NO_INDEX */
    bool is_in_phrase;
} outliner;

/* ---- Marks ---- */

static bool is_plain_value(const node *item) {
    return node_kind_of(item) == NODE_STRING || node_kind_of(item) == NODE_NUMBER;
}

static node key_of(const node *member) {
    return (node){member->document, member->token - 1, member->key};
}

/* Returns false if the token is not written, or should be an ID and is none. */
static bool add_mark(outliner *pass, const node *item, mark found) {
    size_t length;
    found.text = node_text(item, &length);
    if (!found.text || item->token->start == item->token->end) {
        return false;
    }
    bool is_id = found.role == MARK_DEFINITION || found.role == MARK_MENTION;
    if (is_id && (length == 0 || !loose_id(item, &found.text))) {
        return false;
    }
    found.is_in_phrase = pass->is_in_phrase;
    found.start = item->token->start;
    found.end = item->token->end;
    LIST_PUSH(pass->marks, found);
    return true;
}

static void add_mention(outliner *pass, const node *item, const field_spec *spec,
                        uint32_t database_index) {
    add_mark(pass, item, (mark){MARK_MENTION, .spec = spec, .database = database_index});
}

static void add_value(outliner *pass, const node *item, const field_spec *spec) {
    if (add_mark(pass, item, (mark){MARK_VALUE, .spec = spec}) && spec->shape == SHAPE_TEXT) {
        mark_placeholders(pass->tables->content, pass->file, item, &pass->marks);
    }
}

/* ---- Values ---- */

/* The database whose records a field's plain values name, or DB_NONE. */
static uint32_t mentioned_database(const model *content, const field_spec *spec) {
    switch (spec->shape) {
    case SHAPE_REFERENCE:
    case SHAPE_REFERENCES:
    case SHAPE_ONE_ID:
    case SHAPE_NAMES: return spec->database;
    case SHAPE_DAYS:
        return spec->database != DB_NONE && model_count(content, spec->database) ? spec->database
                                                                                 : DB_NONE;
    default: return DB_NONE;
    }
}

static void walk_plain_values(outliner *pass, const field_spec *spec, const node *list) {
    uint32_t target = mentioned_database(pass->tables->content, spec);
    for (cursor at = node_items(list); cursor_next(&at);) {
        size_t length;
        const char *text = node_text(&at.item, &length);
        bool is_position =
            spec->shape == SHAPE_DAYS && target == DB_MONTHS && text && loose_is_number(text);
        if (target == DB_NONE || is_position) {
            add_value(pass, &at.item, spec);
        } else {
            add_mention(pass, &at.item, spec, target);
        }
    }
}

static void walk_keys_as_mentions(outliner *pass, const field_spec *spec, const node *object,
                                  uint32_t database_index) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        node key = key_of(&at.item);
        add_mention(pass, &key, spec, database_index);
    }
}

static void walk_field_types(outliner *pass, const field_spec *spec, const node *object) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        add_value(pass, &at.item, spec);
    }
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds it. */

static void walk_object(outliner *pass, const field_table *table, const node *object);

/* ---- Records ---- */

static bool is_keyed_by_id(const node *value_node) {
    node id = find_member(value_node, "id");
    return node_kind_of(value_node) == NODE_OBJECT && !is_plain_value(&id);
}

static void walk_record(outliner *pass, uint32_t database_index, const node *item, bool is_keyed) {
    node inner = is_plain_value(item) ? *item : find_member(item, "id");
    node id = is_keyed ? key_of(item) : inner;
    uint32_t outer = pass->record;
    mark definition = {MARK_DEFINITION, .database = database_index, .holder = *item,
                       .is_keyed = is_keyed, .parent = outer};
    if (add_mark(pass, &id, definition)) {
        pass->record = pass->marks.count - 1;
    }
    if (is_keyed && !is_plain_value(item)) {
        add_mention(pass, &inner, NULL, database_index); /* it may repeat the key */
    }
    walk_object(pass, &pass->tables->records[database_index], item);
    pass->record = outer;
}

static void walk_records(outliner *pass, const field_spec *spec, const node *value_node,
                         bool ids_are_mentions) {
    bool is_keyed = is_keyed_by_id(value_node);
    for (cursor at = is_keyed ? node_members(value_node) : node_items(value_node);
         cursor_next(&at);) {
        if (ids_are_mentions && !is_keyed && is_plain_value(&at.item)) {
            add_mention(pass, &at.item, spec, spec->database);
        } else {
            walk_record(pass, spec->database, &at.item, is_keyed);
        }
    }
}

/* ---- Other objects ---- */

static void walk_objects(outliner *pass, const field_spec *spec, const node *list) {
    bool are_lines = spec->table == &line_table;
    const field_table *table = are_lines ? &pass->tables->records[DB_LINE_FIELDS] : spec->table;
    bool is_keyed = table == &declaration_table && is_keyed_by_id(list);
    for (cursor at = is_keyed ? node_members(list) : node_items(list); cursor_next(&at);) {
        if (are_lines && is_plain_value(&at.item)) {
            add_value(pass, &at.item, table_field(table, LINE_TEXT));
        }
        walk_object(pass, table, &at.item);
    }
}

static void walk_arguments(outliner *pass, const node *effect_node, const node *arguments) {
    node behavior = find_member(effect_node, "behavior");
    const char *id;
    if (is_plain_value(&behavior) && loose_id(&behavior, &id)) {
        uint32_t index = model_find(pass->tables->content, DB_BEHAVIORS, id);
        if (index != NO_INDEX) {
            walk_object(pass, &pass->tables->arguments[index], arguments);
        }
    }
}

static void walk_patch(outliner *pass, const field_spec *spec, const node *patch_node) {
    node key = key_of(patch_node);
    if (!add_mark(pass, &key, (mark){MARK_VALUE, .spec = spec})) {
        return;
    }
    mark *target = &pass->marks.items[pass->marks.count - 1];
    if (!take_database_prefix(pass->tables->content, &pass->file->pool, target)) {
        return;
    }
    target->role = MARK_MENTION;
    target->holder = *patch_node;
    target->is_keyed = true;
    const field_table *fields = &pass->tables->records[target->database];
    for (cursor at = node_members(patch_node); cursor_next(&at);) {
        node step = key_of(&at.item);
        const field_spec *known = find_field(spec->table, at.item.key);
        add_mark(pass, &step,
                 (mark){MARK_KEY, .spec = known, .table = spec->table, .holder = *patch_node});
        if (known && known->shape == SHAPE_WARNINGS) {
            walk_plain_values(pass, known, &at.item);
        } else {
            walk_object(pass, fields, &at.item);
        }
    }
}

static void walk_field(outliner *pass, const field_table *table, const field_spec *spec,
                       const node *object, const node *member) {
    if (spec->table == &patch_steps) {
        for (cursor at = node_members(member); cursor_next(&at);) {
            walk_patch(pass, spec, &at.item);
        }
        return;
    }
    switch (spec->shape) {
    case SHAPE_KEY_ID: break; /* its record has marked it */
    case SHAPE_RECORDS:
        walk_records(pass, spec, member,
                     spec->database == DB_CHOICES && table != &pass->tables->file);
        break;
    case SHAPE_OBJECT:
    case SHAPE_OBJECTS: walk_objects(pass, spec, member); break;
    case SHAPE_ARGUMENTS: walk_arguments(pass, object, member); break;
    case SHAPE_FIELD_TYPES: walk_field_types(pass, spec, member); break;
    case SHAPE_COSTS: walk_keys_as_mentions(pass, spec, member, DB_STATS); break;
    case SHAPE_MONTH_WEIGHTS: walk_keys_as_mentions(pass, spec, member, DB_MONTHS); break;
    default: walk_plain_values(pass, spec, member);
    }
}

static void walk_object(outliner *pass, const field_table *table, const node *object) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        const field_spec *spec = find_field(table, at.item.key);
        node key = key_of(&at.item);
        add_mark(pass, &key, (mark){MARK_KEY, .spec = spec, .table = table, .holder = *object});
        if (spec) {
            bool was_in_phrase = pass->is_in_phrase;
            pass->is_in_phrase |= spec->table == &requirement_table ||
                                  spec->table == &effect_table || spec->shape == SHAPE_COSTS;
            walk_field(pass, table, spec, object, &at.item);
            pass->is_in_phrase = was_in_phrase;
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

mark_list outline_file(const content_tables *tables, parsed_file *file) {
    outliner pass = {tables, file, .record = NO_INDEX};
    if (file->format == WRITTEN_AS_PO) {
        mark_translated_placeholders(tables->content, file, &pass.marks);
    } else if (file->format == WRITTEN_AS_STORY_TEST) {
        mark_story_test(tables->content, file, &pass.marks);
    } else {
        walk_object(&pass, &tables->file, &file->root);
    }
    return pass.marks;
}

/* ---- Asking ---- */

const mark *mark_at(const mark_list *marks, uint32_t offset) {
    const mark *best = NULL;
    for (uint32_t i = 0; i < marks->count; i++) {
        const mark *next = &marks->items[i];
        if (next->start <= offset && offset <= next->end &&
            (!best || next->end - next->start < best->end - best->start)) {
            best = next;
        }
    }
    return best;
}

bool mark_names(const mark *found, uint32_t database_index, const char *id) {
    return (found->role == MARK_DEFINITION || found->role == MARK_MENTION) &&
           found->database == database_index && strcmp(found->text, id) == 0;
}

bool take_database_prefix(const model *content, arena *pool, mark *found) {
    const char *id = split_target(content, found->text, &found->database);
    if (id) {
        found->prefix = arena_copy_text(pool, found->text, (size_t)(id - found->text));
        found->text = id;
    }
    return id != NULL;
}

node find_member(const node *object, const char *name) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (at.item.key[0] != '_' && spelling_matches(at.item.key, name)) {
            return at.item;
        }
    }
    return (node){0};
}
