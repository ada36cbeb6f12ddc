/* The values of the game's own fields, in records and as a behavior's arguments. */
#include "base/hash.h"
#include "model/village/reader.h"

#include <string.h>

/* ---- Assets ---- */

static const char *path_at(const void *tree, uint32_t index) {
    const source_file *file = &((const source_tree *)tree)->files.items[index];
    return file->excluded ? NULL : file->path;
}

/* With forward slashes, and without the steps that lead nowhere: `./` and a doubled slash. */
static const char *tidy_path(const reader *in, const char *written) {
    size_t length = strlen(written);
    while (length && written[length - 1] == ' ') {
        length--;
    }
    char *path = arena_take(in->scratch, length + 1);
    size_t kept = 0;
    for (size_t i = strspn(written, " "); i < length; i++) {
        bool is_slash = written[i] == '/' || written[i] == '\\';
        if (is_slash && kept && path[kept - 1] == '.' && (kept == 1 || path[kept - 2] == '/')) {
            kept--;
        } else if (!is_slash || !kept || path[kept - 1] != '/') {
            path[kept++] = (char)(is_slash ? '/' : written[i]);
        }
    }
    path[kept] = '\0';
    return path;
}

static bool read_asset(const reader *in, const node *item, uint32_t *file) {
    const char *written;
    if (!loose_string(item, &written)) {
        return false;
    }
    const char *path = tidy_path(in, written);
    *file = source_tree_find_asset(in->tree, path);
    if (*file != NO_INDEX) {
        LIST_PUSH(in->result->assets, *file);
        return true;
    }
    *file = find_asset_of_base(in->declared->content, path);
    if (*file != NO_INDEX) {
        return true;
    }
    diagnostic *entry = report(in->log, CODE_MISSING_ASSET, node_place(item),
                               "the content folder has no file \"%s\"", written);
    uint32_t twin = source_tree_find_any_case(in->tree, path);
    if (twin != NO_INDEX) {
        diagnostic_suggest(entry, "write \"%s\": letter case matters on most systems",
                           in->tree->files.items[twin].path);
        diagnostic_correct(entry, written, strlen(written), in->tree->files.items[twin].path);
    } else {
        diagnostic_suggest_nearest(entry, path, in->tree, in->tree->files.count, path_at);
    }
    return false;
}

/* ---- Values ---- */

static bool read_integer(const node *item, bool may_be_range, value *out) {
    if (may_be_range) {
        return read_range(item, -MAX_FIELD_INTEGER, MAX_FIELD_INTEGER, &out->integer.low,
                          &out->integer.high);
    }
    bool valid = loose_integer(item, -MAX_FIELD_INTEGER, MAX_FIELD_INTEGER, &out->integer.low);
    out->integer.high = out->integer.low;
    return valid;
}

static bool read_truth(const node *item, value *out) {
    bool truth = false;
    bool valid = loose_boolean(item, &truth);
    out->integer.low = out->integer.high = truth;
    return valid;
}

static bool read_value(const reader *in, const field *declared, const node *item, bool is_argument,
                       value *out) {
    switch (declared->type) {
    case THORP_VALUE_INT: return read_integer(item, is_argument && !declared->is_list, out);
    case THORP_VALUE_FLOAT: return loose_real(item, &out->real);
    case THORP_VALUE_BOOL: return read_truth(item, out);
    case THORP_VALUE_STRING: return loose_string(item, &out->text.source);
    case THORP_VALUE_TEXT: return loose_text(item, &out->text.source);
    case THORP_VALUE_ASSET: return read_asset(in, item, &out->asset);
    default: return declared->database != NO_INDEX && read_reference(item, &out->target);
    }
}

/* The first mention keeps its position. */
static void drop_repeated_references(property *list) {
    hash_map seen = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->values.count; i++) {
        value next = list->values.items[i];
        uint32_t first = hash_map_add(&seen, hash_text(next.target.id), kept);
        if (first == kept || strcmp(list->values.items[first].target.id, next.target.id) != 0) {
            list->values.items[kept++] = next;
        }
    }
    list->values.count = kept;
    hash_map_free(&seen);
}

static void read_property(const reader *in, const field *declared, const node *item,
                          bool is_argument, property *out) {
    if (!declared->is_list) {
        out->values.items = ARENA_NEW(&in->result->pool, value, 1);
        if (read_value(in, declared, item, is_argument, out->values.items)) {
            out->values.count = 1;
        }
        return;
    }
    cursor at = node_items(item);
    out->values.items = ARENA_NEW(&in->result->pool, value, at.count);
    while (cursor_next(&at)) {
        value *next = &out->values.items[out->values.count];
        if (read_value(in, declared, &at.item, is_argument, next)) {
            out->values.count++;
        }
    }
    if (declared->type == THORP_VALUE_REFERENCE && out->values.count > 1) {
        drop_repeated_references(out);
    }
}

property_list read_properties(const reader *in, const layout *keys, const node *found, place at,
                              bool all_known) {
    bool are_arguments = keys->first_own_field == 0;
    uint32_t present = 0;
    for (uint32_t i = 0; i < keys->fields.count; i++) {
        if (node_present(&found[i])) {
            present++;
        }
    }
    property_list list = {present ? ARENA_NEW(&in->result->pool, property, present) : NULL, 0};
    for (uint32_t i = 0; i < keys->fields.count; i++) {
        const field *declared = &keys->fields.items[i];
        if (node_present(&found[i])) {
            property next = {.field = i};
            read_property(in, declared, &found[i], are_arguments, &next);
            if (list.items && (next.values.count || are_arguments)) {
                list.items[list.count++] = next;
            }
        } else if (all_known && !declared->is_optional && !declared->is_list) {
            diagnostic *entry = report(in->log, CODE_MISSING_FIELD, at, "%s needs \"%s\"",
                                       keys->owner, declared->name);
            diagnostic_note(entry, declared->at,
                            "declared here; a \"?\" after its type makes it optional");
        }
    }
    return list;
}

property_list read_arguments(const reader *in, const reference *behavior, const node *args,
                             bool all_known) {
    const declarations *declared = in->declared;
    uint32_t index = behavior->id
                         ? hash_map_find(&declared->behavior_by_hash, hash_text(behavior->id))
                         : NO_INDEX;
    if (index == NO_INDEX || !declared->behaviors.items[index]) {
        return (property_list){0};
    }
    const layout *keys = declared->behaviors.items[index];
    node *found = ARENA_NEW(in->scratch, node, keys->names.count);
    if (node_present(args)) {
        all_known &= loose_fields(args, &keys->names, CODE_UNKNOWN_FIELD, keys->owner, found);
    }
    return read_properties(in, keys, found, node_present(args) ? node_place(args) : behavior->at,
                           all_known);
}
