#include "tools/prove/report.h"

#include "base/characters.h"
#include "base/json_writer.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SHOWN = 16, SHOWN_FIRST = 4 };

static const char *const verdict_names[] = {
    [VERDICT_UNKNOWN] = "unknown", [VERDICT_REACHED] = "reached", [VERDICT_NEVER] = "never"};

/* ---- As JSON ---- */

static void put_witness(json_writer *out, const witness *play) {
    put_string(out, "seed", play->seed);
    if (play->seed) {
        put_strings(out, "script", play->script.items, play->script.count);
    } else {
        put_null(out, "script");
    }
}

void print_proof_json(FILE *stream, const proof *found) {
    json_writer out = {.stream = stream, .spaced = true, .indented_levels = 3};
    put_object(&out, NULL);
    put_array(&out, "endings");
    for (uint32_t i = 0; i < found->endings.count; i++) {
        const ending_proof *ending = &found->endings.items[i];
        put_object(&out, NULL);
        put_string(&out, "choice", ending->choice);
        put_string(&out, "verdict", verdict_names[ending->verdict]);
        put_witness(&out, &ending->play);
        put_string(&out, "reason", ending->reason);
        end_object(&out);
    }
    end_array(&out);
    put_array(&out, "softlocks");
    for (uint32_t i = 0; i < found->softlock_count; i++) {
        put_object(&out, NULL);
        put_witness(&out, &found->softlocks[i].play);
        put_string(&out, "reason", found->softlocks[i].reason);
        end_object(&out);
    }
    end_array(&out);
    put_bool(&out, "complete", proof_is_complete(found));
    put_strings(&out, "hindrances", found->hindrances.items, found->hindrances.count);
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}

/* ---- As text ---- */

/* Where the run of equal commands ends that starts at `first`. */
static uint32_t end_of_run(text_slice script, uint32_t first) {
    uint32_t end = first + 1;
    while (end < script.count && strcmp(script.items[end], script.items[first]) == 0) {
        end++;
    }
    return end;
}

void add_script_in_brief(buffer *out, text_slice script) {
    uint32_t runs = 0;
    for (uint32_t i = 0; i < script.count; i = end_of_run(script, i)) {
        runs++;
    }
    for (uint32_t i = 0, run = 0; i < script.count; i = end_of_run(script, i), run++) {
        if (runs > MOST_SHOWN && run >= SHOWN_FIRST && run + MOST_SHOWN - SHOWN_FIRST <= runs) {
            buffer_add_text(out, run == SHOWN_FIRST ? "; [...]" : "");
            continue;
        }
        buffer_add_text(out, i > 0 ? "; " : "");
        add_visible(out, script.items[i]);
        if (end_of_run(script, i) > i + 1) {
            buffer_printf(out, " (%" PRIu32 " times)", end_of_run(script, i) - i);
        }
    }
}

static void add_witness(buffer *out, const witness *play) {
    if (play->script.count > 0) {
        buffer_add_text(out, "    seed ");
        add_visible(out, play->seed);
        buffer_printf(out, ", %" PRIu32 " command%s: ", play->script.count,
                      play->script.count == 1 ? "" : "s");
        add_script_in_brief(out, play->script);
        buffer_add_char(out, '\n');
    }
}

static void add_reason(buffer *out, const char *indent, const char *reason) {
    if (reason) {
        buffer_add_text(out, indent);
        add_visible(out, reason);
        buffer_add_char(out, '\n');
    }
}

void add_proof_text(buffer *out, const proof *found) {
    buffer_add_text(out, "Endings\n");
    for (uint32_t i = 0; i < found->endings.count; i++) {
        const ending_proof *ending = &found->endings.items[i];
        buffer_add_text(out, "  ");
        add_visible(out, ending->choice);
        buffer_printf(out, ": %s\n", verdict_names[ending->verdict]);
        add_reason(out, "    ", ending->reason);
        add_witness(out, &ending->play);
    }
    buffer_add_text(out, found->softlock_count > 0 ? "\nSoftlocks\n" : "\n");
    for (uint32_t i = 0; i < found->softlock_count; i++) {
        buffer_printf(out, "  %" PRIu32 ".", i + 1);
        add_reason(out, " ", found->softlocks[i].reason);
        add_witness(out, &found->softlocks[i].play);
    }
    if (found->softlock_count == MOST_SOFTLOCKS) {
        buffer_printf(out, "  At most %d are listed.\n", MOST_SOFTLOCKS);
    } else if (found->has_no_softlock) {
        buffer_add_text(
            out,
            "Proved: there is no softlock. Whatever a player has done, they can still finish.\n");
    } else if (found->softlock_count == 0) {
        buffer_add_text(out, "No softlock was found, but it is not proved that there is none.\n");
    }
    buffer_add_text(out, found->hindrances.count > 0 ? "\nHindrances\n" : "");
    for (uint32_t i = 0; i < found->hindrances.count; i++) {
        add_reason(out, "  ", found->hindrances.items[i]);
    }
}
