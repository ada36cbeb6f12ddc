/* A pack's rules, restated for the proofs: VARIABLES that hold a game's state, FORMULAS that read
 * them, ACTS that update them, and the TALKS that offer those. Whatever depends on the speaker is
 * spelt out once for each speaker. Nothing here knows of any one game. */
#ifndef TOOLS_PROVE_STORY_H
#define TOOLS_PROVE_STORY_H

#include "base/hash_map.h"
#include "tools/solve/hints.h"

typedef SLICE(uint32_t) index_slice;

/* The values from `low` to `high`. */
typedef struct span {
    int32_t low;
    int32_t high;
} span;

typedef enum {
    /* There is one of each of these, whose index is its kind. The first five are positions, and -1
     * before the first day. */
    VAR_WEEKDAY,
    VAR_MONTH,
    VAR_MONTH_DAY,
    VAR_WEATHER,
    VAR_PHASE,
    VAR_DAY,
    VAR_YEAR,
    VAR_BEGUN, /* 1 from the first day on */
    /* These are 0 or 1. */
    VAR_ENABLED, /* by all the choices made, also for a destination */
    VAR_DAWN,    /* a destination's enabling, as it counts today */
    VAR_SPENT,   /* a `once` opportunity has been answered */
    VAR_CHAPTER, /* it is the current one */
    VAR_RUN,     /* the scenario is running, and winning it will make `other` */
    /* These are numbers. `other` is the villager, or 0. */
    VAR_STAT,
    VAR_TIMES, /* that a choice has been made */
    VAR_SINCE, /* the days since; INT32_MAX for never */
    VAR_AGE,   /* higher for a choice that was made later; 0 for never */
    VAR_REST,  /* the dawns until an opportunity may stand again */
    VAR_TALK   /* an enum talk_state */
} variable_kind;

enum { CALENDAR_VARIABLES = VAR_PHASE + 1 };

typedef struct variable {
    variable_kind kind;
    thorp_id database;
    thorp_id item;
    thorp_id other;
    uint32_t link; /* a VAR_DAWN's VAR_ENABLED; the talk of a VAR_SPENT, VAR_REST or VAR_TALK */
    span limits;
    index_list edges; /* each int32_t that a formula tells from the one below; at last, sorted */
    span set_to;      /* covers all that an effect sets it to; low > high for none */
    int32_t most_added;
    int32_t most_taken; /* as a negative number */
    bool is_set_by_game;
} variable;

typedef enum {
    /* There is one of each of these three, whose index is its kind. */
    FORMULA_FALSE,
    FORMULA_TRUE,
    FORMULA_UNKNOWN, /* what no variable holds: who else is there, and sometimes where that is */
    FORMULA_RANGE,   /* `variable` is `within` */
    FORMULA_COUNT,   /* how many of its parts hold is `within`, leaving out that on `variable` */
    FORMULA_ANY,
    FORMULA_ALL,
    FORMULA_NOT
} formula_kind;

typedef struct formula {
    formula_kind kind;
    uint32_t variable;
    span within;
    index_slice parts;
} formula;

typedef enum {
    UPDATE_ADD,
    UPDATE_SET,
    UPDATE_RENEW,   /* makes a VAR_AGE the newest */
    UPDATE_CHAPTER, /* sets its variable, and clears the other chapters' */
    UPDATE_RUN      /* the same for runs; it has no variable if the scenario has no prize */
} update_kind;

typedef struct update {
    update_kind kind;
    uint32_t variable;
    span amount;
    uint32_t condition; /* read before any update of its act */
    uint32_t chance;    /* 1 to 100 */
} update;

/* A choice, with one speaker and in one place. */
typedef struct act {
    thorp_id choice;
    thorp_id speaker;
    thorp_id place; /* the destination of its conversation, if only one is possible */
    bool is_in_talk;
    bool decides; /* what follows: it has follow-ups, or a written `then` */
    uint32_t then;
    int32_t priority;
    uint32_t guard; /* the formula of its availability */
    uint32_t age;   /* the variable by which it is picked, or NO_INDEX */
    SLICE(update) updates;
    index_slice follow_ups;
    index_slice outcomes;
} act;

typedef enum {
    TALK_ABSENT, /* from the board, or answered */
    TALK_UNOPENED,
    TALK_AT_TOP, /* also before its first opening, if it has no topics */
    TALK_IN_MENU /* plus the act whose follow-ups are its menu */
} talk_state;

