#include "model/village/reader.h"

#include <string.h>

void read_exclusions(const node *object, pattern_list *patterns) {
    node found[PROJECT_FIELDS] = {0};
    for (cursor at = node_members(object); cursor_next(&at);) {
        uint32_t index = vocabulary_find(&project_table.names, at.item.key);
        if (index != NO_INDEX && !loose_is_blank(&at.item)) {
            found[index] = at.item;
        }
    }
    for (cursor at = node_items(&found[PROJECT_EXCLUDE]); cursor_next(&at);) {
        const char *pattern;
        if (loose_text(&at.item, &pattern)) {
            LIST_PUSH(*patterns, pattern);
        }
    }
}

/* The database may be gone too, so a name that is not known is kept as it is written. */
static bool read_removed_id(const reader *in, const node *item, const char **out) {
    const char *text;
    if (!loose_text(item, &text)) {
        return false;
    }
    const char *slash = strchr(text, '/');
    if (!slash) {
        loose_refuse(item, CODE_BAD_VALUE, "\"database/id\"");
        return false;
    }
    const char *name;
    const char *id;
    if (!loose_id_from(item->document, text, (size_t)(slash - text), node_place(item), &name) ||
        !loose_id_from(item->document, slash + 1, strlen(slash + 1), node_place(item), &id)) {
        return false;
    }
    uint32_t known = vocabulary_find(in->declared->keys, name);
    buffer joined = {0};
    buffer_printf(&joined, "%s/%s",
                  known == NO_INDEX ? name : vocabulary_word(in->declared->keys, known)->name, id);
    *out = arena_copy_text(&in->result->pool, joined.bytes, joined.size);
    buffer_free(&joined);
    return true;
}

static void read_removed(const reader *in, const node *list, project *out) {
    cursor at = node_items(list);
    out->removed.items = ARENA_NEW(&in->result->pool, former_id, at.count);
    while (cursor_next(&at)) {
        former_id *next = &out->removed.items[out->removed.count];
        next->at = node_place(&at.item);
        if (read_removed_id(in, &at.item, &next->id)) {
            out->removed.count++;
        }
    }
    LIST_SORT(out->removed, compare_former_ids);
}

void read_project(const reader *in, const node *object, project *out) {
    node found[PROJECT_FIELDS];
    loose_fields(object, &project_table.names, CODE_UNKNOWN_FIELD, project_table.owner, found);
    out->at = node_key_place(object);
    store_fields(in, &project_table, found, out);
    read_allow(in, &found[PROJECT_ALLOW], NOWHERE, 0);
    read_removed(in, &found[PROJECT_REMOVED], out);
}
