/* Strings, translations and assets. */
#include "src/pack/text.h"

#include "format/locale.h"
#include "src/pack/find.h"

thorp_text th_string_at(const thorp_pack *pack, uint64_t offset) {
    const char *strings = th_array(pack, STRING_DATA);
    return th_text(offset < pack->extents[N_STRING_BYTES] ? strings + offset : strings);
}

thorp_text th_string(const thorp_pack *pack, pack_section section, uint32_t row) {
    return th_string_at(pack, th_cell(pack, section, row));
}

thorp_text th_locale_name(const thorp_pack *pack, uint32_t locale) {
    return locale == NONE ? th_string(pack, PROJECT_TEXT, PROJECT_LOCALE)
                          : th_string(pack, LOCALE_NAME, locale);
}

static uint32_t nearness_of(const thorp_pack *pack, const locale_parts *asked, uint32_t locale) {
    locale_parts offered = th_locale_parse(th_locale_name(pack, locale).data);
    return th_locale_nearness(asked, &offered);
}

/* A translation into the source's own locale is there to replace its text. */
static bool rewords_the_source(const thorp_pack *pack, uint32_t locale) {
    locale_parts source = th_locale_parse(th_locale_name(pack, NONE).data);
    return nearness_of(pack, &source, locale) == nearness_of(pack, &source, NONE);
}

locale_match th_nearest_locale(const thorp_pack *pack, const char *locale, pack_section start,
                               pack_section keys, uint64_t key) {
    locale_match best = {NONE, NONE};
    if (!locale || pack->extents[N_LOCALES] == 0) {
        return best;
    }
    locale_parts asked = th_locale_parse(locale);
    uint32_t to_beat = nearness_of(pack, &asked, NONE);
    for (uint32_t i = 0; i < pack->extents[N_LOCALES]; i++) {
        uint32_t nearness = nearness_of(pack, &asked, i);
        bool ties_with_source = nearness > 0 && nearness == to_beat && best.locale == NONE;
        if (nearness <= to_beat && !(ties_with_source && rewords_the_source(pack, i))) {
            continue;
        }
        uint32_t row =
            key == ANY_KEY ? 0 : th_search(pack, keys, th_range(pack, start, i), (uint32_t)key);
        if (row != NONE) {
            best = (locale_match){i, row};
            to_beat = nearness;
        }
    }
    return best;
}

thorp_text th_translate(const thorp_pack *pack, const char *locale, text_kind kind, uint32_t row,
                        thorp_text source) {
    locale_match found = th_nearest_locale(pack, locale, LOCALE_TRANSLATIONS, TRANSLATION_KEY,
                                           translation_key(kind, row));
    return found.row == NONE ? source : th_string(pack, TRANSLATION_TEXT, found.row);
}

thorp_text th_translate_cell(const thorp_pack *pack, const char *locale, text_kind kind,
                             uint32_t row, pack_section section) {
    return th_translate(pack, locale, kind, row, th_string(pack, section, row));
}

thorp_result thorp_pack_find_locale(const thorp_pack *pack, const char *locale,
                                    thorp_text *nearest) {
    TRY(th_need(pack && nearest, THORP_ERROR_ARGUMENT));
    *nearest = th_locale_name(
        pack,
        th_nearest_locale(pack, locale, LOCALE_TRANSLATIONS, TRANSLATION_KEY, ANY_KEY).locale);
    return THORP_OK;
}

thorp_result thorp_pack_read_name(const thorp_pack *pack, const char *locale, thorp_text *name) {
    TRY(th_need(pack && name, THORP_ERROR_ARGUMENT));
    *name =
        th_translate(pack, locale, TEXT_OF_TITLE, 0, th_string(pack, PROJECT_TEXT, PROJECT_NAME));
    return THORP_OK;
}

