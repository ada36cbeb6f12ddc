#include "link/add_ons/texts.h"

#include "link/add_ons/passes.h"
#include "link/sort.h"
#include "src/base/hash.h"

/* ---- Following texts ---- */

static uint32_t count_of_texts(const thorp_pack *pack, text_kind kind) {
    static const uint8_t extents[TEXT_KINDS] = {N_ITEMS,   N_ITEMS, N_LINES,  N_VALUES,
                                                N_OBJECTS, N_STEPS, N_STATES, N_DATABASES};
    return pack->extents[extents[kind]] + (kind == TEXT_OF_TITLE);
}

static uint32_t foreign_owner(const link_input *from, uint32_t row) {
    uint32_t stub = th_optional(from->pack, FOREIGN_OWNER, row);
    return stub == NONE ? NONE : from->items[stub];
}

void th_texts_begin(merger *merge) {
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        link_input *from = &merge->inputs.items[i];
        for (text_kind kind = 0; from->pack->extents[N_TRANSLATIONS] && kind < TEXT_KINDS; kind++) {
            from->text_rows[kind] =
                th_merger_allocate(merge, count_of_texts(from->pack, kind), sizeof(uint32_t));
        }
        for (uint32_t row = 0; row < from->pack->extents[N_FOREIGN_TEXTS]; row++) {
            if (foreign_owner(from, row) != NONE) {
                merge->records.items[foreign_owner(from, row)].has_foreign_texts = true;
            }
        }
    }
}

static void name_foreign_text(merger *merge, const moved_text *text, uint64_t text_hash,
                              uint64_t speaker_hash) {
    uint32_t owner = text->source.owner + 1;
    uint64_t first_key = th_foreign_text_key(text->kind, text_hash, speaker_hash, 0);
    uint32_t *last = th_names_enter(&merge->names, scope_of(SCOPE_EQUAL_TEXTS, owner), first_key);
    if (!last) {
        th_merger_check(merge, THORP_ERROR_MEMORY);
        return;
    }
    uint32_t earlier = ++*last; /* from NONE to 0, for the first */
    th_merger_enter(merge, scope_of(SCOPE_TEXTS, owner),
                    th_foreign_text_key(text->kind, text_hash, speaker_hash, earlier),
                    merge->foreign_texts.count);
}

/* An add-on may know a line's speaker by a former ID. */
static void name_foreign_line(merger *merge, const moved_text *text, uint64_t text_hash,
                              uint32_t speaker) {
    enum { WORK_OF_A_NAME = 256 };
    link_origin villager =
        merge->records.items[merge->databases.items[DB_VILLAGERS].items.first + speaker].own;
    name_foreign_text(merge, text, text_hash, th_item_hash(villager.from->pack, villager.item));
    row_range rows = th_range(villager.from->pack, ITEM_FORMER_IDS, villager.item);
    for (uint32_t row = rows.first; row < rows.end && th_merger_spend(merge, WORK_OF_A_NAME);
         row++) {
        name_foreign_text(merge, text, text_hash,
                          thorp_id_hash(th_input_name(villager.from, FORMER_ID, row)));
    }
}

static void list_foreign_text(merger *merge, const moved_text *text) {
    const link_input *from = text->source.from;
    thorp_text words = th_merger_read(merge, from, text->offset);
    uint64_t hash = th_hash(words.data, words.length);
    uint32_t speaker = text->kind == TEXT_OF_LINE
                           ? th_merged_cell(merge, from, LINE_SPEAKER, text->source.row) - 1
                           : NONE;
    if (speaker == NONE) {
        name_foreign_text(merge, text, hash, 0);
    } else {
        name_foreign_line(merge, text, hash, speaker);
    }
    MERGER_PUSH(merge, merge->foreign_texts,
                (link_row){from, translation_key(text->kind, text->row), text->source.owner});
}

void th_text_moved(merger *merge, moved_text text) {
    uint32_t *rows = text.source.from->text_rows[text.kind];
    if (rows) {
        rows[text.source.row] = text.row + 1;
    }
    if (text.source.owner == NONE || merge->records.items[text.source.owner].has_foreign_texts) {
        list_foreign_text(merge, &text);
    }
}

/* ---- Translations ---- */

typedef struct merged_translation {
    uint32_t locale; /* as first met */
    uint32_t key;
    uint32_t text;
} merged_translation;

typedef struct translation_merger {
    merger *merge;
    link_row_list locales;
    ARRAY_OF(merged_translation) translations; /* in the order in which they apply */
    number_list order;
} translation_merger;

static uint32_t merged_locale(translation_merger *all, const link_input *from, uint32_t row) {
    uint64_t hash = thorp_id_hash(th_input_name(from, LOCALE_NAME, row));
    uint32_t locale =
        th_merger_enter(all->merge, scope_of(SCOPE_LOCALES, 0), hash, all->locales.count);
    if (locale == all->locales.count) {
        MERGER_PUSH(all->merge, all->locales, (link_row){from, row, NONE});
    }
    return locale;
}

