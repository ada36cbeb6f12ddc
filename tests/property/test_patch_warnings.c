/* Holds the warnings that a patch locks content or brings it back against every order of choices.
 */
#include "support/testing.h"

#include "support/dice.h"
#include "support/workshop.h"
#include "tools/diff/patch.h"

/* The last choice is only in the new pack. */
enum { ITEMS = 3000, OLD_CHOICES = 4, NEW_CHOICES = 5 };

typedef struct trigger {
    uint32_t choices; /* a bit for each */
    bool needs_all;
} trigger;

typedef struct gate {
    bool starts_enabled;
    trigger enable;
    trigger disable;
} gate;

typedef struct verdict {
    bool locks;
    bool returns;
} verdict;

static trigger random_trigger(dice *rng, uint32_t choice_count) {
    uint32_t sets = 1U << choice_count;
    uint32_t choices = dice_below(rng, sets);
    return (trigger){choices & dice_below(rng, sets), dice_chance(rng, 50)};
}

/* As patches mostly do, it keeps some of the gate. */
static gate edited(dice *rng, gate was) {
    was.starts_enabled ^= dice_chance(rng, 10);
    was.enable = dice_chance(rng, 50) ? was.enable : random_trigger(rng, NEW_CHOICES);
    was.disable = dice_chance(rng, 50) ? was.disable : random_trigger(rng, NEW_CHOICES);
    return was;
}

static void add_trigger(buffer *json, const char *list, const char *condition, trigger wire) {
    if (!wire.choices) {
        return;
    }
    buffer_printf(json, ", '%s': '%s', '%s': [", condition, wire.needs_all ? "All" : "Any", list);
    for (int i = 0; i < NEW_CHOICES; i++) {
        if (wire.choices >> i & 1) {
            buffer_printf(json, "%d, ", i);
        }
    }
    buffer_add_char(json, ']');
}

static thorp_pack *bake_gates(const gate *gates, const char *choices) {
    buffer json = {0};
    buffer_printf(&json, "{'choices': [%s], 'villagers': [", choices);
    for (int i = 0; i < ITEMS; i++) {
        buffer_printf(&json, "{'id': %d, 'startsEnabled': %d", i, gates[i].starts_enabled);
        add_trigger(&json, "isEnabledBy", "enableCondition", gates[i].enable);
        add_trigger(&json, "isDisabledBy", "disableCondition", gates[i].disable);
        buffer_add_text(&json, "},");
    }
    buffer_add_text(&json, "]}");
    thorp_pack *pack = bake_text(json.bytes);
    buffer_free(&json);
    return pack;
}

/* `made` has the number at which each choice was last made, or 0. */
static int fired_at(trigger wire, const int *made) {
    int latest = 0;
    for (int i = 0; i < NEW_CHOICES; i++) {
        if (wire.choices >> i & 1) {
            if (wire.needs_all && !made[i]) {
                return 0;
            }
            latest = made[i] > latest ? made[i] : latest;
        }
    }
    return latest;
}

static bool is_enabled(const gate *item, const int *made) {
    int enabled_at = fired_at(item->enable, made);
    int disabled_at = fired_at(item->disable, made);
    return enabled_at || disabled_at ? enabled_at >= disabled_at : item->starts_enabled;
}

/* Each digit of a history, in base OLD_CHOICES + 1, makes a choice or none. */
static verdict try_every_history(const gate *was, const gate *now) {
    enum { BASE = OLD_CHOICES + 1, HISTORIES = BASE * BASE * BASE * BASE };
    verdict found = {0};
    for (int history = 0; history < HISTORIES; history++) {
        int made[NEW_CHOICES] = {0};
        for (int rest = history, number = 1; rest; rest /= BASE, number++) {
            if (rest % BASE) {
                made[rest % BASE - 1] = number;
            }
        }
        bool before = is_enabled(was, made);
        bool after = is_enabled(now, made);
        found.locks |= before && !after;
        found.returns |= !before && after && fired_at(was->disable, made);
    }
    return found;
}

static void no_change_of_enabling_goes_unwarned(void **state) {
    (void)state;
    static gate before[ITEMS];
    static gate after[ITEMS];
    static verdict warned[ITEMS];
    dice rng = {3};
    for (int i = 0; i < ITEMS; i++) {
        before[i].starts_enabled = dice_chance(&rng, 50);
        before[i].enable = random_trigger(&rng, OLD_CHOICES);
        before[i].disable = random_trigger(&rng, OLD_CHOICES);
        after[i] = edited(&rng, before[i]);
    }
    thorp_pack *old_pack = bake_gates(before, "0, 1, 2, 3");
    thorp_pack *new_pack = bake_gates(after, "0, 1, 2, 3, 4");
    patch found;
    patch_compare(old_pack, new_pack, (removed_ids){0}, &found);
    for (uint32_t i = 0; i < found.harms.count; i++) {
        verdict *item = &warned[strtol(found.harms.items[i].id, NULL, 10)];
        item->locks |= found.harms.items[i].code == CODE_LOCKS_AGAIN;
        item->returns |= found.harms.items[i].code == CODE_COMES_BACK;
    }
    uint32_t true_warnings = 0;
    for (int i = 0; i < ITEMS; i++) {
        verdict truth = try_every_history(&before[i], &after[i]);
        assert_true(warned[i].locks || !truth.locks);
        assert_true(warned[i].returns || !truth.returns);
        true_warnings += (uint32_t)truth.locks + truth.returns;
    }
    /* Warning of everything would pass the above: at least three in four must be true. */
    assert_in_range(true_warnings, found.harms.count * 3 / 4, found.harms.count);
    patch_free(&found);
    thorp_pack_close(old_pack);
    thorp_pack_close(new_pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_change_of_enabling_goes_unwarned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
