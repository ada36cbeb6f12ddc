/* What all records have in common: the ways to list them, their IDs, and the shared fields. */
#include "base/hash.h"
#include "model/village/reader.h"

#include <inttypes.h>
#include <string.h>

enum { COUNTED_AT_ONCE = 4096 };

/* ---- Entries ---- */

static bool is_plain_value(const node *item) {
    return node_kind_of(item) == NODE_STRING || node_kind_of(item) == NODE_NUMBER;
}

entries entries_of(const reader *in, const node *value_node) {
    bool is_object = node_kind_of(value_node) == NODE_OBJECT;
    cursor at = is_object ? node_members(value_node) : node_items(value_node);
    if (at.count > MAX_RECORDS) {
        report(in->log, CODE_LIMIT, node_key_place(value_node),
               "\"%s\" has %" PRIu32 " records, and the limit for a database is %d",
               value_node->key, at.count, MAX_RECORDS);
        in->result->unread.everything = true;
        return (entries){node_items(&(node){0}), .refused = true};
    }
    if (is_object && loose_is_lone_record(value_node)) {
        return (entries){node_items(value_node)};
    }
    return (entries){at, .keyed = is_object};
}

static void check_inner_id(const reader *in, const node *inner, const reference *key) {
    const char *id;
    if (loose_id(inner, &id) && strcmp(id, key->id) != 0) {
        diagnostic *entry = report(in->log, CODE_BAD_ID, node_place(inner),
                                   "this record has the key \"%s\" but the ID \"%s\"", key->id, id);
        diagnostic_suggest(entry, "keep only the key");
        mark_unread(in, inner);
    }
}

/* Under a key, a record that is no object may be blank or repeat its ID. */
static bool is_bare_under_key(const node *item) {
    size_t length;
    const char *text = node_text(item, &length);
    return loose_is_blank(item) || (text && strcmp(text, item->key) == 0);
}

static bool read_keyed_id(const reader *in, const node *item, const node *inner, entry_head *head) {
    if (!loose_key_id(item, &head->id.id)) {
        return false;
    }
    head->id.at = head->start = node_key_place(item);
    if (node_kind_of(item) == NODE_OBJECT || is_bare_under_key(item)) {
        check_inner_id(in, inner, &head->id);
        return true;
    }
    diagnostic *entry = loose_wrong_type(item, "a record in { }");
    diagnostic_suggest(entry, is_note_key(item->key)
                                  ? "keys are IDs here: move the note into a record or a // comment"
                                  : "keys are IDs here; a lone record needs an \"id\"");
    head->all_known = false;
    mark_unread(in, item);
    return true;
}

static bool read_listed_id(const reader *in, const node *item, const node *inner, const char *owner,
                           entry_head *head) {
    if (is_plain_value(item)) {
        return read_reference(item, &head->id);
    }
    if (node_kind_of(item) != NODE_OBJECT) {
        loose_wrong_type(item, "records or IDs");
    } else if (!node_present(inner) && head->all_known) {
        report(in->log, CODE_MISSING_FIELD, node_place(item), "%s needs \"id\"", owner);
    }
    return read_reference(inner, &head->id);
}

bool read_entry(const reader *in, const entries *list, const vocabulary *names,
                diagnostic_code unknown, const char *owner, node *found, entry_head *head) {
    const node *item = &list->at.item;
    *head = (entry_head){NO_REFERENCE, node_place(item), true};
    if (node_kind_of(item) == NODE_OBJECT) {
        head->all_known = gather_fields(in, item, names, unknown, owner, found);
    } else {
        memset(found, 0, names->count * sizeof *found);
    }
    if (list->keyed ? read_keyed_id(in, item, &found[0], head)
                    : read_listed_id(in, item, &found[0], owner, head)) {
        return true;
    }
    mark_unread(in, item);
    return false;
}

/* ---- Records ---- */

