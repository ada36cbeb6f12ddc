/* Sums a record up as a hash for each of its aspects. */
#include "tools/diff/comparison.h"

#include "base/memory.h"
#include "tools/filter_values.h"

/* Which of the game's own fields an aspect takes. */
typedef enum { VALUES_DATA, VALUES_TEXT, VALUES_ART } value_class;

struct digest {
    comparison *packs;
    arena *pool;
    pack_item item;
    const char *locale;
    uint64_t hash;
};

typedef SLICE(thorp_field) field_slice;
typedef SLICE(thorp_value) value_slice;
typedef SLICE(thorp_effect) effect_slice;
typedef SLICE(thorp_object) object_slice;
typedef SLICE(thorp_state) state_slice;
typedef SLICE(thorp_step) step_slice;

/* The first three arguments of most functions that read a record. */
#define ITEM(sum) (sum)->item.pack, (sum)->item.database, (sum)->item.id

/* ---- Adding to the hash ---- */

static void add(digest *sum, uint64_t number) {
    sum->hash = hash_pair(sum->hash, number);
}

static void add_signed(digest *sum, int64_t number) {
    add(sum, (uint64_t)number);
}

static void add_text(digest *sum, thorp_text text) {
    if (text.length > 0) {
        add(sum, hash_bytes(text.data, text.length));
    }
}

static void add_id(digest *sum, thorp_id database, thorp_id id) {
    add(sum, current_id(sum->packs, database, id));
}

/* In any order, since a rename changes the order of IDs. */
static void add_id_set(digest *sum, thorp_id database, id_slice ids) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < ids.count; i++) {
        total += current_id(sum->packs, database, ids.items[i]);
    }
    add(sum, total);
}

static id_slice links(digest *sum, enum thorp_link link) {
    id_slice ids;
    FETCH(sum->pool, ids, thorp_item_list_links, ITEM(sum), link);
    return ids;
}

/* ---- When it is available ---- */

static thorp_item_rules rules_of(const digest *sum) {
    thorp_item_rules rules = {0};
    thorp_item_read_rules(ITEM(sum), &rules);
    return rules;
}

static void read_enabling(digest *sum) {
    thorp_item_rules rules = rules_of(sum);
    add(sum, rules.starts_enabled);
    add(sum, rules.enable_condition);
    add(sum, rules.disable_condition);
    add_id_set(sum, THORP_DB_CHOICES, links(sum, THORP_LINK_ENABLED_BY));
    add_id_set(sum, THORP_DB_CHOICES, links(sum, THORP_LINK_DISABLED_BY));
}

/* A filter's values are summed, as a set of IDs is. */
static void read_filters(digest *sum) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_value_slice values;
        FETCH(sum->pool, values, thorp_item_list_filter, ITEM(sum), filter);
        uint64_t total = 0;
        for (uint32_t i = 0; i < values.count; i++) {
            thorp_filter_value value = values.items[i];
            total += value.id ? current_id(sum->packs, filter_database(filter), value.id)
                              : hash_pair(filter, value.position);
        }
        add(sum, total);
    }
}

static void read_requirements(digest *sum) {
    SLICE(thorp_requirement) requirements;
    FETCH(sum->pool, requirements, thorp_item_list_requirements, ITEM(sum));
    for (uint32_t i = 0; i < requirements.count; i++) {
        const thorp_requirement *needed = &requirements.items[i];
        id_slice choices;
        FETCH(sum->pool, choices, thorp_requirement_list_choices, ITEM(sum), i);
        add(sum, needed->quantity);
        add_id(sum, THORP_DB_STATS, needed->stat);
        add_id(sum, THORP_DB_VILLAGERS, needed->villager);
        add_signed(sum, needed->at_least);
        add_signed(sum, needed->at_most);
        add_id_set(sum, THORP_DB_CHOICES, choices);
    }
}

/* ---- The game's own fields, and behaviors' arguments ---- */

static value_class class_of(const thorp_field *field) {
    if (field->type == THORP_VALUE_TEXT) {
        return VALUES_TEXT;
    }
    return field->type == THORP_VALUE_ASSET ? VALUES_ART : VALUES_DATA;
}

static void add_values(digest *sum, const thorp_field *field, value_slice values) {
    for (uint32_t i = 0; i < values.count; i++) {
        const thorp_value *value = &values.items[i];
        add(sum, field->id);
        add_signed(sum, value->integer);
        add_signed(sum, value->high);
        add(sum, hash_bytes(&value->real, sizeof value->real));
        if (field->type == THORP_VALUE_REFERENCE) {
            add_id(sum, field->database, value->reference);
        } else {
            add_text(sum, value->text);
        }
    }
}

