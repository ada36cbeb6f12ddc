#include "fuzz/tour.h"

#include "base/fetch.h"

#include <string.h>

enum { MOST_ITEMS = 24, MOST_CLAUSES = 200 };

static const char locale[] = "fr_CA";

static void read_text(thorp_text text) {
    INSIST(strlen(text.data) == text.length);
}

static void read_values(const thorp_value *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        read_text(values[i].text);
    }
}

/* Clauses are numbered from 1, so this reaches those of lines and effects too. */
static void tour_clauses(arena *pool, const thorp_pack *pack) {
    for (uint32_t clause = 1;
         clause <= MOST_CLAUSES &&
         thorp_clause_describe(pack, clause, &(thorp_requirement){0}) == THORP_OK;
         clause++) {
        SLICE(uint32_t) parts;
        id_slice items;
        SLICE(thorp_filter_value) values;
        FETCH(pool, parts, thorp_clause_list_parts, pack, clause);
        FETCH(pool, items, thorp_clause_list_items, pack, clause);
        FETCH(pool, values, thorp_clause_list_filter, pack, clause,
              clause % (THORP_FILTER_PHASE + 1));
    }
}

static void tour_calendar(const thorp_pack *pack) {
    static const int32_t leaps[] = {INT32_MIN, -1, 0, 1, 400, 9998, 3000000, INT32_MAX};
    thorp_calendar calendar;
    INSIST(thorp_pack_describe_calendar(pack, &calendar) == THORP_OK);
    for (size_t i = 0; i < sizeof leaps / sizeof *leaps; i++) {
        thorp_date date;
        INSIST(thorp_date_add_days(pack, &calendar.first_date, leaps[i], &date) != THORP_OK ||
               thorp_date_describe(pack, &date, &(thorp_date_info){0}) == THORP_OK);
    }
}

static void tour_rules(arena *pool, const thorp_pack *pack, thorp_id database, thorp_id item) {
    id_slice ids;
    for (uint32_t link = 0; link <= THORP_LINK_SCHEDULES; link++) {
        FETCH(pool, ids, thorp_item_list_links, pack, database, item, link);
    }
    thorp_item_read_rules(pack, database, item, &(thorp_item_rules){0});
    thorp_item_read_story_flags(pack, database, item, &(uint32_t){0});
    for (uint32_t filter = 0; filter <= THORP_FILTER_PHASE; filter++) {
        SLICE(thorp_filter_value) values;
        FETCH(pool, values, thorp_item_list_filter, pack, database, item, filter);
    }
    SLICE(uint32_t) clauses;
    FETCH(pool, clauses, thorp_item_list_clauses, pack, database, item);
    thorp_line_read_clause(pack, database, item, 0, &(uint32_t){0});
    SLICE(thorp_requirement) requirements;
    FETCH(pool, requirements, thorp_item_list_requirements, pack, database, item);
    for (uint32_t i = 0; i < requirements.count; i++) {
        FETCH(pool, ids, thorp_requirement_list_choices, pack, database, item, i);
    }
}

static void tour_words(arena *pool, const thorp_pack *pack, thorp_id database, thorp_id item) {
    thorp_item_info info;
    if (thorp_item_describe(pack, database, item, locale, &info) == THORP_OK) {
        read_text(info.id_text);
        read_text(info.name);
        read_text(info.text);
    }
    SLICE(thorp_text) former_ids;
    SLICE(thorp_line) lines;
    SLICE(thorp_field) fields;
    FETCH(pool, former_ids, thorp_item_list_former_ids, pack, database, item);
    FETCH(pool, lines, thorp_item_list_lines, pack, database, item, locale);
    FETCH(pool, fields, thorp_database_list_fields, pack, database);
    for (uint32_t i = 0; i < fields.count && i < MOST_ITEMS; i++) {
        SLICE(thorp_value) values;
        FETCH(pool, values, thorp_item_list_values, pack, database, item, fields.items[i].id,
              locale);
        read_values(values.items, values.count);
    }
}

