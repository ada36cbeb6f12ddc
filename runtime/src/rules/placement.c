/* Who stands where. format/pack.h explains rounds, posts, guests, seats and benches.
 *
 * The unfilled slot with the fewest distinct villagers is filled first, by a weighted pick among
 * its candidates of the highest rank. A tournament tree holds each post's key: its count of live
 * seats, and below that its draw. Placing a guest lowers the keys at its other seats, and the
 * counts carry over to the next day, which corrects them only where a seat has changed.
 *
 * Casts are a correction to that: once one of its cast is placed, an opportunity is withdrawn, and
 * its villager loses the seats that no other of theirs claims. */
#include "src/rules/placement.h"

#include "src/base/hash.h"
#include "src/pack/find.h"

/* A key, from the top: a clear bit, the count, the draw, and the first turns of the path from the
 * root to its leaf, which spare the search for it. */
enum { PATH_BITS = 10, DRAW_BITS = 32 };
#define ONE_GUEST (UINT64_C(1) << (DRAW_BITS + PATH_BITS))
#define OUT_OF_PLAY UINT64_MAX

typedef struct placer {
    const thorp_pack *pack;
    scratch_memory scratch;
    const pack_bench *benches;
    const uint32_t *seat_posts;
    const uint32_t *weights;
    const uint32_t *slot_at;
    board_slot *slots;
    uint64_t key;
    row_range round_benches;
    uint32_t path_shift; /* the turns that a key has no room for, in bits */
} placer;

/* ---- The tournament: node n has children 4n to 4n + 3, and holds the lowest of their keys ---- */

static inline void lower_key(uint64_t *tree, size_t node, uint64_t key) {
    /* Node 0, above the root, holds 0 and so ends the climb. */
    do {
        tree[node] = key;
        node /= 4;
    } while (tree[node] > key);
}

