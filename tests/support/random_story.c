#include "support/random_story.h"

#include "support/storyteller.h"

/* The records that are written so far, and can still be given more to list. */
typedef struct story {
    storyteller pen;
    bool
        is_spoken; /* every scene has a villager, so that answers and asides can read the speaker */
    json_t *scenes;
    json_t *villagers;
    json_t *answers;
    json_t *choices; /* asides, and then events */
} story;

static void set_scope(story *tale, scope reads) {
    tale->pen.reads = tale->is_spoken ? reads : READS_VILLAGE;
    bool is_talking = tale->pen.reads == READS_CONVERSATION;
    tale->pen.conditions = !tale->pen.has_talk ? 0 : CONDITIONS - (is_talking ? 0 : 1);
}

static void append_to(json_t *record, const char *key, json_t *entry) {
    if (!json_object_get(record, key)) {
        json_object_set_new(record, key, json_array());
    }
    json_array_append_new(json_object_get(record, key), entry);
}

static json_t *any_of(story *tale, const json_t *records, size_t count) {
    return json_array_get(records, dice_below(&tale->pen.rng, (uint32_t)count));
}

static void add_line(storyteller *pen, json_t *record) {
    json_t *said = json_pack("{ss}", "text", "Well.");
    if (sometimes(pen, 70)) {
        json_object_set_new(said, "speaker", one_of(pen, "v", PEOPLE));
    }
    if (sometimes(pen, 50)) {
        append_to(said, "requires", story_entry(pen, 1));
    }
    append_to(record, "lines", said);
}

static void add_later_fields(storyteller *pen, json_t *record) {
    if (sometimes(pen, 25)) {
        json_object_set_new(record, "once", json_true());
    } else if (sometimes(pen, 15)) {
        json_object_set_new(record, "cooldown", json_integer(dice_below(&pen->rng, 2)));
    }
    if (sometimes(pen, 10)) {
        json_t *price = json_pack("{si}", "luck", (int)dice_between(&pen->rng, 1, 3));
        json_object_set_new(record, "costs", price);
    }
    if (sometimes(pen, 15)) {
        json_t *change = json_pack("{ss}", "chapter", sometimes(pen, 50) ? "spring" : "autumn");
        append_to(change, "requires", story_entry(pen, 1));
        append_to(record, "effects", change);
    }
    if (sometimes(pen, 20)) {
        add_line(pen, record);
    }
}

static json_t *story_choice(story *tale, const char *prefix, uint32_t number) {
    static const char *const sequels[] = {"stay", "defer", "top", "end"};
    storyteller *pen = &tale->pen;
    json_t *record = gated_record(pen, prefix, number, 3);
    if (sometimes(pen, 20)) {
        const char *then = sequels[dice_below(&pen->rng, pen->has_talk ? 4 : 2)];
        json_object_set_new(record, "then", json_string(then));
    }
    if (sometimes(pen, 5)) {
        json_t *prize = tale->is_spoken ? one_of(pen, "a", EVENTS) : one_of(pen, "c", CHOICES);
        append_to(record, "effects", json_pack("{ss so}", "scenario", "bell", "onGold", prize));
    }
    if (pen->has_talk) {
        add_later_fields(pen, record);
    }
    return record;
}

static void add_people(story *tale, json_t *scene) {
    storyteller *pen = &tale->pen;
    uint32_t villager = dice_below(&pen->rng, PEOPLE);
    json_object_set_new(scene, "villager", numbered("v", villager));
    for (uint32_t i = 1; pen->has_talk && i < PEOPLE && sometimes(pen, 25); i++) {
        append_to(scene, "cast", numbered("v", (villager + i) % PEOPLE));
    }
}

static json_t *story_scene(story *tale) {
    storyteller *pen = &tale->pen;
    set_scope(tale, READS_SPEAKER);
    json_t *record = gated_record(pen, "o", pen->scene, pen->has_talk ? 6 : 10);
    set_scope(tale, READS_CONVERSATION);
    for (uint32_t i = 0; i < ANSWERS; i++) {
        json_t *answer = story_choice(tale, "c", pen->scene * ANSWERS + i);
        json_array_append(tale->answers, answer);
        append_to(record, "choices", answer);
    }
    if (sometimes(pen, 15)) {
        append_to(record, "choices", one_of(pen, "c", CHOICES));
    }
    json_object_set_new(record, "once", json_boolean(sometimes(pen, 50)));
    do {
        append_to(record, "destinations", one_of(pen, "d", PLACES));
    } while (sometimes(pen, 40));
    if (tale->is_spoken || sometimes(pen, 60)) {
        add_people(tale, record);
    }
    if (pen->has_talk && sometimes(pen, 40)) {
        add_line(pen, record);
    }
    return record;
}

