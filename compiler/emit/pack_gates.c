/* Drafts what decides whether an item is available: the bit rows, the requirements, and the
 * enabling tables that say, for each choice, which items it touches. */
#include "emit/pack_draft.h"

#include "base/memory.h"

#include <string.h>

/* One choice in one of an item's two lists. */
typedef struct listing {
    uint32_t choice;
    uint32_t item;
    uint32_t countdown;
    bool disables;
} listing;

typedef struct gate_drafter {
    pack_draft *draft;
    uint64_t *rows;
    uint32_t row_words;
    filter_rows filters;
    LIST(listing) listings; /* by item */
} gate_drafter;

static void put_bit(gate_drafter *gates, uint32_t row, uint32_t item, bool set) {
    uint64_t *word = &gates->rows[(size_t)row * gates->row_words + item / 64];
    *word = (*word & ~(UINT64_C(1) << item % 64)) | (uint64_t)set << item % 64;
}

/* Every item starts in every row but the delayed one, and its gate then takes it out of some. */
static void start_rows(gate_drafter *gates) {
    pack_draft *draft = gates->draft;
    gates->row_words = words_for_bits(draft->item_count);
    size_t row_size = gates->row_words * sizeof *gates->rows;
    uint32_t record_counts[BUILT_IN_DATABASES];
    for (uint32_t i = 0; i < BUILT_IN_DATABASES; i++) {
        record_counts[i] = model_count(draft->content, i);
    }
    gates->filters = th_filter_rows(record_counts);
    size_t size = row_size * gates->filters.row_count;
    gates->rows = memset(buffer_extend(&draft->sections[BIT_ROWS].rows, size), 0xFF, size);
    memset(gates->rows + (size_t)ROW_DELAYED * gates->row_words, 0, row_size);
}

static void filter_by_list(gate_drafter *gates, uint32_t item, uint32_t first_row,
                           uint32_t value_count, const reference_list *allowed) {
    for (uint32_t row = 0; allowed->count && row <= value_count; row++) {
        put_bit(gates, first_row + row, item, false);
    }
    for (uint32_t i = 0; i < allowed->count; i++) {
        put_bit(gates, first_row + 1 + allowed->items[i].index, item, true);
    }
}

static void draft_filters(gate_drafter *gates, uint32_t item, const gate *rules) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_by_list(gates, item, gates->filters.first_rows[filter],
                       gates->filters.value_counts[filter], &rules->filters[filter]);
    }
}

static void draft_trigger(gate_drafter *gates, uint32_t item, const trigger *side, bool disables) {
    pack_draft *draft = gates->draft;
    uint32_t countdown = COUNTDOWN_AT_ONCE;
    if (side->condition == THORP_CONDITION_ALL && side->choices.count > 1) {
        countdown = draft_count(draft, COUNTDOWN_LENGTH);
        draft_cell(draft, COUNTDOWN_LENGTH, side->choices.count);
    }
    for (uint32_t i = 0; i < side->choices.count; i++) {
        uint32_t listed = side->choices.items[i].index;
        draft_cell(draft, TRIGGER_CHOICE, listed);
        draft_cell(draft, TRIGGER_DISABLES, disables);
        LIST_PUSH(gates->listings, (listing){listed, item, countdown, disables});
    }
}

static void draft_requirement(pack_draft *draft, const requirement *need, uint32_t item,
                              uint32_t speaker) {
    draft_row(draft, REQUIREMENT,
              &(pack_requirement){need->at_least, need->at_most, item, need->quantity,
                                  need->stat.index, need->villager.index, speaker, 0});
    for (uint32_t i = 0; i < need->choices.count; i++) {
        draft_cell(draft, COUNTED_CHOICE, need->choices.items[i].index);
    }
    draft_mark(draft, REQUIREMENT_CHOICES, COUNTED_CHOICE);
}

static uint32_t speaker_of(const record *entry, uint32_t database_index, uint32_t index) {
    if (database_index == DB_OPPORTUNITIES) {
        return entry->as.opportunity->villager.index;
    }
    return database_index == DB_VILLAGERS ? index : NO_INDEX;
}

