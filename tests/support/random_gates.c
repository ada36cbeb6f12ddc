/* Random availability: enabling, filters, and the entries of `requires`. */
#include "support/random_author.h"

bool stat_is_per_villager(const recipe *plan, uint32_t stat) {
    return recipe_dice(plan, DB_STATS, stat).state % 2 == 0;
}

bool name_stat(author *pen, json_t *entry) {
    if (pen->plan->counts[DB_STATS] == 0) {
        return false;
    }
    uint32_t stat = pick_number(pen, DB_STATS);
    if (stat_is_per_villager(pen->plan, stat) && !(pen->given.has_speaker && chance(pen, 60))) {
        if (pen->plan->counts[DB_VILLAGERS] == 0) {
            return false;
        }
        set(entry, "villager", pick(pen, DB_VILLAGERS));
    }
    set(entry, "stat", id_json(pen->plan, DB_STATS, stat));
    return true;
}

/* ---- Filters ---- */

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

/* Most of the game's own months, weekdays or phases. A month may go by its position. */
static json_t *most_records(author *pen, uint32_t database) {
    json_t *list = json_array();
    for (uint32_t number = 0; number < pen->plan->counts[database]; number++) {
        if (chance(pen, 65) && recipe_has(pen->plan, database, number)) {
            json_array_append_new(list, id_json(pen->plan, database, number));
        }
    }
    if (database == DB_MONTHS && chance(pen, 25)) {
        json_array_append_new(
            list, json_integer(between(pen, 1, (int32_t)recipe_count(pen->plan, database))));
    }
    return list;
}

/* An empty filter lets all through, and is left out. */
static void set_filter(json_t *record, const char *key, json_t *values) {
    if (json_array_size(values) > 0) {
        json_object_set(record, key, values);
    }
    json_decref(values);
}

static void write_filters(author *pen, json_t *record, uint32_t rate) {
    static const char *const weekdays[] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    const uint32_t *counts = pen->plan->counts;
    set_filter(record, "chapters", chance(pen, rate) ? pick_list(pen, DB_CHAPTERS, 2) : NULL);
    set_filter(record, "weathers", chance(pen, rate) ? pick_list(pen, DB_WEATHERS, 3) : NULL);
    if (chance(pen, rate)) {
        set_filter(record, "weekdays",
                   counts[DB_WEEKDAYS] ? most_records(pen, DB_WEEKDAYS)
                                       : most_of(pen, 7, weekdays));
    }
    if (chance(pen, rate)) {
        set_filter(record, "months",
                   counts[DB_MONTHS] ? most_records(pen, DB_MONTHS) : most_of(pen, 12, NULL));
    }
    set_filter(record, "monthDays", chance(pen, rate) ? most_of(pen, 31, NULL) : NULL);
    set_filter(record, "phases", time_chance(pen, 2 * rate) ? most_records(pen, DB_PHASES) : NULL);
}

/* ---- Entries of `requires` ---- */

/* Where the content has no villager to name, choice 0 stands in, which is never per villager. */
static void name_record(author *pen, json_t *entry, const char *key) {
    uint32_t choice = pick_number(pen, DB_CHOICES);
    if (choice_is_per_villager(pen->plan, choice) && !(pen->given.has_speaker && chance(pen, 60))) {
        set(entry, "villager", pick(pen, DB_VILLAGERS));
        choice = pen->plan->counts[DB_VILLAGERS] ? choice : 0;
    }
    set(entry, key, id_json(pen->plan, DB_CHOICES, choice));
}

static void write_quantity(author *pen, json_t *entry) {
    int32_t kind = between(pen, 0, 4);
    int32_t low = between(pen, 0, 2);
    int32_t span = between(pen, 0, 6);
    if (time_chance(pen, 20)) {
        name_record(pen, entry, "timesMade");
    } else if (kind <= 1 && name_stat(pen, entry)) {
        low -= span / 3;
    } else if (kind == 2) {
        set(entry, "made", pick_list(pen, DB_CHOICES, 4));
    } else if (kind == 3) {
        name_record(pen, entry, "daysSince");
    } else {
        set(entry, "clock", json_string(time_chance(pen, 40) ? "year" : "day"));
        span *= 4;
    }
    int32_t sides = between(pen, 1, 3);
    set(entry, "atLeast", sides & 1 ? json_integer(low) : NULL);
    set(entry, "atMost", sides & 2 ? json_integer(low + span) : NULL);
}

