/*
 * Thorp: the runtime for games of village life. This header is the whole public API.
 *
 * A game opens a PACK that `thorp bake` wrote, creates a VILLAGE on it, and then loops: generate a
 * day or advance to its next phase, open a slot or visit a villager, choose, take the events. These
 * conventions hold throughout.
 *
 * IDs      An item is named by the 64-bit hash of its ID, which no rebake changes. 0 means "none".
 *          IDs are unique within a database, and a database is named by the hash of its name.
 * Errors   A call that can fail returns a thorp_result, and on failure changes no handle and
 *          makes none. Misuse is a result in every build. Nothing prints, aborts or exits.
 * Text     is UTF-8. Text that comes back belongs to the handle that was asked. A `locale` such as
 *          "fr_CA" or "zh-TW" finds the nearest one that has the text, by language, script and
 *          region, and else the source text; NULL asks for the source text.
 * Lists    A `_list_` function writes up to `capacity` entries to `out`, and the whole length to
 *          `*count`. Pass NULL and 0 to learn the length alone; a buffer that is given but too
 *          short is filled, and the result is THORP_ERROR_CAPACITY.
 * Structs  A `_desc` must have its `size` set, and its other zeroes are defaults; NULL means all
 *          defaults. It may gain fields and flags, which an older library refuses with
 *          THORP_ERROR_NEWER. No other struct ever changes: new facts come by new functions. Enums
 *          and flags that come back may gain values, so pass over those that you do not know.
 *          A `reserved` member is the library's: copy it with its struct, and do not read it.
 * Threads  A pack is immutable and may be shared. A village, a save or a linker belongs to one
 *          thread at a time. There is no global state.
 */
#ifndef THORP_H
#define THORP_H

#include <stddef.h>
#include <stdint.h>

#define THORP_VERSION_MAJOR 1
#define THORP_VERSION_MINOR 1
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
typedef struct thorp_linker thorp_linker;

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

    THORP_ERROR_DATE = -20,   /* no such date */
    THORP_ERROR_NO_DAY = -21, /* that day has not been generated, or is no longer kept */
    THORP_ERROR_NOT_LIVE =
        -22, /* the slot is absent, empty, answered or disabled; or the villager is disabled */
    THORP_ERROR_NOT_OPEN = -23,    /* no conversation is open */
    THORP_ERROR_NOT_OFFERED = -24, /* the open conversation does not offer that choice now */
    THORP_ERROR_VILLAGER = -25,    /* name one exactly when the stat or choice is per villager */
    THORP_ERROR_NO_RUN = -26,      /* no scenario is running */
    THORP_ERROR_NOT_MOBILE = -27,  /* that object cannot be dragged */
    THORP_ERROR_ONTO_ITSELF = -28, /* the dragged object is among the receivers */

    THORP_ERROR_OTHER_PROJECT = -30, /* the save is another game's */
    THORP_ERROR_CHAPTER_GONE = -31,  /* the save's chapter is gone, and none is a fallback */
    THORP_ERROR_NO_JOURNAL = -32,    /* the journal does not reach there under this pack's rules */
    THORP_ERROR_DIVERGED = -33,      /* playing the journal again gave another game */

    THORP_ERROR_PHASE = -40,         /* today has no such later phase */
    THORP_ERROR_AWAY = -41,          /* the villager is at no destination */
    THORP_ERROR_NO_TRANSCRIPT = -42, /* the village lacks THORP_VILLAGE_TRANSCRIPT */

    THORP_ERROR_ADD_ON = -50,  /* an add-on's pack where a game's belongs, or the other way round */
    THORP_ERROR_REFUSED = -51, /* an add-on cannot be linked; the linker's notes say why */
    THORP_ERROR_NOT_LINKED = -52 /* the linker has no result */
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

/* A pack has these only if its content uses them. Content that was written for release 1.0 may have
 * a database of its own with such a name, which then lacks THORP_DATABASE_BUILT_IN. */
#define THORP_DB_MONTHS UINT64_C(0x0F8422CCA9F6C848)
#define THORP_DB_WEEKDAYS UINT64_C(0x7CFCB2C924171E0C)
#define THORP_DB_PHASES UINT64_C(0xC927229594A01C41)
#define THORP_DB_CONDITIONS UINT64_C(0xF5B4A9D7D7D982D2)
#define THORP_DB_SCHEDULES UINT64_C(0xC611F17E1E500B57)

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

/* The nearest of those, or else the locale of the source text. */
THORP_API thorp_result thorp_pack_find_locale(const thorp_pack *pack, const char *locale,
                                              thorp_text *nearest);

/* The project's name, translated. */
THORP_API thorp_result thorp_pack_read_name(const thorp_pack *pack, const char *locale,
                                            thorp_text *name);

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

/* What players see it called: the `name` in its declaration, or else its own; translated. */
THORP_API thorp_result thorp_database_read_title(const thorp_pack *pack, thorp_id database,
                                                 const char *locale, thorp_text *title);

