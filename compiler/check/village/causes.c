#include "check/village/causes.h"

#include "check/village/facts.h"

enum { DESTINATIONS_SHOWN = 4 };

static bool is_opportunity(const item_table *village, uint32_t item) {
    return database_of(village, item) == DB_OPPORTUNITIES;
}

static fit own_fit(const item_table *village, uint32_t item) {
    day_set days = group_days(village, &(item_group){{item}, 1});
    return day_set_fit(&days, &village->year);
}

/* As few items as show a misfit or a wrong season: the item alone, an opportunity with its
 * villager, or with its first destination too. */
static item_group find_misfits(const item_table *village, const verdict *found) {
    item_group members = {{found->item}, 1};
    fit wrong = found->cause.kind == CLAUSE_SEASON ? FIT_IF_WEATHER_IS_NAMED : FIT_NEVER;
    if (found->cause.kind == CLAUSE_OWN_MISFIT || !is_opportunity(village, found->item) ||
        own_fit(village, found->item) == wrong) {
        return members;
    }
    members = group_of(village, found->item);
    day_set days = group_days(village, &members);
    if (day_set_fit(&days, &village->year) == wrong || find_group_clash(village, &members).first) {
        return members;
    }
    return group_with(members, first_destination(village, found->item));
}

static bool has_destination(const item_table *village, const item_group *members) {
    return members->count > 1 &&
           database_of(village, members->items[members->count - 1]) == DB_DESTINATIONS;
}

static clash find_misfit_clash(const item_table *village, const verdict *found) {
    if (found->cause.kind != CLAUSE_OWN_MISFIT && found->cause.kind != CLAUSE_JOINT_MISFIT) {
        return (clash){0};
    }
    item_group members = find_misfits(village, found);
    return find_group_clash(village, &members);
}

diagnostic_code fault_code(const item_table *village, const verdict *found) {
    switch (found->cause.kind) {
    case CLAUSE_NEVER_ENABLED: return CODE_NEVER_ENABLED;
    case CLAUSE_NO_SPAWNPOINT: return CODE_NOWHERE_TO_STAND;
    case CLAUSE_CONFLICT: return CODE_EXCLUSIVE_CHOICES;
    case CLAUSE_SEASON: return CODE_OUT_OF_SEASON;
    default:
        return find_misfit_clash(village, found).first ? CODE_IMPOSSIBLE_REQUIREMENT
                                                       : CODE_FILTERS_NEVER_MEET;
    }
}

/* ---- Sentences ---- */

static void write_link(buffer *out, const item_table *village, const clause *cause) {
    static const char *const links[][2] = {
        [CLAUSE_LISTED] = {"is offered only by", "needs an opportunity that offers it, such as"},
        [CLAUSE_VILLAGER] = {"needs", "needs"},
        [CLAUSE_DESTINATION] = {"stands only in", "needs a place to stand, such as"},
        [CLAUSE_ENABLING] = {"must be enabled by", "must be enabled by one of its list, such as"},
        [CLAUSE_REQUIRED_CHOICES] = {"requires", "requires more of a list to be made, such as"},
    };
    buffer_printf(out, "%s %s", links[cause->kind][cause->has_alternatives],
                  label_of(village, cause->blocker).text);
}

static void write_clash(buffer *out, const item_table *village, const item_group *members,
                        clash found) {
    buffer_add_text(out, "needs ");
    write_quantity(out, found.first);
    buffer_add_text(out, " to be ");
    write_bounds(out, found.first->at_least, found.first->at_most);
    if (found.second != found.first) {
        buffer_add_text(out, " and also ");
        write_bounds(out, found.second->at_least, found.second->at_most);
        return;
    }
    fact limits = fact_limits(village, members, found.first);
    buffer_add_text(out, ", but that is always ");
    write_bounds(out, limits.low, limits.high);
}

static void write_misfit(buffer *out, const item_table *village, const verdict *found) {
    item_group members = find_misfits(village, found);
    clash bounds = find_misfit_clash(village, found);
    if (bounds.first) {
        write_clash(out, village, &members, bounds);
        return;
    }
    if (found->cause.kind == CLAUSE_SEASON) {
        buffer_add_text(out, "needs a weather that has no weight in the months that it needs");
        return;
    }
    buffer_add_text(out, "has filters that no day passes");
    const char *joint = " together with those of";
    for (uint32_t i = 1; i < members.count; i++) {
        if (gate_has_filters(village->gates[members.items[i]])) {
            buffer_printf(out, "%s %s", joint, label_of(village, members.items[i]).text);
            joint = " and";
        }
    }
    day_set days = group_days(village, &members);
    buffer_add_text(out, " (");
    write_misfit_reason(out, &days, &village->year);
    buffer_add_char(out, ')');
}