static json_t *story_records(story *tale, const char *prefix, uint32_t count, uint32_t rate,
                             scope reads) {
    json_t *records = json_array();
    set_scope(tale, reads);
    for (uint32_t i = 0; i < count; i++) {
        tale->pen.scene = dice_below(&tale->pen.rng, SCENES);
        json_array_append_new(records, gated_record(&tale->pen, prefix, i, rate));
    }
    return records;
}

/* ---- What release 1.0 lacks ---- */

static void add_follow_up(json_t *parent, json_t *id) {
    json_object_del(parent, "then");
    append_to(parent, "choices", id);
}

/* Only in an aside that comes before it, so that outcomes go in no circle. */
static void list_aside(story *tale, uint32_t number) {
    storyteller *pen = &tale->pen;
    json_t *id = numbered("t", number);
    json_t *parent = number > 0 && sometimes(pen, 40) ? any_of(tale, tale->choices, number)
                                                      : any_of(tale, tale->answers, CHOICES - 1);
    switch (dice_below(&pen->rng, 8)) {
    case 0: append_to(any_of(tale, tale->scenes, SCENES), "topics", id); break;
    case 1: append_to(any_of(tale, tale->villagers, PEOPLE), "topics", id); break;
    case 2: append_to(any_of(tale, tale->villagers, PEOPLE), "choices", id); break;
    case 3:
    case 4: append_to(parent, "outcomes", id); break;
    default: add_follow_up(parent, id);
    }
}

static void add_asides(story *tale) {
    storyteller *pen = &tale->pen;
    set_scope(tale, READS_CONVERSATION);
    for (uint32_t i = 0; i < ASIDES; i++) {
        pen->scene = dice_below(&pen->rng, SCENES);
        json_t *aside = story_choice(tale, "t", i);
        json_object_set_new(aside, "perVillager", json_boolean(i % 2 == 1));
        json_array_append_new(tale->choices, aside);
        do {
            list_aside(tale, i);
        } while (sometimes(pen, 15));
    }
    while (sometimes(pen, 50)) {
        json_t *back = sometimes(pen, 50) ? one_of(pen, "t", ASIDES) : one_of(pen, "c", CHOICES);
        add_follow_up(any_of(tale, tale->choices, ASIDES), back);
    }
}

/* One that gets no moment and no listing is the game's. */
static void add_events(story *tale) {
    static const char *const moments[] = {"dayEnd", "dayStart", "phaseStart"};
    storyteller *pen = &tale->pen;
    set_scope(tale, READS_VILLAGE);
    for (uint32_t i = 0; i < EVENTS; i++) {
        json_t *event = story_choice(tale, "a", i);
        if (sometimes(pen, 60)) {
            json_object_set_new(event, "when", json_string(moments[dice_below(&pen->rng, 3)]));
            json_object_set_new(event, "forEachVillager", json_boolean(sometimes(pen, 30)));
        }
        if (i + 1 < EVENTS && sometimes(pen, 30)) {
            append_to(event, "outcomes", numbered("a", i + 1));
        }
        if (!tale->is_spoken && sometimes(pen, 15)) {
            add_follow_up(event, one_of(pen, "t", ASIDES));
        }
        if (sometimes(pen, 10)) {
            append_to(any_of(tale, tale->scenes, SCENES), "choices", numbered("a", i));
        }
        json_array_append_new(tale->choices, event);
    }
}

static json_t *story_conditions(story *tale) {
    json_t *conditions = json_array();
    for (uint32_t i = 0; i < CONDITIONS; i++) {
        set_scope(tale, i + 1 < CONDITIONS ? READS_VILLAGE : READS_CONVERSATION);
        tale->pen.conditions = i;
        json_t *record = gated_record(&tale->pen, "q", i, 5);
        while (sometimes(&tale->pen, 40)) {
            append_to(record, "any", story_entry(&tale->pen, 1));
        }
        json_array_append_new(conditions, record);
    }
    return conditions;
}

