/* The tables of placement. format/pack.h explains their words. */
#include "link/sort.h"
#include "link/tables.h"

/* An opportunity at one of its spawnpoints. */
typedef struct standing {
    uint32_t opportunity;
    uint32_t spawnpoint;
    uint32_t level; /* of its rank, where 0 is the highest */
    uint32_t round;
    uint32_t guest;
    uint32_t post;
    uint32_t bench;
    uint32_t seat; /* on that bench */
} standing;

typedef struct placement_builder {
    pack_draft *draft;
    ARRAY_OF(standing) standings; /* by opportunity */
    number_list order;            /* of the types, and later of the standings, as last sorted */
    number_list levels;           /* by type: how many distinct ranks are above its own */
    uint32_t round_count;
} placement_builder;

static thorp_result level_types(placement_builder *placement) {
    pack_draft *draft = placement->draft;
    uint32_t count = draft->record_counts[DB_OPPORTUNITY_TYPES];
    TRY(ARRAY_RESERVE(&draft->allocator, placement->levels, count));
    uint32_t *levels = placement->levels.items;
    for (uint32_t type = 0; type < count; type++) {
        levels[type] = falling_key(unzigzag(th_drafted(draft, TYPE_RANK, type)));
    }
    TRY(th_order_begin(&draft->allocator, &placement->order, count));
    TRY(th_order_sort(&draft->allocator, &placement->order, levels, sizeof *levels));
    const uint32_t *types = placement->order.items;
    uint32_t level = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0 &&
            th_drafted(draft, TYPE_RANK, types[i]) != th_drafted(draft, TYPE_RANK, types[i - 1])) {
            level++;
        }
        levels[types[i]] = level;
    }
    placement->round_count = draft->placement == THORP_PLACEMENT_STORY_FIRST ? level + 1 : 1;
    return THORP_OK;
}

static thorp_result list_standings(placement_builder *placement) {
    pack_draft *draft = placement->draft;
    uint32_t count = th_draft_count(draft, STANDING_SPAWNPOINT);
    TRY(ARRAY_RESERVE(&draft->allocator, placement->standings, count + 1));
    for (uint32_t i = 0; i < draft->record_counts[DB_OPPORTUNITIES]; i++) {
        uint32_t villager = th_drafted(draft, OPPORTUNITY_VILLAGER, i) - 1;
        standing next = {.opportunity = i,
                         .level = placement->levels.items[th_drafted(draft, OPPORTUNITY_TYPE, i)]};
        next.round = draft->placement == THORP_PLACEMENT_STORY_FIRST ? next.level : 0;
        next.guest = villager != NONE ? villager : draft->record_counts[DB_VILLAGERS] + i;
        row_range rows = th_drafted_range(draft, OPPORTUNITY_SPAWNPOINTS, i);
        for (uint32_t row = rows.first; row < rows.end; row++) {
            next.spawnpoint = th_drafted(draft, STANDING_SPAWNPOINT, row);
            ARRAY_PUSH(placement->standings, next);
        }
    }
    placement->order.count = 0;
    return th_order_begin(&draft->allocator, &placement->order, count);
}

/* By one member, given as that of the first standing. */
static thorp_result sort_standings(placement_builder *placement, const uint32_t *member) {
    return th_order_sort(&placement->draft->allocator, &placement->order, member, sizeof(standing));
}

static standing *sorted_standing(const placement_builder *placement, uint32_t position) {
    return position < placement->standings.count
               ? &placement->standings.items[placement->order.items[position]]
               : NULL;
}

/* Marks the start of each round up to and including `round` that has no mark yet. */
static void mark_rounds(pack_draft *draft, pack_section start, pack_section runs, uint32_t round) {
    for (uint32_t next = th_draft_count(draft, start); next <= round; next++) {
        th_draft_mark(draft, start, runs);
    }
}

/* In the order of round, spawnpoint, rank and ID. Benches are not known yet, so until
 * seat_candidates each candidate holds its standing in place of one, and 0 still ends a rank. */
static void add_posts(placement_builder *placement) {
    pack_draft *draft = placement->draft;
    for (uint32_t i = 0; i < placement->standings.count; i++) {
        standing *here = sorted_standing(placement, i);
        const standing *before = sorted_standing(placement, i - 1);
        const standing *after = sorted_standing(placement, i + 1);
        if (!before || before->round != here->round || before->spawnpoint != here->spawnpoint) {
            mark_rounds(draft, ROUND_POSTS, POST, here->round);
            th_draft_row(draft, POST,
                         &(pack_post){here->spawnpoint, th_draft_count(draft, CANDIDATE)});
        }
        here->post = th_draft_count(draft, POST) - 1;
        th_draft_row(draft, CANDIDATE,
                     &(pack_candidate){here->opportunity, placement->order.items[i] + 1});
        if (!after || after->level != here->level || after->spawnpoint != here->spawnpoint) {
            th_draft_row(draft, CANDIDATE, &(pack_candidate){0, END_OF_RANK});
        }
    }
    mark_rounds(draft, ROUND_POSTS, POST, placement->round_count);
}

