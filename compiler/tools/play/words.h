/* The words of a play command, quoted as in a POSIX shell, and the numbers and dates among them. */
#ifndef TOOLS_PLAY_WORDS_H
#define TOOLS_PLAY_WORDS_H

#include "tools/play/game.h"

bool is_blank(const char *line);
bool is_comment(const char *line);

/* Copies one word from `*from` to `*to`, and moves both past it. Returns a fault, or NULL. */
const char *take_word(const char **from, char **to);

/* Returns what is wrong with the line, or NULL. A comment may follow the words. */
const char *split_words(game *play, const char *line, text_slice *words);

/* With a space between each two. */
const char *joined_words(game *play, text_slice words);

/* As it must be typed. */
const char *quoted_word(game *play, const char *id);

/* "click A" or "drag A B". */
const char *move_command(game *play, const thorp_step *step);

/* A word as valid UTF-8, composed as the content's texts are. */
const char *word_text(game *play, const char *typed);

/* The ID that a word names, which is read as NFC. */
thorp_id word_id(game *play, const char *typed);

/* Digits with an optional sign. A number beyond 64 bits gives the nearest one within. */
bool parse_integer(const char *typed, int64_t *number);

/* The form YYYY-MM-DD, with a year from 1. Whether the month has that day is left to the rules. */
bool parse_date(const char *typed, thorp_date *date);

#endif
