#include "tools/prove/acts.h"

#include "tools/choice_words.h"

typedef LIST(update) update_list;

uint32_t act_for(story_builder *in, thorp_id choice, setting where, bool is_in_talk) {
    story *tale = in->tale;
    uint64_t key =
        story_key(KEY_ACT, story_key(KEY_ACT, choice, is_in_talk, 0), where.speaker, where.place);
    uint32_t index = hash_map_add(&tale->known, key, tale->acts.count);
    if (index == tale->acts.count) {
        LIST_PUSH(tale->acts,
                  (act){choice, where.speaker, where.place, is_in_talk, .age = NO_INDEX});
    }
    return index;
}

index_slice linked_acts(story_builder *in, thorp_id database, thorp_id item, uint32_t link,
                        setting where, bool is_in_talk) {
    id_slice choices;
    FETCH(&in->scratch, choices, thorp_item_list_links, in->tale->pack, database, item, link);
    index_slice acts = {ARENA_NEW(&in->tale->pool, uint32_t, choices.count), choices.count};
    for (uint32_t i = 0; i < choices.count; i++) {
        acts.items[i] = act_for(in, choices.items[i], where, is_in_talk);
    }
    return acts;
}

static void keep_updates(story *tale, act *deed, update_list *updates) {
    deed->updates.items = ARENA_NEW(&tale->pool, update, updates->count);
    deed->updates.count = updates->count;
    for (uint32_t i = 0; i < updates->count; i++) {
        deed->updates.items[i] = updates->items[i];
    }
    updates->count = 0;
}

/* ---- Effects ---- */

static uint32_t run_variable(story_builder *in, thorp_id scenario, thorp_id on_gold) {
    story *tale = in->tale;
    uint32_t count = tale->variables.count;
    uint32_t index = variable_for(in, VAR_RUN, THORP_DB_SCENARIOS, scenario, on_gold, (span){0, 1});
    if (index == count) {
        hash_map_add(&tale->known, story_key(KEY_PRIZE, scenario, 0, 0), tale->prizes.count);
        prize added = {scenario,
                       index,
                       range_formula(in, index, 1, 1),
                       act_for(in, on_gold, (setting){0, 0}, false),
                       {.gave_up = true}};
        LIST_PUSH(tale->prizes, added);
        LIST_PUSH(tale->runs, index);
    }
    return index;
}

static void add_stat_update(story *tale, update_list *updates, update step) {
    if (step.variable == NO_INDEX) {
        return;
    }
    variable *stat = &tale->variables.items[step.variable];
    span by = step.amount;
    if (step.kind == UPDATE_SET) {
        stat->set_to.low = by.low < stat->set_to.low ? by.low : stat->set_to.low;
        stat->set_to.high = by.high > stat->set_to.high ? by.high : stat->set_to.high;
    } else {
        stat->most_taken = by.low < stat->most_taken ? by.low : stat->most_taken;
        stat->most_added = by.high > stat->most_added ? by.high : stat->most_added;
    }
    LIST_PUSH(*updates, step);
}

static void add_effect(story_builder *in, update_list *updates, const thorp_effect *effect,
                       uint32_t condition, thorp_id speaker) {
    update step = {UPDATE_ADD, NO_INDEX, exactly(1), condition, effect->chance};
    if (effect->kind == THORP_EFFECT_CHAPTER) {
        step.kind = UPDATE_CHAPTER;
        step.variable =
            story_find_variable(in->tale, VAR_CHAPTER, THORP_DB_CHAPTERS, effect->target, 0);
        LIST_PUSH(*updates, step);
    } else if (effect->kind == THORP_EFFECT_SCENARIO) {
        step.kind = UPDATE_RUN;
        step.variable =
            effect->on_gold ? run_variable(in, effect->target, effect->on_gold) : NO_INDEX;
        LIST_PUSH(*updates, step);
    } else if (effect->kind != THORP_EFFECT_BEHAVIOR) {
        step.kind = effect->kind == THORP_EFFECT_SET ? UPDATE_SET : UPDATE_ADD;
        step.variable =
            stat_variable(in, effect->target, effect->villager ? effect->villager : speaker);
        step.amount = (span){effect->low, effect->high < effect->low ? effect->low : effect->high};
        add_stat_update(in->tale, updates, step);
    }
}

