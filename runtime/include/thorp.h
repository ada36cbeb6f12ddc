/*
 * Thorp: the runtime for games of village life. This header is the whole public API.
 *
 * A game opens a PACK that `thorp bake` wrote, creates a VILLAGE on it, and then loops: generate a
 * day, open a slot, choose, take the events. These conventions hold throughout.
 *
 * IDs      An item is named by the 64-bit hash of its ID, which no rebake changes. 0 means "none".
 *          IDs are unique within a database, and a database is named by the hash of its name.
 * Errors   A call that can fail returns a thorp_result, and on failure changes no handle and
 *          makes none. Misuse is a result in every build. Nothing prints, aborts or exits.
 * Text     is UTF-8. Text that comes back belongs to the handle that was asked. A `locale` such as
 *          "fr_CA" falls back to "fr" and then to the source text; NULL asks for the source text.
 * Lists    A `_list_` function writes up to `capacity` entries to `out`, and the whole length to
 *          `*count`. Pass NULL and 0 to learn the length alone; a buffer that is given but too
 *          short is filled, and the result is THORP_ERROR_CAPACITY.
 * Structs  A `_desc` must have its `size` set, and its other zeroes are defaults; NULL means all
 *          defaults. It may gain fields and flags, which an older library refuses with
 *          THORP_ERROR_NEWER. No other struct ever changes: new facts come by new functions. Enums
 *          and flags that come back may gain values, so pass over those that you do not know.
 * Threads  A pack is immutable and may be shared. A village or a save belongs to one thread at a
 *          time. There is no global state.
 */
#ifndef THORP_H
#define THORP_H

#include <stddef.h>
#include <stdint.h>

#define THORP_VERSION_MAJOR 1
#define THORP_VERSION_MINOR 0
#define THORP_VERSION_PATCH 0

#ifndef THORP_API
#if defined(_WIN32) && defined(THORP_BUILDING_SHARED)
#define THORP_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define THORP_API __attribute__((visibility("default")))
#else
#define THORP_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---------------------------------------------------------------------------------- */

typedef struct thorp_pack thorp_pack;
typedef struct thorp_village thorp_village;
typedef struct thorp_save thorp_save;

typedef uint64_t thorp_id;

typedef int32_t thorp_result;
enum thorp_result_code {
    THORP_OK = 0,
    THORP_NO_EVENT = 1, /* the queue is empty; not a fault */

    THORP_ERROR_ARGUMENT = -1,   /* a null pointer, or a value out of its range */
    THORP_ERROR_UNKNOWN_ID = -2, /* the pack has no such item */
    THORP_ERROR_CAPACITY = -3,   /* the caller's buffer is too short */
    THORP_ERROR_MEMORY = -4,
    THORP_ERROR_LIMIT = -5, /* a count would overflow, or a search ran out of budget */

    THORP_ERROR_READ = -10, /* errno (GetLastError on Windows) says why */
    THORP_ERROR_WRITE = -11,
    THORP_ERROR_WRONG_FILE = -12,  /* not a pack, or not a save */
    THORP_ERROR_TRUNCATED = -13,   /* shorter than its header says */
    THORP_ERROR_DAMAGED = -14,     /* a checksum or a structural check failed */
    THORP_ERROR_NEWER = -15,       /* made by a later release */
    THORP_ERROR_UNSUPPORTED = -16, /* this platform has no files, or no entropy */

    THORP_ERROR_DATE = -20,        /* no such date */
    THORP_ERROR_NO_DAY = -21,      /* that day has not been generated, or is no longer kept */
    THORP_ERROR_NOT_LIVE = -22,    /* the slot is absent today, empty, answered or disabled */
    THORP_ERROR_NOT_OPEN = -23,    /* no slot is open */
    THORP_ERROR_NOT_OFFERED = -24, /* the open opportunity does not offer that choice now */
    THORP_ERROR_VILLAGER = -25,    /* name a villager exactly when the stat is per villager */
    THORP_ERROR_NO_RUN = -26,      /* no scenario is running */
    THORP_ERROR_NOT_MOBILE = -27,  /* that object cannot be dragged */
    THORP_ERROR_ONTO_ITSELF = -28, /* the dragged object is among the receivers */

    THORP_ERROR_OTHER_PROJECT = -30, /* the save is another game's */
    THORP_ERROR_CHAPTER_GONE = -31,  /* the save's chapter is gone, and none is a fallback */
    THORP_ERROR_NO_JOURNAL = -32,    /* the journal does not reach there under this pack's rules */
    THORP_ERROR_DIVERGED = -33       /* playing the journal again gave another game */
};

/* `length` bytes and then a NUL. Absent text is empty; `data` is never NULL. */
typedef struct thorp_text {
    const char *data;
    uint32_t length;
} thorp_text;

/* `reallocate` resizes `block` (NULL for a new one) from `old_size` to `new_size` (0 frees it), and
 * returns memory aligned to 8 bytes, or NULL with the block untouched. A handle keeps a copy of
 * this struct. Where no allocator is given, the C library's is used, or the host's in a
 * freestanding build. */
typedef struct thorp_allocator {
    void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);
    void *user;
} thorp_allocator;

/* The library's version, as major * 10000 + minor * 100 + patch. */
THORP_API uint32_t thorp_library_version(void);

/* A static English sentence for any result. */
THORP_API const char *thorp_result_text(thorp_result result);

