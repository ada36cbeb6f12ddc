#include "model/add_on/mentions.h"

#include "format/quantities.h"

static void *copied(const mention_walker *walker, void *items, size_t size) {
    return walker->copies && size ? arena_copy(walker->copies, items, size) : items;
}

#define COPY_ONE(walker, pointer) ((pointer) = copied(walker, pointer, sizeof *(pointer)))
#define COPY_ITEMS(walker, slice)                                                                  \
    ((slice).items = copied(walker, (slice).items, (slice).count * sizeof *(slice).items))

static void walk_one(const mention_walker *walker, uint32_t database_index, reference *mention) {
    if (mention->id && mention->index != NO_INDEX) {
        walker->on_record(walker->user, database_index, mention);
    }
}

static void walk_list(const mention_walker *walker, uint32_t database_index, reference_list *list) {
    COPY_ITEMS(walker, *list);
    for (uint32_t i = 0; i < list->count; i++) {
        walk_one(walker, database_index, &list->items[i]);
    }
}

static void walk_properties(const mention_walker *walker, field_list fields, property_list *list) {
    COPY_ITEMS(walker, *list);
    for (uint32_t i = 0; i < list->count; i++) {
        property *given = &list->items[i];
        const field *declared = &fields.items[given->field];
        COPY_ITEMS(walker, given->values);
        for (uint32_t k = 0; declared->type == THORP_VALUE_REFERENCE && k < given->values.count;
             k++) {
            walk_one(walker, declared->database, &given->values.items[k].target);
        }
        if (walker->on_field) {
            walker->on_field(walker->user, declared, given);
        }
    }
}

/* ---- Gates ---- */

static void walk_filters(const mention_walker *walker, reference_list *filters) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        walk_list(walker, th_filters[filter].database, &filters[filter]);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): a requirement nests no deeper than its file. */
static void walk_requirement(const mention_walker *walker, requirement *entry) {
    if (quantity_is_number(entry->quantity)) {
        walk_one(walker, DB_STATS, &entry->stat);
        walk_one(walker, DB_VILLAGERS, &entry->villager);
        walk_list(walker, DB_CHOICES, &entry->choices);
    } else if (quantity_has_parts(entry->quantity)) {
        COPY_ITEMS(walker, entry->parts);
        for (uint32_t i = 0; i < entry->parts.count; i++) {
            walk_requirement(walker, &entry->parts.items[i]);
        }
    } else if (entry->quantity == THORP_QUANTITY_FILTERS) {
        entry->filters = copied(walker, entry->filters, FILTER_COUNT * sizeof *entry->filters);
        walk_filters(walker, entry->filters);
    } else {
        walk_list(walker, requirement_database(entry->quantity), &entry->named);
    }
}

static void walk_gate(const mention_walker *walker, gate *rules) {
    walk_list(walker, DB_CHOICES, &rules->enable.choices);
    walk_list(walker, DB_CHOICES, &rules->disable.choices);
    walk_filters(walker, rules->filters);
    COPY_ITEMS(walker, rules->requirements);
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        walk_requirement(walker, &rules->requirements.items[i]);
    }
}

/* ---- Conversations ---- */

static void walk_line(const mention_walker *walker, line *said) {
    walk_one(walker, DB_VILLAGERS, &said->speaker);
    walk_properties(walker, line_fields_of(walker->content), &said->properties);
    if (said->requirement) {
        walk_requirement(walker, COPY_ONE(walker, said->requirement));
    }
}

static void walk_effect(const mention_walker *walker, effect *entry) {
    if (entry->kind == THORP_EFFECT_SCENARIO) {
        walk_one(walker, DB_CHOICES, &entry->on_gold);
    } else if (entry->kind != THORP_EFFECT_BEHAVIOR) {
        walk_one(walker, DB_VILLAGERS, &entry->villager);
    } else if (entry->target.index != NO_INDEX) {
        const record *behavior = model_record(walker->content, DB_BEHAVIORS, entry->target.index);
        walk_properties(walker, behavior->as.arguments, &entry->arguments);
    }
    walk_one(walker, effect_database(entry->kind), &entry->target);
    if (entry->requirement) {
        walk_requirement(walker, COPY_ONE(walker, entry->requirement));
    }
}

