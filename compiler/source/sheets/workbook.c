/* Finds the parts of a workbook, which name each other through lists of relationships. */
#include "source/sheets/workbook.h"

#include "base/hash.h"
#include "base/hash_map.h"
#include "format/limits.h"
#include "source/tree.h"

uint32_t xml_index(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits < 10 && !text[digits] ? (uint32_t)strtoul(text, NULL, 10)
                                                      : NO_INDEX;
}

bool workbook_add_line(workbook *in, const char *text) {
    buffer *all = &in->book->text;
    if (all->size + strlen(text) >= MAX_FILE_BYTES) {
        *in->fault =
            (text_fault){CODE_LIMIT, 0, "the cells of this workbook are past the limit of 256 MiB",
                         "split it into several files"};
        return false;
    }
    buffer_add_text(all, text);
    buffer_add_char(all, '\n');
    return true;
}

/* ---- Relationships ---- */

typedef struct relationship {
    const char *type; /* the last word of its address */
    const char *target;
} relationship;

typedef struct relationships {
    arena *pool;
    const char *owner;
    LIST(relationship) all;
    hash_map by_id;
} relationships;

static const char *keep(arena *pool, const char *text) {
    return arena_copy_text(pool, text, strlen(text));
}

static void open_relationship(void *context, const char *name, const char **attributes) {
    relationships *list = context;
    if (is_named(name, "Relationship")) {
        hash_map_add(&list->by_id, hash_text(xml_attribute(attributes, "Id")), list->all.count);
        LIST_PUSH(list->all,
                  (relationship){keep(list->pool, path_name(xml_attribute(attributes, "Type"))),
                                 keep(list->pool, xml_attribute(attributes, "Target"))});
    }
}

/* Those of the archive itself have the owner "". */
static relationships read_relationships(workbook *in, const char *owner) {
    relationships list = {&in->pool, owner};
    buffer part = {0};
    buffer_printf(&part, "%.*s_rels/%s.rels", (int)(path_name(owner) - owner), owner,
                  path_name(owner));
    archive_read_xml(in->zip, part.bytes, (xml_reader){open_relationship, NULL, &list});
    buffer_free(&part);
    return list;
}

/* A target starts from its owner's folder, or with a slash from the root. */
static const char *part_at(const relationships *list, uint32_t index) {
    const char *target = list->all.items[index].target;
    if (target[0] == '/') {
        return target + 1;
    }
    buffer path = {0};
    buffer_printf(&path, "%.*s%s", (int)(path_name(list->owner) - list->owner), list->owner,
                  target + (strncmp(target, "./", 2) == 0 ? 2 : 0));
    const char *part = keep(list->pool, buffer_text(&path));
    buffer_free(&path);
    return part;
}

static const char *part_of_type(const relationships *list, const char *type) {
    for (uint32_t i = 0; i < list->all.count; i++) {
        if (is_named(list->all.items[i].type, type)) {
            return part_at(list, i);
        }
    }
    return NULL;
}

static void free_relationships(relationships *list) {
    LIST_FREE(list->all);
    hash_map_free(&list->by_id);
}

/* ---- Tabs ---- */

typedef struct tab_finder {
    workbook *in;
    const relationships *parts;
    uint32_t count;
} tab_finder;

static void open_tab(void *context, const char *name, const char **attributes) {
    tab_finder *finder = context;
    workbook *in = finder->in;
    if (!is_named(name, "sheet")) {
        return;
    }
    const char *title = xml_attribute(attributes, "name");
    uint32_t index =
        hash_map_find(&finder->parts->by_id, hash_text(xml_attribute(attributes, "id")));
    if (++finder->count > MAX_TABS) {
        *in->fault = (text_fault){CODE_LIMIT, 0, "this workbook is past the limit of 4096 tabs",
                                  "split it into several files"};
    } else if (index == NO_INDEX) {
        archive_refuse(in->zip, "the tab \"%s\" has no part", title);
    } else if (title[0] != '_' && title[0] != '#' &&
               is_named(finder->parts->all.items[index].type, "worksheet")) {
        sheet_book *book = in->book;
        LIST_PUSH(book->tabs, (sheet_tab){keep(&book->pool, title), (uint32_t)book->text.size,
                                          book->cells.count});
        if (workbook_add_line(in, title)) {
            read_worksheet(in, part_at(finder->parts, index));
        }
    }
}

static void read_main_part(workbook *in, const char *part) {
    relationships parts = read_relationships(in, part);
    const char *strings = part_of_type(&parts, "sharedStrings");
    if (strings) {
        read_shared_strings(in, strings);
    }
    const char *styles = part_of_type(&parts, "styles");
    if (styles) {
        read_styles(in, styles);
    }
    tab_finder finder = {in, &parts};
    archive_read_xml(in->zip, part, (xml_reader){open_tab, NULL, &finder});
    if (finder.count == 0) {
        archive_refuse(in->zip, "it has no tab");
    }
    free_relationships(&parts);
}

bool workbook_parse(sheet_book *book, const buffer *bytes, text_fault *fault) {
    workbook in = {book, archive_open(bytes, &book->pool, fault), fault};
    buffer_add_char(&book->text, '\n'); /* the place of the file as a whole */
    relationships parts = read_relationships(&in, "");
    const char *main_part = part_of_type(&parts, "officeDocument");
    if (main_part) {
        read_main_part(&in, main_part);
    } else {
        archive_refuse(in.zip, "it names no main part");
    }
    free_relationships(&parts);
    archive_close(in.zip);
    LIST_FREE(in.strings);
    LIST_FREE(in.number_styles);
    arena_free(&in.pool);
    return !fault->message;
}