/* The hash of a NUL-terminated ID, field name or database name, which must be in NFC; 0 for NULL.
 * `thorp bake --header` writes these as constants. */
THORP_API thorp_id thorp_id_hash(const char *text);

/* The built-in databases. One of the game's own is thorp_id_hash("its name"). */
#define THORP_DB_OPPORTUNITIES UINT64_C(0x3DF239A4A46D3CC1)
#define THORP_DB_VILLAGERS UINT64_C(0xEC8AAB566D7AF4E1)
#define THORP_DB_DESTINATIONS UINT64_C(0xD9262BAC95556FF2)
#define THORP_DB_CHOICES UINT64_C(0xDDA356C0AE2C803D)
#define THORP_DB_CHAPTERS UINT64_C(0x10D543DAC838F4E8)
#define THORP_DB_WEATHERS UINT64_C(0x9721FD3094341988)
#define THORP_DB_STATS UINT64_C(0x4DAEAC33BAF3AD7D)
#define THORP_DB_OPPORTUNITY_TYPES UINT64_C(0x5328F23B48569C67)
#define THORP_DB_SPAWNPOINTS UINT64_C(0xA9E56E51614AD03C)
#define THORP_DB_BEHAVIORS UINT64_C(0x53D12FA46D79DF60)
#define THORP_DB_SCENARIOS UINT64_C(0xE08AC9C7E49C99E3)
#define THORP_DB_SYMBOLS UINT64_C(0x6A35283ABB532678) /* scenarios' object and state IDs */

/* ---- Opening a pack -------------------------------------------------------------------------- */

enum thorp_pack_flag {
    THORP_PACK_TRUSTED =
        1,              /* skip verifying, and open in constant time; for the game's own files */
    THORP_PACK_COPY = 2 /* work on a copy, so that the source may go or change */
};

typedef struct thorp_pack_desc {
    uint32_t size; /* sizeof(thorp_pack_desc) */
    uint32_t flags;
    const thorp_allocator *allocator;
} thorp_pack_desc;

/* Maps the file at a UTF-8 path. */
THORP_API thorp_result thorp_pack_open_path(const char *path, const thorp_pack_desc *desc,
                                            thorp_pack **pack);

/* Maps `length` bytes at `offset` of a C file descriptor, which may be closed afterwards. A length
 * of 0 means up to the end. */
THORP_API thorp_result thorp_pack_open_descriptor(int32_t descriptor, uint64_t offset,
                                                  uint64_t length, const thorp_pack_desc *desc,
                                                  thorp_pack **pack);

/* Reads in place, so `data` must outlive the pack, unless THORP_PACK_COPY is set. However it is
 * opened, a pack that does not start on a multiple of 8 bytes is copied. */
THORP_API thorp_result thorp_pack_open_memory(const void *data, size_t size,
                                              const thorp_pack_desc *desc, thorp_pack **pack);

/* Destroy the pack's villages first. NULL is ignored. */
THORP_API void thorp_pack_close(thorp_pack *pack);

/* Checks the embedded assets, which opening leaves alone so as not to page them in. */
THORP_API thorp_result thorp_pack_verify_assets(const thorp_pack *pack);

/* ---- Reading a pack: databases and items ----------------------------------------------------- */

enum thorp_placement { THORP_PLACEMENT_TIGHTEST_FIRST = 0, THORP_PLACEMENT_STORY_FIRST = 1 };

typedef struct thorp_pack_info {
    uint64_t rules_hash; /* covers all that affects play, and so not text or art */
    uint64_t size;
    uint32_t format_version;
    uint32_t rules_version;
    uint32_t placement;
    uint32_t has_embedded_assets;
    thorp_text project;
    thorp_text name;
    thorp_text version;
    thorp_text locale; /* of the source text */
} thorp_pack_info;

THORP_API thorp_result thorp_pack_describe(const thorp_pack *pack, thorp_pack_info *info);

/* The locales that have a translation. */
THORP_API thorp_result thorp_pack_list_locales(const thorp_pack *pack, thorp_text *out,
                                               uint32_t capacity, uint32_t *count);

enum thorp_database_flag {
    THORP_DATABASE_BUILT_IN = 1,
    THORP_DATABASE_SWITCHABLE = 2, /* its items may have enabling, filters and requirements */
    THORP_DATABASE_DELAYED = 4     /* their enabling takes effect on the next day */
};

typedef struct thorp_database {
    thorp_id id;
    uint32_t flags;
    uint32_t item_count;
    thorp_text name;
} thorp_database;

THORP_API thorp_result thorp_pack_list_databases(const thorp_pack *pack, thorp_database *out,
                                                 uint32_t capacity, uint32_t *count);

/* Chapters come in the author's order, scenarios in menu order, and all others in ID order. */
THORP_API thorp_result thorp_database_list_items(const thorp_pack *pack, thorp_id database,
                                                 thorp_id *out, uint32_t capacity, uint32_t *count);

typedef struct thorp_item_info {
    thorp_text id_text;
    thorp_text name;
    thorp_text text;
} thorp_item_info;

THORP_API thorp_result thorp_item_describe(const thorp_pack *pack, thorp_id database, thorp_id item,
                                           const char *locale, thorp_item_info *info);

