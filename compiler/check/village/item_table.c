/* Reads the model into the item table, and finds every way in which each choice can be made. */
#include "base/memory.h"
#include "check/village/implied.h"
#include "check/village/items.h"

/* ---- Records ---- */

static void number_items(item_table *village) {
    const model *content = village->content;
    village->first_item = memory_allocate(content->databases.count + 1, sizeof(uint32_t));
    uint32_t count = 0;
    for (uint32_t i = 0; i < content->databases.count; i++) {
        village->first_item[i] = count;
        count += content->databases.items[i].switchable ? model_count(content, i) : 0;
    }
    village->first_item[content->databases.count] = village->first_presence = count;
    village->item_count = count + model_count(content, DB_VILLAGERS);
}

static void read_gate(item_table *village, uint32_t item, const record *entry) {
    village->gates[item] = entry->gate;
    village->traits[item] = gate_traits(entry->gate);
}

/* `host` is an index among the villagers: one whose lines need no look. */
static bool has_lines_to_check(const record *entry, uint32_t host) {
    for (uint32_t i = 0; i < entry->lines.count; i++) {
        const line *said = &entry->lines.items[i];
        if (said->requirement || (said->speaker.id && said->speaker.index != host)) {
            return true;
        }
    }
    return false;
}

static void read_effects_and_lines(item_table *village, uint32_t item, const record *entry) {
    bool has_parts = has_lines_to_check(entry, NO_INDEX);
    for (uint32_t i = 0; i < entry->as.choice.effects.count; i++) {
        const effect *change = &entry->as.choice.effects.items[i];
        has_parts |= change->requirement != NULL;
        if (change->kind == THORP_EFFECT_SCENARIO && change->on_gold.id) {
            village->choices[change->on_gold.index].is_on_gold = true;
        }
    }
    if (has_parts) {
        LIST_PUSH(village->with_parts, item);
    }
}

static bool ends_at_once(const choice *answer) {
    const choice_extras *extras = extras_of(answer);
    return answer->then == THORP_THEN_END && extras->follow_ups.count + extras->outcomes.count == 0;
}

static bool is_sure_to_end(const item_table *village, const choice *answer) {
    const choice_extras *extras = extras_of(answer);
    bool ends = answer->then == THORP_THEN_END && extras->follow_ups.count == 0;
    for (uint32_t i = 0; i < extras->outcomes.count && ends; i++) {
        ends = ends_at_once(choice_record(village, extras->outcomes.items[i].index));
    }
    return ends;
}

static void read_extras(item_table *village, uint32_t item, const choice_extras *extras) {
    static const gate always_open = {.starts_enabled = true};
    choice_summary *summary = &village->choices[choice_of(village, item)];
    summary->is_automatic = extras->when != THORP_WHEN_NONE;
    summary->is_made_before_board = summary->is_automatic && extras->when != THORP_WHEN_DAY_END;
    summary->is_for_each_villager = extras->for_each_villager;
    summary->is_once = extras->once && !extras->per_villager && !extras->for_each_villager;
    summary->is_lister = extras->follow_ups.count + extras->outcomes.count > 0;
    if (summary->is_lister) {
        LIST_PUSH(village->listers, item);
    }
    if (extras->once || extras->has_cooldown) {
        village->traits[item] |= RESTS;
        village->gates[item] = village->gates[item] ? village->gates[item] : &always_open;
    }
}

static void read_choice(item_table *village, uint32_t item, const record *entry) {
    choice_summary *summary = &village->choices[choice_of(village, item)];
    summary->offered_by = summary->conversation = summary->setting = NO_INDEX;
    summary->ends = is_sure_to_end(village, &entry->as.choice);
    read_effects_and_lines(village, item, entry);
    if (entry->as.choice.extras) {
        read_extras(village, item, entry->as.choice.extras);
    }
}

