/* What is known of each post, its count of guests and which of its candidates are theirs, carries
 * over from one board to the next, and is corrected only where a seat has changed.
 *
 * Once one of its cast is placed, an opportunity is withdrawn, and its villager loses the seats
 * that no other of theirs claims. */
#include "src/rules/seats.h"

/* With more candidates than this, waiting for them costs more than asking for them early. */
enum { CACHED_CANDIDATES = 1 << 16 };

/* ---- Once for a village ---- */

static void find_neighbours(seat_details *own, size_t count) {
    for (size_t first = 0, end = 0; first < count;) {
        while (end < count && own[end].post / CHILDREN == own[first].post / CHILDREN) {
            end++;
        }
        for (uint64_t neighbours = th_low_bits(end) - th_low_bits(first); first < end; first++) {
            own[first].neighbours = (uint32_t)neighbours;
        }
    }
}

static void list_seats(const seating *seats) {
    const uint32_t *n = seats->pack->extents;
    const uint32_t *posts = th_array(seats->pack, SEAT_POST);
    for (uint32_t seat = 0; seat < n[N_SEATS]; seat++) {
        seats->details[seat] = (seat_details){.post = posts[seat]};
    }
    for (uint32_t bench = 0; bench < n[N_BENCHES]; bench++) {
        uint32_t end = bench + 1 < n[N_BENCHES] ? seats->benches[bench + 1].first_seat : n[N_SEATS];
        uint32_t count = end - seats->benches[bench].first_seat;
        find_neighbours(th_seats_on(seats, bench), count < BENCH_SEATS ? count : BENCH_SEATS);
    }
}

static void mask_rows(const seating *seats) {
    const uint32_t *n = seats->pack->extents;
    /* A bench's seats are in the order of their posts, so each bench has a cursor. */
    uint32_t *passed = memset(seats->live, 0, n[N_BENCHES] * sizeof *passed);
    for (uint32_t post = 0; post < n[N_POSTS]; post++) {
        row_range rows = th_candidates_at(seats, post);
        for (uint64_t bit = 1; bit && rows.first < rows.end; bit <<= 1) {
            uint32_t bench = seats->candidates[rows.first++].bench;
            if (bench == END_OF_RANK) {
                seats->counted_rows[post] |= bit;
                continue;
            }
            seat_details *own = th_seats_on(seats, bench);
            while (own[passed[bench]].post < post && passed[bench] < BENCH_SEATS - 1) {
                passed[bench]++;
            }
            own[passed[bench]].rows |= bit;
        }
    }
}

void th_seating_prepare(seating *seats, const thorp_pack *pack) {
    const uint32_t *n = pack->extents;
    seats->pack = pack;
    seats->posts = th_array(pack, POST);
    seats->candidates = th_array(pack, CANDIDATE);
    seats->benches = th_array(pack, BENCH);
    seats->outgrows_the_cache = n[N_CANDIDATES] > CACHED_CANDIDATES;
    uint32_t count_bits = 1;
    while (UINT32_C(1) << count_bits <= n[N_BENCHES] && UINT32_C(1) << count_bits <= MAX_RECORDS) {
        count_bits++;
    }
    seats->most_guests = (UINT32_C(1) << count_bits) - 1;
    seats->keys = th_tournament_make(seats->tournament_words, n[N_POSTS] + 1,
                                     KEY_BITS - DRAW_BITS - count_bits);
    seats->one_guest = UINT64_C(1) << (DRAW_BITS + seats->keys.path_bits);
    list_seats(seats);
    mask_rows(seats);
}

/* ---- Claiming and counting ---- */

void th_claim_seats(const seating *seats) {
    const thorp_pack *pack = seats->pack;
    uint32_t *live = memset(seats->live, 0, pack->extents[N_BENCHES] * sizeof *live);
    const pack_claim *claims = th_array(pack, FIRST_CLAIM);
    size_t count = pack->extents[N_OPPORTUNITIES];
    for (size_t first = 0; first < count; first += 64, claims += 64) {
        uint64_t bits = seats->available[first / 64] & th_low_bits(count - first);
        for (; bits; bits &= bits - 1) {
            const pack_claim *claim = &claims[th_lowest_index(bits)];
            live[claim->bench] |= claim->seats;
        }
    }
    const pack_further_claim *further = th_array(pack, FURTHER_CLAIM);
    for (uint32_t i = 0; i < pack->extents[N_FURTHER_CLAIMS]; i++) {
        if (th_bit(seats->available, further[i].opportunity)) {
            live[further[i].claim.bench] |= further[i].claim.seats;
        }
    }
    live[END_OF_RANK] = 1;
}

static inline void count_seats(const seating *seats, size_t bench, uint64_t changed, int step) {
    for (const seat_details *own = th_seats_on(seats, bench); changed; changed &= changed - 1) {
        seat_details seat = own[th_lowest_index(changed)];
        seats->guest_counts[seat.post] += (uint32_t)step;
        seats->counted_rows[seat.post] ^= seat.rows;
    }
}

