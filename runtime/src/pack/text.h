/* Strings and their translations. */
#ifndef THORP_SRC_PACK_TEXT_H
#define THORP_SRC_PACK_TEXT_H

#include "src/pack/pack.h"

thorp_text th_string_at(const thorp_pack *pack, uint64_t offset);
thorp_text th_string(const thorp_pack *pack, pack_section section, uint32_t row);

/* The translation of a row's text, or else `source`. */
thorp_text th_translate(const thorp_pack *pack, const char *locale, text_kind kind, uint32_t row,
                        thorp_text source);

#endif
