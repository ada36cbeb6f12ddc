/* Conditions, effects and costs. Past their few operators they are pairs of a key and its value,
 * such as `at pier` or `chance 50`, so a field that comes later needs nothing here. */
#include "source/script/scanner.h"
#include "source/spelling.h"

#include <inttypes.h>
#include <stdio.h>

/* The root, a database and a record stand around a phrase. */
enum { LEVELS_ABOVE_PHRASE = 3 };

/* How many tokens the conditions of `if`s may bring a file to, past one for each byte. */
enum { SPARE_TOKENS = 1 << 20 };

/* ---- Numbers ---- */

typedef struct number {
    int64_t value;
    const char *start;
    const char *end;
} number;

/* Returns false, silently, if the next piece is anything else. */
static bool takes_number(script_scanner *scan, number *out) {
    bool negative = scan_peek(scan) == '-';
    const char *digits = scan->at + (negative || scan_peek(scan) == '+');
    const char *at = digits;
    int64_t size = 0;
    for (; at < scan->end && *at >= '0' && *at <= '9' && at - digits < MAX_PHRASE_DIGITS; at++) {
        size = size * 10 + (*at - '0');
    }
    bool starts_range = scan->end - at >= 2 && at[0] == '.' && at[1] == '.';
    if (at == digits || (!starts_range && bare_name_end(at, scan->end) != at)) {
        return false;
    }
    *out = (number){negative ? -size : size, scan->at, at};
    scan_from(scan, at);
    return true;
}

static bool scan_number(script_scanner *scan, number *out, const char *remedy) {
    return takes_number(scan, out) || scan_expected(scan, "a whole number", remedy);
}

static void add_number(script_scanner *scan, const number *written, int64_t value) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, value);
    document_add(scan->document, NODE_NUMBER, scan_offset(scan, written->start),
                 scan_offset(scan, written->end), digits, (size_t)length);
}

/* A number, or a range as a list of its ends. `sign` is 1 or -1. */
static bool scan_amount(script_scanner *scan, int sign, const char *remedy) {
    number low = {0};
    number high = {0};
    if (!scan_number(scan, &low, remedy)) {
        return false;
    }
    if (!scan_takes(scan, "..")) {
        add_number(scan, &low, sign * low.value);
        return true;
    }
    if (!scan_number(scan, &high, NULL)) {
        return false;
    }
    uint32_t first = scan->document->tokens.count;
    add_number(scan, sign > 0 ? &low : &high, sign > 0 ? low.value : -high.value);
    add_number(scan, sign > 0 ? &high : &low, sign > 0 ? high.value : -low.value);
    wrap_in_list(scan, first, low.start);
    return true;
}

/* ---- Names and pairs ---- */

/* Such as `+`, `&&` or `!fair`, which another language would have. */
static bool sees_foreign_operator(const script_scanner *scan) {
    const char *at = scan->at;
    while (at < scan->end && strchr("+-*/&|", *at)) {
        at++;
    }
    return scan_peek(scan) == '!' || (at > scan->at && bare_name_end(at, scan->end) == at);
}

bool scan_sees_operand(const script_scanner *scan) {
    static const char *const keywords[] = {"and", "or", "not", "of", "in", "if"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (scan_sees_word(scan, keywords[i])) {
            return false;
        }
    }
    return scan_sees_name(scan) && !sees_foreign_operator(scan);
}

static bool scan_operand(script_scanner *scan, const char *wanted) {
    if (scan_sees_operand(scan)) {
        return scan_name(scan, wanted);
    }
    return scan_expected(scan, wanted,
                         scan_peek(scan) == '!' ? "write \"not\""
                         : scan_sees_name(scan) ? "if that is an ID, put it in quotes"
                                                : NULL);
}

static bool scan_named(script_scanner *scan, const char *key, const char *wanted) {
    add_implied_key(scan, key, scan->at);
    return scan_operand(scan, wanted);
}

/* The scanner as it will be after the next name. */
static script_scanner after_name(const script_scanner *scan) {
    script_scanner ahead = *scan;
    scan_skips_name(&ahead);
    return ahead;
}

static bool sees_pair(const script_scanner *scan) {
    script_scanner ahead = after_name(scan);
    return scan_sees_operand(scan) && (scan_sees_operand(&ahead) || scan_peek(&ahead) == '(');
}

