/* A plain, slow reading of the rules of play, over the compiler's model. It shares no code and no
 * table with the runtime, which is held against it; it is also the baseline of the benchmarks.
 * Whatever can be worked out from the choices made is worked out anew each time. */
#ifndef SUPPORT_PLAIN_H
#define SUPPORT_PLAIN_H

#include "model/model.h"
#include "support/calls.h"

/* Items are named by their index in the model, and NO_INDEX is "none". */

/* One time that a choice was made. Numbers count from 1, so 0 is "never". */
typedef struct plain_making {
    uint32_t number;
    uint32_t day;
} plain_making;

typedef struct plain_choice {
    uint32_t count;
    thorp_date date;
    plain_making last;
    plain_making last_before_today;
} plain_choice;

/* A choice as it was made with one speaker. */
typedef struct plain_tally {
    uint32_t count;
    plain_making last;
} plain_tally;

/* What a conversation keeps for as long as its board lasts. */
typedef struct plain_menu {
    bool opened;
    uint32_t owner; /* the choice whose follow-ups it is; NO_INDEX for the top menu */
} plain_menu;

typedef struct plain_slot {
    uint32_t spawnpoint;
    uint32_t opportunity;
    plain_menu menu;
    bool answered;
    index_list made;
} plain_slot;

/* Where a villager is. One who is away has none of the three. */
typedef struct plain_place {
    uint32_t destination;
    uint32_t spawnpoint;
    uint32_t schedule;
    plain_menu menu; /* of visits to them */
} plain_place;

typedef struct plain_board {
    uint32_t day;
    thorp_date date;
    uint32_t weather;
    uint32_t phase;
    uint32_t chapter;
    index_list destinations;
    LIST(plain_slot) slots;
    LIST(plain_place) places; /* by villager */
} plain_board;

typedef struct plain_conversation {
    plain_menu *menu; /* NULL if this is no conversation, but a choice made outside one */
    plain_slot *slot; /* NULL but for an opened slot */
    uint32_t speaker;
    uint32_t destination;
} plain_conversation;

static inline plain_conversation plain_outside(uint32_t speaker) {
    return (plain_conversation){NULL, NULL, speaker, NO_INDEX};
}

typedef struct plain_run {
    uint32_t scenario;
    uint32_t on_gold;
    bool won;
    index_list states; /* by object */
    LIST(thorp_step) log;
} plain_run;

typedef struct plain_village {
    const model *content;
    bool has_automatic_choices; /* so that the benchmarks' baseline does not look for them daily */
    uint64_t seed_hash;
    uint32_t counter;
    uint32_t chapter;
    uint32_t choices_made;
    plain_choice *choices;
    plain_tally *tallies;
    uint32_t *answered_on; /* by opportunity; 0 for never */
    int32_t *stats;
    uint32_t day;
    LIST(plain_board) boards;
    plain_conversation open;
    plain_run run;
    LIST(thorp_event) events; /* for the caller to empty */
    bool keeps_transcript;    /* for the caller to set */
    LIST(thorp_event) transcript;
} plain_village;

typedef LIST(thorp_reason) plain_reasons;
typedef LIST(thorp_preview) plain_previews;

/* ---- plain_village.c ---- */

void plain_create(plain_village *village, const model *content, const char *seed, uint32_t counter);
void plain_destroy(plain_village *village);

call_outcome plain_call(plain_village *village, const call *made);

const record *plain_record(const plain_village *village, uint32_t in, uint32_t item);
uint32_t plain_find(const plain_village *village, uint32_t in, thorp_id id);

/* 0 for NO_INDEX. */
thorp_id plain_id(const plain_village *village, uint32_t in, uint32_t item);
thorp_id plain_database_id(const plain_village *village, uint32_t in);

/* NULL before the first day. */
plain_board *plain_newest(const plain_village *village);

bool plain_lists(reference_list list, uint32_t item);

const choice_extras *plain_extras(const plain_village *village, uint32_t chosen);

/* Of a choice that is per villager. */
plain_tally *plain_tally_of(const plain_village *village, uint32_t chosen, uint32_t speaker);

/* `villager` is ignored unless the stat is per villager. */
int32_t *plain_stat(const plain_village *village, uint32_t stat, uint32_t villager);

/* Takes one decision, and gives its key. */
uint64_t plain_decide(plain_village *village);
uint64_t plain_draw(uint64_t key, uint64_t what);

/* Queues an event about the item, for the caller to add to. */
thorp_event *plain_report(plain_village *village, uint32_t kind, uint32_t in, uint32_t item);

/* ---- plain_status.c ---- */

bool plain_enabled(const plain_village *village, uint32_t in, uint32_t item);

/* True of NULL. */
bool plain_holds(const plain_village *village, const requirement *entry, uint32_t speaker);

