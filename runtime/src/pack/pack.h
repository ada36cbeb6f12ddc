/* An open pack, and how its columns are read.
 *
 * A packed column is safe whatever bits it holds: a row past its end reads as 0, and a value is
 * clamped to what it points into. Only the arrays that the hot loops index directly need scanning
 * when a pack is verified. */
#ifndef THORP_SRC_PACK_PACK_H
#define THORP_SRC_PACK_PACK_H

#include "format/pack.h"
#include "src/base/bits.h"
#include "src/base/memory.h"
#include "src/platform/platform.h"

typedef struct pack_column {
    const uint8_t *bytes;
    uint32_t count;
    uint32_t width;
    uint32_t mask;
    uint32_t max;
} pack_column;

/* What most code reads comes first, where short instructions reach it. */
struct thorp_pack {
    uint32_t first_items[BUILT_IN_DATABASES];
    uint32_t extents[EXTENT_COUNT];
    uint32_t database_rows[BUILT_IN_DATABASES]; /* NONE for a later one that the pack lacks */
    uint32_t row_words;
    filter_rows filters;
    file_header header;
    section_entry asset_section;
    const uint8_t *bytes;
    thorp_allocator allocator;
    file_mapping mapping;
    uint8_t *copy;
    size_t copy_size;
    pack_column columns[PACK_SECTION_COUNT];
};

/* The bits from a row's first on: at least 57 of them. */
static inline uint64_t th_bits_at(const pack_column *column, uint32_t row) {
    uint64_t bit = (uint64_t)row * column->width;
    uint64_t word;
    memcpy(&word, column->bytes + bit / 8, sizeof word);
    return word >> bit % 8;
}

static inline uint32_t th_value_in(const pack_column *column, uint64_t bits) {
    uint32_t value = (uint32_t)bits & column->mask;
    return value < column->max ? value : column->max;
}

static inline uint32_t th_cell(const thorp_pack *pack, pack_section section, uint32_t row) {
    const pack_column *column = &pack->columns[section];
    return row < column->count ? th_value_in(column, th_bits_at(column, row)) : 0;
}

/* Of an OPTIONAL column: the index, or NONE. */
static inline uint32_t th_optional(const thorp_pack *pack, pack_section section, uint32_t row) {
    return th_cell(pack, section, row) - 1;
}

/* Of a START column. `end` is never before `first`. */
static inline row_range th_range(const thorp_pack *pack, pack_section section, uint32_t row) {
    enum { TWO_IN_ONE_LOAD = 28 };
    const pack_column *column = &pack->columns[section];
    if ((uint64_t)row + 1 >= column->count) {
        return (row_range){0, 0};
    }
    uint64_t bits = th_bits_at(column, row);
    uint32_t first = th_value_in(column, bits);
    uint32_t end =
        th_value_in(column, column->width <= TWO_IN_ONE_LOAD ? bits >> column->width
                                                             : th_bits_at(column, row + 1));
    return (row_range){first, end > first ? end : first};
}

static inline uint32_t th_row_count(const thorp_pack *pack, pack_section section, uint32_t row) {
    return range_length(th_range(pack, section, row));
}

/* The row in a sorted range that holds `value`, or NONE. */
uint32_t th_search(const thorp_pack *pack, pack_section section, row_range rows, uint32_t value);

static inline const void *th_array(const thorp_pack *pack, pack_section section) {
    return pack->columns[section].bytes;
}

static inline const uint64_t *th_row(const thorp_pack *pack, uint32_t row) {
    return (const uint64_t *)th_array(pack, BIT_ROWS) + (size_t)row * pack->row_words;
}

static inline bool th_has_section(const thorp_pack *pack, pack_section section) {
    return pack->columns[section].count > 0;
}

static inline const pack_requirement *th_requirement(const thorp_pack *pack, uint32_t row) {
    return (const pack_requirement *)th_array(pack, REQUIREMENT) + row;
}

static inline const pack_stat *th_stat_limits(const thorp_pack *pack, uint32_t stat) {
    return (const pack_stat *)th_array(pack, STAT_LIMITS) + stat;
}

/* ---- Items. An `item` counts through all databases; an `index` counts within one. ---- */

/* Each of these passes NONE along, and the hash of NONE is 0. */
static inline uint32_t th_item(const thorp_pack *pack, enum database_index database,
                               uint32_t index) {
    return index < pack->extents[database] ? pack->first_items[database] + index : NONE;
}

static inline uint32_t th_index(const thorp_pack *pack, enum database_index database,
                                uint32_t item) {
    uint32_t index = item - pack->first_items[database];
    return index < pack->extents[database] ? index : NONE;
}

static inline thorp_id th_item_hash(const thorp_pack *pack, uint32_t item) {
    return item < pack->extents[N_ITEMS] ? ((const uint64_t *)th_array(pack, ITEM_HASH))[item] : 0;
}

#endif
