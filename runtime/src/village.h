/* A village's state, and the rules that change it, one file for each.
 *
 * A call first checks its arguments, then reserves all the memory that it will need, and only then
 * changes anything. That is how a refused call changes nothing. */
#ifndef THORP_SRC_VILLAGE_H
#define THORP_SRC_VILLAGE_H

#include "src/pack.h"

enum { COUNTER_LIMIT = 2147483647 };

typedef struct scenario_run {
    uint32_t scenario; /* NONE while there is no run */
    id_ref on_gold;
    bool won;
    uint32_t *states; /* by object, for the objects of all scenarios */
    ARRAY_OF(log_fact) log;
    uint32_t outcome_scenario; /* of the run in which the last move made its onGold, or NONE */
    uint32_t *outcome_states;
} scenario_run;

/* Placement's working memory. It is kept, so that generating a day allocates none. */
typedef struct placement_room {
    uint64_t *available;     /* a bit row */
    uint32_t *live_seats;    /* by bench */
    uint32_t *counted_seats; /* by bench: those that `guest_counts` includes */
    uint32_t *guest_counts;  /* by post */
    uint64_t *tournament;
    uint32_t leaf_count; /* a power of 4 */
    uint32_t depth;
    uint32_t *contenders;
} placement_room;

typedef struct load_finding {
    uint32_t kind;
    id_ref item;
    id_ref text; /* the name whose text it shows */
    id_ref other;
    int32_t before;
    int32_t after;
} load_finding;

struct thorp_village {
    const thorp_pack *pack;
    thorp_allocator allocator;
    uint32_t flags;
    uint32_t history_days;
    uint32_t journal_days;

    ARRAY_OF(char) seed;
    uint64_t seed_hash;
    counts_fact counts;
    chapter_fact chapter;
    uint32_t open_slot;
    uint64_t ledger; /* a sum of hashes, kept up as choices, answers and stats change */
    scenario_run run;

    day_list history;
    day_record spare_day; /* room for the next */
    stretch_list journal;
    ARRAY_OF(thorp_event) events;
    uint32_t events_taken;

    /* What a save brought that this pack lacks. */
    name_table dormant;
    entry_list dormant_facts;
    entry_list lost_run;
    ARRAY_OF(load_finding) findings;

    /* All that is sized by the pack lies in one block. */
    void *block;
    size_t block_size;
    uint64_t *enabled;         /* a bit row, after all the choices made */
    uint64_t *enabled_at_dawn; /* the same when today was generated: what delayed items see */
    uint32_t *countdowns;      /* how many of each one's choices have been made */
    uint32_t *made_rows;       /* by choice: its row in `made` plus one, or 0 */
    made_fact *made;
    uint32_t made_count;
    uint32_t *answered_on; /* by opportunity; 0 if never */
    uint64_t *spent;       /* bits: the opportunities that rest for ever */
    uint64_t *cooling;     /* bits: those that rest for a while */
    uint32_t *first_stat_cells;
    stat_value *stat_cells;
    uint32_t stat_cell_count;
    uint32_t *slot_at; /* by spawnpoint: today's slot, or NONE */
    placement_room room;
};

/* ---- village.c, state.c, random.c ---- */

/* A village with another's pack and options, in its first state, and without a journal yet. */
thorp_result th_village_like(const thorp_village *model, const char *seed, thorp_village **village);

/* Puts `fresh`'s game in `village`, and destroys the old one. */
void th_village_replace(thorp_village *village, thorp_village *fresh);

const day_record *th_today(const thorp_village *village);

/* Takes one decision, and returns its key. */
uint64_t th_decide(thorp_village *village);

uint64_t th_state_hash(const thorp_village *village);

/* These know the dormant names too. The first gives NULL for any other ref. */
const id_name *th_dormant_name(const thorp_village *village, id_ref ref);
thorp_id th_ref_hash(const thorp_village *village, id_ref ref);
thorp_text th_ref_text(const thorp_village *village, id_ref ref);

/* th_find_index, for a village that may be null. */
thorp_result th_village_find(const thorp_village *village, enum database_index database,
                             thorp_id hash, uint32_t *index);

/* Makes room for a call: one entry in the journal, and so many events. */
thorp_result th_prepare(thorp_village *village, size_t event_count);

/* ---- events.c ---- */

thorp_result th_events_reserve(thorp_village *village, size_t count);

/* Makes room for the most that one call can queue, so that taking events keeps it from growing. */
thorp_result th_events_furnish(thorp_village *village);

/* Queues the event about `item`, which may be NONE. Room must have been reserved. */
void th_report(thorp_village *village, uint32_t item, thorp_event *event);

/* ---- calendar.c ---- */

/* 0 for a date that does not exist. */
packed_date th_date_pack(thorp_date date);
packed_date th_date_after(packed_date date);

/* 0 is Monday. */
uint32_t th_weekday(packed_date date);

/* ---- enabling.c ---- */

/* Rules are read as things stand, or as they stood when today was generated. */
typedef enum { AS_OF_NOW, AS_OF_DAWN } as_of;

/* The last time that a choice was made; all zeroes if it never was. */
typedef struct making {
    uint32_t number;
    uint32_t day;
    uint32_t choice;
} making;

making th_last_making(const thorp_village *village, uint32_t choice, as_of when);

/* The making at which one of an item's two conditions fired. */
making th_fired(const thorp_village *village, uint32_t item, bool disabling, as_of when);

/* Delayed items are always read as of dawn. */
as_of th_enabling_time(const thorp_village *village, uint32_t item, as_of when);
bool th_is_enabled(const thorp_village *village, uint32_t item, as_of when);

/* Applies the touches of a choice that has just been recorded, up to the first on `end_item` or
 * later, and returns those that are left. */
