/* The layout of a pack: columns of numbers, listed in sections.def.
 *
 * All records are ITEMS, numbered through the databases in order; within a database they are in ID
 * order, but for those that keep the author's. A column that names one database holds indices
 * within it. */
#ifndef THORP_FORMAT_PACK_H
#define THORP_FORMAT_PACK_H

#include "format/add_on.h"
#include "format/container.h"
#include "format/filters.h"
#include "format/quantities.h"

#include <stdbool.h>
#include <thorp.h>

/* The counts that size the sections. The first ones match enum database_index. */
typedef enum pack_extent {
#define DATABASE(name, text, release) N_##name,
#include "format/databases.def"
#undef DATABASE
    N_NOTHING,
    N_PROJECT_TEXTS,
    N_SETTINGS,
    N_DATABASES,
    N_BUCKETS,
    N_ITEMS,
    N_ROW_WORDS,
    N_TRIGGERS,
    N_REQUIREMENTS,
    N_COUNTED_CHOICES,
    N_TOUCHES,
    N_COUNTDOWNS,
    N_LISTED_CHOICES,
    N_STANDING_PAIRS,
    N_EFFECTS,
    N_WEATHER_MONTHS,
    N_ROUNDS,
    N_POSTS,
    N_CANDIDATES,
    N_BENCHES,
    N_SEATS,
    N_FURTHER_CLAIMS,
    N_OBJECTS,
    N_STATES,
    N_STEPS,
    N_POSTCONDITIONS,
    N_FIELDS,
    N_PROPERTIES,
    N_VALUES,
    N_FORMER_IDS,
    N_LINES,
    N_LOCALES,
    N_TRANSLATIONS,
    N_ASSETS,
    N_STRING_BYTES,
    N_ASSET_BYTES,
    N_MOMENTS,
    N_AUTOMATIC_CHOICES,
    N_PARTS,
    N_NAMED_ITEMS,
    N_FILTER_CLAUSES,
    N_MENU_CHOICES,
    N_TOPICS,
    N_OUTCOMES,
    N_ROLES,
    N_ROLE_CLAIMS,
    N_BENCH_CLAIMS,
    N_LINE_KINDS,
    N_PLURAL_TEXTS,
    N_EXTENDED_PROJECTS,
    N_PATCHES,
    N_FOREIGN_TEXTS,
    N_ADD_ONS,
    N_FINGERPRINTS,
    N_SOURCE_NOTES,
    EXTENT_COUNT
} pack_extent;

typedef enum pack_section {
#define SECTION(name, rows, holds, what, role) name,
#include "format/sections.def"
#undef SECTION
    PACK_SECTION_COUNT,
    FIRST_OPTIONAL_SECTION = ASSET_DATA + 1
} pack_section;

enum section_holds {
    HOLDS_NUMBER,
    HOLDS_ENUM,
    HOLDS_INDEX,
    HOLDS_OPTIONAL,
    HOLDS_START,
    HOLDS_ARRAY
};
enum section_role { ROLE_RULES, ROLE_RULES_2, ROLE_DERIVED, ROLE_WORDS };

/* The version of the rules that a section belongs to; 0 if it is not in the rules hash. */
static inline uint32_t rules_version_of(enum section_role role) {
    return role == ROLE_RULES ? 1 : role == ROLE_RULES_2 ? 2 : 0;
}

typedef struct section_layout {
    uint8_t rows;
    uint8_t holds;
    uint8_t what; /* an extent, an enum's highest value, or an array's row size in bytes */
    uint8_t role;
} section_layout;

extern const section_layout th_pack_layout[PACK_SECTION_COUNT];

typedef struct row_range {
    uint32_t first;
    uint32_t end;
} row_range;

static inline uint32_t range_length(row_range rows) {
    return rows.end - rows.first;
}

enum project_text { PROJECT_ID, PROJECT_NAME, PROJECT_VERSION, PROJECT_LOCALE, PROJECT_TEXT_COUNT };

enum pack_setting {
    SETTING_PLACEMENT,
    SETTING_EMBEDS_ASSETS,
    SETTING_MOST_EVENTS, /* that one call can queue */
    SETTING_COUNT
};

enum { CONDITION_BITS = 2 };

