#include "base/shell_word.h"

#include <stdbool.h>
#include <string.h>

static bool needs_quotes(const char *word) {
    return !*word || word[strcspn(word, " \t\n!\"#$&'()*;<>?[\\]^`{|}~")];
}

void buffer_add_shell_word(buffer *out, const char *word) {
    if (!needs_quotes(word)) {
        buffer_add_text(out, word);
        return;
    }
    buffer_add_char(out, '\'');
    for (; *word; word++) {
        if (*word == '\'') {
            buffer_add_text(out, "'\\''");
        } else {
            buffer_add_char(out, *word);
        }
    }
    buffer_add_char(out, '\'');
}
