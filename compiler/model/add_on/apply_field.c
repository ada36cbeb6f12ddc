/* What one step of a patch does to one field. */
#include "base/hash.h"
#include "model/add_on/patching.h"

#include <string.h>

/* ---- Lists ---- */

static void *joined(arena *pool, const void *first, size_t first_size, const void *second,
                    size_t second_size) {
    char *both = arena_take(pool, first_size + second_size);
    if (first_size) {
        memcpy(both, first, first_size);
    }
    if (second_size) {
        memcpy(both + first_size, second, second_size);
    }
    return both;
}

/* Makes a slice its first `kept` items, and then `added` from `source`. */
#define KEEP_AND_ADD(change, slice, kept, source, added)                                           \
    ((slice).items =                                                                               \
         joined(&(change)->content->pool, (slice).items, (kept) * sizeof *(slice).items, source,   \
                (added) * sizeof *(slice).items),                                                  \
     (slice).count = (kept) + (added))

static bool sets(const patching *change) {
    return change->named->step == PATCH_SETS;
}

static int compare_by_index(const void *left, const void *right) {
    return compare_indices(&((const reference *)left)->index, &((const reference *)right)->index);
}

static uint64_t key_of(const reference *mention) {
    return hash_bytes(&mention->index, sizeof mention->index);
}

static hash_map set_of(reference_list list) {
    hash_map members = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        hash_map_add(&members, key_of(&list.items[i]), i);
    }
    return members;
}

static reference_list without(arena *pool, reference_list list, reference_list unwanted) {
    hash_map members = set_of(unwanted);
    reference_list rest = {arena_take(pool, list.count * sizeof(reference)), 0};
    for (uint32_t i = 0; i < list.count; i++) {
        if (hash_map_find(&members, key_of(&list.items[i])) == NO_INDEX) {
            rest.items[rest.count++] = list.items[i];
        }
    }
    hash_map_free(&members);
    return rest;
}

static void patch_ordered_ids(const patching *change, reference_list *list, reference_list given) {
    arena *pool = &change->content->pool;
    if (change->named->step == PATCH_REMOVES) {
        *list = without(pool, *list, given);
        return;
    }
    uint32_t kept = sets(change) ? 0 : list->count;
    reference_list added = sets(change) ? given : without(pool, given, *list);
    KEEP_AND_ADD(change, *list, kept, added.items, added.count);
}

static void patch_ids(const patching *change, reference_list *list, reference_list given) {
    patch_ordered_ids(change, list, given);
    LIST_SORT(*list, compare_by_index);
}

static void take_out(const patching *change, reference listed) {
    listed.at = change->named->at;
    LIST_PUSH(change->content->add_on->taken_out, listed);
}

/* A menu, topics or outcomes. */
static void patch_choices(const patching *change, reference_list *list, reference_list given) {
    reference_list before = *list;
    if (change->named->field == PATCHED_CHOICES) {
        patch_ordered_ids(change, list, given);
    } else {
        patch_ids(change, list, given);
    }
    reference_list gone = without(&change->content->pool, before, *list);
    for (uint32_t i = 0; i < gone.count; i++) {
        take_out(change, gone.items[i]);
    }
}

/* ---- The game's own fields ---- */

static property property_of(const record *item, uint32_t field_index) {
    property_list all = details_of(item)->properties;
    for (uint32_t i = 0; i < all.count; i++) {
        if (all.items[i].field == field_index) {
            return all.items[i];
        }
    }
    return (property){field_index};
}

static reference_list targets_of(arena *pool, property list) {
    reference_list targets = {ARENA_NEW(pool, reference, list.values.count), list.values.count};
    for (uint32_t i = 0; i < targets.count; i++) {
        targets.items[i] = list.values.items[i].target;
    }
    return targets;
}

static void patch_targets(const patching *change, property *list, property given) {
    arena *pool = &change->content->pool;
    reference_list targets = targets_of(pool, *list);
    patch_ordered_ids(change, &targets, targets_of(pool, given));
    list->values.items = ARENA_NEW(pool, value, targets.count);
    list->values.count = targets.count;
    for (uint32_t i = 0; i < targets.count; i++) {
        list->values.items[i].target = targets.items[i];
    }
}

static int compare_by_field(const void *left, const void *right) {
    return compare_indices(&((const property *)left)->field, &((const property *)right)->field);
}

static void patch_own_field(const patching *change) {
    uint32_t index = change->named->own_field;
    const field *declared = &change->content->databases.items[change->database].fields.items[index];
    property result = property_of(change->target, index);
    property given = property_of(change->carrier, index);
    if (declared->type == THORP_VALUE_REFERENCE) {
        patch_targets(change, &result, given);
    } else {
        uint32_t kept = sets(change) ? 0 : result.values.count;
        KEEP_AND_ADD(change, result.values, kept, given.values.items, given.values.count);
    }
    record_details details = *details_of(change->target);
    property_list before = details.properties;
    property_list after = {ARENA_NEW(&change->content->pool, property, before.count + 1), 0};
    for (uint32_t i = 0; i < before.count; i++) {
        if (before.items[i].field != index) {
            after.items[after.count++] = before.items[i];
        }
    }
    if (result.values.count) {
        after.items[after.count++] = result;
    }
    LIST_SORT(after, compare_by_field);
    details.properties = after;
    set_details(change->target, &details, &change->content->pool);
}

