#include "model/village/reader.h"

#include <inttypes.h>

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

void read_effects(const reader *in, const node *list, choice *out) {
    cursor at = node_items(list);
    if (at.count > MAX_EFFECTS) {
        report(in->log, CODE_LIMIT, node_place(list),
               "this choice has %" PRIu32 " effects, and the limit is %d", at.count, MAX_EFFECTS);
        return;
    }
    out->effects.items = arena_take(&in->result->pool, at.count * sizeof(effect));
    while (cursor_next(&at)) {
        if (read_effect(in, &at.item, &out->effects.items[out->effects.count])) {
            out->effects.count++;
        }
    }
}
