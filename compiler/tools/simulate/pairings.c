/* An opportunity keeps the first MAX_RIVALS of its rivals, in an order that the content alone
 * decides. A rival that is kept in the end was therefore among the first in every run, thread and
 * report that met it: its tally is exact, and so is a merge. Keeping the most frequent would not
 * be. */
#include "tools/simulate/pairings.h"

#include "base/memory.h"

#include <string.h>

void pairings_init(pairing_table *table, uint32_t first_item_count) {
    *table = (pairing_table){.group_count = first_item_count + 1};
    table->groups = memory_allocate_zeroed(table->group_count, sizeof *table->groups);
}

void pairings_free(pairing_table *table) {
    for (uint32_t i = 0; i < table->group_count; i++) {
        LIST_FREE(table->groups[i]);
    }
    free(table->groups);
    LIST_FREE(table->rows);
}

static bool is_rivalry(relation kind) {
    return kind == LOST_VILLAGER || kind == LOST_SLOT;
}

/* Rivals of a lower rank come first, since losing to those is a fault. Then it goes by ID. */
static uint64_t order_of(const catalog *index, relation kind, uint32_t first, uint32_t second) {
    bool comes_later = is_rivalry(kind) && !outranks(index, first, second);
    return (uint64_t)comes_later << 32 | second;
}

/* Where the pair is in its group, or would be. */
static uint32_t find_position(const catalog *index, relation kind, const pairing_list *group,
                              uint32_t first, uint32_t second) {
    uint64_t wanted = order_of(index, kind, first, second);
    uint32_t low = 0;
    uint32_t high = group->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (order_of(index, kind, first, group->items[middle].items[1]) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* A group that is full loses its last pair. */
static void insert(pairing_list *group, uint32_t limit, uint32_t position, pairing added) {
    if (group->count < limit) {
        LIST_PUSH(*group, added);
    }
    pairing *at = &group->items[position];
    memmove(at + 1, at, (group->count - 1 - position) * sizeof *at);
    *at = added;
}

tally *pairing_tally(results *found, relation kind, uint32_t first, uint32_t second) {
    pairing_table *table = &found->pairings[kind];
    pairing_list *group = &table->groups[first == NO_INDEX ? table->group_count - 1 : first];
    uint32_t limit = is_rivalry(kind) ? MAX_RIVALS : UINT32_MAX;
    uint32_t position = find_position(found->index, kind, group, first, second);
    if (position == limit) {
        return NULL;
    }
    if (position == group->count || group->items[position].items[1] != second) {
        insert(group, limit, position, (pairing){.items = {first, second}});
    }
    return &group->items[position].count;
}

void pairing_note(results *found, relation kind, uint32_t first, uint32_t second, moment now) {
    tally *count = pairing_tally(found, kind, first, second);
    if (count) {
        tally_note(count, now);
    }
}

void pairings_add(results *sum, const results *part, relation kind) {
    const pairing_table *table = &part->pairings[kind];
    for (uint32_t group = 0; group < table->group_count; group++) {
        for (uint32_t i = 0; i < table->groups[group].count; i++) {
            const pairing *pair = &table->groups[group].items[i];
            tally *count = pairing_tally(sum, kind, pair->items[0], pair->items[1]);
            if (count) {
                tally_add(count, &pair->count);
            }
        }
    }
}

static int compare_pairings(const void *left, const void *right) {
    const uint32_t *a = ((const pairing *)left)->items;
    const uint32_t *b = ((const pairing *)right)->items;
    return a[0] != b[0] ? compare_indices(a, b) : compare_indices(a + 1, b + 1);
}

void pairings_finish(pairing_table *table) {
    for (uint32_t group = 0; group < table->group_count; group++) {
        for (uint32_t i = 0; i < table->groups[group].count; i++) {
            LIST_PUSH(table->rows, table->groups[group].items[i]);
        }
    }
    LIST_SORT(table->rows, compare_pairings);
}
