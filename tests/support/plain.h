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

typedef struct plain_slot {
    uint32_t spawnpoint;
    uint32_t opportunity;
    bool opened;
    bool answered;
    index_list made;
} plain_slot;

typedef struct plain_day {
    thorp_date date;
    uint32_t weather;
    uint32_t chapter;
    index_list destinations;
    LIST(plain_slot) slots;
} plain_day;

typedef struct plain_run {
    uint32_t scenario;
    uint32_t on_gold;
    bool won;
    index_list states; /* by object */
    LIST(thorp_step) log;
} plain_run;

typedef struct plain_village {
    const model *content;
    uint64_t seed_hash;
    uint32_t counter;
    uint32_t chapter;
    uint32_t choices_made;
    plain_choice *choices;
    uint32_t *answered_on; /* by opportunity; 0 for never */
    int32_t *stats;
    LIST(plain_day) days;
    plain_slot *open;
    plain_run run;
    LIST(thorp_event) events; /* for the caller to empty */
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
plain_day *plain_today(const plain_village *village);

/* `villager` is ignored unless the stat is per villager. */
int32_t *plain_stat(const plain_village *village, uint32_t stat, uint32_t villager);

/* Takes one decision, and gives its key. */
uint64_t plain_decide(plain_village *village);
uint64_t plain_draw(uint64_t key, uint64_t what);

/* Queues an event about the item, for the caller to add to. */
thorp_event *plain_report(plain_village *village, uint32_t kind, uint32_t in, uint32_t item);

/* ---- plain_status.c ---- */

bool plain_enabled(const plain_village *village, uint32_t in, uint32_t item);
bool plain_available(const plain_village *village, uint32_t in, uint32_t item);

/* Adds all that keeps the item from being available. */
void plain_obstacles(const plain_village *village, uint32_t in, uint32_t item,
                     plain_reasons *found);

/* Whether each item is enabled, by database and item; and events for those that differ since. */
index_list plain_note_enabled(const plain_village *village, bool delayed);
void plain_report_switched(plain_village *village, const index_list *before, bool delayed,
                           bool opportunities, uint32_t cause);

/* ---- plain_day.c ---- */

/* With no date and NO_INDEX, the next date and a drawn weather. */
thorp_result plain_generate_day(plain_village *village, thorp_date date, uint32_t weather);

/* 0 is Monday. */
uint32_t plain_weekday(thorp_date date);

bool plain_resting(const plain_village *village, uint32_t opportunity_index);

/* Whether it may be placed today, if it finds a slot and its villager is free. */
bool plain_eligible(const plain_village *village, uint32_t opportunity_index);

int32_t plain_rank(const plain_village *village, uint32_t opportunity_index);
uint32_t plain_villager_of(const plain_village *village, uint32_t opportunity_index);

/* ---- plain_choice.c ---- */

/* Today's slot there, or NULL. */
plain_slot *plain_slot_at(const plain_village *village, uint32_t spawnpoint);
bool plain_live(const plain_village *village, const plain_slot *slot);

thorp_result plain_open(plain_village *village, uint32_t spawnpoint);

/* What choosing and previewing need. */
thorp_result plain_check_offered(const plain_village *village, uint32_t chosen);
thorp_result plain_preview(const plain_village *village, uint32_t chosen, plain_previews *found);
thorp_result plain_choose(plain_village *village, uint32_t chosen);
void plain_make(plain_village *village, uint32_t chosen);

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