/* It goes by the number alone, so that no patch changes it. */
static setting needs_of_condition(uint32_t number) {
    return (setting){number % 2 == 1, number % 3 == 2};
}

static void name_condition(author *pen, json_t *entry) {
    if (pen->condition_count > 0) {
        uint32_t number = pick_below(pen, DB_CONDITIONS, pen->condition_count);
        number = provides(pen->given, needs_of_condition(number)) ? number : 0;
        set(entry, "condition", id_json(pen->plan, DB_CONDITIONS, number));
    }
}

static void write_entry_filters(author *pen, json_t *entry) {
    write_filters(pen, entry, 15);
    if (pen->given.has_speaker && chance(pen, 35)) {
        set(entry, "speakers", pick_list(pen, DB_VILLAGERS, 5));
    }
    if (pen->given.has_place && chance(pen, 35)) {
        set(entry, "at", pick_list(pen, DB_DESTINATIONS, 2));
    }
    if (pen->given.has_place && chance(pen, 35)) {
        set(entry, "present", pick_list(pen, DB_VILLAGERS, 2));
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): entries nest, three deep. */
static json_t *random_entry(author *pen, uint32_t depth) {
    json_t *entry = json_object();
    if (depth < 3 && talk_chance(pen, 22)) {
        json_t *parts = json_array();
        for (int32_t left = between(pen, 1, 3); left > 0; left--) {
            json_array_append_new(parts, random_entry(pen, depth + 1));
        }
        set(entry, chance(pen, 65) ? "any" : "all", parts);
    } else if (depth < 3 && talk_chance(pen, 22)) {
        set(entry, "not", random_entry(pen, depth + 1));
    } else if (talk_chance(pen, 25)) {
        name_condition(pen, entry);
    } else if (talk_chance(pen, 50)) {
        write_entry_filters(pen, entry);
    }
    if (json_object_size(entry) == 0) {
        write_quantity(pen, entry);
    }
    return entry;
}

json_t *random_entries(author *pen) {
    json_t *entries = json_array();
    do {
        json_array_append_new(entries, random_entry(pen, 0));
    } while (chance(pen, 25));
    return entries;
}

/* ---- Availability ---- */

static void write_trigger(author *pen, json_t *record, const char *list, const char *condition) {
    static const char *const conditions[] = {"Any", "Any", "Any", "All", "All", "All", "None"};
    set(record, list, pick_list(pen, DB_CHOICES, 4));
    set(record, condition, json_string(conditions[dice_below(&pen->rng, COUNT_OF(conditions))]));
}

void write_availability(author *pen, json_t *record, uint32_t rate) {
    if (chance(pen, 3 * rate)) {
        write_trigger(pen, record, "isEnabledBy", "enableCondition");
        set(record, "startsEnabled", chance(pen, 40) ? json_true() : NULL);
    } else if (chance(pen, 2)) {
        set(record, "startsEnabled", json_false());
    }
    if (chance(pen, 3 * rate)) {
        write_trigger(pen, record, "isDisabledBy", "disableCondition");
    }
    write_filters(pen, record, rate);
    json_t *requirements = json_array();
    while (chance(pen, 2 * rate)) {
        json_array_append_new(requirements, random_entry(pen, 0));
    }
    set(record, "requires", requirements);
}

void write_condition(author *pen, uint32_t number, json_t *record) {
    pen->given = needs_of_condition(number);
    pen->condition_count = number;
    write_availability(pen, record, 10);
    set(record, "any", chance(pen, 60) ? random_entries(pen) : NULL);
}
