/* Two ways to spare a search the orders that do not matter. Neither changes how far any setting is
 * from a win. */
#ifndef THORP_SRC_SCENARIO_SHORTCUTS_H
#define THORP_SRC_SCENARIO_SHORTCUTS_H

#include "src/scenario/puzzle.h"

typedef struct hint_shortcuts {
    const hint_puzzle *puzzle;
    ARRAY_OF(uint32_t) twins;   /* for each byte, the last before it that is its twin, or NONE */
    ARRAY_OF(uint8_t) outcomes; /* room for two settings, while twins are sought */
    ARRAY_OF(uint8_t) marks;    /* for each move, whether it is selected; then one for each state */
    ARRAY_OF(uint32_t) selected;
} hint_shortcuts;

/* `shortcuts` is zero but for its puzzle. Release it whatever the result. */
thorp_result th_shortcuts_prepare(hint_shortcuts *shortcuts);
void th_shortcuts_release(hint_shortcuts *shortcuts);

/* Objects are TWINS if swapping them leaves the moves as they are, like the eggs for a basket.
 * Sorting their states makes one setting of all that differ only in which twin is which. */
void th_sort_twins(const hint_shortcuts *shortcuts, uint8_t *setting);

/* Selects moves so that, if the setting can be won, one of them begins a shortest win. */
void th_select_moves(hint_shortcuts *shortcuts, const uint8_t *setting);

static inline bool th_is_selected(const hint_shortcuts *shortcuts, uint32_t move) {
    return shortcuts->marks.items[move];
}

#endif
