/* What each built-in database adds to a record. */
#include "tools/dump/parts.h"
#include "tools/enum_name.h"

static void put_weight(json_writer *out, const char *key, uint32_t thousandths) {
    if (thousandths % 1000 == 0) {
        put_integer(out, key, thousandths / 1000);
    } else {
        put_real(out, key, thousandths / 1000.0);
    }
}

static void dump_opportunity(dumper *dump, thorp_id opportunity) {
    thorp_opportunity_info info = {0};
    thorp_opportunity_describe(dump->play.pack, opportunity, &info);
    dump_id(dump, "villager", THORP_DB_VILLAGERS, info.villager);
    dump_id(dump, "type", THORP_DB_OPPORTUNITY_TYPES, info.type);
    put_weight(&dump->json, "weight", info.weight);
    put_bool(&dump->json, "once", info.once);
    put_integer(&dump->json, "cooldown", info.cooldown);
    dump_links(dump, "spawnpoints", THORP_DB_OPPORTUNITIES, opportunity, THORP_LINK_SPAWNPOINTS);
    dump_links(dump, "choices", THORP_DB_OPPORTUNITIES, opportunity, THORP_LINK_CHOICES);
}

static void dump_arguments(dumper *dump, const char *key, thorp_id choice, uint32_t effect) {
    game *play = &dump->play;
    field_slice fields;
    FETCH(&play->scratch, fields, thorp_effect_list_fields, play->pack, choice, effect);
    put_object(&dump->json, key);
    for (const thorp_field *field = fields.items; field < fields.items + fields.count; field++) {
        value_slice values;
        FETCH(&play->scratch, values, thorp_effect_list_values, play->pack, choice, effect,
              field->id, play->locale);
        put_field(&dump->json, field->name.data, field, values);
    }
    end_object(&dump->json);
}

static void dump_effect(dumper *dump, thorp_id choice, uint32_t index, const thorp_effect *effect) {
    switch (effect->kind) {
    case THORP_EFFECT_CHAPTER: dump_id(dump, "chapter", THORP_DB_CHAPTERS, effect->target); break;
    case THORP_EFFECT_BEHAVIOR:
        dump_id(dump, "behavior", THORP_DB_BEHAVIORS, effect->target);
        dump_arguments(dump, "args", choice, index);
        break;
    case THORP_EFFECT_SCENARIO:
        dump_id(dump, "scenario", THORP_DB_SCENARIOS, effect->target);
        dump_id(dump, "onGold", THORP_DB_CHOICES, effect->on_gold);
        break;
    case THORP_EFFECT_ADD:
    case THORP_EFFECT_SET:
        dump_id(dump, "stat", THORP_DB_STATS, effect->target);
        dump_id(dump, "villager", THORP_DB_VILLAGERS, effect->villager);
        put_range(&dump->json, effect->kind == THORP_EFFECT_ADD ? "add" : "set", effect->low,
                  effect->high);
        break;
    default: break;
    }
    if (effect->chance != 100) {
        put_integer(&dump->json, "chance", effect->chance);
    }
}

static void dump_choice(dumper *dump, thorp_id choice) {
    static const char *const endings[] = {
        [THORP_THEN_END] = "end", [THORP_THEN_DEFER] = "defer", [THORP_THEN_STAY] = "stay"};
    uint32_t then = 0;
    thorp_choice_read_then(dump->play.pack, choice, &then);
    put_string(&dump->json, "then", ENUM_NAME(endings, then));
    SLICE(thorp_effect) effects;
    FETCH(&dump->play.scratch, effects, thorp_choice_list_effects, dump->play.pack, choice);
    put_array(&dump->json, "effects");
    for (uint32_t i = 0; i < effects.count; i++) {
        put_object(&dump->json, NULL);
        dump_effect(dump, choice, i, &effects.items[i]);
        end_object(&dump->json);
    }
    end_array(&dump->json);
}

static void dump_chapter(dumper *dump, thorp_id chapter) {
    uint32_t fallback = 0;
    thorp_chapter_read_fallback(dump->play.pack, chapter, &fallback);
    put_bool(&dump->json, "fallback", fallback);
}

static void dump_weather(dumper *dump, thorp_id weather) {
    put_array(&dump->json, "weight");
    for (uint32_t month = 1; month <= 12; month++) {
        uint32_t weight = 0;
        thorp_weather_read_weight(dump->play.pack, weather, month, &weight);
        put_weight(&dump->json, NULL, weight);
    }
    end_array(&dump->json);
}

static void dump_stat(dumper *dump, thorp_id stat) {
    thorp_stat_info info = {0};
    thorp_stat_describe(dump->play.pack, stat, &info);
    put_integer(&dump->json, "start", info.start);
    put_integer(&dump->json, "min", info.min);
    put_integer(&dump->json, "max", info.max);
    put_bool(&dump->json, "perVillager", info.per_villager);
}

static void dump_opportunity_type(dumper *dump, thorp_id type) {
    int32_t rank = 0;
    thorp_opportunity_type_read_rank(dump->play.pack, type, &rank);
    put_integer(&dump->json, "rank", rank);
}

static void dump_destination(dumper *dump, thorp_id destination) {
    dump_links(dump, "spawnpoints", THORP_DB_DESTINATIONS, destination, THORP_LINK_SPAWNPOINTS);
}

static void dump_spawnpoint(dumper *dump, thorp_id spawnpoint) {
    dump_links(dump, "destination", THORP_DB_SPAWNPOINTS, spawnpoint, THORP_LINK_DESTINATION);
}

static void dump_behavior(dumper *dump, thorp_id behavior) {
    field_slice fields;
    FETCH(&dump->play.scratch, fields, thorp_behavior_list_fields, dump->play.pack, behavior);
    dump_field_types(dump, fields);
}

void dump_built_in(dumper *dump, thorp_id database, thorp_id item) {
    static const struct addition {
        thorp_id database;
        void (*write)(dumper *dump, thorp_id item);
    } additions[] = {
        {THORP_DB_OPPORTUNITIES, dump_opportunity},
        {THORP_DB_CHOICES, dump_choice},
        {THORP_DB_CHAPTERS, dump_chapter},
        {THORP_DB_WEATHERS, dump_weather},
        {THORP_DB_STATS, dump_stat},
        {THORP_DB_OPPORTUNITY_TYPES, dump_opportunity_type},
        {THORP_DB_DESTINATIONS, dump_destination},
        {THORP_DB_SPAWNPOINTS, dump_spawnpoint},
        {THORP_DB_BEHAVIORS, dump_behavior},
        {THORP_DB_SCENARIOS, dump_scenario},
        {0},
    };
    for (const struct addition *known = additions; known->write; known++) {
        if (known->database == database) {
            known->write(dump, item);
        }
    }
}
