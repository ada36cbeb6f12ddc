/* The fields of village files. These tables drive reading, suggestions and the JSON Schema.
 *
 * A field or database that comes after 1.0 must not break content that has its own of that name. So
 * each carries its release, and in content written for an earlier one, the game's own shadows it.
 */
#ifndef MODEL_FIELDS_H
#define MODEL_FIELDS_H

#include "model/model.h"
#include "source/spelling.h"

/* What a field takes. */
typedef enum {
    /* These are read by the table alone, and stored at the field's offset as: */
    SHAPE_ID,         /* const char * */
    SHAPE_TEXT,       /* const char *, which a translatable begins with */
    SHAPE_BOOLEAN,    /* bool */
    SHAPE_INTEGER,    /* 32 bits, from `min` to `max` */
    SHAPE_PERCENT,    /* uint8_t */
    SHAPE_BOUND,      /* int64_t */
    SHAPE_WEIGHT,     /* uint32_t, in thousandths */
    SHAPE_WORD,       /* an enum, in the order of `words` from `min` on */
    SHAPE_REFERENCE,  /* reference, into `database` */
    SHAPE_REFERENCES, /* reference_list */
    /* These have readers of their own. */
    SHAPE_KEY_ID,
    SHAPE_ONE_ID,
    SHAPE_NAMES, /* a filter's values: records of `database` */
    SHAPE_DAYS,  /* the same, or while it has none, `words` or the numbers up to `max` */
    SHAPE_CLOCK,
    SHAPE_RELEASE,
    SHAPE_IDS,
    SHAPE_STRINGS,
    SHAPE_WARNINGS,
    SHAPE_AMOUNT,
    SHAPE_MONTH_WEIGHTS,
    SHAPE_COSTS,
    SHAPE_OBJECT,  /* with the fields of `table` */
    SHAPE_OBJECTS, /* each with the fields of `table` */
    SHAPE_RECORDS, /* of `database` */
    SHAPE_FIELD_TYPES,
    SHAPE_ARGUMENTS
} field_shape;

typedef struct field_spec {
    word word;
    const char *help;
    field_shape shape;
    uint32_t offset;
    bool required;
    int32_t min;
    int32_t max;
    uint32_t database; /* that it refers to, or without which it has no meaning */
    const vocabulary *words;
    const struct field_table *table;
    release since; /* that brought it; left out, that of its table */
} field_spec;

typedef struct field_table {
    vocabulary names;  /* of field_spec */
    const char *owner; /* such as "an effect" */
} field_table;

static inline const field_spec *table_field(const field_table *table, uint32_t index) {
    return (const field_spec *)table->names.entries + index;
}

