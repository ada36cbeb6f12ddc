/* Everything that holds text is drafted on one thread, so that each string is stored once and
 * always in the same place. */
#ifndef EMIT_PACK_WORDS_H
#define EMIT_PACK_WORDS_H

#include "emit/emitter.h"

typedef struct drafted_translation {
    uint32_t locale;
    uint32_t key;
    const char *text;
} drafted_translation;

typedef struct word_drafter {
    emitter *pack;
    pack_draft *draft;
    hash_map strings; /* from a string's hash to its offset */
    LIST(drafted_translation) translations;
} word_drafter;

void words_add_translations(word_drafter *words, const translatable *text, text_kind kind,
                            uint32_t row);

/* Each returns the string's offset. NULL is the empty string. */
uint32_t words_intern(word_drafter *words, const char *text);
uint32_t words_intern_translatable(word_drafter *words, const translatable *text, text_kind kind,
                                   uint32_t row);
uint32_t words_intern_asset(word_drafter *words, uint32_t file);

void words_draft_string(word_drafter *words, pack_section section, const char *text);
void words_draft_translatable(word_drafter *words, pack_section section, const translatable *text,
                              text_kind kind);

/* pack_fields.c, in this order: the declarations, each item's values, each choice's arguments, and
 * the fields of lines with their values. */
void draft_field_declarations(word_drafter *words);
void draft_item_properties(word_drafter *words, uint32_t database_index, const record *entry);
void draft_arguments(word_drafter *words);
void draft_line_fields(word_drafter *words);

void draft_scenarios(word_drafter *words);
void draft_add_on_sections(word_drafter *words);

#endif
