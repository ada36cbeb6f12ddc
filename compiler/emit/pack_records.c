/* Drafts the databases with their hash tables, and what each built-in one adds to its records. */
#include "emit/pack_draft.h"

#include "base/hash.h"

/* A third of the buckets stay empty, so that a search ends soon. */
static void draft_hash_table(pack_draft *draft, const database *table) {
    uint32_t count = table->records.count;
    uint32_t bucket_count = count ? count + count / 2 + 1 : 0;
    uint32_t first = draft_count(draft, BUCKET_ITEM);
    for (uint32_t i = 0; i < bucket_count; i++) {
        draft_cell(draft, BUCKET_ITEM, 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint64_t hash = table->records.items[i]->hash;
        uint32_t *buckets = draft->sections[BUCKET_ITEM].cells.items + first;
        uint32_t bucket = first_bucket(hash, bucket_count);
        while (buckets[bucket]) {
            bucket = bucket + 1 < bucket_count ? bucket + 1 : 0;
        }
        buckets[bucket] = i + 1;
        draft_row(draft, ITEM_HASH, &hash);
    }
}

static void draft_databases(pack_draft *draft) {
    draft_mark(draft, DATABASE_ITEMS, ITEM_HASH);
    draft_mark(draft, DATABASE_BUCKETS, BUCKET_ITEM);
    for (uint32_t i = 0; i < draft->content->databases.count; i++) {
        const database *table = &draft->content->databases.items[i];
        draft_row(draft, DATABASE_HASH, &(uint64_t){hash_text(table->name)});
        draft_cell(draft, DATABASE_FLAGS,
                   (i < BUILT_IN_DATABASES ? THORP_DATABASE_BUILT_IN : 0U) |
                       (table->switchable ? THORP_DATABASE_SWITCHABLE : 0U) |
                       (table->delayed ? THORP_DATABASE_DELAYED : 0U));
        draft_hash_table(draft, table);
        draft_mark(draft, DATABASE_ITEMS, ITEM_HASH);
        draft_mark(draft, DATABASE_BUCKETS, BUCKET_ITEM);
    }
}

static void draft_references(pack_draft *draft, pack_section start, pack_section runs,
                             const reference_list *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        draft_cell(draft, runs, list->items[i].index);
    }
    draft_mark(draft, start, runs);
}

static void draft_opportunity(pack_draft *draft, const record *entry) {
    const opportunity *offer = entry->as.opportunity;
    draft_optional(draft, OPPORTUNITY_VILLAGER, offer->villager.index);
    draft_cell(draft, OPPORTUNITY_TYPE, offer->type.index);
    draft_row(draft, OPPORTUNITY_WEIGHT, &offer->weight);
    draft_cell(draft, OPPORTUNITY_ONCE, offer->once);
    draft_cell(draft, OPPORTUNITY_COOLDOWN, offer->cooldown);
    draft_references(draft, OPPORTUNITY_CHOICES, LISTED_CHOICE, &offer->choices);
    draft_references(draft, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT, &offer->spawnpoints);
}

static void draft_choice(pack_draft *draft, const record *entry) {
    draft_cell(draft, CHOICE_THEN, entry->as.choice.then);
    for (uint32_t i = 0; i < entry->as.choice.effects.count; i++) {
        const effect *change = &entry->as.choice.effects.items[i];
        draft_cell(draft, EFFECT_KIND, change->kind);
        draft_cell(draft, EFFECT_CHANCE, change->chance);
        draft_cell(draft, EFFECT_TARGET, change->target.index);
        bool on_stat = change->kind == THORP_EFFECT_ADD || change->kind == THORP_EFFECT_SET;
        bool starts_run = change->kind == THORP_EFFECT_SCENARIO;
        draft_optional(draft, EFFECT_VILLAGER, on_stat ? change->villager.index : NO_INDEX);
        draft_optional(draft, EFFECT_ON_GOLD, starts_run ? change->on_gold.index : NO_INDEX);
        draft_cell(draft, EFFECT_LOW, zigzag(change->low));
        draft_cell(draft, EFFECT_HIGH, zigzag(change->high));
    }
    draft_mark(draft, CHOICE_EFFECTS, EFFECT_KIND);
}

static void draft_destination(pack_draft *draft, const record *entry) {
    draft_references(draft, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT, &entry->as.spawnpoints);
}

static void draft_spawnpoint(pack_draft *draft, const record *entry) {
    draft_cell(draft, SPAWNPOINT_DESTINATION, entry->as.destination);
}

static void draft_chapter(pack_draft *draft, const record *entry) {
    draft_cell(draft, CHAPTER_FALLBACK, entry->as.fallback);
}

static void draft_stat(pack_draft *draft, const record *entry) {
    const stat_limits *stat = &entry->as.stat;
    draft_row(draft, STAT_LIMITS,
              &(pack_stat){stat->start, stat->min, stat->max, stat->per_villager});
}

static void draft_type(pack_draft *draft, const record *entry) {
    draft_cell(draft, TYPE_RANK, zigzag(entry->as.rank));
}

static void draft_weather_ladder(pack_draft *draft) {
    for (uint32_t month = 0; month < MONTHS; month++) {
        uint64_t total = 0;
        for (uint32_t i = 0; i < model_count(draft->content, DB_WEATHERS); i++) {
            total += model_record(draft->content, DB_WEATHERS, i)->as.month_weights[month];
            draft_row(draft, WEATHER_LADDER, &total);
        }
    }
}

static void draft_each(pack_draft *draft, uint32_t database_index,
                       void (*draft_one)(pack_draft *, const record *)) {
    for (uint32_t i = 0; i < model_count(draft->content, database_index); i++) {
        draft_one(draft, model_record(draft->content, database_index, i));
    }
}

void draft_records(pack_draft *draft) {
    draft_databases(draft);
    draft_mark(draft, OPPORTUNITY_CHOICES, LISTED_CHOICE);
    draft_mark(draft, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT);
    draft_mark(draft, CHOICE_EFFECTS, EFFECT_KIND);
    draft_mark(draft, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT);
    draft_each(draft, DB_OPPORTUNITIES, draft_opportunity);
    draft_each(draft, DB_CHOICES, draft_choice);
    draft_each(draft, DB_DESTINATIONS, draft_destination);
    draft_each(draft, DB_SPAWNPOINTS, draft_spawnpoint);
    draft_each(draft, DB_CHAPTERS, draft_chapter);
    draft_each(draft, DB_STATS, draft_stat);
    draft_each(draft, DB_OPPORTUNITY_TYPES, draft_type);
    draft_weather_ladder(draft);
}