static inline uint64_t lesser(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

/* Takes the lowest key out of play, and returns its post. The leftmost wins a tie, which is the
 * spawnpoints' ID order. */
static uint32_t take_tightest(const placer *day) {
    uint64_t *tree = day->scratch.tournament;
    size_t leaf =
        (day->scratch.leaf_count >> day->path_shift) + (size_t)(tree[1] % (1 << PATH_BITS));
    while (leaf < day->scratch.leaf_count) {
        for (leaf *= 4; tree[leaf] != tree[1];) {
            leaf++;
        }
    }
    tree[leaf] = OUT_OF_PLAY;
    for (size_t node = leaf / 4; node > 0; node /= 4) {
        const uint64_t *children = tree + 4 * node;
        tree[node] = lesser(lesser(children[0], children[1]), lesser(children[2], children[3]));
    }
    return (uint32_t)leaf - day->scratch.leaf_count;
}

/* ---- Seats ---- */

static void claim_seats(const placer *day) {
    const thorp_pack *pack = day->pack;
    uint32_t *live = memset(day->scratch.live_seats, 0, pack->extents[N_BENCHES] * sizeof *live);
    const pack_claim *claims = th_array(pack, FIRST_CLAIM);
    for (uint32_t first = 0; first < pack->extents[N_OPPORTUNITIES]; first += 64, claims += 64) {
        uint32_t left = pack->extents[N_OPPORTUNITIES] - first;
        uint64_t bits = day->scratch.available[first / 64];
        for (bits &= left < 64 ? (UINT64_C(1) << left) - 1 : UINT64_MAX; bits; bits &= bits - 1) {
            const pack_claim *claim = &claims[th_lowest_bit(bits)];
            live[claim->bench] |= claim->seats;
        }
    }
    const pack_further_claim *further = th_array(pack, FURTHER_CLAIM);
    for (uint32_t i = 0; i < pack->extents[N_FURTHER_CLAIMS]; i++) {
        if (th_bit(day->scratch.available, further[i].opportunity)) {
            live[further[i].claim.bench] |= further[i].claim.seats;
        }
    }
    live[END_OF_RANK] = 1;
}

static void count_guests(const placer *day) {
    uint32_t *counts = day->scratch.guest_counts;
    for (uint32_t bench = day->round_benches.first; bench < day->round_benches.end; bench++) {
        id_ref villager = th_item(day->pack, DB_VILLAGERS, day->benches[bench].guest);
        if (villager != NONE && !th_bit(day->scratch.available, villager)) {
            day->scratch.live_seats[bench] = 0;
        }
        uint32_t live = day->scratch.live_seats[bench];
        uint32_t counted = day->scratch.counted_seats[bench];
        const uint32_t *posts = day->seat_posts + day->benches[bench].first_seat;
        for (uint64_t gained = live & ~counted; gained; gained &= gained - 1) {
            counts[posts[th_lowest_bit(gained)]]++;
        }
        for (uint64_t lost = counted & ~live; lost; lost &= lost - 1) {
            counts[posts[th_lowest_bit(lost)]]--;
        }
        day->scratch.counted_seats[bench] = live;
    }
}

static void enter_posts(const placer *day, row_range round_posts) {
    const pack_post *posts = th_array(day->pack, POST);
    const uint64_t *hashes =
        (const uint64_t *)th_array(day->pack, ITEM_HASH) + day->pack->first_items[DB_SPAWNPOINTS];
    for (uint32_t post = round_posts.first; post < round_posts.end; post++) {
        uint64_t guests = day->scratch.guest_counts[post];

        uint32_t spawnpoint = posts[post].spawnpoint;
        uint32_t slot = day->slot_at[spawnpoint];
        if (guests > 0 && slot != NONE && day->slots[slot].opportunity == NONE) {
            uint64_t draw = th_draw(day->key, hashes[spawnpoint]) >> DRAW_BITS;
            uint64_t key = guests * ONE_GUEST | draw << PATH_BITS | post >> day->path_shift;
            lower_key(day->scratch.tournament, day->scratch.leaf_count + post, key);
        }
    }
}

static inline void vacate_bench(const placer *day, uint32_t bench, uint32_t vacated) {
    uint64_t *tree = day->scratch.tournament;
    size_t first_leaf = day->scratch.leaf_count;
    const uint32_t *posts = day->seat_posts + day->benches[bench].first_seat;
    for (uint64_t seats = vacated; seats; seats &= seats - 1) {
        size_t leaf = first_leaf + posts[th_lowest_bit(seats)];
        uint64_t lowered = tree[leaf] - ONE_GUEST;
        if (lowered <= INT64_MAX) { /* so not OUT_OF_PLAY */
            lower_key(tree, leaf, lowered);
        }
    }
    day->scratch.live_seats[bench] &= ~vacated;
}

/* Takes a guest that has been placed off all its seats. */
static inline void vacate_seats(const placer *day, uint32_t bench) {
    uint32_t guest = day->benches[bench].guest;
    while (bench > day->round_benches.first && day->benches[bench - 1].guest == guest) {
        bench--;
    }
    for (; bench < day->round_benches.end && day->benches[bench].guest == guest; bench++) {
        vacate_bench(day, bench, day->scratch.live_seats[bench]);
    }
}

/* ---- Casts ---- */

static void withdraw_claim(const placer *day, pack_claim claim) {
    const pack_further_claim *others = th_array(day->pack, BENCH_CLAIM);
    const uint64_t *available = day->scratch.available;
    uint32_t lost = claim.seats & day->scratch.live_seats[claim.bench];
    row_range rows = th_range(day->pack, BENCH_CLAIMS, claim.bench);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if ((lost & others[row].claim.seats) && th_bit(available, others[row].opportunity)) {
            lost &= ~others[row].claim.seats;
            if (lost == 0) {
                return;
            }
        }
    }
    if (claim.bench >= day->round_benches.first && claim.bench < day->round_benches.end) {
        vacate_bench(day, claim.bench, lost);
    } else if (claim.bench != END_OF_RANK) {
        day->scratch.live_seats[claim.bench] &= ~lost; /* a later round has yet to count them */
    }
}

/* Withdraws each opportunity that has this villager in its cast. */
static void withdraw_roles(const placer *day, uint32_t villager) {
    const pack_further_claim *claims = th_array(day->pack, ROLE_CLAIM);
    row_range rows = th_range(day->pack, VILLAGER_ROLES, villager);
    uint32_t withdrawn = NONE;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (th_bit(day->scratch.available, claims[row].opportunity)) {
            withdrawn = claims[row].opportunity;
            th_bit_set(day->scratch.available, withdrawn, false);
        }
        if (claims[row].opportunity == withdrawn &&
            day->scratch.live_seats[claims[row].claim.bench]) {
            withdraw_claim(day, claims[row].claim);
        }
    }
}

/* A round's benches are sorted by guest. NONE if the guest has none. */
static uint32_t find_bench(const placer *day, uint32_t guest) {
    for (row_range left = day->round_benches; left.first < left.end;) {
        uint32_t middle = left.first + range_length(left) / 2;
        if (day->benches[middle].guest == guest) {
            return middle;
        }
        left = day->benches[middle].guest < guest ? (row_range){middle + 1, left.end}
                                                  : (row_range){left.first, middle};
    }
    return NONE;
}