THORP_API thorp_result thorp_item_list_former_ids(const thorp_pack *pack, thorp_id database,
                                                  thorp_id item, thorp_text *out, uint32_t capacity,
                                                  uint32_t *count);

typedef struct thorp_line {
    thorp_id speaker;
    thorp_text text;
} thorp_line;

/* An opportunity's conversation, or the reply to a choice. */
THORP_API thorp_result thorp_item_list_lines(const thorp_pack *pack, thorp_id database,
                                             thorp_id item, const char *locale, thorp_line *out,
                                             uint32_t capacity, uint32_t *count);

/* The lists of other items that an item has. One that does not apply to the item is empty. */
enum thorp_link {
    THORP_LINK_CHOICES = 0,     /* an opportunity's, in the author's order */
    THORP_LINK_SPAWNPOINTS = 1, /* a destination's, or those where an opportunity may stand */
    THORP_LINK_ENABLED_BY = 2,  /* choices */
    THORP_LINK_DISABLED_BY = 3, /* choices */
    THORP_LINK_CHAPTERS = 4,    /* its filter; empty for any */
    THORP_LINK_WEATHERS = 5,    /* its filter; empty for any */
    THORP_LINK_DESTINATION = 6  /* a spawnpoint's */
};

THORP_API thorp_result thorp_item_list_links(const thorp_pack *pack, thorp_id database,
                                             thorp_id item, uint32_t link, thorp_id *out,
                                             uint32_t capacity, uint32_t *count);

enum thorp_condition { THORP_CONDITION_NONE = 0, THORP_CONDITION_ANY = 1, THORP_CONDITION_ALL = 2 };

typedef struct thorp_item_rules {
    uint32_t starts_enabled;
    uint32_t enable_condition;
    uint32_t disable_condition;
    uint32_t weekdays;   /* bit 0 is Monday; 0 for any */
    uint32_t months;     /* bit 0 is January; 0 for any */
    uint32_t month_days; /* bit 0 is the 1st; 0 for any */
} thorp_item_rules;

THORP_API thorp_result thorp_item_read_rules(const thorp_pack *pack, thorp_id database,
                                             thorp_id item, thorp_item_rules *rules);

enum thorp_filter {
    THORP_FILTER_CHAPTER = 0,
    THORP_FILTER_WEATHER = 1,
    THORP_FILTER_WEEKDAY = 2,
    THORP_FILTER_MONTH = 3,
    THORP_FILTER_MONTH_DAY = 4
};

typedef struct thorp_filter_value {
    thorp_id id;       /* of its record; 0 where the values are no records */
    uint32_t position; /* among the filter's values, from 0: Monday, January, the 1st */
    uint32_t reserved;
} thorp_filter_value;

/* The values that one of an item's filters lets through, by position; empty for any. */
THORP_API thorp_result thorp_item_list_filter(const thorp_pack *pack, thorp_id database,
                                              thorp_id item, uint32_t filter,
                                              thorp_filter_value *out, uint32_t capacity,
                                              uint32_t *count);

enum thorp_quantity {
    THORP_QUANTITY_STAT = 0,
    THORP_QUANTITY_MADE = 1,
    THORP_QUANTITY_DAYS_SINCE = 2,
    THORP_QUANTITY_DAY = 3
};

typedef struct thorp_requirement {
    thorp_id stat;
    thorp_id villager; /* 0 with a per-villager stat means the speaker */
    int64_t at_least;  /* INT64_MIN where there is no bound */
    int64_t at_most;   /* INT64_MAX where there is no bound */
    uint32_t quantity;
    uint32_t choice_count; /* see thorp_requirement_list_choices */
} thorp_requirement;

THORP_API thorp_result thorp_item_list_requirements(const thorp_pack *pack, thorp_id database,
                                                    thorp_id item, thorp_requirement *out,
                                                    uint32_t capacity, uint32_t *count);

/* The choices that the item's requirement number `index` (from 0) counts, or waits after. */
THORP_API thorp_result thorp_requirement_list_choices(const thorp_pack *pack, thorp_id database,
                                                      thorp_id item, uint32_t index, thorp_id *out,
                                                      uint32_t capacity, uint32_t *count);

/* ---- Reading a pack: what each built-in database adds ---------------------------------------- */

typedef struct thorp_opportunity_info {
    thorp_id villager;
    thorp_id type;
    int32_t rank;
    uint32_t weight; /* in thousandths */
    uint32_t once;
    uint32_t cooldown; /* in days */
} thorp_opportunity_info;

THORP_API thorp_result thorp_opportunity_describe(const thorp_pack *pack, thorp_id opportunity,
                                                  thorp_opportunity_info *info);

enum thorp_then { THORP_THEN_END = 0, THORP_THEN_DEFER = 1, THORP_THEN_STAY = 2 };

THORP_API thorp_result thorp_choice_read_then(const thorp_pack *pack, thorp_id choice,
                                              uint32_t *then);

enum thorp_effect_kind {
    THORP_EFFECT_ADD = 0,
    THORP_EFFECT_SET = 1,
    THORP_EFFECT_CHAPTER = 2,
    THORP_EFFECT_BEHAVIOR = 3,
    THORP_EFFECT_SCENARIO = 4
};

typedef struct thorp_effect {
    thorp_id target;   /* the stat, chapter, behavior or scenario */
    thorp_id villager; /* 0 with a per-villager stat means the speaker */
    thorp_id on_gold;
    int32_t low; /* the amount's inclusive range */
    int32_t high;
    uint32_t kind;
    uint32_t chance; /* 0 to 100 */
} thorp_effect;

