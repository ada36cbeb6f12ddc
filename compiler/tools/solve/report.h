/* All that a search of one scenario finds, for people and for programs. */
#ifndef TOOLS_SOLVE_REPORT_H
#define TOOLS_SOLVE_REPORT_H

#include "model/scenario.h"
#include "tools/play/game.h"

#include <stdio.h>

/* The solution in words. An absent play has no items, not even a pointer to none. */
typedef struct solve_report {
    bool complete;
    bool has_gold;
    const char *states;
    const char *dead_ends;
    text_slice win;
    text_slice way_to_dead_end;
    text_slice unreached_states;
    text_slice unreached_steps;
} solve_report;

/* `scene` is the pack's scenario `id`. The report's text is in the game's scratch arena. */
solve_report solve_report_make(game *play, thorp_id id, const scenario *scene, uint32_t max_states);

void print_solve_json(FILE *stream, const solve_report *found);
void print_solve_text(FILE *stream, bool coloured, game *play, const solve_report *found);

#endif
