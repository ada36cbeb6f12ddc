/* The calendar, and generating a day. */
#include "support/plain.h"

#include "base/memory.h"

static int32_t days_in_month(int32_t year, int32_t month) {
    static const int32_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 && leaps ? 29 : lengths[month - 1];
}

static bool is_possible(thorp_date date) {
    return date.year >= 1 && date.year <= 9999 && date.month >= 1 && date.month <= 12 &&
           date.day >= 1 && date.day <= days_in_month(date.year, date.month);
}

static thorp_date day_after(thorp_date date) {
    if (date.day < days_in_month(date.year, date.month)) {
        return (thorp_date){date.year, date.month, date.day + 1};
    }
    return date.month < 12 ? (thorp_date){date.year, date.month + 1, 1}
                           : (thorp_date){date.year + 1, 1, 1};
}

/* 1 January of the year 1 was a Monday. */
uint32_t plain_weekday(thorp_date date) {
    int32_t years = date.year - 1;
    int32_t days = 365 * years + years / 4 - years / 100 + years / 400 + date.day - 1;
    for (int32_t month = 1; month < date.month; month++) {
        days += days_in_month(date.year, month);
    }
    return (uint32_t)days % 7;
}

static const opportunity *details(const plain_village *village, uint32_t index) {
    return plain_record(village, DB_OPPORTUNITIES, index)->as.opportunity;
}

int32_t plain_rank(const plain_village *village, uint32_t opportunity_index) {
    uint32_t type = details(village, opportunity_index)->type.index;
    return plain_record(village, DB_OPPORTUNITY_TYPES, type)->as.rank;
}

uint32_t plain_villager_of(const plain_village *village, uint32_t opportunity_index) {
    const reference *villager = &details(village, opportunity_index)->villager;
    return villager->id ? villager->index : NO_INDEX;
}

bool plain_resting(const plain_village *village, uint32_t opportunity_index) {
    const opportunity *rules = details(village, opportunity_index);
    uint64_t answered = village->answered_on[opportunity_index];
    return answered && (rules->once || village->days.count <= answered + rules->cooldown);
}

bool plain_eligible(const plain_village *village, uint32_t opportunity_index) {
    uint32_t villager = plain_villager_of(village, opportunity_index);
    return !plain_resting(village, opportunity_index) &&
           plain_available(village, DB_OPPORTUNITIES, opportunity_index) &&
           (villager == NO_INDEX || plain_available(village, DB_VILLAGERS, villager));
}

static uint32_t pick_weather(const plain_village *village, int32_t month, uint64_t number) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < model_count(village->content, DB_WEATHERS); i++) {
        total += plain_record(village, DB_WEATHERS, i)->as.month_weights[month - 1];
    }
    uint64_t covered = 0;
    for (uint32_t i = 0; total > 0; i++) {
        covered += plain_record(village, DB_WEATHERS, i)->as.month_weights[month - 1];
        if (number % total < covered) {
            return i;
        }
    }
    return NO_INDEX;
}

static void lay_out_slots(const plain_village *village, plain_day *today) {
    for (uint32_t i = 0; i < model_count(village->content, DB_DESTINATIONS); i++) {
        if (plain_available(village, DB_DESTINATIONS, i)) {
            reference_list points = plain_record(village, DB_DESTINATIONS, i)->as.spawnpoints;
            LIST_PUSH(today->destinations, i);
            for (uint32_t n = 0; n < points.count; n++) {
                LIST_PUSH(today->slots, (plain_slot){points.items[n].index, NO_INDEX});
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
        const opportunity *rules = details(village, i);
        uint32_t actor = rules->villager.id ? rules->villager.index
                                            : model_count(village->content, DB_VILLAGERS) + i;
        candidate entry = {i, actor, plain_rank(village, i), rules->weight};
        for (uint32_t n = 0; n < rules->spawnpoints.count; n++) {
            LIST_PUSH(work->by_spawnpoint[rules->spawnpoints.items[n].index], entry);
        }
    }
}

static bool is_candidate(const placing *work, const candidate *entry) {
    return !work->placed[entry->actor] && entry->rank >= work->lowest_rank &&
           entry->rank <= work->highest_rank;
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
    const plain_day *today = plain_today(work->village);
    plain_slot *best = NULL;
    uint32_t fewest = 0;
    for (uint32_t i = 0; i < today->slots.count; i++) {
        plain_slot *slot = &today->slots.items[i];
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

static void apply_delayed_enabling(plain_village *village) {
    index_list before = plain_note_enabled(village, true);
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        village->choices[i].last_before_today = village->choices[i].last;
    }
    plain_report_switched(village, &before, true, false, NO_INDEX);
    LIST_FREE(before);
}

thorp_result plain_generate_day(plain_village *village, thorp_date date, uint32_t weather) {
    if (date.year == 0 && date.month == 0 && date.day == 0) {
        int32_t time = date.time;
        date =
            village->days.count ? day_after(plain_today(village)->date) : (thorp_date){2026, 1, 1};
        date.time = time;
    }
    if (!is_possible(date)) {
        return THORP_ERROR_DATE;
    }
    apply_delayed_enabling(village);
    village->open = NULL;
    uint64_t key = plain_decide(village);
    weather = weather == NO_INDEX ? pick_weather(village, date.month, plain_draw(key, 0)) : weather;
    LIST_PUSH(village->days, (plain_day){date, weather, village->chapter});
    lay_out_slots(village, plain_today(village));
    fill_slots(village, key);
    plain_report(village, THORP_EVENT_DAY, 0, NO_INDEX)->value = village->days.count;
    return THORP_OK;
}
