/* Who stands where.
 *
 * The unfilled slot with the fewest distinct villagers is filled first, by a weighted pick among
 * its candidates of the highest rank. A tournament holds each post's key: its count of live seats,
 * and below that its draw. Placing a guest lowers the keys at its other seats. */
#include "src/rules/placement.h"

#include "src/base/hash.h"

typedef struct filler {
    seating *seats;
    const uint32_t *weights;
    const uint64_t *spawnpoint_hashes;
    const uint32_t *slot_at;
    board_slot *slots;
    uint32_t *contenders;
    uint64_t key;
} filler;

/* ---- Filling a slot ---- */

/* Of a candidate whose guest is free. Returns false at the end of the first rank that has any. */
static inline bool consider(const filler *fill, const pack_candidate *candidate, uint32_t *count) {
    if (candidate->bench == END_OF_RANK) {
        return *count == 0;
    }
    if (th_bit(fill->seats->available, candidate->opportunity) &&
        *count < fill->seats->pack->extents[N_OPPORTUNITIES]) {
        fill->contenders[(*count)++] = (uint32_t)(candidate - fill->seats->candidates);
    }
    return true;
}

/* Lists, as rows of CANDIDATE, those of the highest rank that can still stand at a post. */
static uint32_t gather_contenders(const filler *fill, uint32_t post) {
    const seating *seats = fill->seats;
    row_range rows = th_candidates_at(seats, post);
    const pack_candidate *candidates = seats->candidates + rows.first;
    size_t length = range_length(rows);
    uint32_t count = 0;
    uint64_t bits = seats->live_rows[post];
    for (bits &= th_low_bits(length); bits; bits &= bits - 1) {
        if (!consider(fill, &candidates[th_lowest_index(bits)], &count)) {
            return count;
        }
    }
    for (size_t i = MASKED_ROWS; i < length; i++) {
        if (seats->live[candidates[i].bench] && !consider(fill, &candidates[i], &count)) {
            break;
        }
    }
    return count;
}

static uint32_t weight_of(const filler *fill, size_t contender) {
    return fill->weights[fill->seats->candidates[fill->contenders[contender]].opportunity];
}

static size_t pick_contender(const filler *fill, uint32_t count, uint32_t spawnpoint) {
    uint64_t total = 0;
    for (size_t i = 0; count > 1 && i < count; i++) {
        total += weight_of(fill, i);
    }
    if (total == 0) {
        return 0;
    }
    uint64_t point = th_draw(fill->key, ~fill->spawnpoint_hashes[spawnpoint]) % total;
    size_t picked = 0;
    for (; weight_of(fill, picked) <= point; picked++) {
        point -= weight_of(fill, picked);
    }
    return picked;
}

static void fill_post(const filler *fill, uint32_t post) {
    const seating *seats = fill->seats;
    uint32_t spawnpoint = seats->posts[post].spawnpoint;
    uint32_t count = gather_contenders(fill, post);
    if (count == 0 || fill->slot_at[spawnpoint] == NONE) {
        return; /* only in a pack that makes no sense */
    }
    for (size_t i = 0; seats->outgrows_the_cache && i < count; i++) {
        th_prefetch(th_seats_on(seats, seats->candidates[fill->contenders[i]].bench));
    }
    pack_candidate winner =
        seats->candidates[fill->contenders[pick_contender(fill, count, spawnpoint)]];
    uint32_t guest = seats->benches[winner.bench].guest;
    board_slot *slot = &fill->slots[fill->slot_at[spawnpoint]];
    slot->opportunity = winner.opportunity; /* opportunities are the first items */
    slot->villager = th_item(seats->pack, DB_VILLAGERS, guest);
    if (slot->villager != NONE) {
        th_bit_set(seats->available, slot->villager, false); /* for the later rounds */
    }
    th_vacate_seats(seats, winner.bench);
    if (seats->pack->extents[N_ROLES] > 0) {
        th_place_cast(seats, winner.opportunity, guest);
    }
}

/* ---- A round ---- */

static uint64_t key_of_post(const filler *fill, uint32_t post) {
    const seating *seats = fill->seats;
    uint64_t guests = seats->guest_counts[post];
    uint32_t spawnpoint = seats->posts[post].spawnpoint;
    uint32_t slot = fill->slot_at[spawnpoint];
    if (guests == 0 || guests > seats->most_guests || slot == NONE ||
        fill->slots[slot].opportunity != NONE) {
        return OUT_OF_PLAY;
    }
    uint64_t draw = th_draw(fill->key, fill->spawnpoint_hashes[spawnpoint]) >> DRAW_BITS;
    return LEAST_KEY + ((guests << DRAW_BITS | draw) << seats->keys.path_bits) +
           th_path_to(&seats->keys, post);
}

static void enter_posts(const filler *fill, row_range posts) {
    const seating *seats = fill->seats;
    memcpy(seats->live_rows + posts.first, seats->counted_rows + posts.first,
           range_length(posts) * sizeof(uint64_t));
    for (uint32_t post = posts.first; post < posts.end; post++) {
        seats->keys.leaves[post] = key_of_post(fill, post);
    }
    th_tournament_settle(&seats->keys, posts);
}

/* The post that now leads is likely to be next, and its candidates arrive while one is filled. */
static void prefetch_runner_up(const seating *seats, row_range posts) {
    const tournament *tree = &seats->keys;
    uint32_t post = th_lowest_key(tree) < END_OF_KEYS ? th_lowest_leaf(tree) : NONE;
    if (post < posts.end) {
        th_prefetch(seats->candidates + seats->posts[post].first_candidate);
    }
}

static void play_round(filler *fill, uint32_t round) {
    seating *seats = fill->seats;
    const tournament *tree = &seats->keys;
    row_range posts = th_range(seats->pack, ROUND_POSTS, round);
    th_count_guests(seats, round);
    enter_posts(fill, posts);
    for (uint32_t left = range_length(posts); left > 0 && th_lowest_key(tree) < END_OF_KEYS;
         left--) {
        bool has_guests = th_lowest_key(tree) >= LEAST_KEY + seats->one_guest;
        uint32_t post = th_lowest_leaf(tree);
        if (post >= posts.end) {
            return; /* only in a pack that makes no sense */
        }
        th_knock_out(tree, post);
        if (seats->outgrows_the_cache) {
            prefetch_runner_up(seats, posts);
        }
        if (has_guests) {
            fill_post(fill, post);
        }
    }
}

void th_place(thorp_village *village, uint64_t key, board_slot *slots) {
    const thorp_pack *pack = village->pack;
    filler fill = {
        .seats = &village->scratch.seats,
        .weights = th_array(pack, OPPORTUNITY_WEIGHT),
        .spawnpoint_hashes =
            (const uint64_t *)th_array(pack, ITEM_HASH) + pack->first_items[DB_SPAWNPOINTS],
        .slot_at = village->slot_at,
        .slots = slots,
        .contenders = village->scratch.contenders,
        .key = key,
    };
    /* Not when the village is made, since many are only loaded and looked at. */
    if (!fill.seats->pack) {
        th_seating_prepare(fill.seats, pack);
    }
    th_claim_seats(fill.seats);
    for (uint32_t round = 0; round < pack->extents[N_ROUNDS]; round++) {
        play_round(&fill, round);
    }
}
