/* The structural checks. Once a pack has passed them, nothing in it can make the runtime read out
 * of bounds or loop for ever, even if it is nonsense. */
#include "src/pack/verify.h"

#include "src/pack/find.h"
#include "src/pack/workload.h"

/* The first section of each extent settles it, and the others must agree. */
static bool settle_extent(thorp_pack *pack, uint32_t extent, uint32_t count) {
    if (pack->extents[extent] == NONE) {
        pack->extents[extent] = count;
    }
    return pack->extents[extent] == count && count != NONE;
}

static bool place_column(thorp_pack *pack, uint32_t tag, const section_entry *section) {
    const section_layout *layout = &th_pack_layout[tag];
    if (tag >= FIRST_OPTIONAL_SECTION && section->offset == 0) {
        return true;
    }
    bool is_array = layout->holds == HOLDS_ARRAY;
    bool fits =
        is_array ? section->width == layout->what * 8 : section->width >= 1 && section->width <= 32;
    if (section->count > 0 && !fits) {
        return false;
    }
    uint32_t mask = section->width < 32 ? (UINT32_C(1) << section->width) - 1 : UINT32_MAX;
    pack->columns[tag] =
        (pack_column){pack->bytes + section->offset, section->count, section->width, mask, mask};
    return settle_extent(pack, layout->rows, section->count - (layout->holds == HOLDS_START));
}

/* Its row among the pack's databases, or NONE. The later built-in ones follow the numbered ones. */
static uint32_t find_built_in(const thorp_pack *pack, uint32_t database) {
    if (database < NUMBERED_DATABASES) {
        return database;
    }
    for (uint32_t row = NUMBERED_DATABASES;
         th_cell(pack, DATABASE_FLAGS, row) & THORP_DATABASE_BUILT_IN; row++) {
        if (th_database_hash(pack, row) == thorp_id_hash(th_database_names[database])) {
            return row;
        }
    }
    return NONE;
}

static bool settle_databases(thorp_pack *pack) {
    uint32_t end = 0;
    for (uint32_t database = 0; database < BUILT_IN_DATABASES; database++) {
        uint32_t row = find_built_in(pack, database);
        row_range items = row == NONE ? (row_range){end, end} : th_range(pack, DATABASE_ITEMS, row);
        bool follows = database < NUMBERED_DATABASES ? items.first == end : items.first >= end;
        if (!follows || !settle_extent(pack, database, items.end - items.first)) {
            return false;
        }
        pack->database_rows[database] = row;
        pack->first_items[database] = items.first;
        end = items.end;
    }
    return end <= pack->extents[N_ITEMS] && pack->extents[N_DATABASES] >= NUMBERED_DATABASES;
}

static bool bound_column(thorp_pack *pack, uint32_t tag) {
    const section_layout *layout = &th_pack_layout[tag];
    pack_column *column = &pack->columns[tag];
    uint32_t rows = pack->extents[layout->rows];
    switch (layout->holds) {
    case HOLDS_NUMBER: return true;
    case HOLDS_ENUM: column->max = layout->what; return true;
    /* An array is read in place, so only one that the runtime can do without may be absent. */
    case HOLDS_ARRAY: return column->count == rows || layout->role == ROLE_DERIVED;
    case HOLDS_INDEX:
        column->max = pack->extents[layout->what] - 1;
        return pack->extents[layout->what] > 0 || rows == 0;
    default: column->max = pack->extents[layout->what]; return true;
    }
}

static bool extents_agree(const thorp_pack *pack) {
    const uint32_t *n = pack->extents;
    return (uint64_t)n[N_ITEMS] + n[N_FILTER_CLAUSES] <= INT32_MAX && n[N_MONTHS] <= MAX_MONTHS &&
           n[N_WEEKDAYS] <= MAX_WEEKDAYS && n[N_PHASES] <= MAX_PHASES &&
           n[N_POSTS] <= MAX_STANDING_PAIRS && n[N_CHAPTERS] <= MAX_CHAPTERS &&
           n[N_WEATHERS] <= MAX_WEATHERS &&
           n[N_ROW_WORDS] == (uint64_t)pack->filters.row_count * pack->row_words &&
           n[N_WEATHER_MONTHS] == n[N_WEATHERS] * pack->filters.value_counts[FILTER_MONTH] &&
           n[N_STRING_BYTES] > 0 && n[N_BENCHES] > END_OF_RANK && n[N_SEATS] >= BENCH_SEATS;
}

thorp_result th_pack_lay_out(thorp_pack *pack, const section_entry *sections) {
    memset(pack->extents, 0xFF, sizeof pack->extents);
    bool sound = true;
    for (uint32_t tag = 0; sound && tag < PACK_SECTION_COUNT; tag++) {
        sound = place_column(pack, tag, &sections[tag]);
    }
    sound = sound && settle_databases(pack);
    for (uint32_t extent = 0; extent < EXTENT_COUNT; extent++) {
        settle_extent(pack, extent, 0); /* those of which no section is there */
    }
    for (uint32_t tag = 0; sound && tag < PACK_SECTION_COUNT; tag++) {
        sound = bound_column(pack, tag);
    }
    pack->row_words = words_for_bits(pack->extents[N_ITEMS] + pack->extents[N_FILTER_CLAUSES]);
    pack->filters = th_filter_rows(pack->extents);
    return th_need(sound && extents_agree(pack), THORP_ERROR_DAMAGED);
}

