#include "support/random_content.h"

#include "base/hash.h"
#include "support/random_records.h"

#include <stdio.h>

const char *recipe_database_name(uint32_t database) {
    static const char *const names[RECIPE_DATABASES] = {
        [DB_OPPORTUNITIES] = "opportunities",
        [DB_VILLAGERS] = "villagers",
        [DB_DESTINATIONS] = "destinations",
        [DB_CHOICES] = "choices",
        [DB_CHAPTERS] = "chapters",
        [DB_WEATHERS] = "weathers",
        [DB_STATS] = "stats",
        [DB_OPPORTUNITY_TYPES] = "opportunityTypes",
        [DB_SPAWNPOINTS] = "spawnpoints",
        [DB_BEHAVIORS] = "behaviors",
        [DB_SCENARIOS] = "scenarios",
        [DB_SYMBOLS] = "scenarios/symbols",
        [DB_MONTHS] = "months",
        [DB_WEEKDAYS] = "weekdays",
        [DB_PHASES] = "phases",
        [DB_CONDITIONS] = "conditions",
        [DB_SCHEDULES] = "schedules",
        [DB_KEYS] = "keys",
        [DB_ROADS] = "roads",
    };
    return names[database];
}

static uint32_t some(dice *rng, uint32_t most) {
    return 1 + dice_below(rng, most);
}

static uint32_t some_or_none(dice *rng, uint32_t most) {
    return dice_chance(rng, 8) ? 0 : some(rng, most);
}

recipe basic_recipe(uint64_t seed) {
    dice rng = {seed};
    uint32_t scale = dice_chance(&rng, 15) ? 12 : 1; /* so that bit rows span several words */
    recipe plan = {.seed = seed, .story_first = dice_chance(&rng, 50)};
    plan.counts[DB_OPPORTUNITIES] = 3 + some(&rng, 20 * scale);
    plan.counts[DB_VILLAGERS] = some_or_none(&rng, 8 * scale);
    plan.counts[DB_DESTINATIONS] = some(&rng, 3 + scale);
    plan.counts[DB_SPAWNPOINTS] = some(&rng, 9 * scale);
    plan.counts[DB_CHOICES] = plan.counts[DB_OPPORTUNITIES] + some(&rng, 12);
    plan.counts[DB_CHAPTERS] = some_or_none(&rng, 3);
    plan.counts[DB_WEATHERS] = some_or_none(&rng, 4);
    plan.counts[DB_STATS] = some_or_none(&rng, 5);
    plan.counts[DB_OPPORTUNITY_TYPES] = some_or_none(&rng, 3);
    plan.counts[DB_BEHAVIORS] = some_or_none(&rng, 2);
    plan.counts[DB_SCENARIOS] = some_or_none(&rng, 3);
    plan.counts[DB_KEYS] = some_or_none(&rng, 3);
    plan.counts[DB_ROADS] = some_or_none(&rng, 3);
    return plan;
}

/* Now and then as many as there may be. */
static uint32_t calendar_size(dice *rng, uint32_t limit) {
    return dice_chance(rng, 25) ? 0 : dice_chance(rng, 10) ? limit : some(rng, 5);
}

recipe random_recipe(uint64_t seed) {
    recipe plan = basic_recipe(seed);
    dice rng = {~seed};
    plan.uses_time = seed % 4 != 3 && seed % 8 != 4;
    plan.uses_talk = seed % 4 != 3 && seed % 8 != 6;
    if (plan.uses_time) {
        plan.counts[DB_MONTHS] = calendar_size(&rng, MAX_MONTHS);
        plan.counts[DB_WEEKDAYS] = calendar_size(&rng, MAX_WEEKDAYS);
        plan.counts[DB_PHASES] = calendar_size(&rng, MAX_PHASES);
    }
    if (plan.uses_talk) {
        plan.counts[DB_CONDITIONS] = some_or_none(&rng, 8);
        plan.counts[DB_SCHEDULES] = dice_below(&rng, 3 * plan.counts[DB_VILLAGERS] + 1);
    }
    return plan;
}

static bool is_marked(const uint64_t *masks, uint32_t database, uint32_t number) {
    return masks[database] >> number % 64 & 1;
}

dice recipe_dice(const recipe *plan, uint32_t database, uint32_t number) {
    uint64_t key[] = {plan->seed, database, number, is_marked(plan->revised, database, number)};
    return (dice){hash_bytes(key, sizeof key)};
}

uint32_t recipe_home_of(const recipe *plan, uint32_t spawnpoint) {
    dice rng = recipe_dice(plan, DB_SPAWNPOINTS, spawnpoint);
    return spawnpoint == 0 ? 0 : dice_below(&rng, plan->counts[DB_DESTINATIONS]);
}

static bool is_kept(const recipe *plan, uint32_t database, uint32_t number) {
    return number < plan->counts[database] &&
           (number == 0 || !is_marked(plan->removed, database, number));
}

bool recipe_has(const recipe *plan, uint32_t database, uint32_t number) {
    return is_kept(plan, database, number) &&
           (database != DB_SPAWNPOINTS ||
            is_kept(plan, DB_DESTINATIONS, recipe_home_of(plan, number)));
}

uint32_t recipe_count(const recipe *plan, uint32_t database) {
    uint32_t count = 0;
    for (uint32_t number = 0; number < plan->counts[database]; number++) {
        count += recipe_has(plan, database, number);
    }
    return count;
}

/* The prefixes make ID order differ from the order of the numbers, and from any locale's. */
recipe_id recipe_id_of(const recipe *plan, uint32_t database, uint32_t number) {
    static const char *const prefixes[] = {"", "Z", "é", "", "a ", ""};
    bool renamed = database != DB_SCENARIOS && is_marked(plan->renamed, database, number);
    recipe_id id;
    snprintf(id.text, sizeof id.text, "%s%s%.3s%u", renamed ? "new." : "", prefixes[number % 6],
             recipe_database_name(database), (unsigned)number);
    return id;
}

