#include "tools/markup.h"

#include "base/characters.h"

void add_verbatim(buffer *out, const char *text) {
    for (const char *at = text; *at; at++) {
        switch (*at) {
        case '&': buffer_add_text(out, "&amp;"); break;
        case '<': buffer_add_text(out, "&lt;"); break;
        case '>': buffer_add_text(out, "&gt;"); break;
        case '"': buffer_add_text(out, "&quot;"); break;
        default: buffer_add_char(out, *at);
        }
    }
}

void add_escaped(buffer *out, const char *text) {
    buffer visible = {0};
    add_visible(&visible, text);
    add_verbatim(out, buffer_text(&visible));
    buffer_free(&visible);
}
