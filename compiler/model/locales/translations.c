/* Gives each text its translations, from the PO files in `locales`. */
#include "base/hash.h"
#include "model/locales/matching.h"
#include "model/placeholders.h"
#include "model/read.h"

#include <string.h>

static void warn_of_plural(const po_entry *entry, diagnostics *log) {
    diagnostic *warning =
        report(log, CODE_GETTEXT_PLURAL, entry->at,
               "this entry has gettext's plural forms, of which only the first is used");
    diagnostic_suggest(warning, "write them all in one msgstr, as in \"{n, plural, one {# egg} "
                                "other {# eggs}}\", and remove msgid_plural");
}

static void translate(model *content, uint32_t locale, const matching *pairs, diagnostics *log) {
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        const po_entry *entry = matched_entry(pairs, i);
        if (!entry || !entry_is_usable(entry)) {
            continue;
        }
        if (entry->is_plural) {
            warn_of_plural(entry, log);
        }
        check_translated_placeholders(content, entry, pairs->locale->locale, log);
        translatable *text = pairs->texts->sites.items[i].text;
        translation *added = ARENA_NEW(&content->pool, translation, 1);
        added->locale = locale;
        added->text =
            arena_copy_text(&content->pool, entry->translation, strlen(entry->translation));
        added->next = text->translations;
        text->translations = added;
    }
}

/* `site` is the text that has the entry's context, or NULL. */
static void warn_of_stale(const po_entry *entry, const text_site *site, diagnostics *log) {
    diagnostic *warning;
    if (!*entry->context) {
        warning =
            report(log, CODE_STALE_TRANSLATION, entry->at,
                   "this entry has no \"msgctxt\" to say whose text it is, so it is not used");
    } else if (!site) {
        warning = report(log, CODE_STALE_TRANSLATION, entry->at,
                         "the content has no text \"%s\", so this translation is not used",
                         entry->context);
    } else if (strcmp(site->text->source, entry->source) != 0) {
        warning = report(log, CODE_STALE_TRANSLATION, entry->at,
                         "the text of \"%s\" has changed, so this translation is not used",
                         entry->context);
    } else {
        warning = report(log, CODE_STALE_TRANSLATION, entry->at,
                         "\"%s\" has another speaker or another entry, so this translation is not "
                         "used",
                         entry->context);
        diagnostic_since(warning, RELEASE_1_1);
    }
    diagnostic_suggest(warning, "bring this file up to date with `thorp strings --update`");
}

static void warn_of_unused(const matching *pairs, diagnostics *log) {
    const site_list *sites = &pairs->texts->sites;
    hash_map contexts = {0};
    for (uint32_t i = 0; i < pairs->locale->entries.count; i++) {
        const po_entry *entry = pairs->locale->entries.items[i];
        if (pairs->is_taken[i] || entry->is_obsolete || !entry_is_usable(entry)) {
            continue;
        }
        bool is_first = contexts.count == 0;
        for (uint32_t k = 0; is_first && k < sites->count; k++) {
            hash_map_add(&contexts, hash_text(sites->items[k].context), k);
            hash_map_add(&contexts, hash_text(sites->items[k].untagged_context), k);
        }
        uint32_t site = hash_map_find(&contexts, hash_text(entry->context));
        warn_of_stale(entry, site == NO_INDEX ? NULL : &sites->items[site], log);
    }
    hash_map_free(&contexts);
}

void read_translations(model *content, diagnostics *log) {
    catalog_list locales = po_catalogs_find(content->tree, &content->pool, log);
    if (locales.count == 0) {
        return;
    }
    arena pool = {0};
    text_index texts = text_index_make(content, texts_list(content, &pool));
    for (uint32_t i = 0; i < locales.count; i++) {
        po_catalog *locale = &locales.items[i];
        LIST_PUSH(content->locales, locale->locale);
        if (po_catalog_read(locale, content->tree, log)) {
            matching pairs = match_entries(&texts, locale);
            translate(content, i, &pairs, log);
            warn_of_unused(&pairs, log);
            matching_free(&pairs);
        }
        po_catalog_free(locale);
    }
    text_index_free(&texts);
    arena_free(&pool);
    LIST_FREE(locales);
}
