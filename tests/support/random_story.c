#include "support/random_story.h"

#include "base/memory.h"
#include "support/dice.h"

/* Opportunity `n` defines the choices from n * ANSWERS on. Those past the last are the game's. */
enum { SCENES = 8, ANSWERS = 2, CHOICES = SCENES * ANSWERS + 1, PEOPLE = 3, PLACES = 3 };

typedef struct storyteller {
    dice rng;
    uint32_t scene; /* the one being written, or any for another item */
} storyteller;

static bool sometimes(storyteller *pen, uint32_t percent) {
    return dice_chance(&pen->rng, percent);
}

static json_t *numbered(const char *prefix, uint32_t number) {
    return json_sprintf("%s%u", prefix, (unsigned)number);
}

static json_t *one_of(storyteller *pen, const char *prefix, uint32_t count) {
    return numbered(prefix, dice_below(&pen->rng, count));
}

/* Mostly from the scenes `back` or fewer before this one; with 0, from this one. */
static json_t *some_choices(storyteller *pen, uint32_t back) {
    json_t *list = json_array();
    do {
        uint32_t steps = back ? 1 + dice_below(&pen->rng, back) : 0;
        uint32_t near = (pen->scene - steps) * ANSWERS + dice_below(&pen->rng, ANSWERS);
        bool is_near = steps <= pen->scene && sometimes(pen, 85);
        json_array_append_new(list, is_near ? numbered("c", near) : one_of(pen, "c", CHOICES));
    } while (sometimes(pen, 45));
    return list;
}

static void add_trigger(storyteller *pen, json_t *record, bool enables, uint32_t back) {
    json_object_set_new(record, enables ? "isEnabledBy" : "isDisabledBy", some_choices(pen, back));
    json_object_set_new(record, enables ? "enableCondition" : "disableCondition",
                        json_string(sometimes(pen, enables ? 70 : 15) ? "All" : "Any"));
}

static json_t *story_requirement(storyteller *pen) {
    uint32_t kind = dice_below(&pen->rng, 6);
    json_t *entry = kind == 0   ? json_pack("{ss}", "stat", "luck")
                    : kind == 1 ? json_pack("{ss}", "clock", "day")
                    : kind == 2 ? json_pack("{so}", "daysSince", one_of(pen, "c", CHOICES))
                                : json_pack("{so}", "made", some_choices(pen, kind - 3));
    bool is_floor = sometimes(pen, 50);
    json_int_t bound = is_floor + dice_below(&pen->rng, 2 + (kind == 0));
    json_object_set_new(entry, is_floor ? "atLeast" : "atMost", json_integer(bound));
    return entry;
}

static void add_filter(storyteller *pen, json_t *record) {
    static const char *const filters[] = {"{\"chapters\": \"spring\"}",
                                          "{\"chapters\": \"autumn\"}",
                                          "{\"weathers\": \"sun\"}",
                                          "{\"weathers\": \"snow\"}",
                                          "{\"months\": [1, 2]}",
                                          "{\"months\": [2, 7]}",
                                          "{\"monthDays\": [29, 30]}",
                                          "{\"weekdays\": [\"mon\", \"tue\", \"wed\"]}",
                                          "{\"weekdays\": [\"thu\", \"fri\", \"sat\"]}"};
    json_object_update_new(record,
                           json_loads(filters[dice_below(&pen->rng, COUNT_OF(filters))], 0, NULL));
}

/* `rate` scales how often it has each rule. */
static json_t *gated_record(storyteller *pen, const char *prefix, uint32_t number, uint32_t rate) {
    json_t *record = json_pack("{so}", "id", numbered(prefix, number));
    if (pen->scene > 0 && sometimes(pen, 5 * rate)) {
        add_trigger(pen, record, true, sometimes(pen, 100 - 10 * rate) ? 0 : 3);
        json_object_set_new(record, "startsEnabled", json_boolean(sometimes(pen, 15)));
    }
    if (sometimes(pen, 5 * rate)) {
        add_trigger(pen, record, false, sometimes(pen, 65) ? 0 : 2);
    }
    if (sometimes(pen, 2 * rate)) {
        json_object_set_new(record, "requires", story_requirement(pen));
    }
    while (sometimes(pen, 12 + rate)) {
        add_filter(pen, record);
    }
    return record;
}

