/* No two rolls are arguments of one call here: C leaves their order to the compiler, and a seed
 * must give the same content everywhere. */
#include "support/random_records.h"

#include "base/memory.h"

typedef struct author {
    const recipe *plan;
    dice rng;
    bool has_speaker; /* so a per-villager stat need not name its villager */
} author;

static bool chance(author *pen, uint32_t percent) {
    return dice_chance(&pen->rng, percent);
}

static int32_t between(author *pen, int32_t low, int32_t high) {
    return dice_between(&pen->rng, low, high);
}

/* A NULL value leaves the field out. */
static void set(json_t *record, const char *key, json_t *value) {
    if (value) {
        json_object_set_new(record, key, value);
    }
}

static void set_integer(json_t *record, const char *key, json_int_t number) {
    set(record, key, json_integer(number));
}

static json_t *id_json(const recipe *plan, uint32_t database, uint32_t number) {
    return json_string(recipe_id_of(plan, database, number).text);
}

static uint32_t pick_number(author *pen, uint32_t database) {
    uint32_t number = dice_below(&pen->rng, pen->plan->counts[database]);
    return recipe_has(pen->plan, database, number) ? number : 0;
}

/* NULL if the database is empty. */
static json_t *pick(author *pen, uint32_t database) {
    return pen->plan->counts[database] ? id_json(pen->plan, database, pick_number(pen, database))
                                       : NULL;
}

/* One to `most`, perhaps with repeats. */
static json_t *pick_list(author *pen, uint32_t database, int32_t most) {
    json_t *list = pen->plan->counts[database] ? json_array() : NULL;
    for (int32_t left = between(pen, 1, most); list && left > 0; left--) {
        json_array_append_new(list, pick(pen, database));
    }
    return list;
}

/* ---- Stats ---- */

static bool is_per_villager(const recipe *plan, uint32_t stat) {
    return recipe_dice(plan, DB_STATS, stat).state % 2 == 0;
}

static void write_stat(author *pen, uint32_t number, json_t *record) {
    set(record, "perVillager", json_boolean(is_per_villager(pen->plan, number)));
    if (chance(pen, 75)) {
        set_integer(record, "min", between(pen, -8, 0));
    }
    if (chance(pen, 75)) {
        set_integer(record, "max", between(pen, 3, 12));
    }
    set_integer(record, "start", between(pen, 0, 3));
}

/* Returns false where the content has no stat that can be named here. */
static bool name_stat(author *pen, json_t *entry) {
    if (pen->plan->counts[DB_STATS] == 0) {
        return false;
    }
    uint32_t stat = pick_number(pen, DB_STATS);
    if (is_per_villager(pen->plan, stat) && !(pen->has_speaker && chance(pen, 60))) {
        if (pen->plan->counts[DB_VILLAGERS] == 0) {
            return false;
        }
        set(entry, "villager", pick(pen, DB_VILLAGERS));
    }
    set(entry, "stat", id_json(pen->plan, DB_STATS, stat));
    return true;
}

/* ---- Availability ---- */

static json_t *random_requirement(author *pen) {
    json_t *entry = json_object();
    int32_t kind = between(pen, 0, 4);
    int32_t low = between(pen, 0, 2);
    int32_t span = between(pen, 0, 6);
    if (kind <= 1 && name_stat(pen, entry)) {
        low -= span / 3;
    } else if (kind == 2) {
        set(entry, "made", pick_list(pen, DB_CHOICES, 4));
    } else if (kind == 3) {
        set(entry, "daysSince", pick(pen, DB_CHOICES));
    } else {
        set(entry, "clock", json_string("day"));
        span *= 4;
    }
    int32_t sides = between(pen, 1, 3);
    set(entry, "atLeast", sides & 1 ? json_integer(low) : NULL);
    set(entry, "atMost", sides & 2 ? json_integer(low + span) : NULL);
    return entry;
}

