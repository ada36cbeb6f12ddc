/* The rules are those of CLDR 48, each named for a language that has it. */
#include "format/plurals.h"

static bool is_between(uint64_t n, uint64_t low, uint64_t high) {
    return n >= low && n <= high;
}

static bool is_millions(uint64_t n) {
    return n != 0 && n % 1000000 == 0;
}

/* Its last digit is from `low` to `high`, and it does not end in one of the teens. */
static bool ends_in(uint64_t n, uint64_t low, uint64_t high) {
    return is_between(n % 10, low, high) && !is_between(n % 100, 11, 19);
}

static plural_category one_is_one(uint64_t n) {
    return n == 1 ? PLURAL_ONE : PLURAL_OTHER;
}

static plural_category one_is_up_to_one(uint64_t n) {
    return n <= 1 ? PLURAL_ONE : PLURAL_OTHER;
}

static plural_category has_dual(uint64_t n) {
    return n == 2 ? PLURAL_TWO : one_is_one(n);
}

static plural_category has_zero(uint64_t n) {
    return n == 0 ? PLURAL_ZERO : one_is_one(n);
}

static plural_category spanish(uint64_t n) {
    return is_millions(n) ? PLURAL_MANY : one_is_one(n);
}

static plural_category french(uint64_t n) {
    return is_millions(n) ? PLURAL_MANY : one_is_up_to_one(n);
}

static plural_category icelandic(uint64_t n) {
    return ends_in(n, 1, 1) ? PLURAL_ONE : PLURAL_OTHER;
}

static plural_category croatian(uint64_t n) {
    return ends_in(n, 2, 4) ? PLURAL_FEW : icelandic(n);
}

static plural_category russian(uint64_t n) {
    return !ends_in(n, 1, 4) ? PLURAL_MANY : croatian(n);
}

static plural_category polish(uint64_t n) {
    if (n == 1) {
        return PLURAL_ONE;
    }
    return ends_in(n, 2, 4) ? PLURAL_FEW : PLURAL_MANY;
}

static plural_category czech(uint64_t n) {
    return is_between(n, 2, 4) ? PLURAL_FEW : one_is_one(n);
}

static plural_category slovene(uint64_t n) {
    return is_between(n % 100, 3, 4) ? PLURAL_FEW : has_dual(n % 100);
}

static plural_category latvian(uint64_t n) {
    return !ends_in(n, 1, 9) ? PLURAL_ZERO : icelandic(n);
}

static plural_category lithuanian(uint64_t n) {
    return ends_in(n, 2, 9) ? PLURAL_FEW : icelandic(n);
}

static plural_category samogitian(uint64_t n) {
    return n == 2 ? PLURAL_TWO : lithuanian(n);
}

static plural_category romanian(uint64_t n) {
    if (n == 1) {
        return PLURAL_ONE;
    }
    return n == 0 || is_between(n % 100, 1, 19) ? PLURAL_FEW : PLURAL_OTHER;
}

static plural_category arabic(uint64_t n) {
    if (n == 0) {
        return PLURAL_ZERO;
    }
    if (is_between(n % 100, 3, 10)) {
        return PLURAL_FEW;
    }
    return n % 100 >= 11 ? PLURAL_MANY : has_dual(n);
}

static plural_category maltese(uint64_t n) {
    if (n == 0 || is_between(n % 100, 3, 10)) {
        return PLURAL_FEW;
    }
    return is_between(n % 100, 11, 19) ? PLURAL_MANY : has_dual(n);
}

static plural_category welsh(uint64_t n) {
    if (n == 0) {
        return PLURAL_ZERO;
    }
    if (n == 3) {
        return PLURAL_FEW;
    }
    return n == 6 ? PLURAL_MANY : has_dual(n);
}

static plural_category irish(uint64_t n) {
    if (is_between(n, 3, 6)) {
        return PLURAL_FEW;
    }
    return is_between(n, 7, 10) ? PLURAL_MANY : has_dual(n);
}

static plural_category gaelic(uint64_t n) {
    return is_between(n, 3, 10) || is_between(n, 13, 19) ? PLURAL_FEW
                                                         : has_dual(n < 20 ? n % 10 : n);
}

static plural_category manx(uint64_t n) {
    return n % 20 == 0 ? PLURAL_FEW : has_dual(n % 10);
}