static void patch_name(const patching *change) {
    record_details details = *details_of(change->target);
    details.name = details_of(change->carrier)->name;
    set_details(change->target, &details, &change->content->pool);
}

/* ---- Requirements. The last of a gate's are a choice's costs, or a condition's `any`. ---- */

static uint32_t count_unwritten(const patching *change, const record *item) {
    if (change->database == DB_CHOICES) {
        return extras_of(&item->as.choice)->cost_count;
    }
    return change->database == DB_CONDITIONS && item->as.has_any;
}

static requirement_list written_of(const patching *change, const record *item) {
    requirement_list all = item->gate->requirements;
    return (requirement_list){all.items, all.count - count_unwritten(change, item)};
}

static requirement_list unwritten_of(const patching *change, const record *item) {
    uint32_t count = count_unwritten(change, item);
    requirement_list all = item->gate->requirements;
    return (requirement_list){count ? all.items + all.count - count : NULL, count};
}

static void replace_unwritten(const patching *change, requirement_list last) {
    uint32_t kept = written_of(change, change->target).count;
    KEEP_AND_ADD(change, change->target->gate->requirements, kept, last.items, last.count);
}

static void patch_requires(const patching *change) {
    requirement_list *all = &change->target->gate->requirements;
    requirement_list given = written_of(change, change->carrier);
    requirement_list last = unwritten_of(change, change->target);
    uint32_t kept = sets(change) ? 0 : all->count - last.count;
    KEEP_AND_ADD(change, *all, kept, given.items, given.count);
    KEEP_AND_ADD(change, *all, kept + given.count, last.items, last.count);
}

static void patch_any(const patching *change) {
    requirement_list given = unwritten_of(change, change->carrier);
    requirement_list before = unwritten_of(change, change->target);
    if (sets(change) || !before.count) {
        replace_unwritten(change, given);
        change->target->as.has_any = given.count > 0;
    } else if (given.count) {
        uint32_t kept = before.items->parts.count;
        KEEP_AND_ADD(change, before.items->parts, kept, given.items->parts.items,
                     given.items->parts.count);
    }
}

/* ---- Choices ---- */

static uint32_t count_written_effects(const choice *answer) {
    return answer->effects.count - extras_of(answer)->cost_count;
}

static const effect *costs_of(const choice *answer) {
    return extras_of(answer)->cost_count ? answer->effects.items + count_written_effects(answer)
                                         : NULL;
}

static void patch_effects(const patching *change, choice *answer, const choice *given) {
    const effect *costs = costs_of(answer);
    uint32_t kept = sets(change) ? 0 : count_written_effects(answer);
    uint32_t added = count_written_effects(given);
    KEEP_AND_ADD(change, answer->effects, kept, given->effects.items, added);
    KEEP_AND_ADD(change, answer->effects, kept + added, costs, answer->extras->cost_count);
}

static void patch_costs(const patching *change, choice *answer, const choice *given) {
    uint32_t kept = count_written_effects(answer);
    KEEP_AND_ADD(change, answer->effects, kept, costs_of(given), extras_of(given)->cost_count);
    replace_unwritten(change, unwritten_of(change, change->carrier));
    answer->extras->cost_count = extras_of(given)->cost_count;
}

/* To be automatic counts as being listed. */
static void patch_when(const patching *change, choice_extras *extras, enum thorp_when when) {
    if (extras->when && !when) {
        const char *id = change->target->id;
        take_out(change, (reference){id, NOWHERE, model_find(change->content, DB_CHOICES, id)});
    }
    extras->when = when;
}

static void patch_choice(const patching *change, choice *answer, const choice *given) {
    choice_extras *extras = answer->extras;
    const choice_extras *values = extras_of(given);
    switch (change->named->field) {
    case PATCHED_EFFECTS: patch_effects(change, answer, given); break;
    case PATCHED_COSTS: patch_costs(change, answer, given); break;
    case PATCHED_THEN:
        answer->then = given->then;
        answer->has_then = given->has_then;
        break;
    case PATCHED_CHOICES: patch_choices(change, &extras->follow_ups, values->follow_ups); break;
    case PATCHED_OUTCOMES: patch_choices(change, &extras->outcomes, values->outcomes); break;
    case PATCHED_ONCE: extras->once = values->once; break;
    case PATCHED_COOLDOWN:
        extras->cooldown = values->cooldown;
        extras->has_cooldown = values->has_cooldown;
        break;
    case PATCHED_MADE_BY_GAME: answer->made_by_game = given->made_by_game; break;
    case PATCHED_WHEN: patch_when(change, extras, values->when); break;
    case PATCHED_PRIORITY: extras->priority = values->priority; break;
    case PATCHED_FOR_EACH_VILLAGER: extras->for_each_villager = values->for_each_villager; break;
    default: break;
    }
}

