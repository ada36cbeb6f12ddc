/* The rules of placement and of conversations, stated as clauses. */
#include "check/village/reach.h"

#include "check/village/facts.h"
#include "check/village/gate_clauses.h"
#include "check/village/settings.h"

/* One of the ways to a choice. */
typedef struct listing {
    uint32_t chosen;     /* first, so that listings sort as indices do */
    uint32_t offered_by; /* NO_INDEX for its being automatic */
    fit days;
} listing;

typedef struct clause_writer {
    item_table *village;
    propagation search;
    LIST(listing) shared; /* of the choices that have several */
} clause_writer;

static void add_fit_clause(clause_writer *work, uint32_t item, fit best, clause_kind misfit) {
    if (best != FIT_FREELY) {
        add_failed_clause(&work->search, item, best == FIT_NEVER ? misfit : CLAUSE_SEASON);
    }
}

/* Items that must be available together, and how well they can be. */
typedef struct joint_fit {
    item_group members;
    fit together;
    day_set days;
} joint_fit;

static void join(const item_table *village, joint_fit *group, uint32_t item) {
    group->members.items[group->members.count++] = item;
    narrow_to_item(village, &group->days, item);
    if (has_trait(village, item, HAS_FILTERS | HAS_CLAUSES) && group->together != FIT_NEVER) {
        group->together = day_set_fit(&group->days, &village->year);
    }
    if (has_trait(village, item, HAS_REQUIREMENTS) &&
        find_group_clash(village, &group->members).first) {
        group->together = FIT_NEVER;
    }
}

/* Leaves in `alone` a joint fit of the item by itself. */
static void add_gate_clauses(clause_writer *work, uint32_t item, joint_fit *alone) {
    alone->members.count = 0;
    alone->together = FIT_FREELY;
    alone->days = every_day;
    join(work->village, alone, item);
    add_fit_clause(work, item, alone->together, CLAUSE_OWN_MISFIT);
    wait_for_terms(&work->search, item);
}

static void add_plain_item(clause_writer *work, uint32_t item) {
    joint_fit alone;
    wait_for_required_items(&work->search, item);
    add_gate_clauses(work, item, &alone);
    finish_item(&work->search, item);
}

/* ---- Choices ---- */

static void wait_for_listers(clause_writer *work, uint32_t item, const listing *listings,
                             uint32_t count) {
    propagation *search = &work->search;
    for (uint32_t i = 0; i < count; i++) {
        if (listings[i].days != FIT_NEVER && listings[i].offered_by == NO_INDEX) {
            search->inputs.count = 0;
            return;
        }
        if (listings[i].days != FIT_NEVER) {
            LIST_PUSH(search->inputs, listings[i].offered_by);
        }
    }
    const choice_summary *summary = &work->village->choices[listings[0].chosen];
    bool is_nowhere = summary->conversation == NO_INDEX && !summary->is_made_outside;
    wait_for_inputs(
        search, item,
        is_nowhere && search->inputs.count == 0 ? CLAUSE_NO_CONVERSATION : CLAUSE_LISTED, 1);
}

/* Where a choice fits none of its listings, a condition that never holds is the better cause. */
static void add_choice(clause_writer *work, const listing *listings, uint32_t count) {
    uint32_t item = item_of(work->village, DB_CHOICES, listings[0].chosen);
    fit best = FIT_NEVER;
    for (uint32_t i = 0; i < count; i++) {
        best = listings[i].days > best ? listings[i].days : best;
    }
    if (best == FIT_NEVER) {
        wait_for_required_items(&work->search, item);
    }
    wait_for_listers(work, item, listings, count);
    if (best != FIT_NEVER) {
        wait_for_required_items(&work->search, item);
    }
    if (work->village->traits[item]) {
        joint_fit alone;
        add_gate_clauses(work, item, &alone);
    }
    add_fit_clause(work, item, best, CLAUSE_LISTED);
    finish_item(&work->search, item);
}

static void add_listing(clause_writer *work, listing entry) {
    const item_table *village = work->village;
    uint32_t item = item_of(village, DB_CHOICES, entry.chosen);
    if (needs_no_offer(village, entry.chosen)) {
        return;
    }
    if (village->choices[entry.chosen].is_shared) {
        LIST_PUSH(work->shared, entry);
    } else if (!village->traits[item] && entry.days == FIT_FREELY && entry.offered_by != NO_INDEX &&
               village->reaches[entry.offered_by] != REACH_NEVER) {
        finish_item(&work->search, item); /* most choices have nothing to wait for */
    } else {
        add_choice(work, &entry, 1);
    }
}

/* A lister that has no day at all is its own fault, unless it is only a way back in a loop. */
static fit listing_fit(const item_table *village, uint32_t lister, const day_set *setting,
                       uint32_t chosen) {
    bool is_way_back =
        is_in(village, DB_CHOICES, lister) && village->choices[chosen].offered_by != lister;
    if (!is_way_back &&
        (!has_trait(village, item_of(village, DB_CHOICES, chosen), HAS_FILTERS | HAS_CLAUSES) ||
         !has_days(village, setting))) {
        return FIT_FREELY;
    }
    day_set days = listed_days(village, *setting, chosen);
    return day_set_fit(&days, &village->year);
}

static void add_listings(clause_writer *work, uint32_t lister, const day_set *setting) {
    const item_table *village = work->village;
    choice_lists lists = lists_of(village, lister);
    uint32_t parent = choice_of(village, lister);
    bool shows_menu = parent == NO_INDEX || village->choices[parent].conversation != NO_INDEX ||
                      !village->choices[parent].is_made_outside;
    for (uint32_t i = 0; i < lists.menu.count; i++) {
        uint32_t chosen = lists.menu.items[i].index;
        fit days = shows_menu ? listing_fit(village, lister, setting, chosen) : FIT_NEVER;
        add_listing(work, (listing){chosen, lister, days});
    }
    for (uint32_t i = 0; i < lists.picked.count; i++) {
        uint32_t chosen = lists.picked.items[i].index;
        add_listing(work, (listing){chosen, lister, listing_fit(village, lister, setting, chosen)});
    }
}