/* An opportunity, or the visit to a villager. */
typedef struct talk {
    thorp_id opportunity; /* 0 for a visit */
    thorp_id villager;
    int32_t rank;
    uint32_t cooldown;
    bool is_once;
    bool is_remark;
    /* Formulas. */
    uint32_t is_live;
    uint32_t is_available; /* with all its people, and not spent */
    uint32_t has_place;    /* an open destination; for a visit, by a schedule */
    uint32_t may_stand;    /* all that being on a new board needs, but for resting and rivals */
    /* Variables; the last two may be NO_INDEX. */
    uint32_t state;
    uint32_t spent;
    uint32_t rest;
    index_slice spots;
    index_slice people; /* its own villager first; one who is no villager, if it has none */
    index_slice menu;
    index_slice topics;
    index_slice acts; /* all that it can lead to */
} talk;

typedef struct spot {
    thorp_id spawnpoint;
    uint32_t is_open;
    index_list talks;
} spot;

typedef struct person {
    index_list talks; /* the opportunities that place them */
} person;

/* One turn of an automatic choice: an act for each speaker, and whether that one is enabled. */
typedef struct turn {
    uint32_t when;
    int32_t priority;
    index_slice acts;
    index_slice speaker_is_enabled;
} turn;

/* A scenario that an effect starts with an `onGold`. */
typedef struct prize {
    thorp_id scenario;
    uint32_t variable;
    uint32_t is_running;
    uint32_t act;
    hinted_win win; /* see prizes.h */
} prize;

/* Also where the search for a win gave up. */
static inline bool may_be_won(const prize *reward) {
    return reward->win.moves.count > 0 || reward->win.gave_up;
}

typedef struct story {
    const thorp_pack *pack;
    thorp_calendar calendar;
    id_slice weathers;
    id_slice phases;
    id_slice endings;
    index_slice ending_is_made; /* formulas */
    uint32_t has_ended;         /* any of those */
    bool places_story_first;
    LIST(variable) variables;
    LIST(formula) formulas;
    LIST(act) acts;
    LIST(talk) talks; /* the opportunities, and then the visits in the order of `people` */
    uint32_t opportunity_count;
    LIST(spot) spots;
    LIST(person) people;
    LIST(turn) turns; /* in order */
    LIST(prize) prizes;
    index_list chapters;     /* variables */
    index_list runs;         /* variables */
    index_list made_by_game; /* acts */
    index_list set_by_game;  /* variables */
    hash_map known;          /* see story_key */
    arena pool;
} story;

/* `endings` are choices of the pack, and are copied. */
void story_read(story *tale, const thorp_pack *pack, id_slice endings);
void story_free(story *tale);

/* What `known` maps to an index, besides each kind of variable. */
enum { KEY_ACT = VAR_TALK + 1, KEY_TALK, KEY_SPOT, KEY_PERSON, KEY_GATE, KEY_TRIGGER, KEY_PRIZE };

uint64_t story_key(uint32_t kind, thorp_id first, thorp_id second, thorp_id third);

/* These give NO_INDEX if there is none. */
uint32_t story_find_variable(const story *tale, variable_kind kind, thorp_id database,
                             thorp_id item, thorp_id other);
uint32_t story_find_talk(const story *tale, thorp_id database, thorp_id item);

static inline int32_t fresh_state(const talk *chat) {
    return chat->topics.count > 0 ? TALK_UNOPENED : TALK_AT_TOP;
}

/* The values that are worth setting a stat to: each edge, and then one below them all. */
static inline uint32_t count_settings(const variable *stat) {
    return stat->edges.count > 0 ? stat->edges.count + 1 : 0;
}

static inline uint32_t setting_at(const variable *stat, uint32_t at) {
    return at < stat->edges.count ? stat->edges.items[at] : stat->edges.items[0] - 1;
}

static inline span exactly(int32_t number) {
    return (span){number, number};
}

static inline int32_t clamp_to(span range, int64_t number) {
    return number < range.low ? range.low : number > range.high ? range.high : (int32_t)number;
}

static inline bool lists_index(index_slice list, uint32_t index) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i] == index) {
            return true;
        }
    }
    return false;
}

/* The variables of which an update leaves at most one set; NULL for any other update. */
static inline const index_list *group_of(const story *tale, const update *step) {
    return step->kind == UPDATE_CHAPTER ? &tale->chapters
           : step->kind == UPDATE_RUN   ? &tale->runs
                                        : NULL;
}

#endif
