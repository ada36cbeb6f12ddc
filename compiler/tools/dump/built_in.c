/* What each built-in database adds to a record. */
#include "tools/dump/parts.h"
#include "tools/months.h"
#include "tools/story_flags.h"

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
    dump_links(dump, "topics", THORP_DB_OPPORTUNITIES, opportunity, THORP_LINK_TOPICS);
    dump_links(dump, "cast", THORP_DB_OPPORTUNITIES, opportunity, THORP_LINK_CAST);
}

static void dump_villager(dumper *dump, thorp_id villager) {
    dump_links(dump, "choices", THORP_DB_VILLAGERS, villager, THORP_LINK_CHOICES);
    dump_links(dump, "topics", THORP_DB_VILLAGERS, villager, THORP_LINK_TOPICS);
}

static void dump_schedule(dumper *dump, thorp_id schedule) {
    thorp_schedule_info info = {0};
    thorp_schedule_describe(dump->play.pack, schedule, &info);
    dump_id(dump, "villager", THORP_DB_VILLAGERS, info.villager);
    dump_id(dump, "destination", THORP_DB_DESTINATIONS, info.destination);
    put_integer(&dump->json, "priority", info.priority);
}

static void dump_month(dumper *dump, thorp_id month) {
    put_integer(&dump->json, "days", days_of_month(dump->play.pack, month));
}

static void dump_chapter(dumper *dump, thorp_id chapter) {
    uint32_t fallback = 0;
    thorp_chapter_read_fallback(dump->play.pack, chapter, &fallback);
    put_bool(&dump->json, "fallback", fallback);
}

/* By the IDs of the game's own months, or else as a list. */
static void dump_weather(dumper *dump, thorp_id weather) {
    const game *play = &dump->play;
    thorp_calendar calendar = calendar_of(play->pack);
    (calendar.has_own_months ? put_object : put_array)(&dump->json, "weight");
    for (uint32_t month = 1; month <= calendar.month_count; month++) {
        uint32_t weight = 0;
        thorp_weather_read_weight(play->pack, weather, month, &weight);
        const char *id = id_of(play, THORP_DB_MONTHS, month_at(play->pack, month).month_id);
        put_weight(&dump->json, calendar.has_own_months ? id : NULL, weight);
    }
    (calendar.has_own_months ? end_object : end_array)(&dump->json);
}

static void dump_stat(dumper *dump, thorp_id stat) {
    thorp_stat_info info = {0};
    thorp_stat_describe(dump->play.pack, stat, &info);
    put_integer(&dump->json, "start", info.start);
    put_integer(&dump->json, "min", info.min);
    put_integer(&dump->json, "max", info.max);
    put_bool(&dump->json, "perVillager", info.per_villager);
    if (has_story_flag(dump->play.pack, THORP_DB_STATS, stat, THORP_STORY_BY_GAME)) {
        put_bool(&dump->json, "setByGame", true);
    }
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
    dump_field_types(dump, "fields", fields);
}

void dump_built_in(dumper *dump, thorp_id database, thorp_id item) {
    static const struct addition {
        thorp_id database;
        void (*write)(dumper *dump, thorp_id item);
    } additions[] = {
        {THORP_DB_OPPORTUNITIES, dump_opportunity},
        {THORP_DB_VILLAGERS, dump_villager},
        {THORP_DB_CHOICES, dump_choice},
        {THORP_DB_CHAPTERS, dump_chapter},
        {THORP_DB_WEATHERS, dump_weather},
        {THORP_DB_STATS, dump_stat},
        {THORP_DB_OPPORTUNITY_TYPES, dump_opportunity_type},
        {THORP_DB_DESTINATIONS, dump_destination},
        {THORP_DB_SPAWNPOINTS, dump_spawnpoint},
        {THORP_DB_BEHAVIORS, dump_behavior},
        {THORP_DB_SCENARIOS, dump_scenario},
        {THORP_DB_MONTHS, dump_month},
        {THORP_DB_SCHEDULES, dump_schedule},
        {0},
    };
    for (const struct addition *known = additions; known->write; known++) {
        if (known->database == database) {
            known->write(dump, item);
        }
    }
}
