/* Drafts the tables of placement. runtime/format/pack.h explains their words. */
#include "emit/pack_draft.h"

#include "base/memory.h"

#include <string.h>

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

typedef struct placement_drafter {
    pack_draft *draft;
    LIST(standing) standings; /* by opportunity */
    uint32_t *order;          /* of the standings, as last sorted */
    uint32_t level_count;
    uint32_t round_count;
} placement_drafter;

static int compare_ranks_falling(const void *left, const void *right) {
    int32_t a = *(const int32_t *)left;
    int32_t b = *(const int32_t *)right;
    return (a < b) - (a > b);
}

/* For each opportunity type, how many distinct ranks are above its own. */
static uint32_t *level_types(const model *content, uint32_t *level_count) {
    uint32_t count = model_count(content, DB_OPPORTUNITY_TYPES);
    int32_t *ranks = memory_allocate(count, sizeof *ranks);
    for (uint32_t i = 0; i < count; i++) {
        ranks[i] = model_record(content, DB_OPPORTUNITY_TYPES, i)->as.rank;
    }
    list_sort(ranks, count, sizeof *ranks, compare_ranks_falling);
    *level_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || ranks[i] != ranks[*level_count - 1]) {
            ranks[(*level_count)++] = ranks[i];
        }
    }
    uint32_t *levels = memory_allocate(count, sizeof *levels);
    for (uint32_t i = 0; i < count; i++) {
        const int32_t *rank = &model_record(content, DB_OPPORTUNITY_TYPES, i)->as.rank;
        const int32_t *found =
            bsearch(rank, ranks, *level_count, sizeof *ranks, compare_ranks_falling);
        levels[i] = (uint32_t)(found - ranks);
    }
    free(ranks);
    return levels;
}

static void list_standings(placement_drafter *placement) {
    const model *content = placement->draft->content;
    uint32_t *levels = level_types(content, &placement->level_count);
    bool story_first = content->project.placement == THORP_PLACEMENT_STORY_FIRST;
    placement->round_count = story_first ? placement->level_count : 1;
    for (uint32_t i = 0; i < model_count(content, DB_OPPORTUNITIES); i++) {
        const opportunity *offer = model_record(content, DB_OPPORTUNITIES, i)->as.opportunity;
        standing next = {.opportunity = i, .level = levels[offer->type.index]};
        next.round = story_first ? next.level : 0;
        next.guest = offer->villager.index != NO_INDEX ? offer->villager.index
                                                       : model_count(content, DB_VILLAGERS) + i;
        for (uint32_t k = 0; k < offer->spawnpoints.count; k++) {
            next.spawnpoint = offer->spawnpoints.items[k].index;
            LIST_PUSH(placement->standings, next);
        }
    }
    free(levels);
    placement->order = memory_allocate(placement->standings.count, sizeof *placement->order);
    for (uint32_t i = 0; i < placement->standings.count; i++) {
        placement->order[i] = i;
    }
}

static uint32_t member_of(const placement_drafter *placement, uint32_t index, size_t member) {
    uint32_t key;
    memcpy(&key, (const char *)&placement->standings.items[index] + member, sizeof key);
    return key;
}

/* A stable counting sort by one member, which is below `limit`. */
static void sort_standings(placement_drafter *placement, size_t member, uint32_t limit) {
    uint32_t count = placement->standings.count;
    uint32_t *next = memory_allocate_zeroed(limit + 1, sizeof *next);
    for (uint32_t i = 0; i < count; i++) {
        next[member_of(placement, i, member) + 1]++;
    }
    for (uint32_t key = 0; key < limit; key++) {
        next[key + 1] += next[key];
    }
    uint32_t *sorted = memory_allocate(count, sizeof *sorted);
    for (uint32_t i = 0; i < count; i++) {
        sorted[next[member_of(placement, placement->order[i], member)]++] = placement->order[i];
    }
    free(next);
    free(placement->order);
    placement->order = sorted;
}

static standing *sorted_standing(const placement_drafter *placement, uint32_t position) {
    return position < placement->standings.count
               ? &placement->standings.items[placement->order[position]]
               : NULL;
}

/* Marks the start of each round up to and including `round` that has no mark yet. */
static void mark_rounds(pack_draft *draft, pack_section start, pack_section runs, uint32_t round) {
    while (draft_count(draft, start) <= round) {
        draft_mark(draft, start, runs);
    }
}

/* In the order of round, spawnpoint, rank and ID. Benches are not known yet, so until
 * seat_candidates each candidate holds its standing in place of one, and 0 still ends a rank. */