/* The tables will read each to its end, in search of plurals. */
static void add_translation(translation_merger *all, uint32_t locale, uint32_t key,
                            const link_input *from, uint32_t offset) {
    th_merger_read(all->merge, from, offset);
    MERGER_PUSH(all->merge, all->translations,
                (merged_translation){locale, key, th_merged_string(from, offset)});
}

/* That of a text which a patch has replaced goes nowhere. */
static void add_own_translations(translation_merger *all, const link_input *from, uint32_t own) {
    uint32_t locale = merged_locale(all, from, own);
    row_range rows = th_range(from->pack, LOCALE_TRANSLATIONS, own);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t key = th_cell(from->pack, TRANSLATION_KEY, row);
        text_kind kind = key % TEXT_KINDS;
        uint32_t source = key / TEXT_KINDS;
        if (source < count_of_texts(from->pack, kind) && from->text_rows[kind][source] > 0) {
            add_translation(all, locale, translation_key(kind, from->text_rows[kind][source] - 1),
                            from, th_cell(from->pack, TRANSLATION_TEXT, row));
        }
    }
}

static void add_foreign_translations(translation_merger *all, const link_input *from) {
    const merger *merge = all->merge;
    const uint64_t *keys = th_array(from->pack, FOREIGN_KEY);
    for (uint32_t row = 0; row < from->pack->extents[N_FOREIGN_TEXTS]; row++) {
        uint32_t found = th_names_find(
            &merge->names, scope_of(SCOPE_TEXTS, foreign_owner(from, row) + 1), keys[row]);
        const link_row *text = found == NONE ? NULL : &merge->foreign_texts.items[found];
        if (text && text->from < from) {
            add_translation(all, merged_locale(all, from, th_cell(from->pack, FOREIGN_LOCALE, row)),
                            text->row, from, th_cell(from->pack, FOREIGN_TEXT, row));
        }
    }
}

static const char *name_of_locale(const translation_merger *all, uint32_t locale) {
    const link_row *first = &all->locales.items[locale];
    return th_input_name(first->from, LOCALE_NAME, first->row);
}

static bool translation_is_before(const void *context, uint32_t one, uint32_t other) {
    const translation_merger *all = context;
    const merged_translation *a = &all->translations.items[one];
    const merged_translation *b = &all->translations.items[other];
    return a->locale == b->locale
               ? a->key < b->key
               : strcmp(name_of_locale(all, a->locale), name_of_locale(all, b->locale)) < 0;
}

/* Of two for one text, the later wins. */
static void draft_merged_translations(const translation_merger *all) {
    pack_draft *draft = &all->merge->draft;
    const merged_translation *translations = all->translations.items;
    th_draft_mark(draft, LOCALE_TRANSLATIONS, TRANSLATION_KEY);
    for (uint32_t i = 0; i < all->order.count; i++) {
        const merged_translation *here = &translations[all->order.items[i]];
        bool is_last = i + 1 == all->order.count;
        const merged_translation *next = &translations[all->order.items[is_last ? i : i + 1]];
        bool ends_locale = is_last || next->locale != here->locale;
        if (here->key != NONE && (ends_locale || next->key != here->key)) {
            th_draft_cell(draft, TRANSLATION_KEY, here->key);
            th_draft_cell(draft, TRANSLATION_TEXT, here->text);
        }
        if (ends_locale) {
            const link_row *locale = &all->locales.items[here->locale];
            th_copy_string(all->merge, locale->from, LOCALE_NAME, locale->row);
            th_draft_mark(draft, LOCALE_TRANSLATIONS, TRANSLATION_KEY);
        }
    }
}

static thorp_result merge_translations(translation_merger *all) {
    merger *merge = all->merge;
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *from = &merge->inputs.items[i];
        for (uint32_t locale = 0; locale < from->pack->extents[N_LOCALES]; locale++) {
            add_own_translations(all, from, locale);
        }
        add_foreign_translations(all, from);
    }
    /* An entry without a key keeps a locale that translates nothing. */
    for (uint32_t locale = 0; locale < all->locales.count; locale++) {
        MERGER_PUSH(merge, all->translations, (merged_translation){locale, NONE, 0});
    }
    TRY(merge->result);
    TRY(th_order_begin(merge->allocator, &all->order, all->translations.count));
    TRY(th_order_sort_by(merge->allocator, &all->order, translation_is_before, all));
    draft_merged_translations(all);
    return THORP_OK;
}

void th_copy_translations(merger *merge) {
    translation_merger all = {.merge = merge};
    th_merger_check(merge, merge_translations(&all));
    ARRAY_RELEASE(merge->allocator, all.locales);
    ARRAY_RELEASE(merge->allocator, all.translations);
    ARRAY_RELEASE(merge->allocator, all.order);
}
