/* Making a board: its destinations, its slots, and who is where. */
#include "support/plain.h"

#include "base/memory.h"

plain_slot *plain_slot_at(const plain_village *village, uint32_t spawnpoint) {
    const plain_board *board = plain_newest(village);
    for (uint32_t i = 0; board && i < board->slots.count; i++) {
        if (board->slots.items[i].spawnpoint == spawnpoint) {
            return &board->slots.items[i];
        }
    }
    return NULL;
}

const opportunity *plain_details(const plain_village *village, uint32_t opportunity_index) {
    return plain_record(village, DB_OPPORTUNITIES, opportunity_index)->as.opportunity;
}

int32_t plain_rank(const plain_village *village, uint32_t opportunity_index) {
    uint32_t type = plain_details(village, opportunity_index)->type.index;
    return plain_record(village, DB_OPPORTUNITY_TYPES, type)->as.rank;
}

uint32_t plain_villager_of(const plain_village *village, uint32_t opportunity_index) {
    const reference *villager = &plain_details(village, opportunity_index)->villager;
    return villager->id ? villager->index : NO_INDEX;
}

bool plain_resting(const plain_village *village, uint32_t opportunity_index) {
    const opportunity *rules = plain_details(village, opportunity_index);
    uint64_t answered = village->answered_on[opportunity_index];
    return answered && (rules->once || village->day <= answered + rules->cooldown);
}

bool plain_eligible(const plain_village *village, uint32_t opportunity_index) {
    uint32_t villager = plain_villager_of(village, opportunity_index);
    reference_list cast = plain_details(village, opportunity_index)->cast;
    for (uint32_t i = 0; i < cast.count; i++) {
        if (!plain_available(village, DB_VILLAGERS, cast.items[i].index)) {
            return false;
        }
    }
    return !plain_resting(village, opportunity_index) &&
           plain_available(village, DB_OPPORTUNITIES, opportunity_index) &&
           (villager == NO_INDEX || plain_available(village, DB_VILLAGERS, villager));
}

static void lay_out_slots(const plain_village *village, plain_board *board) {
    for (uint32_t i = 0; i < model_count(village->content, DB_DESTINATIONS); i++) {
        if (plain_available(village, DB_DESTINATIONS, i)) {
            reference_list points = plain_record(village, DB_DESTINATIONS, i)->as.spawnpoints;
            LIST_PUSH(board->destinations, i);
            for (uint32_t n = 0; n < points.count; n++) {
                LIST_PUSH(board->slots,
                          (plain_slot){points.items[n].index, NO_INDEX, {false, NO_INDEX}});
            }
        }
    }
}

/* ---- Filling the slots ---- */

typedef struct candidate {
    uint32_t opportunity;
    uint32_t actor; /* its villager; or, past the villagers, itself */
    int32_t rank;
    uint32_t weight;
    const reference_list *cast;
} candidate;

typedef LIST(candidate) candidate_list;

typedef struct placing {
    const plain_village *village;
    uint64_t key;
    candidate_list *by_spawnpoint; /* in ID order, whether or not their actors are placed */
    bool *placed;                  /* by actor */
    uint64_t *counted_in;          /* by actor: the last count that included it */
    uint64_t counts;
    int64_t lowest_rank; /* those that this run sees */
    int64_t highest_rank;
} placing;

static void gather_candidates(placing *work) {
    const plain_village *village = work->village;
    for (uint32_t i = 0; i < model_count(village->content, DB_OPPORTUNITIES); i++) {
        if (!plain_eligible(village, i)) {
            continue;
        }
        const opportunity *rules = plain_details(village, i);
        uint32_t actor = rules->villager.id ? rules->villager.index
                                            : model_count(village->content, DB_VILLAGERS) + i;
        candidate entry = {i, actor, plain_rank(village, i), rules->weight, &rules->cast};
        for (uint32_t n = 0; n < rules->spawnpoints.count; n++) {
            LIST_PUSH(work->by_spawnpoint[rules->spawnpoints.items[n].index], entry);
        }
    }
}

static bool is_candidate(const placing *work, const candidate *entry) {
    bool is_free = !work->placed[entry->actor];
    for (uint32_t i = 0; is_free && i < entry->cast->count; i++) {
        is_free = !work->placed[entry->cast->items[i].index];
    }
    return is_free && entry->rank >= work->lowest_rank && entry->rank <= work->highest_rank;
}

static uint32_t count_actors(placing *work, uint32_t spawnpoint) {
    const candidate_list *entries = &work->by_spawnpoint[spawnpoint];
    uint32_t actors = 0;
    work->counts++;
    for (uint32_t i = 0; i < entries->count; i++) {
        const candidate *entry = &entries->items[i];
        if (is_candidate(work, entry) && work->counted_in[entry->actor] != work->counts) {
            work->counted_in[entry->actor] = work->counts;
            actors++;
        }
    }
    return actors;
}

static bool wins_tie(const placing *work, uint32_t spawnpoint, uint32_t rival) {
    uint64_t own = plain_draw(work->key, plain_id(work->village, DB_SPAWNPOINTS, spawnpoint)) >> 32;
    uint64_t other = plain_draw(work->key, plain_id(work->village, DB_SPAWNPOINTS, rival)) >> 32;
    return own != other ? own < other : spawnpoint < rival;
}

static plain_slot *tightest_slot(placing *work) {
    const plain_board *board = plain_newest(work->village);
    plain_slot *best = NULL;
    uint32_t fewest = 0;
    for (uint32_t i = 0; i < board->slots.count; i++) {
        plain_slot *slot = &board->slots.items[i];
        uint32_t actors = slot->opportunity == NO_INDEX ? count_actors(work, slot->spawnpoint) : 0;
        if (actors > 0 &&
            (!best || actors < fewest ||
             (actors == fewest && wins_tie(work, slot->spawnpoint, best->spawnpoint)))) {
            best = slot;
            fewest = actors;
        }
    }
    return best;
}

