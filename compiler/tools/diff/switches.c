/* A load applies the new pack's enabling to the choices that the save has made. This works out
 * whether that can give another answer than the old pack did. It takes any of the old choices to be
 * possible together, so it may warn of a save that no player can have.
 *
 * A patch is taken in two steps, of which a harm needs one: choices are merged, which can only make
 * a list fire more, and then the lists change. */
#include "tools/diff/comparison.h"

/* A list of choices, by their new IDs, with its condition. */
typedef struct trigger {
    uint32_t condition;
    id_slice choices;
    thorp_id widened_by; /* in the old pack, a choice whose merging can make it fire; or 0 */
} trigger;

typedef struct switches {
    bool starts_enabled;
    trigger enable;
    trigger disable;
} switches;

/* A merged choice counts as made when any of those that it stands for was. That changes nothing
 * only under `Any`, and where the list had them all. `choices` are by their new IDs. */
static thorp_id find_widening(const comparison *packs, id_slice choices, uint32_t condition) {
    for (uint32_t i = 0; i < choices.count; i++) {
        uint32_t saved = hash_map_find(&packs->saved_choices, choices.items[i]);
        uint32_t merged = saved == NO_INDEX ? 0 : packs->old_choices.items[saved];
        uint32_t listed = 0;
        for (uint32_t k = 0; merged > 1 && k < choices.count; k++) {
            listed += choices.items[k] == choices.items[i];
        }
        if (merged > 1 && (condition == THORP_CONDITION_ALL || listed < merged)) {
            return choices.items[i];
        }
    }
    return 0;
}

static id_slice without_repeats(id_slice ids) {
    hash_map seen = {0};
    id_slice kept = {ids.items, 0};
    for (uint32_t i = 0; i < ids.count; i++) {
        if (hash_map_add(&seen, ids.items[i], i) == i) {
            kept.items[kept.count++] = ids.items[i];
        }
    }
    hash_map_free(&seen);
    return kept;
}

static trigger read_trigger(comparison *packs, pack_item item, enum thorp_link link,
                            uint32_t condition) {
    trigger read = {condition};
    FETCH(&packs->scratch, read.choices, thorp_item_list_links, item.pack, item.database, item.id,
          link);
    for (uint32_t i = 0; i < read.choices.count; i++) {
        read.choices.items[i] = current_id(packs, THORP_DB_CHOICES, read.choices.items[i]);
    }
    if (packs->has_merged_choices && item.pack == packs->before) {
        read.widened_by = find_widening(packs, read.choices, condition);
        read.choices = without_repeats(read.choices);
    }
    return read;
}

static bool is_set(const trigger *list) {
    return list->choices.count > 0;
}

static bool holds(const hash_map *set, thorp_id id) {
    return hash_map_find(set, id) != NO_INDEX;
}

static hash_map set_of(id_slice ids) {
    hash_map set = {0};
    for (uint32_t i = 0; i < ids.count; i++) {
        hash_map_add(&set, ids.items[i], 0);
    }
    return set;
}

/* Looks for an old save that has fired `leader`, while `other` has not fired or, if there is a
 * rival that could come between them, has fired earlier. More choices only fire more, so it is
 * enough to try the fewest that fire `leader`: each one alone under Any, and all under All. */
static switch_risk find_save_firing_first(const comparison *packs, const trigger *leader,
                                          const trigger *other, const trigger *rival) {
    hash_map listed = set_of(other->choices);
    uint32_t needed = leader->condition == THORP_CONDITION_ALL ? leader->choices.count : 1;
    switch_risk risk = {SWITCH_KEPT};
    for (uint32_t first = 0; first < leader->choices.count && !risk.outcome; first += needed) {
        const thorp_id *made = &leader->choices.items[first];
        bool can_be_saved = true;
        uint32_t shared = 0;
        thorp_id example = *made;
        for (uint32_t i = 0; i < needed; i++) {
            can_be_saved = can_be_saved && holds(&packs->saved_choices, made[i]);
            shared += holds(&listed, made[i]);
            example = holds(&listed, made[i]) ? example : made[i];
        }
        bool other_fires =
            shared > 0 && (other->condition == THORP_CONDITION_ANY || shared == listed.count);
        if (can_be_saved && (!other_fires || (is_set(rival) && shared < needed))) {
            risk = (switch_risk){SWITCH_AFTER, example};
        }
    }
    hash_map_free(&listed);
    return risk;
}

/* Whether an old save's choices can fire it. */
static bool can_fire(const comparison *packs, const trigger *leader) {
    const trigger none = {0};
    return find_save_firing_first(packs, leader, &none, &none).outcome != SWITCH_KEPT;
}

static switches read_switches(comparison *packs, pack_item item) {
    thorp_item_rules rules = {.starts_enabled = 1};
    thorp_item_read_rules(item.pack, item.database, item.id, &rules);
    trigger enable = read_trigger(packs, item, THORP_LINK_ENABLED_BY, rules.enable_condition);
    trigger disable = read_trigger(packs, item, THORP_LINK_DISABLED_BY, rules.disable_condition);
    return (switches){rules.starts_enabled, can_fire(packs, &enable) ? enable : (trigger){0},
                      can_fire(packs, &disable) ? disable : (trigger){0}};
}

switch_risk risk_of_locking(comparison *packs, pack_item was, pack_item now) {
    switches before = read_switches(packs, was);
    switches after = read_switches(packs, now);
    if (before.starts_enabled && !after.starts_enabled) {
        return (switch_risk){SWITCH_AT_START};
    }
    switch_risk risk = {SWITCH_KEPT};
    if (!after.starts_enabled || is_set(&after.disable)) {
        risk = find_save_firing_first(packs, &before.enable, &after.enable, &after.disable);
    }
    if (!risk.outcome && (before.starts_enabled || is_set(&before.enable))) {
        risk = find_save_firing_first(packs, &after.disable, &before.disable, &before.enable);
    }
    if (!risk.outcome && before.disable.widened_by &&
        (before.starts_enabled || is_set(&before.enable))) {
        risk = (switch_risk){SWITCH_MERGED, before.disable.widened_by};
    }
    return risk;
}

switch_risk risk_of_return(comparison *packs, pack_item was, pack_item now) {
    switches before = read_switches(packs, was);
    switches after = read_switches(packs, now);
    if (!is_set(&before.disable) || (!after.starts_enabled && !is_set(&after.enable))) {
        return (switch_risk){SWITCH_KEPT};
    }
    switch_risk risk =
        find_save_firing_first(packs, &before.disable, &after.disable, &after.enable);
    if (!risk.outcome) {
        risk = find_save_firing_first(packs, &after.enable, &before.enable, &before.disable);
    }
    if (!risk.outcome && before.enable.widened_by) {
        risk = (switch_risk){SWITCH_MERGED, before.enable.widened_by};
    }
    return risk;
}
