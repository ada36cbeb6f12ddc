/* Finding databases and items, and naming them by their hashes. */
#ifndef THORP_SRC_PACK_FIND_H
#define THORP_SRC_PACK_FIND_H

#include "src/base/api.h"
#include "src/pack/pack.h"

thorp_id th_index_hash(const thorp_pack *pack, enum database_index database, uint32_t index);

/* The hash of the record that an INDEX or OPTIONAL column names. */
thorp_id th_cell_hash(const thorp_pack *pack, pack_section section, uint32_t row);
void th_list_add_hashes(out_list *list, const thorp_pack *pack, pack_section section,
                        row_range rows);

uint32_t th_database_of(const thorp_pack *pack, uint32_t item);

/* The built-in database in that row of the pack, or NONE for one of the game's own. */
static inline uint32_t th_built_in_at(const thorp_pack *pack, uint32_t row) {
    for (uint32_t database = 0; database < BUILT_IN_DATABASES; database++) {
        if (pack->database_rows[database] == row) {
            return database;
        }
    }
    return NONE;
}

thorp_id th_database_hash(const thorp_pack *pack, uint32_t database);

/* These refuse a null pack and an unknown ID. */
thorp_result th_find_database(const thorp_pack *pack, thorp_id hash, uint32_t *database);
thorp_result th_find_index(const thorp_pack *pack, enum database_index database, thorp_id hash,
                           uint32_t *index);
thorp_result th_find_item(const thorp_pack *pack, thorp_id database, thorp_id hash, uint32_t *item);

/* The item that once had this ID, or NONE. */
uint32_t th_find_renamed(const thorp_pack *pack, thorp_id database, thorp_id hash);

#endif
