/* What a bake would refuse in a record, and the limits. */
#include "link/add_ons/passes.h"

#include "link/tables.h"
#include "src/pack/records.h"

/* ---- Before the tables are built ---- */

/* IDs can be chosen to crowd one bucket, and each is then moved past all that came before it. */
static void spend_on_hash_table(merger *merge, row_range items, uint32_t *crowds) {
    const uint64_t *hashes = th_drafted_array(&merge->draft, ITEM_HASH);
    uint32_t bucket_count = th_bucket_count(range_length(items));
    memset(crowds, 0, bucket_count * sizeof *crowds);
    for (uint32_t item = items.first; item < items.end; item++) {
        crowds[first_bucket(hashes[item], bucket_count)]++;
    }
    uint64_t moves = 0;
    uint32_t moving = 0;
    for (uint32_t bucket = 0; bucket < bucket_count; bucket++) {
        moving += crowds[bucket];
        moving -= moving > 0;
        moves += moving;
    }
    th_merger_spend(merge, moves + (uint64_t)moving * moving);
}

static void spend_on_casts(merger *merge) {
    const pack_draft *draft = &merge->draft;
    uint32_t count =
        th_draft_count(draft, CAST_VILLAGER) ? draft->record_counts[DB_OPPORTUNITIES] : 0;
    for (uint32_t i = 0; i < count; i++) {
        th_merger_spend(merge,
                        (uint64_t)range_length(th_drafted_range(draft, OPPORTUNITY_CAST, i)) *
                            range_length(th_drafted_range(draft, OPPORTUNITY_SPAWNPOINTS, i)));
    }
}

/* Only a forged pack names one of its carriers where a record belongs. */
static bool names_only_records(const pack_draft *draft, pack_section section) {
    const number_list *cells = &draft->sections[section].cells;
    uint32_t highest = 0;
    for (uint32_t row = 0; row < cells->count; row++) {
        highest = cells->items[row] > highest ? cells->items[row] : highest;
    }
    return cells->count == 0 || highest < draft->record_counts[th_pack_layout[section].what];
}

void th_validate_draft(merger *merge) {
    for (uint32_t tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        const section_layout *layout = &th_pack_layout[tag];
        th_merger_need(merge,
                       layout->holds != HOLDS_INDEX || layout->what >= BUILT_IN_DATABASES ||
                           names_only_records(&merge->draft, tag),
                       NONE, RESULT_IS_UNSOUND);
    }
    th_merger_need(merge, th_draft_count(&merge->draft, STANDING_SPAWNPOINT) <= MAX_STANDING_PAIRS,
                   NONE, "opportunities may stand in more places than the limit");
    spend_on_casts(merge);
    uint32_t *crowds =
        th_merger_allocate(merge, th_bucket_count(merge->records.count), sizeof *crowds);
    for (uint32_t database = 0; crowds && database < merge->databases.count; database++) {
        spend_on_hash_table(merge, merge->databases.items[database].items, crowds);
    }
}

/* ---- In the result ---- */

static bool has_any(const thorp_pack *pack, pack_section start, uint32_t row) {
    return range_length(th_range(pack, start, row)) > 0;
}

static void validate_opportunity(merger *merge, const thorp_pack *result, uint32_t index) {
    uint32_t item = th_item(result, DB_OPPORTUNITIES, index);
    link_origin own = merge->records.items[item].own;
    uint32_t villager = th_optional(result, OPPORTUNITY_VILLAGER, index);
    row_range cast = th_range(result, OPPORTUNITY_CAST, index);
    th_merger_need(merge, range_length(cast) == 0 || villager != NONE, item,
                   "%i has a cast but no villager");
    th_merger_need(merge, th_search(result, CAST_VILLAGER, cast, villager) == NONE, item,
                   "%i has its own villager in its cast");
    th_merger_need(merge,
                   has_any(result, OPPORTUNITY_CHOICES, index) ||
                       has_any(result, OPPORTUNITY_TOPICS, index) ||
                       has_any(result, ITEM_LINES, item) || th_cell(result, ITEM_TEXT, item),
                   item, "%i has no choice, topic, line or text");
    /* A destination may have had no spawnpoint to begin with. */
    th_merger_need(merge,
                   has_any(result, OPPORTUNITY_SPAWNPOINTS, index) ||
                       !has_any(own.from->pack, OPPORTUNITY_SPAWNPOINTS, own.index),
                   item, "%i has nowhere to stand");
}

static void validate_choice(merger *merge, const thorp_pack *result, uint32_t index) {
    uint32_t item = th_item(result, DB_CHOICES, index);
    bool has_then = th_cell(result, CHOICE_THEN, index) != THORP_THEN_END ||
                    th_cell(result, CHOICE_WRITES_END, index);
    th_merger_need(merge, !has_then || !has_any(result, CHOICE_FOLLOW_UPS, index), item,
                   "%i has both follow-ups and \"then\"");
    th_merger_need(merge,
                   !th_choice_is(result, index, THORP_CHOICE_FOR_EACH_VILLAGER) ||
                       th_cell(result, CHOICE_WHEN, index) != THORP_WHEN_NONE,
                   item, "%i has \"forEachVillager\" without \"when\"");
    th_merger_need(merge, range_length(th_range(result, CHOICE_EFFECTS, index)) <= MAX_EFFECTS,
                   item, "%i has more effects than the limit");
}

static void validate_stats(merger *merge, const thorp_pack *result) {
    uint64_t values = 0;
    for (uint32_t index = 0; index < result->extents[N_STATS]; index++) {
        const pack_stat *stat = th_stat_limits(result, index);
        uint32_t item = th_item(result, DB_STATS, index);
        values += stat->per_villager ? result->extents[N_VILLAGERS] : 1;
        th_merger_need(merge, stat->min <= stat->start && stat->start <= stat->max, item,
                       "%i does not start between its \"min\" and its \"max\"");
        th_merger_need(merge, values <= MAX_STAT_VALUES, item,
                       "%i gives a village more values than the limit");
    }
}

void th_validate_records(merger *merge, const thorp_pack *result) {
    for (uint32_t index = 0; index < result->extents[N_OPPORTUNITIES]; index++) {
        validate_opportunity(merge, result, index);
    }
    for (uint32_t index = 0; index < result->extents[N_CHOICES]; index++) {
        validate_choice(merge, result, index);
    }
    validate_stats(merge, result);
}
