/* The table of filters, and where their bit rows lie. */
#ifndef THORP_FORMAT_FILTERS_H
#define THORP_FORMAT_FILTERS_H

#include "format/limits.h"

#include <stdint.h>

/* The same numbers as enum thorp_filter. */
typedef enum filter_kind {
#define FILTER(name, key, noun, database, usual, position) FILTER_##name,
#include "format/filters.def"
#undef FILTER
    FILTER_COUNT
} filter_kind;

typedef struct filter_info {
    char key[12];
    char noun[20];
    uint8_t database; /* of enum database_index, or DB_NONE */
    uint8_t usual;
    uint8_t position;
    uint8_t reason; /* of enum thorp_reason_kind */
} filter_info;

extern const filter_info th_filters[FILTER_COUNT];

/* A bit row has one bit for each item, and then one for each clause of filters. These two come
 * first, and then each filter's: one for "no value yet", which holds the items without that filter,
 * and one for each value, which holds the items that pass. */
enum { ROW_STARTS_ENABLED, ROW_DELAYED, FIRST_FILTER_ROW };

typedef struct filter_rows {
    uint32_t first_rows[FILTER_COUNT]; /* 0 for a filter that has none */
    uint32_t value_counts[FILTER_COUNT];
    uint32_t row_count;
} filter_rows;

/* From the number of records in each built-in database. */
filter_rows th_filter_rows(const uint32_t *record_counts);

#endif
