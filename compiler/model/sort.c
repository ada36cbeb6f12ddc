/* A radix sort. Comparing IDs through two pointers would miss the cache at nearly every step, so
 * eight bytes of each ID at a time travel with the record. */
#include "model/sort.h"

#include "base/memory.h"

#include <string.h>

enum { KEY_BYTES = 8, FEW = 24 };

typedef struct keyed_record {
    uint64_t key; /* big-endian, and padded with zeroes */
    record *record;
} keyed_record;

/* The IDs must all have at least `depth` bytes. */
static void load_keys(keyed_record *items, uint32_t count, size_t depth) {
    for (uint32_t i = 0; i < count; i++) {
        const unsigned char *rest = (const unsigned char *)items[i].record->id + depth;
        uint64_t key = 0;
        for (int byte = 0; byte < KEY_BYTES && rest[byte]; byte++) {
            key |= (uint64_t)rest[byte] << (56 - 8 * byte);
        }
        items[i].key = key;
    }
}

static bool comes_before(const keyed_record *left, const keyed_record *right) {
    return left->key != right->key ? left->key < right->key
                                   : strcmp(left->record->id, right->record->id) < 0;
}

static void insertion_sort(keyed_record *items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        keyed_record moving = items[i];
        uint32_t at = i;
        for (; at > 0 && comes_before(&moving, &items[at - 1]); at--) {
            items[at] = items[at - 1];
        }
        items[at] = moving;
    }
}

static unsigned byte_at(const keyed_record *item, size_t depth) {
    return (uint8_t)(item->key >> (56 - 8 * (depth % KEY_BYTES)));
}

/* The IDs agree in their first `depth` bytes. */
/* NOLINTNEXTLINE(misc-no-recursion): MAX_ID_BYTES bounds it. */
static void sort_from(keyed_record *items, keyed_record *spare, uint32_t count, size_t depth) {
    if (depth % KEY_BYTES == 0) {
        load_keys(items, count, depth);
    }
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    uint32_t ends[UINT8_MAX + 2] = {0};
    for (uint32_t i = 0; i < count; i++) {
        ends[byte_at(&items[i], depth) + 1]++;
    }
    unsigned first_byte = byte_at(items, depth);
    if (first_byte != 0 && ends[first_byte + 1] == count) {
        sort_from(items, spare, count, depth + 1);
        return;
    }
    for (int byte = 1; ends[byte - 1] < count && byte <= UINT8_MAX; byte++) {
        ends[byte] += ends[byte - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        spare[ends[byte_at(&items[i], depth)]++] = items[i];
    }
    memcpy(items, spare, count * sizeof *items);
    for (int byte = 1; ends[byte - 1] < count; byte++) {
        uint32_t start = ends[byte - 1];
        if (ends[byte] - start > 1) {
            sort_from(items + start, spare, ends[byte] - start, depth + 1);
        }
    }
}

void sort_records(record **records, uint32_t count) {
    keyed_record *items = memory_allocate(count, 2 * sizeof *items);
    for (uint32_t i = 0; i < count; i++) {
        items[i].record = records[i];
    }
    sort_from(items, items + count, count, 0);
    for (uint32_t i = 0; i < count; i++) {
        records[i] = items[i].record;
    }
    free(items);
}
