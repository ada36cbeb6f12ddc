/* A scenario's graph: an arrow leads from each state to the steps that need it, and from each step
 * to the states that it sets. */
#include "base/characters.h"
#include "check/solver/notation.h"
#include "tools/graph/style.h"
#include "tools/keep_text.h"

#include <string.h>

enum { MESSAGE_CHARACTERS = 36 };

static void write_opening(buffer *out, const char *message) {
    const char *end = message + strcspn(message, "\n");
    for (int i = 0; i < MESSAGE_CHARACTERS && message < end; i++) {
        add_character(out, next_character(&message, end));
    }
    buffer_add_text(out, *message ? "…" : "");
}

static void add_step_node(graph *drawing, const scenario *scene, uint32_t index) {
    const scenario_step *step = &scene->steps.items[index];
    graph_node node = {(node_kind)(NODE_STEP + (int)step->type)};
    buffer text = {0};
    write_step_command(&text, scene, index);
    node.title = keep_text(&drawing->pool, &text);
    buffer_add_text(&text, node_styles[node.kind].name);
    if (step->message.source) {
        buffer_add_text(&text, ": ");
        write_opening(&text, step->message.source);
    }
    node.detail = keep_text(&drawing->pool, &text);
    LIST_PUSH(drawing->nodes, node);
}

static void add_step_edges(graph *drawing, const scenario_step *step, const uint32_t *first_nodes) {
    uint32_t node = drawing->nodes.count - 1;
    LIST_PUSH(drawing->edges,
              (graph_edge){first_nodes[step->actor.object] + step->actor.state, node, EDGE_PLAIN});
    if (step->receiver.object != NO_INDEX) {
        uint32_t receiver = first_nodes[step->receiver.object] + step->receiver.state;
        LIST_PUSH(drawing->edges, (graph_edge){receiver, node, EDGE_RECEIVES});
    }
    for (uint32_t i = 0; i < step->postconditions.count; i++) {
        object_state set = step->postconditions.items[i];
        LIST_PUSH(drawing->edges,
                  (graph_edge){node, first_nodes[set.object] + set.state, EDGE_ENABLES});
    }
}

graph graph_of_scenario(const scenario *scene) {
    graph drawing = {0};
    uint32_t *first_nodes = ARENA_NEW(&drawing.pool, uint32_t, scene->objects.count);
    for (uint32_t object = 0; object < scene->objects.count; object++) {
        first_nodes[object] = drawing.nodes.count;
        for (uint32_t state = 0; state < scene->objects.items[object].states.count; state++) {
            buffer text = {0};
            write_object_state(&text, scene, (object_state){object, state});
            graph_node node = {NODE_STATE, keep_text(&drawing.pool, &text), .bold = state == 0};
            LIST_PUSH(drawing.nodes, node);
        }
    }
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        add_step_node(&drawing, scene, i);
        add_step_edges(&drawing, &scene->steps.items[i], first_nodes);
    }
    return drawing;
}
