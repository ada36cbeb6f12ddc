#include "model/locales/catalogs.h"

#include "base/characters.h"
#include "format/plurals.h"
#include "model/texts.h"
#include "source/spelling.h"

#include <stdio.h>
#include <string.h>

enum { MAX_LOCALE_BYTES = 63 };

/* ---- Which locale a file is for ---- */

/* The codes of ISO 639-1, and the longer ones of CLDR whose languages have no plural forms. */
static const char languages[] =
    " aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da"
    " de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy"
    " hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg"
    " li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or"
    " os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta"
    " te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu"
    " hnj jbo kde kea lkt nqo osa sah ses tpi yue ";

static bool is_language(const char *name) {
    locale_parts locale = th_locale_parse(name);
    char code[sizeof locale.language + 2];
    snprintf(code, sizeof code, " %s ", locale.language);
    return *locale.language &&
           (strstr(languages, code) || th_plural_categories_needed(&locale) != 1U << PLURAL_OTHER);
}

static bool have_one_language(const char *left, const char *right) {
    return strcmp(th_locale_parse(left).language, th_locale_parse(right).language) == 0;
}

/* Of the folders between `locales` and the file: the first that is a language, or else the first.
 * NULL if there is none. */
static char *locale_folder(const char *path, arena *pool) {
    char *first = NULL;
    bool is_inside = false;
    for (const char *at = path; at != path_name(path); at = strchr(at, '/') + 1) {
        char *name = arena_copy_text(pool, at, strcspn(at, "/"));
        if (is_inside && is_language(name)) {
            return name;
        }
        if (is_inside && !first && !same_in_any_case(name, "LC_MESSAGES")) {
            first = name;
        }
        is_inside |= same_in_any_case(name, "locales");
    }
    return first;
}

/* The folder's name, unless the file's says more: ui/fr.po, or pt/pt_BR.po. */
static char *written_locale(const char *path, arena *pool) {
    char *folder = locale_folder(path, pool);
    char *own = arena_copy_text(pool, path_name(path), strlen(path_name(path)) - strlen(".po"));
    if (!folder || (is_language(own) && !is_language(folder))) {
        return own;
    }
    bool adds_to_folder = have_one_language(own, folder) && th_locale_parse(folder).is_bare &&
                          !*th_locale_parse(own).variant && !strchr(own, '.');
    return adds_to_folder ? own : folder;
}

/* NULL if that is no locale. */
static const char *locale_of(const source_tree *tree, uint32_t file, arena *pool,
                             diagnostics *log) {
    char *name = written_locale(tree->files.items[file].path, pool);
    const char *allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@";
    if (name[strspn(name, allowed)] || strlen(name) > MAX_LOCALE_BYTES) {
        diagnostic *entry = report(log, CODE_BAD_LOCALE, (place){file, 0},
                                   "\"%s\" is not the name of a locale", name);
        diagnostic_suggest(entry, "name the file as in \"fr.po\" or \"pt_BR/story.po\", or list it "
                                  "in \"project.exclude\"");
        return NULL;
    }
    for (char *dash = name; (dash = strchr(dash, '-')) != NULL;) {
        *dash = '_';
    }
    return name;
}

static void warn_if_unread(const source_tree *tree, uint32_t file, diagnostics *log) {
    const source_file *listed = &tree->files.items[file];
    const char *ending = strrchr(path_name(listed->path), '.');
    if (ending && same_in_any_case(ending, ".po") && !listed->excluded && !listed->used) {
        diagnostic *entry = report(log, CODE_UNREAD_TRANSLATION, (place){file, 0},
                                   "this file is not read, because it is not in a folder named "
                                   "\"locales\"");
        diagnostic_suggest(entry, "move it there, or list it in \"project.exclude\"");
    }
}

static int compare_catalogs(const void *left, const void *right) {
    return strcmp(((const po_catalog *)left)->locale, ((const po_catalog *)right)->locale);
}

