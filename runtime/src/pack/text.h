/* Strings and their translations. */
#ifndef THORP_SRC_PACK_TEXT_H
#define THORP_SRC_PACK_TEXT_H

#include "src/pack/pack.h"

thorp_text th_string_at(const thorp_pack *pack, uint64_t offset);
thorp_text th_string(const thorp_pack *pack, pack_section section, uint32_t row);

/* NONE is the locale of the source text. */
thorp_text th_locale_name(const thorp_pack *pack, uint32_t locale);

typedef struct locale_match {
    uint32_t locale; /* NONE for the source */
    uint32_t row;    /* of the key */
} locale_match;

#define ANY_KEY UINT64_MAX

/* The nearest to `locale` of the source and those locales whose sorted run of `keys` has `key`. */
locale_match th_nearest_locale(const thorp_pack *pack, const char *locale, pack_section start,
                               pack_section keys, uint64_t key);

/* The row of an item's line. */
thorp_result th_find_line(const thorp_pack *pack, thorp_id database, thorp_id item, uint32_t index,
                          uint32_t *line);

/* The translation of a row's text, or else `source`. */
thorp_text th_translate(const thorp_pack *pack, const char *locale, text_kind kind, uint32_t row,
                        thorp_text source);

/* The same, where the source is that row of a column. */
thorp_text th_translate_cell(const thorp_pack *pack, const char *locale, text_kind kind,
                             uint32_t row, pack_section section);

#endif