static json_t *story_schedules(story *tale) {
    json_t *schedules = story_records(tale, "s", SCHEDULES, 4, READS_SPEAKER);
    for (uint32_t i = 0; i < SCHEDULES; i++) {
        json_t *record = json_array_get(schedules, i);
        json_object_set_new(record, "villager", one_of(&tale->pen, "v", PEOPLE));
        json_object_set_new(record, "destination", one_of(&tale->pen, "d", PLACES));
        json_object_set_new(record, "priority", json_integer(dice_below(&tale->pen.rng, 2)));
    }
    return schedules;
}

/* ---- Files ---- */

static void write_world(const workshop *shop, const storyteller *pen) {
    workshop_write(shop, "world.json",
                   "{\"chapters\": [\"spring\", \"autumn\"],"
                   " \"stats\": [{\"id\": \"luck\", \"min\": 0, \"max\": 2},"
                   "  {\"id\": \"trust\", \"min\": 0, \"max\": 2, \"perVillager\": true}],"
                   " \"databases\": [\"keys\", {\"id\": \"roads\", \"applies\": \"nextDay\"}]}");
    workshop_write(
        shop, "year.json",
        pen->has_own_calendar
            ? "{\"months\": [{\"id\": \"thaw\", \"days\": 2}, {\"id\": \"hay\", \"days\": 4}],"
              " \"weekdays\": [\"oak\", \"ash\", \"elm\", \"yew\"],"
              " \"weathers\": [\"sun\", {\"id\": \"snow\", \"weight\": {\"thaw\": 2}}]}"
            : "{\"weathers\": [\"sun\", {\"id\": \"snow\", \"weight\": {\"jan\": 2}}]}");
    if (pen->has_phases) {
        workshop_write(shop, "day.json", "{\"phases\": [\"morning\", \"noon\", \"night\"]}");
    }
    workshop_write(shop, "bell/objects.json",
                   "{\"objects\": {\"bell\": {\"states\": [\"still\"]}}}");
    workshop_write(shop, "bell/matrix.json",
                   "{\"steps\": {\"bell/still+self\": {\"messageType\": \"gold\"}}}");
}

static json_t *story_places(story *tale) {
    json_t *places = story_records(tale, "d", PLACES, 2, READS_VILLAGE);
    for (uint32_t i = 0; i < PLACES; i++) {
        append_to(json_array_get(places, i), "spawnpoints", numbered("left", i));
        append_to(json_array_get(places, i), "spawnpoints", numbered("right", i));
    }
    return places;
}

void write_random_story(const workshop *shop, uint64_t seed, release rules) {
    story tale = {{{seed}, .has_talk = rules > RELEASE_1_0},
                  .scenes = json_array(),
                  .answers = json_array(),
                  .choices = json_array()};
    storyteller *pen = &tale.pen;
    pen->has_own_calendar = pen->has_talk && sometimes(pen, 60);
    pen->has_phases = pen->has_talk && sometimes(pen, 60);
    tale.is_spoken = pen->has_talk && sometimes(pen, 60);
    for (pen->scene = 0; pen->scene < SCENES; pen->scene++) {
        json_array_append_new(tale.scenes, story_scene(&tale));
    }
    tale.villagers = story_records(&tale, "v", PEOPLE, 3, READS_SPEAKER);
    json_t *file = json_pack("{so so so}", "opportunities", tale.scenes, "villagers",
                             tale.villagers, "choices", tale.choices);
    json_object_set_new(file, "destinations", story_places(&tale));
    json_object_set_new(file, "keys", story_records(&tale, "k", 2, 10, READS_VILLAGE));
    json_object_set_new(file, "roads", story_records(&tale, "r", 2, 10, READS_VILLAGE));
    if (pen->has_talk) {
        add_asides(&tale);
        add_events(&tale);
        json_object_set_new(file, "conditions", story_conditions(&tale));
        json_object_set_new(file, "schedules", story_schedules(&tale));
        json_object_set_new(file, "project", json_pack("{ss}", "thorp", release_name(rules)));
    }
    json_array_append_new(tale.choices, numbered("c", CHOICES - 1));
    workshop_write_json(shop, "story.json", file);
    json_decref(file);
    json_decref(tale.answers);
    write_world(shop, pen);
}