json_t *recipe_shuffle(const recipe *plan, json_t *list) {
    dice rng = {plan->shuffle};
    for (uint32_t left = (uint32_t)json_array_size(list); plan->shuffle && left > 0; left--) {
        uint32_t picked = dice_below(&rng, left);
        json_array_append(list, json_array_get(list, picked));
        json_array_remove(list, picked);
    }
    return list;
}

/* ---- Scenarios ---- */

enum { MOST_OBJECTS = 4, MOST_STATES = 3 };

typedef struct stage {
    dice rng;
    uint32_t object_count;
    uint32_t state_counts[MOST_OBJECTS];
} stage;

static json_t *random_objects(stage *set) {
    json_t *objects = json_object();
    for (uint32_t object = 0; object < set->object_count; object++) {
        json_t *states = json_array();
        set->state_counts[object] = some(&set->rng, MOST_STATES);
        for (uint32_t state = 0; state < set->state_counts[object]; state++) {
            json_array_append_new(states, json_sprintf("s%u", (unsigned)state));
        }
        char id[] = {(char)('d' - object), '\0'};
        json_object_set_new(
            objects, id,
            json_pack("{so sb}", "states", states, "movable", dice_chance(&set->rng, 75)));
    }
    return json_pack("{so}", "objects", objects);
}

static recipe_id random_setting(stage *set, uint32_t object) {
    recipe_id setting;
    snprintf(setting.text, sizeof setting.text, "%c/s%u", (char)('d' - object),
             (unsigned)dice_below(&set->rng, set->state_counts[object]));
    return setting;
}

static json_t *random_step(stage *set, uint32_t wording) {
    static const char *const types[] = {"none",  "good", "warning", "error",
                                        "reset", "gold", "gold"};
    json_t *after = json_array();
    for (uint32_t left = dice_below(&set->rng, 4); left > 0; left--) {
        uint32_t object = dice_below(&set->rng, set->object_count);
        json_array_append_new(after, json_string(random_setting(set, object).text));
    }
    json_t *step = json_pack("{so ss}", "postconditions", after, "messageType",
                             types[dice_below(&set->rng, 7)]);
    if (dice_chance(&set->rng, 70)) {
        json_object_set_new(step, "message", json_sprintf("Message %u.", (unsigned)wording));
    }
    return step;
}

static json_t *random_steps(stage *set, uint32_t wording) {
    json_t *steps = json_object();
    for (uint32_t left = some(&set->rng, 24); left > 0; left--) {
        uint32_t actor = dice_below(&set->rng, set->object_count);
        uint32_t receiver = dice_below(&set->rng, set->object_count);
        recipe_id from = random_setting(set, actor);
        recipe_id onto = random_setting(set, receiver);
        char key[2 * sizeof from];
        snprintf(key, sizeof key, "%s+%s", from.text, actor == receiver ? "self" : onto.text);
        json_object_set_new(steps, key, random_step(set, wording));
    }
    return json_pack("{so}", "steps", steps);
}

static void add_scenario(const recipe *plan, uint32_t number, json_t *files) {
    stage set = {.rng = recipe_dice(plan, DB_SCENARIOS, number)};
    set.object_count = some(&set.rng, MOST_OBJECTS);
    recipe_id id = recipe_id_of(plan, DB_SCENARIOS, number);
    char path[2 * sizeof id];
    snprintf(path, sizeof path, "%s/objects.json", id.text);
    json_object_set_new(files, path, random_objects(&set));
    snprintf(path, sizeof path, "%s/matrix.json", id.text);
    json_object_set_new(files, path, random_steps(&set, plan->wording));
}

/* ---- The whole ---- */

static json_t *all_records(const recipe *plan, uint32_t database) {
    json_t *records = json_array();
    for (uint32_t number = 0; number < plan->counts[database]; number++) {
        if (recipe_has(plan, database, number)) {
            json_array_append_new(records, random_record(plan, database, number));
        }
    }
    return database == DB_CHAPTERS ? records : recipe_shuffle(plan, records);
}

json_t *recipe_files(const recipe *plan) {
    json_t *village =
        json_pack("{s{ss ss} s[{ss s{ss}} {ss ss}]}", "project", "id", "random", "placement",
                  plan->story_first ? "storyFirst" : "tightestFirst", "databases", "id", "keys",
                  "fields", "cost", "int?", "id", "roads", "applies", "nextDay");
    for (uint32_t database = 0; database < RECIPE_DATABASES; database++) {
        if (plan->counts[database] > 0 && database != DB_SPAWNPOINTS && database != DB_SCENARIOS) {
            json_object_set_new(village, recipe_database_name(database),
                                all_records(plan, database));
        }
    }
    json_t *files = json_pack("{so}", "village.json", village);
    for (uint32_t number = 0; number < plan->counts[DB_SCENARIOS]; number++) {
        if (recipe_has(plan, DB_SCENARIOS, number)) {
            add_scenario(plan, number, files);
        }
    }
    return files;
}

void recipe_write(const recipe *plan, const workshop *shop) {
    json_t *files = recipe_files(plan);
    for (void *at = json_object_iter(files); at; at = json_object_iter_next(files, at)) {
        workshop_write_json(shop, json_object_iter_key(at), json_object_iter_value(at));
    }
    json_decref(files);
}

thorp_pack *recipe_bake(const recipe *plan) {
    workshop shop;
    workshop_open(&shop);
    recipe_write(plan, &shop);
    thorp_pack *pack = bake_pack(shop.path);
    workshop_close(&shop);
    return pack;
}
