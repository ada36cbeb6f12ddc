/* Each record gets a stage. A field that mentions a later record, and now and then any other, is
 * left out or cut short or given a decoy, and a later patch puts it right. */
#include "support/random_split.h"

#include "support/random_records.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses. */
#define EACH_MEMBER(object, at)                                                                    \
    for (void *at = json_object_iter(object); at; (at) = json_object_iter_next(object, at))
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct splitter {
    const recipe *plan;
    dice rng;
    json_t *stages; /* by ID */
    json_t *villages[STAGES];

    /* The record that is being split. */
    uint32_t database;
    json_t *record;
    int stage;
} splitter;

static int later(int left, int right) {
    return left > right ? left : right;
}

static bool is_among(const char *word, const char *words) {
    const char *found = words;
    while ((found = strstr(found + 1, word)) && (found[-1] != ' ' || found[strlen(word)] != ' ')) {
    }
    return found != NULL;
}

/* ---- Stages ---- */

static int stage_of(const splitter *split, const char *id) {
    return id ? (int)json_integer_value(json_object_get(split->stages, id)) : 0;
}

/* The first stage that has all that the value mentions. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the JSON. */
static int stage_for(const splitter *split, json_t *value) {
    int stage = stage_of(split, json_string_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        stage = later(stage, stage_for(split, json_array_get(value, i)));
    }
    EACH_MEMBER(value, at) {
        stage = later(stage, later(stage_of(split, json_object_iter_key(at)),
                                   stage_for(split, json_object_iter_value(at))));
    }
    return stage;
}

static int stage_of_number(const splitter *split, uint32_t database, uint32_t number) {
    return stage_of(split, recipe_id_of(split->plan, database, number).text);
}

static int stage_for_fields(const splitter *split, uint32_t database, uint32_t number) {
    json_t *record = random_record(split->plan, database, number);
    int stage = later(stage_for(split, json_object_get(record, "villager")),
                      stage_for(split, json_object_get(record, "destination")));
    json_decref(record);
    return stage;
}

static int choose_stage(splitter *split, uint32_t database, uint32_t number) {
    int stage = number == 0 || dice_chance(&split->rng, 60) ? 0 : dice_between(&split->rng, 1, 2);
    switch (database) {
    case DB_CHAPTERS:
        return number ? later(stage, stage_of_number(split, database, number - 1)) : 0;
    case DB_SPAWNPOINTS:
        return later(stage,
                     stage_of_number(split, DB_DESTINATIONS, recipe_home_of(split->plan, number)));
    case DB_OPPORTUNITIES:
    case DB_SCHEDULES: return later(stage, stage_for_fields(split, database, number));
    case DB_CHOICES: /* which may need the speaker of its opportunity */
        return number && recipe_has(split->plan, DB_OPPORTUNITIES, number)
                   ? stage_of_number(split, DB_OPPORTUNITIES, number)
                   : stage;
    default: return stage;
    }
}

/* An opportunity and a type may have one ID, and then share a stage. The calendar is the game's. */
static void choose_stages(splitter *split) {
    static const uint32_t order[] = {DB_VILLAGERS,         DB_DESTINATIONS,  DB_SPAWNPOINTS,
                                     DB_OPPORTUNITY_TYPES, DB_OPPORTUNITIES, DB_CHOICES,
                                     DB_CHAPTERS,          DB_WEATHERS,      DB_STATS,
                                     DB_BEHAVIORS,         DB_SCENARIOS,     DB_CONDITIONS,
                                     DB_SCHEDULES,         DB_KEYS,          DB_ROADS};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        for (uint32_t number = 0; number < split->plan->counts[order[i]]; number++) {
            json_object_set_new(split->stages, recipe_id_of(split->plan, order[i], number).text,
                                json_integer(choose_stage(split, order[i], number)));
        }
    }
}

/* ---- Patches ---- */

static json_t *member_or_new(json_t *object, const char *key, json_t *(*make)(void)) {
    if (!json_object_get(object, key)) {
        json_object_set_new(object, key, make());
    }
    return json_object_get(object, key);
}

/* Takes over the value. */
static void patch(splitter *split, int stage, const char *step, const char *key, json_t *value) {
    json_t *target = json_sprintf("%s/%s", recipe_database_name(split->database),
                                  json_string_value(json_object_get(split->record, "id")));
    json_t *patches = member_or_new(split->villages[stage], "patches", json_object);
    json_t *change = member_or_new(patches, json_string_value(target), json_object);
    json_object_set_new(member_or_new(change, step, json_object), key, value);
    json_decref(target);
}