static void read_database(item_table *village, uint32_t db) {
    record *const *records = village->content->databases.items[db].records.items;
    uint32_t count = village->first_item[db + 1] - village->first_item[db];
    for (uint32_t i = 0; i < count; i++) {
        read_gate(village, item_of(village, db, i), records[i]);
        if (db == DB_CHOICES) {
            read_choice(village, item_of(village, db, i), records[i]);
        }
    }
}

/* ---- Who lists each choice ---- */

/* Gives whether that is news. */
static bool add_conversation(choice_summary *listed, uint32_t conversation) {
    uint32_t before = listed->conversation;
    if (conversation != NO_INDEX && conversation != before) {
        listed->conversation = before == NO_INDEX ? conversation : SEVERAL;
    }
    return listed->conversation != before;
}

static choice_summary *add_listing(item_table *village, uint32_t lister, const reference *entry) {
    choice_summary *listed = &village->choices[entry->index];
    listed->is_shared = listed->offered_by != NO_INDEX || listed->is_automatic;
    if (listed->offered_by == NO_INDEX ||
        (is_opportunity(village, lister) && !village->opportunities[lister].once)) {
        listed->offered_by = lister;
    }
    if (!is_in(village, DB_CHOICES, lister)) {
        add_conversation(listed, lister);
    }
    return listed;
}

static void read_lists(item_table *village, uint32_t lister) {
    choice_lists lists = lists_of(village, lister);
    for (uint32_t i = 0; i < lists.menu.count; i++) {
        add_listing(village, lister, &lists.menu.items[i]);
    }
    for (uint32_t i = 0; i < lists.picked.count; i++) {
        choice_summary *listed = add_listing(village, lister, &lists.picked.items[i]);
        if (is_in(village, DB_CHOICES, lister)) {
            listed->is_outcome = true;
        } else {
            listed->is_topic = true;
        }
    }
}

static void read_destinations(item_table *village, const opportunity *offer) {
    uint32_t last = NO_INDEX;
    for (uint32_t i = 0; i < offer->spawnpoints.count; i++) {
        uint32_t spawnpoint = offer->spawnpoints.items[i].index;
        uint32_t owner = model_record(village->content, DB_SPAWNPOINTS, spawnpoint)->as.destination;
        if (owner != last) {
            LIST_PUSH(village->destinations, item_of(village, DB_DESTINATIONS, owner));
        }
        last = owner;
    }
    LIST_PUSH(village->destinations, NO_INDEX);
}

/* The choices must have been read. */
static void read_opportunity(item_table *village, uint32_t item) {
    const record *entry = model_record(village->content, DB_OPPORTUNITIES, item);
    const opportunity *offer = entry->as.opportunity;
    read_gate(village, item, entry);
    opportunity_summary summary = {NO_INDEX, village->destinations.count, offer->once,
                                   offer->cast.count > 0};
    read_destinations(village, offer);
    if (offer->villager.index != NO_INDEX) {
        summary.villager = item_of(village, DB_VILLAGERS, offer->villager.index);
    }
    for (uint32_t i = 0; i < offer->choices.count; i++) {
        summary.always_offers |=
            !village->traits[item_of(village, DB_CHOICES, offer->choices.items[i].index)];
    }
    village->opportunities[item] = summary;
    village->has_casts |= summary.has_cast;
    read_lists(village, item);
    if (has_lines_to_check(entry, offer->villager.index)) {
        LIST_PUSH(village->with_parts, item);
    }
}

/* A follow-up is made in its lister's conversations, and an outcome wherever its lister is made.
 * Gives whether that is news. */
static bool inherit(item_table *village, uint32_t lister, uint32_t chosen, bool is_outcome) {
    choice_summary from = village->choices[choice_of(village, lister)];
    choice_summary *heir = &village->choices[chosen];
    if (heir->conversation == NO_INDEX && from.conversation != NO_INDEX) {
        heir->offered_by = lister;
    }
    bool is_news = add_conversation(heir, from.conversation);
    if (is_outcome && from.is_made_outside && !heir->is_made_outside) {
        heir->is_made_outside = is_news = true;
    }
    if (is_outcome && from.is_made_before_board && !heir->is_made_before_board) {
        heir->is_made_before_board = is_news = true;
    }
    return is_news;
}

