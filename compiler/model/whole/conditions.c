/* What a `requires` comes to, with the conditions that it names. */
#include "model/whole/checks.h"

#include "base/memory.h"
#include "format/quantities.h"

#include <inttypes.h>

typedef struct unfolder {
    const model *content;
    diagnostics *log;
    unfolded *conditions;
} unfolder;

static void add_needs(unfolded *sum, const requirement *speaker, const requirement *conversation) {
    sum->needs_speaker = sum->needs_speaker ? sum->needs_speaker : speaker;
    sum->needs_conversation = sum->needs_conversation ? sum->needs_conversation : conversation;
}

/* NOLINTBEGIN(misc-no-recursion): a requirement nests no deeper than its file. */

static void add_entry(const unfolder *pass, const requirement *entry, unfolded *sum) {
    add_needs(sum, entry_needs_speaker(pass->content, entry) ? entry : NULL,
              entry_needs_conversation(entry) ? entry : NULL);
    for (uint32_t i = 0; quantity_has_parts(entry->quantity) && i < entry->parts.count; i++) {
        const requirement *part = &entry->parts.items[i];
        sum->entry_count += !is_part_of_filters(part, entry);
        add_entry(pass, part, sum);
    }
    uint32_t named = condition_named_by(entry);
    if (named != NO_INDEX) {
        const unfolded *inner = &pass->conditions[named];
        sum->entry_count += inner->entry_count;
        sum->is_refused |= inner->is_refused;
        add_needs(sum, inner->needs_speaker, inner->needs_conversation);
    }
}

static void link_conditions(requirement_list entries, chain_graph *graph) {
    for (uint32_t i = 0; i < entries.count; i++) {
        const requirement *entry = &entries.items[i];
        if (quantity_has_parts(entry->quantity)) {
            link_conditions(entry->parts, graph);
        } else if (condition_named_by(entry) != NO_INDEX) {
            LIST_PUSH(graph->links, entry->named.items[0]);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

static unfolded unfold(const unfolder *pass, requirement_list entries) {
    unfolded sum = {0};
    const requirement *first_too_many = NULL;
    for (uint32_t i = 0; i < entries.count; i++) {
        sum.entry_count++;
        add_entry(pass, &entries.items[i], &sum);
        if (!first_too_many && sum.entry_count > MAX_UNFOLDED_ENTRIES) {
            first_too_many = &entries.items[i];
        }
    }
    if (first_too_many && !sum.is_refused) {
        report(pass->log, CODE_LIMIT, first_too_many->at,
               "these requirements unfold to %" PRIu64 " entries, counting nested ones and a "
               "condition's at each use, and the limit is %d",
               sum.entry_count, MAX_UNFOLDED_ENTRIES);
        sum.is_refused = true;
    }
    return sum.is_refused ? (unfolded){.is_refused = true} : sum;
}

/* ---- Conditions ---- */

static requirement_list entries_of_condition(const model *content, uint32_t index) {
    return written_requirements(DB_CONDITIONS, model_record(content, DB_CONDITIONS, index));
}

static void unfold_conditions(const unfolder *pass) {
    const model *content = pass->content;
    chain_graph graph = {DB_CONDITIONS, CODE_CIRCULAR_CONDITION, "depends on itself", "needs"};
    for (uint32_t i = 0; i < model_count(content, DB_CONDITIONS); i++) {
        link_conditions(entries_of_condition(content, i), &graph);
        LIST_PUSH(graph.ends, graph.links.count);
        /* Only through a circle is a condition used before it is unfolded. */
        pass->conditions[i].is_refused = true;
    }
    index_list order = order_without_circles(content, &graph, pass->log);
    for (uint32_t i = 0; i < order.count; i++) {
        uint32_t index = order.items[i];
        pass->conditions[index] = unfold(pass, entries_of_condition(content, index));
    }
    LIST_FREE(order);
    chain_graph_free(&graph);
}

/* ---- All else that has `requires` ---- */

static bool are_of_first_release(requirement_list entries) {
    for (uint32_t i = 0; i < entries.count; i++) {
        if (entries.items[i].quantity > THORP_QUANTITY_DAY) {
            return false;
        }
    }
    return true;
}

/* Release 1.0 had no limit, so what it could read still has none in content written for it. */
static void check_record(const unfolder *pass, uint32_t database_index, const record *item) {
    requirement_list entries = written_requirements(database_index, item);
    if (pass->content->project.written_for > RELEASE_1_0 || database_index == DB_SCHEDULES ||
        !are_of_first_release(entries)) {
        unfold(pass, entries);
    }
    for (uint32_t i = 0; i < item->lines.count; i++) {
        if (item->lines.items[i].requirement) {
            unfold(pass, item->lines.items[i].requirement->parts);
        }
    }
    for (uint32_t i = 0; database_index == DB_CHOICES && i < item->as.choice.effects.count; i++) {
        if (item->as.choice.effects.items[i].requirement) {
            unfold(pass, item->as.choice.effects.items[i].requirement->parts);
        }
    }
}

unfolded *check_conditions(const model *content, diagnostics *log) {
    const unfolder pass = {
        content, log,
        memory_allocate_zeroed(model_count(content, DB_CONDITIONS), sizeof(unfolded))};
    unfold_conditions(&pass);
    for (uint32_t index = 0; index < content->databases.count; index++) {
        for (uint32_t i = 0; index != DB_CONDITIONS && i < model_count(content, index); i++) {
            check_record(&pass, index, model_record(content, index, i));
        }
    }
    return pass.conditions;
}