thorp_result thorp_database_read_title(const thorp_pack *pack, thorp_id database,
                                       const char *locale, thorp_text *title) {
    TRY(th_need(title != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_database(pack, database, &row));
    thorp_text source =
        th_string(pack, th_cell(pack, DATABASE_TITLE, row) ? DATABASE_TITLE : DATABASE_NAME, row);
    *title = th_translate(pack, locale, TEXT_OF_TITLE, 1 + row, source);
    return THORP_OK;
}

thorp_result th_find_line(const thorp_pack *pack, thorp_id database, thorp_id item, uint32_t index,
                          uint32_t *line) {
    uint32_t owner;
    TRY(th_find_item(pack, database, item, &owner));
    row_range lines = th_range(pack, ITEM_LINES, owner);
    *line = lines.first + index;
    return th_need(index < range_length(lines), THORP_ERROR_ARGUMENT);
}

thorp_result thorp_line_read_id(const thorp_pack *pack, thorp_id database, thorp_id item,
                                uint32_t index, thorp_text *id) {
    TRY(th_need(id != NULL, THORP_ERROR_ARGUMENT));
    uint32_t line;
    TRY(th_find_line(pack, database, item, index, &line));
    *id = th_string(pack, LINE_ID, line);
    return THORP_OK;
}

static thorp_result list_strings(const thorp_pack *pack, pack_section section, row_range rows,
                                 out_list *list) {
    for (uint32_t row = rows.first; row < rows.end; row++) {
        thorp_text text = th_string(pack, section, row);
        th_list_add(list, &text);
    }
    return th_list_finish(list);
}

thorp_result thorp_pack_list_locales(const thorp_pack *pack, thorp_text *out, uint32_t capacity,
                                     uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    return list_strings(pack, LOCALE_NAME, (row_range){0, pack->extents[N_LOCALES]}, &list);
}

thorp_result thorp_item_describe(const thorp_pack *pack, thorp_id database, thorp_id item,
                                 const char *locale, thorp_item_info *info) {
    TRY(th_need(info != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    info->id_text = th_string(pack, ITEM_ID, row);
    info->name = th_translate_cell(pack, locale, TEXT_OF_NAME, row, ITEM_NAME);
    info->text = th_translate_cell(pack, locale, TEXT_OF_ITEM, row, ITEM_TEXT);
    return THORP_OK;
}

thorp_result thorp_item_list_former_ids(const thorp_pack *pack, thorp_id database, thorp_id item,
                                        thorp_text *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    return list_strings(pack, FORMER_ID, th_range(pack, ITEM_FORMER_IDS, row), &list);
}

thorp_result thorp_item_list_lines(const thorp_pack *pack, thorp_id database, thorp_id item,
                                   const char *locale, thorp_line *out, uint32_t capacity,
                                   uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t owner;
    TRY(th_find_item(pack, database, item, &owner));
    row_range lines = th_range(pack, ITEM_LINES, owner);
    for (uint32_t row = lines.first; row < lines.end; row++) {
        thorp_text text = th_translate_cell(pack, locale, TEXT_OF_LINE, row, LINE_TEXT);
        th_list_add(&list, &(thorp_line){th_cell_hash(pack, LINE_SPEAKER, row), text});
    }
    return th_list_finish(&list);
}

static thorp_asset asset_at(const thorp_pack *pack, uint32_t row) {
    row_range content = th_range(pack, ASSET_CONTENT, row);
    const uint8_t *data = (const uint8_t *)th_array(pack, ASSET_DATA) + content.first;
    bool embedded =
        th_cell(pack, SETTING, SETTING_EMBEDS_ASSETS) && !th_cell(pack, ASSET_IS_OUTSIDE, row);
    return (thorp_asset){th_string(pack, ASSET_PATH, row), embedded ? data : NULL,
                         embedded ? content.end - content.first : 0};
}

thorp_result thorp_pack_list_assets(const thorp_pack *pack, thorp_asset *out, uint32_t capacity,
                                    uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    for (uint32_t row = 0; row < pack->extents[N_ASSETS]; row++) {
        thorp_asset asset = asset_at(pack, row);
        th_list_add(&list, &asset);
    }
    return th_list_finish(&list);
}

static thorp_result find_asset(const thorp_pack *pack, const char *path, uint32_t *row) {
    TRY(th_need(pack && path, THORP_ERROR_ARGUMENT));
    row_range rows = {0, pack->extents[N_ASSETS]};
    while (rows.first < rows.end) {
        *row = rows.first + range_length(rows) / 2;
        int order = strcmp(th_string(pack, ASSET_PATH, *row).data, path);
        if (order == 0) {
            return THORP_OK;
        }
        rows = order < 0 ? (row_range){*row + 1, rows.end} : (row_range){rows.first, *row};
    }
    return THORP_ERROR_UNKNOWN_ID;
}

thorp_result thorp_asset_find(const thorp_pack *pack, const char *path, thorp_asset *asset) {
    TRY(th_need(asset != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(find_asset(pack, path, &row));
    *asset = asset_at(pack, row);
    return THORP_OK;
}

thorp_result thorp_asset_read_add_on(const thorp_pack *pack, const char *path,
                                     thorp_text *project) {
    TRY(th_need(project != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(find_asset(pack, path, &row));
    *project = th_string(pack, ADD_ON_ID, th_optional(pack, ASSET_ADD_ON, row));
    return THORP_OK;
}

thorp_result thorp_pack_list_extended(const thorp_pack *pack, thorp_text *out, uint32_t capacity,
                                      uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    return list_strings(pack, EXTENDED_PROJECT, (row_range){0, pack->extents[N_EXTENDED_PROJECTS]},
                        &list);
}

thorp_result thorp_pack_list_add_ons(const thorp_pack *pack, thorp_add_on *out, uint32_t capacity,
                                     uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    for (uint32_t row = 0; row < pack->extents[N_ADD_ONS]; row++) {
        th_list_add(&list, &(thorp_add_on){th_string(pack, ADD_ON_ID, row),
                                           th_string(pack, ADD_ON_VERSION, row)});
    }
    return th_list_finish(&list);
}
