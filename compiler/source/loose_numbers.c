/* Numbers are read from their digits, so that no rounding and no locale can change one. */
#include "source/loose.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* Far past any double, and past the digits that a file can hold. */
enum { HUGE_EXPONENT = 1000000000 };

/* The digits of `whole` and then of `fraction`, times ten to the `exponent`. */
typedef struct decimal {
    bool negative;
    const char *whole;
    size_t whole_length;
    const char *fraction;
    size_t fraction_length;
    int64_t exponent;
} decimal;

static size_t count_digits(const char *text) {
    size_t count = 0;
    while (text[count] >= '0' && text[count] <= '9') {
        count++;
    }
    return count;
}

static const char *skip_spaces(const char *at) {
    while (*at == ' ' || *at == '\t') {
        at++;
    }
    return at;
}

static const char *read_exponent(const char *at, int64_t *exponent) {
    bool negative = at[1] == '-';
    const char *digits = at + 1 + (negative || at[1] == '+');
    size_t count = count_digits(digits);
    for (size_t i = 0; i < count && *exponent < HUGE_EXPONENT; i++) {
        *exponent = *exponent * 10 + (digits[i] - '0');
    }
    *exponent = negative ? -*exponent : *exponent;
    return count ? digits + count : at;
}

static bool parse_decimal(const char *at, decimal *number) {
    at = skip_spaces(at);
    *number = (decimal){.negative = *at == '-'};
    number->whole = at + (*at == '-' || *at == '+');
    number->whole_length = count_digits(number->whole);
    at = number->whole + number->whole_length;
    number->fraction = at + (*at == '.');
    number->fraction_length = count_digits(number->fraction);
    at = number->fraction + number->fraction_length;
    if (*at == 'e' || *at == 'E') {
        at = read_exponent(at, &number->exponent);
    }
    number->exponent -= (int64_t)number->fraction_length;
    return number->whole_length + number->fraction_length > 0 && !*skip_spaces(at);
}

static bool read_decimal(const node *item, decimal *number) {
    size_t length;
    const char *text = node_text(item, &length);
    return text && parse_decimal(text, number);
}

bool loose_is_number(const char *text) {
    decimal number;
    return parse_decimal(text, &number);
}

static int64_t append_digit(int64_t number, int digit) {
    return number > (INT64_MAX - digit) / 10 ? INT64_MAX : number * 10 + digit;
}

/* The number times ten to the `scale`, if that is whole. One too large becomes ±INT64_MAX. */
static bool scale_to_integer(const decimal *number, int scale, int64_t *result) {
    size_t count = number->whole_length + number->fraction_length;
    int64_t before_point = (int64_t)count + number->exponent + scale;
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        const char *digit = i < number->whole_length ? &number->whole[i]
                                                     : &number->fraction[i - number->whole_length];
        if ((int64_t)i < before_point) {
            sum = append_digit(sum, *digit - '0');
        } else if (*digit != '0') {
            return false;
        }
    }
    for (int64_t i = (int64_t)count; i < before_point && sum && sum < INT64_MAX; i++) {
        sum = append_digit(sum, 0);
    }
    *result = number->negative ? -sum : sum;
    return true;
}

static bool read_whole(const node *item, int64_t *whole) {
    enum { SAFE_DIGITS = 18 };
    size_t length;
    const char *text = node_text(item, &length);
    if (length > 0 && length <= SAFE_DIGITS && count_digits(text) == length) { /* as most are */
        for (*whole = 0; *text; text++) {
            *whole = *whole * 10 + (*text - '0');
        }
        return true;
    }
    decimal written;
    return read_decimal(item, &written) && scale_to_integer(&written, 0, whole);
}

bool loose_integer(const node *item, int64_t min, int64_t max, int64_t *number) {
    if (!node_present(item)) {
        return false;
    }
    int64_t whole;
    if (!read_whole(item, &whole)) {
        loose_wrong_type(item, "a whole number");
        return false;
    }
    if (whole < min || whole > max) {
        char range[80];
        snprintf(range, sizeof range, "a number from %" PRId64 " to %" PRId64, min, max);
        loose_refuse(item, CODE_BAD_VALUE, range);
        return false;
    }
    *number = whole;
    return true;
}

bool loose_int32(const node *item, int32_t *number) {
    int64_t wide;
    if (!loose_integer(item, INT32_MIN, INT32_MAX, &wide)) {
        return false;
    }
    *number = (int32_t)wide;
    return true;
}

bool loose_thousandths(const node *item, uint32_t max, uint32_t *number) {
    if (!node_present(item)) {
        return false;
    }
    decimal written;
    int64_t thousandths;
    if (!read_decimal(item, &written)) {
        loose_wrong_type(item, "a number");
        return false;
    }
    if (!scale_to_integer(&written, 3, &thousandths) || thousandths < 0 || thousandths > max) {
        char range[80];
        snprintf(range, sizeof range, "a number from 0 to %" PRIu32 " with at most three decimals",
                 max / 1000);
        loose_refuse(item, CODE_BAD_VALUE, range);
        return false;
    }
    *number = (uint32_t)thousandths;
    return true;
}

/* strtod is given no decimal point, since the locale decides what that looks like. */
static double nearest_double(const decimal *number) {
    buffer text = {0};
    buffer_add(&text, number->whole, number->whole_length);
    buffer_add(&text, number->fraction, number->fraction_length);
    buffer_printf(&text, "e%" PRId64, number->exponent);
    double size = strtod(text.bytes, NULL);
    buffer_free(&text);
    return number->negative && size > 0 ? -size : size;
}

double loose_number_in(const char *text) {
    decimal written;
    return parse_decimal(text, &written) ? nearest_double(&written) : 0;
}

bool loose_real(const node *item, double *number) {
    if (!node_present(item)) {
        return false;
    }
    decimal written;
    if (!read_decimal(item, &written)) {
        loose_wrong_type(item, "a number");
        return false;
    }
    double real = nearest_double(&written);
    if (isinf(real)) {
        loose_refuse(item, CODE_BAD_VALUE, "a number that fits a 64-bit float");
        return false;
    }
    *number = real;
    return true;
}
