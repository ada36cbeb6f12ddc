#include "source/script/outline.h"

#include "base/characters.h"

#include <utf8proc.h>

enum { TAB_WIDTH = 4 };

static const record_word singulars[] = {
    {{"opportunity"}, "opportunities"},
    {{"choice"}, "choices"},
    {{"villager"}, "villagers"},
    {{"destination"}, "destinations"},
    {{"chapter"}, "chapters"},
    {{"weather"}, "weathers"},
    {{"stat"}, "stats"},
    {{"opportunityType"}, "opportunityTypes"},
    {{"behavior"}, "behaviors"},
    {{"month"}, "months"},
    {{"weekday"}, "weekdays"},
    {{"phase"}, "phases"},
    {{"condition"}, "conditions"},
    {{"schedule"}, "schedules"},
    {{"placeholder"}, "placeholders"},
    {{"database"}, "databases"},
    {{"patch"}, "patches"},
};
const vocabulary record_words = VOCABULARY(singulars);

const char *record_word_of(const char *database) {
    for (size_t i = 0; i < COUNT_OF(singulars); i++) {
        if (spelling_matches(database, singulars[i].database)) {
            return singulars[i].word.name;
        }
    }
    return NULL;
}

const char *const fields_of_words[4] = {"text", "name", "notes", "comment"};

/* ---- Kinds ---- */

void scan_statement(script_scanner *scan, const statement *next) {
    scan->end = next->end;
    scan->depth = 0;
    scan_from(scan, next->start);
}

/* It cannot be told from indentation by eye. */
static bool starts_with_odd_space(const char *at, const char *end) {
    if (!(*at & 0x80)) {
        return false;
    }
    utf8proc_category_t category = utf8proc_category(next_character(&at, end));
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF;
}

static statement_kind kind_by_keyword(const script_scanner *scan) {
    static const struct {
        const char *keyword;
        statement_kind kind;
    } keywords[] = {
        {"requires", STATEMENT_REQUIRES}, {"if", STATEMENT_IF},
        {"else", STATEMENT_ELSE},         {"costs", STATEMENT_COSTS},
        {"any", STATEMENT_ANY},           {"topic", STATEMENT_TOPIC},
        {"outcome", STATEMENT_OUTCOME},   {"spawnpoint", STATEMENT_SPAWNPOINT},
    };
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (scan_sees_word(scan, keywords[i].keyword)) {
            return keywords[i].kind;
        }
    }
    return STATEMENT_UNKNOWN;
}

/* A header that lacks its mark still ends the record above it, which spares that one errors. */
static bool is_meant_as_header(const script_scanner *scan) {
    bool starts_line = scan->at == scan->whole.text || scan->at[-1] == '\n';
    for (size_t i = 0; starts_line && i < COUNT_OF(singulars); i++) {
        script_scanner ahead = *scan;
        if (scan_takes_word(&ahead, singulars[i].word.name) && scan_skips_name(&ahead)) {
            /* `villager ada` and `chapter two` may as well be a field and an effect. */
            return scan_sees_word(scan, "opportunity") || scan_sees_word(scan, "choice") ||
                   scan_sees(&ahead, ":");
        }
    }
    return false;
}

/* Other languages nest in this way, and a later release may. */
static bool starts_with_double_mark(const char *at) {
    return (*at == '*' || *at == '~' || *at == '>') && at[1] == *at;
}

/* No word is reserved: a name with `:` after it speaks, and one with `=` is a field. */
static statement_kind kind_of(const script_scanner *scan) {
    if (starts_with_double_mark(scan->at)) {
        return STATEMENT_UNKNOWN;
    }
    switch (*scan->at) {
    case '=': return STATEMENT_HEADER;
    case '*': return STATEMENT_CHOICE;
    case '~': return STATEMENT_EFFECTS;
    case '>': return STATEMENT_LINE;
    default: break;
    }
    script_scanner ahead = *scan;
    if (starts_with_odd_space(scan->at, scan->end) || !scan_skips_name(&ahead)) {
        return STATEMENT_UNKNOWN;
    }
    if (scan_takes(&ahead, ":")) {
        return scan_sees_word(scan, "else") && !scan_peek(&ahead) ? STATEMENT_ELSE : STATEMENT_LINE;
    }
    if (scan_sees(&ahead, "=") && !scan_sees(&ahead, "==")) {
        return scan_sees_word(scan, "requires") ? STATEMENT_REQUIRES : STATEMENT_FIELD;
    }
    statement_kind kind = kind_by_keyword(scan);
    return kind == STATEMENT_UNKNOWN && is_meant_as_header(scan) ? STATEMENT_HEADER : kind;
}

/* ---- The tree ---- */

static uint32_t width_of(const char *at, const char *end) {
    uint32_t width = 0;
    for (; at < end; at++) {
        width += *at == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
    }
    return width;
}

static bool is_under(const statement *inner, const statement *outer) {
    return inner->kind != STATEMENT_HEADER &&
           (outer->kind == STATEMENT_HEADER || inner->indent > outer->indent);
}