/* Whether one 32-bit member is below `limit` in every row of an array. */
static bool all_below(const thorp_pack *pack, pack_section section, size_t member, uint32_t limit) {
    const pack_column *column = &pack->columns[section];
    if (column->count == 0) {
        return true;
    }
    const uint32_t *words = (const uint32_t *)(const void *)(column->bytes + member);
    size_t stride = column->width / 32;
    uint32_t highest = 0;
    for (size_t row = 0; row < column->count; row++) {
        highest = words[row * stride] > highest ? words[row * stride] : highest;
    }
    return highest < limit;
}

static bool claims_are_sound(const thorp_pack *pack, pack_section section) {
    const uint32_t *n = pack->extents;
    return all_below(pack, section, offsetof(pack_further_claim, opportunity),
                     n[N_OPPORTUNITIES]) &&
           all_below(pack, section, offsetof(pack_further_claim, claim.bench), n[N_BENCHES]);
}

static bool placement_is_sound(const thorp_pack *pack) {
    const uint32_t *n = pack->extents;
    const pack_candidate *candidates = th_array(pack, CANDIDATE);
    return (n[N_CANDIDATES] == 0 || candidates[n[N_CANDIDATES] - 1].bench == END_OF_RANK) &&
           all_below(pack, POST, offsetof(pack_post, spawnpoint), n[N_SPAWNPOINTS]) &&
           all_below(pack, POST, offsetof(pack_post, first_candidate), n[N_CANDIDATES]) &&
           all_below(pack, CANDIDATE, offsetof(pack_candidate, opportunity), n[N_OPPORTUNITIES]) &&
           all_below(pack, CANDIDATE, offsetof(pack_candidate, bench), n[N_BENCHES]) &&
           all_below(pack, BENCH, offsetof(pack_bench, first_seat), n[N_SEATS] - BENCH_SEATS + 1) &&
           all_below(pack, SEAT_POST, 0, n[N_POSTS] + 1) &&
           all_below(pack, FIRST_CLAIM, offsetof(pack_claim, bench), n[N_BENCHES]) &&
           claims_are_sound(pack, FURTHER_CLAIM) && claims_are_sound(pack, ROLE_CLAIM) &&
           claims_are_sound(pack, BENCH_CLAIM);
}

bool th_column_rises(const thorp_pack *pack, pack_section section) {
    uint32_t before = 0;
    for (uint32_t row = 0; row < pack->columns[section].count; row++) {
        uint32_t start = th_cell(pack, section, row);
        if (start < before) {
            return false;
        }
        before = start;
    }
    return true;
}

/* One call may walk every run of these, so together they must not hold more rows than there are. */
static bool runs_are_in_order(const thorp_pack *pack) {
    static const uint8_t walked[] = {DESTINATION_SPAWNPOINTS, ROUND_POSTS,      ROUND_BENCHES,
                                     SCENARIO_OBJECTS,        OBJECT_STATES,    STATE_STEPS,
                                     REQUIREMENT_CHOICES,     ITEM_TRIGGERS,    CHOICE_TOUCHES,
                                     OPPORTUNITY_SPAWNPOINTS, MOMENT_CHOICES,   CHOICE_OUTCOMES,
                                     REQUIREMENT_ITEMS,       OPPORTUNITY_CAST, VILLAGER_ROLES,
                                     VILLAGER_SCHEDULES};
    for (size_t i = 0; i < sizeof walked; i++) {
        if (!th_column_rises(pack, walked[i])) {
            return false;
        }
    }
    const pack_post *posts = th_array(pack, POST);
    for (uint32_t post = 1; post < pack->extents[N_POSTS]; post++) {
        if (posts[post].first_candidate <= posts[post - 1].first_candidate) {
            return false;
        }
    }
    return true;
}

static bool requirements_are_sound(const thorp_pack *pack) {
    const uint32_t *n = pack->extents;
    return all_below(pack, REQUIREMENT, offsetof(pack_requirement, quantity), QUANTITY_COUNT) &&
           all_below(pack, REQUIREMENT, offsetof(pack_requirement, bit),
                     n[N_ITEMS] + n[N_FILTER_CLAUSES]);
}

thorp_result th_pack_verify_arrays(const thorp_pack *pack) {
    const char *strings = th_array(pack, STRING_DATA);
    return th_need(strings[0] == '\0' && strings[pack->extents[N_STRING_BYTES] - 1] == '\0' &&
                       requirements_are_sound(pack) && placement_is_sound(pack) &&
                       runs_are_in_order(pack) && th_workloads_are_sound(pack),
                   THORP_ERROR_DAMAGED);
}