/* Chapters, months, weekdays and phases come in the author's order, scenarios in menu order, and
 * all others in ID order. */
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

/* An opportunity's conversation, or the reply to a choice: all of its lines. THORP_EVENT_LINE tells
 * which of them are said. */
THORP_API thorp_result thorp_item_list_lines(const thorp_pack *pack, thorp_id database,
                                             thorp_id item, const char *locale, thorp_line *out,
                                             uint32_t capacity, uint32_t *count);

/* Of the item's line number `index` (from 0); empty if it has none. */
THORP_API thorp_result thorp_line_read_id(const thorp_pack *pack, thorp_id database, thorp_id item,
                                          uint32_t index, thorp_text *id);

/* The lists of other items that an item has. One that does not apply to the item is empty. */
enum thorp_link {
    THORP_LINK_CHOICES = 0,     /* a top menu, or a choice's follow-ups, in the author's order */
    THORP_LINK_SPAWNPOINTS = 1, /* a destination's, or those where an opportunity may stand */
    THORP_LINK_ENABLED_BY = 2,  /* choices */
    THORP_LINK_DISABLED_BY = 3, /* choices */
    THORP_LINK_CHAPTERS = 4,    /* its filter; empty for any */
    THORP_LINK_WEATHERS = 5,    /* its filter; empty for any */
    THORP_LINK_DESTINATION = 6, /* a spawnpoint's or a schedule's */
    THORP_LINK_TOPICS = 7,      /* an opportunity's or a villager's: choices */
    THORP_LINK_OUTCOMES = 8,    /* a choice's: choices */
    THORP_LINK_CAST = 9,        /* an opportunity's: villagers */
    THORP_LINK_SCHEDULES = 10   /* a villager's, in the order in which they are tried */
};

THORP_API thorp_result thorp_item_list_links(const thorp_pack *pack, thorp_id database,
                                             thorp_id item, uint32_t link, thorp_id *out,
                                             uint32_t capacity, uint32_t *count);

enum thorp_condition { THORP_CONDITION_NONE = 0, THORP_CONDITION_ANY = 1, THORP_CONDITION_ALL = 2 };

typedef struct thorp_item_rules {
    uint32_t starts_enabled;
    uint32_t enable_condition;
    uint32_t disable_condition;
    uint32_t weekdays;   /* bit 0 is Monday, or the game's first weekday; 0 for any */
    uint32_t months;     /* bit 0 is January, or the game's first month; 0 for any */
    uint32_t month_days; /* bit 0 is the 1st; 0 for any */
} thorp_item_rules;

THORP_API thorp_result thorp_item_read_rules(const thorp_pack *pack, thorp_id database,
                                             thorp_id item, thorp_item_rules *rules);

