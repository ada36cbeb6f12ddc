#include "emit/template.h"

#include "base/characters.h"
#include "model/texts.h"

#include <string.h>

typedef struct template_writer {
    const source_tree *tree;
    buffer *out;
    hash_map written;
} template_writer;

static void add_escaped(buffer *out, const char *text, size_t length) {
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

/* As gettext does, gives each line of a text with several a line of its own. */
static void add_string(buffer *out, const char *keyword, const char *text) {
    const char *line_end = strchr(text, '\n');
    buffer_printf(out, "%s %s", keyword, line_end && line_end[1] ? "\"\"\n" : "");
    while (*text) {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        buffer_add_char(out, '"');
        add_escaped(out, text, length);
        buffer_add_text(out, "\"\n");
        text += length;
    }
}

/* gettext joins the next line to one that ends in a backslash, even in a comment. */
static void add_comment(buffer *out, const char *start, const char *text) {
    buffer_add_text(out, start);
    add_visible(out, text);
    buffer_add_text(out, out->bytes[out->size - 1] == '\\' ? " \n" : "\n");
}

/* Whether Python would read the same placeholders: then translators' tools can check them. */
static bool is_python_format(const char *text) {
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

static void add_entry(void *user, const text_site *site) {
    template_writer *writer = user;
    const char *source = site->text->source;
    uint32_t count = (uint32_t)writer->written.count;
    /* gettext keeps U+0004 for itself, and refuses a file whose text has it. */
    if (strchr(source, '\4') ||
        hash_map_add(&writer->written, text_key(site->context, source), count) != count) {
        return;
    }
    buffer_add_char(writer->out, '\n');
    if (site->speaker) {
        add_comment(writer->out, "#. Speaker: ", site->speaker);
    }
    if (site->file != NO_INDEX) {
        add_comment(writer->out, "#: ", writer->tree->files.items[site->file].path);
    }
    if (is_python_format(source)) {
        buffer_add_text(writer->out, "#, python-brace-format\n");
    }
    add_string(writer->out, "msgctxt", site->context);
    add_string(writer->out, "msgid", source);
    buffer_add_text(writer->out, "msgstr \"\"\n");
}

static void add_header_value(buffer *out, const char *text) {
    buffer visible = {0};
    add_visible(&visible, text);
    add_escaped(out, buffer_text(&visible), visible.size);
    buffer_free(&visible);
}

static void add_header(const project *game, buffer *out) {
    const char *name = game->name ? game->name : game->id;
    buffer_add_text(out, "# Written by `thorp strings`. Leave each {placeholder} as it is.\n"
                         "msgid \"\"\n"
                         "msgstr \"\"\n"
                         "\"Project-Id-Version: ");
    add_header_value(out, name ? name : "game");
    if (game->version) {
        buffer_add_char(out, ' ');
        add_header_value(out, game->version);
    }
    buffer_add_text(out, "\\n\"\n"
                         "\"PO-Revision-Date: \\n\"\n"
                         "\"Last-Translator: \\n\"\n"
                         "\"Language-Team: \\n\"\n"
                         "\"Language: \\n\"\n"
                         "\"MIME-Version: 1.0\\n\"\n"
                         "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                         "\"Content-Transfer-Encoding: 8bit\\n\"\n");
    if (game->locale) {
        buffer_add_text(out, "\"X-Source-Language: ");
        add_header_value(out, game->locale);
        buffer_add_text(out, "\\n\"\n");
    }
}

void emit_template(const model *content, buffer *out) {
    template_writer writer = {content->tree, out, {0}};
    add_header(&content->project, out);
    texts_walk(content, add_entry, &writer);
    hash_map_free(&writer.written);
}
