/* Reads the small pieces of a script: names, quoted texts, words and values. A function that
 * returns false has reported why, and may have left tokens for its caller to take back. */
#ifndef SOURCE_SCRIPT_SCANNER_H
#define SOURCE_SCRIPT_SCANNER_H

#include "source/phrases.h"

typedef SLICE(const source_token) token_slice;

typedef struct script_scanner {
    source_document *document;
    phrase whole;
    const char *at;       /* the next piece: blanks and comments are passed over at once */
    const char *last_end; /* of the piece before it */
    const char *end;
    uint32_t depth;       /* of brackets */
    token_slice guards;   /* the entries of `requires` that the enclosing `if`s give */
    index_list *comments; /* if not NULL, gains the offset of each comment, perhaps twice */
} script_scanner;

/* ---- Moving ---- */

/* Goes on to the first piece at or after `at`. */
void scan_from(script_scanner *scan, const char *at);

uint32_t scan_offset(const script_scanner *scan, const char *at);

/* NUL at the end. */
static inline char scan_peek(const script_scanner *scan) {
    return (char)(scan->at < scan->end ? *scan->at : '\0');
}

bool scan_sees(const script_scanner *scan, const char *mark);
bool scan_takes(script_scanner *scan, const char *mark);

/* The same for a whole word, in any letter case. */
bool scan_sees_word(const script_scanner *scan, const char *keyword);
bool scan_takes_word(script_scanner *scan, const char *keyword);

/* Where the name without quotes that starts at `at` ends; `at` if there is none. */
const char *bare_name_end(const char *at, const char *end);

/* Where a comment starts in the stretch, which follows a blank or a mark; or `end`. */
const char *comment_start(const char *at, const char *end);

bool scan_sees_name(const script_scanner *scan);

/* Passes over a name without reading it. Returns false, silently, if there is none. */
bool scan_skips_name(script_scanner *scan);

/* ---- Faults ---- */

diagnostic *scan_fault(const script_scanner *scan, const char *at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reports that the next piece is not what is `wanted`. `remedy` may be NULL. Returns false. */
bool scan_expected(const script_scanner *scan, const char *wanted, const char *remedy);

/* Goes one bracket deeper, unless that is past the limit. The caller lowers `depth` again. */
bool scan_descend(script_scanner *scan);

/* Whether the value at this token, with `above` containers around it, is within the limit. */
bool check_nesting(source_document *document, uint32_t first, uint32_t above);

/* ---- Tokens ---- */

/* A key that nobody wrote. */
void add_implied_key(script_scanner *scan, const char *key, const char *at);

uint32_t scan_open(script_scanner *scan, node_kind kind);
void scan_close(script_scanner *scan, uint32_t opened);

/* Makes the values from this token on into a list. */
void wrap_in_list(script_scanner *scan, uint32_t first, const char *start);

/* Makes the last value, which starts at this token, the only member of an object. */
void wrap_in_object(script_scanner *scan, uint32_t first, const char *key, const char *start);

/* An ID or a key, bare or in quotes. */
bool scan_name(script_scanner *scan, const char *wanted);

/* Text with escapes, from `start` to `end`. */
bool add_words(script_scanner *scan, const char *start, const char *end);

/* Where the quoted text that starts at `quote` ends, after its closing quote; or NULL. */
const char *quoted_end(const char *quote, const char *end);

/* What a value without quotes is: a number, true, false and null are as in JSON. */
node_kind bare_kind(const char *text, size_t length);

/* A text in quotes, a list, an object, or whatever stands before the next comma or `closer`. */
bool scan_value(script_scanner *scan, char closer);

/* One value, or a list if there are commas, up to `closer`, which is NUL for the end. */
bool scan_values(script_scanner *scan, char closer);

/* ---- Phrases. Each adds the items up to the end, without a container around them. ---- */

bool scan_phrase(script_scanner *scan, phrase_kind kind);

/* Whether a name comes next that is none of a phrase's keywords. */
bool scan_sees_operand(const script_scanner *scan);

/* Adds one entry that holds when the condition does not. */
bool scan_denied_condition(script_scanner *scan);

/* Adds the scanner's `guards`, unless that would take memory out of proportion to the file. */
bool add_guards(script_scanner *scan);

#endif
