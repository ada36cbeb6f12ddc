/* A tournament tree: it finds the lowest of many keys, while they fall and leave one by one.
 *
 * Node n holds the lowest key of its children, which are nodes 8n to 8n + 7. Node 1 is the root,
 * and the leaves start at a power of 8. */
#ifndef THORP_SRC_RULES_TOURNAMENT_H
#define THORP_SRC_RULES_TOURNAMENT_H

#include "format/pack.h"
#include "format/save.h"

#if defined(__SSE2__) || defined(_M_X64)
#define TOURNAMENT_SSE2
#include <emmintrin.h>
#elif defined(__aarch64__) && defined(__ARM_NEON)
#define TOURNAMENT_NEON
#include <arm_neon.h>
#endif

enum { CHILDREN = 8, TURN_BITS = 3, KEY_BITS = 61 };

/* A key is LEAST_KEY plus a number of KEY_BITS, so it has the bits of a positive and normal double.
 * Those are in the order of their integers, whatever the floating-point mode, and SSE2 and NEON can
 * take the lesser of two. A leaf that is out of play may be lowered like any other, and stays out.
 */
#define LEAST_KEY (UINT64_C(1) << 52)
#define END_OF_KEYS (UINT64_C(4) << 60)
#define OUT_OF_PLAY (UINT64_C(7) << 60)

typedef struct tournament {
    uint64_t *nodes; /* aligned to a node's children */
    uint64_t *leaves;
    size_t first_leaf;
    /* A key ends in the first turns from the root to its leaf, which spare a search for it. */
    uint32_t path_bits;
    uint32_t path_shift; /* the turns that it has no room for, in bits */
} tournament;

/* How many words a tournament needs, and one made in them with every leaf out of play. Its keys
 * can spare `room_for_path` bits. */
uint64_t th_tournament_words(uint32_t leaf_count);
tournament th_tournament_make(uint64_t *words, uint32_t leaf_count, uint32_t room_for_path);

/* Brings the nodes above these leaves up to date, after they have been written. */
void th_tournament_settle(const tournament *tree, row_range leaves);

static inline uint32_t th_path_to(const tournament *tree, uint32_t leaf) {
    return leaf >> tree->path_shift;
}

static inline uint32_t th_path_in(const tournament *tree, uint64_t key) {
    return (uint32_t)key & ((UINT32_C(1) << tree->path_bits) - 1);
}

static inline uint64_t th_least_of_family(const uint64_t *children) {
#if defined(TOURNAMENT_SSE2)
    const __m128d *pairs = (const __m128d *)(const void *)children;
    __m128d two = _mm_min_pd(_mm_min_pd(_mm_min_pd(pairs[0], pairs[1]), pairs[2]), pairs[3]);
    uint64_t least;
    _mm_storel_epi64((__m128i *)(void *)&least,
                     _mm_castpd_si128(_mm_min_sd(two, _mm_unpackhi_pd(two, two))));
    return least;
#elif defined(TOURNAMENT_NEON)
    float64x2_t two = vreinterpretq_f64_u64(vld1q_u64(children));
    for (size_t i = 2; i < CHILDREN; i += 2) {
        two = vminq_f64(two, vreinterpretq_f64_u64(vld1q_u64(children + i)));
    }
    return vgetq_lane_u64(vreinterpretq_u64_f64(vpminq_f64(two, two)), 0);
#else
    uint64_t least = children[0];
    for (size_t i = 1; i < CHILDREN; i++) {
        least = children[i] < least ? children[i] : least;
    }
    return least;
#endif
}

static inline void th_settle_node(uint64_t *nodes, size_t node) {
    nodes[node] = th_least_of_family(nodes + CHILDREN * node);
}

static inline uint64_t th_lowest_key(const tournament *tree) {
    return tree->nodes[1];
}

static inline size_t th_parent_of(const tournament *tree, size_t leaf) {
    return (tree->first_leaf + leaf) / CHILDREN;
}

/* Carries up the tree what has fallen among a node's children. */
static inline void th_carry_up(const tournament *tree, size_t node) {
    uint64_t key = th_least_of_family(tree->nodes + CHILDREN * node);
    /* Node 0, above the root, holds 0 and so ends the climb. */
    for (; tree->nodes[node] > key; node /= CHILDREN) {
        tree->nodes[node] = key;
    }
}

/* The leaf of the lowest key, which must be below END_OF_KEYS. The leftmost wins a tie. If a leaf
 * was lowered further than a key can be, the answer may be any leaf, or NONE. */
uint32_t th_search_lowest(const tournament *tree);

static inline uint32_t th_lowest_leaf(const tournament *tree) {
    return tree->path_shift ? th_search_lowest(tree) : th_path_in(tree, th_lowest_key(tree));
}

/* Puts a leaf out of play, and brings the nodes above it up to date. */
static inline void th_knock_out(const tournament *tree, size_t leaf) {
    uint64_t *nodes = tree->nodes;
    tree->leaves[leaf] = OUT_OF_PLAY;
    for (size_t node = th_parent_of(tree, leaf); node > 0; node /= CHILDREN) {
        th_settle_node(nodes, node);
    }
}

#endif
