/* Gives each text its translations, from the PO files in `locales`. */
#include "base/hash.h"
#include "model/read.h"
#include "model/texts.h"
#include "source/po.h"
#include "source/spelling.h"

#include <string.h>

enum { MAX_LOCALE_BYTES = 63 };

/* One locale's file. The maps lead to its entries. */
typedef struct catalog {
    model *content;
    diagnostics *log;
    uint32_t locale;
    arena pool;
    po_entry_list entries;
    bool *used; /* for each entry */
    hash_map by_key;
    hash_map by_unnumbered_key;
    hash_map contexts; /* those of all texts; leads nowhere */
    buffer scratch;
} catalog;

/* ---- Placeholders ---- */

static hash_map placeholders_of(const char *text) {
    hash_map names = {0};
    size_t length;
    for (const char *found; (found = text_next_placeholder(&text, &length)) != NULL;) {
        hash_map_add(&names, hash_bytes(found, length), 0);
    }
    return names;
}

/* The first placeholder of `text` that `other` lacks, or NULL. */
static const char *first_unshared(const char *text, const char *other, size_t *length) {
    hash_map others = placeholders_of(other);
    const char *found;
    do {
        found = text_next_placeholder(&text, length);
    } while (found && hash_map_find(&others, hash_bytes(found, *length)) != NO_INDEX);
    hash_map_free(&others);
    return found;
}

/* Their order and how often each is used are for the translator to choose. */
static void check_placeholders(const catalog *file, const po_entry *entry) {
    size_t lost_length = 0;
    size_t new_length = 0;
    const char *lost = first_unshared(entry->source, entry->translation, &lost_length);
    const char *added = first_unshared(entry->translation, entry->source, &new_length);
    place at = entry->translation_at;
    if (lost && added) {
        diagnostic_suggest(report(file->log, CODE_PLACEHOLDER_MISMATCH, at,
                                  "this translation has \"%.*s\" where its source has \"%.*s\"",
                                  (int)new_length, added, (int)lost_length, lost),
                           "leave placeholders untranslated: the game fills them by name");
    } else if (lost) {
        diagnostic_suggest(report(file->log, CODE_PLACEHOLDER_MISMATCH, at,
                                  "this translation lacks the placeholder \"%.*s\"",
                                  (int)lost_length, lost),
                           "put it in, wherever the language needs it");
    } else if (added) {
        diagnostic_suggest(report(file->log, CODE_PLACEHOLDER_MISMATCH, at,
                                  "this translation has the placeholder \"%.*s\", which its source "
                                  "lacks",
                                  (int)new_length, added),
                           "remove it, or write \"{{\" for a plain brace");
    }
}

/* ---- Matching entries with texts ---- */

static bool is_usable(const po_entry *entry) {
    return !entry->fuzzy && *entry->translation;
}

/* The key without the positions in its field, so that a line keeps its translation when another is
 * put before it. */
static uint64_t unnumbered_key(catalog *file, const char *context, const char *source) {
    const char *field_name = strrchr(context, '/');
    buffer_truncate(&file->scratch, 0);
    for (const char *at = context; *at; at++) {
        size_t digits = *at == '[' ? strspn(at + 1, "0123456789") : 0;
        if (digits && at[digits + 1] == ']' && field_name && at > field_name) {
            at += digits + 1;
        } else {
            buffer_add_char(&file->scratch, *at);
        }
    }
    return text_key(buffer_text(&file->scratch), source);
}

static void index_entries(catalog *file) {
    for (uint32_t i = 0; i < file->entries.count; i++) {
        const po_entry *entry = &file->entries.items[i];
        uint32_t first = hash_map_add(&file->by_key, text_key(entry->context, entry->source), i);
        if (first != i) {
            diagnostic *twice = report(file->log, CODE_DUPLICATE_TRANSLATION, entry->at,
                                       "\"%s\" has two entries for one text", entry->context);
            diagnostic_note(twice, file->entries.items[first].at, "this is the first");
            diagnostic_suggest(twice, "keep one of the two");
            file->used[i] = true;
        } else if (is_usable(entry)) {
            hash_map_add(&file->by_unnumbered_key,
                         unnumbered_key(file, entry->context, entry->source), i);
        }
    }
}

static void translate(void *user, const text_site *site) {
    catalog *file = user;
    const char *source = site->text->source;
    hash_map_add(&file->contexts, hash_text(site->context), 0);
    uint32_t index = hash_map_find(&file->by_key, text_key(site->context, source));
    if (index == NO_INDEX && site->is_numbered) {
        index =
            hash_map_find(&file->by_unnumbered_key, unnumbered_key(file, site->context, source));
    }
    if (index == NO_INDEX || !is_usable(&file->entries.items[index])) {
        return;
    }
    const po_entry *entry = &file->entries.items[index];
    if (!file->used[index]) {
        check_placeholders(file, entry);
        file->used[index] = true;
    }
    arena *pool = &file->content->pool;
    translation *added = ARENA_NEW(pool, translation, 1);
    added->locale = file->locale;
    added->text = arena_copy_text(pool, entry->translation, strlen(entry->translation));
    added->next = site->text->translations;
    site->text->translations = added;
}

