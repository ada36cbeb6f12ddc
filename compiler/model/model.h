/* The content as typed records. The readers fill it, resolving turns references into indices, and
 * the later passes only read it. Strings are composed and NUL-terminated; absent ones are NULL. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "base/arena.h"
#include "base/hash_map.h"
#include "base/release.h"
#include "format/filters.h"
#include "model/scenario.h"
#include "model/text.h"
#include "model/unread.h"
#include "source/tree.h"

#include <stdbool.h>
#include <thorp.h>

/* A mention of a record. The field that holds it says of which database. */
typedef struct reference {
    const char *id; /* NULL if the field is absent */
    place at;
    uint32_t index; /* once resolved, into the database's records; NO_INDEX if absent */
} reference;

/* Once resolved, a list has no repeats, and is sorted by index unless its order matters. */
typedef SLICE(reference) reference_list;

/* ---- The game's own fields ---- */

typedef struct field {
    const char *name;
    place at;
    enum thorp_value_type type;
    bool is_list;
    bool is_optional;
    uint32_t database; /* that a reference points into */
} field;

/* By name, bytewise. */
typedef SLICE(field) field_list;

typedef union value {
    struct {
        int64_t low;  /* an int, or a bool as 0 or 1 */
        int64_t high; /* the same, but in a behavior's argument that is a range */
    } integer;
    double real;
    translatable text; /* string and text */
    uint32_t asset;    /* see asset_path */
    reference target;
} value;

/* A field that is present. A record's empty list is absent; an argument's is present. */
typedef struct property {
    uint32_t field;
    SLICE(value) values;
} property;

/* By field. */
typedef SLICE(property) property_list;

/* ---- When an item is available ---- */

typedef struct trigger {
    enum thorp_condition condition; /* NONE with an empty list, and the list is empty with NONE */
    reference_list choices;
} trigger;

typedef struct requirement requirement;
typedef SLICE(requirement) requirement_list;

/* An entry of `requires`. One that is written with filters of several kinds, such as `at` and
 * `phases`, is an ALL of one part for each kind. */
struct requirement {
    enum thorp_quantity quantity;
    bool faulty; /* an error was reported in it, so what it seems to lack may be there */
    place at;

    /* Of a number; absent or empty in any other. */
    reference stat;
    reference villager;
    reference_list choices; /* those counted, or the one whose record is read */
    int64_t at_least;       /* INT64_MIN where there is no bound */
    int64_t at_most;        /* INT64_MAX where there is no bound */

    union {
        requirement_list parts;  /* of ANY, ALL and NOT */
        reference_list named;    /* of CONDITION, which has one; of SPEAKERS, AT and PRESENT */
        reference_list *filters; /* of FILTERS: one list for each, as in a gate */
    };
};

/* The database of what a requirement names; DB_NONE if it has no `named`. */
static inline enum database_index requirement_database(enum thorp_quantity quantity) {
    switch (quantity) {
    case THORP_QUANTITY_CONDITION: return DB_CONDITIONS;
    case THORP_QUANTITY_AT: return DB_DESTINATIONS;
    case THORP_QUANTITY_SPEAKERS:
    case THORP_QUANTITY_PRESENT: return DB_VILLAGERS;
    default: return DB_NONE;
    }
}

typedef struct gate {
    bool starts_enabled;
    trigger enable;
    trigger disable;
    /* The values that each lets through; empty for any. A value's index is its position among the
     * filter's values, and one that is no record has no ID. */
    reference_list filters[FILTER_COUNT];
    /* As written; then a condition's `any`, or one for each of a choice's costs. */
    requirement_list requirements;
} gate;

static inline bool gate_has_filters(const gate *rules) {
    for (filter_kind filter = 0; rules && filter < FILTER_COUNT; filter++) {
        if (rules->filters[filter].count) {
            return true;
        }
    }
    return false;
}

static inline bool gate_is_always_open(const gate *rules) {
    return rules->starts_enabled && !rules->enable.choices.count && !rules->disable.choices.count &&
           !gate_has_filters(rules) && !rules->requirements.count;
}

/* ---- What each built-in database adds to a record ---- */

