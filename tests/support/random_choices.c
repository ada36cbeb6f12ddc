/* Random choices. What a choice may rely on follows from its number, so that whoever lists it can
 * tell. Choice 0 relies on nothing, lists nothing, and stands in anywhere. */
#include "support/random_author.h"

bool opportunity_has_villager(const recipe *plan, uint32_t opportunity) {
    return plan->counts[DB_VILLAGERS] > 0 &&
           recipe_dice(plan, DB_OPPORTUNITIES, opportunity).state % 6 != 0;
}

bool choice_is_per_villager(const recipe *plan, uint32_t choice) {
    return plan->uses_time && choice > 0 && recipe_dice(plan, DB_CHOICES, choice).state % 3 == 0;
}

/* About four are, in a game of any size. */
static bool is_automatic(const recipe *plan, uint32_t choice) {
    return plan->uses_time && choice > 0 &&
           (recipe_dice(plan, DB_CHOICES, choice).state >> 8) % (plan->counts[DB_CHOICES] + 3) < 4;
}

/* Choice `n` is opportunity `n`'s own, and may use its speaker. */
static setting needs_of(const recipe *plan, uint32_t choice) {
    bool is_owned = choice > 0 && recipe_has(plan, DB_OPPORTUNITIES, choice);
    bool has_speaker = is_owned && opportunity_has_villager(plan, choice);
    if (is_automatic(plan, choice)) {
        return (setting){choice % 2 == 1 && (has_speaker || !is_owned), false};
    }
    return (setting){has_speaker, choice % 3 != 0};
}

json_t *add_offers(author *pen, json_t *list, int32_t most) {
    setting talking = {pen->given.has_speaker, true};
    for (int32_t left = between(pen, 0, most); left > 0; left--) {
        uint32_t choice = pick_number(pen, DB_CHOICES);
        if (provides(talking, needs_of(pen->plan, choice))) {
            json_array_append_new(list, id_json(pen->plan, DB_CHOICES, choice));
        }
    }
    return recipe_shuffle(pen->plan, list);
}

/* Only choices before this one, so that there is no circle. */
static json_t *random_outcomes(author *pen, uint32_t number) {
    json_t *outcomes = json_array();
    for (int32_t left = between(pen, 1, 5); left > 0; left--) {
        uint32_t choice = pick_below(pen, DB_CHOICES, number);
        if (provides(pen->given, needs_of(pen->plan, choice))) {
            json_array_append_new(outcomes, id_json(pen->plan, DB_CHOICES, choice));
        }
    }
    return outcomes;
}

json_t *random_lines(author *pen) {
    json_t *lines = json_array();
    do {
        setting outer = pen->given;
        json_t *line = json_pack("{so}", "text",
                                 json_sprintf("Line %u.%u", (unsigned)json_array_size(lines),
                                              (unsigned)pen->plan->wording));
        if (chance(pen, 30) && pen->plan->counts[DB_VILLAGERS] > 0) {
            set(line, "speaker", pick(pen, DB_VILLAGERS));
            pen->given.has_speaker = true;
        }
        set(line, "requires", talk_chance(pen, 40) ? random_entries(pen) : NULL);
        json_array_append_new(lines, line);
        pen->given = outer;
    } while (chance(pen, 40));
    return lines;
}

/* ---- Effects ---- */

static json_t *random_amount(author *pen) {
    if (chance(pen, 3)) {
        return json_pack("[ii]", INT32_MIN, INT32_MAX);
    }
    int32_t low = between(pen, -4, 4);
    return chance(pen, 50) ? json_integer(low) : json_pack("[ii]", low, low + between(pen, 1, 5));
}

