/* The syntax of placeholders, for the compiler's checks and the runtime's formatting alike:
 *
 *     {name}
 *     {name, select, KEY {...} other {...}}
 *     {name, plural, =N {...} CATEGORY {...} other {...}}
 *
 * Outside these, `{{` is a brace. In a branch there is no escape, and `#` is a plural's number. */
#ifndef THORP_FORMAT_MESSAGE_H
#define THORP_FORMAT_MESSAGE_H

#include "format/text_span.h"

#include <stdint.h>

/* Of forms within forms. */
enum { MAX_MESSAGE_NESTING = 16 };

typedef enum {
    PIECE_TEXT,
    PIECE_NUMBER_SIGN, /* in a branch */
    PIECE_VALUE,
    PIECE_SELECT,
    PIECE_PLURAL,
    PIECE_BROKEN /* a brace that begins none of the forms; it stays as written */
} piece_kind;

typedef enum {
    MESSAGE_SOUND,
    MESSAGE_NO_NAME,
    MESSAGE_NOT_CLOSED,
    MESSAGE_UNKNOWN_FORM, /* neither select nor plural, and then a comma */
    MESSAGE_BAD_BRANCH,   /* not a key and then a text in braces; or nested too deep */
    MESSAGE_BAD_CATEGORY,
    MESSAGE_NO_OTHER
} message_fault;

typedef struct message_piece {
    piece_kind kind;
    text_span text; /* as written, but that `{{` is one brace */
    text_span name;
    text_span branches; /* for th_message_next_branch */
    message_fault fault;
} message_piece;

/* Each takes one off the front of `rest`, and returns false at its end. */
bool th_message_next(text_span *rest, bool in_branch, message_piece *piece);
bool th_message_next_branch(text_span *rest, text_span *key, text_span *body);

/* Reads a whole number in decimal, with an optional minus, that fits in 63 bits. */
bool th_span_read_number(text_span text, int64_t *number);

#endif
