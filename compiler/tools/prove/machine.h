/* The rules of play, on the states of a slice. It lists every move from a state with everything
 * that can come of it, so whatever a real game does is among them. Each result also says how far
 * it can be relied on, since the slice may not know enough. */
#ifndef TOOLS_PROVE_MACHINE_H
#define TOOLS_PROVE_MACHINE_H

#include "tools/prove/slice.h"

typedef enum {
    MOVE_OPEN,   /* `subject` is a talk */
    MOVE_CHOOSE, /* `subject` is a talk, and `detail` an act */
    MOVE_MAKE,   /* by the game; `detail` is an act */
    MOVE_SET,    /* by the game; `subject` is a variable, and `detail` its int32_t value */
    MOVE_WIN,    /* `subject` is a prize */
    MOVE_LEAVE,  /* the scenario */
    MOVE_ON,     /* to the next phase or day */
    MOVE_WAIT    /* for number `subject` of the slice's talks, on occasion number `detail` */
} move_kind;

typedef struct move {
    move_kind kind;
    uint32_t subject;
    uint32_t detail;
} move;

typedef enum {
    RESULT_SURE,   /* every real game in the state has the move, and some draws give this result */
    RESULT_ONE_OF, /* every one has the move, and it gives one of the move's results */
    RESULT_MAYBE   /* a real game may lack the move */
} certainty;

typedef struct move_result {
    move made;
    certainty trust;
    bool is_first; /* of its move */
} move_result;

typedef struct machine {
    const slice *part;
    reading now;
    /* A patient player waits for each talk in turn, and makes only the moves that they are sure to
     * have; see waiting.h. */
    bool is_patient;
    /* If given, counts for each variable how often it left an answer open. */
    uint32_t *maybe_counts;
    uint64_t step_limit;
    bool gave_up;

    LIST(move_result) results;
    index_list states; /* a packed one for each result */

    /* A move is played once for each way through its forks. */
    const uint32_t *from;
    index_list changed; /* the variables that may differ from it */
    LIST(struct fork {
        uint32_t taken;
        uint32_t count;
    })
    forks;
    uint32_t next_fork;
    bool is_in_doubt; /* a fork was taken for lack of knowledge, and not by a draw */
    index_list stack;
} machine;

machine machine_create(const slice *part, bool is_patient);
void machine_free(machine *self);

/* Adds the results of every move from a state. If the steps run out, it sets `gave_up`. */
void machine_expand(machine *self, const uint32_t *state);

/* Forgets the results and the steps so far. */
void machine_clear(machine *self);

static inline const uint32_t *state_of_result(const machine *self, uint32_t index) {
    return &self->states.items[(size_t)index * self->part->words];
}

/* ---- For the files that hold the rules ---- */

typedef void move_rule(machine *self, move made);

/* Adds the results of one move, unless `is_possible` is no. */
void try_move(machine *self, move made, truth is_possible, move_rule *rule);

/* One of `count` ways, as the draws fall, or as what is not known may have it. */
uint32_t fork_by_draw(machine *self, uint32_t count);
uint32_t fork_in_doubt(machine *self, uint32_t count);

truth ask(machine *self, uint32_t index);
bool decide(machine *self, uint32_t index);

/* Sets a variable, if it is kept. */
void store(machine *self, uint32_t index, int64_t number);

/* Call it before writing to the values in any other way. */
void change_all(machine *self);

static inline int32_t value_of(const machine *self, uint32_t index) {
    return self->now.values[index].low;
}

/* ---- making.c ---- */

/* The last of an act and its outcomes that decides what follows, and that has follow-ups. */
typedef struct sequel {
    uint32_t deciding;
    uint32_t with_follow_ups;
} sequel;

sequel make_act(machine *self, uint32_t index);

/* NO_INDEX if none is available. */
uint32_t pick_act(machine *self, index_slice acts, bool are_topics);

/* ---- boards.c ---- */

void pass_to_next_day(machine *self);
void pass_to_next_phase(machine *self);
void move_on(machine *self, move made);

#endif
