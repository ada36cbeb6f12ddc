/* A map from 64-bit hashes to indices. The keys must be well mixed already. */
#ifndef BASE_HASH_MAP_H
#define BASE_HASH_MAP_H

#include "base/list.h"

/* All zeroes is an empty map. */
typedef struct hash_map {
    struct hash_map_entry *entries;
    size_t count;
    size_t capacity;
} hash_map;

/* Makes room for `count` keys in all, to spare the map its growing. */
void hash_map_reserve(hash_map *map, size_t count);

/* NO_INDEX if the key is absent. */
uint32_t hash_map_find(const hash_map *map, uint64_t key);

/* Adds the key unless it is there, and returns the index that it then has. */
uint32_t hash_map_add(hash_map *map, uint64_t key, uint32_t index);

void hash_map_free(hash_map *map);

#endif
