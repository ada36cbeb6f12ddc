/* Copying what each built-in database adds to its records. */
#include "link/add_ons/passes.h"

#include "link/add_ons/patches.h"
#include "src/pack/records.h"

/* ---- Fields of each shape ---- */

static uint32_t patched_cell(const merger *merge, const link_record *record, patch_field field,
                             pack_section section) {
    link_origin at = th_source_of(merge, record, field);
    return th_cell(at.from->pack, section, at.index);
}

static void copy_number(merger *merge, const link_record *record, patch_field field,
                        pack_section section) {
    th_draft_cell(&merge->draft, section, patched_cell(merge, record, field, section));
}

static void copy_one_id(merger *merge, const link_record *record, patch_field field,
                        pack_section section) {
    link_origin at = th_source_of(merge, record, field);
    th_copy_reference(merge, at.from, section, at.index);
}

static void copy_ids(merger *merge, const link_record *record, patch_field field,
                     pack_section start, pack_section runs) {
    enum database_index database = th_pack_layout[runs].what;
    for (field_layer layer = th_first_layer(merge, record, field); !layer.is_past_the_last;
         th_next_layer(merge, &layer)) {
        const link_input *from = layer.at.from;
        row_range rows = th_range(from->pack, start, layer.at.index);
        for (uint32_t row = rows.first; row < rows.end; row++) {
            uint32_t item = th_item(from->pack, database, th_cell(from->pack, runs, row));
            th_ids_change(merge, layer.step, from->items[item]);
        }
    }
    if (merge->ids.count > 0) {
        th_ids_settle(merge, field == PATCHED_CHOICES);
        for (uint32_t i = 0; i < merge->ids.count; i++) {
            th_draft_cell(&merge->draft, runs,
                          merge->ids.items[i] - merge->databases.items[database].items.first);
        }
        th_ids_clear(merge);
    }
    th_draft_mark(&merge->draft, start, runs);
}

/* ---- Choices ---- */

static void copy_effects(merger *merge, const link_record *record, const link_input *from,
                         row_range rows) {
    for (uint32_t row = rows.first; row < rows.end; row++) {
        choice_effect effect = th_effect(from->pack, row);
        th_draft_cell(&merge->draft, EFFECT_KIND, effect.kind);
        th_draft_cell(&merge->draft, EFFECT_CHANCE, effect.chance);
        th_draft_cell(&merge->draft, EFFECT_TARGET,
                      th_merged_index(merge, from, effect.database, effect.target));
        th_copy_reference(merge, from, EFFECT_VILLAGER, row);
        th_copy_reference(merge, from, EFFECT_ON_GOLD, row);
        th_draft_cell(&merge->draft, EFFECT_LOW, zigzag(effect.low));
        th_draft_cell(&merge->draft, EFFECT_HIGH, zigzag(effect.high));
        MERGER_PUSH(merge, merge->effects,
                    (link_row){from, row, (uint32_t)(record - merge->records.items)});
    }
}

static void copy_effects_and_costs(merger *merge, const link_record *record) {
    for (field_layer layer = th_first_layer(merge, record, PATCHED_EFFECTS);
         !layer.is_past_the_last; th_next_layer(merge, &layer)) {
        const thorp_pack *pack = layer.at.from->pack;
        row_range written = {th_cell(pack, CHOICE_EFFECTS, layer.at.index),
                             th_cost_rows(pack, layer.at.index).first};
        copy_effects(merge, record, layer.at.from, written);
    }
    link_origin prices = th_source_of(merge, record, PATCHED_COSTS);
    row_range costs = th_cost_rows(prices.from->pack, prices.index);
    copy_effects(merge, record, prices.from, costs);
    th_draft_cell(&merge->draft, CHOICE_COSTS, range_length(costs));
    th_draft_mark(&merge->draft, CHOICE_EFFECTS, EFFECT_KIND);
}

static uint32_t patched_flag(const merger *merge, const link_record *record, patch_field field,
                             enum thorp_choice_flag flag) {
    return patched_cell(merge, record, field, CHOICE_FLAGS) & flag;
}

