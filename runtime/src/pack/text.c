/* Strings, translations and assets. */
#include "src/pack/text.h"

#include "src/pack/find.h"

thorp_text th_string_at(const thorp_pack *pack, uint64_t offset) {
    const char *strings = th_array(pack, STRING_DATA);
    return th_text(offset < pack->extents[N_STRING_BYTES] ? strings + offset : strings);
}

thorp_text th_string(const thorp_pack *pack, pack_section section, uint32_t row) {
    return th_string_at(pack, th_cell(pack, section, row));
}

/* Engines write fr-CA where gettext writes fr_CA, and neither minds the letter case. */
static int fold_locale(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A' + 'a';
    }
    return letter == '-' ? '_' : letter;
}

/* Whether `name` is the locale asked for, or one that it falls back to. */
static bool locale_covers(thorp_text name, const char *asked) {
    for (uint32_t i = 0; i < name.length; i++) {
        if (fold_locale(name.data[i]) != fold_locale(asked[i])) {
            return false;
        }
    }
    int next = fold_locale(asked[name.length]);
    return next == '\0' || next == '_' || next == '.' || next == '@';
}

thorp_text th_translate(const thorp_pack *pack, const char *locale, text_kind kind, uint32_t row,
                        thorp_text source) {
    thorp_text best = source;
    uint32_t best_length = 0;
    for (uint32_t i = 0; locale && i < pack->extents[N_LOCALES]; i++) {
        thorp_text name = th_string(pack, LOCALE_NAME, i);
        if (name.length > best_length && locale_covers(name, locale)) {
            row_range translations = th_range(pack, LOCALE_TRANSLATIONS, i);
            uint32_t found =
                th_search(pack, TRANSLATION_KEY, translations, translation_key(kind, row));
            if (found != NONE) {
                best = th_string(pack, TRANSLATION_TEXT, found);
                best_length = name.length;
            }
        }
    }
    return best;
}

static thorp_result list_strings(const thorp_pack *pack, pack_section section, row_range rows,
                                 out_list list) {
    for (uint32_t row = rows.first; row < rows.end; row++) {
        thorp_text text = th_string(pack, section, row);
        th_list_add(&list, &text);
    }
    return th_list_finish(&list);
}

thorp_result thorp_pack_list_locales(const thorp_pack *pack, thorp_text *out, uint32_t capacity,
                                     uint32_t *count) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    return list_strings(pack, LOCALE_NAME, (row_range){0, pack->extents[N_LOCALES]},
                        OUT_LIST(out, capacity, count));
}

thorp_result thorp_item_describe(const thorp_pack *pack, thorp_id database, thorp_id item,
                                 const char *locale, thorp_item_info *info) {
    TRY(th_need(info != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    info->id_text = th_string(pack, ITEM_ID, row);
    info->name = th_translate(pack, locale, TEXT_OF_NAME, row, th_string(pack, ITEM_NAME, row));
    info->text = th_translate(pack, locale, TEXT_OF_ITEM, row, th_string(pack, ITEM_TEXT, row));
    return THORP_OK;
}

thorp_result thorp_item_list_former_ids(const thorp_pack *pack, thorp_id database, thorp_id item,
                                        thorp_text *out, uint32_t capacity, uint32_t *count) {
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    return list_strings(pack, FORMER_ID, th_range(pack, ITEM_FORMER_IDS, row),
                        OUT_LIST(out, capacity, count));
}

thorp_result thorp_item_list_lines(const thorp_pack *pack, thorp_id database, thorp_id item,
                                   const char *locale, thorp_line *out, uint32_t capacity,
                                   uint32_t *count) {
    uint32_t owner;
    TRY(th_find_item(pack, database, item, &owner));
    out_list list = OUT_LIST(out, capacity, count);
    row_range lines = th_range(pack, ITEM_LINES, owner);
    for (uint32_t row = lines.first; row < lines.end; row++) {
        thorp_text text =
            th_translate(pack, locale, TEXT_OF_LINE, row, th_string(pack, LINE_TEXT, row));
        th_list_add(&list, &(thorp_line){th_cell_hash(pack, LINE_SPEAKER, row), text});
    }
    return th_list_finish(&list);
}

static thorp_asset asset_at(const thorp_pack *pack, uint32_t row) {
    row_range content = th_range(pack, ASSET_CONTENT, row);
    const uint8_t *data = (const uint8_t *)th_array(pack, ASSET_DATA) + content.first;
    bool embedded = th_cell(pack, SETTING, SETTING_EMBEDS_ASSETS);
    return (thorp_asset){th_string(pack, ASSET_PATH, row), embedded ? data : NULL,
                         embedded ? content.end - content.first : 0};
}

thorp_result thorp_pack_list_assets(const thorp_pack *pack, thorp_asset *out, uint32_t capacity,
                                    uint32_t *count) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    out_list list = OUT_LIST(out, capacity, count);
    for (uint32_t row = 0; row < pack->extents[N_ASSETS]; row++) {
        thorp_asset asset = asset_at(pack, row);
        th_list_add(&list, &asset);
    }
    return th_list_finish(&list);
}

thorp_result thorp_asset_find(const thorp_pack *pack, const char *path, thorp_asset *asset) {
    TRY(th_need(pack && path && asset, THORP_ERROR_ARGUMENT));
    row_range rows = {0, pack->extents[N_ASSETS]};
    while (rows.first < rows.end) {
        uint32_t middle = rows.first + (rows.end - rows.first) / 2;
        int order = strcmp(th_string(pack, ASSET_PATH, middle).data, path);
        if (order == 0) {
            *asset = asset_at(pack, middle);
            return THORP_OK;
        }
        rows = order < 0 ? (row_range){middle + 1, rows.end} : (row_range){rows.first, middle};
    }
    return THORP_ERROR_UNKNOWN_ID;
}
