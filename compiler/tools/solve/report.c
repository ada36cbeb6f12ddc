#include "tools/solve/report.h"

#include "base/json_writer.h"
#include "tools/play/page.h"

enum { INDENT = 2 };

static void put_play(json_writer *out, const char *key, text_slice commands) {
    if (commands.items) {
        put_strings(out, key, commands.items, commands.count);
    } else {
        put_null(out, key);
    }
}

void print_solve_json(FILE *stream, const solve_report *found) {
    json_writer out = {.stream = stream, .spaced = true};
    put_object(&out, NULL);
    put_digits(&out, "states", found->states);
    put_bool(&out, "complete", found->complete);
    put_play(&out, "solution", found->win);
    put_digits(&out, "deadEnds", found->dead_ends);
    put_play(&out, "deadEndExample", found->way_to_dead_end);
    put_strings(&out, "unreachedStates", found->unreached_states.items,
                found->unreached_states.count);
    put_strings(&out, "unreachedSteps", found->unreached_steps.items, found->unreached_steps.count);
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}

static void show_section(page *out, ink style, const char *heading, text_slice lines) {
    page_line(out, 0, style, heading);
    for (uint32_t i = 0; i < lines.count; i++) {
        page_line(out, INDENT, INK_PLAIN, lines.items[i]);
    }
}

static void show_win(page *out, game *play, const solve_report *found) {
    if (found->win.items) {
        const char *moves = counted(play, found->win.count, "move");
        show_section(out, INK_GOOD, phrase(play, "Shortest win, in %s:", moves), found->win);
    } else if (!found->has_gold) {
        page_line(out, 0, INK_PLAIN, "There is no gold step, and so nothing to win.");
    } else {
        page_line(out, 0, INK_BAD,
                  found->complete ? "It cannot be won." : "No shortest win was found.");
    }
}

static void show_faults(page *out, game *play, const solve_report *found) {
    if (found->way_to_dead_end.count > 0) {
        show_section(out, INK_WARNING,
                     phrase(play, "Dead ends: %s. A shortest play into one:", found->dead_ends),
                     found->way_to_dead_end);
    } else if (found->win.items) {
        page_line(out, 0, INK_GOOD, "There is no dead end.");
    }
    bool any = found->unreached_states.count > 0;
    show_section(out, any ? INK_WARNING : INK_GOOD,
                 any ? "States never reached:" : "Every state is reached.",
                 found->unreached_states);
    any = found->unreached_steps.count > 0;
    show_section(out, any ? INK_WARNING : INK_GOOD,
                 any ? "Steps that never run:" : "Every step can run.", found->unreached_steps);
}

void print_solve_text(FILE *stream, bool coloured, game *play, const solve_report *found) {
    page out = page_open(stream, coloured);
    out.width = 0; /* a wrapped command could not be pasted */
    page_line(
        &out, 0, INK_BOLD,
        phrase(play, "Reachable states: %s%s", found->complete ? "" : "at least ", found->states));
    show_win(&out, play, found);
    if (found->complete) {
        show_faults(&out, play, found);
    } else {
        page_line(
            &out, 0, INK_WARNING,
            "The search is incomplete, so nothing is called unreachable. Raise --max-states.");
    }
    page_flush(&out);
    page_close(&out);
}
