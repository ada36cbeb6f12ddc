#include "tools/filter_values.h"

#include "tools/enum_name.h"

const char *filter_value_word(const game *play, filter_kind filter, thorp_filter_value value) {
    if (value.id) {
        return id_of(play, filter_database(filter), value.id);
    }
    if (filter == FILTER_WEEKDAY) {
        return ENUM_NAME(weekday_names, value.position);
    }
    return filter == FILTER_MONTH ? ENUM_NAME(month_names, value.position) : NULL;
}
