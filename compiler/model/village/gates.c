/* The fields that say when an item is available. */
#include "model/village/reader.h"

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
    gate *rules = take_on(in, SHELF_GATES, sizeof *rules);
    *rules = (gate){0};
    bool valid = store_fields(in, &gate_table, found, rules);
    valid &= read_filters(in, &found[GATE_FIRST_FILTER], rules->filters);
    settle_trigger(in, found, GATE_ENABLED_BY, valid && all_known, &rules->enable);
    settle_trigger(in, found, GATE_DISABLED_BY, valid && all_known, &rules->disable);
    if (!node_present(&found[GATE_STARTS_ENABLED])) {
        rules->starts_enabled = rules->enable.condition == THORP_CONDITION_NONE;
    }
    rules->requirements = read_requirements(in, &found[GATE_REQUIRES]);
    return gate_is_always_open(rules) ? NULL : rules;
}

requirement *append_requirements(const reader *in, record *owner, uint32_t count) {
    if (!owner->gate) {
        owner->gate = arena_copy(&in->result->pool, &(gate){.starts_enabled = true}, sizeof(gate));
    }
    requirement_list written = owner->gate->requirements;
    requirement *all = ARENA_NEW(&in->result->pool, requirement, written.count + count);
    for (uint32_t i = 0; i < written.count; i++) {
        all[i] = written.items[i];
    }
    owner->gate->requirements = (requirement_list){all, written.count + count};
    return all + written.count;
}
