/* Can each ending be made, and can a player always finish? No claim rests on a search that gave up.
 *
 * - Reached: the real runtime has played the script.
 * - Never: the linear proof (bounds.h) or a whole graph (states.h) lacks the ending, and neither
 *   leaves out any real play.
 * - A softlock: the real runtime has played the script, and from there every ending is `never`.
 * - No softlock: from every state of a whole graph, moves that every real game in it is sure to
 *   have lead to an ending (machine.h, waiting.h). */
#ifndef TOOLS_PROVE_PROVE_H
#define TOOLS_PROVE_PROVE_H

#include "tools/play/game.h"

enum { MOST_SOFTLOCKS = 10, DEFAULT_BUDGET = 1000, STEPS_IN_A_UNIT = 1000000 };

typedef struct proof_request {
    id_slice endings;       /* one or more choices of the pack */
    const thorp_save *save; /* NULL for a new game */
    thorp_date start;       /* zeroes for the calendar's first date */
    uint64_t steps;
    unsigned threads;
    void (*on_progress)(void *user, const char *task, uint64_t steps); /* may be NULL */
    void *user;
} proof_request;

typedef enum { VERDICT_UNKNOWN, VERDICT_REACHED, VERDICT_NEVER } ending_verdict;

/* Play commands, and the seed under which they were played. */
typedef struct witness {
    const char *seed; /* NULL if there is none */
    text_slice script;
} witness;

typedef struct ending_proof {
    const char *choice;
    ending_verdict verdict;
    witness play;
    const char *reason; /* NULL if it is reached */
} ending_proof;

typedef struct softlock {
    uint64_t trap; /* what tells it from the others */
    witness play;
    const char *reason;
} softlock;

/* Its strings last as long as it and the pack do. */
typedef struct proof {
    SLICE(ending_proof) endings;
    softlock softlocks[MOST_SOFTLOCKS];
    uint32_t softlock_count;
    bool has_no_softlock;
    text_slice hindrances; /* to the searches, as sentences; none unless something is unknown */
    uint64_t steps;
    game words;
} proof;

/* Fails only if no game can begin as asked. Call proof_free in either case. */
thorp_result prove(const thorp_pack *pack, const proof_request *request, proof *out);
void proof_free(proof *found);

static inline bool proof_is_complete(const proof *found) {
    return found->has_no_softlock || found->softlock_count > 0;
}

uint32_t count_verdicts(const proof *found, ending_verdict verdict);

#endif