static void draft_posts(placement_drafter *placement) {
    pack_draft *draft = placement->draft;
    for (uint32_t i = 0; i < placement->standings.count; i++) {
        standing *here = sorted_standing(placement, i);
        const standing *before = sorted_standing(placement, i - 1);
        const standing *after = sorted_standing(placement, i + 1);
        if (!before || before->round != here->round || before->spawnpoint != here->spawnpoint) {
            mark_rounds(draft, ROUND_POSTS, POST, here->round);
            draft_row(draft, POST, &(pack_post){here->spawnpoint, draft_count(draft, CANDIDATE)});
        }
        here->post = draft_count(draft, POST) - 1;
        draft_row(draft, CANDIDATE, &(pack_candidate){here->opportunity, placement->order[i] + 1});
        if (!after || after->level != here->level || after->spawnpoint != here->spawnpoint) {
            draft_row(draft, CANDIDATE, &(pack_candidate){0, END_OF_RANK});
        }
    }
    mark_rounds(draft, ROUND_POSTS, POST, placement->round_count);
}

/* In the order of round, guest and post. */
static void draft_benches(placement_drafter *placement) {
    pack_draft *draft = placement->draft;
    draft_row(draft, BENCH, &(pack_bench){NO_INDEX, 0}); /* END_OF_RANK */
    uint32_t seats_on_bench = 0;
    for (uint32_t i = 0; i < placement->standings.count; i++) {
        standing *here = sorted_standing(placement, i);
        const standing *before = sorted_standing(placement, i - 1);
        bool new_guest = !before || before->round != here->round || before->guest != here->guest;
        bool new_seat = new_guest || before->post != here->post;
        if (new_guest || (new_seat && seats_on_bench == BENCH_SEATS)) {
            mark_rounds(draft, ROUND_BENCHES, BENCH, here->round);
            draft_row(draft, BENCH, &(pack_bench){here->guest, draft_count(draft, SEAT_POST)});
            seats_on_bench = 0;
        }
        if (new_seat) {
            draft_row(draft, SEAT_POST, &here->post);
            seats_on_bench++;
        }
        here->bench = draft_count(draft, BENCH) - 1;
        here->seat = seats_on_bench - 1;
    }
    mark_rounds(draft, ROUND_BENCHES, BENCH, placement->round_count);
    for (int i = 0; i < BENCH_SEATS; i++) {
        draft_row(draft, SEAT_POST, &(uint32_t){0});
    }
}

static void seat_candidates(const placement_drafter *placement) {
    pack_candidate *candidates = (void *)placement->draft->sections[CANDIDATE].rows.bytes;
    for (uint32_t i = draft_count(placement->draft, CANDIDATE); i-- > 0;) {
        if (candidates[i].bench != END_OF_RANK) {
            candidates[i].bench = placement->standings.items[candidates[i].bench - 1].bench;
        }
    }
}

/* An opportunity's spawnpoints are sorted, so those on one bench follow each other. */
static void draft_claims(const placement_drafter *placement) {
    pack_draft *draft = placement->draft;
    const standing *standings = placement->standings.items;
    for (uint32_t i = 0; i < placement->standings.count;) {
        pack_further_claim next = {standings[i].opportunity, {standings[i].bench, 0}};
        for (; i < placement->standings.count && standings[i].opportunity == next.opportunity &&
               standings[i].bench == next.claim.bench;
             i++) {
            next.claim.seats |= UINT32_C(1) << standings[i].seat;
        }
        while (draft_count(draft, FIRST_CLAIM) < next.opportunity) {
            draft_row(draft, FIRST_CLAIM, &(pack_claim){0}); /* it can stand nowhere */
        }
        if (draft_count(draft, FIRST_CLAIM) == next.opportunity) {
            draft_row(draft, FIRST_CLAIM, &next.claim);
        } else {
            draft_row(draft, FURTHER_CLAIM, &next);
        }
    }
    while (draft_count(draft, FIRST_CLAIM) < model_count(draft->content, DB_OPPORTUNITIES)) {
        draft_row(draft, FIRST_CLAIM, &(pack_claim){0});
    }
}

void draft_placement(pack_draft *draft) {
    const model *content = draft->content;
    placement_drafter placement = {.draft = draft};
    list_standings(&placement);
    sort_standings(&placement, offsetof(standing, level), placement.level_count);
    sort_standings(&placement, offsetof(standing, spawnpoint),
                   model_count(content, DB_SPAWNPOINTS));
    sort_standings(&placement, offsetof(standing, round), placement.round_count);
    draft_posts(&placement);
    sort_standings(&placement, offsetof(standing, guest),
                   model_count(content, DB_VILLAGERS) + model_count(content, DB_OPPORTUNITIES));
    sort_standings(&placement, offsetof(standing, round), placement.round_count);
    draft_benches(&placement);
    seat_candidates(&placement);
    draft_claims(&placement);
    free(placement.order);
    LIST_FREE(placement.standings);
}
