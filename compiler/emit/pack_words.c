/* Drafts the strings: IDs, names, text, lines, former IDs, translations and the paths of assets. */
#include "emit/pack_words.h"

#include "base/hash.h"

#include <string.h>

static uint32_t intern_hashed(word_drafter *words, const char *text, size_t length, uint64_t hash) {
    uint32_t end = th_draft_count(words->draft, STRING_DATA);
    if (end + length + 1 >= MAX_PACK_BYTES) {
        words->pack->too_large = true;
        return 0;
    }
    uint32_t known = hash_map_add(&words->strings, hash, end);
    const char *strings = th_drafted_array(words->draft, STRING_DATA);
    if (known != end && strcmp(strings + known, text) == 0) {
        return known;
    }
    memcpy(th_draft_extend(words->draft, STRING_DATA, length + 1), text, length + 1);
    return end;
}

uint32_t words_intern(word_drafter *words, const char *text) {
    if (!text || !*text) {
        return 0;
    }
    size_t length = strlen(text);
    return intern_hashed(words, text, length, hash_bytes(text, length));
}

void words_add_translations(word_drafter *words, const translatable *text, text_kind kind,
                            uint32_t row) {
    for (const translation *next = text->translations; next; next = next->next) {
        LIST_PUSH(words->translations,
                  (drafted_translation){next->locale, translation_key(kind, row), next->text});
    }
}

uint32_t words_intern_translatable(word_drafter *words, const translatable *text, text_kind kind,
                                   uint32_t row) {
    words_add_translations(words, text, kind, row);
    return words_intern(words, text->source);
}

uint32_t words_intern_asset(word_drafter *words, uint32_t file) {
    if (file == NO_INDEX) {
        return 0;
    }
    if (file >= words->pack->content->tree->files.count) {
        return words_intern(words, asset_path(words->pack->part->whole, file));
    }
    LIST_PUSH(words->pack->asset_files, file);
    return words_intern(words, words->pack->content->tree->files.items[file].path);
}

void words_draft_string(word_drafter *words, pack_section section, const char *text) {
    th_draft_cell(words->draft, section, words_intern(words, text));
}

void words_draft_translatable(word_drafter *words, pack_section section, const translatable *text,
                              text_kind kind) {
    uint32_t row = words->draft->sections[section].cells.count;
    th_draft_cell(words->draft, section, words_intern_translatable(words, text, kind, row));
}

static void draft_item(word_drafter *words, uint32_t database_index, const record *entry) {
    pack_draft *draft = words->draft;
    th_draft_cell(draft, ITEM_ID, intern_hashed(words, entry->id, strlen(entry->id), entry->hash));
    words_draft_translatable(words, ITEM_NAME, &details_of(entry)->name, TEXT_OF_NAME);
    words_draft_translatable(words, ITEM_TEXT, &entry->text, TEXT_OF_ITEM);
    for (uint32_t i = 0; i < entry->lines.count; i++) {
        th_draft_optional(draft, LINE_SPEAKER, entry->lines.items[i].speaker.index);
        words_draft_translatable(words, LINE_TEXT, &entry->lines.items[i].text, TEXT_OF_LINE);
        words_draft_string(words, LINE_ID, entry->lines.items[i].id);
    }
    th_draft_mark(draft, ITEM_LINES, LINE_TEXT);
    for (uint32_t i = 0; i < details_of(entry)->former_ids.count; i++) {
        words_draft_string(words, FORMER_ID, details_of(entry)->former_ids.items[i].id);
    }
    th_draft_mark(draft, ITEM_FORMER_IDS, FORMER_ID);
    draft_item_properties(words, database_index, entry);
}

static void draft_database_names(word_drafter *words, const database *table) {
    words_add_translations(words, &table->title, TEXT_OF_TITLE,
                           1 + th_draft_count(words->draft, DATABASE_NAME));
    words_draft_string(words, DATABASE_NAME, table->name);
    words_draft_string(words, DATABASE_TITLE,
                       table->title.source == table->name ? NULL : table->title.source);
}

static void draft_items(word_drafter *words) {
    pack_draft *draft = words->draft;
    th_draft_mark(draft, ITEM_LINES, LINE_TEXT);
    th_draft_mark(draft, ITEM_FORMER_IDS, FORMER_ID);
    for (uint32_t database_index = 0; database_index < words->pack->content->databases.count;
         database_index++) {
        const database *table = &words->pack->content->databases.items[database_index];
        if (words->pack->database_rows[database_index] != NO_INDEX) {
            draft_database_names(words, table);
        }
        for (uint32_t i = 0; i < table->records.count; i++) {
            draft_item(words, database_index, table->records.items[i]);
        }
    }
}

static int compare_translations(const void *left, const void *right) {
    const drafted_translation *a = left;
    const drafted_translation *b = right;
    return a->locale != b->locale ? compare_indices(&a->locale, &b->locale)
                                  : compare_indices(&a->key, &b->key);
}

static void draft_translations(word_drafter *words) {
    pack_draft *draft = words->draft;
    LIST_SORT(words->translations, compare_translations);
    th_draft_mark(draft, LOCALE_TRANSLATIONS, TRANSLATION_KEY);
    uint32_t next = 0;
    for (uint32_t locale = 0; locale < words->pack->content->locales.count; locale++) {
        words_draft_string(words, LOCALE_NAME, words->pack->content->locales.items[locale]);
        for (; next < words->translations.count && words->translations.items[next].locale == locale;
             next++) {
            th_draft_cell(draft, TRANSLATION_KEY, words->translations.items[next].key);
            words_draft_string(words, TRANSLATION_TEXT, words->translations.items[next].text);
        }
        th_draft_mark(draft, LOCALE_TRANSLATIONS, TRANSLATION_KEY);
    }
}

/* The source tree is sorted by path, so sorting the files sorts their paths. */
static void draft_asset_paths(word_drafter *words) {
    index_list *files = &words->pack->asset_files;
    LIST_SORT(*files, compare_indices);
    uint32_t distinct = 0;
    for (uint32_t i = 0; i < files->count; i++) {
        if (distinct == 0 || files->items[i] != files->items[distinct - 1]) {
            files->items[distinct++] = files->items[i];
            words_draft_string(words, ASSET_PATH,
                               words->pack->content->tree->files.items[files->items[i]].path);
        }
    }
    files->count = distinct;
}

static void draft_project(word_drafter *words) {
    const project *about = &words->pack->content->project;
    const char *texts[PROJECT_TEXT_COUNT] = {[PROJECT_ID] = about->id,
                                             [PROJECT_NAME] = about->name,
                                             [PROJECT_VERSION] = about->version,
                                             [PROJECT_LOCALE] = about->locale};
    for (int i = 0; i < PROJECT_TEXT_COUNT; i++) {
        words_draft_string(words, PROJECT_TEXT, texts[i]);
    }
    if (about->title) {
        words_add_translations(words, about->title, TEXT_OF_TITLE, 0);
    }
}

void draft_words(emitter *pack) {
    pack_draft *draft = pack->draft;
    word_drafter words = {.pack = pack, .draft = draft};
    hash_map_reserve(&words.strings, (size_t)pack->item_count * 3 / 2);
    th_draft_row(draft, STRING_DATA, "");
    draft_project(&words);
    draft_field_declarations(&words);
    draft_items(&words);
    draft_arguments(&words);
    draft_line_fields(&words);
    draft_scenarios(&words);
    draft_translations(&words);
    draft_add_on_sections(&words);
    draft_asset_paths(&words);
    hash_map_free(&words.strings);
    LIST_FREE(words.translations);
}
