#include "model/village/reader.h"

#include <string.h>

static node find_field(const node *object, uint32_t index) {
    node found = {0};
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (vocabulary_find(&project_table.names, at.item.key) == index &&
            !loose_is_blank(&at.item)) {
            found = at.item;
        }
    }
    return found;
}

/* ---- The release ---- */

/* Whether both start as "major.minor" does, and `name` is the later. */
static bool is_later(const char *name, const char *current) {
    for (int part = 0; part < 2; part++) {
        size_t digits = strspn(name, "0123456789");
        if (digits == 0 || (part == 0 && name[digits] != '.')) {
            return false;
        }
        unsigned long written = strtoul(name, NULL, 10);
        unsigned long known = strtoul(current, NULL, 10);
        if (written != known) {
            return written > known;
        }
        name += digits + 1;
        current += strcspn(current, ".") + 1;
    }
    return false;
}

static void report_no_release(const node *item) {
    buffer expected = {0};
    buffer_add_text(&expected, "a release of Thorp, ");
    for (release next = 0; next < RELEASE_COUNT; next++) {
        const char *joint = next + 1 == RELEASE_COUNT ? " or " : ", ";
        buffer_printf(&expected, "%s\"%s\"", next ? joint : "", release_name(next));
    }
    diagnostic *entry = loose_refuse(item, CODE_BAD_VALUE, expected.bytes);
    diagnostic_suggest(entry, "the game's own version goes in \"version\"");
    buffer_free(&expected);
}

bool read_release(const node *object, release *written_for) {
    node item = find_field(object, PROJECT_THORP);
    const char *text;
    const char *name;
    if (!node_present(&item) || !loose_string(&item, &text) ||
        !loose_id_from(item.document, text, strlen(text), node_place(&item), &name)) {
        return true;
    }
    for (release next = 0; next < RELEASE_COUNT; next++) {
        if (strcmp(name, release_name(next)) == 0) {
            *written_for = next;
            return true;
        }
    }
    if (!is_later(name, release_name(CURRENT_RELEASE))) {
        report_no_release(&item);
        return true;
    }
    diagnostic *entry = report(item.document->log, CODE_BAD_VALUE, node_place(&item),
                               "this content was written for Thorp %s, and this is Thorp %s", name,
                               release_name(CURRENT_RELEASE));
    diagnostic_suggest(entry, "install the later release");
    return false;
}

/* ---- The other fields ---- */

void read_patterns(const node *object, uint32_t field_index, pattern_list *patterns) {
    node list = find_field(object, field_index);
    for (cursor at = node_items(&list); cursor_next(&at);) {
        const char *pattern;
        if (loose_string(&at.item, &pattern)) {
            LIST_PUSH(*patterns, pattern);
        }
    }
}

/* The database may be gone too, so a name that is not known is kept as it is written. */
static bool read_removed_id(const reader *in, const node *item, const char **out) {
    const char *text;
    if (!loose_string(item, &text)) {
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

bool project_extends_any(const node *object) {
    node list = find_field(object, PROJECT_EXTENDS);
    return node_items(&list).count > 0;
}

/* The linked pack keeps the game's project, and with it the game's title. */
static void keep_games_project(const reader *in, const node *found, const project *game,
                               project *out) {
    out->title = game->title;
    if (out->placement != game->placement) {
        diagnostic *entry = report(in->log, CODE_BAD_VALUE, node_place(&found[PROJECT_PLACEMENT]),
                                   "an add-on cannot change the game's \"placement\"");
        diagnostic_suggest(entry, "leave it out");
    }
}

void read_project(const reader *in, const node *object, project *out) {
    const project game = *out;
    node found[PROJECT_FIELDS];
    loose_fields(object, &project_table.names, CODE_UNKNOWN_FIELD, project_table.owner, found);
    out->at = node_key_place(object);
    store_fields(in, &project_table, found, out);
    out->title = arena_copy(&in->result->pool, &(translatable){out->name}, sizeof *out->title);
    if (in->declared->content->add_on) {
        keep_games_project(in, found, &game, out);
    }
    read_allow(in, &found[PROJECT_ALLOW], NOWHERE, 0);
    read_removed(in, &found[PROJECT_REMOVED], out);
}