catalog_list po_catalogs_find(const source_tree *tree, arena *pool, diagnostics *log) {
    catalog_list found = {0};
    hash_map by_name = {0};
    for (uint32_t file = 0; file < tree->files.count; file++) {
        if (tree->files.items[file].kind != SOURCE_TRANSLATION) {
            warn_if_unread(tree, file, log);
            continue;
        }
        const char *name = locale_of(tree, file, pool, log);
        if (name) {
            uint32_t index = hash_map_add(&by_name, caseless_hash(name), found.count);
            if (index == found.count) {
                LIST_PUSH(found, (po_catalog){name});
            }
            LIST_PUSH(found.items[index].files, (catalog_file){file});
        }
    }
    hash_map_free(&by_name);
    LIST_SORT(found, compare_catalogs);
    return found;
}

/* ---- Reading ---- */

/* Tools write fr_FR into fr.po, so a part that only one of the two has is no disagreement. */
static bool locales_disagree(const char *left, const char *right) {
    locale_parts a = th_locale_parse(left);
    locale_parts b = th_locale_parse(right);
    return strcmp(a.language, b.language) != 0 ||
           (!a.is_bare && !b.is_bare && *a.script && *b.script &&
            strcmp(a.script, b.script) != 0) ||
           (*a.region && *b.region && strcmp(a.region, b.region) != 0);
}

static void check_language_header(po_catalog *locale, const po_file *parsed, diagnostics *log) {
    const char *named = po_header_value(parsed, "Language:", &locale->pool);
    if (named && *named && locales_disagree(named, locale->locale)) {
        diagnostic *entry =
            report(log, CODE_LOCALE_MISMATCH, parsed->header.at,
                   "this file's header says \"Language: %s\", but by its path it is "
                   "read as \"%s\"",
                   named, locale->locale);
        diagnostic_suggest(entry, "correct the header, or rename the file or its folder");
    }
}

/* Files that were started from one template all have every entry, so two files are only at odds if
 * they translate it differently. */
static bool are_at_odds(const po_entry *first, const po_entry *again) {
    return first->at.file == again->at.file ||
           (entry_is_usable(first) && entry_is_usable(again) &&
            strcmp(first->translation, again->translation) != 0);
}

static bool is_better(const po_entry *entry, const po_entry *other) {
    return !entry_is_usable(other) &&
           (entry_is_usable(entry) || (*entry->translation && !*other->translation));
}

static void add_entry(po_catalog *locale, const po_entry *entry, hash_map *by_key,
                      diagnostics *log) {
    uint32_t count = locale->entries.count;
    uint32_t index = entry->is_obsolete
                         ? count
                         : hash_map_add(by_key, text_key(entry->context, entry->source), count);
    if (index == count) {
        LIST_PUSH(locale->entries, entry);
        return;
    }
    const po_entry *first = locale->entries.items[index];
    if (are_at_odds(first, entry)) {
        diagnostic *twice = report(log, CODE_DUPLICATE_TRANSLATION, entry->at,
                                   "\"%s\" has two entries for one text", entry->context);
        diagnostic_note(twice, first->at, "this is the first");
        diagnostic_suggest(twice, "keep one of the two");
    } else if (is_better(entry, first)) {
        locale->entries.items[index] = entry;
    }
}

bool po_catalog_read(po_catalog *locale, const source_tree *tree, diagnostics *log) {
    bool is_sound = true;
    hash_map by_key = {0};
    for (uint32_t i = 0; i < locale->files.count; i++) {
        po_file *parsed = &locale->files.items[i].parsed;
        if (!po_read(tree, locale->files.items[i].file, &locale->pool, parsed, log)) {
            is_sound = false;
            continue;
        }
        check_language_header(locale, parsed, log);
        for (uint32_t k = 0; k < parsed->entries.count; k++) {
            add_entry(locale, &parsed->entries.items[k], &by_key, log);
        }
    }
    hash_map_free(&by_key);
    return is_sound;
}

void po_catalog_free(po_catalog *locale) {
    for (uint32_t i = 0; i < locale->files.count; i++) {
        po_free(&locale->files.items[i].parsed);
    }
    LIST_FREE(locale->files);
    LIST_FREE(locale->entries);
    arena_free(&locale->pool);
}
