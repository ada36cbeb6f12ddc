#include "tools/play/sentences.h"

#include "base/memory.h"

#include <string.h>

static const sentence_row rows[] = {
#define REASON(kind, name, ...) {name, ROW_REASON, THORP_REASON_##kind, 0, {__VA_ARGS__}},
#define FILTER(kind, name, ...)                                                                    \
    {name, ROW_REASON, THORP_REASON_##kind, THORP_FILTER_##kind, {__VA_ARGS__}},
#define FINDING(kind, name, ...) {name, ROW_FINDING, THORP_FINDING_##kind, 0, {__VA_ARGS__}},
#define QUANTITY(kind, ...) {"quantity", ROW_QUANTITY, THORP_QUANTITY_##kind, 0, {__VA_ARGS__}},
#define PHRASE(name, ...) {#name, ROW_PHRASE, 0, 0, {__VA_ARGS__}},
#include "wording/sentences.def"
};

const sentence_row *sentence_row_of(row_group group, uint32_t kind) {
    static const sentence_row unknown = {.name = "unknown"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].group == group && rows[i].kind == kind) {
            return &rows[i];
        }
    }
    return &unknown;
}

/* The row that {name} stands for; NULL if it is a blank. */
static const sentence_row *row_named(const topic *about, const char *name) {
    if (about->requirement && strcmp(name, "quantity") == 0) {
        return sentence_row_of(ROW_QUANTITY, about->requirement->quantity);
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].group == ROW_PHRASE && strcmp(rows[i].name, name) == 0) {
            return &rows[i];
        }
    }
    return NULL;
}

/* NOLINTBEGIN(misc-no-recursion): phrases nest, and the generator refuses a circle of them. */
static const char *say_row(const topic *about, const sentence_row *row);

/* What stands between a pair of braces. Here and below, NULL is nothing to say. */
static const char *say_braces(const topic *about, const char *inside) {
    bool is_hidden = inside[0] == '?';
    const char *start = is_hidden ? inside + 1 : inside;
    const char *colon = strchr(start, ':');
    const char *name = phrase(about->play, "%.*s", (int)strcspn(start, ":"), start);
    const sentence_row *row = row_named(about, name);
    const char *said =
        row ? say_row(about, row) : fill_blank(about, name, colon ? thorp_id_hash(colon + 1) : 0);
    return said && is_hidden ? "" : said;
}

static const char *say_wording(const topic *about, const char *wording) {
    game *play = about->play;
    const char *text = "";
    for (const char *brace = strchr(wording, '{'); brace; brace = strchr(wording, '{')) {
        int length = (int)strcspn(brace + 1, "}");
        const char *said = say_braces(about, phrase(play, "%.*s", length, brace + 1));
        if (!said) {
            return NULL;
        }
        text = phrase(play, "%s%.*s%s", text, (int)(brace - wording), wording, said);
        wording = brace + length + 2;
    }
    return phrase(play, "%s%s", text, wording);
}

static const char *say_row(const topic *about, const sentence_row *row) {
    const char *said = NULL;
    for (size_t i = 0; !said && i < MAX_WORDINGS && row->wordings[i]; i++) {
        said = say_wording(about, row->wordings[i]);
    }
    return said;
}
/* NOLINTEND(misc-no-recursion) */

const char *sentence_about(const topic *about, const sentence_row *row, const char *fallback) {
    const char *said = say_row(about, row);
    return said ? said : say_braces(about, fallback);
}
