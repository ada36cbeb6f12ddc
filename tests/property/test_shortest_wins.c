/* Hints take shortcuts, and are held here against a breadth-first search that takes none. The
 * puzzles have copies of an object, some of them flawed, and moves that touch few objects, so that
 * both shortcuts get their chance to go wrong. */
#include "base/list.h"
#include "support/dice.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PUZZLES = 1000,
    HINTS = 8,
    LONG_WIN = 5,
    COPIES = 3, /* the first objects */
    OBJECTS = 7,
    STATES = 4,
    STATE_BITS = 2,
    SETTINGS = 1 << (OBJECTS * STATE_BITS),
    CHANGES = 3
};

/* A state is `object * STATES + value`. */
typedef struct step {
    uint32_t actor;
    uint32_t receiver; /* the actor again for a click */
    uint32_t changes[CHANGES];
    uint32_t change_count;
    bool gold;
} step;

typedef LIST(step) step_list;

static const char *const object_ids[OBJECTS] = {"a", "b", "c", "d", "e", "f", "g"};
static const char *const state_ids[STATES] = {"p", "q", "r", "s"};

/* ---- Random puzzles ---- */

static void add_step(step_list *steps, step added) {
    for (uint32_t i = 0; i < steps->count; i++) {
        if (steps->items[i].actor == added.actor && steps->items[i].receiver == added.receiver) {
            return;
        }
    }
    LIST_PUSH(*steps, added);
}

/* Object 0 stands for any of the copies. */
static uint32_t random_object(dice *rng) {
    return dice_chance(rng, 30) ? 0 : COPIES + dice_below(rng, OBJECTS - COPIES);
}

static step random_step(dice *rng, bool gold) {
    uint32_t objects[2] = {random_object(rng)};
    objects[1] = dice_chance(rng, 30) ? objects[0] : random_object(rng);
    uint32_t values[2];
    for (int i = 0; i < 2; i++) {
        uint32_t early = dice_below(rng, 1 + dice_below(rng, STATES));
        values[i] = gold ? 2 + dice_below(rng, 2) : early;
    }
    step made = {.actor = objects[0] * STATES + values[0], .gold = gold};
    made.receiver = objects[0] == objects[1] ? made.actor : objects[1] * STATES + values[1];
    made.change_count = 1 + dice_below(rng, 1 + dice_below(rng, CHANGES));
    for (uint32_t i = 0; i < made.change_count; i++) {
        uint32_t side = dice_below(rng, 2);
        uint32_t object = dice_chance(rng, 65) ? objects[side] : random_object(rng);
        uint32_t value = dice_chance(rng, 75) ? values[side] + 1 : dice_below(rng, STATES);
        made.changes[i] = object * STATES + value % STATES;
    }
    return made;
}

static uint32_t in_copy(uint32_t state, uint32_t copy) {
    return state < STATES ? state + copy * STATES : state;
}

static void add_for_each_copy(step_list *steps, dice *rng, step pattern) {
    for (uint32_t copy = 0; copy < COPIES; copy++) {
        step added = pattern;
        added.actor = in_copy(pattern.actor, copy);
        added.receiver = in_copy(pattern.receiver, copy);
        for (uint32_t i = 0; i < pattern.change_count; i++) {
            added.changes[i] = in_copy(pattern.changes[i], copy);
        }
        switch (dice_below(rng, 150)) {
        case 0: continue;
        case 1: added.change_count--; break;
        case 2: added.changes[0] = dice_below(rng, OBJECTS * STATES); break;
        default: break;
        }
        added.gold = pattern.gold && dice_chance(rng, 70);
        add_step(steps, added);
    }
}

/* By actor, then the click, and then by receiver: a hint is the first that will do. */
static int compare_steps(const void *left, const void *right) {
    const step *a = left;
    const step *b = right;
    if (a->actor != b->actor) {
        return compare_indices(&a->actor, &b->actor);
    }
    uint32_t ranks[2] = {a->receiver == a->actor ? 0 : a->receiver + 1,
                         b->receiver == b->actor ? 0 : b->receiver + 1};
    return compare_indices(&ranks[0], &ranks[1]);
}

static step_list random_steps(dice *rng) {
    step_list steps = {0};
    uint32_t golds = 1 + dice_below(rng, 2);
    for (uint32_t i = 0, count = 8 + dice_below(rng, 20); i < count; i++) {
        add_for_each_copy(&steps, rng, random_step(rng, i < golds));
    }
    LIST_SORT(steps, compare_steps);
    return steps;
}

static json_t *state_text(uint32_t state) {
    return json_sprintf("%s/%s", object_ids[state / STATES], state_ids[state % STATES]);
}

static json_t *matrix_of(const step_list *steps) {
    json_t *entries = json_object();
    for (const step *at = steps->items; at < steps->items + steps->count; at++) {
        json_t *changes = json_array();
        for (uint32_t i = 0; i < at->change_count; i++) {
            json_array_append_new(changes, state_text(at->changes[i]));
        }
        json_t *actor = state_text(at->actor);
        json_t *partner =
            at->receiver == at->actor ? json_string("self") : state_text(at->receiver);
        char key[32];
        snprintf(key, sizeof key, "%s+%s", json_string_value(actor), json_string_value(partner));
        json_object_set_new(entries, key,
                            json_pack("{so,ss}", "postconditions", changes, "messageType",
                                      at->gold ? "gold" : "none"));
        json_decref(actor);
        json_decref(partner);
    }
    return json_pack("{so}", "steps", entries);
}

