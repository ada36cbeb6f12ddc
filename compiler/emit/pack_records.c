/* Drafts the databases, and what each built-in one adds to its records. */
#include "emit/emitter.h"

#include "base/hash.h"
#include "base/memory.h"

static void draft_database(pack_draft *draft, const database *table, bool is_built_in) {
    th_draft_row(draft, DATABASE_HASH, &(uint64_t){hash_text(table->name)});
    th_draft_cell(draft, DATABASE_FLAGS,
                  (is_built_in ? THORP_DATABASE_BUILT_IN : 0U) |
                      (table->switchable ? THORP_DATABASE_SWITCHABLE : 0U) |
                      (table->delayed ? THORP_DATABASE_DELAYED : 0U));
    for (uint32_t i = 0; i < table->records.count; i++) {
        th_draft_row(draft, ITEM_HASH, &table->records.items[i]->hash);
    }
    th_draft_mark(draft, DATABASE_ITEMS, ITEM_HASH);
}

static void draft_databases(const emitter *pack) {
    th_draft_mark(pack->draft, DATABASE_ITEMS, ITEM_HASH);
    for (uint32_t i = 0; i < pack->content->databases.count; i++) {
        if (pack->database_rows[i] != NO_INDEX) {
            draft_database(pack->draft, &pack->content->databases.items[i], i < BUILT_IN_DATABASES);
        }
    }
}

void draft_references(pack_draft *draft, pack_section start, pack_section runs,
                      const reference_list *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        th_draft_cell(draft, runs, list->items[i].index);
    }
    th_draft_mark(draft, start, runs);
}

static void draft_opportunity(pack_draft *draft, const record *entry) {
    const opportunity *offer = entry->as.opportunity;
    th_draft_optional(draft, OPPORTUNITY_VILLAGER, offer->villager.index);
    th_draft_cell(draft, OPPORTUNITY_TYPE, offer->type.index);
    th_draft_row(draft, OPPORTUNITY_WEIGHT, &offer->weight);
    th_draft_cell(draft, OPPORTUNITY_ONCE, offer->once);
    th_draft_cell(draft, OPPORTUNITY_COOLDOWN, offer->cooldown);
    draft_references(draft, OPPORTUNITY_CHOICES, LISTED_CHOICE, &offer->choices);
    draft_references(draft, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT, &offer->spawnpoints);
}

static void draft_choice(pack_draft *draft, const record *entry) {
    th_draft_cell(draft, CHOICE_THEN, entry->as.choice.then);
    th_draft_cell(draft, CHOICE_MADE_BY_GAME, entry->as.choice.made_by_game);
    for (uint32_t i = 0; i < entry->as.choice.effects.count; i++) {
        const effect *change = &entry->as.choice.effects.items[i];
        th_draft_cell(draft, EFFECT_KIND, change->kind);
        th_draft_cell(draft, EFFECT_CHANCE, change->chance);
        th_draft_cell(draft, EFFECT_TARGET, change->target.index);
        bool on_stat = change->kind == THORP_EFFECT_ADD || change->kind == THORP_EFFECT_SET;
        bool starts_run = change->kind == THORP_EFFECT_SCENARIO;
        th_draft_optional(draft, EFFECT_VILLAGER, on_stat ? change->villager.index : NO_INDEX);
        th_draft_optional(draft, EFFECT_ON_GOLD, starts_run ? change->on_gold.index : NO_INDEX);
        th_draft_cell(draft, EFFECT_LOW, zigzag(change->low));
        th_draft_cell(draft, EFFECT_HIGH, zigzag(change->high));
    }
    th_draft_mark(draft, CHOICE_EFFECTS, EFFECT_KIND);
}

static void draft_destination(pack_draft *draft, const record *entry) {
    draft_references(draft, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT, &entry->as.spawnpoints);
}

static void draft_spawnpoint(pack_draft *draft, const record *entry) {
    th_draft_cell(draft, SPAWNPOINT_DESTINATION, entry->as.destination);
}

static void draft_chapter(pack_draft *draft, const record *entry) {
    th_draft_cell(draft, CHAPTER_FALLBACK, entry->as.fallback);
}

static void draft_stat(pack_draft *draft, const record *entry) {
    const stat_limits *stat = &entry->as.stat;
    th_draft_row(draft, STAT_LIMITS,
                 &(pack_stat){stat->start, stat->min, stat->max, stat->per_villager});
    th_draft_cell(draft, STAT_SET_BY_GAME, stat->set_by_game);
}

static void draft_type(pack_draft *draft, const record *entry) {
    th_draft_cell(draft, TYPE_RANK, zigzag(entry->as.rank));
}

static void draft_weather_ladder(const emitter *pack) {
    for (uint32_t month = 0; month < model_filter_size(pack->content, FILTER_MONTH); month++) {
        uint64_t total = 0;
        for (uint32_t i = 0; i < model_count(pack->content, DB_WEATHERS); i++) {
            total += model_record(pack->content, DB_WEATHERS, i)->as.month_weights[month];
            th_draft_row(pack->draft, WEATHER_LADDER, &total);
        }
    }
}

static void draft_endings(const emitter *pack) {
    uint32_t count = model_count(pack->content, DB_CHOICES);
    reference_list endings = pack->content->project.endings;
    bool *is_ending = memory_allocate_zeroed(count, sizeof(bool));
    for (uint32_t i = 0; i < endings.count; i++) {
        is_ending[endings.items[i].index] = true;
    }
    for (uint32_t i = 0; endings.count && i < count; i++) {
        th_draft_cell(pack->draft, CHOICE_IS_ENDING, is_ending[i]);
    }
    free(is_ending);
}

static void draft_each(const emitter *pack, uint32_t database_index,
                       void (*draft_one)(pack_draft *, const record *)) {
    for (uint32_t i = 0; i < model_count(pack->content, database_index); i++) {
        draft_one(pack->draft, model_record(pack->content, database_index, i));
    }
}

void draft_opportunities(emitter *pack) {
    th_draft_mark(pack->draft, OPPORTUNITY_CHOICES, LISTED_CHOICE);
    th_draft_mark(pack->draft, OPPORTUNITY_SPAWNPOINTS, STANDING_SPAWNPOINT);
    draft_each(pack, DB_OPPORTUNITIES, draft_opportunity);
    draft_each(pack, DB_OPPORTUNITY_TYPES, draft_type);
}

void draft_other_records(emitter *pack) {
    pack_draft *draft = pack->draft;
    draft_databases(pack);
    th_draft_mark(draft, CHOICE_EFFECTS, EFFECT_KIND);
    th_draft_mark(draft, DESTINATION_SPAWNPOINTS, HOUSED_SPAWNPOINT);
    draft_each(pack, DB_CHOICES, draft_choice);
    draft_each(pack, DB_DESTINATIONS, draft_destination);
    draft_each(pack, DB_SPAWNPOINTS, draft_spawnpoint);
    draft_each(pack, DB_CHAPTERS, draft_chapter);
    draft_each(pack, DB_STATS, draft_stat);
    draft_weather_ladder(pack);
    draft_endings(pack);
}