/* Each table's fields, in its order. */
enum { RECORD_ID, RECORD_TEXT, RECORD_NAME, RECORD_FORMER_IDS, RECORD_FIELDS };
enum {
    GATE_ENABLED_BY,
    GATE_ENABLE_CONDITION,
    GATE_DISABLED_BY,
    GATE_DISABLE_CONDITION,
    GATE_STARTS_ENABLED,
    GATE_FIRST_FILTER, /* and the others, as filters.def has them */
    GATE_REQUIRES = GATE_FIRST_FILTER + FILTER_COUNT,
    GATE_FIELDS
};
enum {
    REQUIRE_STAT, /* an entry has one of these nine, or else filters */
    REQUIRE_MADE,
    REQUIRE_DAYS_SINCE,
    REQUIRE_CLOCK,
    REQUIRE_TIMES_MADE,
    REQUIRE_ANY,
    REQUIRE_ALL,
    REQUIRE_NOT,
    REQUIRE_CONDITION,
    REQUIRE_FIRST_FILTER, /* and the others, as filters.def has them */
    REQUIRE_SPEAKERS = REQUIRE_FIRST_FILTER + FILTER_COUNT,
    REQUIRE_AT,
    REQUIRE_PRESENT,
    REQUIRE_VILLAGER,
    REQUIRE_AT_LEAST,
    REQUIRE_AT_MOST,
    REQUIRE_FIELDS
};
enum {
    EFFECT_STAT, /* the four targets */
    EFFECT_CHAPTER,
    EFFECT_BEHAVIOR,
    EFFECT_SCENARIO,
    EFFECT_ADD,
    EFFECT_SET,
    EFFECT_VILLAGER,
    EFFECT_ARGS,
    EFFECT_ON_GOLD,
    EFFECT_CHANCE,
    EFFECT_REQUIRES,
    EFFECT_FIELDS
};
enum { LINE_TAG, LINE_SPEAKER, LINE_TEXT, LINE_REQUIRES, LINE_FIELDS };
enum {
    OPPORTUNITY_VILLAGER,
    OPPORTUNITY_CHOICES,
    OPPORTUNITY_SPAWNPOINTS,
    OPPORTUNITY_DESTINATIONS,
    OPPORTUNITY_TYPE,
    OPPORTUNITY_WEIGHT,
    OPPORTUNITY_ONCE,
    OPPORTUNITY_COOLDOWN,
    OPPORTUNITY_LINES,
    OPPORTUNITY_TOPIC_LIST,
    OPPORTUNITY_CAST_LIST
};
enum {
    CHOICE_EFFECTS,
    CHOICE_THEN,
    CHOICE_LINES,
    EXTRA_FOLLOW_UPS, /* from here on, they are kept in its choice_extras */
    EXTRA_OUTCOMES,
    EXTRA_COSTS,
    EXTRA_ONCE,
    EXTRA_COOLDOWN,
    EXTRA_PER_VILLAGER,
    EXTRA_WHEN,
    EXTRA_PRIORITY,
    EXTRA_FOR_EACH_VILLAGER,
    CHOICE_BY_GAME, /* but for this one */
    CHOICE_FIELDS
};
enum { VILLAGER_CHOICE_LIST, VILLAGER_TOPIC_LIST };
enum { CONDITION_ANY_LIST };
enum { PLACEHOLDER_TYPE, PLACEHOLDER_VALUES };
enum { STAT_START, STAT_MIN, STAT_MAX, STAT_PER_VILLAGER, STAT_BY_GAME };
enum {
    PROJECT_ID,
    PROJECT_NAME,
    PROJECT_VERSION,
    PROJECT_LOCALE,
    PROJECT_EXCLUDE,
    PROJECT_PLACEMENT,
    PROJECT_ALLOW,
    PROJECT_REMOVED,
    PROJECT_THORP,
    PROJECT_ENDINGS,
    PROJECT_EXTENDS,
    PROJECT_SHEETS,
    PROJECT_FIELDS
};
enum {
    DECLARATION_ID,
    DECLARATION_FIELD_TYPES,
    DECLARATION_APPLIES,
    DECLARATION_NAME,
    DECLARATION_TEXT,
    DECLARATION_ALLOW,
    DECLARATION_FIELDS
};

extern const field_table record_table; /* of every record */
extern const field_table gate_table;   /* of those in a switchable database */
extern const field_table requirement_table;
extern const field_table effect_table;
extern const field_table line_table;
extern const field_table project_table;
extern const field_table declaration_table;
extern const field_spec allow_field; /* of every record, unless the game declares its own */

static inline const field_spec *filter_field(filter_kind filter) {
    return table_field(&gate_table, GATE_FIRST_FILTER + filter);
}

/* Where the fields of record_table are stored, until it is known whether the record has details. */
typedef struct record_texts {
    translatable text;
    translatable name;
} record_texts;

/* Where the fields of a choice are stored, until it is known whether it has extras. */
typedef struct choice_draft {
    enum thorp_then then;
    bool made_by_game;
    choice_extras extras;
} choice_draft;

/* What a row of format/databases.def means in content. */
typedef struct database_spec {
    const char *help; /* NULL if it is no key of a village file */
    field_table table;
    bool switchable;
    bool delayed;
    bool is_ordered; /* it keeps the author's order, and so is all in one file */
    uint32_t limit;  /* of its records; left out, MAX_RECORDS */
} database_spec;

extern const database_spec database_specs[BUILT_IN_DATABASES];

/* Whether it is a built-in database that came after the release that the content was written for.
 */
bool database_is_newer(uint32_t database_index, release written_for);

/* Whether the field came with a database that the game has shadowed. */
static inline bool field_is_switched_off(const model *content, const field_spec *spec) {
    return spec->since > RELEASE_1_0 && spec->database != DB_NONE &&
           content->databases.items[spec->database].shadowed;
}

enum { DEFAULT_WEIGHT = 1000 }; /* in thousandths */

/* The usual twelve months, and for a weather's weights, those and `default`. */
enum { MONTHS = 12 };
extern const vocabulary month_words;
extern const vocabulary month_weight_words;

/* The field types that are no database, as enum thorp_value_type has them. */
extern const vocabulary type_words;

/* The top-level keys by which a scenario's file is told from a village file. */
extern const vocabulary scenario_file_keys;

/* The opportunity types that every project has. */
typedef struct built_in_type {
    word word;
    int32_t rank;
} built_in_type;

extern const vocabulary built_in_types;

#endif