record *read_record(const reader *in, uint32_t database_index, const entries *list) {
    const layout *keys = &in->declared->layouts[database_index];
    node *found = arena_take(in->scratch, keys->names.count * sizeof(node));
    diagnostic_code unknown = in->declared->incomplete ? NOT_REPORTED : CODE_UNKNOWN_FIELD;
    entry_head head;
    if (!read_entry(in, list, &keys->names, unknown, keys->owner, found, &head)) {
        /* There is no telling which ID was meant. */
        unread_add_database(&in->result->unread, database_index);
        return NULL;
    }
    record *out = take_on(in, SHELF_RECORDS, sizeof *out);
    *out = (record){.id = head.id.id, .hash = hash_text(head.id.id), .at = head.id.at};
    LIST_PUSH(in->result->definitions, (definition){out, database_index});
    record_texts texts = {0};
    store_fields(in, &record_table, found, &texts);
    out->text = texts.text;
    record_details details = {texts.name, read_notes(&list->at.item)};
    read_former_ids(&found[RECORD_FORMER_IDS], &details);
    if (keys->allow != NO_INDEX && node_present(&found[keys->allow])) {
        read_allow(in, &found[keys->allow], head.start, node_end(&list->at.item));
    }
    if (keys->first_gate_field != NO_INDEX) {
        out->gate = read_gate(in, found + keys->first_gate_field, head.all_known);
    }
    if (keys->fields.count) {
        details.properties =
            read_properties(in, keys, found + keys->first_own_field, out->at, head.all_known);
    }
    set_details(out, &details, &in->result->pool);
    if (database_index < BUILT_IN_DATABASES) {
        read_built_in(in, database_index, found, head.all_known, out);
    }
    return out;
}

bool read_inner_records(const reader *in, uint32_t database_index, const node *value_node,
                        reference_list *out) {
    if (!node_present(value_node)) {
        *out = (reference_list){0};
        return true;
    }
    entries list = entries_of(in, value_node);
    *out = (reference_list){take_on(in, SHELF_REFERENCES, list.at.count * sizeof(reference)), 0};
    while (cursor_next(&list.at)) {
        const node *item = &list.at.item;
        bool is_mention =
            database_index == DB_CHOICES && !list.keyed && node_kind_of(item) != NODE_OBJECT;
        const record *inner = is_mention ? NULL : read_record(in, database_index, &list);
        if (inner) {
            out->items[out->count++] = (reference){inner->id, inner->at, NO_INDEX};
        } else if (is_mention && read_reference(item, &out->items[out->count])) {
            out->count++;
        } else if (is_mention) {
            mark_unread(in, item);
        }
    }
    return out->count == list.at.count && !list.refused;
}

/* Up to twice the limit reading goes on, and index_databases shows the first record too many. */
static void add_to_count(record_counts *all, uint32_t database_index, uint32_t count) {
    if (atomic_fetch_add(&all->records[database_index], count) + count > 2 * MAX_RECORDS) {
        all->overflowing = database_index + 1;
    }
}

void count_definitions(const reader *in) {
    file_result *result = in->result;
    /* The threads share the counts, so visit them rarely. */
    uint32_t built_in[BUILT_IN_DATABASES] = {0};
    for (; result->counted < result->definitions.count; result->counted++) {
        uint32_t index = result->definitions.items[result->counted].database;
        if (index < BUILT_IN_DATABASES) {
            built_in[index]++;
        } else {
            add_to_count(in->counts, index, 1);
        }
    }
    for (uint32_t i = 0; i < BUILT_IN_DATABASES; i++) {
        add_to_count(in->counts, i, built_in[i]);
    }
}

void read_database(const reader *in, uint32_t database_index, const node *value_node) {
    entries list = entries_of(in, value_node);
    while (!in->counts->overflowing && cursor_next(&list.at)) {
        arena_reset(in->scratch);
        read_record(in, database_index, &list);
        if (in->result->definitions.count - in->result->counted >= COUNTED_AT_ONCE) {
            count_definitions(in);
        }
    }
}