static void draft_gate(gate_drafter *gates, uint32_t database_index, uint32_t index) {
    pack_draft *draft = gates->draft;
    const record *entry = model_record(draft->content, database_index, index);
    const gate *rules = entry->gate;
    uint32_t item = draft->first_items[database_index] + index;
    if (draft->content->databases.items[database_index].delayed) {
        put_bit(gates, ROW_DELAYED, item, true);
    }
    if (rules) {
        put_bit(gates, ROW_STARTS_ENABLED, item, rules->starts_enabled);

        draft_filters(gates, item, rules);
        draft_trigger(gates, item, &rules->enable, false);
        draft_trigger(gates, item, &rules->disable, true);
        for (uint32_t i = 0; i < rules->requirements.count; i++) {
            draft_requirement(draft, &rules->requirements.items[i], item,
                              speaker_of(entry, database_index, index));
        }
    }
    draft_cell(draft, ITEM_CONDITIONS,
               rules ? rules->enable.condition | rules->disable.condition << CONDITION_BITS : 0);
    draft_mark(draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    draft_mark(draft, ITEM_REQUIREMENTS, REQUIREMENT);
}

/* A counting sort, which keeps each choice's listings in the order of their items. */
static listing *listings_by_choice(const gate_drafter *gates, uint32_t choice_count) {
    uint32_t *next = memory_allocate_zeroed(choice_count + 1, sizeof *next);
    for (uint32_t i = 0; i < gates->listings.count; i++) {
        next[gates->listings.items[i].choice + 1]++;
    }
    for (uint32_t i = 0; i < choice_count; i++) {
        next[i + 1] += next[i];
    }
    listing *sorted = memory_allocate(gates->listings.count, sizeof *sorted);
    for (uint32_t i = 0; i < gates->listings.count; i++) {
        sorted[next[gates->listings.items[i].choice]++] = gates->listings.items[i];
    }
    free(next);
    return sorted;
}

/* Makes one touch of a listing, and of the next too if the choice is in both of the item's lists.
 */
static const listing *draft_touch(pack_draft *draft, const listing *first, const listing *end) {
    uint32_t countdowns[2] = {NO_INDEX, NO_INDEX};
    const listing *next = first;
    for (; next < end && next->choice == first->choice && next->item == first->item; next++) {
        countdowns[next->disables] = next->countdown;
    }
    draft_cell(draft, TOUCH_ITEM, first->item);
    draft_optional(draft, TOUCH_ENABLE, countdowns[false]);
    draft_optional(draft, TOUCH_DISABLE, countdowns[true]);
    return next;
}

static void draft_touches(const gate_drafter *gates) {
    pack_draft *draft = gates->draft;
    uint32_t choice_count = model_count(draft->content, DB_CHOICES);
    listing *sorted = listings_by_choice(gates, choice_count);
    const listing *next = sorted;
    const listing *end = sorted + gates->listings.count;
    draft_mark(draft, CHOICE_TOUCHES, TOUCH_ITEM);
    for (uint32_t i = 0; i < choice_count; i++) {
        while (next < end && next->choice == i) {
            next = draft_touch(draft, next, end);
        }
        draft_mark(draft, CHOICE_TOUCHES, TOUCH_ITEM);
    }
    free(sorted);
}

void draft_gates(pack_draft *draft) {
    gate_drafter gates = {.draft = draft};
    start_rows(&gates);
    draft_cell(draft, COUNTDOWN_LENGTH, 0); /* COUNTDOWN_AT_ONCE */
    draft_mark(draft, ITEM_TRIGGERS, TRIGGER_CHOICE);
    draft_mark(draft, ITEM_REQUIREMENTS, REQUIREMENT);
    draft_mark(draft, REQUIREMENT_CHOICES, COUNTED_CHOICE);
    for (uint32_t database_index = 0; database_index < draft->content->databases.count;
         database_index++) {
        for (uint32_t index = 0; index < model_count(draft->content, database_index); index++) {
            draft_gate(&gates, database_index, index);
        }
    }
    draft_touches(&gates);
    LIST_FREE(gates.listings);
}
