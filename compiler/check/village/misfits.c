#include "check/village/misfits.h"

#include "check/village/facts.h"
#include "check/village/settings.h"

#include <string.h>

enum { DESTINATIONS_SHOWN = 4, ENTRIES_SHOWN = 4, STANDS_SHOWN = 4 };

typedef struct misfit {
    item_group members; /* as few as show it */
    bool needs_cast;
    day_set days;
    clash bounds;
} misfit;

static bool fits_as(const item_table *village, const item_group *members, fit wrong) {
    day_set days = group_days(village, members);
    return day_set_fit(&days, &village->year) <= wrong || find_group_clash(village, members).first;
}

static bool fits_everywhere_as(const item_table *village, item_group members, fit wrong) {
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, members.items[0], &cursor)) != NO_INDEX;) {
        item_group there = group_with(members, at);
        if (!fits_as(village, &there, wrong)) {
            return false;
        }
    }
    return true;
}

/* The stand alone, with its villager, with its first destination too, or else with its cast. */
static void find_misfits_of_stand(const item_table *village, fit wrong, misfit *found) {
    uint32_t stand = found->members.items[0];
    item_group whole = group_of(village, stand);
    for (uint32_t count = 1; count <= whole.count; count++) {
        found->members = whole;
        found->members.count = count;
        found->needs_cast = count > 2;
        if (fits_as(village, &found->members, wrong)) {
            return;
        }
        if (count == whole.count ||
            (count == 2 && fits_everywhere_as(village, found->members, wrong))) {
            found->members = group_with(found->members, first_destination(village, stand));
            return;
        }
    }
}

static day_set first_listed_days(const item_table *village, uint32_t chosen) {
    uint32_t lister = village->choices[chosen].offered_by;
    return lister == NO_INDEX ? automatic_days(village, chosen)
                              : listed_days(village, setting_of(village, lister), chosen);
}

static misfit find_misfit(const item_table *village, const verdict *cause) {
    uint8_t kind = cause->cause.kind;
    misfit found = {{{cause->item}, 1}};
    if (kind != CLAUSE_OWN_MISFIT && is_stand(village, cause->item)) {
        find_misfits_of_stand(village, kind == CLAUSE_SEASON ? FIT_IF_WEATHER_IS_NAMED : FIT_NEVER,
                              &found);
    }
    found.days = kind == CLAUSE_LISTED ? first_listed_days(village, choice_of(village, cause->item))
                                       : group_days(village, &found.members);
    if (kind == CLAUSE_OWN_MISFIT || kind == CLAUSE_JOINT_MISFIT) {
        found.bounds = find_group_clash(village, &found.members);
    }
    return found;
}

diagnostic_code misfit_code(const item_table *village, const verdict *found) {
    if (found->cause.kind == CLAUSE_SEASON) {
        return CODE_OUT_OF_SEASON;
    }
    if (found->cause.kind == CLAUSE_JOINT_MISFIT && is_in(village, DB_SCHEDULES, found->item)) {
        return CODE_NEVER_FOLLOWED;
    }
    misfit wrong = find_misfit(village, found);
    if (wrong.needs_cast) {
        return CODE_CAST_NEVER_MEETS;
    }
    return wrong.bounds.first || !day_set_lacks_days(&wrong.days, &village->year)
               ? CODE_IMPOSSIBLE_REQUIREMENT
               : CODE_FILTERS_NEVER_MEET;
}

/* ---- Sentences ---- */

static void write_clash(buffer *out, clash found) {
    buffer_add_text(out, "needs ");
    write_quantity(out, found.first);
    buffer_add_text(out, " to be ");
    write_bounds(out, found.first->at_least, found.first->at_most);
    if (found.second != found.first) {
        buffer_add_text(out, " and also ");
        write_bounds(out, found.second->at_least, found.second->at_most);
    } else {
        buffer_add_text(out, ", but that is always ");
        write_bounds(out, found.limits.low, found.limits.high);
    }
}