static json_t *first_of(const splitter *split, uint32_t database) {
    return json_string(recipe_id_of(split->plan, database, 0).text);
}

static bool holds(const json_t *list, const json_t *wanted) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), wanted)) {
            return true;
        }
    }
    return false;
}

/* Choice 0 may stand anywhere. */
static void add_decoy_choice(splitter *split, const char *key, const json_t *list, int stage) {
    json_t *decoy = first_of(split, DB_CHOICES);
    if (is_among(key, " choices topics outcomes isEnabledBy isDisabledBy ") &&
        !holds(list, decoy) && dice_chance(&split->rng, 50)) {
        json_array_append(json_object_get(split->record, key), decoy);
        patch(split, stage, "remove", key, json_pack("[O]", decoy));
    }
    json_decref(decoy);
}

/* Keeps its start, and appends or sets the rest. An opportunity keeps its own choice. */
static void defer_list(splitter *split, const char *key, json_t *list, int stage) {
    bool lists_own = split->database == DB_OPPORTUNITIES && is_among(key, " choices topics ");
    json_t *start = json_array();
    json_t *rest = json_copy(list);
    while (json_array_size(rest) && stage_for(split, json_array_get(rest, 0)) <= split->stage &&
           ((lists_own && !json_array_size(start)) || dice_chance(&split->rng, 60))) {
        json_array_append(start, json_array_get(rest, 0));
        json_array_remove(rest, 0);
    }
    json_object_set_new(split->record, key, start);
    if (dice_chance(&split->rng, 70)) {
        patch(split, stage, "append", key, rest);
        add_decoy_choice(split, key, list, stage);
    } else {
        patch(split, stage, "set", key, json_incref(list));
        json_decref(rest);
    }
}

static int pick_stage(splitter *split, int earliest) {
    earliest = later(earliest, split->stage);
    return dice_chance(&split->rng, 15) ? dice_between(&split->rng, earliest, STAGES - 1)
                                        : earliest;
}

static void split_field(splitter *split, const char *key, json_t *value) {
    int stage = pick_stage(split, stage_for(split, value));
    if (stage == split->stage) {
        return;
    }
    if (json_is_array(value) && strcmp(key, "weight") != 0) {
        defer_list(split, key, value, stage);
    } else {
        patch(split, stage, "set", key, json_incref(value));
        json_object_del(split->record, key);
    }
    /* A bake forgets the condition of an empty list. */
    const char *condition = strcmp(key, "isEnabledBy") == 0    ? "enableCondition"
                            : strcmp(key, "isDisabledBy") == 0 ? "disableCondition"
                                                               : NULL;
    if (condition && json_object_get(split->record, condition)) {
        patch(split, stage, "set", condition,
              json_incref(json_object_get(split->record, condition)));
    }
}

/* ---- Fields that need more care ---- */

static void drop_list_under_none(json_t *record, const char *list, const char *condition) {
    const char *written = json_string_value(json_object_get(record, condition));
    if ((written && strcmp(written, "None") == 0) ||
        !json_array_size(json_object_get(record, list))) {
        json_object_del(record, list);
        json_object_del(record, condition);
    }
}

/* Its default would follow the list that the record has at first. */
static void settle_start(splitter *split) {
    drop_list_under_none(split->record, "isEnabledBy", "enableCondition");
    drop_list_under_none(split->record, "isDisabledBy", "disableCondition");
    if (!json_object_get(split->record, "isEnabledBy") ||
        json_object_get(split->record, "startsEnabled")) {
        return;
    }
    bool is_decoy = split->stage < STAGES - 1 && dice_chance(&split->rng, 30);
    json_object_set_new(split->record, "startsEnabled", json_boolean(is_decoy));
    if (is_decoy) {
        patch(split, STAGES - 1, "set", "startsEnabled", json_null());
    }
}

static void add_decoy_field(splitter *split, const char *key, json_t *value) {
    if (split->stage < STAGES - 1 && !json_object_get(split->record, key) &&
        dice_chance(&split->rng, 15)) {
        json_object_set(split->record, key, value);
        patch(split, dice_between(&split->rng, split->stage + 1, STAGES - 1), "set", key,
              json_null());
    }
    json_decref(value);
}