static void add_properties(digest *sum, value_class wanted) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_database_list_fields, sum->item.pack, sum->item.database);
    for (uint32_t i = 0; i < fields.count; i++) {
        if (class_of(&fields.items[i]) == wanted) {
            value_slice values;
            FETCH(sum->pool, values, thorp_item_list_values, ITEM(sum), fields.items[i].id,
                  sum->locale);
            add_values(sum, &fields.items[i], values);
        }
    }
}

static void add_arguments(digest *sum, uint32_t effect, value_class wanted) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_effect_list_fields, sum->item.pack, sum->item.id, effect);
    for (uint32_t i = 0; i < fields.count; i++) {
        if (class_of(&fields.items[i]) == wanted) {
            value_slice values;
            FETCH(sum->pool, values, thorp_effect_list_values, sum->item.pack, sum->item.id, effect,
                  fields.items[i].id, sum->locale);
            add_values(sum, &fields.items[i], values);
        }
    }
}

static effect_slice effects_of(digest *sum) {
    effect_slice effects = {0};
    if (sum->item.database == THORP_DB_CHOICES) {
        FETCH(sum->pool, effects, thorp_choice_list_effects, sum->item.pack, sum->item.id);
    }
    return effects;
}

static void add_properties_and_arguments(digest *sum, value_class wanted) {
    add_properties(sum, wanted);
    uint32_t count = effects_of(sum).count;
    for (uint32_t i = 0; i < count; i++) {
        add_arguments(sum, i, wanted);
    }
}

static void add_declarations(digest *sum, field_slice fields) {
    for (uint32_t i = 0; i < fields.count; i++) {
        add(sum, fields.items[i].id);
        add(sum, fields.items[i].database);
        add(sum, fields.items[i].type);
        add(sum, fields.items[i].flags);
    }
}

static void read_fields(digest *sum) {
    add_properties(sum, VALUES_DATA);
}

static void read_field_texts(digest *sum) {
    add_properties_and_arguments(sum, VALUES_TEXT);
}

static void read_field_assets(digest *sum) {
    add_properties_and_arguments(sum, VALUES_ART);
}

static void read_behavior(digest *sum) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_behavior_list_fields, sum->item.pack, sum->item.id);
    add_declarations(sum, fields);
}

uint64_t hash_declared_fields(comparison *packs, const thorp_pack *pack, thorp_id database) {
    digest sum = {0};
    field_slice fields;
    FETCH(&packs->scratch, fields, thorp_database_list_fields, pack, database);
    add_declarations(&sum, fields);
    return sum.hash;
}

/* ---- Opportunities and choices ---- */

static thorp_opportunity_info opportunity_of(const digest *sum) {
    thorp_opportunity_info info = {0};
    thorp_opportunity_describe(sum->item.pack, sum->item.id, &info);
    return info;
}

static void read_villager(digest *sum) {
    add_id(sum, THORP_DB_VILLAGERS, opportunity_of(sum).villager);
}

static void read_type(digest *sum) {
    add_id(sum, THORP_DB_OPPORTUNITY_TYPES, opportunity_of(sum).type);
}

static void read_frequency(digest *sum) {
    thorp_opportunity_info info = opportunity_of(sum);
    add(sum, info.weight);
    add(sum, info.once);
    add(sum, info.cooldown);
}

static void read_choices(digest *sum) {
    id_slice choices = links(sum, THORP_LINK_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        add_id(sum, THORP_DB_CHOICES, choices.items[i]);
    }
}

static void read_places(digest *sum) {
    add_id_set(sum, THORP_DB_SPAWNPOINTS, links(sum, THORP_LINK_SPAWNPOINTS));
}

static void read_effects(digest *sum) {
    static const thorp_id targets[] = {
        [THORP_EFFECT_ADD] = THORP_DB_STATS,          [THORP_EFFECT_SET] = THORP_DB_STATS,
        [THORP_EFFECT_CHAPTER] = THORP_DB_CHAPTERS,   [THORP_EFFECT_BEHAVIOR] = THORP_DB_BEHAVIORS,
        [THORP_EFFECT_SCENARIO] = THORP_DB_SCENARIOS,
    };
    effect_slice effects = effects_of(sum);
    for (uint32_t i = 0; i < effects.count; i++) {
        const thorp_effect *effect = &effects.items[i];
        add(sum, effect->kind);
        add_id(sum, effect->kind < COUNT_OF(targets) ? targets[effect->kind] : 0, effect->target);
        add_id(sum, THORP_DB_VILLAGERS, effect->villager);
        add_id(sum, THORP_DB_CHOICES, effect->on_gold);
        add_signed(sum, effect->low);
        add_signed(sum, effect->high);
        add(sum, effect->chance);
        add_arguments(sum, i, VALUES_DATA);
    }
}