THORP_API thorp_result thorp_choice_list_effects(const thorp_pack *pack, thorp_id choice,
                                                 thorp_effect *out, uint32_t capacity,
                                                 uint32_t *count);

typedef struct thorp_stat_info {
    int32_t start;
    int32_t min;
    int32_t max;
    uint32_t per_villager;
} thorp_stat_info;

THORP_API thorp_result thorp_stat_describe(const thorp_pack *pack, thorp_id stat,
                                           thorp_stat_info *info);

/* In thousandths, for a month from 1 to 12. */
THORP_API thorp_result thorp_weather_read_weight(const thorp_pack *pack, thorp_id weather,
                                                 uint32_t month, uint32_t *weight);

THORP_API thorp_result thorp_chapter_read_fallback(const thorp_pack *pack, thorp_id chapter,
                                                   uint32_t *fallback);

THORP_API thorp_result thorp_opportunity_type_read_rank(const thorp_pack *pack,
                                                        thorp_id opportunity_type, int32_t *rank);

/* ---- Reading a pack: the game's own fields, and assets --------------------------------------- */

enum thorp_value_type {
    THORP_VALUE_INT = 0,
    THORP_VALUE_FLOAT = 1,
    THORP_VALUE_BOOL = 2,
    THORP_VALUE_STRING = 3,
    THORP_VALUE_TEXT = 4,
    THORP_VALUE_ASSET = 5,
    THORP_VALUE_REFERENCE = 6
};

enum thorp_field_flag { THORP_FIELD_LIST = 1, THORP_FIELD_OPTIONAL = 2 };

typedef struct thorp_field {
    thorp_id id;
    thorp_id database; /* that a reference points into */
    uint32_t type;
    uint32_t flags;
    thorp_text name;
} thorp_field;

/* Only the members that belong to the field's type are set. */
typedef struct thorp_value {
    int64_t integer; /* int; bool as 0 or 1; the low end of a range */
    int64_t high;    /* the high end of an argument's range; otherwise the same as `integer` */
    double real;
    thorp_id reference;
    thorp_text text; /* string, text, an asset's path, or the ID that a reference names */
} thorp_value;

/* The fields that the game declared for a database, in the order of their names. */
THORP_API thorp_result thorp_database_list_fields(const thorp_pack *pack, thorp_id database,
                                                  thorp_field *out, uint32_t capacity,
                                                  uint32_t *count);

/* One value for a plain field, none for an absent one, and any number for a list. */
THORP_API thorp_result thorp_item_list_values(const thorp_pack *pack, thorp_id database,
                                              thorp_id item, thorp_id field, const char *locale,
                                              thorp_value *out, uint32_t capacity, uint32_t *count);

/* The arguments that a behavior takes. */
THORP_API thorp_result thorp_behavior_list_fields(const thorp_pack *pack, thorp_id behavior,
                                                  thorp_field *out, uint32_t capacity,
                                                  uint32_t *count);

/* The arguments that are written in the choice's effect number `index` (from 0). */
THORP_API thorp_result thorp_effect_list_fields(const thorp_pack *pack, thorp_id choice,
                                                uint32_t index, thorp_field *out, uint32_t capacity,
                                                uint32_t *count);

/* One of those arguments as written. thorp_event_list_values gives it as rolled. */
THORP_API thorp_result thorp_effect_list_values(const thorp_pack *pack, thorp_id choice,
                                                uint32_t index, thorp_id field, const char *locale,
                                                thorp_value *out, uint32_t capacity,
                                                uint32_t *count);

typedef struct thorp_asset {
    thorp_text path;  /* from the content folder, with forward slashes */
    const void *data; /* NULL unless the pack was baked with --embed-assets */
    uint32_t size;
} thorp_asset;

THORP_API thorp_result thorp_pack_list_assets(const thorp_pack *pack, thorp_asset *out,
                                              uint32_t capacity, uint32_t *count);

THORP_API thorp_result thorp_asset_find(const thorp_pack *pack, const char *path,
                                        thorp_asset *asset);

/* ---- Reading a pack: scenarios --------------------------------------------------------------- */

/* The path of the 800 x 600 background; empty if there is none. */
THORP_API thorp_result thorp_scenario_read_background(const thorp_pack *pack, thorp_id scenario,
                                                      thorp_text *path);

/* Objects and states are named by hashes too; THORP_DB_SYMBOLS has the text of those. */
typedef struct thorp_object {
    thorp_id id;
    int32_t x; /* the sprite's centre, in pixels from the top left */
    int32_t y;
    uint32_t mobile;
    uint32_t state_count;
    thorp_text name;
    thorp_text image; /* an asset's path; empty if the object has no art */
} thorp_object;

/* In drawing order. */
THORP_API thorp_result thorp_scenario_list_objects(const thorp_pack *pack, thorp_id scenario,
                                                   const char *locale, thorp_object *out,
                                                   uint32_t capacity, uint32_t *count);

/* A state, and its frame in the object's image, in pixels from the top left. */
typedef struct thorp_state {
    thorp_id id;
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
} thorp_state;

/* In the author's order: the object starts in the first. */
THORP_API thorp_result thorp_object_list_states(const thorp_pack *pack, thorp_id scenario,
                                                thorp_id object, thorp_state *out,
                                                uint32_t capacity, uint32_t *count);

