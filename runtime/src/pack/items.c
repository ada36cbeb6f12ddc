/* Reading the project, its databases, and the rules that any item may have. */
#include "src/pack/filters.h"
#include "src/pack/find.h"
#include "src/pack/text.h"

thorp_result thorp_pack_describe(const thorp_pack *pack, thorp_pack_info *info) {
    TRY(th_need(pack && info, THORP_ERROR_ARGUMENT));
    *info = (thorp_pack_info){
        .rules_hash = pack->header.rules_hash,
        .size = pack->header.size,
        .format_version = pack->header.format_version,
        .rules_version = pack->header.rules_version,
        .placement = th_cell(pack, SETTING, SETTING_PLACEMENT) ? THORP_PLACEMENT_STORY_FIRST
                                                               : THORP_PLACEMENT_TIGHTEST_FIRST,
        .has_embedded_assets = th_cell(pack, SETTING, SETTING_EMBEDS_ASSETS) != 0,
        .project = th_string(pack, PROJECT_TEXT, PROJECT_ID),
        .name = th_string(pack, PROJECT_TEXT, PROJECT_NAME),
        .version = th_string(pack, PROJECT_TEXT, PROJECT_VERSION),
        .locale = th_string(pack, PROJECT_TEXT, PROJECT_LOCALE),
    };
    return THORP_OK;
}

thorp_result thorp_pack_list_databases(const thorp_pack *pack, thorp_database *out,
                                       uint32_t capacity, uint32_t *count) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    out_list list = OUT_LIST(out, capacity, count);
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
    uint32_t row;
    TRY(th_find_database(pack, database, &row));
    out_list list = OUT_LIST(out, capacity, count);
    row_range items = th_range(pack, DATABASE_ITEMS, row);
    for (uint32_t item = items.first; item < items.end; item++) {
        th_list_add_id(&list, row == DB_SCENARIOS
                                  ? th_cell_hash(pack, MENU_SCENARIO, item - items.first)
                                  : th_item_hash(pack, item));
    }
    return th_list_finish(&list);
}

static void list_triggers(out_list *list, const thorp_pack *pack, uint32_t item, bool disabling) {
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

thorp_result thorp_item_list_links(const thorp_pack *pack, thorp_id database, thorp_id item,
                                   uint32_t link, thorp_id *out, uint32_t capacity,
                                   uint32_t *count) {
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    uint32_t opportunity = th_index(pack, DB_OPPORTUNITIES, row);
    uint32_t destination = th_index(pack, DB_DESTINATIONS, row);
    uint32_t spawnpoint = th_index(pack, DB_SPAWNPOINTS, row);
    out_list list = OUT_LIST(out, capacity, count);
    switch (link) {
    case THORP_LINK_CHOICES:
        th_list_add_hashes(&list, pack, LISTED_CHOICE,
                           th_range(pack, OPPORTUNITY_CHOICES, opportunity));
        break;
    case THORP_LINK_SPAWNPOINTS:
        th_list_add_hashes(&list, pack, STANDING_SPAWNPOINT,
                           th_range(pack, OPPORTUNITY_SPAWNPOINTS, opportunity));
        th_list_add_hashes(&list, pack, HOUSED_SPAWNPOINT,
                           th_range(pack, DESTINATION_SPAWNPOINTS, destination));
        break;
    case THORP_LINK_ENABLED_BY: list_triggers(&list, pack, row, false); break;
    case THORP_LINK_DISABLED_BY: list_triggers(&list, pack, row, true); break;
    case THORP_LINK_CHAPTERS: list_filter_ids(&list, pack, row, FILTER_CHAPTER); break;
    case THORP_LINK_WEATHERS: list_filter_ids(&list, pack, row, FILTER_WEATHER); break;
    case THORP_LINK_DESTINATION:
        if (spawnpoint != NONE) {
            th_list_add_id(&list, th_cell_hash(pack, SPAWNPOINT_DESTINATION, spawnpoint));
        }
        break;
    default: return THORP_ERROR_ARGUMENT;
    }
    return th_list_finish(&list);
}

thorp_result thorp_item_read_rules(const thorp_pack *pack, thorp_id database, thorp_id item,
                                   thorp_item_rules *rules) {
    TRY(th_need(rules != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    uint32_t conditions = th_cell(pack, ITEM_CONDITIONS, row);
    *rules = (thorp_item_rules){
        .starts_enabled = th_bit(th_row(pack, ROW_STARTS_ENABLED), row),
        .enable_condition = condition_of(conditions, false),
        .disable_condition = condition_of(conditions, true),
        .weekdays = filter_bits(pack, row, FILTER_WEEKDAY),
        .months = filter_bits(pack, row, FILTER_MONTH),
        .month_days = filter_bits(pack, row, FILTER_MONTH_DAY),
    };
    return THORP_OK;
}

thorp_result thorp_item_list_requirements(const thorp_pack *pack, thorp_id database, thorp_id item,
                                          thorp_requirement *out, uint32_t capacity,
                                          uint32_t *count) {
    uint32_t owner;
    TRY(th_find_item(pack, database, item, &owner));
    out_list list = OUT_LIST(out, capacity, count);
    row_range rows = th_range(pack, ITEM_REQUIREMENTS, owner);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        const pack_requirement *need = (const pack_requirement *)th_array(pack, REQUIREMENT) + row;
        row_range choices = th_range(pack, REQUIREMENT_CHOICES, row);
        thorp_requirement entry = {
            .stat = th_index_hash(pack, DB_STATS, need->stat),
            .villager = th_index_hash(pack, DB_VILLAGERS, need->villager),
            .at_least = need->at_least,
            .at_most = need->at_most,
            .quantity = need->quantity,
            .choice_count = choices.end - choices.first,
        };
        th_list_add(&list, &entry);
    }
    return th_list_finish(&list);
}

thorp_result thorp_requirement_list_choices(const thorp_pack *pack, thorp_id database,
                                            thorp_id item, uint32_t index, thorp_id *out,
                                            uint32_t capacity, uint32_t *count) {
    uint32_t owner;
    TRY(th_find_item(pack, database, item, &owner));
    row_range rows = th_range(pack, ITEM_REQUIREMENTS, owner);
    TRY(th_need(index < rows.end - rows.first, THORP_ERROR_ARGUMENT));
    out_list list = OUT_LIST(out, capacity, count);
    th_list_add_hashes(&list, pack, COUNTED_CHOICE,
                       th_range(pack, REQUIREMENT_CHOICES, rows.first + index));
    return th_list_finish(&list);
}
