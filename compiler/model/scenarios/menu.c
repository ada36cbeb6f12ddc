/* Reads ScenariosEnumeration.txt: the scenarios in menu order, one a line. Where there are several
 * such files, they follow one another in the order of their paths. */
#include "base/hash.h"
#include "model/add_on/add_on.h"
#include "model/scenarios/reader.h"

#include <string.h>

typedef struct menu {
    scenario_reader *reader;
    SLICE(record *) scenarios;
    const char **ids; /* theirs, in an order that resolving will not change */
    hash_map by_id;
    uint32_t length;
    bool is_faulty;
} menu;

static const char *id_at(const void *ids, uint32_t index) {
    return ((const char *const *)ids)[index];
}

static void read_line(menu *list, const char *row, size_t length, place at) {
    const char *id;
    if (!loose_id_from(&list->reader->document, row, length, at, &id)) {
        list->is_faulty = true;
        return;
    }
    uint32_t index = hash_map_find(&list->by_id, hash_text(id));
    if (index != NO_INDEX) {
        uint32_t *position = &list->scenarios.items[index]->as.scenario->menu_position;
        *position = *position == NO_INDEX ? list->length++ : *position;
    } else if (*id != '#') {
        diagnostic *entry = report(list->reader->log, CODE_UNKNOWN_REFERENCE, at,
                                   "there is no scenario \"%s\"", id);
        diagnostic_suggest(entry, "a scenario is a folder with \"objets.json\" and "
                                  "\"matrice.json\"; the menu names one on each line");
        diagnostic_suggest_nearest(entry, id, list->ids, list->scenarios.count, id_at);
        list->is_faulty = true;
    }
}

static void read_menu(menu *list, uint32_t file) {
    buffer text = {0};
    if (!source_read_text(list->reader->content->tree, file, &text, list->reader->log)) {
        list->is_faulty = true;
        buffer_truncate(&text, 0);
    }
    const char *start = buffer_text(&text);
    for (const char *row = start; *(row += strspn(row, " \t\n"));) {
        size_t length = strcspn(row, "\n");
        if (strncmp(row, "//", 2) != 0) {
            read_line(list, row, length, (place){file, (uint32_t)(row - start)});
        }
        row += length;
    }
    buffer_free(&text);
}

static void warn_of_unlisted(const menu *list, uint32_t menu_file) {
    const char *path = list->reader->content->tree->files.items[menu_file].path;
    for (uint32_t i = 0; i < list->scenarios.count; i++) {
        const record *item = list->scenarios.items[i];
        if (item->as.scenario->menu_position == NO_INDEX && !place_is_in_base(item->at)) {
            diagnostic *entry =
                report(list->reader->log, CODE_UNLISTED_SCENARIO, item->at,
                       "the scenario \"%s\" is not in the menu, so it comes last", item->id);
            diagnostic_suggest(entry, "add a line \"%s\" to \"%s\"", item->id, path);
        }
    }
}

void read_menus(scenario_reader *reader) {
    model *content = reader->content;
    const database *scenarios = &content->databases.items[DB_SCENARIOS];
    menu list = {reader, {scenarios->records.items, scenarios->records.count}};
    list.ids = ARENA_NEW(&content->pool, const char *, list.scenarios.count);
    for (uint32_t i = 0; i < list.scenarios.count; i++) {
        list.ids[i] = list.scenarios.items[i]->id;
        hash_map_add(&list.by_id, list.scenarios.items[i]->hash, i);
    }
    uint32_t last_menu = NO_INDEX;
    for (uint32_t file = 0; file < content->tree->files.count; file++) {
        if (content->tree->files.items[file].kind == SOURCE_SCENARIO_MENU) {
            read_menu(&list, file);
            last_menu = file;
        }
    }
    /* A line that names no scenario is likely a slip for the one that seems unlisted. */
    if (last_menu != NO_INDEX && !list.is_faulty) {
        warn_of_unlisted(&list, last_menu);
    }
    hash_map_free(&list.by_id);
}