static thorp_pack *bake_puzzle(const workshop *shop, const step_list *steps) {
    json_t *matrix = matrix_of(steps);
    workshop_write_json(shop, "puzzle/matrix.json", matrix);
    json_decref(matrix);
    return bake_pack(shop->path);
}

static void write_objects(const workshop *shop) {
    json_t *objects = json_object();
    for (int i = 0; i < OBJECTS; i++) {
        json_object_set_new(objects, object_ids[i],
                            json_pack("{s[ssss],sb}", "states", state_ids[0], state_ids[1],
                                      state_ids[2], state_ids[3], "mobile", true));
    }
    json_t *file = json_pack("{so}", "objects", objects);
    workshop_write_json(shop, "puzzle/objects.json", file);
    json_decref(file);
}

/* ---- The plain search. A setting has two bits for each object. ---- */

static bool holds(uint32_t setting, uint32_t state) {
    return (setting >> state / STATES * STATE_BITS) % STATES == state % STATES;
}

static bool can_make(uint32_t setting, const step *move) {
    return holds(setting, move->actor) && holds(setting, move->receiver);
}

static uint32_t after(uint32_t setting, const step *move) {
    for (uint32_t i = 0; i < move->change_count; i++) {
        uint32_t shift = move->changes[i] / STATES * STATE_BITS;
        setting = (setting & ~((STATES - 1U) << shift)) | move->changes[i] % STATES << shift;
    }
    return setting;
}

typedef struct plain_win {
    uint32_t moves; /* 0 for none */
    const step *first;
    uint32_t settings; /* that were found on the way */
} plain_win;

static plain_win search_plainly(const step_list *steps, uint32_t start) {
    static struct {
        uint32_t setting;
        plain_win way;
    } queue[SETTINGS];
    bool found[SETTINGS] = {false};
    uint32_t count = 1;
    queue[0].setting = start;
    queue[0].way = (plain_win){0};
    found[start] = true;
    for (uint32_t from = 0; from < count; from++) {
        for (const step *move = steps->items; move < steps->items + steps->count; move++) {
            if (!can_make(queue[from].setting, move)) {
                continue;
            }
            plain_win way = {queue[from].way.moves + 1, from ? queue[from].way.first : move, count};
            uint32_t next = after(queue[from].setting, move);
            if (move->gold) {
                return way;
            }
            if (!found[next]) {
                found[next] = true;
                queue[count].setting = next;
                queue[count++].way = way;
            }
        }
    }
    return (plain_win){.settings = count};
}

/* Few random puzzles have a long win, and a short one leaves the shortcuts nothing to do. */
static step_list steps_with_a_long_win(dice *rng) {
    for (;;) {
        step_list steps = random_steps(rng);
        if (search_plainly(&steps, 0).moves >= LONG_WIN) {
            return steps;
        }
        LIST_FREE(steps);
    }
}

/* ---- The comparison ---- */

typedef struct totals {
    uint32_t stuck;
    uint32_t shortened; /* long wins that took a quarter of the plain search's settings at most */
} totals;

static thorp_id object_of(uint32_t state) {
    return thorp_id_hash(object_ids[state / STATES]);
}

static thorp_id receiver_of(const step *move) {
    return move->receiver == move->actor ? 0 : object_of(move->receiver);
}

static void compare_hint(const thorp_village *village, plain_win truth, totals *seen) {
    thorp_hint hint;
    assert_ok(thorp_run_hint(village, truth.settings, &hint));
    assert_int_equal(hint.moves, truth.moves);
    seen->stuck += hint.kind == THORP_HINT_STUCK;
    if (truth.first) {
        assert_int_equal(hint.step.actor.object, object_of(truth.first->actor));
        assert_int_equal(hint.step.receiver.object, receiver_of(truth.first));
    }
    if (truth.moves >= LONG_WIN) {
        seen->shortened += thorp_run_hint(village, 1 + truth.settings / 4, &hint) == THORP_OK;
    }
}

/* Makes any move that does not win, if it finds one, and returns the setting afterwards. */
static uint32_t wander(thorp_village *village, const step_list *steps, uint32_t setting,
                       dice *rng) {
    for (int tries = 0; tries < 100; tries++) {
        const step *move = &steps->items[dice_below(rng, steps->count)];
        if (can_make(setting, move) && !move->gold) {
            thorp_id receiver = receiver_of(move);
            assert_ok(receiver ? thorp_run_drag(village, object_of(move->actor), &receiver, 1, NULL)
                               : thorp_run_click(village, object_of(move->actor), NULL));
            return after(setting, move);
        }
    }
    return setting;
}

static void hints_are_those_of_a_plain_search_within_its_budget(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    write_objects(&shop);
    totals seen = {0};
    for (uint64_t seed = 1; seed <= PUZZLES; seed++) {
        dice rng = {seed};
        step_list steps = steps_with_a_long_win(&rng);
        thorp_pack *pack = bake_puzzle(&shop, &steps);
        thorp_village_desc desc = {.size = sizeof desc, .seed = ""};
        thorp_village *village;
        assert_ok(thorp_village_create(pack, &desc, &village));
        assert_ok(thorp_run_start(village, thorp_id_hash("puzzle")));
        uint32_t setting = 0;
        for (int i = 0; i < HINTS; i++) {
            compare_hint(village, search_plainly(&steps, setting), &seen);
            setting = wander(village, &steps, setting, &rng);
        }
        thorp_village_destroy(village);
        thorp_pack_close(pack);
        LIST_FREE(steps);
    }
    workshop_close(&shop);
    assert_in_range(seen.stuck, PUZZLES / 4, UINT32_MAX);
    assert_in_range(seen.shortened, PUZZLES / 4, UINT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_are_those_of_a_plain_search_within_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
