#include "support/all_tools.h"

#include "tools/diff/report.h"
#include "tools/dump/pack.h"
#include "tools/graph/graph.h"
#include "tools/play/queries.h"
#include "tools/prove/report.h"
#include "tools/simulate/report.h"
#include "tools/simulate/runs.h"
#include "tools/snapshot.h"
#include "tools/solve/report.h"
#include "tools/unpack.h"

enum { MOST_STATES = 500, MOST_CONVERSATIONS = 4, FINDINGS_OF_A_KIND = 1, PROOF_STEPS = 100000 };

static void print_and_free(FILE *out, buffer *text) {
    fwrite(buffer_text(text), 1, text->size, out);
    buffer_free(text);
}

static void print_reports(FILE *out, results *found) {
    results_finish(found);
    finding_list findings;
    if (findings_gather(&findings, found, FINDINGS_OF_A_KIND, 1) == THORP_OK) {
        simulation whole = {found, &findings, "game.pack"};
        buffer text = {0};
        add_text_report(&text, &whole);
        add_html_report(&text, &whole);
        print_and_free(out, &text);
        print_json_report(out, &whole);
    }
    findings_free(&findings);
}

void simulate_briefly(FILE *out, const thorp_pack *pack) {
    plan asked = default_plan;
    asked.runs = 2;
    asked.days = 4;
    asked.stall_days = 2;
    asked.survey = true;
    catalog index;
    catalog_read(&index, pack);
    asked.start = index.calendar.first_date;
    index.days_a_year = asked.days; /* a quiet run plays on for that long */
    results found;
    results_init(&found, &index, &asked);
    buffer error = {0};
    if (play_all_runs(&found, 1, NULL, &error)) {
        print_reports(out, &found);
    }
    print_and_free(out, &error);
    results_free(&found);
    catalog_free(&index);
}

static void print_graph(FILE *out, graph drawing) {
    buffer text = {0};
    write_dot(&text, &drawing);
    write_mermaid(&text, &drawing);
    print_and_free(out, &text);
    graph_free(&drawing);
}

static void draw_village(FILE *out, game *play) {
    print_graph(out, graph_of_village(play->pack, (graph_focus){0}));
    id_slice choices = all_items(play, THORP_DB_CHOICES);
    if (choices.count > 0) {
        graph_focus focus = {THORP_DB_CHOICES, choices.items[0], 2};
        print_graph(out, graph_of_village(play->pack, focus));
    }
}

static void draw_conversations(FILE *out, game *play, thorp_id database) {
    id_slice owners = all_items(play, database);
    for (uint32_t i = 0; i < owners.count && i < MOST_CONVERSATIONS; i++) {
        print_graph(out, graph_of_conversation(play->pack, database, owners.items[i]));
    }
}

static void draw_and_solve_scenarios(FILE *out, game *play) {
    id_slice ids = all_items(play, THORP_DB_SCENARIOS);
    for (uint32_t i = 0; i < ids.count; i++) {
        scenario scene;
        if (unpack_scenario(play->pack, ids.items[i], &play->scratch, &scene) == THORP_OK) {
            print_graph(out, graph_of_scenario(&scene));
            solve_report found = solve_report_make(play, ids.items[i], &scene, MOST_STATES);
            print_solve_text(out, false, play, &found);
            print_solve_json(out, &found);
        }
    }
}

static void print_diff(FILE *out, const thorp_pack *before, const thorp_pack *after) {
    patch found;
    patch_compare(before, after, (removed_ids){0}, &found);
    buffer text = {0};
    add_patch_text(&text, &found);
    print_and_free(out, &text);
    print_patch_json(out, &found);
    patch_free(&found);
}

static thorp_save *save_first_day(const thorp_pack *pack) {
    thorp_village *village = NULL;
    thorp_village_desc desc = {.size = sizeof desc, .seed = "tools"};
    bool has_day = thorp_village_create(pack, &desc, &village) == THORP_OK &&
                   thorp_day_generate(village, NULL) == THORP_OK;
    thorp_save *save = has_day ? open_snapshot(village) : NULL;
    thorp_village_destroy(village);
    return save;
}

/* Any choice will do for an ending. One proof in three starts from a save of the other pack. */
static void prove_briefly(FILE *out, game *play, const thorp_pack *other, uint64_t seed) {
    id_slice choices = all_items(play, THORP_DB_CHOICES);
    if (choices.count == 0) {
        return;
    }
    thorp_save *save = seed % 3 == 0 ? save_first_day(other) : NULL;
    proof_request request = {.endings = {&choices.items[seed % choices.count], 1},
                             .save = save,
                             .steps = PROOF_STEPS,
                             .threads = 1};
    proof found;
    if (prove(play->pack, &request, &found) == THORP_OK) {
        buffer text = {0};
        add_proof_text(&text, &found);
        print_and_free(out, &text);
        print_proof_json(out, &found);
    }
    proof_free(&found);
    thorp_save_close(save);
}

void run_all_tools(FILE *out, const thorp_pack *pack, const thorp_pack *other, uint64_t seed) {
    game play = {.pack = pack};
    dump_pack(out, pack);
    play_in_both_views(out, pack, seed);
    simulate_briefly(out, pack);
    draw_village(out, &play);
    draw_conversations(out, &play, THORP_DB_OPPORTUNITIES);
    draw_conversations(out, &play, THORP_DB_VILLAGERS);
    draw_and_solve_scenarios(out, &play);
    prove_briefly(out, &play, other, seed);
    print_diff(out, other, pack);
    print_diff(out, pack, other);
    arena_free(&play.scratch);
}
