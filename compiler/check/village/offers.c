/* Looks for a moment at which a menu can be shown and each of its choices is unavailable, by trying
 * the ways for each to fail in turn. So choices that cover for each other, such as one for rain and
 * one for every other weather, give no warning. */
#include "check/village/settings.h"
#include "check/village/supposing.h"
#include "check/village/warnings.h"

#include <inttypes.h>

enum { TRIES_FOR_A_CHOICE = 128, CHOICES_SHOWN = 6 };

typedef struct attempt {
    uint32_t item;        /* a choice */
    gate_failure failure; /* that is being tried */
    uint32_t next_way;
    uint32_t facts_before;
    day_set days_before;
} attempt;

typedef struct offer_search {
    situation moment;
    LIST(attempt) attempts; /* for the choices that may ever be offered */
    uint64_t tries_left;
} offer_search;

static void list_attempts(offer_search *search, const reference_list *menu) {
    const item_table *village = search->moment.village;
    search->attempts.count = 0;
    for (uint32_t i = 0; i < menu->count; i++) {
        uint32_t item = item_of(village, DB_CHOICES, menu->items[i].index);
        if (village->reaches[item] != REACH_NEVER) {
            LIST_PUSH(search->attempts, (attempt){item});
        }
    }
}

/* For how many more days a lister stays away once it is used; -1 if it can be back the same day. */
static int64_t days_of_rest(const item_table *village, uint32_t lister) {
    if (is_opportunity(village, lister)) {
        const opportunity *offer = opportunity_of(village, lister);
        return offer->once ? INT64_MAX : (int64_t)offer->cooldown;
    }
    uint32_t chosen = choice_of(village, lister);
    if (chosen == NO_INDEX) {
        return -1;
    }
    const choice_extras *extras = extras_of(choice_record(village, chosen));
    if (extras->once || village->choices[chosen].is_made_once) {
        return INT64_MAX;
    }
    return extras->has_cooldown ? (int64_t)extras->cooldown : -1;
}

/* Whether the choice can still be resting when the menu is shown again. */
static bool can_rest_in_menu(const item_table *village, uint32_t lister, uint32_t item) {
    if (!has_trait(village, item, RESTS)) {
        return false;
    }
    const choice_summary *summary = &village->choices[choice_of(village, item)];
    const choice *answer = choice_record(village, choice_of(village, item));
    const choice_extras *extras = extras_of(answer);
    if (is_opportunity(village, lister) && extras->per_villager &&
        villager_of(village, lister) == NO_INDEX) {
        return false;
    }
    bool leaves = is_opportunity(village, lister) ? summary->ends : answer->then != THORP_THEN_STAY;
    int64_t rest = extras->once ? INT64_MAX : (int64_t)extras->cooldown;
    return summary->is_shared || !leaves || rest > days_of_rest(village, lister);
}

static bool try_next_way(offer_search *search, attempt *trial) {
    situation *moment = &search->moment;
    if (trial->next_way == 0) {
        trial->facts_before = moment->facts.count;
        trial->days_before = moment->days;
    }
    const gate *rules = moment->village->gates[trial->item];
    uint32_t ways_of_gate = gate_failure_count(rules);
    bool can_rest = can_rest_in_menu(moment->village, moment->members.items[0], trial->item);
    uint32_t ways = ways_of_gate + (can_rest ? 1 : 0);
    while (trial->next_way < ways && search->tries_left > 0) {
        search->tries_left--;
        moment->facts.count = trial->facts_before;
        moment->days = trial->days_before;
        trial->failure = trial->next_way < ways_of_gate ? gate_failure_at(rules, trial->next_way)
                                                        : (gate_failure){FAILURE_RESTING};
        trial->next_way++;
        if (suppose_failure(moment, trial->item, &trial->failure) && can_still_open(moment)) {
            return true;
        }
    }
    trial->next_way = 0;
    return false;
}

static bool can_all_fail(offer_search *search) {
    uint32_t failing = 0;
    while (failing < search->attempts.count) {
        if (try_next_way(search, &search->attempts.items[failing])) {
            failing++;
        } else if (failing > 0) {
            failing--;
        } else {
            return false;
        }
    }
    return true;
}

static bool can_stand_empty(offer_search *search, uint32_t item) {
    const item_table *village = search->moment.village;
    uint32_t cursor = 0;
    for (uint32_t at;
         search->tries_left > 0 && (at = next_destination(village, item, &cursor)) != NO_INDEX;) {
        search->tries_left--;
        item_group members = group_with(group_of(village, item), at);
        day_set days = group_days(village, &members);
        if (village->reaches[at] != REACH_NEVER && suppose_open(&search->moment, members, &days) &&
            can_all_fail(search)) {
            return true;
        }
    }
    return false;
}

/* A visit that has topics has something to say without its menu. */
static bool has_menu_at_risk(const item_table *village, uint32_t lister) {
    if (village->reaches[lister] == REACH_NEVER ||
        (is_opportunity(village, lister) && village->opportunities[lister].always_offers)) {
        return false;
    }
    choice_lists lists = lists_of(village, lister);
    uint32_t chosen = choice_of(village, lister);
    if ((is_presence(village, lister) && lists.picked.count > 0) ||
        (chosen != NO_INDEX && village->choices[chosen].conversation == NO_INDEX)) {
        return false;
    }
    for (uint32_t i = 0; i < lists.menu.count; i++) {
        if (!village->traits[item_of(village, DB_CHOICES, lists.menu.items[i].index)]) {
            return false;
        }
    }
    return lists.menu.count > 0;
}