static void walk_choice(const mention_walker *walker, choice *answer) {
    COPY_ITEMS(walker, answer->effects);
    for (uint32_t i = 0; i < answer->effects.count; i++) {
        walk_effect(walker, &answer->effects.items[i]);
    }
    if (answer->extras) {
        COPY_ONE(walker, answer->extras);
        walk_list(walker, DB_CHOICES, &answer->extras->follow_ups);
        walk_list(walker, DB_CHOICES, &answer->extras->outcomes);
    }
}

static void walk_opportunity(const mention_walker *walker, opportunity *talk) {
    walk_one(walker, DB_VILLAGERS, &talk->villager);
    walk_one(walker, DB_OPPORTUNITY_TYPES, &talk->type);
    walk_list(walker, DB_CHOICES, &talk->choices);
    walk_list(walker, DB_CHOICES, &talk->topics);
    walk_list(walker, DB_VILLAGERS, &talk->cast);
    if (walker->spells_out_spawnpoints) {
        walk_list(walker, DB_SPAWNPOINTS, &talk->spawnpoints);
    } else {
        walk_list(walker, DB_SPAWNPOINTS, &talk->written.spawnpoints);
        walk_list(walker, DB_DESTINATIONS, &talk->written.destinations);
    }
}

/* ---- Records ---- */

static void walk_schedule(const mention_walker *walker, schedule *routine) {
    walk_one(walker, DB_VILLAGERS, &routine->villager);
    walk_one(walker, DB_DESTINATIONS, &routine->destination);
}

void walk_mentions(const mention_walker *walker, uint32_t database_index, record *item) {
    if (item->gate) {
        walk_gate(walker, COPY_ONE(walker, item->gate));
    }
    COPY_ITEMS(walker, item->lines);
    for (uint32_t i = 0; i < item->lines.count; i++) {
        walk_line(walker, &item->lines.items[i]);
    }
    if (item->details) {
        COPY_ONE(walker, item->details);
        walk_properties(walker, walker->content->databases.items[database_index].fields,
                        &item->details->properties);
    }
    switch (database_index) {
    case DB_OPPORTUNITIES: walk_opportunity(walker, COPY_ONE(walker, item->as.opportunity)); break;
    case DB_CHOICES: walk_choice(walker, &item->as.choice); break;
    case DB_DESTINATIONS: walk_list(walker, DB_SPAWNPOINTS, &item->as.spawnpoints); break;
    case DB_VILLAGERS:
        walk_list(walker, DB_CHOICES, &item->as.villager.choices);
        walk_list(walker, DB_CHOICES, &item->as.villager.topics);
        break;
    case DB_SCHEDULES: walk_schedule(walker, COPY_ONE(walker, item->as.schedule)); break;
    default: break;
    }
}

void walk_mentions_of_add_on(const mention_walker *walker) {
    const model *content = walker->content;
    for (uint32_t d = 0; d < content->databases.count; d++) {
        for (uint32_t i = 0; i < model_count(content, d); i++) {
            if (!place_is_in_base(model_record(content, d, i)->at)) {
                walk_mentions(walker, d, model_record(content, d, i));
            }
        }
    }
    reference_list endings = content->project.endings;
    walk_list(walker, DB_CHOICES, &endings);
    for (uint32_t i = 0; i < content->add_on->patches.count; i++) {
        record_patch *change = content->add_on->patches.items[i];
        walk_one(walker, change->database, &change->target);
        for (int step = 0; step < PATCH_STEPS; step++) {
            if (change->carriers[step]) {
                walk_mentions(walker, change->database, change->carriers[step]);
            }
        }
    }
}

bool is_within_reach(const model *content, uint32_t database_index, uint32_t index) {
    const base_record *inherited =
        base_record_at(content->add_on, model_record(content, database_index, index)->at);
    return !inherited || content->add_on->is_extended[inherited->pack];
}
