/* Reading what each built-in database adds to an item. */
#include "src/pack/records.h"

#include "src/pack/find.h"

/* Finds a record for a function that writes its answer to `out`. */
static thorp_result find_for(const void *out, const thorp_pack *pack, enum database_index database,
                             thorp_id hash, uint32_t *index) {
    TRY(th_need(out != NULL, THORP_ERROR_ARGUMENT));
    return th_find_index(pack, database, hash, index);
}

int32_t th_rank(const thorp_pack *pack, uint32_t opportunity) {
    return unzigzag(th_cell(pack, TYPE_RANK, th_cell(pack, OPPORTUNITY_TYPE, opportunity)));
}

thorp_result thorp_opportunity_describe(const thorp_pack *pack, thorp_id opportunity,
                                        thorp_opportunity_info *info) {
    uint32_t index;
    TRY(find_for(info, pack, DB_OPPORTUNITIES, opportunity, &index));
    info->villager = th_cell_hash(pack, OPPORTUNITY_VILLAGER, index);
    info->type = th_cell_hash(pack, OPPORTUNITY_TYPE, index);
    info->rank = th_rank(pack, index);
    info->weight = ((const uint32_t *)th_array(pack, OPPORTUNITY_WEIGHT))[index];
    info->once = th_cell(pack, OPPORTUNITY_ONCE, index);
    info->cooldown = th_cell(pack, OPPORTUNITY_COOLDOWN, index);
    return THORP_OK;
}

thorp_result thorp_choice_read_then(const thorp_pack *pack, thorp_id choice, uint32_t *then) {
    uint32_t index;
    TRY(find_for(then, pack, DB_CHOICES, choice, &index));
    *then = th_cell(pack, CHOICE_THEN, index);
    return THORP_OK;
}

thorp_result thorp_choice_describe(const thorp_pack *pack, thorp_id choice,
                                   thorp_choice_info *info) {
    uint32_t index;
    TRY(find_for(info, pack, DB_CHOICES, choice, &index));
    info->flags = th_cell(pack, CHOICE_FLAGS, index);
    info->when = th_cell(pack, CHOICE_WHEN, index);
    info->priority = unzigzag(th_cell(pack, CHOICE_PRIORITY, index));
    info->cooldown = th_cell(pack, CHOICE_COOLDOWN, index);
    return THORP_OK;
}

static enum database_index target_database(uint32_t kind) {
    switch (kind) {
    case THORP_EFFECT_CHAPTER: return DB_CHAPTERS;
    case THORP_EFFECT_BEHAVIOR: return DB_BEHAVIORS;
    case THORP_EFFECT_SCENARIO: return DB_SCENARIOS;
    default: return DB_STATS;
    }
}

choice_effect th_effect(const thorp_pack *pack, uint32_t row) {
    uint32_t kind = th_cell(pack, EFFECT_KIND, row);
    uint32_t target = th_cell(pack, EFFECT_TARGET, row);
    enum database_index database = target_database(kind);
    return (choice_effect){
        .kind = kind,
        .chance = th_cell(pack, EFFECT_CHANCE, row),
        .database = database,
        .target = target < pack->extents[database] ? target : NONE,
        .villager = th_optional(pack, EFFECT_VILLAGER, row),
        .low = unzigzag(th_cell(pack, EFFECT_LOW, row)),
        .high = unzigzag(th_cell(pack, EFFECT_HIGH, row)),
    };
}

thorp_result thorp_choice_list_effects(const thorp_pack *pack, thorp_id choice, thorp_effect *out,
                                       uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_index(pack, DB_CHOICES, choice, &index));
    row_range rows = th_range(pack, CHOICE_EFFECTS, index);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        choice_effect effect = th_effect(pack, row);
        thorp_effect entry = {
            .target = th_index_hash(pack, effect.database, effect.target),
            .villager = th_index_hash(pack, DB_VILLAGERS, effect.villager),
            .on_gold = th_cell_hash(pack, EFFECT_ON_GOLD, row),
            .low = effect.low,
            .high = effect.high,
            .kind = effect.kind,
            .chance = effect.chance,
        };
        th_list_add(&list, &entry);
    }
    return th_list_finish(&list);
}

