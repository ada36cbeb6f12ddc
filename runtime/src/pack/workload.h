/* The most that making choices can come to, so that a call can reserve its memory first. */
#ifndef THORP_SRC_PACK_WORKLOAD_H
#define THORP_SRC_PACK_WORKLOAD_H

#include "src/pack/pack.h"

typedef struct workload {
    uint64_t makings;
    uint64_t events; /* but for the lines of the choices themselves, which are counted apart */
    uint64_t lines;
} workload;

static inline workload th_workload_sum(workload one, workload other) {
    return (workload){one.makings + other.makings, one.events + other.events,
                      one.lines + other.lines};
}

/* Of making a choice once, with its outcomes. */
workload th_choice_workload(const thorp_pack *pack, uint32_t choice);

/* Of all the automatic choices of the moments from `first` to the last. */
workload th_moments_workload(const thorp_pack *pack, enum thorp_when first);

/* Whether the pack's bounds on outcomes hold, and no call can make too many choices. */
bool th_workloads_are_sound(const thorp_pack *pack);

#endif