typedef struct thorp_object_state {
    thorp_id object;
    thorp_id state;
} thorp_object_state;

enum thorp_step_type {
    THORP_STEP_NONE = 0,
    THORP_STEP_GOOD = 1,
    THORP_STEP_WARNING = 2,
    THORP_STEP_ERROR = 3,
    THORP_STEP_RESET = 4,
    THORP_STEP_GOLD = 5
};

/* A step of a scenario, or a move that a player tried. */
typedef struct thorp_step {
    thorp_id scenario;
    thorp_object_state actor;    /* the object clicked or dragged, in its state before the move */
    thorp_object_state receiver; /* zeroes for a click */
    uint32_t type;
    uint32_t matched; /* 0 if the scenario has no step for this move */
    uint32_t won;     /* of a move just made: whether it left its run won */
    uint32_t reserved;
} thorp_step;

THORP_API thorp_result thorp_scenario_list_steps(const thorp_pack *pack, thorp_id scenario,
                                                 thorp_step *out, uint32_t capacity,
                                                 uint32_t *count);

/* Both of these give nothing, and no error, for a move that matches no step. */
THORP_API thorp_result thorp_step_read_message(const thorp_pack *pack, const thorp_step *step,
                                               const char *locale, thorp_text *message);
THORP_API thorp_result thorp_step_list_postconditions(const thorp_pack *pack,
                                                      const thorp_step *step,
                                                      thorp_object_state *out, uint32_t capacity,
                                                      uint32_t *count);

/* ---- A village ------------------------------------------------------------------------------- */

enum thorp_village_flag {
    THORP_VILLAGE_NO_EVENTS = 1, /* for a game that never takes them */
    THORP_VILLAGE_NO_JOURNAL = 2 /* gives up replay, rewinding and undo */
};

typedef struct thorp_village_desc {
    uint32_t size; /* sizeof(thorp_village_desc) */
    uint32_t flags;
    const thorp_allocator *allocator;
    const char *seed;      /* any text, which is copied; NULL for a fresh UUID */
    uint32_t counter;      /* decisions already taken; below 2147483647 */
    uint32_t history_days; /* days to keep, today among them; 0 for all */
    uint32_t journal_days; /* keep at least this many days of calls, at most twice; 0 for all */
    uint32_t reserved;
} thorp_village_desc;

/* The pack must outlive the village. */
THORP_API thorp_result thorp_village_create(const thorp_pack *pack, const thorp_village_desc *desc,
                                            thorp_village **village);

/* NULL is ignored. */
THORP_API void thorp_village_destroy(thorp_village *village);

typedef struct thorp_village_info {
    uint64_t state_hash; /* equal for equal games on one pack; history is left out */
    thorp_id chapter;
    thorp_id open_spawnpoint;
    thorp_id open_opportunity;
    thorp_id scenario; /* the running one */
    thorp_id on_gold;  /* the choice that its first gold step will make */
    uint32_t won;
    uint32_t counter;
    uint32_t day;       /* today's number; 0 before the first */
    uint32_t first_day; /* the earliest that is still kept; 0 before the first */
    thorp_text seed;    /* lasts until a load, a rewind, an undo, or the village's end */
} thorp_village_info;

THORP_API thorp_result thorp_village_describe(const thorp_village *village,
                                              thorp_village_info *info);

/* An ID's text. Unlike the pack, a village also knows the dormant IDs that a save brought; theirs
 * lasts as the seed does. */
THORP_API thorp_result thorp_village_read_id(const thorp_village *village, thorp_id database,
                                             thorp_id item, thorp_text *id);

/* A number from 0 to `below` - 1, where `below` is 1 to 2147483647. One decision. */
THORP_API thorp_result thorp_village_roll(thorp_village *village, uint32_t below, uint32_t *value);

enum thorp_status {
    THORP_STATUS_ENABLED = 1,
    THORP_STATUS_AVAILABLE = 2 /* enabled, and its filters and requirements hold */
};

/* A choice's requirement on the speaker reads the open slot's villager, and fails without one. */
THORP_API thorp_result thorp_item_read_status(const thorp_village *village, thorp_id database,
                                              thorp_id item, uint32_t *status);

/* `villager` is 0 unless the stat is per villager. Setting clamps; `stored` may be NULL. */
THORP_API thorp_result thorp_stat_read(const thorp_village *village, thorp_id stat,
                                       thorp_id villager, int32_t *value);
THORP_API thorp_result thorp_stat_set(thorp_village *village, thorp_id stat, thorp_id villager,
                                      int64_t value, int32_t *stored);

THORP_API thorp_result thorp_chapter_set(thorp_village *village, thorp_id chapter);

/* ---- Days ------------------------------------------------------------------------------------ */

/* Gregorian, years 1 to 9999. All zeroes is "no date". */
typedef struct thorp_date {
    int32_t year;
    int32_t month; /* from 1 */
    int32_t day;   /* from 1 */
    int32_t time;  /* milliseconds since midnight: kept, but read by no rule */
} thorp_date;

typedef struct thorp_day_desc {
    uint32_t size;    /* sizeof(thorp_day_desc) */
    uint32_t flags;   /* none yet */
    thorp_date date;  /* no year, month or day: the day after the current date, or 2026-01-01 */
    thorp_id weather; /* 0 to draw one */
} thorp_day_desc;

