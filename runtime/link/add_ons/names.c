#include "link/add_ons/names.h"

#include "src/base/hash.h"

/* The name's bucket, or the empty one where it would go. */
static uint32_t *bucket_for_name(const name_index *index, uint32_t scope, uint64_t hash) {
    uint32_t count = index->buckets.count;
    uint32_t bucket = first_bucket(th_mix(th_mix(hash ^ index->salt) + scope), count);
    for (;; bucket = bucket + 1 < count ? bucket + 1 : 0) {
        uint32_t held = index->buckets.items[bucket];
        const scoped_name *name = held ? &index->names.items[held - 1] : NULL;
        if (!name || (name->hash == hash && name->scope == scope)) {
            return &index->buckets.items[bucket];
        }
    }
}

thorp_result th_names_reserve(name_index *index, uint32_t extra) {
    TRY(ARRAY_RESERVE(index->allocator, index->names, extra));
    size_t bucket_count = 2 * (size_t)index->names.capacity;
    if (bucket_count <= index->buckets.count) {
        return THORP_OK;
    }
    TRY(ARRAY_RESERVE(index->allocator, index->buckets, bucket_count - index->buckets.count));
    index->buckets.count = (uint32_t)bucket_count;
    memset(index->buckets.items, 0, bucket_count * sizeof *index->buckets.items);
    for (uint32_t i = 0; i < index->names.count; i++) {
        *bucket_for_name(index, index->names.items[i].scope, index->names.items[i].hash) = i + 1;
    }
    return THORP_OK;
}

void th_names_release(name_index *index) {
    ARRAY_RELEASE(index->allocator, index->names);
    ARRAY_RELEASE(index->allocator, index->buckets);
}

uint32_t th_names_find(const name_index *index, uint32_t scope, uint64_t hash) {
    uint32_t held = index->buckets.count ? *bucket_for_name(index, scope, hash) : 0;
    return held ? index->names.items[held - 1].value : NONE;
}

uint32_t *th_names_enter(name_index *index, uint32_t scope, uint64_t hash) {
    if (index->names.count >= index->buckets.count / 2 && th_names_reserve(index, 1) != THORP_OK) {
        return NULL;
    }
    uint32_t *bucket = bucket_for_name(index, scope, hash);
    if (*bucket == 0) {
        ARRAY_PUSH(index->names, (scoped_name){hash, scope, NONE});
        *bucket = index->names.count;
    }
    return &index->names.items[*bucket - 1].value;
}

/* The newest name lies on no other's way to its bucket, so emptying its own is enough. */
void th_names_truncate(name_index *index, uint32_t count) {
    for (; index->names.count > count; index->names.count--) {
        const scoped_name *newest = &index->names.items[index->names.count - 1];
        *bucket_for_name(index, newest->scope, newest->hash) = 0;
    }
}
