/* An item's filters, as the table in format/filters.def lists them. */
#ifndef TOOLS_FILTER_VALUES_H
#define TOOLS_FILTER_VALUES_H

#include "base/fetch.h"
#include "format/filters.h"
#include "tools/play/game.h"

typedef SLICE(thorp_filter_value) filter_value_slice;

/* The database of those of the filter's values that have an ID. */
static inline thorp_id filter_database(filter_kind filter) {
    uint8_t database = th_filters[filter].database;
    return database == DB_NONE ? 0 : thorp_id_hash(th_database_names[database]);
}

/* As content writes it: an ID or an English name. NULL for one that is a number from 1. */
const char *filter_value_word(const game *play, filter_kind filter, thorp_filter_value value);

#endif
