#include "emit/po_writer.h"

#include "base/characters.h"
#include "base/memory.h"
#include "model/locales/text_index.h"
#include "model/placeholders.h"

#include <string.h>

site_list po_list_texts(const model *content, arena *pool) {
    site_list sites = texts_list(content, pool);
    hash_map seen = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sites.count; i++) {
        const char *source = sites.items[i].text->source;
        if (!strchr(source, '\4') &&
            hash_map_add(&seen, text_key(sites.items[i].context, source), i) == i) {
            sites.items[kept++] = sites.items[i];
        }
    }
    sites.count = kept;
    hash_map_free(&seen);
    return sites;
}

/* ---- Strings ---- */

void po_add_escaped(buffer *out, const char *text, size_t length) {
    static const char plain[] = "\"\\\n\r\t";
    static const char letters[] = "\"\\nrt";
    for (size_t i = 0; i < length; i++) {
        const char *special = strchr(plain, text[i]);
        if (special) {
            buffer_printf(out, "\\%c", letters[special - plain]);
        } else if ((unsigned char)text[i] < ' ' || text[i] == 0x7F) {
            buffer_printf(out, "\\%03o", (unsigned)text[i]);
        } else {
            buffer_add_char(out, text[i]);
        }
    }
}

void po_add_string(buffer *out, const char *prefix, const char *keyword, const char *text) {
    const char *line_end = strchr(text, '\n');
    buffer_printf(out, "%s%s ", prefix, keyword);
    if (line_end && line_end[1]) {
        buffer_printf(out, "\"\"\n%s", prefix);
    }
    do {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        buffer_add_char(out, '"');
        po_add_escaped(out, text, length);
        text += length;
        buffer_printf(out, "\"\n%s", *text ? prefix : "");
    } while (*text);
}

/* ---- Comments ---- */

/* gettext joins the next line to one that ends in a backslash, even in a comment. */
static void add_comment(buffer *out, const char *start, const char *text) {
    buffer_add_text(out, start);
    add_visible(out, text);
    buffer_add_text(out, out->bytes[out->size - 1] == '\\' ? " \n" : "\n");
}

/* A note must not pass for the comment that names the speaker. */
static void add_notes(buffer *out, const char *notes) {
    buffer line_text = {0};
    while (notes && *(notes += strspn(notes, "\r\n"))) {
        size_t length = strcspn(notes, "\r\n");
        buffer_truncate(&line_text, 0);
        buffer_printf(&line_text, "#. %.*s", (int)length, notes);
        bool is_lookalike = strncmp(line_text.bytes, SPEAKER_COMMENT, strlen(SPEAKER_COMMENT)) == 0;
        add_comment(out, is_lookalike ? "#. Note: " : "#. ", line_text.bytes + strlen("#. "));
        notes += length;
    }
    buffer_free(&line_text);
}

static void describe_placeholder(buffer *out, const record *declared) {
    reference_list values = declared->as.placeholder.values;
    if (values.count == 0) {
        buffer_add_text(out,
                        declared->as.placeholder.type == PLACEHOLDER_INT ? "a number" : "text");
    }
    for (uint32_t i = 0; i < values.count; i++) {
        buffer_printf(out, "%s%s", i ? ", " : "one of ", values.items[i].id);
    }
}

void po_add_meaning(buffer *out, const char *start, const record *named, bool is_stat) {
    buffer meaning = {0};
    buffer_printf(&meaning, "{%s}: ", named->id);
    if (is_stat) {
        buffer_add_text(&meaning, "a number, the value of a stat");
    } else {
        describe_placeholder(&meaning, named);
    }
    const char *about[] = {details_of(named)->name.source, named->text.source,
                           details_of(named)->notes};
    for (size_t i = 0; i < COUNT_OF(about); i++) {
        if (about[i]) {
            buffer_printf(&meaning, "; %s", about[i]);
        }
    }
    for (char *end = meaning.bytes; (end = strpbrk(end, "\r\n")) != NULL;) {
        *end = ' ';
    }
    add_comment(out, start, meaning.bytes);
    buffer_free(&meaning);
}

static void add_meanings(buffer *out, const model *content, const char *text) {
    piece_list pieces = placeholders_in(text);
    hash_map seen = {0};
    for (uint32_t i = 0; i < pieces.count; i++) {
        if (pieces.items[i].kind == PIECE_BROKEN) {
            continue;
        }
        const record *declared = find_placeholder(content, pieces.items[i].name);
        const record *named = declared ? declared : find_stat(content, pieces.items[i].name);
        if (named && hash_map_add(&seen, named->hash, i) == i) {
            po_add_meaning(out, "#. ", named, !declared);
        }
    }
    hash_map_free(&seen);
    LIST_FREE(pieces);
}

void po_add_guidance(buffer *out, const model *content, const text_site *site) {
    if (site->speaker) {
        buffer_printf(out, SPEAKER_COMMENT " %s%s\n", site->speaker,
                      site->speaker[strlen(site->speaker) - 1] == '\\' ? " " : "");
    }
    add_notes(out, site->owner ? details_of(site->owner)->notes : NULL);
    add_notes(out, site->said ? site->said->notes : NULL);
    add_meanings(out, content, site->text->source);
    if (site->at.file != NO_INDEX) {
        add_comment(out, "#: ", content->tree->files.items[site->at.file].path);
    }
}

bool po_is_python_format(const model *content, const char *text) {
    /* Where placeholders are declared, a translation may use others than its source. */
    if (content->placeholders.records.count > 0) {
        return false;
    }
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    bool has_any = false;
    for (; (text = strpbrk(text, "{}")) != NULL; has_any = true) {
        size_t length = strspn(text + 1, letters);
        bool is_name = length > 0 && (text[1] < '0' || text[1] > '9');
        if (*text != '{' || !is_name || text[length + 1] != '}') {
            return false;
        }
        text += length + 2;
    }
    return has_any;
}