static void write_trigger(author *pen, json_t *record, const char *list, const char *condition) {
    static const char *const conditions[] = {"Any", "Any", "Any", "All", "All", "All", "None"};
    set(record, list, pick_list(pen, DB_CHOICES, 4));
    set(record, condition, json_string(conditions[dice_below(&pen->rng, COUNT_OF(conditions))]));
}

/* Most of the numbers from 1 to `last`, or of their names. */
static json_t *most_of(author *pen, uint32_t last, const char *const *names) {
    json_t *list = json_array();
    for (uint32_t number = 1; number <= last; number++) {
        if (chance(pen, 70)) {
            json_array_append_new(list,
                                  names ? json_string(names[number - 1]) : json_integer(number));
        }
    }
    return list;
}

/* Each kind of obstacle is there `rate` times in a hundred; enabling, three times as often. */
static void write_availability(author *pen, json_t *record, uint32_t rate) {
    static const char *const weekdays[] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    if (chance(pen, 3 * rate)) {
        write_trigger(pen, record, "isEnabledBy", "enableCondition");
        set(record, "startsEnabled", chance(pen, 40) ? json_true() : NULL);
    } else if (chance(pen, 2)) {
        set(record, "startsEnabled", json_false());
    }
    if (chance(pen, 3 * rate)) {
        write_trigger(pen, record, "isDisabledBy", "disableCondition");
    }
    set(record, "chapters", chance(pen, rate) ? pick_list(pen, DB_CHAPTERS, 2) : NULL);
    set(record, "weathers", chance(pen, rate) ? pick_list(pen, DB_WEATHERS, 3) : NULL);
    set(record, "weekdays", chance(pen, rate) ? most_of(pen, 7, weekdays) : NULL);
    set(record, "months", chance(pen, rate) ? most_of(pen, 12, NULL) : NULL);
    set(record, "monthDays", chance(pen, rate) ? most_of(pen, 31, NULL) : NULL);
    json_t *requirements = json_array();
    while (chance(pen, 2 * rate)) {
        json_array_append_new(requirements, random_requirement(pen));
    }
    set(record, "requires", requirements);
}

/* ---- Opportunities ---- */

static bool has_villager(const recipe *plan, uint32_t opportunity) {
    return plan->counts[DB_VILLAGERS] > 0 &&
           recipe_dice(plan, DB_OPPORTUNITIES, opportunity).state % 6 != 0;
}

/* Choice `n` is opportunity `n`'s own, and may use its speaker. Choice 0 stands in anywhere. */
static bool uses_speaker(const recipe *plan, uint32_t choice) {
    return choice > 0 && recipe_has(plan, DB_OPPORTUNITIES, choice) && has_villager(plan, choice);
}

static json_t *random_offers(author *pen, uint32_t opportunity) {
    const recipe *plan = pen->plan;
    uint32_t own = recipe_has(plan, DB_CHOICES, opportunity) ? opportunity : 0;
    json_t *offers = json_pack("[o]", id_json(plan, DB_CHOICES, own));
    for (int32_t left = between(pen, 0, 3); left > 0; left--) {
        uint32_t choice = pick_number(pen, DB_CHOICES);
        if (pen->has_speaker || !uses_speaker(plan, choice)) {
            json_array_append_new(offers, id_json(plan, DB_CHOICES, choice));
        }
    }
    return recipe_shuffle(plan, offers);
}

static json_t *random_type(author *pen) {
    static const char *const built_in[] = {"filler", "filler", "sideStory", "mainStory"};
    return chance(pen, 25) ? pick(pen, DB_OPPORTUNITY_TYPES)
                           : json_string(built_in[dice_below(&pen->rng, COUNT_OF(built_in))]);
}

/* Eighths are exact both in binary and in thousandths. */
static json_t *random_weight(author *pen) {
    return chance(pen, 4) ? json_integer(1000000) : json_real(between(pen, 1, 40) / 8.0);
}

