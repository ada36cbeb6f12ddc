#include "support/storyteller.h"

#include "base/memory.h"

bool sometimes(storyteller *pen, uint32_t percent) {
    return dice_chance(&pen->rng, percent);
}

json_t *numbered(const char *prefix, uint32_t number) {
    return json_sprintf("%s%u", prefix, (unsigned)number);
}

json_t *one_of(storyteller *pen, const char *prefix, uint32_t count) {
    return numbered(prefix, dice_below(&pen->rng, count));
}

static json_t *any_choice(storyteller *pen) {
    if (!pen->has_talk || sometimes(pen, 30)) {
        return one_of(pen, "c", CHOICES);
    }
    return sometimes(pen, 60) ? one_of(pen, "t", ASIDES) : one_of(pen, "a", EVENTS);
}

/* Mostly from the scenes `back` or fewer before this one; with 0, from this one. */
static json_t *some_choices(storyteller *pen, uint32_t back) {
    json_t *list = json_array();
    do {
        uint32_t steps = back ? 1 + dice_below(&pen->rng, back) : 0;
        uint32_t near = (pen->scene - steps) * ANSWERS + dice_below(&pen->rng, ANSWERS);
        bool is_near = steps <= pen->scene && sometimes(pen, pen->has_talk ? 60 : 85);
        json_array_append_new(list, is_near ? numbered("c", near) : any_choice(pen));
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
    static const char *const own_filters[] = {"{\"chapters\": \"spring\"}",
                                              "{\"weathers\": \"sun\"}",
                                              "{\"weathers\": \"snow\"}",
                                              "{\"months\": \"thaw\"}",
                                              "{\"months\": \"hay\"}",
                                              "{\"monthDays\": [1]}",
                                              "{\"monthDays\": [2, 4]}",
                                              "{\"weekdays\": \"oak\"}",
                                              "{\"weekdays\": [\"ash\", \"elm\"]}"};
    static const char *const phases[] = {"{\"phases\": \"morning\"}", "{\"phases\": \"night\"}",
                                         "{\"phases\": [\"noon\", \"night\"]}"};
    const char *text = pen->has_own_calendar
                           ? own_filters[dice_below(&pen->rng, COUNT_OF(own_filters))]
                           : filters[dice_below(&pen->rng, COUNT_OF(filters))];
    if (pen->has_phases && sometimes(pen, 40)) {
        text = phases[dice_below(&pen->rng, COUNT_OF(phases))];
    }
    json_object_update_new(record, json_loads(text, 0, NULL));
}

/* One that may be a villager's own, and then names them unless there is a speaker. */
static json_t *personal_quantity(storyteller *pen) {
    const char *key = sometimes(pen, 50) ? "timesMade" : "daysSince";
    uint32_t aside = dice_below(&pen->rng, ASIDES);
    bool is_stat = sometimes(pen, 35);
    json_t *entry =
        is_stat ? json_pack("{ss}", "stat", "trust") : json_pack("{so}", key, numbered("t", aside));
    if ((is_stat || aside % 2 == 1) && (pen->reads == READS_VILLAGE || sometimes(pen, 30))) {
        json_object_set_new(entry, "villager", one_of(pen, "v", PEOPLE));
    }
    return entry;
}

static json_t *later_bound(storyteller *pen) {
    json_t *entry = NULL;
    switch (dice_below(&pen->rng, 6)) {
    case 0: entry = json_pack("{ss}", "clock", sometimes(pen, 70) ? "day" : "year"); break;
    case 1: entry = json_pack("{so}", "timesMade", one_of(pen, "c", CHOICES)); break;
    case 2:
    case 3:
        entry = json_pack("{so}", sometimes(pen, 50) ? "timesMade" : "daysSince",
                          one_of(pen, "a", EVENTS));
        break;
    default: entry = personal_quantity(pen);
    }
    json_object_set_new(entry, sometimes(pen, 50) ? "atLeast" : "atMost",
                        json_integer(dice_below(&pen->rng, 3)));
    return entry;
}

static json_t *company_entry(storyteller *pen) {
    if (pen->reads != READS_CONVERSATION || sometimes(pen, 30)) {
        return json_pack("{s[o]}", "speakers", one_of(pen, "v", PEOPLE));
    }
    return sometimes(pen, 50) ? json_pack("{s[o]}", "at", one_of(pen, "d", PLACES))
                              : json_pack("{s[o]}", "present", one_of(pen, "v", PEOPLE));
}

/* NOLINTNEXTLINE(misc-no-recursion): its depth runs out. */
json_t *story_entry(storyteller *pen, uint32_t depth) {
    if (depth > 0 && sometimes(pen, 25)) {
        return json_pack("{so}", "not", story_entry(pen, depth - 1));
    }
    if (depth > 0 && sometimes(pen, 25)) {
        json_t *parts = json_pack("[o]", story_entry(pen, depth - 1));
        json_array_append_new(parts, story_entry(pen, depth - 1));
        return json_pack("{so}", sometimes(pen, 65) ? "any" : "all", parts);
    }
    if (pen->conditions > 0 && sometimes(pen, 20)) {
        return json_pack("{so}", "condition", one_of(pen, "q", pen->conditions));
    }
    if (pen->reads != READS_VILLAGE && sometimes(pen, 30)) {
        return company_entry(pen);
    }
    if (sometimes(pen, 70)) {
        return sometimes(pen, 50) ? story_requirement(pen) : later_bound(pen);
    }
    json_t *filters = json_object();
    do {
        add_filter(pen, filters);
    } while (sometimes(pen, 30));
    return filters;
}

json_t *gated_record(storyteller *pen, const char *prefix, uint32_t number, uint32_t rate) {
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
    if (pen->has_talk && sometimes(pen, 20 + rate)) {
        json_t *entries = json_pack("[o]", story_entry(pen, 2));
        while (sometimes(pen, 30)) {
            json_array_append_new(entries, story_entry(pen, 2));
        }
        json_object_set_new(record, "requires", entries);
    }
    while (sometimes(pen, 12 + rate)) {
        add_filter(pen, record);
    }
    return record;
}
