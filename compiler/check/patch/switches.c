/* A load applies the new pack's enabling to the choices that the save has made. This works out
 * whether that can give another answer than the old pack did. It takes any of the old choices to be
 * possible together, so it may warn of a save that no player can have. */
#include "check/patch/comparison.h"

/* A list of choices, by their new IDs, with its condition. */
typedef struct tripwire {
    uint32_t condition;
    id_slice choices;
} tripwire;

typedef struct switches {
    bool starts_enabled;
    tripwire enable;
    tripwire disable;
} switches;

static tripwire read_tripwire(comparison *packs, pack_item item, enum thorp_link link,
                              uint32_t condition) {
    tripwire wire = {condition};
    FETCH(&packs->scratch, wire.choices, thorp_item_list_links, item.pack, item.database, item.id,
          link);
    for (uint32_t i = 0; i < wire.choices.count; i++) {
        wire.choices.items[i] = current_id(packs, THORP_DB_CHOICES, wire.choices.items[i]);
    }
    return wire;
}

static switches read_switches(comparison *packs, pack_item item) {
    thorp_item_rules rules = {.starts_enabled = 1};
    thorp_item_read_rules(item.pack, item.database, item.id, &rules);
    return (switches){rules.starts_enabled,
                      read_tripwire(packs, item, THORP_LINK_ENABLED_BY, rules.enable_condition),
                      read_tripwire(packs, item, THORP_LINK_DISABLED_BY, rules.disable_condition)};
}

static bool is_set(const tripwire *wire) {
    return wire->choices.count > 0;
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

/* Whether a save that has made just the choices `made`, all different, has fired the condition. */
static bool fires(uint32_t condition, const hash_map *listed, const thorp_id *made, size_t count) {
    size_t hits = 0;
    for (size_t i = 0; i < count; i++) {
        hits += holds(listed, made[i]);
    }
    return hits > 0 && (condition == THORP_CONDITION_ANY || hits == listed->count);
}

/* Looks for an old save that has fired `wire` and not `other`. More choices only fire more, so it
 * is enough to try the fewest that fire `wire`: each one alone under Any, and all under All. */
static switch_risk fire_alone(const comparison *packs, const tripwire *wire,
                              const tripwire *other) {
    hash_map listed = set_of(other->choices);
    uint32_t needed = wire->condition == THORP_CONDITION_ALL ? wire->choices.count : 1;
    switch_risk risk = {SWITCH_KEPT};
    for (uint32_t first = 0; first < wire->choices.count && !risk.outcome; first += needed) {
        const thorp_id *made = &wire->choices.items[first];
        bool can_be_saved = true;
        for (uint32_t i = 0; i < needed; i++) {
            can_be_saved = can_be_saved && holds(&packs->saved_choices, made[i]);
        }
        if (can_be_saved && !fires(other->condition, &listed, made, needed)) {
            risk = (switch_risk){SWITCH_AFTER, *made};
        }
    }
    hash_map_free(&listed);
    return risk;
}

switch_risk risk_of_locking(comparison *packs, pack_item was, pack_item now) {
    switches before = read_switches(packs, was);
    switches after = read_switches(packs, now);
    if (before.starts_enabled && !after.starts_enabled) {
        return (switch_risk){SWITCH_AT_START};
    }
    switch_risk risk = {SWITCH_KEPT};
    if (!after.starts_enabled || is_set(&after.disable)) {
        risk = fire_alone(packs, &before.enable, &after.enable);
    }
    if (!risk.outcome && (before.starts_enabled || is_set(&before.enable))) {
        risk = fire_alone(packs, &after.disable, &before.disable);
    }
    return risk;
}

switch_risk risk_of_return(comparison *packs, pack_item was, pack_item now) {
    switches before = read_switches(packs, was);
    switches after = read_switches(packs, now);
    if (!after.starts_enabled && !is_set(&after.enable)) {
        return (switch_risk){SWITCH_KEPT};
    }
    return fire_alone(packs, &before.disable, &after.disable);
}