typedef struct effect {
    enum thorp_effect_kind kind;
    uint8_t chance;
    bool faulty; /* as in a requirement */
    place at;
    reference target; /* a stat, chapter, behavior or scenario, by kind */
    union {
        reference villager;      /* of ADD and SET */
        reference on_gold;       /* of SCENARIO */
        property_list arguments; /* of BEHAVIOR */
    };
    int32_t low;
    int32_t high;
    requirement *requirement; /* an ALL of its `requires`; NULL without */
} effect;

static inline enum database_index effect_database(enum thorp_effect_kind kind) {
    switch (kind) {
    case THORP_EFFECT_CHAPTER: return DB_CHAPTERS;
    case THORP_EFFECT_BEHAVIOR: return DB_BEHAVIORS;
    case THORP_EFFECT_SCENARIO: return DB_SCENARIOS;
    default: return DB_STATS;
    }
}

typedef struct opportunity {
    reference villager;
    reference type;         /* always resolved: absent means filler */
    reference_list choices; /* in the author's order */
    reference_list topics;
    reference_list cast;
    reference_list spawnpoints; /* once resolved, with those of its destinations */
    struct {
        reference_list spawnpoints;
        reference_list destinations;
    } written;
    uint32_t weight; /* in thousandths */
    uint32_t cooldown;
    bool once;
    bool faulty; /* as in a requirement */
} opportunity;

/* What most choices do without, kept apart so that it costs them no memory. */
typedef struct choice_extras {
    reference_list follow_ups; /* in the author's order */
    reference_list outcomes;
    enum thorp_when when;
    int32_t priority;
    uint32_t cooldown;
    /* Its costs are spelt out as this many of its last effects, and of its gate's last
     * requirements. Once resolved, they are in the stats' ID order. */
    uint32_t cost_count;
    bool once;
    bool has_cooldown;
    bool per_villager;
    bool for_each_villager;
    bool faulty; /* as in a requirement */
} choice_extras;

/* A default that is written out changes no byte of the pack. */
static inline bool extras_are_defaults(const choice_extras *extras) {
    return !extras->follow_ups.count && !extras->outcomes.count && !extras->when &&
           !extras->priority && !extras->cost_count && !extras->once && !extras->has_cooldown &&
           !extras->per_villager && !extras->faulty;
}

typedef struct choice {
    SLICE(effect) effects;
    enum thorp_then then;
    bool has_then; /* it is written */
    bool made_by_game;
    choice_extras *extras; /* NULL without any; read it with extras_of */
} choice;

static inline const choice_extras *extras_of(const choice *answer) {
    static const choice_extras none;
    return answer->extras ? answer->extras : &none;
}

typedef struct villager_talk {
    reference_list choices; /* in the author's order */
    reference_list topics;
} villager_talk;

typedef struct schedule {
    reference villager;
    reference destination;
    int32_t priority;
} schedule;

typedef struct stat_limits {
    int32_t start;
    int32_t min;
    int32_t max;
    bool per_villager;
    bool set_by_game;
    bool faulty; /* as in a requirement */
} stat_limits;

typedef enum { PLACEHOLDER_TEXT, PLACEHOLDER_INT } placeholder_type;

typedef struct placeholder {
    placeholder_type type;
    reference_list values; /* the keys of a select, which are never resolved; empty for any */
} placeholder;

typedef struct line {
    const char *id;
    place at;
    const char *notes;
    property_list properties;
    reference speaker;
    translatable text;
    requirement *requirement; /* as in an effect */
} line;

typedef struct former_id {
    const char *id;
    place at;
} former_id;

/* What most records do without, kept apart so that it costs them no memory. */
typedef struct record_details {
    translatable name;
    const char *notes;
    SLICE(former_id) former_ids; /* by ID, bytewise */
    property_list properties;
} record_details;

typedef struct record {
    const char *id;
    uint64_t hash;
    place at; /* of its ID */
    translatable text;
    record_details *details; /* NULL without any; use details_of and set_details */
    gate *gate;              /* NULL if it is always available */
    SLICE(line) lines;
    union {
        opportunity *opportunity;
        choice choice;
        villager_talk villager;
        schedule *schedule;
        uint32_t days;              /* a month's */
        reference_list spawnpoints; /* a destination's */
        bool fallback;              /* a chapter's */
        uint32_t *month_weights;    /* a weather's, one for each month, in thousandths */
        stat_limits stat;
        int32_t rank;         /* an opportunity type's */
        uint32_t destination; /* a spawnpoint's */
        field_list arguments; /* a behavior's */
        bool has_any;         /* a condition's: its last requirement is its `any` */
        scenario *scenario;
        placeholder placeholder;
    } as;
} record;

