/* A hash table for each database, probed linearly. */
#include "link/tables.h"

static thorp_result build_hash_table(pack_draft *draft, row_range items) {
    uint32_t count = items.end - items.first;
    uint32_t bucket_count = th_bucket_count(count);
    uint32_t first = th_draft_count(draft, BUCKET_ITEM);
    for (uint32_t i = 0; i < bucket_count; i++) {
        th_draft_cell(draft, BUCKET_ITEM, 0);
    }
    TRY(th_draft_check(draft, BUCKET_ITEM));
    const uint64_t *hashes = th_drafted_array(draft, ITEM_HASH);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *buckets = draft->sections[BUCKET_ITEM].cells.items + first;
        uint32_t bucket = first_bucket(hashes[items.first + i], bucket_count);
        while (buckets[bucket]) {
            bucket = bucket + 1 < bucket_count ? bucket + 1 : 0;
        }
        buckets[bucket] = i + 1;
    }
    return THORP_OK;
}

thorp_result th_build_hash_tables(pack_draft *draft) {
    th_draft_mark(draft, DATABASE_BUCKETS, BUCKET_ITEM);
    for (uint32_t database = 0; database + 1 < th_draft_count(draft, DATABASE_ITEMS); database++) {
        TRY(build_hash_table(draft, th_drafted_range(draft, DATABASE_ITEMS, database)));
        th_draft_mark(draft, DATABASE_BUCKETS, BUCKET_ITEM);
    }
    return THORP_OK;
}
