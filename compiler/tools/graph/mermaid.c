#include "base/characters.h"
#include "tools/graph/style.h"

#include <inttypes.h>
#include <string.h>

/* Mermaid marks entities with these two while it works. */
enum { PILCROW = 0xB6, LIGATURE_FL = 0xFB02, FIRST_BEYOND_ASCII = 0x80 };

static bool is_word_character(int32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9');
}

static bool follows(const char *text, const char *at, const char *word) {
    size_t length = strlen(word);
    return (size_t)(at - text) >= length && memcmp(at - length, word, length) == 0;
}

/* A label is read as Markdown and then as HTML, so punctuation stays as it is only inside a word.
 * Even in quotes, "www." starts a link and "direction " a statement. */
static bool is_inert(const char *text, const char *at, int32_t character) {
    if (character >= FIRST_BEYOND_ASCII) {
        return character != PILCROW && character != LIGATURE_FL && !follows(text, at, "direction");
    }
    if (character == ' ') {
        return at > text && !follows(text, at, "direction");
    }
    bool is_inside = at > text && is_word_character(at[-1]) && is_word_character(at[1]);
    return is_word_character(character) ||
           (is_inside && strchr("._-/+'", character) && !follows(text, at, "www"));
}

static void write_mermaid_text(buffer *out, const char *written) {
    buffer visible = {0};
    add_visible(&visible, written);
    const char *text = buffer_text(&visible);
    for (const char *next = text; *next;) {
        const char *at = next;
        int32_t character = next_character(&next, text + visible.size);
        if (is_inert(text, at, character)) {
            add_character(out, character);
        } else {
            buffer_printf(out, "#%" PRId32 ";", character);
        }
    }
    buffer_free(&visible);
}

static void write_mermaid_node(buffer *out, const graph_node *node, uint32_t number) {
    static const char *const brackets[SHAPE_COUNT][2] = {[SHAPE_BOX] = {"[", "]"},
                                                         [SHAPE_ROUND] = {"([", "])"},
                                                         [SHAPE_CARD] = {"(", ")"},
                                                         [SHAPE_HEXAGON] = {"{{", "}}"}};
    const node_style *style = &node_styles[node->kind];
    buffer_printf(out, "  n%" PRIu32 "%s\"", number, brackets[style->shape][0]);
    write_mermaid_text(out, node->title);
    if (node->detail) {
        buffer_add_text(out, "<br>");
        write_mermaid_text(out, node->detail);
    }
    for (uint32_t i = 0; i < node->notes.count; i++) {
        buffer_add_text(out, "<br>");
        write_mermaid_text(out, node->notes.items[i]);
    }
    buffer_printf(out, "\"%s:::is_%s\n", brackets[style->shape][1], style->name);
    if (node->dashed || node->bold) {
        buffer_printf(out, "  style n%" PRIu32 " stroke-width:%dpx%s\n", number, node->bold ? 3 : 1,
                      node->dashed ? ",stroke-dasharray:5 3" : "");
    }
}

/* Mermaid styles edges by their numbers, so those of one kind are written together. */
static void write_mermaid_edges(buffer *out, const graph *drawing, edge_kind kind,
                                uint32_t *written) {
    const edge_style *style = &edge_styles[kind];
    uint32_t first = *written;
    for (uint32_t i = 0; i < drawing->edges.count; i++) {
        const graph_edge *edge = &drawing->edges.items[i];
        if (edge->kind != kind || !edge_is_shown(drawing, edge)) {
            continue;
        }
        buffer_printf(out, "  n%" PRIu32 " %s%c", edge->from, style->dashed ? "-.-" : "--",
                      style->blocks ? 'x' : '>');
        if (edge->label) {
            buffer_printf(out, "|\"%s\"|", edge->label);
        }
        buffer_printf(out, " n%" PRIu32 "\n", edge->to);
        ++*written;
    }
    for (uint32_t i = first; i < *written; i++) {
        buffer_printf(out, "%s%" PRIu32, i == first ? "  linkStyle " : ",", i);
    }
    if (*written > first) {
        buffer_printf(out, " stroke:%s\n", style->colour);
    }
}

void write_mermaid(buffer *out, const graph *drawing) {
    buffer_add_text(out, "flowchart LR\n");
    bool is_used[NODE_KIND_COUNT] = {false};
    for (uint32_t i = 0; i < drawing->nodes.count; i++) {
        if (!drawing->nodes.items[i].hidden) {
            write_mermaid_node(out, &drawing->nodes.items[i], i);
            is_used[drawing->nodes.items[i].kind] = true;
        }
    }
    uint32_t written = 0;
    for (edge_kind kind = 0; kind < EDGE_KIND_COUNT; kind++) {
        write_mermaid_edges(out, drawing, kind, &written);
    }
    for (node_kind kind = 0; kind < NODE_KIND_COUNT; kind++) {
        if (is_used[kind]) {
            const node_style *style = &node_styles[kind];
            buffer_printf(out, "  classDef is_%s fill:%s,stroke:%s,color:#18181b\n", style->name,
                          style->fill, style->outline);
        }
    }
}
