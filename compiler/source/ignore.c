/* Both matchers go back only to the last wildcard, so no pattern takes exponential time. */
#include "source/ignore.h"

#include "base/characters.h"

#include <string.h>

typedef struct stretch {
    const char *start;
    const char *end;
} stretch;

static bool is_empty(stretch text) {
    return text.start == text.end;
}

static bool skip(stretch *text, char sign) {
    bool found = !is_empty(*text) && *text->start == sign;
    text->start += found;
    return found;
}

static int32_t take_literal(stretch *pattern) {
    skip(pattern, '\\');
    return is_empty(*pattern) ? -1 : next_character(&pattern->start, pattern->end);
}

/* After the `[` of a set such as `[!a-c_]`. One that is never closed matches nothing. */
static bool take_set(stretch *pattern, int32_t character) {
    bool negated = skip(pattern, '!') || skip(pattern, '^');
    bool found = false;
    while (!is_empty(*pattern)) {
        int32_t low = take_literal(pattern);
        bool is_range =
            pattern->end - pattern->start > 1 && pattern->start[1] != ']' && skip(pattern, '-');
        int32_t high = is_range ? take_literal(pattern) : low;
        found |= low <= character && character <= high;
        if (skip(pattern, ']')) {
            return found != negated;
        }
    }
    return false;
}

static bool take_one(stretch *pattern, stretch *name) {
    int32_t character = next_character(&name->start, name->end);
    if (skip(pattern, '[')) {
        return take_set(pattern, character);
    }
    return skip(pattern, '?') || take_literal(pattern) == character;
}

static bool matches_name(stretch pattern, stretch name) {
    const char *after_star = NULL;
    const char *retry = NULL;
    while (!is_empty(name)) {
        if (skip(&pattern, '*')) {
            after_star = pattern.start;
            retry = name.start;
        } else if (!take_one(&pattern, &name)) {
            if (!after_star) {
                return false;
            }
            next_character(&retry, name.end);
            pattern.start = after_star;
            name.start = retry;
        }
    }
    while (skip(&pattern, '*')) {
    }
    return is_empty(pattern);
}

static stretch take_name(stretch *path) {
    const char *slash = memchr(path->start, '/', (size_t)(path->end - path->start));
    stretch name = {path->start, slash ? slash : path->end};
    path->start = slash ? slash + 1 : path->end;
    return name;
}

/* `**` stands for any folders, or at the end for all that is inside. */
static bool matches_path(stretch pattern, stretch path, bool anchored) {
    const char *after_stars = anchored ? NULL : pattern.start;
    stretch retry = path;
    while (!is_empty(path)) {
        stretch part = take_name(&pattern);
        if (part.end - part.start == 2 && memcmp(part.start, "**", 2) == 0) {
            if (is_empty(pattern)) {
                return true;
            }
            after_stars = pattern.start;
            retry = path;
        } else if (!matches_name(part, take_name(&path))) {
            if (!after_stars) {
                return false;
            }
            take_name(&retry);
            pattern.start = after_stars;
            path = retry;
        }
    }
    return is_empty(pattern);
}

static bool matches(stretch pattern, const char *path, bool is_folder) {
    while (pattern.end - pattern.start > 1 && pattern.end[-1] == ' ' && pattern.end[-2] != '\\') {
        pattern.end--;
    }
    bool only_folders = !is_empty(pattern) && pattern.end[-1] == '/';
    pattern.end -= only_folders;
    bool anchored = memchr(pattern.start, '/', (size_t)(pattern.end - pattern.start)) != NULL;
    skip(&pattern, '/');
    return !is_empty(pattern) && (is_folder || !only_folders) &&
           matches_path(pattern, (stretch){path, path + strlen(path)}, anchored);
}

bool is_ignored(const char *const *patterns, uint32_t count, const char *path, bool is_folder) {
    for (uint32_t i = count; i-- > 0;) {
        stretch pattern = {patterns[i], patterns[i] + strlen(patterns[i])};
        bool negated = skip(&pattern, '!');
        if (patterns[i][0] != '#' && matches(pattern, path, is_folder)) {
            return !negated;
        }
    }
    return false;
}