static bool can_be_empty(offer_search *search, uint32_t lister) {
    const item_table *village = search->moment.village;
    if (!has_menu_at_risk(village, lister)) {
        return false;
    }
    reference_list menu = lists_of(village, lister).menu;
    list_attempts(search, &menu);
    if (search->attempts.count == 0) {
        return true;
    }
    search->tries_left = (uint64_t)TRIES_FOR_A_CHOICE * menu.count;
    if (is_opportunity(village, lister)) {
        return can_stand_empty(search, lister);
    }
    day_set days = setting_of(village, lister);
    return suppose_open(&search->moment, group_of(village, lister), &days) && can_all_fail(search);
}

static void write_out_of_bounds(buffer *out, const requirement *bound, const char *side,
                                int64_t limit) {
    buffer_add_text(out, "while ");
    write_quantity(out, bound);
    buffer_printf(out, " is %s %" PRId64, side, limit);
}

/* Such as `before "a" is made`. */
static void write_failure(buffer *out, const gate_failure *failure) {
    const requirement *bound = failure->bound;
    const reference *named = failure->choice;
    switch (failure->kind) {
    case FAILURE_NONE: break;
    case FAILURE_FILTER:
        buffer_printf(out, "outside its \"%s\"", th_filters[failure->filter].key);
        break;
    case FAILURE_TOO_LOW: write_out_of_bounds(out, bound, "below", bound->at_least); break;
    case FAILURE_TOO_HIGH: write_out_of_bounds(out, bound, "above", bound->at_most); break;
    case FAILURE_NEVER_MADE: buffer_printf(out, "before \"%s\" is made", named->id); break;
    case FAILURE_CLAUSE:
        if (bound->quantity == THORP_QUANTITY_CONDITION) {
            buffer_printf(out, "while condition \"%s\" fails", bound->named.items[0].id);
        } else {
            buffer_add_text(out, "while this requirement fails");
        }
        break;
    case FAILURE_RESTING: buffer_add_text(out, "while it rests, after it has been made"); break;
    case FAILURE_NOT_ENABLED: buffer_printf(out, "before \"%s\" enables it", named->id); break;
    case FAILURE_DISABLED: buffer_printf(out, "after \"%s\" disables it", named->id); break;
    }
}

static diagnostic *report_empty_menu(const offer_search *search, uint32_t lister,
                                     diagnostics *log) {
    const item_table *village = search->moment.village;
    const record *owner = record_of(village, lister);
    const char *why = search->attempts.count > 0 ? "all its choices can be unavailable at once"
                                                 : "its choices are all out of reach";
    diagnostic *entry = NULL;
    if (is_opportunity(village, lister)) {
        entry =
            report(log, CODE_NOTHING_TO_OFFER, owner->at, "%s can open with nothing to offer: %s",
                   label_of(village, lister).text, why);
        diagnostic_suggest(entry, "add a choice that is always there, or give the opportunity the "
                                  "conditions of one of its choices");
    } else {
        entry =
            report(log, CODE_EMPTY_MENU, owner->at, "the menu %s \"%s\" can offer nothing: %s",
                   is_presence(village, lister) ? "of villager" : "after choice", owner->id, why);
        diagnostic_suggest(entry, "add a choice that is always there, such as a farewell");
    }
    return entry;
}

static void note_failures(diagnostic *entry, const offer_search *search) {
    const item_table *village = search->moment.village;
    buffer words = {0};
    for (uint32_t i = 0; i < search->attempts.count && i < CHOICES_SHOWN; i++) {
        const attempt *trial = &search->attempts.items[i];
        buffer_truncate(&words, 0);
        write_failure(&words, &trial->failure);
        diagnostic_note(entry,
                        trial->failure.kind == FAILURE_CLAUSE ? trial->failure.bound->at
                                                              : record_of(village, trial->item)->at,
                        "%s is not offered %s", label_of(village, trial->item).text,
                        buffer_text(&words));
    }
    buffer_free(&words);
}

static void check_menu(offer_search *search, uint32_t lister, const item_table *as_of_1_0,
                       diagnostics *log) {
    const item_table *village = search->moment.village;
    if (!can_be_empty(search, lister)) {
        return;
    }
    diagnostic *entry = report_empty_menu(search, lister, log);
    note_failures(entry, search);
    search->moment.village = as_of_1_0;
    if (as_of_1_0 != village && !can_be_empty(search, lister)) {
        diagnostic_since(entry, RELEASE_1_1);
    }
    search->moment.village = village;
}

void warn_of_empty_offers(const item_table *village, const item_table *as_of_1_0,
                          diagnostics *log) {
    offer_search search = {.moment = {.village = village, .needs = choice_set_create(village)}};
    for (uint32_t item = 0; item < model_count(village->content, DB_OPPORTUNITIES); item++) {
        check_menu(&search, item, as_of_1_0, log);
    }
    for (uint32_t item = village->first_presence; item < village->item_count; item++) {
        check_menu(&search, item, as_of_1_0, log);
    }
    for (uint32_t i = 0; i < village->listers.count; i++) {
        check_menu(&search, village->listers.items[i], as_of_1_0, log);
    }
    choice_set_free(&search.moment.needs);
    LIST_FREE(search.attempts);
}
