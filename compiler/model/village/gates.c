/* The fields that say when an item is available. */
#include "model/village/reader.h"

#include <inttypes.h>

/* ---- Requirements ---- */

static void read_quantity(const reader *in, const node *found, requirement *out) {
    uint32_t clock;
    if (out->quantity == THORP_QUANTITY_DAYS_SINCE) {
        out->choices.items = ARENA_NEW(&in->result->pool, reference, 1);
        if (read_reference(&found[REQUIRE_DAYS_SINCE], out->choices.items)) {
            out->choices.count = 1;
        }
    } else if (out->quantity == THORP_QUANTITY_DAY) {
        loose_word(&found[REQUIRE_CLOCK], table_field(&requirement_table, REQUIRE_CLOCK)->words,
                   &clock);
    } else if (out->quantity == THORP_QUANTITY_MADE && !node_items(&found[REQUIRE_MADE]).count) {
        report(in->log, CODE_BAD_VALUE, node_place(&found[REQUIRE_MADE]),
               "\"made\" needs at least one choice");
    }
    if (out->quantity != THORP_QUANTITY_STAT) {
        refuse_stray_field(in, &found[REQUIRE_VILLAGER], "stat");
    }
}

static bool read_requirement(const reader *in, const node *object, requirement *out) {
    node found[REQUIRE_FIELDS];
    const field_table *table = &requirement_table;
    bool all_known =
        gather_fields(in, object, &table->names, CODE_UNKNOWN_FIELD, table->owner, found);
    uint32_t quantity = one_field_of(in, table, found, REQUIRE_CLOCK + 1, object, all_known);
    if (quantity == NO_INDEX) {
        return false;
    }
    *out = (requirement){.quantity = (enum thorp_quantity)quantity,
                         .at = node_place(object),
                         .stat = NO_REFERENCE,
                         .villager = NO_REFERENCE,
                         .at_least = INT64_MIN,
                         .at_most = INT64_MAX};
    bool valid = store_fields(in, table, found, out);
    read_quantity(in, found, out);
    if (all_known && !node_present(&found[REQUIRE_AT_LEAST]) &&
        !node_present(&found[REQUIRE_AT_MOST])) {
        report(in->log, CODE_MISSING_FIELD, out->at,
               "a requirement needs \"atLeast\" or \"atMost\"");
    } else if (out->at_least > out->at_most) {
        report(in->log, CODE_BAD_VALUE, node_place(&found[REQUIRE_AT_LEAST]),
               "no number is at least %" PRId64 " and at most %" PRId64, out->at_least,
               out->at_most);
    }
    out->faulty = !valid || !all_known;
    return true;
}

static void read_requirements(const reader *in, const node *list, gate *out) {
    cursor at = node_items(list);
    out->requirements.items = arena_take(&in->result->pool, at.count * sizeof(requirement));
    while (cursor_next(&at)) {
        requirement *next = &out->requirements.items[out->requirements.count];
        if (read_requirement(in, &at.item, next)) {
            out->requirements.count++;
        }
    }
}

/* ---- Enabling ---- */

/* `list` indexes the table's field for the choices, which that for the condition follows. */
static void settle_trigger(const reader *in, const node *found, uint32_t list, bool warn,
                           trigger *out) {
    const char *list_name = table_field(&gate_table, list)->word.name;
    const node *condition = &found[list + 1];
    bool is_none = out->condition == THORP_CONDITION_NONE;
    if (!node_present(condition)) {
        out->condition = out->choices.count ? THORP_CONDITION_ANY : THORP_CONDITION_NONE;
        return;
    }
    if (warn && is_none && out->choices.count) {
        diagnostic *entry = report(in->log, CODE_UNUSED_LIST, node_place(condition),
                                   "under None, the choices in \"%s\" do nothing", list_name);
        diagnostic_suggest(entry, "write Any or All, or remove the list");
    } else if (warn && !is_none && !out->choices.count) {
        diagnostic *entry = report(in->log, CODE_EMPTY_CONDITION, node_place(condition),
                                   "with no choice in \"%s\", this counts as None", list_name);
        diagnostic_suggest(entry, "list the choices, or remove the condition");
    }
    if (is_none || !out->choices.count) {
        for (uint32_t i = 0; i < out->choices.count; i++) {
            LIST_PUSH(in->result->unread_choices, out->choices.items[i]);
        }
        *out = (trigger){THORP_CONDITION_NONE};
    }
}

static bool is_always_open(const gate *rules) {
    return rules->starts_enabled && !rules->enable.choices.count && !rules->disable.choices.count &&
           !gate_has_filters(rules) && !rules->requirements.count;
}

static bool any_present(const node *found) {
    for (uint32_t i = 0; i < GATE_FIELDS; i++) {
        if (node_present(&found[i])) {
            return true;
        }
    }
    return false;
}

gate *read_gate(const reader *in, const node *found, bool all_known) {
    if (!any_present(found)) {
        return NULL;
    }
    gate rules = {0};
    bool warn = store_fields(in, &gate_table, found, &rules) && all_known;
    settle_trigger(in, found, GATE_ENABLED_BY, warn, &rules.enable);
    settle_trigger(in, found, GATE_DISABLED_BY, warn, &rules.disable);
    if (!node_present(&found[GATE_STARTS_ENABLED])) {
        rules.starts_enabled = rules.enable.condition == THORP_CONDITION_NONE;
    }
    read_requirements(in, &found[GATE_REQUIRES], &rules);
    return is_always_open(&rules) ? NULL : arena_copy(&in->result->pool, &rules, sizeof rules);
}