static void write_opportunity(author *pen, uint32_t number, json_t *record) {
    pen->has_speaker = has_villager(pen->plan, number);
    set(record, "villager", pen->has_speaker ? pick(pen, DB_VILLAGERS) : NULL);
    set(record, "choices", random_offers(pen, number));
    set(record, "spawnpoints", pick_list(pen, DB_SPAWNPOINTS, 4));
    set(record, "destinations", chance(pen, 25) ? pick_list(pen, DB_DESTINATIONS, 2) : NULL);
    set(record, "type", random_type(pen));
    set(record, "weight", chance(pen, 50) ? random_weight(pen) : NULL);
    set(record, "once", json_boolean(chance(pen, 15)));
    set(record, "cooldown", chance(pen, 30) ? json_integer(between(pen, 1, 4)) : NULL);
    write_availability(pen, record, 10);
}

/* ---- Choices ---- */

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
            json_array_append(effects, effect);
        }
        json_decref(effect);
    }
    return effects;
}

static void write_choice(author *pen, uint32_t number, json_t *record) {
    static const char *const endings[] = {"end", "end", "end", "defer", "stay"};
    pen->has_speaker = uses_speaker(pen->plan, number);
    set(record, "then", json_string(endings[dice_below(&pen->rng, COUNT_OF(endings))]));
    set(record, "effects", random_effects(pen));
    set(record, "lines",
        json_pack("[{so}]", "text", json_sprintf("Reply %u.", (unsigned)pen->plan->wording)));
    write_availability(pen, record, 6);
}

/* ---- The other databases ---- */

static json_t *bare_record(const recipe *plan, uint32_t database, uint32_t number) {
    recipe other_edition = *plan;
    other_edition.renamed[database] = ~plan->renamed[database];
    return json_pack("{so s[o] so}", "id", id_json(plan, database, number), "formerIds",
                     id_json(&other_edition, database, number), "name",
                     json_sprintf("Name %u.%u", (unsigned)number, (unsigned)plan->wording));
}

static void write_destination(author *pen, uint32_t number, json_t *record) {
    const recipe *plan = pen->plan;
    json_t *spawnpoints = json_array();
    for (uint32_t point = 0; point < plan->counts[DB_SPAWNPOINTS]; point++) {
        if (recipe_has(plan, DB_SPAWNPOINTS, point) && recipe_home_of(plan, point) == number) {
            json_array_append_new(spawnpoints, bare_record(plan, DB_SPAWNPOINTS, point));
        }
    }
    set(record, "spawnpoints", recipe_shuffle(plan, spawnpoints));
    write_availability(pen, record, 8);
}

/* Weather 0 can happen in every month. */
static void write_weather(author *pen, uint32_t number, json_t *record) {
    json_t *weights = json_array();
    for (int month = 0; month < 12; month++) {
        json_array_append_new(weights,
                              number > 0 && chance(pen, 25) ? json_integer(0) : random_weight(pen));
    }
    set(record, "weight", weights);
}

json_t *random_record(const recipe *plan, uint32_t database, uint32_t number) {
    author pen = {plan, recipe_dice(plan, database, number), database == DB_VILLAGERS};
    json_t *record = bare_record(plan, database, number);
    switch (database) {
    case DB_OPPORTUNITIES: write_opportunity(&pen, number, record); break;
    case DB_CHOICES: write_choice(&pen, number, record); break;
    case DB_DESTINATIONS: write_destination(&pen, number, record); break;
    case DB_WEATHERS: write_weather(&pen, number, record); break;
    case DB_STATS: write_stat(&pen, number, record); break;
    case DB_CHAPTERS: set(record, "fallback", json_boolean(number == 0)); break;
    case DB_OPPORTUNITY_TYPES: set_integer(record, "rank", 10 * between(&pen, -1, 3)); break;
    case DB_BEHAVIORS:
        set(record, "fields",
            json_pack("{ss ss ss}", "amount", "int", "bonus", "int?", "marks", "int[]"));
        break;
    case DB_VILLAGERS: write_availability(&pen, record, 6); break;
    default: write_availability(&pen, record, 20);
    }
    return record;
}