static void fill(placing *work, plain_slot *slot) {
    const candidate_list *entries = &work->by_spawnpoint[slot->spawnpoint];
    int64_t top_rank = INT64_MIN;
    uint64_t total = 0;
    for (uint32_t i = 0; i < entries->count; i++) {
        const candidate *entry = &entries->items[i];
        if (is_candidate(work, entry) && entry->rank >= top_rank) {
            total = (entry->rank == top_rank ? total : 0) + entry->weight;
            top_rank = entry->rank;
        }
    }
    uint64_t number =
        plain_draw(work->key, ~plain_id(work->village, DB_SPAWNPOINTS, slot->spawnpoint));
    uint64_t covered = 0;
    for (uint32_t i = 0; total > 0 && slot->opportunity == NO_INDEX; i++) {
        const candidate *entry = &entries->items[i];
        covered += is_candidate(work, entry) && entry->rank == top_rank ? entry->weight : 0;
        if (number % total < covered) {
            slot->opportunity = entry->opportunity;
            work->placed[entry->actor] = true;
            for (uint32_t n = 0; n < entry->cast->count; n++) {
                work->placed[entry->cast->items[n].index] = true;
            }
        }
    }
}

static void fill_ranks(placing *work, int64_t lowest, int64_t highest) {
    work->lowest_rank = lowest;
    work->highest_rank = highest;
    for (plain_slot *slot; (slot = tightest_slot(work)) != NULL;) {
        fill(work, slot);
    }
}

/* INT64_MIN if there is none. */
static int64_t rank_below(const model *content, int64_t limit) {
    int64_t found = INT64_MIN;
    for (uint32_t i = 0; i < model_count(content, DB_OPPORTUNITY_TYPES); i++) {
        int32_t rank = model_record(content, DB_OPPORTUNITY_TYPES, i)->as.rank;
        found = rank < limit && rank > found ? rank : found;
    }
    return found;
}

static void fill_slots(const plain_village *village, uint64_t key) {
    const model *content = village->content;
    uint32_t points = model_count(content, DB_SPAWNPOINTS);
    uint32_t actors = model_count(content, DB_VILLAGERS) + model_count(content, DB_OPPORTUNITIES);
    placing work = {village, key, memory_allocate_zeroed(points, sizeof(candidate_list)),
                    memory_allocate_zeroed(actors, sizeof(bool)),
                    memory_allocate_zeroed(actors, sizeof(uint64_t))};
    gather_candidates(&work);
    if (content->project.placement == THORP_PLACEMENT_STORY_FIRST) {
        for (int64_t rank = INT64_MAX; (rank = rank_below(content, rank)) != INT64_MIN;) {
            fill_ranks(&work, rank, rank);
        }
    } else {
        fill_ranks(&work, INT64_MIN, INT64_MAX);
    }
    for (uint32_t i = 0; i < points; i++) {
        LIST_FREE(work.by_spawnpoint[i]);
    }
    free(work.by_spawnpoint);
    free(work.placed);
    free(work.counted_in);
}

/* ---- Who is where ---- */

static void stand_in_slot(const plain_village *village, const plain_slot *slot, uint32_t villager) {
    plain_place *where = &plain_newest(village)->places.items[villager];
    where->spawnpoint = slot->spawnpoint;
    where->destination = plain_record(village, DB_SPAWNPOINTS, slot->spawnpoint)->as.destination;
}

static void place_slots(const plain_village *village, const plain_board *board) {
    for (uint32_t i = 0; i < board->slots.count; i++) {
        const plain_slot *slot = &board->slots.items[i];
        if (slot->opportunity != NO_INDEX &&
            plain_villager_of(village, slot->opportunity) != NO_INDEX) {
            reference_list cast = plain_details(village, slot->opportunity)->cast;
            stand_in_slot(village, slot, plain_villager_of(village, slot->opportunity));
            for (uint32_t n = 0; n < cast.count; n++) {
                stand_in_slot(village, slot, cast.items[n].index);
            }
        }
    }
}

static void follow_schedules(const plain_village *village, const plain_board *board) {
    for (uint32_t i = 0; i < model_count(village->content, DB_SCHEDULES); i++) {
        const schedule *plan = plain_record(village, DB_SCHEDULES, i)->as.schedule;
        plain_place *where = &board->places.items[plan->villager.index];
        bool is_better =
            where->schedule == NO_INDEX ||
            plan->priority >
                plain_record(village, DB_SCHEDULES, where->schedule)->as.schedule->priority;
        if (where->spawnpoint == NO_INDEX && is_better &&
            plain_available(village, DB_VILLAGERS, plan->villager.index) &&
            plain_available(village, DB_SCHEDULES, i) &&
            plain_available(village, DB_DESTINATIONS, plan->destination.index)) {
            where->schedule = i;
            where->destination = plan->destination.index;
        }
    }
}

void plain_fill_board(plain_village *village, uint64_t key) {
    plain_board *board = plain_newest(village);
    board->chapter = village->chapter;
    lay_out_slots(village, board);
    fill_slots(village, key);
    for (uint32_t i = 0; i < model_count(village->content, DB_VILLAGERS); i++) {
        LIST_PUSH(board->places, (plain_place){NO_INDEX, NO_INDEX, NO_INDEX, {false, NO_INDEX}});
    }
    place_slots(village, board);
    follow_schedules(village, board);
}