static void copy_choice(merger *merge, const link_record *record) {
    copy_number(merge, record, PATCHED_THEN, CHOICE_THEN);
    copy_number(merge, record, PATCHED_THEN, CHOICE_WRITES_END);
    copy_number(merge, record, PATCHED_COOLDOWN, CHOICE_COOLDOWN);
    copy_number(merge, record, PATCHED_WHEN, CHOICE_WHEN);
    copy_number(merge, record, PATCHED_PRIORITY, CHOICE_PRIORITY);
    copy_number(merge, record, PATCHED_MADE_BY_GAME, CHOICE_MADE_BY_GAME);
    th_draft_cell(&merge->draft, CHOICE_IS_ENDING, false);
    th_draft_cell(
        &merge->draft, CHOICE_FLAGS,
        patched_flag(merge, record, PATCHED_ONCE, THORP_CHOICE_ONCE) |
            patched_flag(merge, record, PATCHED_COOLDOWN, THORP_CHOICE_COOLDOWN) |
            patched_flag(merge, record, NEVER_PATCHED, THORP_CHOICE_PER_VILLAGER) |
            patched_flag(merge, record, PATCHED_FOR_EACH_VILLAGER, THORP_CHOICE_FOR_EACH_VILLAGER));
    copy_effects_and_costs(merge, record);
    copy_ids(merge, record, PATCHED_CHOICES, CHOICE_FOLLOW_UPS, MENU_CHOICE);
    copy_ids(merge, record, PATCHED_OUTCOMES, CHOICE_OUTCOMES, OUTCOME_CHOICE);
}

/* A written `end` is a rule only in an outcome, and a patch may have made any choice one. */
static void flag_written_ends(merger *merge) {
    pack_draft *draft = &merge->draft;
    if (!th_merger_check(merge, th_draft_check(draft, CHOICE_FLAGS))) {
        return;
    }
    for (uint32_t row = 0; row < th_draft_count(draft, OUTCOME_CHOICE); row++) {
        uint32_t outcome = th_drafted(draft, OUTCOME_CHOICE, row);
        if (th_drafted(draft, CHOICE_WRITES_END, outcome)) {
            draft->sections[CHOICE_FLAGS].cells.items[outcome] |= THORP_CHOICE_WRITTEN_END;
        }
    }
}

/* An add-on may make an ending of another pack's choice. */
static void mark_merged_endings(merger *merge, const link_input *from) {
    number_list *endings = &merge->draft.sections[CHOICE_IS_ENDING].cells;
    for (uint32_t own = 0; own < from->pack->columns[CHOICE_IS_ENDING].count; own++) {
        uint32_t choice = th_merged_index(merge, from, DB_CHOICES, own);
        if (th_cell(from->pack, CHOICE_IS_ENDING, own) && choice < endings->count) {
            endings->items[choice] = true;
        }
    }
}

/* ---- The other databases ---- */

static void copy_opportunity(merger *merge, const link_record *record) {
    link_origin weighed = th_source_of(merge, record, PATCHED_WEIGHT);
    th_copy_array_row(merge, weighed.from, OPPORTUNITY_WEIGHT, weighed.index);
    copy_one_id(merge, record, PATCHED_VILLAGER, OPPORTUNITY_VILLAGER);
    copy_one_id(merge, record, PATCHED_TYPE, OPPORTUNITY_TYPE);
    copy_number(merge, record, PATCHED_ONCE, OPPORTUNITY_ONCE);
    copy_number(merge, record, PATCHED_COOLDOWN, OPPORTUNITY_COOLDOWN);
    copy_ids(merge, record, PATCHED_CHOICES, OPPORTUNITY_CHOICES, LISTED_CHOICE);
    copy_ids(merge, record, PATCHED_SPAWNPOINTS, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT);
    copy_ids(merge, record, PATCHED_TOPICS, OPPORTUNITY_TOPICS, TOPIC_CHOICE);
    copy_ids(merge, record, PATCHED_CAST, OPPORTUNITY_CAST, CAST_VILLAGER);
}

static void copy_villager(merger *merge, const link_record *record) {
    copy_ids(merge, record, PATCHED_CHOICES, VILLAGER_CHOICES, MENU_CHOICE);
    copy_ids(merge, record, PATCHED_TOPICS, VILLAGER_TOPICS, TOPIC_CHOICE);
}

static void copy_destination(merger *merge, const link_record *record) {
    copy_ids(merge, record, PATCHED_SPAWNPOINTS, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT);
}

static void copy_spawnpoint(merger *merge, const link_record *record) {
    copy_one_id(merge, record, NEVER_PATCHED, SPAWNPOINT_DESTINATION);
}

static void copy_chapter(merger *merge, const link_record *record) {
    copy_number(merge, record, PATCHED_FALLBACK, CHAPTER_FALLBACK);
}

static void copy_type(merger *merge, const link_record *record) {
    copy_number(merge, record, PATCHED_RANK, TYPE_RANK);
}

static void copy_month(merger *merge, const link_record *record) {
    copy_number(merge, record, NEVER_PATCHED, MONTH_LENGTH);
}

static void copy_schedule(merger *merge, const link_record *record) {
    copy_one_id(merge, record, PATCHED_VILLAGER, SCHEDULE_VILLAGER);
    copy_one_id(merge, record, PATCHED_DESTINATION, SCHEDULE_DESTINATION);
    copy_number(merge, record, PATCHED_PRIORITY, SCHEDULE_PRIORITY);
}

