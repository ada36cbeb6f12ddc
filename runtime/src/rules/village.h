/* A village's state. Each rule that changes it has a module of its own.
 *
 * A call first checks its arguments, then reserves all the memory that it will need, and only then
 * changes anything. That is how a refused call changes nothing. */
#ifndef THORP_SRC_RULES_VILLAGE_H
#define THORP_SRC_RULES_VILLAGE_H

#include "src/pack/workload.h"
#include "src/rules/seats.h"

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

/* A group of clauses that is being read; see requirements.c. */
typedef struct clause_frame {
    row_range unread;
    bool is_of_parts; /* rows of PART_REQUIREMENT, and not of REQUIREMENT itself */
    bool decisive;    /* the result of a part that ends the reading: true for ANY */
    bool negated;
} clause_frame;

/* Working memory. It is kept, so that the rules allocate none. */
typedef struct scratch_memory {
    uint64_t *available; /* a bit row */
    seating seats;
    uint32_t *contenders; /* for a slot, or in a pick */
    uint32_t *villagers;  /* as many numbers as there are villagers */
    uint64_t *effects;    /* a bit for each: whether its requirement held */
    clause_frame *frames;
    uint32_t frame_count;
} scratch_memory;

/* How each choice that is per villager was made with each speaker. */
typedef struct speaker_records {
    ARRAY_OF(made_with_fact) records; /* as they were first made */
    ARRAY_OF(uint32_t) buckets;       /* a hash table of their indices, plus one */
} speaker_records;

typedef struct load_finding {
    uint32_t kind;
    id_ref item;
    id_ref text; /* the name whose text it shows */
    id_ref other;
    int32_t before;
    int32_t after;
} load_finding;

/* What most code reads comes first, where short instructions reach it. */
struct thorp_village {
    const thorp_pack *pack;
    thorp_allocator allocator;
    uint32_t flags;
    uint32_t history_days;
    uint32_t journal_days;

    /* The open conversation is a slot or a visit, and all three are NONE without one. */
    uint32_t open_slot;
    id_ref open_visit;
    id_ref open_destination;

    board_list history;
    stretch_list journal;
    counts_fact counts;
    chapter_fact chapter;
    uint32_t choices_before_board; /* how many had been made when the newest board was */
    uint32_t last_switching; /* no making after this number has changed `enabled` or a countdown */
    packed_date next_date;   /* 0, unless a patch has taken today's month away */
    uint64_t ledger;         /* a sum of hashes, kept up as choices, answers and stats change */
    scenario_run run;
    speaker_records made_with;
    ARRAY_OF(char) seed;
    uint64_t seed_hash;

    uint64_t menu_ledger; /* like `ledger`, for the newest board's menus and visits */
    ARRAY_OF(said_fact) transcript;

    board_record spare_board; /* room for the next */
    ARRAY_OF(thorp_event) events;
    uint32_t events_taken;
    size_t most_events;        /* that one call has made room for */
    thorp_event unheard_event; /* filled in, where the village has no queue */

    /* What a save brought that this pack lacks. */
    name_table dormant;
    entry_list dormant_facts;
    entry_list lost_run;
    ARRAY_OF(load_finding) findings;

    /* All that is sized by the pack lies in one block. */
    void *block;
    size_t block_size;
    uint64_t *enabled;          /* a bit row, after all the choices made */
    uint64_t *enabled_at_dawn;  /* the same when today was generated: what delayed items see */
    uint64_t *enabled_at_board; /* the same when the newest board was made */
    uint32_t *countdowns;       /* how many of each one's choices have been made */
    uint32_t *made_rows;        /* by choice: its row in `made` plus one, or 0 */
    /* Bits: those that have a row. In a large game, only these stay in the cache. */
    uint64_t *ever_made;
    made_fact *made;
    making *made_at_board; /* by row of `made`, for those made since the newest board was */
    uint32_t made_count;
    uint32_t *answered_on; /* by opportunity; 0 if never */
    uint64_t *spent;       /* bits: the opportunities that rest for ever */
    uint64_t *cooling;     /* bits: those that rest for a while */
    uint32_t *first_stat_cells;
    stat_value *stat_cells;
    uint32_t stat_cell_count;
    uint32_t *slot_at; /* by spawnpoint: its slot on the newest board, or NONE */
    uint32_t *places;  /* by villager; see presence.h */
    uint32_t *menus;   /* by spawnpoint and then by villager: the choice that owns it, or NONE */
    uint64_t *visited; /* bits: the villagers who have been, on the newest board */
    scratch_memory scratch;
};

/* A village with another's pack and options, and `more_flags`, in its first state. */
thorp_result th_village_like(const thorp_village *model, const char *seed, uint32_t more_flags,
                             thorp_village **village);

/* Puts `fresh`'s game in `village`, and destroys the old one. */
void th_village_replace(thorp_village *village, thorp_village *fresh);

/* th_find_index, for a village that may be null. */
thorp_result th_village_find(const thorp_village *village, enum database_index database,
                             thorp_id hash, uint32_t *index);

/* Makes room for a call: one entry in the journal, so many events, and the choices of `work`. */
thorp_result th_prepare(thorp_village *village, size_t event_count);
thorp_result th_prepare_work(thorp_village *village, size_t event_count, const workload *work);

#endif
