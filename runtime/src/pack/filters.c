#include "src/pack/filters.h"

#include "src/pack/find.h"

bool th_filter_lists(const thorp_pack *pack, uint32_t item, filter_kind filter, uint32_t value) {
    return th_has_filter(pack, item, filter) && th_bit(th_filter_row(pack, filter, value), item);
}

uint32_t th_filter_item(const thorp_pack *pack, filter_kind filter, uint32_t value) {
    enum database_index database = th_filters[filter].database;
    return database == DB_NONE ? NONE : th_item(pack, database, value);
}

thorp_result th_list_filter(const thorp_pack *pack, uint32_t bit, uint32_t filter, out_list *list) {
    TRY(th_need(filter < FILTER_COUNT, THORP_ERROR_ARGUMENT));
    for (uint32_t value = 0; bit != NONE && value < pack->filters.value_counts[filter]; value++) {
        if (th_filter_lists(pack, bit, filter, value)) {
            thorp_id id = th_item_hash(pack, th_filter_item(pack, filter, value));
            th_list_add(list, &(thorp_filter_value){.id = id, .position = value});
        }
    }
    return th_list_finish(list);
}

thorp_result thorp_item_list_filter(const thorp_pack *pack, thorp_id database, thorp_id item,
                                    uint32_t filter, thorp_filter_value *out, uint32_t capacity,
                                    uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    return th_list_filter(pack, row, filter, &list);
}