static void warn_of_stale(const catalog *file, const po_entry *entry) {
    diagnostic *warning;
    if (!*entry->context) {
        warning =
            report(file->log, CODE_STALE_TRANSLATION, entry->at,
                   "this entry has no \"msgctxt\" to say whose text it is, so it is not used");
    } else if (hash_map_find(&file->contexts, hash_text(entry->context)) != NO_INDEX) {
        warning = report(file->log, CODE_STALE_TRANSLATION, entry->at,
                         "the text of \"%s\" has changed, so this translation is not used",
                         entry->context);
    } else {
        warning = report(file->log, CODE_STALE_TRANSLATION, entry->at,
                         "the content has no text \"%s\", so this translation is not used",
                         entry->context);
    }
    diagnostic_suggest(warning, "write a new template with `thorp strings`, and update this file "
                                "from it with `msgmerge` or Poedit");
}

static void read_catalog(model *content, uint32_t locale, uint32_t po_file, diagnostics *log) {
    catalog file = {.content = content, .log = log, .locale = locale};
    if (po_read(content->tree, po_file, &file.pool, &file.entries, log)) {
        file.used = ARENA_NEW(&file.pool, bool, file.entries.count);
        index_entries(&file);
        texts_walk(content, translate, &file);
        for (uint32_t i = 0; i < file.entries.count; i++) {
            if (!file.used[i] && is_usable(&file.entries.items[i])) {
                warn_of_stale(&file, &file.entries.items[i]);
            }
        }
    }
    LIST_FREE(file.entries);
    hash_map_free(&file.by_key);
    hash_map_free(&file.by_unnumbered_key);
    hash_map_free(&file.contexts);
    buffer_free(&file.scratch);
    arena_free(&file.pool);
}

/* ---- Locales ---- */

typedef struct locale_file {
    const char *name;
    uint32_t file;
} locale_file;

typedef LIST(locale_file) locale_files;

static int compare_locale_files(const void *left, const void *right) {
    const locale_file *a = left;
    const locale_file *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : compare_indices(&a->file, &b->file);
}

/* The file's name without `.po`, and with `pt_BR` for `pt-BR`; NULL if that is no locale. */
static const char *locale_of(model *content, uint32_t file, diagnostics *log) {
    const char *file_name = strrchr(content->tree->files.items[file].path, '/') + 1;
    size_t length = strlen(file_name) - strlen(".po");
    const char *allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-@";
    if (strspn(file_name, allowed) != length || length > MAX_LOCALE_BYTES) {
        diagnostic *entry = report(log, CODE_BAD_LOCALE, (place){file, 0},
                                   "\"%.*s\" is not the name of a locale", (int)length, file_name);
        diagnostic_suggest(entry, "name the file as in \"fr.po\" or \"pt_BR.po\", or list it in "
                                  "\"project.exclude\"");
        return NULL;
    }
    char *name = arena_copy_text(&content->pool, file_name, length);
    for (char *dash = name; (dash = strchr(dash, '-')) != NULL;) {
        *dash = '_';
    }
    return name;
}

static locale_files find_locales(model *content, diagnostics *log) {
    locale_files found = {0};
    for (uint32_t file = 0; file < content->tree->files.count; file++) {
        bool is_translation = content->tree->files.items[file].kind == SOURCE_TRANSLATION;
        const char *name = is_translation ? locale_of(content, file, log) : NULL;
        if (name) {
            LIST_PUSH(found, (locale_file){name, file});
        }
    }
    LIST_SORT(found, compare_locale_files);
    return found;
}

void read_translations(model *content, diagnostics *log) {
    locale_files found = find_locales(content, log);
    hash_map by_name = {0};
    for (uint32_t i = 0; i < found.count; i++) {
        const locale_file *locale = &found.items[i];
        uint32_t first = hash_map_add(&by_name, caseless_hash(locale->name), i);
        if (first != i) {
            diagnostic *entry = report(log, CODE_AMBIGUOUS_FILE, (place){locale->file, 0},
                                       "the locale \"%s\" has two files", locale->name);
            diagnostic_note(entry, (place){found.items[first].file, 0}, "this is the other");
            diagnostic_suggest(entry, "join them with `msgcat`, or keep one of the two");
        } else {
            LIST_PUSH(content->locales, locale->name);
            read_catalog(content, content->locales.count - 1, locale->file, log);
        }
    }
    hash_map_free(&by_name);
    LIST_FREE(found);
}