static json_t *story_choice(storyteller *pen, uint32_t number) {
    json_t *record = gated_record(pen, "c", number, 3);
    if (sometimes(pen, 20)) {
        json_object_set_new(record, "then", json_string(sometimes(pen, 50) ? "stay" : "defer"));
    }
    if (sometimes(pen, 5)) {
        json_t *start =
            json_pack("{ss so}", "scenario", "bell", "onGold", one_of(pen, "c", CHOICES));
        json_object_set_new(record, "effects", start);
    }
    return record;
}

static json_t *story_scene(storyteller *pen) {
    json_t *record = gated_record(pen, "o", pen->scene, 10);
    json_t *choices = json_array();
    for (uint32_t i = 0; i < ANSWERS; i++) {
        json_array_append_new(choices, story_choice(pen, pen->scene * ANSWERS + i));
    }
    if (sometimes(pen, 15)) {
        json_array_append_new(choices, one_of(pen, "c", CHOICES));
    }
    json_object_set_new(record, "choices", choices);
    json_object_set_new(record, "once", json_boolean(sometimes(pen, 50)));
    json_t *places = json_pack("[o]", one_of(pen, "d", PLACES));
    json_array_append_new(places, one_of(pen, "d", PLACES));
    json_object_set_new(record, "destinations", places);
    if (sometimes(pen, 60)) {
        json_object_set_new(record, "villager", one_of(pen, "v", PEOPLE));
    }
    return record;
}

static json_t *story_records(storyteller *pen, const char *prefix, uint32_t count, uint32_t rate) {
    json_t *records = json_array();
    for (uint32_t i = 0; i < count; i++) {
        pen->scene = dice_below(&pen->rng, SCENES);
        json_array_append_new(records, gated_record(pen, prefix, i, rate));
    }
    return records;
}

void write_random_story(const workshop *shop, uint64_t seed) {
    storyteller pen = {{seed}};
    json_t *scenes = json_array();
    for (pen.scene = 0; pen.scene < SCENES; pen.scene++) {
        json_array_append_new(scenes, story_scene(&pen));
    }
    json_t *places = story_records(&pen, "d", PLACES, 2);
    for (uint32_t i = 0; i < PLACES; i++) {
        json_object_set_new(json_array_get(places, i), "spawnpoints",
                            json_pack("[oo]", numbered("left", i), numbered("right", i)));
    }
    json_t *story = json_pack("{so so s[o]}", "opportunities", scenes, "destinations", places,
                              "choices", numbered("c", CHOICES - 1));
    json_object_set_new(story, "villagers", story_records(&pen, "v", PEOPLE, 3));
    json_object_set_new(story, "keys", story_records(&pen, "k", 2, 10));
    json_object_set_new(story, "roads", story_records(&pen, "r", 2, 10));
    workshop_write_json(shop, "story.json", story);
    json_decref(story);
    workshop_write(shop, "world.json",
                   "{\"chapters\": [\"spring\", \"autumn\"],"
                   " \"weathers\": [\"sun\", {\"id\": \"snow\", \"weight\": {\"jan\": 2}}],"
                   " \"stats\": [{\"id\": \"luck\", \"min\": 0, \"max\": 2}],"
                   " \"databases\": [\"keys\", {\"id\": \"roads\", \"applies\": \"nextDay\"}]}");
    workshop_write(shop, "bell/objects.json",
                   "{\"objects\": {\"bell\": {\"states\": [\"still\"]}}}");
    workshop_write(shop, "bell/matrix.json",
                   "{\"steps\": {\"bell/still+self\": {\"messageType\": \"gold\"}}}");
}
