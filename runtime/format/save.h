/* What a save holds, decoded. A village keeps its history and journal in these same forms. */
#ifndef THORP_FORMAT_SAVE_H
#define THORP_FORMAT_SAVE_H

#include "format/container.h"

#include <stdbool.h>
#include <thorp.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses. */
#define ARRAY_OF(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
        uint32_t capacity;                                                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#define NONE UINT32_MAX

/* Names an ID, or is NONE. In a save it is an index into its names; in a village it is an item of
 * the pack, or past those, one of the village's dormant names. */
typedef uint32_t id_ref;

typedef struct id_name {
    thorp_id database;
    thorp_id hash;
    uint32_t database_text; /* offsets into the table's text */
    uint32_t text;
} id_name;

typedef struct name_table {
    ARRAY_OF(id_name) names;
    ARRAY_OF(char) text;
} name_table;

/* year << 9 | month << 5 | day, or 0 for none. */
typedef uint32_t packed_date;

static inline packed_date packed_date_of(uint32_t year, uint32_t month, uint32_t day) {
    return year << 9 | month << 5 | day;
}

static inline uint32_t year_of_date(packed_date date) {
    return date >> 9;
}

static inline uint32_t month_of_date(packed_date date) {
    return date >> 5 & 15;
}

static inline uint32_t day_of_date(packed_date date) {
    return date & 31;
}

static inline packed_date pack_date(thorp_date date) {
    return packed_date_of((uint32_t)date.year, (uint32_t)date.month, (uint32_t)date.day);
}

static inline thorp_date unpack_date(packed_date date, uint32_t time) {
    return (thorp_date){(int32_t)year_of_date(date), (int32_t)month_of_date(date),
                        (int32_t)day_of_date(date), (int32_t)time};
}

/* ---- Boards: one for each phase of a day that was played ---- */

typedef struct board_destination {
    id_ref destination;
    uint32_t slot_count;
    uint32_t first_slot;
} board_destination;

enum { SLOT_MARKS = THORP_SLOT_OPENED | THORP_SLOT_ANSWERED, SLOT_ONE_ANSWER = SLOT_MARKS + 1 };

typedef struct board_slot {
    id_ref spawnpoint;
    id_ref villager;
    id_ref opportunity;
    uint32_t marks; /* SLOT_MARKS, plus SLOT_ONE_ANSWER for each choice made here */
} board_slot;

typedef struct board_answer {
    uint32_t slot;
    id_ref choice;
} board_answer;

typedef struct board_role {
    uint32_t slot;
    id_ref villager;
} board_role;

typedef struct board_scheduled {
    id_ref villager;
    id_ref schedule;
    id_ref destination;
} board_scheduled;

/* Number 0, all empty, stands for the time before the first day. */
typedef struct board_record {
    uint32_t number;   /* of its day */
    uint32_t position; /* among that day's boards */
    packed_date date;
    uint32_t time;
    id_ref month; /* NONE in the Gregorian calendar */
    id_ref phase;
    id_ref weather;
    id_ref chapter;
    ARRAY_OF(board_destination) destinations;
    ARRAY_OF(board_slot) slots;
    ARRAY_OF(board_answer) answers;
    ARRAY_OF(board_role) cast;           /* by slot */
    ARRAY_OF(board_scheduled) scheduled; /* by villager */
} board_record;

/* A letter for each field of these structs, as in SAVE_ENTRIES; for a board, up to its lists. */
#define DESTINATION_LETTERS "ruu"
#define SLOT_LETTERS "rrru"
#define ANSWER_LETTERS "ur"
#define ROLE_LETTERS "ur"
#define SCHEDULED_LETTERS "rrr"
#define BOARD_LETTERS "uudurrrr"

_Static_assert(sizeof(board_destination) == 4 * (sizeof DESTINATION_LETTERS - 1) &&
                   sizeof(board_slot) == 4 * (sizeof SLOT_LETTERS - 1) &&
                   sizeof(board_answer) == 4 * (sizeof ANSWER_LETTERS - 1) &&
                   sizeof(board_role) == 4 * (sizeof ROLE_LETTERS - 1) &&
                   sizeof(board_scheduled) == 4 * (sizeof SCHEDULED_LETTERS - 1) &&
                   offsetof(board_record, destinations) == 4 * (sizeof BOARD_LETTERS - 1),
               "a field lacks its letter");

static inline bool board_follows(const board_record *before, const board_record *next) {
    return next->position == 0
               ? next->number == before->number + 1
               : next->number == before->number && next->position == before->position + 1;
}

typedef ARRAY_OF(board_record) board_list;

/* ---- Entries: the facts of a snapshot, and the calls of a journal ---- */

/* ENTRY(kind, name, fields), with a letter for each field: r a ref, u unsigned, i signed, d a date.
 * A kind's number is its position, so new ones go at the end. */