static bool scan_pair_value(script_scanner *scan) {
    if (scan_takes(scan, "(")) {
        return scan_values(scan, ')') && scan_takes(scan, ")");
    }
    number whole;
    script_scanner ahead = *scan;
    bool is_number = takes_number(&ahead, &whole) && !scan_sees(&ahead, "..") &&
                     bare_kind(whole.start, (size_t)(whole.end - whole.start)) == NODE_NUMBER;
    if (!scan_operand(scan, "a value")) {
        return false;
    }
    if (is_number) {
        scan->document->tokens.items[scan->document->tokens.count - 1].kind = NODE_NUMBER;
    }
    return true;
}

static bool scan_pairs(script_scanner *scan) {
    while (sees_pair(scan)) {
        if (!scan_name(scan, "a field's name") || !scan_pair_value(scan)) {
            return false;
        }
    }
    return true;
}

static bool scan_owner(script_scanner *scan) {
    return !scan_takes_word(scan, "of") || scan_named(scan, "villager", "a villager");
}

/* ---- Conditions ---- */

typedef struct comparison {
    const char *mark;
    bool gives_least;
    bool gives_most;
    int shift; /* quantities are whole, so `> 4` is `>= 5` */
} comparison;

static const comparison *comparison_ahead(const script_scanner *scan) {
    static const comparison all[] = {
        {">=", true, false, 0}, {"<=", false, true, 0}, {"==", true, true, 0},
        {"!=", true, true, 0},  {">", true, false, 1},  {"<", false, true, -1},
        {"=", true, true, 0},
    };
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (scan_sees(scan, all[i].mark)) {
            return &all[i];
        }
    }
    return NULL;
}

static void add_bound(script_scanner *scan, const char *key, const char *at, const number *bound,
                      int shift) {
    add_implied_key(scan, key, at);
    add_number(scan, bound, bound->value + shift);
}

static bool sees_bounds(const script_scanner *scan) {
    return comparison_ahead(scan) || scan_sees_word(scan, "in");
}

static bool scan_bounds(script_scanner *scan) {
    static const char remedy[] = "only numbers are compared; a filter is written as in "
                                 "\"weathers rain\" or \"weekdays (sat, sun)\"";
    const char *mark = scan->at;
    const comparison *kind = comparison_ahead(scan);
    number low = {0};
    number high = {0};
    scan_from(scan, mark + strlen(kind ? kind->mark : "in"));
    if (!scan_number(scan, &low, remedy)) {
        return false;
    }
    if (!kind && !scan_takes(scan, "..")) {
        return scan_expected(scan, "\"..\"", "write a range, as in \"trust in 2..5\"");
    }
    if (!kind && !scan_number(scan, &high, NULL)) {
        return false;
    }
    if (!kind || kind->gives_least) {
        add_bound(scan, "atLeast", mark, &low, kind ? kind->shift : 0);
    }
    if (!kind || kind->gives_most) {
        add_bound(scan, "atMost", mark, kind ? &low : &high, kind ? kind->shift : 0);
    }
    return true;
}

/* A stat, a condition's ID, or pairs; then perhaps whose it is, and bounds. */
static bool scan_test(script_scanner *scan) {
    const char *start = scan->at;
    script_scanner ahead = after_name(scan);
    bool has_pairs = sees_pair(scan);
    bool is_stat = !has_pairs && (sees_bounds(&ahead) || scan_sees_word(&ahead, "of"));
    bool counts_choices = has_pairs && scan_sees_word(scan, "made");
    uint32_t opened = scan_open(scan, NODE_OBJECT);
    bool has_subject = has_pairs ? scan_pairs(scan)
                                 : scan_named(scan, is_stat ? "stat" : "condition", "a condition");
    if (!has_subject || !scan_owner(scan)) {
        return false;
    }
    bool is_denied = scan_sees(scan, "!=");
    if (sees_bounds(scan)) {
        if (!scan_bounds(scan)) {
            return false;
        }
    } else if (is_stat) {
        return scan_expected(scan, "a comparison", "write one such as \">= 5\"");
    } else if (counts_choices) {
        add_bound(scan, "atLeast", start, &(number){1, scan->last_end, scan->last_end}, 0);
    }
    scan_close(scan, opened);
    if (is_denied) {
        wrap_in_object(scan, opened, "not", start);
    }
    return true;
}

static void skip_line_feeds(script_scanner *scan) {
    while (scan_takes(scan, "\n")) {
    }
}

static void group_as(script_scanner *scan, const char *key, uint32_t first, const char *start) {
    wrap_in_list(scan, first, start);
    wrap_in_object(scan, first, key, start);
}