static const char *listing_misfit(const item_table *village, uint32_t chosen, bool lacks_days) {
    uint32_t lister = village->choices[chosen].offered_by;
    if (!lacks_days) {
        return "has a requirement that holds nowhere that it is listed";
    }
    if (lister == NO_INDEX) {
        return "has filters that never pass when its moment comes";
    }
    return is_opportunity(village, lister)
               ? "has filters that pass on no day when an opportunity can offer it"
               : "has filters that pass on no day when a conversation can get to it";
}

static void write_others(buffer *out, const item_table *village, const item_group *members) {
    const char *joint = " together with those of";
    for (uint32_t i = 1; i < members->count; i++) {
        if (has_trait(village, members->items[i], HAS_FILTERS | HAS_CLAUSES)) {
            buffer_printf(out, "%s %s", joint, label_of(village, members->items[i]).text);
            joint = " and";
        }
    }
}

void write_misfit(buffer *out, const item_table *village, const verdict *found) {
    misfit wrong = find_misfit(village, found);
    bool lacks_days = day_set_lacks_days(&wrong.days, &village->year);
    if (wrong.bounds.first) {
        write_clash(out, wrong.bounds);
    } else if (found->cause.kind == CLAUSE_SEASON) {
        buffer_add_text(out, "needs a weather that has no weight in the months that it needs");
    } else if (found->cause.kind == CLAUSE_LISTED) {
        buffer_add_text(out, listing_misfit(village, choice_of(village, found->item), lacks_days));
    } else if (!lacks_days) {
        buffer_add_text(out, "has requirements that can never hold");
        write_others(out, village, &wrong.members);
    } else {
        buffer_add_text(out, "has filters that no day passes");
        write_others(out, village, &wrong.members);
        buffer_add_text(out, " (");
        write_misfit_reason(out, &wrong.days, &village->year);
        buffer_add_char(out, ')');
    }
}

/* ---- Notes ---- */

static void write_entry(buffer *out, const item_table *village, const requirement *entry) {
    if (entry->quantity == THORP_QUANTITY_FILTERS) {
        write_filters(out, entry->filters);
    } else if (entry->quantity == THORP_QUANTITY_CONDITION) {
        const gate *rules = condition_gate(village->content, entry);
        buffer_printf(out, "condition \"%s\"", entry->named.items[0].id);
        if (gate_has_filters(rules)) {
            buffer_add_text(out, ", which has ");
            write_filters(out, rules->filters);
        }
    } else {
        buffer_add_text(out, "this");
    }
}

static bool limits_days(const item_table *village, const requirement *entry) {
    day_set days = every_day;
    narrow_to_entry(village, &days, entry, true);
    return memcmp(&days, &every_day, sizeof days) != 0;
}

void note_filters(diagnostic *entry, const item_table *village, uint32_t item) {
    const gate *rules = village->gates[item];
    buffer words = {0};
    if (gate_has_filters(rules)) {
        write_filters(&words, rules->filters);
        diagnostic_note(entry, record_of(village, item)->at, "%s has %s",
                        label_of(village, item).text, buffer_text(&words));
    }
    bound_list entries = gate_bounds(rules);
    for (uint32_t i = 0, shown = 0; i < entries.count && shown < ENTRIES_SHOWN; i++) {
        const requirement *required = &entries.items[i];
        if (!is_bound(required) && limits_days(village, required)) {
            buffer_truncate(&words, 0);
            write_entry(&words, village, required);
            diagnostic_note(entry, required->at, "%s requires %s", label_of(village, item).text,
                            buffer_text(&words));
            shown++;
        }
    }
    buffer_free(&words);
}

