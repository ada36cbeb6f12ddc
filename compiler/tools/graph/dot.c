#include "base/characters.h"
#include "tools/graph/style.h"

#include <inttypes.h>

/* Graphviz reads backslash codes and HTML entities even in a quoted label. */
static void write_dot_text(buffer *out, const char *text) {
    buffer visible = {0};
    add_visible(&visible, text);
    for (const char *at = buffer_text(&visible); *at; at++) {
        if (*at == '"' || *at == '\\') {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, *at);
        if (*at == '&') {
            buffer_add_text(out, "amp;");
        }
    }
    buffer_free(&visible);
}

static void write_dot_node(buffer *out, const graph_node *node, uint32_t number) {
    const node_style *style = &node_styles[node->kind];
    buffer_printf(out, "  n%" PRIu32 " [label=\"", number);
    write_dot_text(out, node->title);
    if (node->detail) {
        buffer_add_text(out, "\\n");
        write_dot_text(out, node->detail);
    }
    for (uint32_t i = 0; i < node->notes.count; i++) {
        buffer_add_text(out, "\\n");
        write_dot_text(out, node->notes.items[i]);
    }
    bool is_round = style->shape == SHAPE_ROUND || style->shape == SHAPE_CARD;
    buffer_printf(out,
                  "\", class=\"%s\", shape=%s, style=\"filled%s%s\", fillcolor=\"%s\", "
                  "color=\"%s\"%s];\n",
                  style->name, style->shape == SHAPE_HEXAGON ? "hexagon" : "box",
                  is_round ? ",rounded" : "", node->dashed ? ",dashed" : "", style->fill,
                  style->outline, node->bold ? ", penwidth=3" : "");
}

static void write_dot_edge(buffer *out, const graph_edge *edge) {
    const edge_style *style = &edge_styles[edge->kind];
    buffer_printf(out, "  n%" PRIu32 " -> n%" PRIu32 " [color=\"%s\"%s%s", edge->from, edge->to,
                  style->colour, style->dashed ? ", style=dashed" : "",
                  style->blocks ? ", arrowhead=tee" : "");
    buffer_add_text(out, edge->kind == EDGE_AGAIN ? ", constraint=false" : "");
    if (edge->label) {
        buffer_printf(out, ", label=\"%s\", fontcolor=\"%s\"", edge->label, style->colour);
    }
    buffer_add_text(out, "];\n");
}

void write_dot(buffer *out, const graph *drawing) {
    buffer_add_text(out, "digraph {\n"
                         "  rankdir=LR;\n"
                         "  node [fontname=\"Helvetica\", fontsize=11];\n"
                         "  edge [fontname=\"Helvetica\", fontsize=9];\n");
    buffer_add_text(out, drawing->keeps_order ? "  ordering=out;\n" : "");
    for (uint32_t i = 0; i < drawing->nodes.count; i++) {
        if (!drawing->nodes.items[i].hidden) {
            write_dot_node(out, &drawing->nodes.items[i], i);
        }
    }
    for (uint32_t i = 0; i < drawing->edges.count; i++) {
        if (edge_is_shown(drawing, &drawing->edges.items[i])) {
            write_dot_edge(out, &drawing->edges.items[i]);
        }
    }
    buffer_add_text(out, "}\n");
}