/* Which operator's operands are added one by one, since the list that they join means it. */
typedef enum { SPREAD_NONE, SPREAD_AND, SPREAD_OR } spread;

static bool scan_condition(script_scanner *scan, spread spreads);

/* NOLINTBEGIN(misc-no-recursion): scan_descend bounds it. */

static bool scan_term(script_scanner *scan) {
    const char *start = scan->at;
    uint32_t first = scan->document->tokens.count;
    if (scan_takes_word(scan, "not")) {
        if (!scan_descend(scan) || !scan_term(scan)) {
            return false;
        }
        wrap_in_object(scan, first, "not", start);
    } else if (scan_takes(scan, "(")) {
        if (!scan_descend(scan) || !scan_condition(scan, SPREAD_NONE)) {
            return false;
        }
        if (!scan_takes(scan, ")")) {
            return scan_expected(scan, "\"and\", \"or\" or \")\"", NULL);
        }
    } else {
        return scan_peek(scan) == '{' ? scan_value(scan, '\0') : scan_test(scan);
    }
    scan->depth--;
    return true;
}

/* Terms with `and` between them. `may_spread` holds unless an `or` follows. */
static bool scan_terms(script_scanner *scan, bool may_spread) {
    const char *start = scan->at;
    uint32_t first = scan->document->tokens.count;
    bool are_several = false;
    while (scan_term(scan)) {
        if (scan_takes_word(scan, "and")) {
            skip_line_feeds(scan);
            are_several = true;
            continue;
        }
        if (are_several && (!may_spread || scan_sees_word(scan, "or"))) {
            group_as(scan, "all", first, start);
        }
        return true;
    }
    return false;
}

static bool scan_condition(script_scanner *scan, spread spreads) {
    const char *start = scan->at;
    uint32_t first = scan->document->tokens.count;
    bool are_several = false;
    while (scan_terms(scan, spreads == SPREAD_AND && !are_several)) {
        if (scan_takes_word(scan, "or")) {
            skip_line_feeds(scan);
            are_several = true;
            continue;
        }
        if (are_several && spreads != SPREAD_OR) {
            group_as(scan, "any", first, start);
        }
        return true;
    }
    return false;
}

/* NOLINTEND(misc-no-recursion) */

bool scan_denied_condition(script_scanner *scan) {
    const char *start = scan->at;
    uint32_t first = scan->document->tokens.count;
    if (!scan_phrase(scan, PHRASE_REQUIRES)) {
        return false;
    }
    const source_token *tokens = scan->document->tokens.items;
    if (token_after(&tokens[first]) != &tokens[scan->document->tokens.count]) {
        group_as(scan, "all", first, start);
    }
    wrap_in_object(scan, first, "not", start);
    return true;
}

bool add_guards(script_scanner *scan) {
    source_document *document = scan->document;
    if (scan->guards.count &&
        document->tokens.count + scan->guards.count > scan->whole.length + SPARE_TOKENS) {
        diagnostic *entry =
            report(document->log, CODE_LIMIT, (place){document->file, scan->guards.items->start},
                   "this condition is too long to repeat for all that stands under it");
        diagnostic_suggest(entry, "give it a name, with \"== condition ID\"");
        return false;
    }
    for (uint32_t i = 0; i < scan->guards.count; i++) {
        LIST_PUSH(scan->document->tokens, scan->guards.items[i]);
    }
    return true;
}

/* ---- Effects ---- */

static bool scan_change(script_scanner *scan) {
    if (!scan_named(scan, "stat", "an effect") || !scan_owner(scan)) {
        return false;
    }
    const char *mark = scan->at;
    bool takes_away = scan_takes(scan, "-=");
    bool adds = takes_away || scan_takes(scan, "+=");
    if (!adds && !scan_takes(scan, "=")) {
        return scan_expected(scan, "\"+=\", \"-=\" or \"=\"",
                             "an effect is such as \"coins += 1\", \"chapter harvest\" or, for a "
                             "behavior, \"ring()\"");
    }
    add_implied_key(scan, adds ? "add" : "set", mark);
    return scan_amount(scan, takes_away ? -1 : 1,
                       adds ? NULL
                            : "only a stat is set with \"=\"; a chapter begins with "
                              "\"chapter harvest\"");
}