enum thorp_filter {
    THORP_FILTER_CHAPTER = 0,
    THORP_FILTER_WEATHER = 1,
    THORP_FILTER_WEEKDAY = 2,
    THORP_FILTER_MONTH = 3,
    THORP_FILTER_MONTH_DAY = 4,
    THORP_FILTER_PHASE = 5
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

/* What an entry of `requires` reads. Those without a comment are numbers, held against bounds. */
enum thorp_quantity {
    THORP_QUANTITY_STAT = 0,
    THORP_QUANTITY_MADE = 1,
    THORP_QUANTITY_DAYS_SINCE = 2,
    THORP_QUANTITY_DAY = 3,
    THORP_QUANTITY_TIMES_MADE = 4,
    THORP_QUANTITY_YEAR = 5,
    THORP_QUANTITY_ANY = 6,       /* one of its parts holds */
    THORP_QUANTITY_ALL = 7,       /* all of its parts hold */
    THORP_QUANTITY_NOT = 8,       /* its one part does not hold */
    THORP_QUANTITY_CONDITION = 9, /* its one item, a condition, is available */
    THORP_QUANTITY_FILTERS = 10,  /* each of its filters holds */
    THORP_QUANTITY_SPEAKERS = 11, /* the speaker is among its items */
    THORP_QUANTITY_AT = 12,       /* the conversation's destination is among its items */
    THORP_QUANTITY_PRESENT = 13   /* all of its items are at that destination, and enabled */
};

typedef struct thorp_requirement {
    thorp_id stat;
    thorp_id villager; /* 0 with a per-villager stat or choice means the speaker */
    int64_t at_least;  /* INT64_MIN where there is no bound */
    int64_t at_most;   /* INT64_MAX where there is no bound */
    uint32_t quantity;
    uint32_t choice_count; /* see thorp_requirement_list_choices */
} thorp_requirement;

/* A choice's last ones are its costs, one for each. */
THORP_API thorp_result thorp_item_list_requirements(const thorp_pack *pack, thorp_id database,
                                                    thorp_id item, thorp_requirement *out,
                                                    uint32_t capacity, uint32_t *count);

/* The choices that the item's requirement number `index` (from 0) counts, or waits after. */
THORP_API thorp_result thorp_requirement_list_choices(const thorp_pack *pack, thorp_id database,
                                                      thorp_id item, uint32_t index, thorp_id *out,
                                                      uint32_t capacity, uint32_t *count);

/* ---- Reading a pack: requirements that nest -------------------------------------------------- */

/* A CLAUSE is an entry of `requires` at any depth, named by a number that holds for this one pack;
 * 0 is none. Clauses are as the bake simplified them, and equal ones may have the same number. */

/* Those of thorp_item_list_requirements, in the same order. */
THORP_API thorp_result thorp_item_list_clauses(const thorp_pack *pack, thorp_id database,
                                               thorp_id item, uint32_t *out, uint32_t capacity,
                                               uint32_t *count);

/* The one clause for all that line or effect number `index` (from 0) requires; 0 if nothing. */
THORP_API thorp_result thorp_line_read_clause(const thorp_pack *pack, thorp_id database,
                                              thorp_id item, uint32_t index, uint32_t *clause);
THORP_API thorp_result thorp_effect_read_clause(const thorp_pack *pack, thorp_id choice,
                                                uint32_t index, uint32_t *clause);

THORP_API thorp_result thorp_clause_describe(const thorp_pack *pack, uint32_t clause,
                                             thorp_requirement *requirement);

/* Each of these is empty for a clause that has no such thing. */
THORP_API thorp_result thorp_clause_list_parts(const thorp_pack *pack, uint32_t clause,
                                               uint32_t *out, uint32_t capacity, uint32_t *count);

/* The choices, condition, villagers or destinations that it names, as its quantity implies. */
THORP_API thorp_result thorp_clause_list_items(const thorp_pack *pack, uint32_t clause,
                                               thorp_id *out, uint32_t capacity, uint32_t *count);

THORP_API thorp_result thorp_clause_list_filter(const thorp_pack *pack, uint32_t clause,
                                                uint32_t filter, thorp_filter_value *out,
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

enum thorp_then {
    THORP_THEN_END = 0,
    THORP_THEN_DEFER = 1,
    THORP_THEN_STAY = 2,
    THORP_THEN_TOP = 3
};

/* THORP_THEN_END if none is written. Follow-ups, or an outcome, may decide instead. */
THORP_API thorp_result thorp_choice_read_then(const thorp_pack *pack, thorp_id choice,
                                              uint32_t *then);

enum thorp_when {
    THORP_WHEN_NONE = 0, /* it is not automatic */
    THORP_WHEN_DAY_END = 1,
    THORP_WHEN_DAY_START = 2,
    THORP_WHEN_PHASE_START = 3
};

enum thorp_choice_flag {
    THORP_CHOICE_ONCE = 1,
    THORP_CHOICE_COOLDOWN = 2, /* it has one, which may be 0 */
    THORP_CHOICE_PER_VILLAGER = 4,
    THORP_CHOICE_FOR_EACH_VILLAGER = 8,
    THORP_CHOICE_WRITTEN_END = 16 /* it is an outcome whose `end` is written, and so decides */
};

typedef struct thorp_choice_info {
    uint32_t flags;
    uint32_t when;
    int32_t priority;
    uint32_t cooldown; /* in days */
} thorp_choice_info;

THORP_API thorp_result thorp_choice_describe(const thorp_pack *pack, thorp_id choice,
                                             thorp_choice_info *info);

typedef struct thorp_cost {
    thorp_id stat; /* the speaker's, if it is per villager */
    int32_t amount;
    uint32_t reserved;
} thorp_cost;

/* Its price, in the stats' ID order. */
THORP_API thorp_result thorp_choice_list_costs(const thorp_pack *pack, thorp_id choice,
                                               thorp_cost *out, uint32_t capacity, uint32_t *count);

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

/* Its last ones are its costs, one for each, though those are applied first. */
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

/* What the content tells the tools about an item. No rule reads these. */
enum thorp_story_flag {
    THORP_STORY_ENDING = 1, /* a choice of `project.endings` */
    THORP_STORY_BY_GAME = 2 /* a choice that is `madeByGame`, or a stat that is `setByGame` */
};

THORP_API thorp_result thorp_item_read_story_flags(const thorp_pack *pack, thorp_id database,
                                                   thorp_id item, uint32_t *flags);

/* In thousandths, for a month counted from 1. */
THORP_API thorp_result thorp_weather_read_weight(const thorp_pack *pack, thorp_id weather,
                                                 uint32_t month, uint32_t *weight);

THORP_API thorp_result thorp_chapter_read_fallback(const thorp_pack *pack, thorp_id chapter,
                                                   uint32_t *fallback);

THORP_API thorp_result thorp_opportunity_type_read_rank(const thorp_pack *pack,
                                                        thorp_id opportunity_type, int32_t *rank);

typedef struct thorp_schedule_info {
    thorp_id villager;
    thorp_id destination;
    int32_t priority;
    uint32_t reserved;
} thorp_schedule_info;

THORP_API thorp_result thorp_schedule_describe(const thorp_pack *pack, thorp_id schedule,
                                               thorp_schedule_info *info);

/* ---- Reading a pack: the calendar ------------------------------------------------------------ */

/* In the pack's calendar, which is Gregorian unless the content has months, in the years 1 to 9999.
 * All zeroes is "no date". */
typedef struct thorp_date {
    int32_t year;
    int32_t month; /* from 1 */
    int32_t day;   /* from 1 */
    int32_t time;  /* milliseconds since midnight: kept, but read by no rule */
} thorp_date;

typedef struct thorp_calendar {
    thorp_date first_date; /* of a game that names none */
    uint32_t month_count;
    uint32_t weekday_count;
    uint32_t phase_count;      /* 0 without phases */
    uint32_t has_own_months;   /* which are the items of THORP_DB_MONTHS */
    uint32_t has_own_weekdays; /* which are the items of THORP_DB_WEEKDAYS */
    uint32_t reserved;
} thorp_calendar;

THORP_API thorp_result thorp_pack_describe_calendar(const thorp_pack *pack,
                                                    thorp_calendar *calendar);

typedef struct thorp_date_info {
    thorp_id month_id;   /* 0 unless the game has its own */
    thorp_id weekday_id; /* the same */
    uint32_t weekday;    /* from 0, which is Monday or the game's first */
    uint32_t days_in_month;
    uint32_t
        days_since_epoch; /* which is 0001-01-01: two of these give the days between two dates */
    uint32_t reserved;
} thorp_date_info;

/* Both give THORP_ERROR_DATE for a date that the calendar lacks. `days` may be negative. */
THORP_API thorp_result thorp_date_describe(const thorp_pack *pack, const thorp_date *date,
                                           thorp_date_info *info);
THORP_API thorp_result thorp_date_add_days(const thorp_pack *pack, const thorp_date *date,
                                           int32_t days, thorp_date *result);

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

/* The same two for lines, such as a voice file or a mood. */
THORP_API thorp_result thorp_pack_list_line_fields(const thorp_pack *pack, thorp_field *out,
                                                   uint32_t capacity, uint32_t *count);
THORP_API thorp_result thorp_line_list_values(const thorp_pack *pack, thorp_id database,
                                              thorp_id item, uint32_t index, thorp_id field,
                                              const char *locale, thorp_value *out,
                                              uint32_t capacity, uint32_t *count);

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

/* Its ID, translated. */
THORP_API thorp_result thorp_state_read_name(const thorp_pack *pack, thorp_id scenario,
                                             thorp_id object, thorp_id state, const char *locale,
                                             thorp_text *name);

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
    THORP_VILLAGE_NO_EVENTS = 1,  /* for a game that never takes them */
    THORP_VILLAGE_NO_JOURNAL = 2, /* gives up replay, rewinding and undo */
    /* Queues THORP_EVENT_LINE, and keeps and saves the transcript. A game whose lines have
       `requires` needs it. */
    THORP_VILLAGE_TRANSCRIPT = 4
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
    THORP_STATUS_AVAILABLE =
        2 /* enabled, its filters and requirements hold, and it is no resting choice */
};

/* A choice or a condition is read with the speaker of the open conversation, or with none. */
THORP_API thorp_result thorp_item_read_status(const thorp_village *village, thorp_id database,
                                              thorp_id item, uint32_t *status);

/* `villager` is 0 unless the stat is per villager. Setting clamps; `stored` may be NULL. */
THORP_API thorp_result thorp_stat_read(const thorp_village *village, thorp_id stat,
                                       thorp_id villager, int32_t *value);
THORP_API thorp_result thorp_stat_set(thorp_village *village, thorp_id stat, thorp_id villager,
                                      int64_t value, int32_t *stored);

THORP_API thorp_result thorp_chapter_set(thorp_village *village, thorp_id chapter);

/* ---- Days and their phases ------------------------------------------------------------------- */

typedef struct thorp_day_desc {
    uint32_t size;    /* sizeof(thorp_day_desc) */
    uint32_t flags;   /* none yet */
    thorp_date date;  /* no year, month or day: the day after the current date, or the first date */
    thorp_id weather; /* 0 to draw one */
} thorp_day_desc;

/* Ends today, and generates the next day and its first BOARD: the destinations and slots of one
 * phase. One decision, besides those of the automatic choices. */
THORP_API thorp_result thorp_day_generate(thorp_village *village, const thorp_day_desc *desc);

/* Makes the board of a later phase of today; 0 is the next. Decisions are as for a day. */
THORP_API thorp_result thorp_phase_advance(thorp_village *village, thorp_id phase);

/* The date that the next day has, unless the game names another. */
THORP_API thorp_result thorp_village_read_next_date(const thorp_village *village, thorp_date *date);

/* In this section a `day` names a board. A day's number or THORP_TODAY means that day's last, and
 * the `key` of a thorp_board that very one, for as long as it is kept, also in saves. */
#define THORP_TODAY UINT32_C(0xFFFFFFFF)

typedef struct thorp_day_info {
    thorp_id weather;
    thorp_id chapter; /* when the board was made */
    thorp_date date;
    uint32_t number;
    uint32_t weekday; /* 0 is Monday, or the game's first */
    uint32_t destination_count;
    uint32_t slot_count;
} thorp_day_info;

THORP_API thorp_result thorp_day_describe(const thorp_village *village, uint32_t day,
                                          thorp_day_info *info);

typedef struct thorp_board {
    thorp_id phase;      /* 0 without phases */
    thorp_id month_id;   /* 0 unless the game has its own */
    thorp_id weekday_id; /* the same */
    uint32_t key;        /* to pass as a `day` */
    uint32_t reserved;
} thorp_board;

THORP_API thorp_result thorp_day_describe_board(const thorp_village *village, uint32_t day,
                                                thorp_board *board);

/* All the boards of that day, in order. A phase that was skipped has none. */
THORP_API thorp_result thorp_day_list_boards(const thorp_village *village, uint32_t day,
                                             thorp_board *out, uint32_t capacity, uint32_t *count);

THORP_API thorp_result thorp_day_list_destinations(const thorp_village *village, uint32_t day,
                                                   thorp_id *out, uint32_t capacity,
                                                   uint32_t *count);

enum thorp_slot_flag {
    THORP_SLOT_OPENED = 1,
    THORP_SLOT_ANSWERED = 2,
    THORP_SLOT_LIVE = 4 /* it is on the newest board, and can be opened now */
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

/* The villagers who stand in a slot beside its own, in ID order. */
THORP_API thorp_result thorp_slot_list_cast(const thorp_village *village, uint32_t day,
                                            thorp_id spawnpoint, thorp_id *out, uint32_t capacity,
                                            uint32_t *count);

enum thorp_presence_flag {
    THORP_PRESENCE_CAST = 1, /* the slot's own villager is another */
    THORP_PRESENCE_LIVE = 2  /* it is the newest board, and they can be visited now */
};

typedef struct thorp_presence {
    thorp_id villager;
    thorp_id destination; /* 0 if they are away */
    thorp_id spawnpoint;  /* of the slot that they stand in, or 0 */
    thorp_id schedule;    /* that they follow instead, or 0 */
    uint32_t flags;
    uint32_t reserved;
} thorp_presence;

/* The villagers who are present anywhere, in ID order; those whom a patch removed come last. */
THORP_API thorp_result thorp_day_list_present(const thorp_village *village, uint32_t day,
                                              thorp_presence *out, uint32_t capacity,
                                              uint32_t *count);

/* Where a villager is on the newest board. */
THORP_API thorp_result thorp_villager_locate(const thorp_village *village, thorp_id villager,
                                             thorp_presence *presence);

/* ---- Conversations and choices --------------------------------------------------------------- */

/* A CONVERSATION is an opened slot or a visit, and one is open at a time. Its first opening on a
 * board takes a topic, if one is available. A slot without choices is then answered and closed. */
THORP_API thorp_result thorp_slot_open(thorp_village *village, thorp_id spawnpoint);
THORP_API thorp_result thorp_villager_visit(thorp_village *village, thorp_id villager);

/* This and thorp_slot_list_offers serve a visit too. */
THORP_API thorp_result thorp_slot_close(thorp_village *village);

typedef struct thorp_conversation {
    thorp_id villager; /* the speaker, or 0 */
    thorp_id destination;
    thorp_id spawnpoint;  /* 0 for a visit */
    thorp_id opportunity; /* the same */
    thorp_id menu;        /* the choice whose follow-ups it is; 0 for the top menu */
    uint32_t is_live;     /* it offers nothing otherwise */
    uint32_t reserved;
} thorp_conversation;

/* Of the open one; THORP_ERROR_NOT_OPEN without, as after a slot that closed itself. */
THORP_API thorp_result thorp_conversation_describe(const thorp_village *village,
                                                   thorp_conversation *conversation);

/* All the choices of its menu, so that those which are not offered can be greyed out. None
 * unless it is live. */
THORP_API thorp_result thorp_conversation_list_menu(const thorp_village *village, thorp_id *out,
                                                    uint32_t capacity, uint32_t *count);

/* The choices that the open conversation offers now, in the author's order. */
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

/* Takes a choice that the open conversation offers. One decision, and two for each outcome. */
THORP_API thorp_result thorp_choice_choose(thorp_village *village, thorp_id choice);

/* Makes any choice, available or not, without a speaker. Decisions are the same. */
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

/* How a choice that is per villager was made with one speaker. This record has no date. */
THORP_API thorp_result thorp_choice_read_speaker_record(const thorp_village *village,
                                                        thorp_id choice, thorp_id villager,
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
    THORP_EVENT_DAY = 1,       /* value: its number; item: its first phase, if any. Comes last */
    THORP_EVENT_OPEN = 2,      /* item: the opportunity; villager, spawnpoint */
    THORP_EVENT_PREVIEW = 3,   /* item and choice: the choice; villager, spawnpoint */
    THORP_EVENT_CHOICE = 4,    /* the same, where villager is any speaker; value: its thorp_cause */
    THORP_EVENT_ENABLED = 5,   /* item; choice: the cause, or 0 for delayed enabling */
    THORP_EVENT_DISABLED = 6,  /* the same */
    THORP_EVENT_STAT = 7,      /* item, villager; rolled: the amount; value: the stat afterwards */
    THORP_EVENT_CHAPTER = 8,   /* item */
    THORP_EVENT_BEHAVIOR = 9,  /* item; villager: the speaker; key. See thorp_event_list_values */
    THORP_EVENT_SCENARIO = 10, /* item: the scenario that was started */
    THORP_EVENT_STEP = 11,     /* item: the scenario; step */
    THORP_EVENT_PHASE = 12,    /* item; value: the day's number. Comes last, after advancing */
    THORP_EVENT_VISIT = 13,    /* item and villager: the villager */
    /* A line was said, of the opening or the choice just before. item: whose line it is; value: its
     * position in thorp_item_list_lines; villager: the line's own speaker; spawnpoint. */
    THORP_EVENT_LINE = 14
};

/* Why a choice was made. Its events come together, and those of its outcome follow them. */
enum thorp_cause {
    THORP_CAUSE_CALL = 0, /* it was chosen or made, or is the prize of a scenario */
    THORP_CAUSE_AUTOMATIC = 1,
    THORP_CAUSE_TOPIC = 2,
    THORP_CAUSE_OUTCOME = 3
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

/* What has been said since the call that made the newest board began, also before a load: its
 * events of the kinds OPEN, VISIT, LINE and CHOICE, but for choices that are made outside a
 * conversation and have no lines. A load follows a line that has moved in its record, and drops one
 * that is gone or reworded. */
THORP_API thorp_result thorp_village_list_transcript(const thorp_village *village, thorp_event *out,
                                                     uint32_t capacity, uint32_t *count);

/* An argument of a THORP_EVENT_BEHAVIOR, with a range rolled. */
THORP_API thorp_result thorp_event_list_values(const thorp_pack *pack, const thorp_event *event,
                                               thorp_id field, const char *locale, thorp_value *out,
                                               uint32_t capacity, uint32_t *count);

/* ---- Explaining today ------------------------------------------------------------------------ */

/* `database` and `item` say whom a reason is about: the one that was asked after, or a villager,
 * destination, schedule or condition that it depends on. The other members are set as named here.
 */
enum thorp_reason_kind {
    /* It stands at `spawnpoint`, a villager with the opportunity `other`. What follows made it not
       live. */
    THORP_REASON_PLACED = 1,
    THORP_REASON_ANSWERED = 2,    /* it was answered today */
    THORP_REASON_DISABLED = 3,    /* by the choice `other`, on `day` */
    THORP_REASON_NOT_ENABLED = 4, /* it starts disabled, and its enable condition has not fired */
    THORP_REASON_CHAPTER = 5,     /* its filter lacks the day's chapter, `other` */
    THORP_REASON_WEATHER = 6,     /* its filter lacks the day's weather, `other` */
    THORP_REASON_WEEKDAY = 7,     /* its filter lacks `value`, from 0, or the game's own `other` */
    THORP_REASON_MONTH = 8,       /* its filter lacks `value`, from 1, or the game's own `other` */
    THORP_REASON_MONTH_DAY = 9,   /* its filter lacks `value` */
    /* Number `index` failed on `value`, which is -1 for the days since "never"; `other` is the
     * villager whose stat or record that is. If it is no number, its clause's reason follows. */
    THORP_REASON_REQUIREMENT = 10,
    THORP_REASON_SPENT =
        11, /* it is `once`, and was answered or made on `day`; `other`: with whom */
    THORP_REASON_RESTING = 12, /* since `day`, up to and including `value`; `other`: with whom */
    THORP_REASON_VILLAGER_BUSY = 13, /* with the opportunity `other`, at `spawnpoint` */
    THORP_REASON_SLOT_TAKEN = 14,    /* `spawnpoint` went to the opportunity `other` */
    THORP_REASON_OTHER_RULES = 15,   /* nothing is in its way, but another pack made the day */
    THORP_REASON_NO_SPAWNPOINT = 16, /* its destinations have none */
    THORP_REASON_PHASE = 17,         /* its filter lacks the board's phase, `other` */
    /* The clause `index` fails. For a number, `value` and `other` are as for a requirement. For
     * filters, `value` is the first that fails. `other` is the speaker for SPEAKERS, the
     * destination for AT, and the first who is missing for PRESENT. The reasons of a condition, or
     * of the parts that decide, follow. A NOT has none of its own. */
    THORP_REASON_CLAUSE_FAILS = 18,
    THORP_REASON_CLAUSE_HOLDS = 19, /* the same, of one that holds under a `not` */
    THORP_REASON_CAST = 20,         /* `other`, of its cast, was not free; their reasons follow */
    THORP_REASON_SCHEDULED = 21,    /* they follow the schedule `other` */
    THORP_REASON_AWAY = 22,         /* they have no slot, and follow no schedule */
    THORP_REASON_COST =
        23 /* cost number `index` is more than the `value` that there is; `other`: whose */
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

/* Reasons form a tree: those that "follow" another, as said above, are one deeper than it. */
THORP_API uint32_t thorp_reason_depth(const thorp_reason *reason);

/* Why an opportunity is or is not on the newest board: one reason or more. An absence is explained
 * by the village as it was when the board was made, whatever has happened since. */
THORP_API thorp_result thorp_opportunity_list_reasons(const thorp_village *village,
                                                      thorp_id opportunity, thorp_reason *out,
                                                      uint32_t capacity, uint32_t *count);

/* The same for a villager: PLACED, SCHEDULED or AWAY, and then what kept them from the board or
 * from each schedule that was tried. */
THORP_API thorp_result thorp_villager_list_reasons(const thorp_village *village, thorp_id villager,
                                                   thorp_reason *out, uint32_t capacity,
                                                   uint32_t *count);

/* Why any item is not available now, as for a choice that is greyed out; empty if it is. */
THORP_API thorp_result thorp_item_list_obstacles(const thorp_village *village, thorp_id database,
                                                 thorp_id item, thorp_reason *out,
                                                 uint32_t capacity, uint32_t *count);

/* The same as if that villager were visited, without visiting them: whether they would take a gift,
 * or a condition such as "is a friend" holds for them. */
THORP_API thorp_result thorp_item_list_obstacles_with(const thorp_village *village,
                                                      thorp_id database, thorp_id item,
                                                      thorp_id villager, thorp_reason *out,
                                                      uint32_t capacity, uint32_t *count);

/* The opportunities of rank `min_rank` or more that were a candidate on the newest board, but
 * lost their villager, their cast or their slots to others. */
THORP_API thorp_result thorp_day_list_passed_over(const thorp_village *village, int32_t min_rank,
                                                  thorp_id *out, uint32_t capacity,
                                                  uint32_t *count);

/* ---- Formatting text ------------------------------------------------------------------------- */

typedef struct thorp_placeholder {
    int64_t number;
    const char *name;
    const char *text; /* NULL for the number */
} thorp_placeholder;

/* Fills in a text's placeholders, plurals and selects. Give the `locale` that the text was asked
 * for in: plurals follow the language in which the pack found it. For a text of the game's own,
 * pass no pack, and they follow `locale` itself.
 *
 * `*size` is that of the whole result, with its NUL. A buffer that is too short is handled as for a
 * list, and still gets whole characters and a NUL. `out` must not overlap the text or a value. */
THORP_API thorp_result thorp_text_format(const thorp_pack *pack, const char *text,
                                         const char *locale, const thorp_placeholder *values,
                                         uint32_t value_count, char *out, size_t capacity,
                                         size_t *size);

/* The same, where a stat's name that is not among the `values` gives its value. One that is per
 * villager is the `speaker`'s, or with 0 that of the open conversation's. */
THORP_API thorp_result thorp_village_format_text(const thorp_village *village, const char *text,
                                                 const char *locale, thorp_id speaker,
                                                 const thorp_placeholder *values,
                                                 uint32_t value_count, char *out, size_t capacity,
                                                 size_t *size);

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

/* The IDs of the saved month and phase; empty where the game has none of its own. */
typedef struct thorp_save_time {
    thorp_text month;
    thorp_text phase;
} thorp_save_time;

THORP_API thorp_result thorp_save_describe_time(const thorp_save *save, thorp_save_time *time);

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
    THORP_FINDING_RESTORED = 12, /* a chapter or a run that an earlier pack lacked is back */
    THORP_FINDING_DATE_GONE =
        13, /* the calendar lacks today's date; the item is its month, if any */
    THORP_FINDING_PHASE_GONE = 14, /* the board is today's last; the item is its phase, if any */
    THORP_FINDING_MENU_GONE =
        15 /* the top menu is back at this spawnpoint, or with this villager */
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

/* Goes back to just after the first board of `day` (0 for the start), and forgets all that
 * followed. */
THORP_API thorp_result thorp_village_rewind(thorp_village *village, uint32_t day);

/* Takes back the last call that changed the village, with all the choices that it made. */
THORP_API thorp_result thorp_village_undo(thorp_village *village);

/* ---- Add-ons --------------------------------------------------------------------------------- */

/* An ADD-ON is a pack that holds only what it adds to a game's and changes in it. It is opened like
 * any other, and LINKING it to the game's gives an ordinary pack to play. */

/* The `project.id` of the game and of each add-on that it extends; empty for a game's pack. */
THORP_API thorp_result thorp_pack_list_extended(const thorp_pack *pack, thorp_text *out,
                                                uint32_t capacity, uint32_t *count);

typedef struct thorp_add_on {
    thorp_text project;
    thorp_text version;
} thorp_add_on;

/* Those that were linked into a pack, or into the one that a save was made with, in order. */
THORP_API thorp_result thorp_pack_list_add_ons(const thorp_pack *pack, thorp_add_on *out,
                                               uint32_t capacity, uint32_t *count);
THORP_API thorp_result thorp_save_list_add_ons(const thorp_save *save, thorp_add_on *out,
                                               uint32_t capacity, uint32_t *count);

/* The `project.id` of the add-on that an asset comes from, whose folder has it unless it is
 * embedded; empty for the game's. */
THORP_API thorp_result thorp_asset_read_add_on(const thorp_pack *pack, const char *path,
                                               thorp_text *project);

/* ---- Linking. A game that calls none of these links none of their code. ---------------------- */

enum thorp_linker_flag {
    THORP_LINKER_SKIP_REFUSED = 1 /* link the others, if an add-on is refused */
};

typedef struct thorp_linker_desc {
    uint32_t size; /* sizeof(thorp_linker_desc) */
    uint32_t flags;
    const thorp_allocator *allocator;
} thorp_linker_desc;

/* The game's pack and the add-ons' must outlive the linker. They apply in the order of adding, and
 * there may be 1,000. Adding one drops any result. */
THORP_API thorp_result thorp_linker_create(const thorp_pack *game, const thorp_linker_desc *desc,
                                           thorp_linker **linker);
THORP_API thorp_result thorp_linker_add(thorp_linker *linker, const thorp_pack *add_on);

/* NULL is ignored. */
THORP_API void thorp_linker_destroy(thorp_linker *linker);

/* Whether linking would give the pack that the game kept from an earlier time. It reads only the
 * packs' headers. That pack keeps no notes: an add-on that it does not list was refused. */
THORP_API thorp_result thorp_linker_check_cache(const thorp_linker *linker,
                                                const thorp_pack *cached, uint32_t *is_current);

/* Verifies each pack, and links them. The same packs in the same order give the same bytes. With
 * THORP_ERROR_REFUSED there are notes all the same. */
THORP_API thorp_result thorp_linker_link(thorp_linker *linker);

/* Every kind but the first two refuses `add_on`. */
enum thorp_note_kind {
    THORP_NOTE_FIELD_CONFLICT = 1, /* it sets a field that `other` sets too, and wins */
    THORP_NOTE_ASSET_CONFLICT = 2, /* it replaces the asset `item` of `other` */
    THORP_NOTE_DAMAGED = 3,
    THORP_NOTE_MISSING_PACK = 4, /* `item`, which it extends, is absent, later or refused */
    THORP_NOTE_LISTED_TWICE = 5, /* `other` has the same project, `item` */
    THORP_NOTE_GONE = 6,         /* the item or field that it refers to or patches is gone */
    THORP_NOTE_OTHER_TYPE = 7,   /* a field, a database or the calendar differs in `other` */
    THORP_NOTE_DUPLICATE_ID = 8, /* `other` has that ID too, or had it */
    THORP_NOTE_INVALID = 9       /* with `other`, the result is one that a bake would refuse */
};

/* A pack is named by its position: 0 is the game's, and the add-ons follow as they were added. Each
 * text is empty where it does not apply, and lasts until the linker links again or is destroyed. */
typedef struct thorp_note {
    uint32_t kind;
    uint32_t add_on;
    uint32_t other;
    uint32_t is_refusal;
    thorp_text database;
    thorp_text item;
    thorp_text field;
    thorp_text message; /* all of that as an English sentence, with the packs' IDs */
} thorp_note;

THORP_API thorp_result thorp_linker_list_notes(const thorp_linker *linker, thorp_note *out,
                                               uint32_t capacity, uint32_t *count);

/* The result: as a pack of its own, which outlives the linker and has its allocator; as bytes, in
 * the way of thorp_village_save_memory; or as a file, in the way of thorp_village_save_path. */
THORP_API thorp_result thorp_linker_open_pack(const thorp_linker *linker, thorp_pack **pack);
THORP_API thorp_result thorp_linker_save_memory(const thorp_linker *linker, void *out,
                                                size_t capacity, size_t *size);
THORP_API thorp_result thorp_linker_save_path(const thorp_linker *linker, const char *path);

#ifdef __cplusplus
}
#endif

#endif