#define SAVE_ENTRIES(ENTRY)                                                                        \
    ENTRY(FACT_COUNTS, "counts", "uu")                                                             \
    ENTRY(FACT_CHAPTER, "chapter", "rr")                                                           \
    ENTRY(FACT_OPEN_SLOT, "openSlot", "u")                                                         \
    ENTRY(FACT_MADE, "made", "ruuuduuu")                                                           \
    ENTRY(FACT_ANSWERED, "answered", "ru")                                                         \
    ENTRY(FACT_STAT, "stat", "rriiu")                                                              \
    ENTRY(FACT_SWITCH, "switch", "ru")                                                             \
    ENTRY(FACT_RUN, "run", "rruu")                                                                 \
    ENTRY(FACT_OBJECT, "object", "rr")                                                             \
    ENTRY(FACT_LOG, "log", "rrrruu")                                                               \
    ENTRY(CALL_DAY, "day", "duruu")                                                                \
    ENTRY(CALL_OPEN, "open", "r")                                                                  \
    ENTRY(CALL_CLOSE, "close", "")                                                                 \
    ENTRY(CALL_CHOOSE, "choose", "r")                                                              \
    ENTRY(CALL_MAKE, "make", "r")                                                                  \
    ENTRY(CALL_SET_STAT, "set", "rri")                                                             \
    ENTRY(CALL_SET_CHAPTER, "chapter", "r")                                                        \
    ENTRY(CALL_ROLL, "roll", "u")                                                                  \
    ENTRY(CALL_START, "scenario", "r")                                                             \
    ENTRY(CALL_RESET, "reset", "")                                                                 \
    ENTRY(CALL_LEAVE, "leave", "")                                                                 \
    ENTRY(CALL_CLICK, "click", "r")                                                                \
    ENTRY(CALL_DRAG, "drag", "rr")                                                                 \
    ENTRY(CALL_PHASE, "phase", "ruu")                                                              \
    ENTRY(CALL_VISIT, "visit", "r")                                                                \
    ENTRY(FACT_MONTH, "month", "r")                                                                \
    ENTRY(FACT_NEXT_DATE, "nextDate", "d")                                                         \
    ENTRY(FACT_BOARD, "board", "u")                                                                \
    ENTRY(FACT_MADE_AT_BOARD, "madeAtBoard", "ruuu")                                               \
    ENTRY(FACT_MADE_WITH, "madeWith", "rruuuuuu")                                                  \
    ENTRY(FACT_OPEN_VISIT, "openVisit", "r")                                                       \
    ENTRY(FACT_MENU, "menu", "rr")                                                                 \
    ENTRY(FACT_SAID, "said", "urrruu")                                                             \
    ENTRY(FACT_LOST_MONTH, "lostMonth", "ur")

typedef enum entry_kind {
#define ENTRY(kind, name, fields) kind,
    SAVE_ENTRIES(ENTRY)
#undef ENTRY
        ENTRY_KIND_COUNT,
    FIRST_ENTRY_OF_VERSION_2 = CALL_PHASE
} entry_kind;

enum { MAX_ENTRY_FIELDS = 8 };

extern const char th_entry_fields[ENTRY_KIND_COUNT][MAX_ENTRY_FIELDS + 1];

typedef struct counts_fact {
    uint32_t counter;
    uint32_t choices_made;
} counts_fact;

typedef struct chapter_fact {
    id_ref chapter;
    id_ref lost; /* the one that a fallback stands in for */
} chapter_fact;

typedef struct made_fact {
    id_ref choice;
    uint32_t count;
    uint32_t number; /* this and the next three are of the last time */
    uint32_t day;
    packed_date date;
    uint32_t time;
    uint32_t earlier_number; /* of the last time before that day; 0 if there was none */
    uint32_t earlier_day;
} made_fact;

/* How often a choice was made, and the number and day of the last time. All zeroes is never. */
typedef struct making {
    uint32_t count;
    uint32_t number;
    uint32_t day;
} making;

/* Of a choice that has been made since the newest board was. It follows that choice's made fact. */
typedef struct made_at_board_fact {
    id_ref choice;
    making at_board;
} made_at_board_fact;

typedef struct made_with_fact {
    id_ref choice;
    id_ref speaker;
    making last;
    making at_board; /* what `last` was then, if it has changed since */
} made_with_fact;

/* A slot whose menu is not the top menu, or a villager who has been visited, on the newest board.
 */
typedef struct menu_fact {
    id_ref place; /* the spawnpoint or the villager */
    id_ref owner; /* the choice whose follow-ups it is; NONE for the top menu */
} menu_fact;

/* An event of the transcript. */
typedef struct said_fact {
    uint32_t kind;
    id_ref item;
    id_ref villager;
    id_ref spawnpoint;
    uint32_t value;
    uint32_t text_hash; /* of a line, by which a load finds it again; only in a snapshot */
} said_fact;

