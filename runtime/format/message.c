#include "format/message.h"

#include "format/plurals.h"

/* Here and not with the rules, so that reading a message does not link them. */
const char th_plural_names[PLURAL_COUNT][6] = {"zero", "one", "two", "few", "many", "other"};

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

static bool starts_with(text_span text, char letter) {
    return text.start < text.end && *text.start == letter;
}

static bool take_letter(text_span *rest, char letter) {
    bool is_there = starts_with(*rest, letter);
    rest->start += is_there;
    return is_there;
}

/* Up to the next brace or comma, without the blanks around it. */
static text_span take_word(text_span *rest) {
    while (rest->start < rest->end && is_blank(*rest->start)) {
        rest->start++;
    }
    text_span word = {rest->start, rest->start};
    for (; rest->start < rest->end && *rest->start != '{' && *rest->start != '}' &&
           *rest->start != ',';
         rest->start++) {
        word.end = is_blank(*rest->start) ? word.end : rest->start + 1;
    }
    return word;
}

bool th_span_read_number(text_span text, int64_t *number) {
    bool is_negative = take_letter(&text, '-');
    int64_t size = 0;
    for (const char *digit = text.start; digit < text.end; digit++) {
        if (*digit < '0' || *digit > '9' || size > (INT64_MAX - (*digit - '0')) / 10) {
            return false;
        }
        size = size * 10 + (*digit - '0');
    }
    *number = is_negative ? -size : size;
    return text.start < text.end;
}

bool th_message_next_branch(text_span *rest, text_span *key, text_span *body) {
    text_span left = *rest;
    *key = take_word(&left);
    if (span_length(*key) == 0 || !take_letter(&left, '{')) {
        return false;
    }
    /* A form and its branch each open one. */
    int depth = 1;
    for (const char *next = left.start; next < left.end && depth < 2 * MAX_MESSAGE_NESTING;
         next++) {
        depth += (*next == '{') - (*next == '}');
        if (depth == 0) {
            *body = (text_span){left.start, next};
            rest->start = next + 1;
            return true;
        }
    }
    return false;
}

static bool is_plural_key(text_span key) {
    for (int category = 0; category < PLURAL_COUNT; category++) {
        if (span_is(key, th_plural_names[category])) {
            return true;
        }
    }
    return take_letter(&key, '=') && th_span_read_number(key, &(int64_t){0});
}

static message_fault read_branches(text_span *rest, message_piece *piece) {
    bool has_other = false;
    piece->branches.start = rest->start;
    for (text_span key, body; th_message_next_branch(rest, &key, &body);) {
        if (piece->kind == PIECE_PLURAL && !is_plural_key(key)) {
            return MESSAGE_BAD_CATEGORY;
        }
        has_other |= span_is(key, "other");
    }
    piece->branches.end = rest->start;
    bool has_more = span_length(take_word(rest)) > 0;
    if (has_more || !take_letter(rest, '}')) {
        return !has_more && rest->start == rest->end ? MESSAGE_NOT_CLOSED : MESSAGE_BAD_BRANCH;
    }
    return has_other ? MESSAGE_SOUND : MESSAGE_NO_OTHER;
}

/* From after its opening brace. */
static message_fault read_form(text_span *rest, message_piece *piece) {
    piece->kind = PIECE_VALUE;
    piece->name = take_word(rest);
    if (span_length(piece->name) == 0) {
        return MESSAGE_NO_NAME;
    }
    if (!take_letter(rest, ',')) {
        return take_letter(rest, '}') ? MESSAGE_SOUND : MESSAGE_NOT_CLOSED;
    }
    text_span form = take_word(rest);
    piece->kind = span_is(form, "plural") ? PIECE_PLURAL : PIECE_SELECT;
    if (!(span_is(form, "plural") || span_is(form, "select")) || !take_letter(rest, ',')) {
        return MESSAGE_UNKNOWN_FORM;
    }
    return read_branches(rest, piece);
}

bool th_message_next(text_span *rest, bool in_branch, message_piece *piece) {
    if (rest->start == rest->end) {
        return false;
    }
    *piece = (message_piece){.kind = PIECE_TEXT, .text = {rest->start, rest->start + 1}};
    if (in_branch && take_letter(rest, '#')) {
        piece->kind = PIECE_NUMBER_SIGN;
    } else if (!take_letter(rest, '{')) {
        while (rest->start < rest->end && *rest->start != '{' &&
               !(in_branch && *rest->start == '#')) {
            piece->text.end = ++rest->start;
        }
    } else if (in_branch || !take_letter(rest, '{')) {
        text_span after = *rest;
        piece->fault = read_form(&after, piece);
        if (piece->fault == MESSAGE_SOUND) {
            piece->text.end = rest->start = after.start;
        } else {
            piece->kind = PIECE_BROKEN;
        }
    }
    return true;
}
