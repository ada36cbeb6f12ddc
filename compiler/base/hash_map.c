#include "base/hash_map.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 16 };

/* The key is in halves so that an entry takes 12 bytes and not 16. */
typedef struct hash_map_entry {
    uint32_t key_low;
    uint32_t key_high;
    uint32_t index_plus_one;
} entry;

static uint64_t key_of(const entry *slot) {
    return (uint64_t)slot->key_high << 32 | slot->key_low;
}

/* The key's entry, or the empty one where it belongs. */
static entry *probe(const hash_map *map, uint64_t key) {
    size_t mask = map->capacity - 1;
    size_t at = (size_t)key & mask;
    while (map->entries[at].index_plus_one && key_of(&map->entries[at]) != key) {
        at = (at + 1) & mask;
    }
    return &map->entries[at];
}

static size_t most_keys(size_t capacity) {
    return capacity / 4 * 3;
}

void hash_map_reserve(hash_map *map, size_t count) {
    size_t capacity = map->capacity ? map->capacity : FIRST_CAPACITY;
    while (count > most_keys(capacity)) {
        capacity *= 2;
    }
    if (capacity == map->capacity) {
        return;
    }
    /* Not calloc: a fresh page that is read before it is written costs two faults. */
    hash_map grown = {memory_allocate(capacity, sizeof(entry)), map->count, capacity};
    memset(grown.entries, 0, capacity * sizeof(entry));
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->entries[i].index_plus_one) {
            *probe(&grown, key_of(&map->entries[i])) = map->entries[i];
        }
    }
    free(map->entries);
    *map = grown;
}

uint32_t hash_map_find(const hash_map *map, uint64_t key) {
    return map->capacity ? probe(map, key)->index_plus_one - 1 : NO_INDEX;
}

uint32_t hash_map_add(hash_map *map, uint64_t key, uint32_t index) {
    if (map->count >= most_keys(map->capacity)) {
        hash_map_reserve(map, map->count + 1);
    }
    entry *slot = probe(map, key);
    if (!slot->index_plus_one) {
        *slot = (entry){(uint32_t)key, (uint32_t)(key >> 32), index + 1};
        map->count++;
    }
    return slot->index_plus_one - 1;
}

void hash_map_free(hash_map *map) {
    free(map->entries);
    *map = (hash_map){0};
}