static void write_effect_target(author *pen, json_t *effect) {
    const uint32_t *counts = pen->plan->counts;
    int32_t kind = between(pen, 0, 9);
    if (kind == 0 && counts[DB_CHAPTERS]) {
        set(effect, "chapter", pick(pen, DB_CHAPTERS));
    } else if (kind == 1 && counts[DB_SCENARIOS]) {
        set(effect, "scenario", pick(pen, DB_SCENARIOS));
        set(effect, "onGold", chance(pen, 75) ? pick(pen, DB_CHOICES) : NULL);
    } else if (kind <= 3 && counts[DB_BEHAVIORS]) {
        json_t *arguments = json_pack("{s[ii]}", "marks", 3, 9);
        set(arguments, "amount", random_amount(pen));
        set(arguments, "bonus", chance(pen, 50) ? random_amount(pen) : NULL);
        set(effect, "behavior", pick(pen, DB_BEHAVIORS));
        set(effect, "args", arguments);
    } else if (name_stat(pen, effect)) {
        set(effect, kind == 9 ? "set" : "add", random_amount(pen));
    }
}

static json_t *random_effects(author *pen) {
    static const int chances[] = {100, 100, 100, 100, 0, 1, 35, 50, 99};
    json_t *effects = json_array();
    for (int32_t left = between(pen, 0, 5); left > 0; left--) {
        json_t *effect = json_object();
        write_effect_target(pen, effect);
        if (json_object_size(effect) > 0) {
            set_integer(effect, "chance", chances[dice_below(&pen->rng, COUNT_OF(chances))]);
            set(effect, "requires", talk_chance(pen, 25) ? random_entries(pen) : NULL);
            json_array_append(effects, effect);
        }
        json_decref(effect);
    }
    return effects;
}

static json_t *random_costs(author *pen) {
    json_t *costs = json_object();
    for (int32_t left = between(pen, 1, 2); left > 0; left--) {
        uint32_t stat = pick_number(pen, DB_STATS);
        if (pen->given.has_speaker || !stat_is_per_villager(pen->plan, stat)) {
            set_integer(costs, recipe_id_of(pen->plan, DB_STATS, stat).text, between(pen, 1, 2));
        }
    }
    return costs;
}

/* ---- The whole ---- */

static void write_timing(author *pen, uint32_t number, json_t *record) {
    static const char *const moments[] = {"dayEnd", "dayStart", "phaseStart"};
    set(record, "once", time_chance(pen, 10) ? json_true() : NULL);
    set(record, "cooldown", time_chance(pen, 25) ? json_integer(between(pen, 0, 2)) : NULL);
    set(record, "perVillager", choice_is_per_villager(pen->plan, number) ? json_true() : NULL);
    if (is_automatic(pen->plan, number)) {
        set(record, "when", json_string(moments[between(pen, 0, 2)]));
        set(record, "forEachVillager", json_boolean(pen->given.has_speaker));
    }
    if (time_chance(pen, 25) || talk_chance(pen, 25)) {
        set_integer(record, "priority", between(pen, -1, 1));
    }
}

static void write_sequel(author *pen, uint32_t number, json_t *record) {
    static const char *const endings[] = {"end", "end", "defer", "stay", "stay", "top"};
    json_t *follow_ups =
        number > 0 && talk_chance(pen, 35) ? add_offers(pen, json_array(), 4) : NULL;
    if (json_array_size(follow_ups) > 0) {
        json_object_set(record, "choices", follow_ups);
    } else if (chance(pen, 70)) {
        set(record, "then", json_string(endings[between(pen, 0, pen->plan->uses_talk ? 5 : 3)]));
    }
    json_decref(follow_ups);
    set(record, "outcomes",
        number > 0 && talk_chance(pen, 30) ? random_outcomes(pen, number) : NULL);
}

void write_choice(author *pen, uint32_t number, json_t *record) {
    pen->given = needs_of(pen->plan, number);
    write_timing(pen, number, record);
    write_sequel(pen, number, record);
    set(record, "effects", random_effects(pen));
    set(record, "costs",
        pen->plan->counts[DB_STATS] && talk_chance(pen, 20) ? random_costs(pen) : NULL);
    set(record, "lines", chance(pen, 70) ? random_lines(pen) : NULL);
    write_availability(pen, record, 6);
}