/* Generates the next day. One decision. */
THORP_API thorp_result thorp_day_generate(thorp_village *village, const thorp_day_desc *desc);

/* For any `day` below. */
#define THORP_TODAY UINT32_C(0xFFFFFFFF)

typedef struct thorp_day_info {
    thorp_id weather;
    thorp_id chapter; /* when the day was generated */
    thorp_date date;
    uint32_t number;
    uint32_t weekday; /* 0 is Monday */
    uint32_t destination_count;
    uint32_t slot_count;
} thorp_day_info;

THORP_API thorp_result thorp_day_describe(const thorp_village *village, uint32_t day,
                                          thorp_day_info *info);

THORP_API thorp_result thorp_day_list_destinations(const thorp_village *village, uint32_t day,
                                                   thorp_id *out, uint32_t capacity,
                                                   uint32_t *count);

enum thorp_slot_flag {
    THORP_SLOT_OPENED = 1,
    THORP_SLOT_ANSWERED = 2,
    THORP_SLOT_LIVE = 4 /* it is today's, and can be opened now */
};

typedef struct thorp_slot {
    thorp_id destination;
    thorp_id spawnpoint;
    thorp_id villager;
    thorp_id opportunity; /* 0 if the slot is empty */
    uint32_t flags;
    uint32_t choice_count;
} thorp_slot;

/* By destination, and then by spawnpoint. */
THORP_API thorp_result thorp_day_list_slots(const thorp_village *village, uint32_t day,
                                            thorp_slot *out, uint32_t capacity, uint32_t *count);

/* THORP_ERROR_UNKNOWN_ID if the day has no slot there. */
THORP_API thorp_result thorp_slot_describe(const thorp_village *village, uint32_t day,
                                           thorp_id spawnpoint, thorp_slot *slot);

/* The choices that were made at a slot, in order. */
THORP_API thorp_result thorp_slot_list_made(const thorp_village *village, uint32_t day,
                                            thorp_id spawnpoint, thorp_id *out, uint32_t capacity,
                                            uint32_t *count);

/* ---- Opportunities and choices --------------------------------------------------------------- */

/* Makes today's live slot at `spawnpoint` the open one. */
THORP_API thorp_result thorp_slot_open(thorp_village *village, thorp_id spawnpoint);
THORP_API thorp_result thorp_slot_close(thorp_village *village);

/* The choices that the open slot offers now, in the author's order. To grey out the others, take
 * THORP_LINK_CHOICES of its opportunity. */
THORP_API thorp_result thorp_slot_list_offers(const thorp_village *village, thorp_id *out,
                                              uint32_t capacity, uint32_t *count);

typedef struct thorp_preview {
    thorp_id stat;
    thorp_id villager;
    int32_t min; /* the lowest and highest value that the stat can have afterwards */
    int32_t max;
} thorp_preview;

/* Queues THORP_EVENT_PREVIEW for an offered choice, and changes nothing else. */
THORP_API thorp_result thorp_choice_preview(thorp_village *village, thorp_id choice);

/* What an offered choice could do to stats, in order of first mention. */
THORP_API thorp_result thorp_choice_list_previews(const thorp_village *village, thorp_id choice,
                                                  thorp_preview *out, uint32_t capacity,
                                                  uint32_t *count);

/* Answers the open slot with a choice that it offers. One decision. */
THORP_API thorp_result thorp_choice_choose(thorp_village *village, thorp_id choice);

/* Makes any choice, available or not, outside any opportunity. One decision. */
THORP_API thorp_result thorp_choice_make(thorp_village *village, thorp_id choice);

/* All zeroes for a choice that was never made. */
typedef struct thorp_choice_record {
    uint32_t count;
    uint32_t number; /* of the last time, among all choices made, from 1 */
    uint32_t day;
    thorp_date date;
} thorp_choice_record;

THORP_API thorp_result thorp_choice_read_record(const thorp_village *village, thorp_id choice,
                                                thorp_choice_record *record);

/* ---- Playing a scenario ---------------------------------------------------------------------- */

/* Starts a run in place of any other. To play a scenario alone, use a village without days. */
THORP_API thorp_result thorp_run_start(thorp_village *village, thorp_id scenario);
THORP_API thorp_result thorp_run_reset(thorp_village *village);
THORP_API thorp_result thorp_run_leave(thorp_village *village);

/* A move that matches no step is no error: see `step->matched`. `step` may be NULL. Give the
 * receivers nearest first. */
THORP_API thorp_result thorp_run_click(thorp_village *village, thorp_id object, thorp_step *step);
THORP_API thorp_result thorp_run_drag(thorp_village *village, thorp_id object,
                                      const thorp_id *receivers, uint32_t receiver_count,
                                      thorp_step *step);

/* In drawing order. */
THORP_API thorp_result thorp_run_list_objects(const thorp_village *village, thorp_object_state *out,
                                              uint32_t capacity, uint32_t *count);

/* The same as the last move left them, even if its gold step went on to start another run. */
THORP_API thorp_result thorp_run_list_outcome(const thorp_village *village, thorp_object_state *out,
                                              uint32_t capacity, uint32_t *count);

/* The steps with a message and the drags with no match, oldest first. */
THORP_API thorp_result thorp_run_list_log(const thorp_village *village, thorp_step *out,
                                          uint32_t capacity, uint32_t *count);