static void pass_down(item_table *village, uint32_t lister, bool to_outcomes, index_list *queue) {
    choice_lists lists = lists_of(village, lister);
    const reference_list *heirs = to_outcomes ? &lists.picked : &lists.menu;
    for (uint32_t i = 0; i < heirs->count; i++) {
        uint32_t chosen = heirs->items[i].index;
        if (inherit(village, lister, chosen, to_outcomes) && village->choices[chosen].is_lister) {
            LIST_PUSH(*queue, item_of(village, DB_CHOICES, chosen));
        }
    }
}

/* Menus may loop, but there can be news of a choice only four times. */
static void find_where_choices_are_made(item_table *village) {
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        village->choices[i].is_made_outside =
            village->choices[i].is_automatic || needs_no_offer(village, i);
    }
    index_list queue = {0};
    for (uint32_t i = 0; i < village->listers.count; i++) {
        LIST_PUSH(queue, village->listers.items[i]);
    }
    for (uint32_t i = 0; i < queue.count; i++) {
        pass_down(village, queue.items[i], false, &queue);
        pass_down(village, queue.items[i], true, &queue);
    }
    LIST_FREE(queue);
}

/* ---- The table ---- */

/* The bake sees to a speaker wherever one is read, but for what the game's own calls lead to. */
static bool may_lack_speaker(const item_table *village, uint32_t item) {
    uint32_t chosen = choice_of(village, item);
    return chosen != NO_INDEX ? village->choices[chosen].is_made_outside
                              : !is_read_for_board(village, item);
}

static void spell_out_gates(item_table *village) {
    for (uint32_t item = 0; item < village->item_count; item++) {
        if (has_trait(village, item, HAS_CLAUSES)) {
            village->gates[item] =
                spell_out_bounds(village->content, village->gates[item],
                                 may_lack_speaker(village, item), &village->pool);
            village->traits[item] |= gate_traits(village->gates[item]);
        }
        village->has_deadlines |= has_trait(village, item, HAS_DEADLINE);
    }
}

#define ONE_FOR_EACH(array, count) ((array) = memory_allocate_zeroed(count, sizeof *(array)))

void item_table_init(item_table *village, const model *content, release proofs) {
    *village = (item_table){.content = content, .proofs = proofs, .year = calendar_of(content)};
    number_items(village);
    ONE_FOR_EACH(village->gates, village->item_count);
    ONE_FOR_EACH(village->traits, village->item_count);
    ONE_FOR_EACH(village->reaches, village->item_count);
    ONE_FOR_EACH(village->opportunities, model_count(content, DB_OPPORTUNITIES));
    ONE_FOR_EACH(village->choices, model_count(content, DB_CHOICES));
    for (uint32_t db = DB_OPPORTUNITIES + 1; db < content->databases.count; db++) {
        read_database(village, db);
    }
    for (uint32_t item = 0; item < model_count(content, DB_OPPORTUNITIES); item++) {
        read_opportunity(village, item);
    }
    for (uint32_t item = village->first_presence; item < village->item_count; item++) {
        read_lists(village, item);
    }
    for (uint32_t i = 0; i < village->listers.count; i++) {
        read_lists(village, village->listers.items[i]);
    }
    find_where_choices_are_made(village);
    spell_out_gates(village);
}

void item_table_free(item_table *village) {
    for (uint32_t i = 0; village->stands && i < model_count(village->content, DB_VILLAGERS); i++) {
        LIST_FREE(village->stands[i]);
    }
    free(village->stands);
    free(village->whereabouts);
    free(village->settings);
    free(village->first_item);
    free(village->gates);
    free(village->reaches);
    free(village->earliest);
    free(village->traits);
    free(village->opportunities);
    free(village->choices);
    LIST_FREE(village->destinations);
    LIST_FREE(village->listers);
    LIST_FREE(village->with_parts);
    arena_free(&village->pool);
}
