#include "model/village/reader.h"

#include <inttypes.h>
#include <string.h>

/* ---- Effects ---- */

static void read_amount(const reader *in, const node *found, bool all_known, effect *out) {
    const node *add = &found[EFFECT_ADD];
    const node *set = &found[EFFECT_SET];
    int64_t low;
    int64_t high;
    out->kind = node_present(set) ? THORP_EFFECT_SET : THORP_EFFECT_ADD;
    if (node_present(add) && node_present(set)) {
        report(in->log, CODE_CONFLICTING_FIELDS,
               node_key_place(add->token > set->token ? add : set),
               "an effect cannot have both \"add\" and \"set\"");
    } else if (read_range(node_present(set) ? set : add, INT32_MIN, INT32_MAX, &low, &high)) {
        out->low = (int32_t)low;
        out->high = (int32_t)high;
    } else if (all_known && !node_present(add) && !node_present(set)) {
        report(in->log, CODE_MISSING_FIELD, out->at,
               "an effect on a stat needs \"add\" or \"set\"");
    }
}

/* They are made absent, since they would be stored over the fields that do belong. */
static void refuse_strays(const reader *in, node *found, uint32_t target) {
    static const struct {
        uint32_t field;
        uint32_t target;
    } belongings[] = {
        {EFFECT_ADD, EFFECT_STAT},         {EFFECT_SET, EFFECT_STAT},
        {EFFECT_VILLAGER, EFFECT_STAT},    {EFFECT_ARGS, EFFECT_BEHAVIOR},
        {EFFECT_ON_GOLD, EFFECT_SCENARIO},
    };
    for (size_t i = 0; i < COUNT_OF(belongings); i++) {
        if (node_present(&found[belongings[i].field]) && belongings[i].target != target) {
            refuse_stray_field(in, &found[belongings[i].field],
                               table_field(&effect_table, belongings[i].target)->word.name);
            found[belongings[i].field] = (node){0};
        }
    }
}

static bool read_effect(const reader *in, const node *object, effect *out) {
    node found[EFFECT_FIELDS];
    const field_table *table = &effect_table;
    bool all_known =
        gather_fields(in, object, &table->names, CODE_UNKNOWN_FIELD, table->owner, found);
    uint32_t target = one_field_of(in, table, found, EFFECT_SCENARIO + 1, object, all_known);
    if (target == NO_INDEX) {
        return false;
    }
    *out = (effect){
        .chance = 100, .at = node_place(object), .target = NO_REFERENCE, .villager = NO_REFERENCE};
    refuse_strays(in, found, target);
    out->faulty = !store_fields(in, table, found, out) || !all_known;
    out->requirement = read_requirement_group(in, &found[EFFECT_REQUIRES], THORP_QUANTITY_ALL);
    if (target == EFFECT_STAT) {
        read_amount(in, found, all_known, out);
    } else if (target == EFFECT_BEHAVIOR) {
        out->kind = THORP_EFFECT_BEHAVIOR;
        out->arguments = read_arguments(in, &out->target, &found[EFFECT_ARGS], all_known);
    } else {
        out->kind = target == EFFECT_CHAPTER ? THORP_EFFECT_CHAPTER : THORP_EFFECT_SCENARIO;
    }
    return true;
}

/* ---- Costs ---- */

typedef struct cost {
    node member;
    reference stat;
    int32_t amount;
} cost;

typedef SLICE(cost) cost_list;

static int compare_costs(const void *left, const void *right) {
    const reference *a = &((const cost *)left)->stat;
    const reference *b = &((const cost *)right)->stat;
    int order = strcmp(a->id, b->id);
    return order ? order : compare_places(a->at, b->at);
}

static bool read_cost(const node *member, cost *out) {
    const field_spec *spec = table_field(&database_specs[DB_CHOICES].table, EXTRA_COSTS);
    int64_t amount;
    *out = (cost){*member, {NULL, node_key_place(member), NO_INDEX}};
    if (loose_is_blank(member) || !loose_key_id(member, &out->stat.id) ||
        !loose_integer(member, spec->min, spec->max, &amount)) {
        return false;
    }
    out->amount = (int32_t)amount;
    return true;
}

/* In the stats' ID order. */
static cost_list read_costs(const reader *in, const node *object) {
    if (!node_present(object)) {
        return (cost_list){0};
    }
    if (node_kind_of(object) != NODE_OBJECT) {
        loose_wrong_type(object, "stats and their amounts, such as {\"coins\": 5}");
    }
    cursor at = node_members(object);
    cost_list costs = {ARENA_NEW(in->scratch, cost, at.count), 0};
    while (cursor_next(&at)) {
        if (read_cost(&at.item, &costs.items[costs.count])) {
            costs.count++;
        }
    }
    LIST_SORT(costs, compare_costs);
    for (uint32_t i = 1; i < costs.count; i++) {
        if (strcmp(costs.items[i - 1].stat.id, costs.items[i].stat.id) == 0) {
            loose_key_twice(&costs.items[i - 1].member, &costs.items[i].member);
        }
    }
    return costs;
}

/* The choice's effects have room for them. */
static void spell_out_costs(const reader *in, cost_list costs, record *out) {
    choice *answer = &out->as.choice;
    requirement *needs = append_requirements(in, out, costs.count);
    for (uint32_t i = 0; i < costs.count; i++) {
        const cost *price = &costs.items[i];
        needs[i] = blank_requirement(THORP_QUANTITY_STAT, price->stat.at);
        needs[i].stat = price->stat;
        needs[i].at_least = price->amount;
        answer->effects.items[answer->effects.count++] = (effect){
            .kind = THORP_EFFECT_ADD,
            .chance = 100,
            .at = price->stat.at,
            .target = price->stat,
            .villager = NO_REFERENCE,
            .low = -price->amount,
            .high = -price->amount,
        };
    }
}

/* ---- Both ---- */

uint32_t read_effects_and_costs(const reader *in, const node *list, const node *costs,
                                record *out) {
    cursor at = node_items(list);
    cost_list prices = read_costs(in, costs);
    uint32_t count = at.count + prices.count;
    if (count > MAX_EFFECTS) {
        report(in->log, CODE_LIMIT, node_place(at.count > MAX_EFFECTS ? list : costs),
               "this choice has %" PRIu32 " effects%s, and the limit is %d", count,
               prices.count ? " and costs" : "", MAX_EFFECTS);
        return 0;
    }
    choice *answer = &out->as.choice;
    answer->effects.items = take_on(in, SHELF_EFFECTS, count * sizeof(effect));
    while (cursor_next(&at)) {
        if (read_effect(in, &at.item, &answer->effects.items[answer->effects.count])) {
            answer->effects.count++;
        }
    }
    if (prices.count) {
        spell_out_costs(in, prices, out);
    }
    return prices.count;
}
