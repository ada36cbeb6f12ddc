/* Steers a real game by a guide's advice. A guide may be wrong in any way without harm: a script
 * counts only by what the runtime did, and a trap only by a proof from where the game stands. */
#ifndef TOOLS_PROVE_STEERING_H
#define TOOLS_PROVE_STEERING_H

#include "tools/prove/states.h"
#include "tools/prove/walker.h"

typedef enum { PLAY_GOES_ON, PLAY_ENDED, PLAY_TRAPPED, PLAY_GIVEN_UP } play_end;

/* Higher ratings help more. */
enum { RATED_RUINOUS = -2, RATED_HARMFUL = -1, RATED_NEUTRAL = 0, RATED_HELPFUL = 1 };

typedef struct guide guide;
struct guide {
    /* Comes after every move, and before any rating. A trap's reason goes into `why`. */
    play_end (*look)(guide *self, walker *game_now, buffer *why);
    int32_t (*rate)(guide *self, const walker *game_now, move made);
    void (*destroy)(guide *self);
    const bool *is_awaited; /* by talk */
    uint32_t tries;         /* of one move on one board, while there is no progress */
    bool has_progressed;    /* set by `look` */
};

typedef enum {
    MANNER_DIRECT,
    MANNER_WANDERING, /* now and then makes any move */
    MANNER_RECKLESS,  /* often makes a ruinous one */
    MANNER_DAWDLING,  /* now and then lets many days go by */
    MANNER_IDLE       /* makes none */
} manner;

play_end steer(walker *game_now, guide *advice, manner how, uint64_t dice, uint64_t steps,
               buffer *why);

/* ---- route.c: follows the causes that the linear proof finds, and so suits any size ---- */

/* `goal` is the formula of an ending, or of any. With `seeks_lure` it heads instead, where it can,
 * for an act that would rule the goal out. */
guide *route_guide(const story *tale, uint32_t goal, uint32_t turn_by, bool seeks_lure);

/* ---- signposts.c: follows the distances in a whole graph ---- */

typedef struct signposts {
    const state_graph *map;
    hash_map places; /* states count as one place if they differ only in what a board leaves free */
    uint32_t *place_of;  /* by state */
    uint32_t *to_ending; /* by state: the distance to any, or NO_INDEX */
    bool *may_be_dead;   /* by place */
    /* The aim: the formula of an ending, or else the cause of a trap. */
    uint32_t goal;
    uint32_t cause;
    uint32_t *distances; /* by place */
} signposts;

signposts signposts_create(const state_graph *map);
void signposts_free(signposts *posts);

/* Returns false if no state has that ending. */
bool signposts_aim_at_ending(signposts *posts, uint32_t goal);
void signposts_aim_at_trap(signposts *posts, uint32_t cause);

/* Whether the edge leads from a state that may end to one that cannot. */
static inline bool is_trap(const signposts *posts, const edge *way) {
    return posts->to_ending[way->from] != NO_INDEX && posts->to_ending[way->to] == NO_INDEX;
}

guide *signposts_guide(const signposts *posts);

#endif