static void read_then(digest *sum) {
    uint32_t then = 0;
    thorp_choice_read_then(sum->item.pack, sum->item.id, &then);
    add(sum, then);
}

/* ---- The smaller databases ---- */

static void read_destination(digest *sum) {
    add_id_set(sum, THORP_DB_DESTINATIONS, links(sum, THORP_LINK_DESTINATION));
}

static void read_stat(digest *sum) {
    thorp_stat_info info = {0};
    thorp_stat_describe(sum->item.pack, sum->item.id, &info);
    add(sum, hash_bytes(&info, sizeof info));
}

static void read_weather(digest *sum) {
    for (uint32_t month = 1; month <= 12; month++) {
        uint32_t weight = 0;
        thorp_weather_read_weight(sum->item.pack, sum->item.id, month, &weight);
        add(sum, weight);
    }
}

static void read_fallback(digest *sum) {
    uint32_t fallback = 0;
    thorp_chapter_read_fallback(sum->item.pack, sum->item.id, &fallback);
    add(sum, fallback);
}

static void read_rank(digest *sum) {
    int32_t rank = 0;
    thorp_opportunity_type_read_rank(sum->item.pack, sum->item.id, &rank);
    add_signed(sum, rank);
}

/* ---- Scenarios ---- */

static object_slice objects_of(digest *sum) {
    object_slice objects;
    FETCH(sum->pool, objects, thorp_scenario_list_objects, sum->item.pack, sum->item.id,
          sum->locale);
    return objects;
}

static state_slice states_of(digest *sum, const thorp_object *object) {
    state_slice states;
    FETCH(sum->pool, states, thorp_object_list_states, sum->item.pack, sum->item.id, object->id);
    return states;
}

static step_slice steps_of(digest *sum) {
    step_slice steps;
    FETCH(sum->pool, steps, thorp_scenario_list_steps, sum->item.pack, sum->item.id);
    return steps;
}

static uint64_t hash_move(const thorp_step *step) {
    thorp_object_state move[] = {step->actor, step->receiver};
    return hash_bytes(move, sizeof move);
}

/* Their order is only that of drawing, and steps have none, so the hashes of both are summed. */
static void read_objects(digest *sum) {
    object_slice objects = objects_of(sum);
    for (uint32_t i = 0; i < objects.count; i++) {
        state_slice states = states_of(sum, &objects.items[i]);
        uint64_t hash = hash_pair(objects.items[i].id, objects.items[i].mobile);
        for (uint32_t s = 0; s < states.count; s++) {
            hash = hash_pair(hash, states.items[s].id);
        }
        sum->hash += hash;
    }
}

static void read_steps(digest *sum) {
    step_slice steps = steps_of(sum);
    for (uint32_t i = 0; i < steps.count; i++) {
        const thorp_step *step = &steps.items[i];
        SLICE(thorp_object_state) set;
        FETCH(sum->pool, set, thorp_step_list_postconditions, sum->item.pack, step);
        sum->hash += hash_pair(hash_pair(hash_move(step), step->type),
                               hash_bytes(set.items, set.count * sizeof *set.items));
    }
}

static void read_messages(digest *sum) {
    object_slice objects = objects_of(sum);
    for (uint32_t i = 0; i < objects.count; i++) {
        thorp_text name = objects.items[i].name;
        sum->hash += name.length ? hash_pair(objects.items[i].id, hash_text(name.data)) : 0;
    }
    step_slice steps = steps_of(sum);
    for (uint32_t i = 0; i < steps.count; i++) {
        thorp_text text = {0};
        thorp_step_read_message(sum->item.pack, &steps.items[i], sum->locale, &text);
        sum->hash += text.length ? hash_pair(hash_move(&steps.items[i]), hash_text(text.data)) : 0;
    }
}

