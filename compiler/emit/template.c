#include "emit/template.h"

#include "base/characters.h"
#include "emit/po_writer.h"

static void add_header_value(buffer *out, const char *text) {
    buffer visible = {0};
    add_visible(&visible, text);
    po_add_escaped(out, buffer_text(&visible), visible.size);
    buffer_free(&visible);
}

static void add_header(const model *content, buffer *out) {
    const project *game = &content->project;
    const char *name = game->name ? game->name : game->id;
    buffer_add_text(out, "# Written by `thorp strings`. Leave each {placeholder} as it is.\n");
    for (uint32_t i = 0; i < content->placeholders.records.count; i++) {
        buffer_add_text(out, i == 0 ? "# Any translation may use these:\n" : "");
        po_add_meaning(out, "# ", content->placeholders.records.items[i], false);
    }
    buffer_add_text(out, "msgid \"\"\n"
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
    arena pool = {0};
    site_list sites = po_list_texts(content, &pool);
    add_header(content, out);
    for (uint32_t i = 0; i < sites.count; i++) {
        const text_site *site = &sites.items[i];
        buffer_add_char(out, '\n');
        po_add_guidance(out, content, site);
        if (po_is_python_format(content, site->text->source)) {
            buffer_add_text(out, "#, " PYTHON_FORMAT_FLAG "\n");
        }
        po_add_string(out, "", "msgctxt", site->context);
        po_add_string(out, "", "msgid", site->text->source);
        po_add_string(out, "", "msgstr", "");
    }
    LIST_FREE(sites);
    arena_free(&pool);
}