static void add_automatic_choices(clause_writer *work) {
    item_table *village = work->village;
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        if (village->choices[i].is_automatic) {
            day_set days = automatic_days(village, i);
            add_listing(work, (listing){i, NO_INDEX, day_set_fit(&days, &village->year)});
        }
    }
}

static void add_shared_choices(clause_writer *work) {
    LIST_SORT(work->shared, compare_indices);
    const listing *listings = work->shared.items;
    for (uint32_t first = 0, end = 0; first < work->shared.count; first = end) {
        while (end < work->shared.count && listings[end].chosen == listings[first].chosen) {
            end++;
        }
        add_choice(work, &listings[first], end - first);
    }
}

/* ---- Opportunities, schedules and presence ---- */

/* Gives a set that holds every day on which it can stand somewhere. */
static day_set add_destination_clauses(clause_writer *work, const joint_fit *anywhere) {
    const item_table *village = work->village;
    propagation *search = &work->search;
    uint32_t item = anywhere->members.items[0];
    day_set days = {0};
    fit best = FIT_NEVER;
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, item, &cursor)) != NO_INDEX;) {
        joint_fit there = *anywhere;
        join(village, &there, at);
        if (there.together != FIT_NEVER) {
            LIST_PUSH(search->inputs, at);
            day_set_widen(&days, &there.days);
        }
        best = there.together > best ? there.together : best;
    }
    /* If it fits none, it waits for any: one that never appears is then the better cause. */
    cursor = 0;
    for (uint32_t at;
         best == FIT_NEVER && (at = next_destination(village, item, &cursor)) != NO_INDEX;) {
        LIST_PUSH(search->inputs, at);
    }
    wait_for_inputs(search, item,
                    search->inputs.count > 0 ? CLAUSE_DESTINATION : CLAUSE_NO_SPAWNPOINT, 1);
    add_fit_clause(work, item, best, CLAUSE_JOINT_MISFIT);
    return days;
}

static void wait_for_villager(clause_writer *work, uint32_t item, uint32_t villager) {
    add_clause(&work->search, item, CLAUSE_VILLAGER, &villager, 1, 1);
}

static day_set add_stand_clauses(clause_writer *work, uint32_t item) {
    const item_table *village = work->village;
    joint_fit group;
    wait_for_required_items(&work->search, item);
    add_gate_clauses(work, item, &group);
    item_group members = group_of(village, item);
    for (uint32_t i = 1; i < members.count; i++) {
        wait_for_villager(work, item, members.items[i]);
        join(village, &group, members.items[i]);
    }
    return add_destination_clauses(work, &group);
}

/* A group has room for only the first few. */
static void wait_for_cast(clause_writer *work, uint32_t item) {
    const reference_list *cast = &opportunity_of(work->village, item)->cast;
    for (uint32_t i = 0; i < cast->count; i++) {
        wait_for_villager(work, item, item_of(work->village, DB_VILLAGERS, cast->items[i].index));
    }
}

static void add_opportunity(clause_writer *work, uint32_t item) {
    day_set days = add_stand_clauses(work, item);
    if (work->village->opportunities[item].has_cast) {
        wait_for_cast(work, item);
    }
    finish_item(&work->search, item);
    add_listings(work, item, &days);
}

static void add_schedule(clause_writer *work, uint32_t item) {
    day_set days = add_stand_clauses(work, item);
    if (has_days(work->village, &days) &&
        yield_to_other_schedules(work->village, item, &days) != NO_INDEX) {
        add_failed_clause(&work->search, item, CLAUSE_OUTRANKED);
    }
    finish_item(&work->search, item);
}

static void add_presence(clause_writer *work, uint32_t item) {
    item_table *village = work->village;
    if (!village->stands) {
        village->reaches[item] = REACH_FREELY;
        return;
    }
    const index_list *stands = &village->stands[item - village->first_presence];
    wait_for_villager(work, item, villager_of(village, item));
    add_clause(&work->search, item, stands->count > 0 ? CLAUSE_STAND : CLAUSE_NO_STAND,
               stands->items, stands->count, 1);
    finish_item(&work->search, item);
    day_set days = setting_of(village, item);
    add_listings(work, item, &days);
}

verdict_list search_village(item_table *village) {
    find_settings(village);
    clause_writer work = {village, propagation_start(village)};
    uint32_t opportunity_count = model_count(village->content, DB_OPPORTUNITIES);
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        if (needs_no_offer(village, i)) {
            village->reaches[item_of(village, DB_CHOICES, i)] = REACH_FREELY;
        }
    }
    for (uint32_t item = opportunity_count; item < village->first_presence; item++) {
        if (is_in(village, DB_SCHEDULES, item)) {
            add_schedule(&work, item);
        } else if (!is_in(village, DB_CHOICES, item)) {
            add_plain_item(&work, item);
        }
    }
    add_automatic_choices(&work);
    for (uint32_t item = 0; item < opportunity_count; item++) {
        add_opportunity(&work, item);
    }
    for (uint32_t item = village->first_presence; item < village->item_count; item++) {
        add_presence(&work, item);
    }
    for (uint32_t i = 0; i < village->listers.count; i++) {
        day_set days = setting_of(village, village->listers.items[i]);
        add_listings(&work, village->listers.items[i], &days);
    }
    add_shared_choices(&work);
    LIST_FREE(work.shared);
    return propagation_finish(&work.search);
}
