#include "source/sheets/numbers.h"

#include "base/memory.h"
#include "source/loose.h"

#define DIGITS "0123456789"
#define MINUS_SIGN "\xE2\x88\x92"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_group(const char *at, const char *mark) {
    return starts_with(at, mark) && strspn(at + strlen(mark), DIGITS) == 3;
}

/* The mark after the first digits, if they could be thousands; or NULL. The last three are the
 * no-break space, its narrow form and the curly apostrophe. */
static const char *group_mark(const char *digits) {
    static const char *const marks[] = {",",           ".", " ", "'", "\xC2\xA0", "\xE2\x80\xAF",
                                        "\xE2\x80\x99"};
    size_t count = strspn(digits, DIGITS);
    for (size_t i = 0; count >= 1 && count <= 3 && digits[0] != '0' && i < COUNT_OF(marks); i++) {
        if (is_group(digits + count, marks[i])) {
            return marks[i];
        }
    }
    return NULL;
}

/* For 1,125 or 1.125. A last zero is a sign of thousands, since decimals are saved without. */
static bool is_surely_decimal(const char *group, number_context known) {
    if (known.is_whole) {
        return false;
    }
    return *group == '.' ? !known.has_decimal_commas : known.has_decimal_commas && group[3] != '0';
}

number_reading read_sheet_number(const char *text, number_context known, buffer *out) {
    buffer_truncate(out, 0);
    size_t sign = starts_with(text, MINUS_SIGN) ? strlen(MINUS_SIGN) : *text == '-' || *text == '+';
    buffer_add_text(out, sign && *text != '+' ? "-" : "");
    const char *at = text + sign;
    const char *mark = group_mark(at);
    size_t count = strspn(at, DIGITS);
    buffer_add(out, at, count);
    at += count;
    if (mark && (*at == ',' || *at == '.') && !at[4]) {
        if (!is_surely_decimal(at, known)) {
            return NUMBER_AMBIGUOUS;
        }
        mark = NULL;
    }
    if (mark && (*at == ',' || *at == '.') && (at[4] == 'e' || at[4] == 'E')) {
        mark = NULL;
    }
    for (; mark && is_group(at, mark); at += strlen(mark) + 3) {
        buffer_add(out, at + strlen(mark), 3);
    }
    if ((mark && *at == *mark) || *at == '-' || *at == '+') {
        return NUMBER_NONE;
    }
    bool has_comma = *at == ',' && strspn(at + 1, DIGITS) > 0;
    buffer_printf(out, "%s%s", has_comma ? "." : "", at + has_comma);
    return !loose_is_number(out->bytes) ? NUMBER_NONE
           : has_comma                  ? NUMBER_WITH_DECIMAL_COMMA
                                        : NUMBER_PLAIN;
}