static plural_category breton(uint64_t n) {
    uint64_t tens = n % 100 / 10;
    if (is_millions(n)) {
        return PLURAL_MANY;
    }
    if (tens == 1 || tens == 7 || tens == 9) {
        return PLURAL_OTHER;
    }
    return is_between(n % 10, 3, 4) || n % 10 == 9 ? PLURAL_FEW : has_dual(n % 10);
}

static plural_category cornish(uint64_t n) {
    uint64_t rest = n % 100000;
    bool is_round =
        n % 1000 == 0 && (is_between(rest, 1000, 20000) || (rest != 0 && rest % 20000 == 0));
    if (n % 20 == 2 || is_round || n % 1000000 == 100000) {
        return PLURAL_TWO;
    }
    if (n % 20 == 3) {
        return PLURAL_FEW;
    }
    return n % 20 == 1 && n != 1 ? PLURAL_MANY : has_zero(n);
}

static plural_category filipino(uint64_t n) {
    return n % 10 == 4 || n % 10 == 6 || n % 10 == 9 ? PLURAL_OTHER : PLURAL_ONE;
}

static plural_category tachelhit(uint64_t n) {
    return is_between(n, 2, 10) ? PLURAL_FEW : one_is_up_to_one(n);
}

static plural_category tamazight(uint64_t n) {
    return is_between(n, 11, 99) ? PLURAL_ONE : one_is_up_to_one(n);
}

typedef plural_category plural_rule(uint64_t n);

/* A space follows each code. */
static const struct {
    plural_rule *rule;
    const char *languages;
} plural_rules[] = {
    {one_is_one,
     "af an asa ast az bal bem bez bg brx ce cgg chr ckb da de dv ee el en eo et eu fi fo "
     "fur fy gl gsw ha haw hu ia ie io jgo ji jmc ka kaj kcg kk kkj kl ks ksb ku ky lb lg "
     "lij mas mgo ml mn mr nah nb nd ne nl nn nnh no nr ny nyn om or os pap ps rm rof rwk "
     "saq sc sd sdh seh sn so sq ss ssy st sv sw syr ta te teo tig tk tn tr ts ug ur uz ve "
     "vo vun wae xh xog yi "},
    {one_is_up_to_one,
     "ak am as bho bn csw doi fa ff gu guw hi hy kab kn kok ln mg nso pa pcm si ti wa zu "},
    {spanish, "ca es it lld scn vec "},
    {french, "fr pt "},
    {russian, "be ru uk "},
    {polish, "pl "},
    {croatian, "bs hr sh sr "},
    {czech, "cs sk "},
    {slovene, "dsb hsb sl "},
    {icelandic, "is mk "},
    {latvian, "lv prg "},
    {lithuanian, "lt "},
    {samogitian, "sgs "},
    {romanian, "mo ro "},
    {arabic, "ar ars "},
    {maltese, "mt "},
    {has_dual, "he iu iw naq sat se sma smi smj smn sms "},
    {has_zero, "blo cv ksh lag "},
    {welsh, "cy "},
    {irish, "ga "},
    {gaelic, "gd "},
    {manx, "gv "},
    {breton, "br "},
    {cornish, "kw "},
    {filipino, "ceb fil tl "},
    {tachelhit, "shi "},
    {tamazight, "tzm "},
};

static bool lists_language(const char *codes, const char *language) {
    for (text_span code = {codes, codes}; *code.end; code.end++) {
        if (*code.end == ' ') {
            if (span_is(code, language)) {
                return true;
            }
            code.start = code.end + 1;
        }
    }
    return false;
}

/* NULL for a language that has only `other`. */
static plural_rule *find_rule(const locale_parts *locale) {
    if (strcmp(locale->language, "pt") == 0 && strcmp(locale->region, "pt") == 0) {
        return spanish;
    }
    for (size_t i = 0; i < sizeof plural_rules / sizeof *plural_rules; i++) {
        if (lists_language(plural_rules[i].languages,
                           *locale->language ? locale->language : "en")) {
            return plural_rules[i].rule;
        }
    }
    return NULL;
}

plural_category th_plural_category(const locale_parts *locale, uint64_t number) {
    plural_rule *rule = find_rule(locale);
    return rule ? rule(number) : PLURAL_OTHER;
}

uint32_t th_plural_categories_needed(const locale_parts *locale) {
    plural_rule *rule = find_rule(locale);
    uint32_t needed = 1U << PLURAL_OTHER;
    for (uint64_t number = 0; rule && number < 1000; number++) {
        needed |= 1U << rule(number);
    }
    return needed;
}