/* Of an opportunity that has just been placed with its guest. */
static void place_cast(const placer *day, uint32_t opportunity, uint32_t guest) {
    withdraw_roles(day, guest);
    row_range cast = th_range(day->pack, OPPORTUNITY_CAST, opportunity);
    for (uint32_t row = cast.first; row < cast.end; row++) {
        uint32_t villager = th_cell(day->pack, CAST_VILLAGER, row);
        th_bit_set(day->scratch.available, th_item(day->pack, DB_VILLAGERS, villager), false);
        uint32_t bench = find_bench(day, villager);
        if (bench != NONE) {
            vacate_seats(day, bench);
        }
        withdraw_roles(day, villager);
    }
}

/* ---- Filling a slot ---- */

/* Lists, as rows of CANDIDATE, those of the highest rank that can still stand at a post. */
static uint32_t gather_contenders(const placer *day, const pack_post *post) {
    const pack_candidate *all = th_array(day->pack, CANDIDATE);
    bool is_last_post =
        post + 1 == (const pack_post *)th_array(day->pack, POST) + day->pack->extents[N_POSTS];
    const pack_candidate *end =
        all + (is_last_post ? day->pack->extents[N_CANDIDATES] : post[1].first_candidate);
    const uint32_t *live = day->scratch.live_seats;
    uint32_t count = 0;
    for (const pack_candidate *next = all + post->first_candidate;; next++) {
        while (!live[next->bench]) {
            next++;
        }
        if (next->bench == END_OF_RANK) {
            if (count > 0 || next + 1 >= end) {
                return count;
            }
        } else if (th_bit(day->scratch.available, next->opportunity) &&
                   count < day->pack->extents[N_OPPORTUNITIES]) {
            day->scratch.contenders[count++] = (uint32_t)(next - all);
        }
    }
}

static uint32_t weight_of(const placer *day, uint32_t contender) {
    const pack_candidate *all = th_array(day->pack, CANDIDATE);
    return day->weights[all[day->scratch.contenders[contender]].opportunity];
}

static uint32_t pick_contender(const placer *day, uint32_t count, uint32_t spawnpoint) {
    if (count == 1) {
        return 0;
    }
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += weight_of(day, i);
    }
    uint64_t draw = th_draw(day->key, ~th_index_hash(day->pack, DB_SPAWNPOINTS, spawnpoint));
    uint64_t point = total ? draw % total : 0;
    uint32_t picked = 0;
    for (uint64_t covered = weight_of(day, 0); covered <= point && picked + 1 < count;) {
        covered += weight_of(day, ++picked);
    }
    return picked;
}

static void fill_post(const placer *day, const pack_post *post) {
    uint32_t count = gather_contenders(day, post);
    if (count == 0) {
        return;
    }
    const pack_candidate *all = th_array(day->pack, CANDIDATE);
    pack_candidate winner =
        all[day->scratch.contenders[pick_contender(day, count, post->spawnpoint)]];
    board_slot *slot = &day->slots[day->slot_at[post->spawnpoint]];
    slot->opportunity = th_item(day->pack, DB_OPPORTUNITIES, winner.opportunity);
    slot->villager = th_item(day->pack, DB_VILLAGERS, day->benches[winner.bench].guest);
    if (slot->villager != NONE) {
        th_bit_set(day->scratch.available, slot->villager, false); /* for the later rounds */
    }
    vacate_seats(day, winner.bench);
    if (day->pack->extents[N_ROLES] > 0) {
        place_cast(day, winner.opportunity, day->benches[winner.bench].guest);
    }
}

static void play_round(placer *day, uint32_t round) {
    const pack_post *posts = th_array(day->pack, POST);
    day->round_benches = th_range(day->pack, ROUND_BENCHES, round);
    day->round_benches.first += day->round_benches.first == END_OF_RANK;
    count_guests(day);
    enter_posts(day, th_range(day->pack, ROUND_POSTS, round));
    for (uint64_t key; (key = day->scratch.tournament[1]) != OUT_OF_PLAY;) {
        uint32_t post = take_tightest(day);
        if (key >= ONE_GUEST) {
            fill_post(day, &posts[post]);
        }
    }
}

void th_place(thorp_village *village, uint64_t key, board_slot *slots) {
    const thorp_pack *pack = village->pack;
    uint32_t turn_bits = 2 * village->scratch.depth;
    placer day = {
        .pack = pack,
        .scratch = village->scratch,
        .benches = th_array(pack, BENCH),
        .seat_posts = th_array(pack, SEAT_POST),
        .weights = th_array(pack, OPPORTUNITY_WEIGHT),
        .slot_at = village->slot_at,
        .slots = slots,
        .key = key,
        .path_shift = turn_bits > PATH_BITS ? turn_bits - PATH_BITS : 0,
    };
    day.scratch.tournament[0] = 0;
    claim_seats(&day);
    for (uint32_t round = 0; round < pack->extents[N_ROUNDS]; round++) {
        play_round(&day, round);
    }
}
