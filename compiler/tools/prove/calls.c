/* The commands of a script: made on the runtime, and written as `thorp play` takes them. */
#include "base/shell_word.h"
#include "tools/keep_text.h"
#include "tools/prove/walker.h"

#include <inttypes.h>

thorp_result make_call(thorp_village *village, const play_call *call) {
    thorp_day_desc day = {.size = sizeof day, .date = call->date};
    switch (call->verb) {
    case VERB_DAY: return thorp_day_generate(village, &day);
    case VERB_PHASE: return thorp_phase_advance(village, 0);
    case VERB_OPEN: return thorp_slot_open(village, call->item);
    case VERB_VISIT: return thorp_villager_visit(village, call->item);
    case VERB_CHOOSE: return thorp_choice_choose(village, call->item);
    case VERB_MAKE: return thorp_choice_make(village, call->item);
    case VERB_SET: return thorp_stat_set(village, call->item, call->other, call->number, NULL);
    case VERB_CLICK: return thorp_run_click(village, call->item, NULL);
    case VERB_DRAG: return thorp_run_drag(village, call->item, &call->other, 1, NULL);
    case VERB_RESET: return thorp_run_reset(village);
    default: return thorp_run_leave(village);
    }
}

static void add_id(buffer *out, const game *names, thorp_id database, thorp_id item) {
    if (item) {
        buffer_add_char(out, ' ');
        buffer_add_shell_word(out, id_of(names, database, item));
    }
}

const char *call_text(game *names, const play_call *call) {
    static const struct {
        const char *word;
        thorp_id database;
    } verbs[] = {
        [VERB_DAY] = {"day", 0},
        [VERB_PHASE] = {"phase", 0},
        [VERB_OPEN] = {"open", THORP_DB_SPAWNPOINTS},
        [VERB_VISIT] = {"visit", THORP_DB_VILLAGERS},
        [VERB_CHOOSE] = {"choose", THORP_DB_CHOICES},
        [VERB_MAKE] = {"make", THORP_DB_CHOICES},
        [VERB_SET] = {"set", THORP_DB_STATS},
        [VERB_CLICK] = {"click", THORP_DB_SYMBOLS},
        [VERB_DRAG] = {"drag", THORP_DB_SYMBOLS},
        [VERB_RESET] = {"reset", 0},
        [VERB_LEAVE] = {"leave", 0},
    };
    buffer text = {0};
    buffer_add_text(&text, verbs[call->verb].word);
    add_id(&text, names, verbs[call->verb].database, call->item);
    if (call->verb == VERB_SET) {
        buffer_printf(&text, " %" PRId32, call->number);
    } else if (call->date.year) {
        buffer_printf(&text, " %s", date_text(names, call->date));
    }
    add_id(&text, names, call->verb == VERB_SET ? THORP_DB_VILLAGERS : THORP_DB_SYMBOLS,
           call->other);
    return keep_text(&names->scratch, &text);
}
