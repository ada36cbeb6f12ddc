#include "format/filters.h"

#include <thorp.h>

const filter_info th_filters[FILTER_COUNT] = {
#define FILTER(name, key, noun, database, usual, position)                                         \
    [THORP_FILTER_##name] = {key, noun, DB_##database, usual, position, THORP_REASON_##name},
#include "format/filters.def"
#undef FILTER
};

filter_rows th_filter_rows(const uint32_t *record_counts) {
    filter_rows rows = {.row_count = FIRST_FILTER_ROW};
    filter_kind by_position[FILTER_COUNT];
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        const filter_info *info = &th_filters[filter];
        uint32_t records = info->database == DB_NONE ? 0 : record_counts[info->database];
        rows.value_counts[filter] = records ? records : info->usual;
        by_position[info->position] = filter;
    }
    for (uint32_t position = 0; position < FILTER_COUNT; position++) {
        filter_kind filter = by_position[position];
        /* A filter of a later database takes no room in a pack that lacks its values. */
        if (rows.value_counts[filter] > 0 || th_filters[filter].database < NUMBERED_DATABASES) {
            rows.first_rows[filter] = rows.row_count;
            rows.row_count += 1 + rows.value_counts[filter];
        }
    }
    return rows;
}
