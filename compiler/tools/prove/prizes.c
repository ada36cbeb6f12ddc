#include "tools/prove/prizes.h"

enum { STEPS_FOR_A_STATE = 16, STEPS_FOR_AN_OBJECT = 4, FIRST_ROUND_PARTS = 16 };

static uint32_t first_prize_of(const story *tale, thorp_id scenario) {
    return hash_map_find(&tale->known, story_key(KEY_PRIZE, scenario, 0, 0));
}

bool win_is_sought(const story *tale, uint32_t index) {
    const prize *reward = &tale->prizes.items[index];
    return reward->win.gave_up && first_prize_of(tale, reward->scenario) == index;
}

/* In steps of the budget. A search may look through all the moves in each state. */
static uint64_t cost_of_a_state(const thorp_pack *pack, thorp_id scenario) {
    uint32_t objects = 0;
    uint32_t moves = 0;
    thorp_scenario_list_objects(pack, scenario, NULL, NULL, 0, &objects);
    thorp_scenario_list_steps(pack, scenario, NULL, 0, &moves);
    return STEPS_FOR_A_STATE + (uint64_t)STEPS_FOR_AN_OBJECT * objects + moves;
}

static uint64_t find_win(story *tale, prize *reward, uint64_t steps) {
    uint64_t cost = cost_of_a_state(tale->pack, reward->scenario);
    uint64_t states_left = steps / cost;
    reward->win = follow_hints_within(tale->pack, reward->scenario, &states_left, &tale->pool);
    return (steps / cost - states_left) * cost;
}

/* Each scenario that is still sought has an equal part of what is left. */
static uint64_t share_out(story *tale, uint64_t steps) {
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < tale->prizes.count; i++) {
        waiting += win_is_sought(tale, i);
    }
    uint64_t taken = 0;
    for (uint32_t i = 0; i < tale->prizes.count && waiting > 0; i++) {
        if (win_is_sought(tale, i)) {
            taken += find_win(tale, &tale->prizes.items[i], (steps - taken) / waiting--);
        }
    }
    return taken;
}

/* A short round settles the easy scenarios, so that the hard ones can have nearly all. */
uint64_t find_wins(story *tale, uint64_t steps) {
    uint64_t taken = share_out(tale, steps / FIRST_ROUND_PARTS);
    taken += share_out(tale, steps - taken);
    for (uint32_t i = 0; i < tale->prizes.count; i++) {
        prize *reward = &tale->prizes.items[i];
        reward->win = tale->prizes.items[first_prize_of(tale, reward->scenario)].win;
    }
    return taken;
}