void th_count_guests(seating *seats, uint32_t round) {
    row_range benches = th_range(seats->pack, ROUND_BENCHES, round);
    benches.first += benches.first == END_OF_RANK;
    seats->round_benches = benches;
    uint32_t villager_count = seats->pack->extents[N_VILLAGERS];
    uint32_t first_villager = seats->pack->first_items[DB_VILLAGERS];
    for (size_t bench = benches.first; bench < benches.end; bench++) {
        uint32_t guest = seats->benches[bench].guest;
        if (guest < villager_count && !th_bit(seats->available, first_villager + guest)) {
            seats->live[bench] = 0;
        }
        uint32_t live = seats->live[bench];
        uint32_t counted = seats->counted[bench];
        if (live != counted) {
            seats->counted[bench] = live;
            count_seats(seats, bench, live & ~counted, 1);
            count_seats(seats, bench, counted & ~live, -1);
        }
    }
}

/* ---- Vacating ---- */

/* Neighbours are carried up the tournament together, or passed over if all are out of play. */
static inline void vacate_bench(const seating *seats, size_t bench, uint64_t vacated) {
    const seat_details *own = th_seats_on(seats, bench);
    tournament keys = seats->keys;
    uint64_t one_guest = seats->one_guest;
    seats->live[bench] &= ~(uint32_t)vacated;
    while (vacated) {
        const seat_details *first = &own[th_lowest_index(vacated)];
        uint64_t together = vacated & first->neighbours;
        vacated = together ? vacated - together : 0; /* the pack may make no sense */
        size_t parent = th_parent_of(&keys, first->post);
        if (keys.nodes[parent] >= END_OF_KEYS) {
            continue;
        }
        for (; together; together &= together - 1) {
            seat_details seat = own[th_lowest_index(together)];
            keys.leaves[seat.post] -= one_guest;
            seats->live_rows[seat.post] ^= seat.rows;
        }
        th_carry_up(&keys, parent);
    }
}

void th_vacate_seats(const seating *seats, uint32_t bench) {
    uint32_t guest = seats->benches[bench].guest;
    while (bench > seats->round_benches.first && seats->benches[bench - 1].guest == guest) {
        bench--;
    }
    for (; bench < seats->round_benches.end && seats->benches[bench].guest == guest; bench++) {
        vacate_bench(seats, bench, seats->live[bench]);
    }
}

/* ---- Casts ---- */

static void withdraw_claim(const seating *seats, pack_claim claim) {
    const pack_further_claim *others = th_array(seats->pack, BENCH_CLAIM);
    const uint64_t *available = seats->available;
    uint32_t lost = claim.seats & seats->live[claim.bench];
    row_range rows = th_range(seats->pack, BENCH_CLAIMS, claim.bench);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if ((lost & others[row].claim.seats) && th_bit(available, others[row].opportunity)) {
            lost &= ~others[row].claim.seats;
            if (lost == 0) {
                return;
            }
        }
    }
    if (claim.bench >= seats->round_benches.first && claim.bench < seats->round_benches.end) {
        vacate_bench(seats, claim.bench, lost);
    } else if (claim.bench != END_OF_RANK) {
        seats->live[claim.bench] &= ~lost; /* a later round has yet to count them */
    }
}

/* Withdraws each opportunity that has this villager in its cast. */
static void withdraw_roles(const seating *seats, uint32_t villager) {
    const pack_further_claim *claims = th_array(seats->pack, ROLE_CLAIM);
    row_range rows = th_range(seats->pack, VILLAGER_ROLES, villager);
    uint32_t withdrawn = NONE;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (th_bit(seats->available, claims[row].opportunity)) {
            withdrawn = claims[row].opportunity;
            th_bit_set(seats->available, withdrawn, false);
        }
        if (claims[row].opportunity == withdrawn && seats->live[claims[row].claim.bench]) {
            withdraw_claim(seats, claims[row].claim);
        }
    }
}

/* A round's benches are sorted by guest. NONE if the guest has none. */
static uint32_t find_bench(const seating *seats, uint32_t guest) {
    for (row_range left = seats->round_benches; left.first < left.end;) {
        uint32_t middle = left.first + range_length(left) / 2;
        if (seats->benches[middle].guest == guest) {
            return middle;
        }
        left = seats->benches[middle].guest < guest ? (row_range){middle + 1, left.end}
                                                    : (row_range){left.first, middle};
    }
    return NONE;
}

void th_place_cast(const seating *seats, uint32_t opportunity, uint32_t guest) {
    withdraw_roles(seats, guest);
    row_range cast = th_range(seats->pack, OPPORTUNITY_CAST, opportunity);
    for (uint32_t row = cast.first; row < cast.end; row++) {
        uint32_t villager = th_cell(seats->pack, CAST_VILLAGER, row);
        th_bit_set(seats->available, th_item(seats->pack, DB_VILLAGERS, villager), false);
        uint32_t bench = find_bench(seats, villager);
        if (bench != NONE) {
            th_vacate_seats(seats, bench);
        }
        withdraw_roles(seats, villager);
    }
}
