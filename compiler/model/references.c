/* Turns the IDs that one record mentions into indices. A record that the cache kept is resolved
 * again, so nothing that could not be resolved is ever dropped. */
#include "format/quantities.h"
#include "model/fields.h"
#include "model/resolve.h"

/* ---- One reference ---- */

static const char *id_at(const void *records, uint32_t index) {
    return ((record *const *)records)[index]->id;
}

/* The first other database that has the ID, or NO_INDEX. */
static uint32_t database_with(const model *content, const char *id) {
    for (uint32_t i = 0; i < content->databases.count; i++) {
        if (i != DB_SYMBOLS && model_find(content, i, id) != NO_INDEX) {
            return i;
        }
    }
    return NO_INDEX;
}

/* In a script, `once: true` is a line whose speaker is "once". */
static bool may_be_meant_as_field(const model *content, const reference *mention) {
    const field_table *tables[] = {&record_table, &gate_table, &database_specs[DB_CHOICES].table,
                                   &database_specs[DB_OPPORTUNITIES].table};
    bool is_field = false;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        is_field |= vocabulary_find(&tables[i]->names, mention->id) != NO_INDEX;
    }
    return is_field && mention->at.file < content->tree->files.count &&
           path_is_script(content->tree->files.items[mention->at.file].path);
}

static void report_unknown(const resolver *pass, uint32_t database_index,
                           const reference *mention) {
    const model *content = pass->content;
    const database *table = &content->databases.items[database_index];
    diagnostic *entry = report(pass->log, CODE_UNKNOWN_REFERENCE, mention->at,
                               "there is no \"%s\" in %s", mention->id, table->name);
    uint32_t other = database_with(content, mention->id);
    if (database_index == DB_VILLAGERS && may_be_meant_as_field(content, mention)) {
        diagnostic_suggest(entry, "a colon makes a spoken line; for a field, write \"%s =\"",
                           mention->id);
    } else if (other != NO_INDEX) {
        diagnostic_suggest(entry, "\"%s\" is in %s, which this field does not take", mention->id,
                           content->databases.items[other].name);
    } else {
        diagnostic_suggest_nearest(entry, mention->id, table->records.items, table->records.count,
                                   id_at);
    }
}

void resolve_reference(const resolver *pass, uint32_t database_index, reference *mention) {
    mention->index =
        mention->id ? model_find(pass->content, database_index, mention->id) : NO_INDEX;
    if (mention->index != NO_INDEX || !mention->id) {
        return;
    }
    /* The built-in types are fixed words, and so have many spellings. */
    uint32_t type = database_index == DB_OPPORTUNITY_TYPES
                        ? vocabulary_find(&built_in_types, mention->id)
                        : NO_INDEX;
    if (type != NO_INDEX) {
        mention->index =
            model_find(pass->content, database_index, vocabulary_word(&built_in_types, type)->name);
    } else if (!unread_may_define(&pass->content->unread, database_index, mention->id)) {
        report_unknown(pass, database_index, mention);
    }
}

/* ---- Lists ---- */

static int compare_by_index(const void *left, const void *right) {
    const reference *a = left;
    const reference *b = right;
    return a->index != b->index ? compare_indices(&a->index, &b->index)
                                : compare_places(a->at, b->at);
}

static int compare_by_place(const void *left, const void *right) {
    return compare_places(((const reference *)left)->at, ((const reference *)right)->at);
}

static void sort_references(reference_list list, int (*compare)(const void *, const void *)) {
    enum { FEW = 8 };
    if (list.count > FEW) {
        LIST_SORT(list, compare);
        return;
    }
    for (uint32_t i = 1; i < list.count; i++) {
        reference moving = list.items[i];
        uint32_t at = i;
        for (; at > 0 && compare(&moving, &list.items[at - 1]) < 0; at--) {
            list.items[at] = list.items[at - 1];
        }
        list.items[at] = moving;
    }
}

