/* Reading the project, its databases, and the rules that any item may have. */
#include "src/pack/filters.h"
#include "src/pack/find.h"
#include "src/pack/text.h"

thorp_result thorp_pack_describe(const thorp_pack *pack, thorp_pack_info *info) {
    TRY(th_need(pack && info, THORP_ERROR_ARGUMENT));
    info->rules_hash = pack->header.rules_hash;
    info->size = pack->header.size;
    info->format_version = pack->header.format_version;
    info->rules_version = pack->header.rules_version;
    info->placement = th_cell(pack, SETTING, SETTING_PLACEMENT) ? THORP_PLACEMENT_STORY_FIRST
                                                                : THORP_PLACEMENT_TIGHTEST_FIRST;
    info->has_embedded_assets = th_cell(pack, SETTING, SETTING_EMBEDS_ASSETS) != 0;
    info->project = th_string(pack, PROJECT_TEXT, PROJECT_ID);
    info->name = th_string(pack, PROJECT_TEXT, PROJECT_NAME);
    info->version = th_string(pack, PROJECT_TEXT, PROJECT_VERSION);
    info->locale = th_string(pack, PROJECT_TEXT, PROJECT_LOCALE);
    return THORP_OK;
}

thorp_result thorp_pack_list_databases(const thorp_pack *pack, thorp_database *out,
                                       uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    for (uint32_t row = 0; row < pack->extents[N_DATABASES]; row++) {
        row_range items = th_range(pack, DATABASE_ITEMS, row);
        th_list_add(&list, &(thorp_database){
                               th_database_hash(pack, row), th_cell(pack, DATABASE_FLAGS, row),
                               items.end - items.first, th_string(pack, DATABASE_NAME, row)});
    }
    return th_list_finish(&list);
}

thorp_result thorp_database_list_items(const thorp_pack *pack, thorp_id database, thorp_id *out,
                                       uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t row;
    TRY(th_find_database(pack, database, &row));
    row_range items = th_range(pack, DATABASE_ITEMS, row);
    for (uint32_t item = items.first; item < items.end; item++) {
        th_list_add_id(&list, row == DB_SCENARIOS
                                  ? th_cell_hash(pack, MENU_SCENARIO, item - items.first)
                                  : th_item_hash(pack, item));
    }
    return th_list_finish(&list);
}

static void list_switches(out_list *list, const thorp_pack *pack, uint32_t item, bool disabling) {
    row_range triggers = th_range(pack, ITEM_TRIGGERS, item);
    for (uint32_t row = triggers.first; row < triggers.end; row++) {
        if (th_cell(pack, TRIGGER_DISABLES, row) == disabling) {
            th_list_add_id(list, th_cell_hash(pack, TRIGGER_CHOICE, row));
        }
    }
}

static void list_filter_ids(out_list *list, const thorp_pack *pack, uint32_t item,
                            filter_kind filter) {
    for (uint32_t value = 0; value < pack->filters.value_counts[filter]; value++) {
        if (th_filter_lists(pack, item, filter, value)) {
            th_list_add_id(list, th_item_hash(pack, th_filter_item(pack, filter, value)));
        }
    }
}

static uint32_t filter_bits(const thorp_pack *pack, uint32_t item, filter_kind filter) {
    uint32_t bits = 0;
    for (uint32_t value = 0; value < pack->filters.value_counts[filter]; value++) {
        bits |= (uint32_t)th_filter_lists(pack, item, filter, value) << value;
    }
    return bits;
}

/* A link that is a run of rows: `start` has a row for each record of one database. */
typedef struct link_source {
    uint8_t link;
    uint8_t start;
    uint8_t runs;
} link_source;

static const link_source link_sources[] = {
    {THORP_LINK_CHOICES, OPPORTUNITY_CHOICES, LISTED_CHOICE},
    {THORP_LINK_CHOICES, VILLAGER_CHOICES, MENU_CHOICE},
    {THORP_LINK_CHOICES, CHOICE_FOLLOW_UPS, MENU_CHOICE},
    {THORP_LINK_SPAWNPOINTS, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT},
    {THORP_LINK_SPAWNPOINTS, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT},
    {THORP_LINK_TOPICS, OPPORTUNITY_TOPICS, TOPIC_CHOICE},
    {THORP_LINK_TOPICS, VILLAGER_TOPICS, TOPIC_CHOICE},
    {THORP_LINK_OUTCOMES, CHOICE_OUTCOMES, OUTCOME_CHOICE},
    {THORP_LINK_CAST, OPPORTUNITY_CAST, CAST_VILLAGER},
    {THORP_LINK_SCHEDULES, VILLAGER_SCHEDULES, TRIED_SCHEDULE},
};

/* The item's row in a column that has one for each record of a database, or NONE. */
static uint32_t row_in(const thorp_pack *pack, pack_section section, uint32_t item) {
    return th_index(pack, (enum database_index)th_pack_layout[section].rows, item);
}

static void list_runs(out_list *list, const thorp_pack *pack, uint32_t item, uint32_t link) {
    for (size_t i = 0; i < sizeof link_sources / sizeof *link_sources; i++) {
        const link_source *source = &link_sources[i];
        if (source->link == link) {
            th_list_add_hashes(list, pack, source->runs,
                               th_range(pack, source->start, row_in(pack, source->start, item)));
        }
    }
}

static void list_cell(out_list *list, const thorp_pack *pack, pack_section section, uint32_t item) {
    uint32_t row = row_in(pack, section, item);
    if (row != NONE) {
        th_list_add_id(list, th_cell_hash(pack, section, row));
    }
}

thorp_result thorp_item_list_links(const thorp_pack *pack, thorp_id database, thorp_id item,
                                   uint32_t link, thorp_id *out, uint32_t capacity,
                                   uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    TRY(th_need(link <= THORP_LINK_SCHEDULES, THORP_ERROR_ARGUMENT));
    switch (link) {
    case THORP_LINK_ENABLED_BY: list_switches(&list, pack, row, false); break;
    case THORP_LINK_DISABLED_BY: list_switches(&list, pack, row, true); break;
    case THORP_LINK_CHAPTERS: list_filter_ids(&list, pack, row, FILTER_CHAPTER); break;
    case THORP_LINK_WEATHERS: list_filter_ids(&list, pack, row, FILTER_WEATHER); break;
    case THORP_LINK_DESTINATION:
        list_cell(&list, pack, SPAWNPOINT_DESTINATION, row);
        list_cell(&list, pack, SCHEDULE_DESTINATION, row);
        break;
    default: list_runs(&list, pack, row, link);
    }
    return th_list_finish(&list);
}

thorp_result thorp_item_read_rules(const thorp_pack *pack, thorp_id database, thorp_id item,
                                   thorp_item_rules *rules) {
    TRY(th_need(rules != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    uint32_t conditions = th_cell(pack, ITEM_CONDITIONS, row);
    rules->starts_enabled = th_bit(th_row(pack, ROW_STARTS_ENABLED), row);
    rules->enable_condition = condition_of(conditions, false);
    rules->disable_condition = condition_of(conditions, true);
    rules->weekdays = filter_bits(pack, row, FILTER_WEEKDAY);
    rules->months = filter_bits(pack, row, FILTER_MONTH);
    rules->month_days = filter_bits(pack, row, FILTER_MONTH_DAY);
    return THORP_OK;
}
