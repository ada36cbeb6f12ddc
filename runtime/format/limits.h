/* The built-in databases and the limits of content, as the compiler and the runtime both know them.
 */
#ifndef THORP_FORMAT_LIMITS_H
#define THORP_FORMAT_LIMITS_H

#include <stdbool.h>

enum database_index {
#define DATABASE(name, text, release) DB_##name,
#include "format/databases.def"
#undef DATABASE
    BUILT_IN_DATABASES,
    NUMBERED_DATABASES = DB_SYMBOLS + 1, /* those that every pack has */
    DB_NONE = 255
};

extern const char th_database_names[BUILT_IN_DATABASES][20];

static inline bool is_of_the_calendar(unsigned database) {
    return database == DB_MONTHS || database == DB_WEEKDAYS || database == DB_PHASES;
}

enum {
    MAX_RECORDS = 1 << 20, /* in a database */
    MAX_DATABASES = 4096,  /* that are declared: the compiler searches these names one by one */
    MAX_FIELDS = 1024,     /* of a database or a behavior */
    MAX_FILE_BYTES = 256 << 20,
    MAX_TEXT_BYTES = 1 << 20,
    MAX_ID_BYTES = 255,
    MAX_NESTING = 64,
    MAX_CHAPTERS = 255,
    MAX_WEATHERS = 255,
    MAX_MONTHS = 15,
    MAX_MONTH_DAYS = 31,
    MAX_WEEKDAYS = 32,
    MAX_PHASES = 32,
    MAX_OUTCOME_DEPTH = 16,
    MAX_UNFOLDED_ENTRIES = 4096, /* in one `requires`, with nested ones and those of conditions */
    MAX_CHOICES_IN_A_CALL = 1 << 20,
    MAX_OBJECT_STATES = 255,
    MAX_STANDING_PAIRS = 1 << 24, /* of an opportunity and a spawnpoint where it may stand */
    MAX_STAT_VALUES = 1 << 24, /* one for each stat, or for each villager if it is per villager */
    MAX_EFFECTS = 10000,       /* in a choice */
    MAX_WEIGHT = 1000000000    /* in thousandths */
};

#define MAX_PACK_BYTES 0x80000000U

/* The largest `int` field that every language we bind holds exactly: 2^53 - 1. */
#define MAX_FIELD_INTEGER 9007199254740991LL

#endif
