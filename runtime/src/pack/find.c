/* Finding rows and items in a pack. */
#include "src/pack/find.h"

/* The first row in a sorted range that holds `value` or more. */
static uint32_t lower_bound(const thorp_pack *pack, pack_section section, row_range rows,
                            uint32_t value) {
    while (rows.first < rows.end) {
        uint32_t middle = rows.first + (rows.end - rows.first) / 2;
        if (th_cell(pack, section, middle) < value) {
            rows.first = middle + 1;
        } else {
            rows.end = middle;
        }
    }
    return rows.first;
}

uint32_t th_search(const thorp_pack *pack, pack_section section, row_range rows, uint32_t value) {
    uint32_t row = lower_bound(pack, section, rows, value);
    return row < rows.end && th_cell(pack, section, row) == value ? row : NONE;
}

thorp_id th_index_hash(const thorp_pack *pack, enum database_index database, uint32_t index) {
    return th_item_hash(pack, th_item(pack, database, index));
}

thorp_id th_cell_hash(const thorp_pack *pack, pack_section section, uint32_t row) {
    const section_layout *layout = &th_pack_layout[section];
    uint32_t index = th_cell(pack, section, row) - (layout->holds == HOLDS_OPTIONAL);
    return th_index_hash(pack, (enum database_index)layout->what, index);
}

void th_list_add_hashes(out_list *list, const thorp_pack *pack, pack_section section,
                        row_range rows) {
    for (uint32_t row = rows.first; row < rows.end; row++) {
        th_list_add_id(list, th_cell_hash(pack, section, row));
    }
}

uint32_t th_database_of(const thorp_pack *pack, uint32_t item) {
    return lower_bound(pack, DATABASE_ITEMS, (row_range){1, pack->extents[N_DATABASES]}, item + 1) -
           1;
}

thorp_id th_database_hash(const thorp_pack *pack, uint32_t database) {
    const uint64_t *hashes = th_array(pack, DATABASE_HASH);
    return database < pack->extents[N_DATABASES] ? hashes[database] : 0;
}

thorp_result th_find_database(const thorp_pack *pack, thorp_id hash, uint32_t *database) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    for (*database = 0; *database < pack->extents[N_DATABASES]; ++*database) {
        if (th_database_hash(pack, *database) == hash) {
            return THORP_OK;
        }
    }
    return THORP_ERROR_UNKNOWN_ID;
}

static thorp_result search_database(const thorp_pack *pack, uint32_t database, thorp_id hash,
                                    uint32_t *index) {
    row_range items = th_range(pack, DATABASE_ITEMS, database);
    row_range buckets = th_range(pack, DATABASE_BUCKETS, database);
    uint32_t bucket_count = buckets.end - buckets.first;
    uint32_t bucket = first_bucket(hash, bucket_count);
    for (uint32_t tries = 0; tries < bucket_count; tries++) {
        uint32_t found = th_optional(pack, BUCKET_ITEM, buckets.first + bucket);
        if (found >= items.end - items.first) {
            break;
        }
        if (th_item_hash(pack, items.first + found) == hash) {
            *index = found;
            return THORP_OK;
        }
        bucket = bucket + 1 < bucket_count ? bucket + 1 : 0;
    }
    return THORP_ERROR_UNKNOWN_ID;
}

thorp_result th_find_index(const thorp_pack *pack, enum database_index database, thorp_id hash,
                           uint32_t *index) {
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    return search_database(pack, pack->database_rows[database], hash, index);
}

thorp_result th_find_item(const thorp_pack *pack, thorp_id database, thorp_id hash,
                          uint32_t *item) {
    uint32_t database_index;
    uint32_t index;
    TRY(th_find_database(pack, database, &database_index));
    TRY(search_database(pack, database_index, hash, &index));
    *item = th_cell(pack, DATABASE_ITEMS, database_index) + index;
    return THORP_OK;
}

uint32_t th_find_renamed(const thorp_pack *pack, thorp_id database, thorp_id hash) {
    const uint64_t *hashes = th_array(pack, RENAME_HASH);
    row_range rows = {0, pack->extents[N_FORMER_IDS]};
    while (rows.first < rows.end) {
        uint32_t middle = rows.first + (rows.end - rows.first) / 2;
        rows = hashes[middle] < hash ? (row_range){middle + 1, rows.end}
                                     : (row_range){rows.first, middle};
    }
    /* Records of two databases may have had the same ID. */
    for (uint32_t row = rows.first; row < pack->extents[N_FORMER_IDS] && hashes[row] == hash;
         row++) {
        uint32_t item = th_cell(pack, RENAME_ITEM, row);
        if (th_database_hash(pack, th_database_of(pack, item)) == database) {
            return item;
        }
    }
    return NONE;
}