enum thorp_hint_kind {
    THORP_HINT_MOVE = 0,   /* `step` begins a shortest win */
    THORP_HINT_WON = 1,    /* the run is won already */
    THORP_HINT_STUCK = 2,  /* no win is left without a reset */
    THORP_HINT_NO_GOAL = 3 /* the scenario has no gold step */
};

typedef struct thorp_hint {
    uint32_t kind;
    uint32_t moves; /* in that win, this one included */
    thorp_step step;
} thorp_hint;

/* Searches at most `max_states` settings of the objects (0 for a million), and past that gives
 * THORP_ERROR_LIMIT. */
THORP_API thorp_result thorp_run_hint(const thorp_village *village, uint32_t max_states,
                                      thorp_hint *hint);

/* ---- Events ---------------------------------------------------------------------------------- */

/* Each kind sets the members that are named here, and the others are zero. The four kinds that an
 * effect causes also set `choice` and `effect`; `choice` is 0 when the game's own call did it. */
enum thorp_event_kind {
    THORP_EVENT_DAY = 1,       /* value: its number. Comes after the day's delayed enabling */
    THORP_EVENT_OPEN = 2,      /* item: the opportunity; villager, spawnpoint */
    THORP_EVENT_PREVIEW = 3,   /* item and choice: the choice; villager, spawnpoint */
    THORP_EVENT_CHOICE = 4,    /* the same, where villager and spawnpoint are 0 if it was made */
    THORP_EVENT_ENABLED = 5,   /* item; choice: the cause, or 0 for delayed enabling */
    THORP_EVENT_DISABLED = 6,  /* the same */
    THORP_EVENT_STAT = 7,      /* item, villager; rolled: the amount; value: the stat afterwards */
    THORP_EVENT_CHAPTER = 8,   /* item */
    THORP_EVENT_BEHAVIOR = 9,  /* item; villager: the speaker; key. See thorp_event_list_values */
    THORP_EVENT_SCENARIO = 10, /* item: the scenario that was started */
    THORP_EVENT_STEP = 11      /* item: the scenario; step */
};

typedef struct thorp_event {
    uint32_t kind;
    uint32_t effect;   /* its index among the choice's */
    thorp_id database; /* of `item` */
    thorp_id item;
    thorp_id choice;
    thorp_id villager;
    thorp_id spawnpoint;
    int64_t rolled;
    int64_t value;
    uint64_t key; /* of the decision, from which a behavior's arguments are rolled */
    thorp_step step;
    uint64_t reserved[2];
} thorp_event;

/* Takes the oldest event, or gives THORP_NO_EVENT. A handler may call the village meanwhile. Events
 * are not saved, so take them before saving; loading, rewinding and undo drop those that wait. */
THORP_API thorp_result thorp_event_take(thorp_village *village, thorp_event *event);

/* An argument of a THORP_EVENT_BEHAVIOR, with a range rolled. */
THORP_API thorp_result thorp_event_list_values(const thorp_pack *pack, const thorp_event *event,
                                               thorp_id field, const char *locale, thorp_value *out,
                                               uint32_t capacity, uint32_t *count);

/* ---- Explaining today ------------------------------------------------------------------------ */

/* `database` and `item` say whom a reason is about: the opportunity, its villager, or one of its
 * destinations. The other members are set as named here. */
enum thorp_reason_kind {
    THORP_REASON_PLACED = 1,       /* it stands at `spawnpoint`; what follows made it not live */
    THORP_REASON_ANSWERED = 2,     /* it was answered today */
    THORP_REASON_DISABLED = 3,     /* by the choice `other`, on `day` */
    THORP_REASON_NOT_ENABLED = 4,  /* it starts disabled, and its enable condition has not fired */
    THORP_REASON_CHAPTER = 5,      /* its filter lacks the day's chapter, `other` */
    THORP_REASON_WEATHER = 6,      /* its filter lacks the day's weather, `other` */
    THORP_REASON_WEEKDAY = 7,      /* its filter lacks `value`, where 0 is Monday */
    THORP_REASON_MONTH = 8,        /* its filter lacks `value` */
    THORP_REASON_MONTH_DAY = 9,    /* its filter lacks `value` */
    THORP_REASON_REQUIREMENT = 10, /* number `index` failed on `value`; -1 days since "never" */
    THORP_REASON_SPENT = 11,       /* it is `once`, and was answered on `day` */
    THORP_REASON_RESTING = 12,     /* answered on `day`, it rests up to and including `value` */
    THORP_REASON_VILLAGER_BUSY = 13, /* with the opportunity `other`, at `spawnpoint` */
    THORP_REASON_SLOT_TAKEN = 14,    /* `spawnpoint` went to the opportunity `other` */
    THORP_REASON_OTHER_RULES = 15,   /* nothing is in its way, but another pack made the day */
    THORP_REASON_NO_SPAWNPOINT = 16  /* its destinations have none */
};

typedef struct thorp_reason {
    thorp_id database;
    thorp_id item;
    thorp_id other;
    thorp_id spawnpoint;
    int64_t value;
    uint32_t kind;
    uint32_t day;
    uint32_t index;
    uint32_t reserved;
} thorp_reason;

/* Why an opportunity is or is not in today's village: one reason or more. An absence is explained
 * by the village as it was when the day was generated, whatever has happened since. */
