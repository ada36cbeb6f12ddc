#include "tools/simulate/candidates.h"

#include "base/memory.h"

/* Story often waits its turn behind other story. That is a finding only if the wait never ends. */
static bool is_worth_reporting(const results *found, relation kind, const pairing *row) {
    if (kind == STALLED || outranks(found->index, row->items[0], row->items[1])) {
        return true;
    }
    return kind == LOST_SLOT &&
           found->tallies[OPPORTUNITY_SEEN][row->items[0]].runs < row->count.runs;
}

static void find_pairings(ranking *candidates, const results *found, relation kind) {
    for (uint32_t i = 0; i < found->pairings[kind].rows.count; i++) {
        const pairing *row = &found->pairings[kind].rows.items[i];
        if (is_worth_reporting(found, kind, row)) {
            LIST_PUSH(*candidates,
                      (ranked){row->items[0], row->items[1], share_of_runs(found, &row->count),
                               row->count.earliest});
        }
    }
}

static void find_nothing_offered(ranking *candidates, const results *found) {
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        const tally *no_choice = &found->tallies[OPPORTUNITY_OFFERED_NOTHING][i];
        if (no_choice->runs > 0) {
            LIST_PUSH(*candidates,
                      (ranked){i, NO_INDEX, share_of_runs(found, no_choice), no_choice->earliest});
        }
    }
}

static void find_unseen_opportunities(ranking *candidates, const results *found) {
    moment last_morning = {found->asked->first_run, found->asked->days};
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        const tally *lost = &found->tallies[OPPORTUNITY_PASSED_OVER][i];
        if (found->tallies[OPPORTUNITY_SEEN][i].runs == 0) {
            LIST_PUSH(*candidates, (ranked){i, NO_INDEX, found->index->opportunities[i].rank,
                                            lost->runs ? lost->earliest : last_morning});
        }
    }
}

/* The choices that an owner links to and no run saw, though the owner was `reached`. Those of one
 * that never was would only say the same again. */
static void find_unseen_choices(ranking *candidates, const results *found, measure reached,
                                uint32_t link_besides_menu) {
    const catalog *index = found->index;
    catalog_kind owners = measures[reached].database;
    const uint32_t links[] = {THORP_LINK_CHOICES, link_besides_menu};
    arena scratch = {0};
    bool *listed = ARENA_NEW(&scratch, bool, catalog_count(index, CATALOG_CHOICES));
    for (uint32_t owner = 0; owner < catalog_count(index, owners); owner++) {
        const tally *count = &found->tallies[reached][owner];
        for (size_t link = 0; link < COUNT_OF(links) && count->runs > 0; link++) {
            id_slice choices = catalog_links(index, owners, owner, links[link], &scratch);
            for (uint32_t i = 0; i < choices.count; i++) {
                uint32_t choice = catalog_find(index, CATALOG_CHOICES, choices.items[i]);
                if (choice != NO_INDEX && found->tallies[CHOICE_SEEN][choice].runs == 0 &&
                    !listed[choice]) {
                    listed[choice] = true;
                    LIST_PUSH(*candidates, (ranked){choice, owner, share_of_runs(found, count),
                                                    count->earliest});
                }
            }
        }
    }
    arena_free(&scratch);
}

static void find_unseen_automatic(ranking *candidates, const results *found) {
    moment last_day = {found->asked->first_run, found->asked->days};
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_CHOICES); i++) {
        if (found->index->choices[i].is_automatic && found->tallies[CHOICE_SEEN][i].runs == 0) {
            LIST_PUSH(*candidates, (ranked){i, NO_INDEX, 0, last_day});
        }
    }
}

static void find_abandoned_searches(ranking *candidates, const results *found) {
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_SCENARIOS); i++) {
        const tally *started = &found->tallies[SCENARIO_STARTED][i];
        if (found->index->wins[i].gave_up && started->runs > 0) {
            LIST_PUSH(*candidates,
                      (ranked){i, NO_INDEX, share_of_runs(found, started), started->earliest});
        }
    }
}

static double share_empty(const results *found, uint32_t spawnpoint) {
    return ratio((double)found->tallies[SPAWNPOINT_EMPTY][spawnpoint].times,
                 (double)found->tallies[SPAWNPOINT_PRESENT][spawnpoint].times);
}

static double share_repeated(const results *found, uint32_t opportunity) {
    return share_of_boards(found, &found->tallies[OPPORTUNITY_REPEATED][opportunity]);
}

/* The items for which it happens more often than not. */
static ranking find_usual(const results *found, measure kind,
                          double (*share)(const results *, uint32_t)) {
    ranking usual = rank_by(found, kind, share);
    while (usual.count > 0 && usual.items[usual.count - 1].weight <= 0.5) {
        usual.count--;
    }
    return usual;
}

ranking find_candidates(const results *found, finding_kind kind) {
    ranking candidates = {0};
    switch (kind) {
    case FINDING_SEARCH_GAVE_UP: find_abandoned_searches(&candidates, found); break;
    case FINDING_STALL: find_pairings(&candidates, found, STALLED); break;
    case FINDING_LOST_VILLAGER: find_pairings(&candidates, found, LOST_VILLAGER); break;
    case FINDING_LOST_SLOT: find_pairings(&candidates, found, LOST_SLOT); break;
    case FINDING_NOTHING_OFFERED: find_nothing_offered(&candidates, found); break;
    case FINDING_UNSEEN_OPPORTUNITY: find_unseen_opportunities(&candidates, found); break;
    case FINDING_UNSEEN_CHOICE:
        find_unseen_choices(&candidates, found, OPPORTUNITY_OPENED, THORP_LINK_TOPICS);
        break;
    case FINDING_UNSEEN_IN_VISIT:
        find_unseen_choices(&candidates, found, VILLAGER_VISITED, THORP_LINK_TOPICS);
        break;
    case FINDING_UNSEEN_SEQUEL:
        find_unseen_choices(&candidates, found, CHOICE_MADE, THORP_LINK_OUTCOMES);
        break;
    case FINDING_UNSEEN_AUTOMATIC: find_unseen_automatic(&candidates, found); break;
    case FINDING_NOTHING_TO_SAY: return find_usual(found, VILLAGER_SAID_NOTHING, share_silent);
    case FINDING_OFTEN_AWAY: return find_usual(found, VILLAGER_AWAY, share_away);
    case FINDING_EMPTY_SLOT: return find_usual(found, SPAWNPOINT_EMPTY, share_empty);
    default: return find_usual(found, OPPORTUNITY_REPEATED, share_repeated);
    }
    ranking_sort(&candidates);
    return candidates;
}