/* In the order of round, guest and post. */
static void add_benches(placement_builder *placement) {
    pack_draft *draft = placement->draft;
    th_draft_row(draft, BENCH, &(pack_bench){NONE, 0}); /* END_OF_RANK */
    uint32_t seats_on_bench = 0;
    for (uint32_t i = 0; i < placement->standings.count; i++) {
        standing *here = sorted_standing(placement, i);
        const standing *before = sorted_standing(placement, i - 1);
        bool new_guest = !before || before->round != here->round || before->guest != here->guest;
        bool new_seat = new_guest || before->post != here->post;
        if (new_guest || (new_seat && seats_on_bench == BENCH_SEATS)) {
            mark_rounds(draft, ROUND_BENCHES, BENCH, here->round);
            th_draft_row(draft, BENCH,
                         &(pack_bench){here->guest, th_draft_count(draft, SEAT_POST)});
            seats_on_bench = 0;
        }
        if (new_seat) {
            th_draft_row(draft, SEAT_POST, &here->post);
            seats_on_bench++;
        }
        here->bench = th_draft_count(draft, BENCH) - 1;
        here->seat = seats_on_bench - 1;
    }
    mark_rounds(draft, ROUND_BENCHES, BENCH, placement->round_count);
    for (int i = 0; i < BENCH_SEATS; i++) {
        th_draft_row(draft, SEAT_POST, &(uint32_t){0});
    }
}

static void seat_candidates(const placement_builder *placement) {
    pack_candidate *candidates = th_drafted_array(placement->draft, CANDIDATE);
    for (uint32_t i = th_draft_count(placement->draft, CANDIDATE); i-- > 0;) {
        if (candidates[i].bench != END_OF_RANK) {
            candidates[i].bench = placement->standings.items[candidates[i].bench - 1].bench;
        }
    }
}

/* An opportunity's spawnpoints are sorted, so those on one bench follow each other. Returns the
 * standing after them. */
static uint32_t gather_claim(const placement_builder *placement, uint32_t first,
                             pack_claim *claim) {
    const standing *standings = placement->standings.items;
    *claim = (pack_claim){standings[first].bench, 0};
    uint32_t next = first;
    for (; next < placement->standings.count &&
           standings[next].opportunity == standings[first].opportunity &&
           standings[next].bench == claim->bench;
         next++) {
        claim->seats |= UINT32_C(1) << standings[next].seat;
    }
    return next;
}

static void add_claims(const placement_builder *placement) {
    pack_draft *draft = placement->draft;
    uint32_t next = 0;
    for (uint32_t opportunity = 0; opportunity < draft->record_counts[DB_OPPORTUNITIES];
         opportunity++) {
        uint32_t end = th_drafted_range(draft, OPPORTUNITY_SPAWNPOINTS, opportunity).end;
        pack_claim claim = {0}; /* for one that can stand nowhere */
        next = next < end ? gather_claim(placement, next, &claim) : next;
        th_draft_row(draft, FIRST_CLAIM, &claim);
        while (next < end) {
            next = gather_claim(placement, next, &claim);
            th_draft_row(draft, FURTHER_CLAIM, &(pack_further_claim){opportunity, claim});
        }
    }
}

static thorp_result build_placement(placement_builder *placement) {
    TRY(level_types(placement));
    TRY(list_standings(placement));
    const standing *first = placement->standings.items;
    TRY(sort_standings(placement, &first->level));
    TRY(sort_standings(placement, &first->spawnpoint));
    TRY(sort_standings(placement, &first->round));
    add_posts(placement);
    TRY(sort_standings(placement, &first->guest));
    TRY(sort_standings(placement, &first->round));
    add_benches(placement);
    seat_candidates(placement);
    add_claims(placement);
    return THORP_OK;
}

thorp_result th_build_placement(pack_draft *draft) {
    placement_builder placement = {.draft = draft};
    thorp_result result = build_placement(&placement);
    ARRAY_RELEASE(&draft->allocator, placement.standings);
    ARRAY_RELEASE(&draft->allocator, placement.order);
    ARRAY_RELEASE(&draft->allocator, placement.levels);
    return result;
}