/* The month in which a choice was last made, while the calendar lacks it. */
typedef struct lost_month_fact {
    uint32_t number; /* of that making */
    id_ref month;
} lost_month_fact;

typedef struct answered_fact {
    id_ref opportunity;
    uint32_t day;
} answered_fact;

typedef struct stat_value {
    int32_t value;
    int32_t at_board; /* when the newest board was made, if it changed today */
    uint32_t changed_on;
} stat_value;

typedef struct stat_fact {
    id_ref stat;
    id_ref villager;
    stat_value state;
} stat_fact;

/* Enabling is worked out from the choices made. This is kept only to report what a patch changes.
 */
typedef struct switch_fact {
    id_ref item;
    uint32_t enabled;
} switch_fact;

/* The run's object and log facts follow it. */
typedef struct run_fact {
    id_ref scenario;
    id_ref on_gold;
    uint32_t won;
    uint32_t lost; /* it ended because a pack lacked its scenario */
} run_fact;

typedef struct object_fact {
    id_ref object;
    id_ref state;
} object_fact;

typedef struct log_fact {
    object_fact actor;
    object_fact receiver;
    uint32_t type;
    uint32_t matched;
} log_fact;

typedef struct day_call {
    packed_date date;
    uint32_t time;
    id_ref weather;       /* if the game named it */
    uint32_t hash_before; /* the low halves of the state hash */
    uint32_t hash_after;
} day_call;

typedef struct phase_call {
    id_ref phase;
    uint32_t hash_before;
    uint32_t hash_after;
} phase_call;

typedef struct stat_call {
    id_ref stat;
    id_ref villager;
    int32_t value;
} stat_call;

typedef struct save_entry {
    entry_kind kind;
    union {
        uint32_t fields[MAX_ENTRY_FIELDS];
        counts_fact counts;
        chapter_fact chapter;
        made_fact made;
        answered_fact answered;
        stat_fact stat;
        switch_fact switched;
        run_fact run;
        object_fact object;
        log_fact log;
        made_at_board_fact made_at_board;
        made_with_fact made_with;
        menu_fact menu;
        said_fact said;
        lost_month_fact lost_month;
        day_call day;
        phase_call phase;
        stat_call set_stat;
    } as;
} save_entry;

typedef ARRAY_OF(save_entry) entry_list;

/* ---- The whole ---- */

/* The village after so many calls of a stretch: its snapshot, and its newest board. */
typedef struct journal_checkpoint {
    uint32_t calls_before;
    entry_list facts;
    board_record board;
} journal_checkpoint;

/* A snapshot, and the calls that followed it under one set of rules. */
typedef struct journal_stretch {
    uint64_t rules_hash;
    uint64_t end_hash; /* the state hash when the next stretch began */
    entry_list calls;
    /* Oldest first, each just before a day's call. They only spare replaying, and may be left out.
     */
    ARRAY_OF(journal_checkpoint) checkpoints;
    journal_checkpoint start;
} journal_stretch;

typedef ARRAY_OF(journal_stretch) stretch_list;

enum save_text { SAVE_PROJECT, SAVE_PROJECT_VERSION, SAVE_SEED, SAVE_TEXT_COUNT };

struct thorp_save {
    thorp_allocator allocator;
    uint32_t format_version;
    uint64_t rules_hash;
    uint64_t state_hash;
    uint32_t texts[SAVE_TEXT_COUNT]; /* offsets into the table's text */
    ARRAY_OF(uint32_t) add_on_texts; /* the same: the project and the version of each */
    name_table table;
    entry_list facts;
    board_list history;
    stretch_list journal;
};

/* Each section is a stream of bytes. Names are numbered as they are first used, so the history,
 * which uses them most, comes first and gets the short numbers. The add-ons and the checkpoints
 * are there only if there are any, and an older runtime passes over them. */
enum save_section {
    SAVE_HISTORY,
    SAVE_SNAPSHOT,
    SAVE_JOURNAL,
    SAVE_NAMES,
    SAVE_ADD_ONS,
    SAVE_CHECKPOINTS,
    SAVE_SECTION_COUNT
};

/* In version 2 a board also has its position, month, phase, casts and schedules. A schedule is
 * written as its code << 1, and then its villager and destination if the low bit is set: otherwise
 * they are the ones that it last had.
 *
 * A slot is written as (its opportunity + 1) << 1, and then a byte of details if the low bit is
 * set. Its spawnpoint is expected to be the one that last followed the previous spawnpoint (or for
 * the first, the destination), and its villager the one that the opportunity last had. */
enum slot_detail { DETAIL_SPAWNPOINT = SLOT_ONE_ANSWER, DETAIL_VILLAGER = DETAIL_SPAWNPOINT << 1 };

#endif