/* ---- The other databases ---- */

static void patch_opportunity(const patching *change, opportunity *talk, const opportunity *given) {
    switch (change->named->field) {
    case PATCHED_VILLAGER: talk->villager = given->villager; break;
    case PATCHED_CHOICES: patch_choices(change, &talk->choices, given->choices); break;
    case PATCHED_TOPICS: patch_choices(change, &talk->topics, given->topics); break;
    case PATCHED_CAST: patch_ids(change, &talk->cast, given->cast); break;
    case PATCHED_SPAWNPOINTS:
        patch_ids(change, &talk->written.spawnpoints, given->written.spawnpoints);
        patch_ids(change, &talk->written.destinations, given->written.destinations);
        break;
    case PATCHED_TYPE: talk->type = given->type; break;
    case PATCHED_WEIGHT: talk->weight = given->weight; break;
    case PATCHED_ONCE: talk->once = given->once; break;
    case PATCHED_COOLDOWN: talk->cooldown = given->cooldown; break;
    default: break;
    }
}

static void patch_villager(const patching *change, villager_talk *talk,
                           const villager_talk *given) {
    if (change->named->field == PATCHED_CHOICES) {
        patch_choices(change, &talk->choices, given->choices);
    } else {
        patch_choices(change, &talk->topics, given->topics);
    }
}

static void patch_stat(const patching *change, stat_limits *stat, const stat_limits *given) {
    switch (change->named->field) {
    case PATCHED_START: stat->start = given->start; break;
    case PATCHED_SET_BY_GAME: stat->set_by_game = given->set_by_game; break;
    case PATCHED_MIN: stat->min = given->min; break;
    case PATCHED_MAX: stat->max = given->max; break;
    default: break;
    }
}

static void patch_schedule(const patching *change, schedule *routine, const schedule *given) {
    switch (change->named->field) {
    case PATCHED_VILLAGER: routine->villager = given->villager; break;
    case PATCHED_DESTINATION: routine->destination = given->destination; break;
    default: routine->priority = given->priority; break;
    }
}

static void patch_built_in(const patching *change, record *item, const record *given) {
    switch (change->database) {
    case DB_OPPORTUNITIES:
        patch_opportunity(change, item->as.opportunity, given->as.opportunity);
        break;
    case DB_VILLAGERS: patch_villager(change, &item->as.villager, &given->as.villager); break;
    case DB_DESTINATIONS: patch_ids(change, &item->as.spawnpoints, given->as.spawnpoints); break;
    case DB_CHOICES: patch_choice(change, &item->as.choice, &given->as.choice); break;
    case DB_CHAPTERS: item->as.fallback = given->as.fallback; break;
    case DB_WEATHERS: item->as.month_weights = given->as.month_weights; break;
    case DB_STATS: patch_stat(change, &item->as.stat, &given->as.stat); break;
    case DB_OPPORTUNITY_TYPES: item->as.rank = given->as.rank; break;
    case DB_CONDITIONS: patch_any(change); break;
    case DB_SCHEDULES: patch_schedule(change, item->as.schedule, given->as.schedule); break;
    default: break;
    }
}

void apply_field(const patching *change) {
    record *item = change->target;
    const record *given = change->carrier;
    gate *rules = item->gate;
    patch_field which = change->named->field;
    uint32_t lines_kept = sets(change) ? 0 : item->lines.count;
    switch (which) {
    case PATCHED_OWN: patch_own_field(change); break;
    case PATCHED_NAME: patch_name(change); break;
    case PATCHED_TEXT: item->text = given->text; break;
    case PATCHED_LINES:
        KEEP_AND_ADD(change, item->lines, lines_kept, given->lines.items, given->lines.count);
        break;
    case PATCHED_IS_ENABLED_BY:
        patch_ids(change, &rules->enable.choices, given->gate->enable.choices);
        break;
    case PATCHED_IS_DISABLED_BY:
        patch_ids(change, &rules->disable.choices, given->gate->disable.choices);
        break;
    case PATCHED_ENABLE_CONDITION: rules->enable.condition = given->gate->enable.condition; break;
    case PATCHED_DISABLE_CONDITION:
        rules->disable.condition = given->gate->disable.condition;
        break;
    case PATCHED_STARTS_ENABLED: rules->starts_enabled = given->gate->starts_enabled; break;
    case PATCHED_REQUIRES: patch_requires(change); break;
    default:
        if (which >= PATCHED_FIRST_FILTER) {
            uint32_t filter = which - PATCHED_FIRST_FILTER;
            patch_ids(change, &rules->filters[filter], given->gate->filters[filter]);
        } else {
            patch_built_in(change, item, given);
        }
    }
}