static void resolve_set(const resolver *pass, uint32_t database_index, reference_list *list) {
    if (!list->count) {
        return;
    }
    for (uint32_t i = 0; i < list->count; i++) {
        resolve_reference(pass, database_index, &list->items[i]);
    }
    sort_references(*list, compare_by_index);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < list->count; i++) {
        uint32_t index = list->items[i].index;
        if (index == NO_INDEX || index != list->items[kept - 1].index) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static void resolve_menu(const resolver *pass, reference_list *choices) {
    resolve_set(pass, DB_CHOICES, choices);
    sort_references(*choices, compare_by_place);
}

static void resolve_properties(const resolver *pass, field_list fields, property_list properties) {
    for (uint32_t i = 0; i < properties.count; i++) {
        const property *next = &properties.items[i];
        const field *declared = &fields.items[next->field];
        for (uint32_t j = 0; declared->type == THORP_VALUE_REFERENCE && j < next->values.count;
             j++) {
            resolve_reference(pass, declared->database, &next->values.items[j].target);
        }
    }
}

/* ---- What is kept per villager ---- */

static void report_not_per_villager(const resolver *pass, const char *noun, const record *target,
                                    const reference *villager) {
    diagnostic *entry = report(pass->log, CODE_CONFLICTING_FIELDS, villager->at,
                               "the %s \"%s\" is not per villager", noun, target->id);
    diagnostic_note(entry, target->at, "it is defined here");
    diagnostic_suggest(entry, "remove \"villager\", or give the %s \"perVillager\": true", noun);
}

static void resolve_stat(const resolver *pass, reference *stat, reference *villager) {
    resolve_reference(pass, DB_STATS, stat);
    resolve_reference(pass, DB_VILLAGERS, villager);
    if (stat->index != NO_INDEX && villager->index != NO_INDEX) {
        const record *target = model_record(pass->content, DB_STATS, stat->index);
        if (!target->as.stat.per_villager && !target->as.stat.faulty) {
            report_not_per_villager(pass, "stat", target, villager);
        }
    }
}

static void resolve_number(const resolver *pass, requirement *entry) {
    resolve_stat(pass, &entry->stat, &entry->villager);
    resolve_set(pass, DB_CHOICES, &entry->choices);
    const record *target = choice_read_by(pass->content, entry);
    if (target && entry->villager.index != NO_INDEX) {
        const choice_extras *extras = extras_of(&target->as.choice);
        if (!extras->per_villager && !extras->faulty) {
            report_not_per_villager(pass, "choice", target, &entry->villager);
        }
    }
}

/* ---- The parts of a record ---- */

/* The calendar's are left to resolve_calendar_fields. */
static void resolve_filters(const resolver *pass, reference_list *filters) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (filter_field(filter)->shape == SHAPE_NAMES) {
            resolve_set(pass, th_filters[filter].database, &filters[filter]);
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): a requirement nests no deeper than its file. */
static void resolve_requirement(const resolver *pass, requirement *entry) {
    if (quantity_is_number(entry->quantity)) {
        resolve_number(pass, entry);
    } else if (quantity_has_parts(entry->quantity)) {
        for (uint32_t i = 0; i < entry->parts.count; i++) {
            resolve_requirement(pass, &entry->parts.items[i]);
        }
    } else if (entry->quantity == THORP_QUANTITY_FILTERS) {
        resolve_filters(pass, entry->filters);
    } else {
        resolve_set(pass, requirement_database(entry->quantity), &entry->named);
    }
}

static void resolve_gate(const resolver *pass, gate *rules) {
    resolve_set(pass, DB_CHOICES, &rules->enable.choices);
    resolve_set(pass, DB_CHOICES, &rules->disable.choices);
    resolve_filters(pass, rules->filters);
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        resolve_requirement(pass, &rules->requirements.items[i]);
    }
}

static void resolve_line(const resolver *pass, line *said) {
    resolve_reference(pass, DB_VILLAGERS, &said->speaker);
    resolve_properties(pass, line_fields_of(pass->content), said->properties);
    if (said->requirement) {
        resolve_requirement(pass, said->requirement);
    }
}

static void resolve_effect(const resolver *pass, effect *entry) {
    if (entry->requirement) {
        resolve_requirement(pass, entry->requirement);
    }
    reference *target = &entry->target;
    switch (entry->kind) {
    case THORP_EFFECT_CHAPTER: resolve_reference(pass, DB_CHAPTERS, target); break;
    case THORP_EFFECT_SCENARIO:
        resolve_reference(pass, DB_SCENARIOS, target);
        resolve_reference(pass, DB_CHOICES, &entry->on_gold);
        break;
    case THORP_EFFECT_BEHAVIOR:
        resolve_reference(pass, DB_BEHAVIORS, target);
        if (target->index != NO_INDEX) {
            const record *behavior = model_record(pass->content, DB_BEHAVIORS, target->index);
            resolve_properties(pass, behavior->as.arguments, entry->arguments);
        }
        break;
    default: resolve_stat(pass, target, &entry->villager);
    }
}

static void resolve_choice(const resolver *pass, choice *answer) {
    for (uint32_t i = 0; i < answer->effects.count; i++) {
        resolve_effect(pass, &answer->effects.items[i]);
    }
    if (answer->extras) {
        resolve_menu(pass, &answer->extras->follow_ups);
        resolve_set(pass, DB_CHOICES, &answer->extras->outcomes);
    }
}

static void resolve_opportunity(const resolver *pass, opportunity *talk) {
    resolve_reference(pass, DB_VILLAGERS, &talk->villager);
    resolve_reference(pass, DB_OPPORTUNITY_TYPES, &talk->type);
    resolve_set(pass, DB_SPAWNPOINTS, &talk->written.spawnpoints);
    resolve_set(pass, DB_DESTINATIONS, &talk->written.destinations);
    resolve_menu(pass, &talk->choices);
    resolve_set(pass, DB_CHOICES, &talk->topics);
    resolve_set(pass, DB_VILLAGERS, &talk->cast);
}

void resolve_record(const resolver *pass, uint32_t database_index, record *item) {
    if (item->gate) {
        resolve_gate(pass, item->gate);
    }
    for (uint32_t i = 0; i < item->lines.count; i++) {
        resolve_line(pass, &item->lines.items[i]);
    }
    resolve_properties(pass, pass->content->databases.items[database_index].fields,
                       details_of(item)->properties);
    switch (database_index) {
    case DB_OPPORTUNITIES: resolve_opportunity(pass, item->as.opportunity); break;
    case DB_CHOICES: resolve_choice(pass, &item->as.choice); break;
    case DB_DESTINATIONS: resolve_set(pass, DB_SPAWNPOINTS, &item->as.spawnpoints); break;
    case DB_VILLAGERS:
        resolve_menu(pass, &item->as.villager.choices);
        resolve_set(pass, DB_CHOICES, &item->as.villager.topics);
        break;
    case DB_SCHEDULES:
        resolve_reference(pass, DB_VILLAGERS, &item->as.schedule->villager);
        resolve_reference(pass, DB_DESTINATIONS, &item->as.schedule->destination);
        break;
    default: break;
    }
}
