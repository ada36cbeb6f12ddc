/* Which seats are live while a board is being filled. format/pack.h explains rounds, posts, guests,
 * seats and benches. */
#ifndef THORP_SRC_RULES_SEATS_H
#define THORP_SRC_RULES_SEATS_H

#include "src/pack/pack.h"
#include "src/rules/tournament.h"

/* A post's key is, from the top: its count of guests, its draw, and the tournament's path. */
enum { DRAW_BITS = 32 };

/* A ROW MASK has a bit for each of a post's first candidates. */
enum { MASKED_ROWS = 64 };

typedef struct seat_details {
    uint64_t rows; /* a row mask of its guest's candidates */
    uint32_t post;
    uint32_t neighbours; /* the seats of its bench whose posts are siblings in the tournament */
} seat_details;

/* The arrays are in the village's block; those of the first group start as zeroes. */
typedef struct seating {
    uint32_t *counted;      /* by bench: the seats that the next two include */
    uint32_t *guest_counts; /* by post */
    /* By post: a row mask of those guests' candidates, and of ranks' ends. */
    uint64_t *counted_rows;
    uint64_t *live_rows; /* the same, less the guests that this round has placed */

    uint32_t *live; /* by bench */
    seat_details *details;
    uint64_t *tournament_words;
    uint64_t *available; /* the village's bit row */

    const thorp_pack *pack; /* NULL until th_seating_prepare, which sets all below */
    const pack_post *posts;
    const pack_candidate *candidates;
    const pack_bench *benches;
    tournament keys;
    uint64_t one_guest;   /* in a key */
    uint32_t most_guests; /* that a key has room for */
    bool outgrows_the_cache;
    row_range round_benches;
} seating;

void th_seating_prepare(seating *seats, const thorp_pack *pack);

/* Makes live each seat that an available opportunity claims. */
void th_claim_seats(const seating *seats);

/* Begins a round, and brings `guest_counts` and `counted_rows` up to date with its live seats. */
void th_count_guests(seating *seats, uint32_t round);

/* Takes the guest of this bench off all its seats, and lowers their posts' keys. */
void th_vacate_seats(const seating *seats, uint32_t bench);

/* Of an opportunity that has just been placed with its guest. */
void th_place_cast(const seating *seats, uint32_t opportunity, uint32_t guest);

/* Asks the cache for as much as a usual post's candidates, or a usual bench's seats. It is inlined
 * at once, or GCC would find that it has no effect. */
#ifdef __GNUC__
__attribute__((always_inline)) static inline void th_prefetch(const void *start) {
    enum { LINE_BYTES = 64, LINES = 5 };
    for (uintptr_t i = 0; i < LINES; i++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array */
        __builtin_prefetch((const void *)((uintptr_t)start + i * LINE_BYTES));
    }
}
#else
static inline void th_prefetch(const void *start) {
    (void)start;
}
#endif

static inline row_range th_candidates_at(const seating *seats, uint32_t post) {
    const uint32_t *n = seats->pack->extents;
    uint32_t end = post + 1 < n[N_POSTS] ? seats->posts[post + 1].first_candidate : n[N_CANDIDATES];
    return (row_range){seats->posts[post].first_candidate, end};
}

static inline seat_details *th_seats_on(const seating *seats, size_t bench) {
    return seats->details + seats->benches[bench].first_seat;
}

#endif
