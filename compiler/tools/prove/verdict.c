#include "tools/prove/verdict.h"

#include "base/memory.h"
#include "tools/prove/explain.h"

#include <string.h>

enum { MOST_ENDINGS_EXPLAINED = 2 };

void read_state(walker *game_now, const slice *part, span *values, uint32_t *state) {
    for (uint32_t i = 0; i < part->slots.count; i++) {
        walker_read(game_now, part->slots.items[i].variable);
    }
    slice_abstract(part, game_now->now.values, values);
    slice_pack(part, values, state);
}

void explain_endings(buffer *why, bounds *found) {
    id_slice endings = found->ever.tale->endings;
    for (uint32_t i = 0; i < endings.count && i < MOST_ENDINGS_EXPLAINED; i++) {
        buffer_add_text(why, i > 0 ? " " : "");
        explain_unmade(why, found, endings.items[i]);
    }
    if (endings.count > MOST_ENDINGS_EXPLAINED) {
        buffer_add_text(why, " The other endings are out of reach too.");
    }
}

state_graph explore_from(walker *game_now, const slice *part, search_limits limits) {
    reading scratch = reading_create(part->tale);
    uint32_t *state = memory_allocate(part->words, sizeof *state);
    read_state(game_now, part, scratch.values, state);
    state_graph map = states_create(part, false);
    states_add(&map, state);
    states_explore(&map, limits);
    free(state);
    reading_free(&scratch);
    return map;
}

void bounds_find_within(bounds *out, const state_graph *map, const span *now) {
    span *hull = states_find_hull(map);
    bounds_find(out, map->part->tale, now, hull, 0);
    out->ceiling = NULL;
    free(hull);
}

static bool search_finds_no_ending(walker *game_now, const slice *part, uint64_t steps,
                                   buffer *why) {
    search_limits limits = {.steps = steps, .threads = 1, .stops_at_ending = true};
    state_graph map = explore_from(game_now, part, limits);
    game_now->now.steps += map.steps;
    bool is_proved = map.is_whole && !memchr(map.has_ended.items, 1, map.count);
    if (is_proved) {
        bounds found;
        bounds_find_within(&found, &map, game_now->now.values);
        explain_endings(why, &found);
        bounds_free(&found);
    }
    states_free(&map);
    return is_proved;
}

bool cannot_end(walker *game_now, const slice *part, uint64_t steps, buffer *why) {
    if (!walker_is_understood(game_now)) {
        return false;
    }
    walker_read_all(game_now);
    bounds found;
    bounds_find(&found, game_now->tale, game_now->now.values, NULL, 0);
    game_now->now.steps += found.ever.steps;
    bool is_proved = bounds_rule_out(&found, game_now->tale->has_ended);
    if (is_proved) {
        explain_endings(why, &found);
    }
    bounds_free(&found);
    return is_proved || (part && search_finds_no_ending(game_now, part, steps, why));
}