static void tour_choice(arena *pool, const thorp_pack *pack, thorp_id choice) {
    thorp_choice_read_then(pack, choice, &(uint32_t){0});
    thorp_choice_describe(pack, choice, &(thorp_choice_info){0});
    thorp_effect_read_clause(pack, choice, 0, &(uint32_t){0});
    SLICE(thorp_cost) costs;
    FETCH(pool, costs, thorp_choice_list_costs, pack, choice);
    SLICE(thorp_effect) effects;
    FETCH(pool, effects, thorp_choice_list_effects, pack, choice);
    for (uint32_t i = 0; i < effects.count && i < MOST_ITEMS; i++) {
        SLICE(thorp_field) fields;
        FETCH(pool, fields, thorp_behavior_list_fields, pack, effects.items[i].target);
        FETCH(pool, fields, thorp_effect_list_fields, pack, choice, i);
        for (uint32_t k = 0; k < fields.count && k < MOST_ITEMS; k++) {
            SLICE(thorp_value) values;
            FETCH(pool, values, thorp_effect_list_values, pack, choice, i, fields.items[k].id,
                  locale);
            read_values(values.items, values.count);
        }
    }
}

static void tour_scenario(arena *pool, const thorp_pack *pack, thorp_id scenario) {
    thorp_text text;
    thorp_scenario_read_background(pack, scenario, &text);
    SLICE(thorp_object) objects;
    FETCH(pool, objects, thorp_scenario_list_objects, pack, scenario, locale);
    for (uint32_t i = 0; i < objects.count && i < MOST_ITEMS; i++) {
        SLICE(thorp_state) states;
        FETCH(pool, states, thorp_object_list_states, pack, scenario, objects.items[i].id);
    }
    SLICE(thorp_step) steps;
    FETCH(pool, steps, thorp_scenario_list_steps, pack, scenario);
    for (uint32_t i = 0; i < steps.count && i < MOST_ITEMS; i++) {
        SLICE(thorp_object_state) postconditions;
        FETCH(pool, postconditions, thorp_step_list_postconditions, pack, &steps.items[i]);
        thorp_step_read_message(pack, &steps.items[i], locale, &text);
    }
}

static void tour_item(arena *pool, const thorp_pack *pack, thorp_id database, thorp_id item) {
    tour_rules(pool, pack, database, item);
    tour_words(pool, pack, database, item);
    switch (database) {
    case THORP_DB_OPPORTUNITIES:
        thorp_opportunity_describe(pack, item, &(thorp_opportunity_info){0});
        break;
    case THORP_DB_CHOICES: tour_choice(pool, pack, item); break;
    case THORP_DB_SCENARIOS: tour_scenario(pool, pack, item); break;
    case THORP_DB_STATS: thorp_stat_describe(pack, item, &(thorp_stat_info){0}); break;
    case THORP_DB_SCHEDULES: thorp_schedule_describe(pack, item, &(thorp_schedule_info){0}); break;
    case THORP_DB_WEATHERS:
        thorp_weather_read_weight(pack, item, 1 + (uint32_t)(item % 15), &(uint32_t){0});
        break;
    case THORP_DB_CHAPTERS: thorp_chapter_read_fallback(pack, item, &(uint32_t){0}); break;
    default: thorp_opportunity_type_read_rank(pack, item, &(int32_t){0});
    }
}

static void tour_assets(arena *pool, const thorp_pack *pack) {
    thorp_pack_verify_assets(pack);
    SLICE(thorp_asset) assets;
    FETCH(pool, assets, thorp_pack_list_assets, pack);
    for (uint32_t i = 0; i < assets.count && i < MOST_ITEMS; i++) {
        arena_copy(pool, assets.items[i].data, assets.items[i].size);
        thorp_asset_find(pack, assets.items[i].path.data, &assets.items[i]);
    }
}

void tour_pack(const thorp_pack *pack) {
    arena pool = {0};
    thorp_pack_describe(pack, &(thorp_pack_info){0});
    SLICE(thorp_text) locales;
    SLICE(thorp_database) databases;
    FETCH(&pool, locales, thorp_pack_list_locales, pack);
    FETCH(&pool, databases, thorp_pack_list_databases, pack);
    for (uint32_t i = 0; i < databases.count && i < MOST_ITEMS; i++) {
        id_slice items;
        FETCH(&pool, items, thorp_database_list_items, pack, databases.items[i].id);
        for (uint32_t k = 0; k < items.count; k += 1 + items.count / MOST_ITEMS) {
            tour_item(&pool, pack, databases.items[i].id, items.items[k]);
        }
    }
    tour_clauses(&pool, pack);
    tour_calendar(pack);
    tour_assets(&pool, pack);
    arena_free(&pool);
}