/* One side of ITEM_CONDITIONS. Two bits have room for a fourth value, which counts as the third. */
static inline uint32_t condition_of(uint32_t conditions, bool disabling) {
    uint32_t condition =
        (disabling ? conditions >> CONDITION_BITS : conditions) % (1 << CONDITION_BITS);
    return condition < THORP_CONDITION_ALL ? condition : THORP_CONDITION_ALL;
}

/* The countdown of every `Any` condition: its length is 0, so it fires at once. */
enum { COUNTDOWN_AT_ONCE = 0 };

/* A database's hash table is probed linearly from here, wrapping round. */
static inline uint32_t first_bucket(uint64_t hash, uint32_t bucket_count) {
    return (uint32_t)((hash >> 32) * bucket_count >> 32);
}

/* A key that puts the highest number first. */
static inline uint32_t falling_key(int32_t number) {
    return (uint32_t)((int64_t)INT32_MAX - number);
}

static inline uint32_t words_for_bits(uint32_t bits) {
    return bits / 64 + (bits % 64 != 0);
}

/* ---- Rows that are structs ---- */

enum { QUANTITY_COUNT = THORP_QUANTITY_PRESENT + 1 };

/* A clause. Those of the items come first, by item. Nested ones, and those of lines and effects,
 * follow them, belong to no item, and may be shared. */
typedef struct pack_requirement {
    int64_t at_least;
    int64_t at_most;
    uint32_t item;
    uint32_t quantity;
    uint32_t stat;     /* UINT32_MAX for none, as for the next two */
    uint32_t villager; /* the one named */
    uint32_t speaker;  /* where the item settles it: a villager itself, or an opportunity's */
    uint32_t bit;      /* of a clause of filters, in the bit rows */
} pack_requirement;

typedef struct pack_stat {
    int32_t start;
    int32_t min;
    int32_t max;
    uint32_t per_villager;
} pack_stat;

typedef struct pack_frame {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
} pack_frame;

/* ---- Placement ----
 *
 * Placement runs in ROUNDS: one in all, or with storyFirst one for each rank. A POST is a
 * spawnpoint within a round. A GUEST is a villager, or an opportunity that has none, and has a SEAT
 * at each post where one of its opportunities may stand. A guest's seats are the bits of one BENCH,
 * or of several in a row, and each opportunity CLAIMS some of them. A seat is live while an
 * available opportunity claims it, so a post's count of distinct villagers is its number of live
 * seats. */

enum { BENCH_SEATS = 32 };

/* Bench 0 belongs to no guest. It is always live, and a candidate on it ends a rank. */
enum { END_OF_RANK = 0 };

/* By spawnpoint, within a round. */
typedef struct pack_post {
    uint32_t spawnpoint;
    uint32_t first_candidate;
} pack_post;

/* By falling rank, and then in ID order. */
typedef struct pack_candidate {
    uint32_t opportunity;
    uint32_t bench; /* that holds its seat at this post */
} pack_candidate;

typedef struct pack_bench {
    uint32_t guest;      /* a villager's index; or the number of villagers plus an opportunity's */
    uint32_t first_seat; /* SEAT_POST is padded, so that any bench's 32 seats lie within it */
} pack_bench;

typedef struct pack_claim {
    uint32_t bench;
    uint32_t seats;
} pack_claim;

/* For the few opportunities that claim seats on more than one bench, and for casts. */
typedef struct pack_further_claim {
    uint32_t opportunity;
    pack_claim claim;
} pack_further_claim;

/* ---- Translations ---- */

typedef enum text_kind {
    TEXT_OF_NAME,
    TEXT_OF_ITEM,
    TEXT_OF_LINE,
    TEXT_OF_VALUE,
    TEXT_OF_OBJECT,
    TEXT_OF_STEP,
    TEXT_OF_STATE, /* whose source is its ID */
    TEXT_OF_TITLE  /* row 0 is the project's name, and the databases' titles follow */
} text_kind;

/* A translation belongs to the row that holds the source text, since two equal texts may differ in
 * another language. */
static inline uint32_t translation_key(text_kind kind, uint32_t row) {
    return row << 3 | (uint32_t)kind;
}

#endif