static void read_scene(digest *sum) {
    thorp_text background = {0};
    thorp_scenario_read_background(sum->item.pack, sum->item.id, &background);
    add_text(sum, background);
    object_slice objects = objects_of(sum);
    for (uint32_t i = 0; i < objects.count; i++) {
        const thorp_object *object = &objects.items[i];
        add(sum, object->id);
        add_signed(sum, object->x);
        add_signed(sum, object->y);
        add_text(sum, object->image);
        state_slice states = states_of(sum, object);
        if (object->image.length > 0) {
            add(sum, hash_bytes(states.items, states.count * sizeof *states.items));
        }
    }
}

/* ---- Text ---- */

static thorp_item_info info_of(const digest *sum) {
    thorp_item_info info = {0};
    thorp_item_describe(ITEM(sum), sum->locale, &info);
    return info;
}

static void read_name(digest *sum) {
    add_text(sum, info_of(sum).name);
}

static void read_text(digest *sum) {
    add_text(sum, info_of(sum).text);
}

static void read_lines(digest *sum) {
    SLICE(thorp_line) lines;
    FETCH(sum->pool, lines, thorp_item_list_lines, ITEM(sum), sum->locale);
    for (uint32_t i = 0; i < lines.count; i++) {
        add_id(sum, THORP_DB_VILLAGERS, lines.items[i].speaker);
        add_text(sum, lines.items[i].text);
    }
}

static uint64_t hash_all_text(const digest *from, const char *locale) {
    digest sum = {from->packs, from->pool, from->item, locale, 0};
    if (sum.item.database == THORP_DB_SCENARIOS) {
        read_messages(&sum);
    }
    read_name(&sum);
    read_text(&sum);
    read_lines(&sum);
    read_field_texts(&sum);
    return sum.hash;
}

/* Only in the locales of both packs: a new locale is one change, and not one for each record. */
static void read_translations(digest *sum) {
    text_list locales = sum->packs->shared_locales;
    uint64_t source = locales.count ? hash_all_text(sum, NULL) : 0;
    for (uint32_t i = 0; i < locales.count; i++) {
        uint64_t translated = hash_all_text(sum, locales.items[i].data);
        if (translated != source) {
            add(sum, hash_pair(i, translated));
        }
    }
}

const aspect aspects[] = {
    {"enabling", true, 0, 0, read_enabling},
    {"filters", true, 0, 0, read_filters},
    {"requires", true, 1, 0, read_requirements},
    {"fields", true, 1, 0, read_fields},
    {"villager", true, 0, THORP_DB_OPPORTUNITIES, read_villager},
    {"type", true, 0, THORP_DB_OPPORTUNITIES, read_type},
    {"frequency", true, 0, THORP_DB_OPPORTUNITIES, read_frequency},
    {"choices", true, 3, THORP_DB_OPPORTUNITIES, read_choices},
    {"spawnpoints", true, 0, THORP_DB_OPPORTUNITIES, read_places},
    {"spawnpoints", true, 3, THORP_DB_DESTINATIONS, read_places},
    {"destination", true, 1, THORP_DB_SPAWNPOINTS, read_destination},
    {"effects", true, 2, THORP_DB_CHOICES, read_effects},
    {"then", true, 0, THORP_DB_CHOICES, read_then},
    {"limits", true, 1, THORP_DB_STATS, read_stat},
    {"weight", true, 1, THORP_DB_WEATHERS, read_weather},
    {"fallback", true, 0, THORP_DB_CHAPTERS, read_fallback},
    {"rank", true, 1, THORP_DB_OPPORTUNITY_TYPES, read_rank},
    {"arguments", true, 2, THORP_DB_BEHAVIORS, read_behavior},
    {"objects", true, 3, THORP_DB_SCENARIOS, read_objects},
    {"steps", true, 3, THORP_DB_SCENARIOS, read_steps},
    {"name", false, 3, 0, read_name},
    {"text", false, 3, 0, read_text},
    {"lines", false, 3, 0, read_lines},
    {"text fields", false, 2, 0, read_field_texts},
    {"names and messages", false, 3, THORP_DB_SCENARIOS, read_messages},
    {"translations", false, 0, 0, read_translations},
    {"asset fields", false, 2, 0, read_field_assets},
    {"scene", false, 0, THORP_DB_SCENARIOS, read_scene},
};

fingerprint take_fingerprint(comparison *packs, pack_item item) {
    fingerprint taken = {0};
    for (size_t i = 0; i < ASPECT_COUNT; i++) {
        if (!aspects[i].database || aspects[i].database == item.database) {
            digest sum = {packs, &packs->scratch, item, NULL, 0};
            aspects[i].read(&sum);
            taken.of[i] = sum.hash;
        }
    }
    return taken;
}