THORP_API thorp_result thorp_opportunity_list_reasons(const thorp_village *village,
                                                      thorp_id opportunity, thorp_reason *out,
                                                      uint32_t capacity, uint32_t *count);

/* Why any item is not available now, as for a choice that is greyed out; empty if it is. */
THORP_API thorp_result thorp_item_list_obstacles(const thorp_village *village, thorp_id database,
                                                 thorp_id item, thorp_reason *out,
                                                 uint32_t capacity, uint32_t *count);

/* The opportunities of rank `min_rank` or more that were a candidate for one of today's slots, but
 * lost their villager or their slots to others. */
THORP_API thorp_result thorp_day_list_passed_over(const thorp_village *village, int32_t min_rank,
                                                  thorp_id *out, uint32_t capacity,
                                                  uint32_t *count);

/* ---- Saving and loading ---------------------------------------------------------------------- */

/* Writes the save to `out` and its size to `*size`, as for a list, but nothing to a short buffer.
 */
THORP_API thorp_result thorp_village_save_memory(const thorp_village *village, void *out,
                                                 size_t capacity, size_t *size);

/* Writes beside `path`, flushes, and renames over it: a failure leaves an older save whole. That
 * one's mode is kept, a link is followed, and what a killed write left beside it is removed. */
THORP_API thorp_result thorp_village_save_path(const thorp_village *village, const char *path);

/* Both read and verify a save, and keep no hold on the source. `allocator` may be NULL. */
THORP_API thorp_result thorp_save_open_memory(const void *data, size_t size,
                                              const thorp_allocator *allocator, thorp_save **save);
THORP_API thorp_result thorp_save_open_path(const char *path, const thorp_allocator *allocator,
                                            thorp_save **save);

/* NULL is ignored. */
THORP_API void thorp_save_close(thorp_save *save);

/* Enough for a menu of saves, and for saying why one was refused. */
typedef struct thorp_save_info {
    uint64_t rules_hash;
    uint32_t format_version;
    uint32_t day;
    thorp_date date;
    thorp_text project;
    thorp_text version; /* the project's */
    thorp_text seed;
    thorp_text chapter; /* its ID */
} thorp_save_info;

THORP_API thorp_result thorp_save_describe(const thorp_save *save, thorp_save_info *info);

/* Replaces the village's game with the saved one, fitted to the village's pack. The village keeps
 * its options, and the save may be closed afterwards. */
THORP_API thorp_result thorp_village_load(thorp_village *village, const thorp_save *save);

/* What a load found changed. `database` and `item` say where; the rest is set as named here. */
enum thorp_finding_kind {
    THORP_FINDING_RULES_CHANGED = 1,     /* the journal goes on in a new stretch; no item */
    THORP_FINDING_RENAMED = 2,           /* the item was saved as `text` */
    THORP_FINDING_DORMANT = 3,           /* the pack lacks `text`; it is kept, and saved again */
    THORP_FINDING_ENABLED = 4,           /* the item was disabled when saved */
    THORP_FINDING_DISABLED = 5,          /* the item was enabled when saved */
    THORP_FINDING_STAT_STARTED = 6,      /* a new stat, or one of another kind, starts at `after` */
    THORP_FINDING_STAT_CLAMPED = 7,      /* from `before` to `after`; `other` is its villager */
    THORP_FINDING_SLOT_GONE = 8,         /* today's slot at this spawnpoint is not live */
    THORP_FINDING_RUN_RESTARTED = 9,     /* the running scenario no longer fitted */
    THORP_FINDING_RUN_ENDED = 10,        /* the running scenario is gone */
    THORP_FINDING_CHAPTER_FALLBACK = 11, /* play goes on in this chapter, since `text` is gone */
    THORP_FINDING_RESTORED = 12 /* a chapter or a run that an earlier pack lacked is back */
};

typedef struct thorp_finding {
    thorp_id database;
    thorp_id item;
    thorp_id other;
    int32_t before;
    int32_t after;
    uint32_t kind;
    uint32_t reserved;
    thorp_text text; /* the item's ID, unless named above; lasts as the seed does */
} thorp_finding;

/* The findings of the village's last load. */
THORP_API thorp_result thorp_village_list_findings(const thorp_village *village, thorp_finding *out,
                                                   uint32_t capacity, uint32_t *count);

/* ---- Replay ---------------------------------------------------------------------------------- */

typedef struct thorp_replay_report {
    uint32_t stretches; /* in the journal */
    uint32_t skipped;   /* those that belong to other rules */
    uint32_t days;      /* played again */
    uint32_t calls;
    uint32_t diverged_day; /* the first that differs, with THORP_ERROR_DIVERGED */
} thorp_replay_report;

/* Plays the journal again on the side and compares each day. `report` is filled for
 * THORP_ERROR_DIVERGED too, and for THORP_ERROR_NO_JOURNAL, when nothing could be played. */
THORP_API thorp_result thorp_village_replay(const thorp_village *village,
                                            thorp_replay_report *report);

/* Goes back to just after `day` was generated (0 for the start), and forgets all that followed. */
THORP_API thorp_result thorp_village_rewind(thorp_village *village, uint32_t day);

/* Takes back the last call that changed the village. */
THORP_API thorp_result thorp_village_undo(thorp_village *village);

#ifdef __cplusplus
}
#endif

#endif