static const pack_stat *patched_stat(const merger *merge, const link_record *record,
                                     patch_field field) {
    link_origin at = th_source_of(merge, record, field);
    return th_stat_limits(at.from->pack, at.index);
}

static void copy_stat(merger *merge, const link_record *record) {
    pack_stat stat = {patched_stat(merge, record, PATCHED_START)->start,
                      patched_stat(merge, record, PATCHED_MIN)->min,
                      patched_stat(merge, record, PATCHED_MAX)->max,
                      patched_stat(merge, record, NEVER_PATCHED)->per_villager};
    if (th_first_layer(merge, record, PATCHED_START).is_null) {
        stat.start = default_start(stat.min, stat.max);
    }
    th_draft_row(&merge->draft, STAT_LIMITS, &stat);
    copy_number(merge, record, PATCHED_SET_BY_GAME, STAT_SET_BY_GAME);
}

/* ---- Weathers ---- */

/* A month that its pack does not know gets the weight that all the others have, or else none. */
static uint64_t merged_weight(const merger *merge, link_origin weather, uint32_t month) {
    const thorp_pack *pack = weather.from->pack;
    bool both_gregorian = !pack->extents[N_MONTHS] && !merge->draft.record_counts[DB_MONTHS];
    bool is_even = true;
    for (uint32_t own = 0; own < pack->filters.value_counts[FILTER_MONTH]; own++) {
        if (month ==
            (both_gregorian ? own : th_merged_index(merge, weather.from, DB_MONTHS, own))) {
            return th_weather_weight(pack, weather.index, own);
        }
        is_even &= th_weather_weight(pack, weather.index, own) ==
                   th_weather_weight(pack, weather.index, 0);
    }
    return is_even ? th_weather_weight(pack, weather.index, 0) : 0;
}

static void copy_weather_ladder(merger *merge) {
    row_range weathers = merge->databases.items[DB_WEATHERS].items;
    uint32_t months = th_filter_rows(merge->draft.record_counts).value_counts[FILTER_MONTH];
    for (uint32_t month = 0; month < months; month++) {
        uint64_t total = 0;
        for (uint32_t item = weathers.first; item < weathers.end; item++) {
            total += merged_weight(
                merge, th_source_of(merge, &merge->records.items[item], PATCHED_WEIGHT), month);
            th_draft_row(&merge->draft, WEATHER_LADDER, &total);
        }
        th_merger_need(merge, total > 0 || range_length(weathers) == 0, NONE,
                       "in some month, every weather has a weight of 0");
    }
}

/* ---- All of them ---- */

static void copy_each(merger *merge, enum database_index database,
                      void (*copy_one)(merger *, const link_record *)) {
    row_range items = merge->databases.items[database].items;
    for (uint32_t item = items.first; item < items.end; item++) {
        copy_one(merge, &merge->records.items[item]);
    }
}

void th_copy_records(merger *merge) {
    pack_draft *draft = &merge->draft;
    th_draft_mark(draft, OPPORTUNITY_CHOICES, LISTED_CHOICE);
    th_draft_mark(draft, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT);
    th_draft_mark(draft, OPPORTUNITY_TOPICS, TOPIC_CHOICE);
    th_draft_mark(draft, OPPORTUNITY_CAST, CAST_VILLAGER);
    copy_each(merge, DB_OPPORTUNITIES, copy_opportunity);
    th_draft_mark(draft, CHOICE_EFFECTS, EFFECT_KIND);
    th_draft_mark(draft, CHOICE_FOLLOW_UPS, MENU_CHOICE);
    th_draft_mark(draft, CHOICE_OUTCOMES, OUTCOME_CHOICE);
    copy_each(merge, DB_CHOICES, copy_choice);
    flag_written_ends(merge);
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        mark_merged_endings(merge, &merge->inputs.items[i]);
    }
    th_draft_mark(draft, VILLAGER_CHOICES, MENU_CHOICE);
    th_draft_mark(draft, VILLAGER_TOPICS, TOPIC_CHOICE);
    copy_each(merge, DB_VILLAGERS, copy_villager);
    th_draft_mark(draft, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT);
    copy_each(merge, DB_DESTINATIONS, copy_destination);
    copy_each(merge, DB_SPAWNPOINTS, copy_spawnpoint);
    copy_each(merge, DB_CHAPTERS, copy_chapter);
    copy_each(merge, DB_STATS, copy_stat);
    copy_each(merge, DB_OPPORTUNITY_TYPES, copy_type);
    copy_each(merge, DB_MONTHS, copy_month);
    copy_each(merge, DB_SCHEDULES, copy_schedule);
    copy_weather_ladder(merge);
}
