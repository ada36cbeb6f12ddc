#include "check/village/causes.h"

#include "check/village/facts.h"
#include "check/village/misfits.h"
#include "check/village/settings.h"

#include <inttypes.h>

enum { WAITS_SHOWN = 6 };

diagnostic_code fault_code(const item_table *village, const verdict *found) {
    switch (found->cause.kind) {
    case CLAUSE_NEVER_ENABLED: return CODE_NEVER_ENABLED;
    case CLAUSE_NO_SPAWNPOINT: return CODE_NOWHERE_TO_STAND;
    case CLAUSE_NO_STAND: return CODE_NEVER_PRESENT;
    case CLAUSE_NO_CONVERSATION: return CODE_NEVER_OFFERED;
    case CLAUSE_OUTRANKED: return CODE_NEVER_FOLLOWED;
    case CLAUSE_CONFLICT: return CODE_EXCLUSIVE_CHOICES;
    case CLAUSE_LATE: return CODE_IMPOSSIBLE_REQUIREMENT;
    default: return misfit_code(village, found);
    }
}

/* The one that leaves the schedule no day. */
static uint32_t find_outranker(const item_table *village, uint32_t item) {
    item_group members = group_with(group_of(village, item), first_destination(village, item));
    day_set days = group_days(village, &members);
    return yield_to_other_schedules(village, item, &days);
}

/* ---- Sentences ---- */

static void write_link(buffer *out, const item_table *village, const clause *cause) {
    static const char *const links[][2] = {
        [CLAUSE_LISTED] = {"is offered only by", "needs an opportunity that offers it, such as"},
        [CLAUSE_VILLAGER] = {"needs", "needs"},
        [CLAUSE_DESTINATION] = {"stands only in", "needs a place to stand, such as"},
        [CLAUSE_ENABLING] = {"must be enabled by", "must be enabled by one of its list, such as"},
        [CLAUSE_REQUIRED_CHOICES] = {"requires", "requires more of a list to be made, such as"},
        [CLAUSE_REQUIRED_ITEM] = {"requires", "requires one of several things, such as"},
        [CLAUSE_STAND] = {"comes only through", "needs a schedule or an opportunity, such as"},
    };
    static const char *const from_others[2] = {"comes only from", "needs a way to it, such as"};
    bool is_listed_by_other =
        cause->kind == CLAUSE_LISTED && !is_opportunity(village, cause->blocker);
    buffer_printf(out, "%s %s",
                  (is_listed_by_other ? from_others : links[cause->kind])[cause->has_alternatives],
                  label_of(village, cause->blocker).text);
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

static void write_lateness(buffer *out, const lateness *late) {
    buffer_add_text(out, "needs ");
    write_quantity(out, late->deadline);
    buffer_printf(out, " to be at most %" PRId64 ", but that is at least %" PRIu32 " by then",
                  late->deadline->at_most, late->least);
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
    case CLAUSE_NO_STAND:
        buffer_add_text(out, "needs a schedule, an opportunity or a cast, and they are in none");
        break;
    case CLAUSE_NO_CONVERSATION:
        buffer_printf(
            out, "is a follow-up of %s, which is made in no conversation",
            label_of(village, village->choices[choice_of(village, found->item)].offered_by).text);
        break;
    case CLAUSE_OUTRANKED:
        buffer_printf(out, "always gives way to another, such as %s",
                      label_of(village, find_outranker(village, found->item)).text);
        break;
    case CLAUSE_CONFLICT: write_conflict(out, village, &found->rivals); break;
    case CLAUSE_LATE: write_lateness(out, &found->late); break;
    default: write_misfit(out, village, found);
    }
}

/* ---- Notes ---- */

static void note_exclusion(diagnostic *entry, const item_table *village, uint32_t chosen,
                           uint32_t item) {
    static const char *const reasons[] = {
        [EXCLUDED_BY_DISABLING] = "is disabled for good by",
        [EXCLUDED_BY_REQUIREMENT] = "requires that there has been no",
        [EXCLUDED_BY_ANSWERING] = "is `once`, and is answered by",
        [EXCLUDED_BY_PICKING] = "is made only once, and then has one outcome, such as",
    };
    exclusion found = find_exclusion_or_closure(village, chosen, item);
    diagnostic_note(entry, record_of(village, found.item)->at, "%s %s \"%s\"",
                    label_of(village, found.item).text, reasons[found.kind],
                    choice_id(village, chosen));
}

static void note_conflict(diagnostic *entry, const item_table *village, const verdict *found) {
    const uint32_t *choices = found->rivals.choices;
    if (found->rivals.kind == CONFLICT_SELF) {
        uint32_t needer = found->rivals.needer;
        if (found->rivals.since > RELEASE_1_0 && needer != found->item && needer != NO_INDEX) {
            diagnostic_note(entry, record_of(village, needer)->at,
                            "it needs %s, which waits for \"%s\"", label_of(village, needer).text,
                            choice_id(village, choices[0]));
        }
        note_exclusion(entry, village, choices[0], found->item);
        return;
    }
    for (int i = 0; i < 2; i++) {
        note_exclusion(entry, village, choices[i], item_of(village, DB_CHOICES, choices[1 - i]));
    }
    const gate *rules = village->gates[found->item];
    if (rules && term_lists(gate_enabling(rules), choices[0]) &&
        term_lists(gate_enabling(rules), choices[1])) {
        diagnostic_suggest(entry, "if either is enough, write \"enableCondition\": \"Any\"");
    }
}

static void note_lateness(diagnostic *entry, const item_table *village, const lateness *late) {
    diagnostic_note(entry, late->deadline->at, "the deadline is here");
    if (late->deadline->quantity == THORP_QUANTITY_DAYS_SINCE) {
        diagnostic_note(entry, record_of(village, late->cause)->at,
                        "it needs %s, and the wait for that or after it is longer",
                        label_of(village, late->cause).text);
        return;
    }
    uint32_t cause = late->cause;
    for (int shown = 0; cause != NO_INDEX && shown < WAITS_SHOWN; shown++) {
        earliest_day first = village->earliest[cause];
        diagnostic_note(entry, record_of(village, cause)->at,
                        "it waits for %s, which cannot come before day %" PRIu32,
                        label_of(village, cause).text, first.day);
        cause = first.cause;
    }
}

static void note_outranker(diagnostic *entry, const item_table *village, uint32_t item) {
    uint32_t other = find_outranker(village, item);
    diagnostic_note(entry, record_of(village, other)->at,
                    "%s is tried first, by its priority and then its ID",
                    label_of(village, other).text);
    diagnostic_suggest(entry, "give it a higher \"priority\", or narrow the other");
}

void explain_fault(diagnostic *entry, const item_table *village, const verdict *found) {
    switch (found->cause.kind) {
    case CLAUSE_NEVER_ENABLED:
        diagnostic_suggest(entry, "give it \"isEnabledBy\", or let it start enabled");
        break;
    case CLAUSE_NO_SPAWNPOINT:
        diagnostic_suggest(entry, "give its destination a spawnpoint");
        break;
    case CLAUSE_NO_STAND: diagnostic_suggest(entry, "give the villager a schedule"); break;
    case CLAUSE_NO_CONVERSATION:
        diagnostic_suggest(entry, "list that choice in a menu, or among topics");
        break;
    case CLAUSE_OUTRANKED: note_outranker(entry, village, found->item); break;
    case CLAUSE_CONFLICT: note_conflict(entry, village, found); break;
    case CLAUSE_LATE: note_lateness(entry, village, &found->late); break;
    default: explain_misfit(entry, village, found);
    }
}
