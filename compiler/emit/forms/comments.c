#include "emit/forms/comments.h"

#include "source/script/scanner.h"

/* ---- Finding ---- */

typedef struct finder {
    const char *text;
    comment_list all;
    uint32_t placed;      /* how many of them know their line */
    const char *line;     /* the start of the last line with anything but comments */
    const char *line_end; /* NULL before the first */
} finder;

static void place_waiting(finder *find) {
    for (; find->placed < find->all.count; find->placed++) {
        find->all.items[find->placed].line_start = (uint32_t)(find->line - find->text);
        find->all.items[find->placed].line_end = (uint32_t)(find->line_end - find->text);
    }
}

static bool is_on_last_line(const finder *find, const char *at) {
    return find->line_end && at < find->line_end;
}

/* For a stretch without comments. */
static void pass_over(finder *find, const char *at, const char *end) {
    while ((at += strspn(at, " \t\n")) < end) {
        if (!is_on_last_line(find, at)) {
            find->line = at;
            find->line_end = at + strcspn(at, "\n");
            place_waiting(find);
        }
        at = find->line_end;
    }
}

/* Returns what follows the comment. */
static const char *take_comment(finder *find, const char *at) {
    bool is_block = at[1] == '*';
    const char *end = is_block ? strstr(at + 2, "*/") : at + strcspn(at, "\n");
    LIST_PUSH(find->all, (comment){at + 2, end, UINT32_MAX, UINT32_MAX});
    if (is_on_last_line(find, at)) {
        place_waiting(find);
    }
    return is_block ? end + 2 : end;
}

comment_list comments_of_json(const buffer *text) {
    finder find = {buffer_text(text)};
    const char *end = find.text + text->size;
    const char *rest = find.text;
    for (const char *at = rest; (at = strpbrk(at, "\"/"));) {
        if (*at == '"') {
            at = quoted_end(at, end);
        } else {
            pass_over(&find, rest, at);
            rest = at = take_comment(&find, at);
        }
    }
    pass_over(&find, rest, end);
    return find.all;
}

comment_list comments_of_script(const buffer *text, index_list *offsets) {
    finder find = {buffer_text(text)};
    const char *rest = find.text;
    LIST_SORT(*offsets, compare_indices);
    for (uint32_t i = 0; i < offsets->count; i++) {
        const char *at = find.text + offsets->items[i];
        if (at >= rest) {
            pass_over(&find, rest, at);
            rest = take_comment(&find, at);
        }
    }
    pass_over(&find, rest, find.text + text->size);
    return find.all;
}

/* ---- Writing ---- */

static void write_comment(const comment *next, int indent, buffer *out) {
    for (const char *at = next->start; at <= next->end;) {
        const char *feed = memchr(at, '\n', (size_t)(next->end - at));
        const char *end = feed ? feed : next->end;
        int length = (int)(end - at);
        while (length && (at[length - 1] == ' ' || at[length - 1] == '\t')) {
            length--;
        }
        buffer_printf(out, "%*s//%.*s\n", indent, "", length, at);
        at = end + 1;
    }
}

void write_comments(comment_list *all, uint32_t from, uint32_t to, int indent, buffer *out) {
    uint32_t first = 0;
    for (uint32_t after = all->count; first < after;) {
        uint32_t middle = first + (after - first) / 2;
        if (all->items[middle].line_end < from) {
            first = middle + 1;
        } else {
            after = middle;
        }
    }
    for (uint32_t i = first; i < all->count && all->items[i].line_start <= to; i++) {
        if (!all->items[i].is_written) {
            write_comment(&all->items[i], indent, out);
            all->items[i].is_written = true;
        }
    }
}

void write_comments_on(comment_list *all, const node *item, int indent, buffer *out) {
    for (const source_token *token = item->token; all->count && token < token_after(item->token);
         token++) {
        write_comments(all, token->start, token->start, indent, out);
    }
}