static inline const record_details *details_of(const record *item) {
    static const record_details none;
    return item->details ? item->details : &none;
}

/* Gives the record a copy of its own, so that a copy of the record keeps what it had. */
void set_details(record *item, const record_details *details, arena *pool);

typedef struct database {
    const char *name;
    translatable title; /* absent for a built-in one that the content does not name */
    place title_at;
    bool switchable;
    bool delayed;
    bool shadowed; /* it is built in, but the game has its own of that name; so it stays empty */
    field_list fields;
    LIST(record *)
    records; /* once resolved, in ID order; chapters, months, weekdays and phases in the author's */
    hash_map by_hash;
} database;

typedef struct project {
    place at; /* NOWHERE if there is no `project` */
    const char *id;
    const char *name;
    translatable *title; /* its name, with the translations; NULL if there is no `project` */
    const char *version;
    const char *locale;
    release written_for;
    enum thorp_placement placement;
    reference_list endings;
    reference_list extends;   /* of an add-on: projects, with their indices among the bases */
    SLICE(former_id) removed; /* each "database/id" whose removal is meant; by ID, bytewise */
} project;

/* The built-in databases come first, as enum database_index numbers them, and then the game's own
 * by name. */
typedef struct model {
    source_tree *tree;
    project project;
    LIST(database) databases;
    /* Resolving moves them here from DB_PLACEHOLDERS, since they are no items of the game. */
    database placeholders;
    LIST(const char *) locales; /* those with a translation, bytewise */
    struct add_on *add_on;      /* NULL for a game */
    arena pool;

    /* For the readers and for resolving alone. */
    struct village_cache *cache;
    bool owns_cache;
    unread_parts unread;
    LIST(reference) unread_choices; /* listed under the condition None, and only checked */
    LIST(struct calendar_fields *) calendar_fields;
} model;

/* Starts with the built-in databases, empty. */
void model_init(model *content, source_tree *tree);
void model_free(model *content);

static inline uint32_t model_count(const model *content, uint32_t database_index) {
    return content->databases.items[database_index].records.count;
}

static inline record *model_record(const model *content, uint32_t database_index, uint32_t index) {
    return content->databases.items[database_index].records.items[index];
}

static inline const choice_extras *extras_at(const model *content, uint32_t choice_index) {
    return extras_of(&model_record(content, DB_CHOICES, choice_index)->as.choice);
}

static inline field_list line_fields_of(const model *content) {
    return content->databases.items[DB_LINE_FIELDS].fields;
}

/* The choice whose record a `daysSince` or a `timesMade` reads; NULL for any other entry. */
static inline const record *choice_read_by(const model *content, const requirement *entry) {
    bool reads = entry->quantity == THORP_QUANTITY_DAYS_SINCE ||
                 entry->quantity == THORP_QUANTITY_TIMES_MADE;
    uint32_t index = reads && entry->choices.count ? entry->choices.items[0].index : NO_INDEX;
    return index == NO_INDEX ? NULL : model_record(content, DB_CHOICES, index);
}

/* How many values a filter has: the records of its database, or else the usual ones. */
static inline uint32_t model_filter_size(const model *content, filter_kind filter) {
    const filter_info *info = &th_filters[filter];
    uint32_t records = info->database == DB_NONE ? 0 : model_count(content, info->database);
    return records ? records : info->usual;
}

/* False for a built-in database after the numbered ones that has no record and is no field's type,
 * as a shadowed one never is. What is written about the content leaves such a database out. */
bool model_uses_database(const model *content, uint32_t database_index);

/* Some records of one database: a share of work for a thread. */
typedef struct record_batch {
    uint32_t database;
    uint32_t first;
    uint32_t end;
} record_batch;

typedef LIST(record_batch) batch_list;

/* All the records. The caller frees the list. */
batch_list model_batches(const model *content);

/* Once resolved: the record's index, or NO_INDEX. */
uint32_t model_find(const model *content, uint32_t database_index, const char *id);

#endif
