#include "tools/play/words.h"

#include "base/characters.h"
#include "base/shell_word.h"
#include "source/spelling.h"
#include "tools/keep_text.h"

#include <string.h>

static const char blanks[] = " \t\f\v";
static const char digits[] = "0123456789";

const char *take_word(const char **from, char **to) {
    const char *next = *from;
    char *end = *to;
    char quote = '\0';
    for (; *next && (quote || !strchr(blanks, *next)); next++) {
        if (*next == quote) {
            quote = '\0';
        } else if (!quote && (*next == '\'' || *next == '"')) {
            quote = *next;
        } else if (*next != '\\' || quote == '\'') {
            *end++ = *next;
        } else if (next[1] == '\0') {
            return "the line ends in a backslash";
        } else {
            next += !quote || strchr("\"\\$`", next[1]) ? 1 : 0;
            *end++ = *next;
        }
    }
    *end++ = '\0';
    *from = next;
    *to = end;
    return quote ? "a quote is not closed" : NULL;
}

bool is_blank(const char *line) {
    return line[strspn(line, blanks)] == '\0';
}

bool is_comment(const char *line) {
    return line[strspn(line, blanks)] == '#';
}

const char *split_words(game *play, const char *line, text_slice *words) {
    size_t length = strlen(line);
    *words = (text_slice){ARENA_NEW(&play->scratch, const char *, length / 2 + 1), 0};
    char *room = arena_take(&play->scratch, length + 1);
    const char *fault = NULL;
    while (!fault && !is_blank(line) && !is_comment(line)) {
        line += strspn(line, blanks);
        words->items[words->count++] = room;
        fault = take_word(&line, &room);
    }
    return fault;
}

const char *joined_words(game *play, text_slice words) {
    buffer joined = {0};
    for (uint32_t i = 0; i < words.count; i++) {
        buffer_printf(&joined, "%s%s", i ? " " : "", words.items[i]);
    }
    return keep_text(&play->scratch, &joined);
}

const char *quoted_word(game *play, const char *id) {
    buffer quoted = {0};
    buffer_add_shell_word(&quoted, id);
    return keep_text(&play->scratch, &quoted);
}

const char *move_command(game *play, const thorp_step *step) {
    const char *actor = quoted_word(play, id_of(play, THORP_DB_SYMBOLS, step->actor.object));
    const char *receiver = id_or_null(play, THORP_DB_SYMBOLS, step->receiver.object);
    return receiver ? phrase(play, "drag %s %s", actor, quoted_word(play, receiver))
                    : phrase(play, "click %s", actor);
}

/* Only UTF-8 can be normalised, and an argument or a pack may hold anything. */
thorp_id word_id(game *play, const char *typed) {
    buffer mended = {0};
    add_mended(&mended, typed);
    size_t length = mended.size;
    thorp_id id = thorp_id_hash(copy_as_nfc(&play->scratch, buffer_text(&mended), &length));
    buffer_free(&mended);
    return id;
}

const char *word_text(game *play, const char *typed) {
    buffer mended = {0};
    add_mended(&mended, typed);
    size_t length = mended.size;
    const char *text = copy_as_text(&play->scratch, buffer_text(&mended), &length);
    buffer_free(&mended);
    return text;
}

bool parse_integer(const char *typed, int64_t *number) {
    const char *magnitude = typed + (*typed == '-' || *typed == '+' ? 1 : 0);
    *number = strtoll(typed, NULL, 10);
    return *magnitude && magnitude[strspn(magnitude, digits)] == '\0';
}

static bool parse_part(const char *text, size_t length, char after, int32_t *part) {
    *part = (int32_t)strtol(text, NULL, 10);
    return strspn(text, digits) == length && text[length] == after;
}

bool parse_date(const char *typed, thorp_date *date) {
    return parse_part(typed, 4, '-', &date->year) && parse_part(typed + 5, 2, '-', &date->month) &&
           parse_part(typed + 8, 2, '\0', &date->day) && date->year > 0;
}