/* Costs come last in the pack, and are applied first. */
static void add_effects(story_builder *in, update_list *updates, thorp_id choice, setting where) {
    const thorp_pack *pack = in->tale->pack;
    SLICE(thorp_effect) effects;
    FETCH(&in->scratch, effects, thorp_choice_list_effects, pack, choice);
    uint32_t written = read_written_effects(pack, &in->scratch, choice).count;
    for (uint32_t step = 0; step < effects.count; step++) {
        uint32_t i = (written + step) % effects.count;
        if (effects.items[i].chance > 0) {
            clause_forest clauses = read_effect_clauses(pack, &in->scratch, choice, i);
            add_effect(in, updates, &effects.items[i], clauses_formula(in, clauses, where),
                       where.speaker);
        }
    }
}

static void read_act(story_builder *in, uint32_t index, update_list *updates) {
    story *tale = in->tale;
    act deed = tale->acts.items[index];
    setting where = {deed.speaker, deed.place};
    thorp_choice_info info = {0};
    thorp_choice_describe(tale->pack, deed.choice, &info);
    thorp_choice_read_then(tale->pack, deed.choice, &deed.then);
    deed.priority = info.priority;
    deed.guard = gate_formula(in, THORP_DB_CHOICES, deed.choice, where);
    deed.outcomes =
        linked_acts(in, THORP_DB_CHOICES, deed.choice, THORP_LINK_OUTCOMES, where, deed.is_in_talk);
    if (deed.is_in_talk) {
        deed.follow_ups =
            linked_acts(in, THORP_DB_CHOICES, deed.choice, THORP_LINK_CHOICES, where, true);
    }
    deed.decides = deed.follow_ups.count > 0 || is_then_written(deed.then, info.flags);
    add_effects(in, updates, deed.choice, where);
    keep_updates(tale, &deed, updates);
    tale->acts.items[index] = deed;
}

/* ---- Records and enabling, which are kept only where something reads them ---- */

static void give_ages(story_builder *in, index_slice picked) {
    for (uint32_t i = 0; picked.count > 1 && i < picked.count; i++) {
        act *deed = &in->tale->acts.items[picked.items[i]];
        thorp_choice_info info = {0};
        thorp_choice_describe(in->tale->pack, deed->choice, &info);
        thorp_id whose = info.flags & THORP_CHOICE_PER_VILLAGER ? deed->speaker : 0;
        deed->age =
            variable_for(in, VAR_AGE, THORP_DB_CHOICES, deed->choice, whose, (span){0, INT32_MAX});
    }
}

static void add_records(const story *tale, update_list *updates, thorp_id choice, thorp_id whose) {
    static const struct {
        variable_kind variable;
        update_kind update;
        int32_t amount;
    } records[] = {
        {VAR_TIMES, UPDATE_ADD, 1}, {VAR_SINCE, UPDATE_SET, 0}, {VAR_AGE, UPDATE_RENEW, 0}};
    for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
        uint32_t index =
            story_find_variable(tale, records[i].variable, THORP_DB_CHOICES, choice, whose);
        if (index != NO_INDEX) {
            LIST_PUSH(*updates, (update){records[i].update, index, exactly(records[i].amount),
                                         FORMULA_TRUE, 100});
        }
    }
}

static void finish_act(story_builder *in, act *deed, update_list *updates) {
    story *tale = in->tale;
    add_records(tale, updates, deed->choice, 0);
    if (deed->speaker) {
        add_records(tale, updates, deed->choice, deed->speaker);
    }
    uint32_t head = hash_map_find(&tale->known, story_key(KEY_TRIGGER, deed->choice, 0, 0));
    for (uint32_t at = head == NO_INDEX ? NO_INDEX : in->first_switchings.items[head];
         at != NO_INDEX; at = in->switchings.items[at].next) {
        LIST_PUSH(*updates, in->switchings.items[at].step);
    }
    for (uint32_t i = 0; i < deed->updates.count; i++) {
        LIST_PUSH(*updates, deed->updates.items[i]);
    }
    keep_updates(tale, deed, updates);
}

void fill_acts(story_builder *in) {
    story *tale = in->tale;
    update_list updates = {0};
    for (uint32_t i = 0; i < tale->acts.count; i++) {
        arena_reset(&in->scratch);
        read_act(in, i, &updates);
    }
    for (uint32_t i = 0; i < tale->acts.count; i++) {
        give_ages(in, tale->acts.items[i].outcomes);
    }
    for (uint32_t i = 0; i < tale->talks.count; i++) {
        give_ages(in, tale->talks.items[i].topics);
    }
    for (uint32_t i = 0; i < tale->acts.count; i++) {
        finish_act(in, &tale->acts.items[i], &updates);
    }
    LIST_FREE(updates);
}
