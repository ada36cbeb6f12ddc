#include "model/common_fields.h"

#include <string.h>

int compare_former_ids(const void *left, const void *right) {
    const former_id *a = left;
    const former_id *b = right;
    int order = strcmp(a->id, b->id);
    return order ? order : compare_indices(&a->at.offset, &b->at.offset);
}

void read_former_ids(const node *list, record_details *out) {
    if (!node_present(list)) {
        return;
    }
    cursor at = node_items(list);
    former_id *ids = ARENA_NEW(list->document->pool, former_id, at.count);
    uint32_t count = 0;
    while (cursor_next(&at)) {
        ids[count].at = node_place(&at.item);
        if (loose_id(&at.item, &ids[count].id)) {
            count++;
        }
    }
    list_sort(ids, count, sizeof *ids, compare_former_ids);
    out->former_ids.items = ids;
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || strcmp(ids[i].id, ids[out->former_ids.count - 1].id) != 0) {
            ids[out->former_ids.count++] = ids[i];
        }
    }
}

/* A list has a line in each item. */
static const char *join_notes(const node *notes) {
    buffer joined = {0};
    for (cursor at = node_items(notes); cursor_next(&at);) {
        size_t length;
        const char *text = node_text(&at.item, &length);
        if (length > 0) {
            buffer_printf(&joined, "%s%s", joined.size ? "\n" : "", text);
        }
    }
    const char *copy =
        joined.size ? arena_copy_text(notes->document->pool, joined.bytes, joined.size) : NULL;
    buffer_free(&joined);
    return copy;
}

const char *read_notes(const node *object) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        const char *key = at.item.key;
        if ((key[0] == 'n' || key[0] == 'N') && spelling_matches(key, "notes")) {
            return join_notes(&at.item);
        }
    }
    return NULL;
}

static const char *code_name(const void *table, uint32_t index) {
    return ((const code_info *)table)[index].name;
}

bool read_warning_code(const node *item, diagnostic_code *code) {
    const char *name;
    if (!loose_text(item, &name)) {
        return false;
    }
    uint32_t index = 0;
    while (index < CODE_COUNT && !spelling_matches(code_table[index].name, name)) {
        index++;
    }
    if (index == CODE_COUNT) {
        diagnostic *entry = loose_refuse(item, CODE_BAD_VALUE, "the code of a warning");
        diagnostic_suggest_nearest(entry, name, code_table, CODE_COUNT, code_name);
        return false;
    }
    if (code_table[index].severity != SEVERITY_WARNING) {
        report(item->document->log, CODE_BAD_VALUE, node_place(item),
               "\"%s\" is an error, and only warnings can be allowed", name);
        return false;
    }
    *code = (diagnostic_code)index;
    return true;
}