static void write_conflict(buffer *out, const item_table *village, const conflict *rivals) {
    const char *first = choice_id(village, rivals->choices[0]);
    if (rivals->kind == CONFLICT_SELF) {
        buffer_printf(out, "needs choice \"%s\", which also rules it out", first);
        return;
    }
    buffer_printf(out,
                  rivals->kind == CONFLICT_PAIR
                      ? "needs both \"%s\" and \"%s\", which exclude each other"
                      : "needs more choices than can be made, since \"%s\" and \"%s\" exclude each "
                        "other",
                  first, choice_id(village, rivals->choices[1]));
}

void write_cause(buffer *out, const item_table *village, const verdict *found) {
    if (found->cause.blocker != NO_INDEX) {
        write_link(out, village, &found->cause);
        return;
    }
    switch (found->cause.kind) {
    case CLAUSE_NEVER_ENABLED:
        buffer_add_text(out, "starts disabled, and nothing enables it");
        break;
    case CLAUSE_NO_SPAWNPOINT: buffer_add_text(out, "has no spawnpoint to stand on"); break;
    case CLAUSE_CONFLICT: write_conflict(out, village, &found->rivals); break;
    case CLAUSE_LISTED:
        buffer_add_text(out, "has filters that pass on no day when an opportunity can offer it");
        break;
    default: write_misfit(out, village, found);
    }
}

/* ---- Notes ---- */

static void note_filters(diagnostic *entry, const item_table *village, uint32_t item) {
    if (gate_has_filters(village->gates[item])) {
        buffer filters = {0};
        write_filters(&filters, village->gates[item]);
        diagnostic_note(entry, record_of(village, item)->at, "%s has %s",
                        label_of(village, item).text, buffer_text(&filters));
        buffer_free(&filters);
    }
}

static void note_destinations(diagnostic *entry, const item_table *village, uint32_t item) {
    const opportunity *offer = opportunity_of(village, item);
    index_list shown = {0};
    uint32_t cursor = 0;
    for (uint32_t at; shown.count < DESTINATIONS_SHOWN &&
                      (at = next_destination(village, offer, &cursor)) != NO_INDEX;) {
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

static void note_misfits(diagnostic *entry, const item_table *village, const verdict *found) {
    item_group members = find_misfits(village, found);
    uint32_t chosen = choice_of(village, found->item);
    if (chosen != NO_INDEX && own_fit(village, found->item) == FIT_FREELY) {
        note_filters(entry, village, found->item);
        members = group_of(village, village->choices[chosen].offered_by);
        members = group_with(members, first_destination(village, members.items[0]));
    }
    bool with_destinations = has_destination(village, &members);
    uint32_t others = with_destinations ? members.count - 1 : members.count;
    for (uint32_t i = 0; i < others; i++) {
        note_filters(entry, village, members.items[i]);
    }
    if (with_destinations) {
        note_destinations(entry, village, members.items[0]);
    }
}

static void note_exclusion(diagnostic *entry, const item_table *village, uint32_t chosen,
                           uint32_t item) {
    static const char *const reasons[] = {
        [EXCLUDED_BY_DISABLING] = "is disabled for good by",
        [EXCLUDED_BY_REQUIREMENT] = "requires that there has been no",
        [EXCLUDED_BY_ANSWERING] = "is `once`, and is answered by",
    };
    exclusion found = find_exclusion(village, chosen, item);
    diagnostic_note(entry, record_of(village, found.item)->at, "%s %s \"%s\"",
                    label_of(village, found.item).text, reasons[found.kind],
                    choice_id(village, chosen));
}

static void note_conflict(diagnostic *entry, const item_table *village, const verdict *found) {
    const uint32_t *choices = found->rivals.choices;
    if (found->rivals.kind == CONFLICT_SELF) {
        note_exclusion(entry, village, choices[0], found->item);
        return;
    }
    for (int i = 0; i < 2; i++) {
        note_exclusion(entry, village, choices[i], item_of(village, DB_CHOICES, choices[1 - i]));
    }
    gate_term enabling = gate_enabling(village->gates[found->item]);
    if (term_lists(enabling, choices[0]) && term_lists(enabling, choices[1])) {
        diagnostic_suggest(entry, "if either is enough, write \"enableCondition\": \"Any\"");
    }
}

void explain_fault(diagnostic *entry, const item_table *village, const verdict *found) {
    clash bounds = find_misfit_clash(village, found);
    if (bounds.first) {
        diagnostic_note(entry, bounds.first->at, "the requirement is here");
        if (bounds.second != bounds.first) {
            diagnostic_note(entry, bounds.second->at, "and the other is here");
        }
        return;
    }
    switch (found->cause.kind) {
    case CLAUSE_NEVER_ENABLED:
        diagnostic_suggest(entry, "give it \"isEnabledBy\", or let it start enabled");
        break;
    case CLAUSE_NO_SPAWNPOINT:
        diagnostic_suggest(entry, "give its destination a spawnpoint");
        break;
    case CLAUSE_CONFLICT: note_conflict(entry, village, found); break;
    default: note_misfits(entry, village, found);
    }
}