/* A destination is spelt out only once it has all its spawnpoints. */
static void split_standing(splitter *split) {
    json_t *spawnpoints = json_object_get(split->record, "spawnpoints");
    json_t *destinations = json_object_get(split->record, "destinations");
    int stage = pick_stage(split, destinations ? STAGES - 1 : stage_for(split, spawnpoints));
    if (stage > split->stage) {
        patch(split, stage, "set", "spawnpoints", json_incref(spawnpoints));
        if (destinations) {
            patch(split, stage, "append", "destinations", json_incref(destinations));
        }
        json_object_del(split->record, "destinations");
        json_object_set_new(split->record, "spawnpoints", first_of(split, DB_SPAWNPOINTS));
    }
}

static void split_housing(splitter *split) {
    json_t *all = json_incref(json_object_get(split->record, "spawnpoints"));
    for (int stage = split->stage; stage < STAGES; stage++) {
        json_t *added = json_array();
        for (size_t i = 0; i < json_array_size(all); i++) {
            if (stage_for(split, json_object_get(json_array_get(all, i), "id")) == stage) {
                json_array_append(added, json_array_get(all, i));
            }
        }
        if (stage == split->stage) {
            json_object_set_new(split->record, "spawnpoints", added);
        } else {
            patch(split, stage, "append", "spawnpoints", added);
        }
    }
    json_decref(all);
}

/* ---- Records ---- */

static void split_fields(splitter *split) {
    static const char kept[] = " id formerIds perVillager villager destination rank days fields "
                               "start min max when forEachVillager spawnpoints destinations "
                               "startsEnabled enableCondition disableCondition ";
    settle_start(split);
    json_t *whole = json_copy(split->record);
    EACH_MEMBER(whole, at) {
        if (!is_among(json_object_iter_key(at), kept)) {
            split_field(split, json_object_iter_key(at), json_object_iter_value(at));
        }
    }
    if (split->database == DB_OPPORTUNITIES) {
        split_standing(split);
    } else if (split->database == DB_DESTINATIONS) {
        split_housing(split);
    }
    if (split->database == DB_OPPORTUNITIES || split->database == DB_CHOICES) {
        if (!json_object_get(whole, "cooldown")) {
            add_decoy_field(split, "cooldown", json_integer(2));
        }
        if (!json_object_get(whole, "monthDays")) {
            add_decoy_field(split, "monthDays", json_pack("[i]", 1));
        }
    }
    json_decref(whole);
}

static void split_database(splitter *split, uint32_t database, json_t *records) {
    bool is_calendar = database == DB_MONTHS || database == DB_WEEKDAYS || database == DB_PHASES;
    for (size_t i = 0; i < json_array_size(records); i++) {
        split->database = database;
        split->record = json_array_get(records, i);
        split->stage = stage_for(split, json_object_get(split->record, "id"));
        if (!is_calendar) {
            split_fields(split);
        }
        json_array_append(member_or_new(split->villages[split->stage],
                                        recipe_database_name(database), json_array),
                          split->record);
    }
}

static void write_scenarios(const splitter *split, json_t *files, const workshop *shops) {
    EACH_MEMBER(files, at) {
        const char *path = json_object_iter_key(at);
        json_t *folder = json_stringn(path, strcspn(path, "/"));
        if (strchr(path, '/')) {
            workshop_write_json(&shops[stage_for(split, folder)], path, json_object_iter_value(at));
        }
        json_decref(folder);
    }
}

void write_random_split(const recipe *plan, const workshop *shops) {
    json_t *files = recipe_files(plan);
    json_t *whole = json_object_get(files, "village.json");
    splitter split = {
        plan,
        {~plan->seed},
        json_object(),
        {json_pack("{sO sO}", "project", json_object_get(whole, "project"), "databases",
                   json_object_get(whole, "databases")),
         json_pack("{s{ss s[s]}}", "project", "id", "dlc", "extends", "random"),
         json_pack("{s{ss s[ss]}}", "project", "id", "mod", "extends", "random", "dlc")}};
    choose_stages(&split);
    for (uint32_t database = 0; database < RECIPE_DATABASES; database++) {
        const char *name = recipe_database_name(database);
        split_database(&split, database, name ? json_object_get(whole, name) : NULL);
    }
    write_scenarios(&split, files, shops);
    for (int stage = 0; stage < STAGES; stage++) {
        workshop_write_json(&shops[stage], "village.json", split.villages[stage]);
        json_decref(split.villages[stage]);
    }
    json_decref(split.stages);
    json_decref(files);
}