outline read_outline(script_scanner *scan) {
    const char *text = scan->whole.text;
    const char *end = text + scan->whole.length;
    outline all = {0};
    index_list open = {0};
    LIST_PUSH(all, (statement){text, text, .kind = STATEMENT_HEADER});
    LIST_PUSH(open, 0);
    for (const char *line = text; line < end; line = scan->end + 1) {
        scan->end = line + strcspn(line, "\n");
        scan_from(scan, line);
        if (!scan_peek(scan)) {
            continue;
        }
        statement next = {scan->at, scan->end, width_of(line, scan->at), .kind = kind_of(scan)};
        while (open.count && !is_under(&next, &all.items[open.items[open.count - 1]])) {
            all.items[open.items[--open.count]].after = all.count;
        }
        LIST_PUSH(open, all.count);
        LIST_PUSH(all, next);
    }
    while (open.count) {
        all.items[open.items[--open.count]].after = all.count;
    }
    LIST_FREE(open);
    return all;
}

/* ---- What may stand where ---- */

static bool holds_any(const statement *next, const char *const *marks, size_t count) {
    for (const char *at = next->start; at < next->end; at++) {
        for (size_t i = 0; i < count; i++) {
            if (strncmp(at, marks[i], strlen(marks[i])) == 0) {
                return true;
            }
        }
    }
    return false;
}

static const char *remedy_for_unknown(const statement *next) {
    static const char *const changes[] = {"+=", "-="};
    static const char *const wide_marks[] = {"：", "＝", "＊", "＞", "～"};
    if (starts_with_double_mark(next->start)) {
        return "write its mark once; indentation says what it belongs to";
    }
    if (holds_any(next, changes, COUNT_OF(changes))) {
        return "an effect starts with \"~\"";
    }
    if (holds_any(next, wide_marks, COUNT_OF(wide_marks))) {
        return "type its mark with the keyboard set to half-width";
    }
    if (*next->start == '-' || *next->start == '+') {
        return "a choice starts with \"*\", as in \"* id: the player's words\"";
    }
    if (*next->start == '#') {
        return "a comment starts with \"//\"";
    }
    return "write \"speaker: words\", \"> narration\", \"* id: a choice\", \"~ an effect\" or "
           "\"field = value\"; an ID with a space goes in quotes";
}

static void report_unknown(const script_scanner *scan, const statement *next) {
    if (starts_with_odd_space(next->start, next->end)) {
        diagnostic_suggest(scan_fault(scan, next->start, "an unusual space starts this line"),
                           "indent with ordinary spaces or tabs");
    } else {
        diagnostic_suggest(scan_fault(scan, next->start, "this line has none of a script's forms"),
                           "%s", remedy_for_unknown(next));
    }
}

typedef struct objection {
    const char *what;
    const char *remedy;
} objection;

static bool is_record(statement_kind kind) {
    return kind >= STATEMENT_CHOICE && kind <= STATEMENT_SPAWNPOINT;
}

static objection objection_by_kind(statement_kind kind, block_kind block) {
    if (block == BLOCK_NONE) {
        return (objection){"this is indented, but the line above it takes nothing under it",
                           "align it with the line above"};
    }
    if (block == BLOCK_FILE && kind != STATEMENT_FIELD) {
        return (objection){"this belongs to no record",
                           "start one above it, such as \"== opportunity ID\""};
    }
    if (block == BLOCK_LINE && kind != STATEMENT_FIELD && kind != STATEMENT_REQUIRES) {
        return (objection){"only fields and \"requires\" can stand under a spoken line",
                           "align it with that line; or, if that is a choice, start it with \"*\""};
    }
    if (block == BLOCK_IF && (kind < STATEMENT_LINE || kind > STATEMENT_ELSE)) {
        return (objection){"only lines and effects can stand under an \"if\"",
                           "move it out; a choice takes its own \"requires\""};
    }
    return (objection){0};
}

typedef struct block_check {
    block_kind block;
    const statement *first;
    const statement *previous; /* the last that was not refused */
} block_check;

static objection objection_to(const block_check *check, const statement *next) {
    const statement *previous = check->previous;
    if (next->indent != check->first->indent) {
        return (objection){"this is indented like no line above that it could stand beside",
                           "align it with the others of its block; a tab counts as four spaces"};
    }
    /* Else a reply that lacks its indentation would be said before the choices. */
    if (previous && is_record(previous->kind) && !is_record(next->kind)) {
        return (objection){"this comes after the records that are listed beside it",
                           "indent it if it belongs to the one above; else move it before them"};
    }
    return objection_by_kind(next->kind, check->block);
}

uint32_t check_block(script_scanner *scan, outline *all, uint32_t parent, block_kind block) {
    block_check check = {block, all->items + parent + 1};
    bool has_objected = false;
    uint32_t kinds = 0;
    for (uint32_t i = parent + 1; i < all->items[parent].after; i = all->items[i].after) {
        statement *next = &all->items[i];
        if (next->kind == STATEMENT_UNKNOWN) {
            report_unknown(scan, next);
            next->kind = STATEMENT_REFUSED;
        }
        objection found =
            next->kind == STATEMENT_REFUSED ? (objection){0} : objection_to(&check, next);
        /* One slip of indentation puts many lines out of place. */
        if (found.what && !has_objected) {
            diagnostic_suggest(scan_fault(scan, next->start, "%s", found.what), "%s", found.remedy);
            has_objected = true;
        }
        next->kind = found.what ? STATEMENT_REFUSED : next->kind;
        check.previous = next->kind == STATEMENT_REFUSED ? check.previous : next;
        kinds |= 1U << next->kind;
    }
    return kinds;
}
