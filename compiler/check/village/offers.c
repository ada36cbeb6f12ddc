/* Looks for a moment at which an opportunity can open and each of its choices is unavailable, by
 * trying the ways for each to fail in turn. So choices that cover for each other, such as one for
 * rain and one for every other weather, give no warning. */
#include "check/village/situation.h"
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

static void list_attempts(offer_search *search, const opportunity *offer) {
    const item_table *village = search->moment.village;
    search->attempts.count = 0;
    for (uint32_t i = 0; i < offer->choices.count; i++) {
        uint32_t item = item_of(village, DB_CHOICES, offer->choices.items[i].index);
        if (village->reaches[item] != REACH_NEVER) {
            LIST_PUSH(search->attempts, (attempt){item});
        }
    }
}

static bool try_next_way(offer_search *search, attempt *trial) {
    situation *moment = &search->moment;
    if (trial->next_way == 0) {
        trial->facts_before = moment->facts.count;
        trial->days_before = moment->days;
    }
    const gate *rules = moment->village->gates[trial->item];
    uint32_t ways = gate_failure_count(rules);
    while (trial->next_way < ways && search->tries_left > 0) {
        search->tries_left--;
        moment->facts.count = trial->facts_before;
        moment->days = trial->days_before;
        trial->failure = gate_failure_at(rules, trial->next_way++);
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

static bool can_open_empty(offer_search *search, uint32_t item) {
    const item_table *village = search->moment.village;
    if (village->reaches[item] == REACH_NEVER || village->opportunities[item].always_offers) {
        return false;
    }
    const opportunity *offer = opportunity_of(village, item);
    list_attempts(search, offer);
    if (search->attempts.count == 0) {
        return true;
    }
    search->tries_left = (uint64_t)TRIES_FOR_A_CHOICE * offer->choices.count;
    uint32_t cursor = 0;
    for (uint32_t at;
         search->tries_left > 0 && (at = next_destination(village, offer, &cursor)) != NO_INDEX;) {
        search->tries_left--;
        if (village->reaches[at] != REACH_NEVER &&
            suppose_open(&search->moment, group_with(group_of(village, item), at)) &&
            can_all_fail(search)) {
            return true;
        }
    }
    return false;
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
    case FAILURE_NOT_ENABLED: buffer_printf(out, "before \"%s\" enables it", named->id); break;
    case FAILURE_DISABLED: buffer_printf(out, "after \"%s\" disables it", named->id); break;
    }
}

static void warn_of_empty_offer(const offer_search *search, uint32_t item, diagnostics *log) {
    const item_table *village = search->moment.village;
    diagnostic *entry =
        report(log, CODE_NOTHING_TO_OFFER, record_of(village, item)->at,
               "%s can open with nothing to offer: %s", label_of(village, item).text,
               search->attempts.count > 0 ? "all its choices can be unavailable at once"
                                          : "its choices are all out of reach");
    buffer failure = {0};
    for (uint32_t i = 0; i < search->attempts.count && i < CHOICES_SHOWN; i++) {
        const attempt *trial = &search->attempts.items[i];
        buffer_truncate(&failure, 0);
        write_failure(&failure, &trial->failure);
        diagnostic_note(entry, record_of(village, trial->item)->at, "%s is not offered %s",
                        label_of(village, trial->item).text, buffer_text(&failure));
    }
    buffer_free(&failure);
    diagnostic_suggest(entry, "add a choice that is always there, or give the opportunity the "
                              "conditions of one of its choices");
}

void warn_of_empty_offers(const item_table *village, diagnostics *log) {
    offer_search search = {.moment = {.village = village, .needs = choice_set_create(village)}};
    for (uint32_t item = 0; item < model_count(village->content, DB_OPPORTUNITIES); item++) {
        if (can_open_empty(&search, item)) {
            warn_of_empty_offer(&search, item, log);
        }
    }
    choice_set_free(&search.moment.needs);
    LIST_FREE(search.attempts);
}