/* The item's own villager; or for a choice or a condition, that of the open conversation. */
uint32_t plain_speaker_of(const plain_village *village, uint32_t in, uint32_t item);

/* The `value` of a reason about an entry that is no number, of which the rules say nothing. */
#define PLAIN_ANY_VALUE INT64_MIN

/* Whether anything keeps the item from being available. Adds all of it to `found`, if given. */
bool plain_blocked(const plain_village *village, uint32_t in, uint32_t item, uint32_t speaker,
                   plain_reasons *found);

/* Both are with plain_speaker_of. */
bool plain_available(const plain_village *village, uint32_t in, uint32_t item);
void plain_obstacles(const plain_village *village, uint32_t in, uint32_t item,
                     plain_reasons *found);

/* Whether each item is enabled, by database and item; and events for those that differ since. */
index_list plain_note_enabled(const plain_village *village, bool delayed);
void plain_report_switched(plain_village *village, const index_list *before, bool delayed,
                           bool opportunities, uint32_t cause);

/* ---- plain_calendar.c ---- */

int32_t plain_days_in_month(const model *content, int32_t year, int32_t month);
bool plain_is_date(const model *content, thorp_date date);
thorp_date plain_day_after(const model *content, thorp_date date);
uint32_t plain_days_since_epoch(const model *content, thorp_date date);

/* From 0. */
uint32_t plain_weekday(const model *content, thorp_date date);

/* The ID of a month or a weekday, by its position from 0; 0 unless the game has its own. */
thorp_id plain_own_id(const model *content, uint32_t in, uint32_t position);

/* ---- plain_day.c ---- */

/* It may lie past the calendar's end. */
thorp_date plain_next_date(const plain_village *village);

/* With no date and NO_INDEX, the next date and a drawn weather. */
thorp_result plain_generate_day(plain_village *village, thorp_date date, uint32_t weather);

/* With NO_INDEX, to the next phase. */
thorp_result plain_advance(plain_village *village, uint32_t phase);

/* ---- plain_board.c ---- */

/* Gives the newest board its destinations and slots, and each villager a place. */
void plain_fill_board(plain_village *village, uint64_t key);

/* The newest board's slot there, or NULL. */
plain_slot *plain_slot_at(const plain_village *village, uint32_t spawnpoint);

const opportunity *plain_details(const plain_village *village, uint32_t opportunity_index);
bool plain_resting(const plain_village *village, uint32_t opportunity_index);

/* Whether it may be placed, if it finds a slot and its villager and cast are free. */
bool plain_eligible(const plain_village *village, uint32_t opportunity_index);

int32_t plain_rank(const plain_village *village, uint32_t opportunity_index);
uint32_t plain_villager_of(const plain_village *village, uint32_t opportunity_index);

/* ---- plain_talk.c ---- */

bool plain_live(const plain_village *village, const plain_slot *slot);
bool plain_is_talking(const plain_village *village);

thorp_result plain_open(plain_village *village, uint32_t spawnpoint);
thorp_result plain_visit(plain_village *village, uint32_t villager);
void plain_close(plain_village *village);

/* Of the open conversation. */
reference_list plain_list_menu(const plain_village *village);

/* What choosing and previewing need. */
thorp_result plain_check_offered(const plain_village *village, uint32_t chosen);
thorp_result plain_choose(plain_village *village, uint32_t chosen);

/* Queues an event of an opening or a choice, and those of the item's lines that hold. */
void plain_announce(plain_village *village, const plain_conversation *within, uint32_t kind,
                    uint32_t in, uint32_t item, enum thorp_cause cause);

/* ---- plain_choice.c ---- */

thorp_result plain_preview(const plain_village *village, uint32_t chosen, plain_previews *found);

/* Picks a topic or an outcome, as `cause` says; NO_INDEX if none is available. */
uint32_t plain_pick(plain_village *village, reference_list among, uint32_t speaker,
                    enum thorp_cause cause);

/* Makes the choice and its outcomes, and gives all of those in order, for the caller to free. */
index_list plain_take(plain_village *village, uint32_t chosen, const plain_conversation *within,
                      enum thorp_cause cause);

/* The same outside a conversation. */
void plain_make(plain_village *village, uint32_t chosen, uint32_t speaker, enum thorp_cause cause);

int32_t plain_clamp(const plain_village *village, uint32_t stat, int64_t number);

/* The range's value for a behavior's argument in that event. */
int64_t plain_roll_argument(const thorp_event *event, const char *name, int64_t low, int64_t high);

/* ---- plain_run.c ---- */

thorp_event *plain_start(plain_village *village, uint32_t started, uint32_t on_gold);
void plain_reset(plain_village *village);
thorp_object_state plain_setting(const plain_village *village, uint32_t object);

/* A click has no receivers. A run must be going on. */
thorp_result plain_move(plain_village *village, const call *made);

#endif
