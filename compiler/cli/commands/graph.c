/* thorp graph: the enabling graph, a conversation or a scenario's steps, for Graphviz or Mermaid.
 */
#include "tools/graph/graph.h"
#include "cli/scenario_operand.h"
#include "cli/source.h"
#include "tools/play/operands.h"
#include "tools/play/words.h"

#include <inttypes.h>
#include <string.h>

enum { FORMAT_DOT, FORMAT_MERMAID };
enum { DEFAULT_DEPTH = 2, DEEPEST = 10000000 };

/* The one whose name and a slash start the text, or NULL. IDs may hold slashes too. */
static const thorp_database *find_database(game *play, const char *text, const char **id) {
    SLICE(thorp_database) databases;
    FETCH(&play->scratch, databases, thorp_pack_list_databases, play->pack);
    for (const char *slash = text; (slash = strchr(slash, '/')) != NULL; slash++) {
        thorp_id named =
            word_id(play, arena_copy_text(&play->scratch, text, (size_t)(slash - text)));
        for (uint32_t i = 0; i < databases.count; i++) {
            if (databases.items[i].id == named && graph_draws(&databases.items[i])) {
                *id = slash + 1;
                return &databases.items[i];
            }
        }
    }
    return NULL;
}

static exit_status find_focus(game *play, const char *around, graph_focus *focus) {
    const char *id;
    const thorp_database *database = find_database(play, around, &id);
    if (!database) {
        return fail("--around \"%s\" must start with opportunities/, choices/, villagers/, "
                    "destinations/, conditions/, schedules/, scenarios/ or a database of the "
                    "game's own",
                    around);
    }
    focus->database = database->id;
    const char *fault = find_item(play, database->id, "item", id, &focus->item);
    return fault ? fail("%s", fault) : EXIT_DONE;
}

static exit_status draw_conversation(game *play, const char *owner, graph *drawing) {
    const char *id;
    const thorp_database *database = find_database(play, owner, &id);
    if (!database ||
        (database->id != THORP_DB_OPPORTUNITIES && database->id != THORP_DB_VILLAGERS)) {
        return fail("--conversation \"%s\" must start with opportunities/ or villagers/", owner);
    }
    thorp_id item;
    const char *fault = find_item(play, database->id, "item", id, &item);
    if (fault) {
        return fail("%s", fault);
    }
    *drawing = graph_of_conversation(play->pack, database->id, item);
    return EXIT_DONE;
}

static exit_status draw(const invocation *call, game *play, uint32_t depth, graph *drawing) {
    if (option_given(call, "conversation")) {
        return draw_conversation(play, option_text(call, "conversation"), drawing);
    }
    exit_status status = EXIT_DONE;
    if (call->operand_count > 1) {
        scenario scene;
        status = read_scenario_operand(play, call->operands[1], &scene);
        *drawing = status == EXIT_DONE ? graph_of_scenario(&scene) : (graph){0};
        return status;
    }
    graph_focus focus = {.depth = depth};
    if (option_given(call, "around")) {
        status = find_focus(play, option_text(call, "around"), &focus);
    }
    *drawing = status == EXIT_DONE ? graph_of_village(play->pack, focus) : (graph){0};
    return status;
}

/* Only a warning, since Mermaid can be set up to take more. */
static void warn_if_too_large_for_mermaid(const invocation *call, const graph *drawing) {
    uint32_t edges = graph_count_shown_edges(drawing);
    if (edges <= MERMAID_MAX_EDGES) {
        return;
    }
    const char *advice = "draw a part with --around DATABASE/ID, or use --format dot";
    if (call->operand_count > 1 || option_given(call, "conversation")) {
        advice = "use --format dot";
    } else if (option_given(call, "around")) {
        advice = "give --around a lower --depth, or use --format dot";
    }
    fail("this graph has %" PRIu32 " edges, and Mermaid refuses over %d by default; %s", edges,
         MERMAID_MAX_EDGES, advice);
}

static exit_status write_graph(const invocation *call, const output_guard *guard, uint32_t format,
                               const graph *drawing) {
    buffer text = {0};
    (format == FORMAT_DOT ? write_dot : write_mermaid)(&text, drawing);
    exit_status status = write_output(guard, option_text(call, "output"), &text);
    buffer_free(&text);
    if (status == EXIT_DONE && format == FORMAT_MERMAID) {
        warn_if_too_large_for_mermaid(call, drawing);
    }
    return status;
}

static exit_status run(const invocation *call) {
    uint32_t format = FORMAT_DOT;
    uint32_t depth = DEFAULT_DEPTH;
    if (!option_word(call, "format", (const char *const[]){"dot", "mermaid", NULL}, &format) ||
        !option_number(call, "depth", 0, DEEPEST, &depth)) {
        return EXIT_USAGE;
    }
    if (option_given(call, "around") && call->operand_count > 1) {
        return fail_usage(call, "--around is for the enabling graph, and not for a scenario");
    }
    if (option_given(call, "conversation") &&
        (option_given(call, "around") || call->operand_count > 1)) {
        return fail_usage(call, "--conversation goes with neither --around nor a scenario");
    }
    if (option_given(call, "depth") && !option_given(call, "around")) {
        return fail_usage(call, "--depth needs --around");
    }
    opened_source source;
    exit_status status = source_open_operand(call, false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    game play = {source.pack};
    graph drawing = {0};
    status = draw(call, &play, depth, &drawing);
    if (status == EXIT_DONE) {
        status = write_graph(call, &source.guard, format, &drawing);
    }
    graph_free(&drawing);
    arena_free(&play.scratch);
    source_close(&source);
    return status;
}

const command command_graph = {
    .name = "graph",
    .operands = "SRC [SCENARIO]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Draw the enabling graph, a conversation, or a scenario's steps",
    .details =
        "An item that starts disabled has a dashed outline. In a scenario, first states are\n"
        "bold, and steps are coloured by their message type.\n",
    .example = "thorp graph content | dot -Tsvg > village.svg\n"
               "thorp graph content --around opportunities/key --depth 3\n"
               "thorp graph content --conversation opportunities/key\n"
               "thorp graph content tea --format mermaid\n",
    .options = (const flag[]){{"format", "FORMAT", "dot (the default) or mermaid"},
                              {"around", "DATABASE/ID", "only the part around this item"},
                              {"depth", "N", "how many arrows away that part reaches (2)"},
                              {"conversation", "DATABASE/ID",
                               "an opportunity's or a villager's, as a tree"},
                              {"output", "FILE", "write there, and not to standard output", 'o'},
                              BASE_FLAG,
                              {0}},
    .run = run,
};
