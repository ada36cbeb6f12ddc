#include "support/random_author.h"

/* ---- Stats ---- */

static void write_stat(author *pen, uint32_t number, json_t *record) {
    set(record, "perVillager", json_boolean(stat_is_per_villager(pen->plan, number)));
    if (chance(pen, 75)) {
        set_integer(record, "min", between(pen, -8, 0));
    }
    if (chance(pen, 75)) {
        set_integer(record, "max", between(pen, 3, 12));
    }
    set_integer(record, "start", between(pen, 0, 3));
}

/* ---- Opportunities ---- */

static json_t *random_type(author *pen) {
    static const char *const built_in[] = {"filler", "filler", "sideStory", "mainStory"};
    return chance(pen, 25) ? pick(pen, DB_OPPORTUNITY_TYPES)
                           : json_string(built_in[dice_below(&pen->rng, COUNT_OF(built_in))]);
}

/* Eighths are exact both in binary and in thousandths. */
static json_t *random_weight(author *pen) {
    return chance(pen, 4) ? json_integer(1000000) : json_real(between(pen, 1, 40) / 8.0);
}

static void write_people(author *pen, json_t *record) {
    uint32_t own = pick_number(pen, DB_VILLAGERS);
    set(record, "villager", id_json(pen->plan, DB_VILLAGERS, own));
    json_t *cast = talk_chance(pen, 30) ? json_array() : NULL;
    for (int32_t left = between(pen, 1, 3); cast && left > 0; left--) {
        uint32_t member = pick_number(pen, DB_VILLAGERS);
        if (member != own) {
            json_array_append_new(cast, id_json(pen->plan, DB_VILLAGERS, member));
        }
    }
    set(record, "cast", cast);
}

/* A remark has its own choice among its topics, since that choice may need its speaker. */
static void write_conversation(author *pen, uint32_t number, json_t *record) {
    uint32_t own = recipe_has(pen->plan, DB_CHOICES, number) ? number : 0;
    bool is_remark = talk_chance(pen, 20);
    json_t *with_own = add_offers(pen, json_pack("[o]", id_json(pen->plan, DB_CHOICES, own)), 3);
    set(record, is_remark ? "topics" : "choices", with_own);
    if (!is_remark && talk_chance(pen, 30)) {
        set(record, "topics", add_offers(pen, json_array(), 4));
    }
    pen->given.has_place = true;
    set(record, "lines", chance(pen, 50) ? random_lines(pen) : NULL);
    pen->given.has_place = false;
}

static void write_opportunity(author *pen, uint32_t number, json_t *record) {
    pen->given.has_speaker = opportunity_has_villager(pen->plan, number);
    if (pen->given.has_speaker) {
        write_people(pen, record);
    }
    write_conversation(pen, number, record);
    set(record, "spawnpoints", pick_list(pen, DB_SPAWNPOINTS, 4));
    set(record, "destinations", chance(pen, 25) ? pick_list(pen, DB_DESTINATIONS, 2) : NULL);
    set(record, "type", random_type(pen));
    set(record, "weight", chance(pen, 50) ? random_weight(pen) : NULL);
    set(record, "once", json_boolean(chance(pen, 15)));
    set(record, "cooldown", chance(pen, 30) ? json_integer(between(pen, 1, 4)) : NULL);
    write_availability(pen, record, 10);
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
    uint32_t own_months = recipe_count(pen->plan, DB_MONTHS);
    for (uint32_t left = own_months ? own_months : 12; left > 0; left--) {
        json_array_append_new(weights,
                              number > 0 && chance(pen, 25) ? json_integer(0) : random_weight(pen));
    }
    set(record, "weight", weights);
}

static void write_villager(author *pen, json_t *record) {
    pen->given.has_speaker = true;
    set(record, "choices", talk_chance(pen, 80) ? add_offers(pen, json_array(), 5) : NULL);
    set(record, "topics", talk_chance(pen, 60) ? add_offers(pen, json_array(), 5) : NULL);
    write_availability(pen, record, 6);
}

static void write_schedule(author *pen, json_t *record) {
    pen->given.has_speaker = true;
    set(record, "villager", pick(pen, DB_VILLAGERS));
    set(record, "destination", pick(pen, DB_DESTINATIONS));
    set_integer(record, "priority", between(pen, -1, 1));
    write_availability(pen, record, 10);
}

json_t *random_record(const recipe *plan, uint32_t database, uint32_t number) {
    author pen = {plan, recipe_dice(plan, database, number),
                  .condition_count = plan->counts[DB_CONDITIONS]};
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
    case DB_VILLAGERS: write_villager(&pen, record); break;
    case DB_MONTHS: set_integer(record, "days", between(&pen, 1, chance(&pen, 70) ? 4 : 31)); break;
    case DB_WEEKDAYS:
    case DB_PHASES: break;
    case DB_CONDITIONS: write_condition(&pen, number, record); break;
    case DB_SCHEDULES: write_schedule(&pen, record); break;
    default: pen.given.has_place = true; write_availability(&pen, record, 20);
    }
    return record;
}