/* `ring()` and `give(item = pen)`, but not the pair `chapter (five)`. */
static bool sees_call(const script_scanner *scan) {
    script_scanner ahead = after_name(scan);
    if (!scan_sees_operand(scan) || !scan_takes(&ahead, "(")) {
        return false;
    }
    return scan_sees(&ahead, ")") ||
           (scan_skips_name(&ahead) && (scan_sees(&ahead, "=") || scan_sees(&ahead, ":")));
}

static bool scan_argument(script_scanner *scan) {
    if (!scan_name(scan, "an argument's name")) {
        return false;
    }
    if (!scan_takes(scan, "=") && !scan_takes(scan, ":")) {
        return scan_expected(scan, "\"=\"", "write a list in brackets, as in \"items = [a, b]\"");
    }
    script_scanner ahead = *scan;
    bool is_range = takes_number(&ahead, &(number){0}) && scan_sees(&ahead, "..");
    return is_range ? scan_amount(scan, 1, NULL) : scan_value(scan, ')');
}

static bool scan_call(script_scanner *scan) {
    if (!scan_named(scan, "behavior", "a behavior")) {
        return false;
    }
    script_scanner ahead = *scan;
    if (scan_takes(&ahead, "(") && scan_takes(&ahead, ")")) {
        *scan = ahead;
        return true;
    }
    add_implied_key(scan, "args", scan->at);
    uint32_t opened = scan_open(scan, NODE_OBJECT);
    scan_takes(scan, "(");
    while (!scan_takes(scan, ")")) {
        if (!scan_argument(scan)) {
            return false;
        }
        if (!scan_sees(scan, ")") && !scan_takes(scan, ",")) {
            return scan_expected(scan, "a comma or \")\"", NULL);
        }
    }
    scan_close(scan, opened);
    return true;
}

static bool scan_effect_condition(script_scanner *scan) {
    if (!scan->guards.count && !scan_sees_word(scan, "if")) {
        return true;
    }
    add_implied_key(scan, "requires", scan->at);
    uint32_t opened = scan_open(scan, NODE_LIST);
    if (!add_guards(scan) || (scan_takes_word(scan, "if") && !scan_condition(scan, SPREAD_AND))) {
        return false;
    }
    scan_close(scan, opened);
    return true;
}

static bool scan_effect(script_scanner *scan) {
    uint32_t opened = scan_open(scan, NODE_OBJECT);
    bool has_head = sees_call(scan) ? scan_call(scan) : sees_pair(scan) || scan_change(scan);
    if (!has_head || !scan_pairs(scan) || !scan_effect_condition(scan)) {
        return false;
    }
    scan_close(scan, opened);
    return true;
}

/* ---- Costs ---- */

static bool scan_cost(script_scanner *scan) {
    number amount = {0};
    if (!scan_number(scan, &amount, "a cost is an amount and a stat, as in \"5 coins\"") ||
        !scan_name(scan, "a stat")) {
        return false;
    }
    add_number(scan, &amount, amount.value);
    return true;
}

/* ---- Whole phrases ---- */

static bool scan_item(script_scanner *scan, phrase_kind kind) {
    switch (kind) {
    case PHRASE_REQUIRES: return scan_condition(scan, SPREAD_AND);
    case PHRASE_ANY: return scan_condition(scan, SPREAD_OR);
    case PHRASE_EFFECTS: return scan_effect(scan);
    default: return scan_cost(scan);
    }
}

bool scan_phrase(script_scanner *scan, phrase_kind kind) {
    do {
        if (!scan_item(scan, kind)) {
            return false;
        }
        if (scan_peek(scan) && !scan_takes(scan, ",") && !scan_takes(scan, ";") &&
            !scan_takes(scan, "\n")) {
            bool is_condition = kind == PHRASE_REQUIRES || kind == PHRASE_ANY;
            return scan_expected(
                scan, is_condition ? "\"and\", \"or\" or the end" : "a comma or the end", NULL);
        }
        skip_line_feeds(scan);
    } while (scan_peek(scan));
    return true;
}

bool phrase_read(source_document *document, phrase_kind kind, phrase written) {
    script_scanner scan = {document, written, .end = written.text + written.length};
    scan_from(&scan, written.text);
    skip_line_feeds(&scan);
    uint32_t opened = scan_open(&scan, kind == PHRASE_COSTS ? NODE_OBJECT : NODE_LIST);
    if (!scan_peek(&scan) || scan_phrase(&scan, kind)) {
        scan_close(&scan, opened);
        if (check_nesting(document, opened, LEVELS_ABOVE_PHRASE)) {
            return true;
        }
    }
    document->tokens.count = opened;
    return false;
}