void note_stands(diagnostic *entry, const item_table *village, uint32_t villager_index) {
    const index_list *stands = &village->stands[villager_index];
    uint32_t villager = item_of(village, DB_VILLAGERS, villager_index);
    buffer words = {0};
    note_filters(entry, village, villager);
    for (uint32_t i = 0; i < stands->count && i < STANDS_SHOWN; i++) {
        uint32_t stand = stands->items[i];
        uint32_t at = first_destination(village, stand);
        if (at == NO_INDEX) {
            continue;
        }
        buffer_truncate(&words, 0);
        if (village->reaches[stand] == REACH_NEVER) {
            buffer_add_text(&words, ", but is out of reach");
        } else if (has_trait(village, stand, HAS_FILTERS)) {
            buffer_add_text(&words, ", and has ");
            write_filters(&words, village->gates[stand]->filters);
        }
        diagnostic_note(entry, record_of(village, stand)->at, "%s puts \"%s\" at %s%s",
                        label_of(village, stand).text, record_of(village, villager)->id,
                        label_of(village, at).text, buffer_text(&words));
    }
    buffer_free(&words);
}

static void note_destinations(diagnostic *entry, const item_table *village, uint32_t stand) {
    index_list shown = {0};
    uint32_t cursor = 0;
    for (uint32_t at; shown.count < DESTINATIONS_SHOWN &&
                      (at = next_destination(village, stand, &cursor)) != NO_INDEX;) {
        LIST_PUSH(shown, at);
    }
    LIST_SORT(shown, compare_indices);
    for (uint32_t i = 0; i < shown.count; i++) {
        if (i == 0 || shown.items[i] != shown.items[i - 1]) {
            note_filters(entry, village, shown.items[i]);
        }
    }
    LIST_FREE(shown);
}

/* A destination among them stands for all of the first item's. */
static void note_group(diagnostic *entry, const item_table *village, const item_group *members) {
    for (uint32_t i = 0; i < members->count; i++) {
        if (i > 0 && is_in(village, DB_DESTINATIONS, members->items[i])) {
            note_destinations(entry, village, members->items[0]);
        } else {
            note_filters(entry, village, members->items[i]);
        }
    }
}

static void note_required_company(diagnostic *entry, const item_table *village, uint32_t item) {
    bound_list entries = gate_bounds(village->gates[item]);
    for (uint32_t i = 0; i < entries.count; i++) {
        if (entries.items[i].quantity == THORP_QUANTITY_PRESENT &&
            entries.items[i].named.count > 0) {
            note_stands(entry, village, entries.items[i].named.items[0].index);
            return;
        }
    }
}

static void note_listing(diagnostic *entry, const item_table *village, uint32_t item) {
    const choice_summary *summary = &village->choices[choice_of(village, item)];
    uint32_t lister = summary->offered_by;
    note_filters(entry, village, item);
    note_required_company(entry, village, item);
    if (lister == NO_INDEX) {
        diagnostic_suggest(entry, "a day starts in its first phase; \"phaseStart\" comes in each");
        return;
    }
    if (!is_opportunity(village, lister) || has_trait(village, item, HAS_CLAUSES)) {
        diagnostic_note(entry, record_of(village, lister)->at, "%s lists it",
                        label_of(village, lister).text);
    }
    if (is_in(village, DB_CHOICES, lister)) {
        note_filters(entry, village, lister);
        lister = village->choices[choice_of(village, lister)].conversation;
    }
    if (is_opportunity(village, lister)) {
        item_group members = group_of(village, lister);
        note_group(entry, village, &members);
        note_destinations(entry, village, lister);
    } else if (is_presence(village, lister)) {
        note_stands(entry, village, lister - village->first_presence);
    }
}

void explain_misfit(diagnostic *entry, const item_table *village, const verdict *found) {
    misfit wrong = find_misfit(village, found);
    if (wrong.bounds.first) {
        diagnostic_note(entry, wrong.bounds.first->at, "the requirement is here");
        if (wrong.bounds.second != wrong.bounds.first) {
            diagnostic_note(entry, wrong.bounds.second->at, "and the other is here");
        }
    } else if (is_in(village, DB_CHOICES, found->item) &&
               !fits_as(village, &wrong.members, FIT_IF_WEATHER_IS_NAMED)) {
        note_listing(entry, village, found->item);
    } else {
        note_group(entry, village, &wrong.members);
    }
}