row_range th_cost_rows(const thorp_pack *pack, uint32_t choice) {
    row_range effects = th_range(pack, CHOICE_EFFECTS, choice);
    uint32_t costs = th_cell(pack, CHOICE_COSTS, choice);
    return (row_range){costs < range_length(effects) ? effects.end - costs : effects.first,
                       effects.end};
}

thorp_result thorp_choice_list_costs(const thorp_pack *pack, thorp_id choice, thorp_cost *out,
                                     uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_index(pack, DB_CHOICES, choice, &index));
    row_range rows = th_cost_rows(pack, index);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        choice_effect payment = th_effect(pack, row);
        th_list_add(&list, &(thorp_cost){.stat = th_index_hash(pack, DB_STATS, payment.target),
                                         .amount = (int32_t) - (int64_t)payment.low});
    }
    return th_list_finish(&list);
}

thorp_result thorp_schedule_describe(const thorp_pack *pack, thorp_id schedule,
                                     thorp_schedule_info *info) {
    uint32_t index;
    TRY(find_for(info, pack, DB_SCHEDULES, schedule, &index));
    *info = (thorp_schedule_info){
        .villager = th_cell_hash(pack, SCHEDULE_VILLAGER, index),
        .destination = th_cell_hash(pack, SCHEDULE_DESTINATION, index),
        .priority = unzigzag(th_cell(pack, SCHEDULE_PRIORITY, index)),
    };
    return THORP_OK;
}

thorp_result thorp_stat_describe(const thorp_pack *pack, thorp_id stat, thorp_stat_info *info) {
    uint32_t index;
    TRY(find_for(info, pack, DB_STATS, stat, &index));
    const pack_stat *limits = th_stat_limits(pack, index);
    *info = (thorp_stat_info){limits->start, limits->min, limits->max, limits->per_villager};
    return THORP_OK;
}

thorp_result thorp_item_read_story_flags(const thorp_pack *pack, thorp_id database, thorp_id item,
                                         uint32_t *flags) {
    uint32_t found;
    TRY(th_need(flags != NULL, THORP_ERROR_ARGUMENT));
    TRY(th_find_item(pack, database, item, &found));
    uint32_t choice = th_index(pack, DB_CHOICES, found);
    bool by_game = th_cell(pack, CHOICE_MADE_BY_GAME, choice) ||
                   th_cell(pack, STAT_SET_BY_GAME, th_index(pack, DB_STATS, found));
    *flags = (th_cell(pack, CHOICE_IS_ENDING, choice) ? THORP_STORY_ENDING : 0U) |
             (by_game ? THORP_STORY_BY_GAME : 0U);
    return THORP_OK;
}

thorp_result thorp_weather_read_weight(const thorp_pack *pack, thorp_id weather, uint32_t month,
                                       uint32_t *weight) {
    uint32_t index;
    TRY(find_for(weight, pack, DB_WEATHERS, weather, &index));
    TRY(th_need(month >= 1 && month <= pack->filters.value_counts[FILTER_MONTH],
                THORP_ERROR_ARGUMENT));
    *weight = (uint32_t)th_weather_weight(pack, index, month - 1);
    return THORP_OK;
}

thorp_result thorp_chapter_read_fallback(const thorp_pack *pack, thorp_id chapter,
                                         uint32_t *fallback) {
    uint32_t index;
    TRY(find_for(fallback, pack, DB_CHAPTERS, chapter, &index));
    *fallback = th_cell(pack, CHAPTER_FALLBACK, index);
    return THORP_OK;
}

thorp_result thorp_opportunity_type_read_rank(const thorp_pack *pack, thorp_id opportunity_type,
                                              int32_t *rank) {
    uint32_t index;
    TRY(find_for(rank, pack, DB_OPPORTUNITY_TYPES, opportunity_type, &index));
    *rank = unzigzag(th_cell(pack, TYPE_RANK, index));
    return THORP_OK;
}