row_range th_apply_touches(thorp_village *village, uint32_t choice, row_range touches,
                           uint32_t end_item);

uint32_t th_count_delayed_changes(const thorp_village *village);
void th_apply_delayed_enabling(thorp_village *village);

/* Works all enabling out from the choices made, in a village that has applied none. */
void th_reapply_enabling(thorp_village *village);

/* ---- availability.c ---- */

enum filter {
    FILTER_CHAPTER,
    FILTER_WEATHER,
    FILTER_WEEKDAY,
    FILTER_MONTH,
    FILTER_MONTH_DAY,
    FILTER_COUNT
};

/* The time at which availability is read, with the bit row that each filter then selects. */
typedef struct moment {
    as_of when;
    uint32_t day;
    uint32_t speaker; /* the open slot's villager, or NONE */
    const uint64_t *passing[FILTER_COUNT];
} moment;

moment th_moment(const thorp_village *village, as_of when);

/* Also gives the quantity: -1 for the days since a choice that was never made. */
bool th_requirement_holds(const thorp_village *village, const moment *at, uint32_t row,
                          int64_t *quantity);
bool th_is_available(const thorp_village *village, const moment *at, uint32_t item);

/* Fills `room.available`, as of dawn, for destinations, villagers, and opportunities that are not
 * resting. */
void th_find_available(const thorp_village *village);

/* ---- stats.c ---- */

/* The stat's place in `stat_cells`; NONE if there is no such stat, or it lacks its villager. */
uint32_t th_stat_cell(const thorp_village *village, uint32_t stat, uint32_t villager);
int32_t th_stat_clamp(const thorp_pack *pack, uint32_t stat, int64_t value);
void th_stat_restore(thorp_village *village, uint32_t cell, stat_value state);

/* Clamps, and returns what was stored. */
int32_t th_stat_store(thorp_village *village, uint32_t stat, uint32_t cell, int64_t value);

/* ---- day.c, placement.c, history.c ---- */

void th_place(thorp_village *village, uint64_t key, day_slot *slots);

void th_day_release(const thorp_allocator *allocator, day_record *day);
void th_days_release(const thorp_allocator *allocator, day_list *days);
thorp_result th_day_copy(const thorp_allocator *allocator, const day_record *day, day_record *copy);

/* Of two slots whose spawnpoints a patch has made one, the first that holds somebody keeps it.
 * `earlier` may be NONE. */
static inline bool th_slot_prevails(const day_record *day, uint32_t slot, uint32_t earlier) {
    return earlier == NONE || (day->slots.items[earlier].opportunity == NONE &&
                               day->slots.items[slot].opportunity != NONE);
}

/* Drops the days that are past the village's limit. */
void th_history_trim(thorp_village *village);

/* ---- slot.c ---- */

/* Both take one of today's slots. */
bool th_slot_has_its_spawnpoint(const thorp_village *village, const day_slot *slot);
bool th_slot_is_live(const thorp_village *village, const day_slot *slot);

/* NULL if no slot is open. */
day_slot *th_open_slot(const thorp_village *village);

/* Finds a choice that the open slot, which must be live, offers now. */
thorp_result th_find_offered(const thorp_village *village, thorp_id hash, uint32_t *choice);

/* An event of this kind, naming the slot's villager and spawnpoint if there is a slot. */
thorp_event th_slot_event(const thorp_village *village, uint32_t kind, const day_slot *slot);

void th_record_answer(thorp_village *village, uint32_t opportunity, uint32_t day);

/* ---- choice.c ---- */

/* th_prepare, for a call that makes `choice` and queues `other_events` besides. */
thorp_result th_prepare_choice(thorp_village *village, uint32_t choice, size_t other_events);

/* `slot` is NULL for a choice that is made outside any opportunity. */
void th_make_choice(thorp_village *village, uint32_t choice, const day_slot *slot);

/* Puts this record in place of the choice's old one. */
void th_record_made(thorp_village *village, uint32_t choice, const made_fact *record);

/* The villager whose stat an effect changes; NONE if the stat has none, or the speaker is absent.
 */
uint32_t th_effect_villager(const thorp_pack *pack, const choice_effect *effect, uint32_t speaker);

/* ---- run.c ---- */

void th_run_begin(thorp_village *village, uint32_t scenario, id_ref on_gold);

/* ---- journal.c ---- */

/* Closes the last stretch, if any, with `end_hash`, and starts one from the present state. */
thorp_result th_journal_begin(thorp_village *village, uint64_t end_hash);
thorp_result th_journal_reserve(thorp_village *village);
void th_journal_add(thorp_village *village, const save_entry *call);
void th_journal_add_simple(thorp_village *village, entry_kind kind, uint32_t field);

/* With a limited journal: the first starts a stretch when one is due, before a day; the second
 * drops the stretches that are no longer needed, after it. */
thorp_result th_journal_checkpoint(thorp_village *village);
void th_journal_trim(thorp_village *village);

void th_stretch_release(const thorp_allocator *allocator, journal_stretch *stretch);
void th_journal_release(const thorp_allocator *allocator, stretch_list *journal);

/* ---- snapshot.c, restore.c ---- */

/* A snapshot for the same rules leaves out what the pack says anyway. */
typedef enum { FOR_SAME_RULES, FOR_ANY_RULES } snapshot_use;

thorp_result th_snapshot_take(const thorp_village *village, snapshot_use use, entry_list *facts);

/* Applies a snapshot to a village in its first state that has been given its history, and notes
 * what did not fit in `findings`. */
thorp_result th_restore(thorp_village *village, const entry_list *facts, snapshot_use use);

thorp_result th_note_finding(thorp_village *village, uint32_t kind, id_ref item, id_ref text);

#endif
