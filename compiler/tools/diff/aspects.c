/* Sums a record up as a hash for each of its aspects. */
#include "tools/diff/digest.h"

#include "base/memory.h"
#include "tools/months.h"
#include "tools/story_flags.h"

/* ---- Opportunities and choices ---- */

static thorp_opportunity_info opportunity_of(const digest *sum) {
    thorp_opportunity_info info = {0};
    thorp_opportunity_describe(sum->item.pack, sum->item.id, &info);
    return info;
}

static void read_villager(digest *sum) {
    add_id(sum, THORP_DB_VILLAGERS, opportunity_of(sum).villager);
}

static void read_type(digest *sum) {
    add_id(sum, THORP_DB_OPPORTUNITY_TYPES, opportunity_of(sum).type);
}

static void read_frequency(digest *sum) {
    thorp_opportunity_info info = opportunity_of(sum);
    add(sum, info.weight);
    add(sum, info.once);
    add(sum, info.cooldown);
}

static void read_choices(digest *sum) {
    id_slice choices = links(sum, THORP_LINK_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        add_id(sum, THORP_DB_CHOICES, choices.items[i]);
    }
}

static void read_topics(digest *sum) {
    add_id_set(sum, THORP_DB_CHOICES, links(sum, THORP_LINK_TOPICS));
}

static void read_outcomes(digest *sum) {
    add_id_set(sum, THORP_DB_CHOICES, links(sum, THORP_LINK_OUTCOMES));
}

static void read_cast(digest *sum) {
    add_id_set(sum, THORP_DB_VILLAGERS, links(sum, THORP_LINK_CAST));
}

static void read_places(digest *sum) {
    add_id_set(sum, THORP_DB_SPAWNPOINTS, links(sum, THORP_LINK_SPAWNPOINTS));
}

static void read_effects(digest *sum) {
    static const thorp_id targets[] = {
        [THORP_EFFECT_ADD] = THORP_DB_STATS,          [THORP_EFFECT_SET] = THORP_DB_STATS,
        [THORP_EFFECT_CHAPTER] = THORP_DB_CHAPTERS,   [THORP_EFFECT_BEHAVIOR] = THORP_DB_BEHAVIORS,
        [THORP_EFFECT_SCENARIO] = THORP_DB_SCENARIOS,
    };
    written_effects effects = read_written_effects(sum->item.pack, sum->pool, sum->item.id);
    for (uint32_t i = 0; i < effects.count; i++) {
        const thorp_effect *effect = &effects.items[i];
        add(sum, effect->kind);
        add_id(sum, effect->kind < COUNT_OF(targets) ? targets[effect->kind] : 0, effect->target);
        add_id(sum, THORP_DB_VILLAGERS, effect->villager);
        add_id(sum, THORP_DB_CHOICES, effect->on_gold);
        add_signed(sum, effect->low);
        add_signed(sum, effect->high);
        add(sum, effect->chance);
        digest_arguments(sum, i);
        digest_clauses(sum, read_effect_clauses(sum->item.pack, sum->pool, sum->item.id, i));
    }
}

/* They are in the stats' ID order, which a rename changes, so their hashes are summed. */
static void read_costs(digest *sum) {
    SLICE(thorp_cost) costs;
    FETCH(sum->pool, costs, thorp_choice_list_costs, sum->item.pack, sum->item.id);
    for (uint32_t i = 0; i < costs.count; i++) {
        sum->hash += hash_pair(current_id(sum->packs, THORP_DB_STATS, costs.items[i].stat),
                               (uint64_t)costs.items[i].amount);
    }
}

static thorp_choice_info choice_of(const digest *sum) {
    thorp_choice_info info = {0};
    thorp_choice_describe(sum->item.pack, sum->item.id, &info);
    return info;
}

static void read_rest(digest *sum) {
    thorp_choice_info info = choice_of(sum);
    add(sum, info.flags & (THORP_CHOICE_ONCE | THORP_CHOICE_COOLDOWN));
    add(sum, info.cooldown);
}

static void read_per_villager(digest *sum) {
    add(sum, choice_of(sum).flags & THORP_CHOICE_PER_VILLAGER);
}

static void read_when(digest *sum) {
    thorp_choice_info info = choice_of(sum);
    add(sum, info.when);
    add(sum, info.flags & THORP_CHOICE_FOR_EACH_VILLAGER);
}

static void read_priority(digest *sum) {
    add_signed(sum, choice_of(sum).priority);
}

static void read_then(digest *sum) {
    uint32_t then = 0;
    thorp_choice_read_then(sum->item.pack, sum->item.id, &then);
    add(sum, then);
    add(sum, choice_of(sum).flags & THORP_CHOICE_WRITTEN_END);
}

static void read_ending(digest *sum) {
    add(sum, has_story_flag(ITEM(sum), THORP_STORY_ENDING));
}

static void read_by_game(digest *sum) {
    add(sum, has_story_flag(ITEM(sum), THORP_STORY_BY_GAME));
}

/* ---- The smaller databases ---- */

static void read_destination(digest *sum) {
    add_id_set(sum, THORP_DB_DESTINATIONS, links(sum, THORP_LINK_DESTINATION));
}

static void read_stat(digest *sum) {
    thorp_stat_info info = {0};
    thorp_stat_describe(sum->item.pack, sum->item.id, &info);
    add(sum, hash_bytes(&info, sizeof info));
}

static thorp_schedule_info schedule_of(const digest *sum) {
    thorp_schedule_info info = {0};
    thorp_schedule_describe(sum->item.pack, sum->item.id, &info);
    return info;
}

static void read_follower(digest *sum) {
    add_id(sum, THORP_DB_VILLAGERS, schedule_of(sum).villager);
}

static void read_schedule_priority(digest *sum) {
    add_signed(sum, schedule_of(sum).priority);
}

static void read_days(digest *sum) {
    add(sum, days_of_month(sum->item.pack, sum->item.id));
}

static uint32_t weight_in(const digest *sum, uint32_t month) {
    uint32_t weight = 0;
    thorp_weather_read_weight(sum->item.pack, sum->item.id, month, &weight);
    return weight;
}

/* By the months' IDs. One weight for the whole year is the same in any calendar. */
static void read_weather(digest *sum) {
    uint32_t month_count = calendar_of(sum->item.pack).month_count;
    uint64_t by_month = 0;
    bool is_even = true;
    for (uint32_t month = 1; month <= month_count; month++) {
        thorp_id id = month_at(sum->item.pack, month).month_id;
        by_month += hash_pair(id ? current_id(sum->packs, THORP_DB_MONTHS, id) : month,
                              weight_in(sum, month));
        is_even = is_even && weight_in(sum, month) == weight_in(sum, 1);
    }
    add(sum, is_even ? weight_in(sum, 1) : by_month);
}

static void read_fallback(digest *sum) {
    uint32_t fallback = 0;
    thorp_chapter_read_fallback(sum->item.pack, sum->item.id, &fallback);
    add(sum, fallback);
}

static void read_rank(digest *sum) {
    int32_t rank = 0;
    thorp_opportunity_type_read_rank(sum->item.pack, sum->item.id, &rank);
    add_signed(sum, rank);
}

/* ---- Text ---- */

static thorp_item_info info_of(const digest *sum) {
    thorp_item_info info = {0};
    thorp_item_describe(ITEM(sum), sum->locale, &info);
    return info;
}

static void read_name(digest *sum) {
    add_text(sum, info_of(sum).name);
}

static void read_text(digest *sum) {
    add_text(sum, info_of(sum).text);
}

static void read_lines(digest *sum) {
    SLICE(thorp_line) lines;
    FETCH(sum->pool, lines, thorp_item_list_lines, ITEM(sum), sum->locale);
    for (uint32_t i = 0; i < lines.count; i++) {
        add_id(sum, THORP_DB_VILLAGERS, lines.items[i].speaker);
        add_text(sum, lines.items[i].text);
        digest_clauses(
            sum, read_line_clauses(sum->item.pack, sum->pool, sum->item.database, sum->item.id, i));
    }
}

static void read_line_ids(digest *sum) {
    thorp_text id;
    for (uint32_t i = 0; thorp_line_read_id(ITEM(sum), i, &id) == THORP_OK; i++) {
        if (id.length > 0) {
            add(sum, hash_pair(i, hash_bytes(id.data, id.length)));
        }
    }
}

static uint64_t hash_all_text(const digest *from, const char *locale) {
    digest sum = {from->packs, from->pool, from->item, locale, 0};
    if (sum.item.database == THORP_DB_SCENARIOS) {
        digest_messages(&sum);
    }
    read_name(&sum);
    read_text(&sum);
    read_lines(&sum);
    digest_field_texts(&sum);
    digest_line_fields(&sum);
    return sum.hash;
}

/* Only in the locales of both packs: a new locale is one change, and not one for each record. */
static void read_translations(digest *sum) {
    text_list locales = sum->packs->shared_locales;
    uint64_t source = locales.count ? hash_all_text(sum, NULL) : 0;
    for (uint32_t i = 0; i < locales.count; i++) {
        uint64_t translated = hash_all_text(sum, locales.items[i].data);
        if (translated != source) {
            add(sum, hash_pair(i, translated));
        }
    }
}

const aspect aspects[] = {
    {"enabling", true, 0, 0, digest_enabling},
    {"filters", true, 0, 0, digest_filters},
    {"requires", true, 1, 0, digest_requirements},
    {"fields", true, 1, 0, digest_fields},
    {"villager", true, 0, THORP_DB_OPPORTUNITIES, read_villager},
    {"type", true, 0, THORP_DB_OPPORTUNITIES, read_type},
    {"frequency", true, 0, THORP_DB_OPPORTUNITIES, read_frequency},
    {"choices", true, 3, THORP_DB_OPPORTUNITIES, read_choices},
    {"topics", true, 0, THORP_DB_OPPORTUNITIES, read_topics},
    {"cast", true, 0, THORP_DB_OPPORTUNITIES, read_cast},
    {"choices", true, 1, THORP_DB_VILLAGERS, read_choices},
    {"topics", true, 0, THORP_DB_VILLAGERS, read_topics},
    {"spawnpoints", true, 0, THORP_DB_OPPORTUNITIES, read_places},
    {"spawnpoints", true, 3, THORP_DB_DESTINATIONS, read_places},
    {"destination", true, 1, THORP_DB_SPAWNPOINTS, read_destination},
    {"effects", true, 2, THORP_DB_CHOICES, read_effects},
    {"then", true, 0, THORP_DB_CHOICES, read_then},
    {"costs", true, 1, THORP_DB_CHOICES, read_costs},
    {"frequency", true, 0, THORP_DB_CHOICES, read_rest},
    {"perVillager", true, 0, THORP_DB_CHOICES, read_per_villager},
    {"when", true, 0, THORP_DB_CHOICES, read_when},
    {"priority", true, 0, THORP_DB_CHOICES, read_priority},
    {"choices", true, 3, THORP_DB_CHOICES, read_choices},
    {"outcomes", true, 0, THORP_DB_CHOICES, read_outcomes},
    {"ending", true, 0, THORP_DB_CHOICES, read_ending},
    {"madeByGame", true, 0, THORP_DB_CHOICES, read_by_game},
    {"setByGame", true, 0, THORP_DB_STATS, read_by_game},
    {"villager", true, 1, THORP_DB_SCHEDULES, read_follower},
    {"destination", true, 1, THORP_DB_SCHEDULES, read_destination},
    {"priority", true, 0, THORP_DB_SCHEDULES, read_schedule_priority},
    {"days", true, 0, THORP_DB_MONTHS, read_days},
    {"limits", true, 1, THORP_DB_STATS, read_stat},
    {"weight", true, 1, THORP_DB_WEATHERS, read_weather},
    {"fallback", true, 0, THORP_DB_CHAPTERS, read_fallback},
    {"rank", true, 1, THORP_DB_OPPORTUNITY_TYPES, read_rank},
    {"arguments", true, 2, THORP_DB_BEHAVIORS, digest_behavior},
    {"objects", true, 3, THORP_DB_SCENARIOS, digest_objects},
    {"steps", true, 3, THORP_DB_SCENARIOS, digest_steps},
    {"name", false, 3, 0, read_name},
    {"text", false, 3, 0, read_text},
    {"lines", false, 3, 0, read_lines},
    {"line IDs", false, 3, 0, read_line_ids},
    {"line fields", false, 0, 0, digest_line_fields},
    {"text fields", false, 2, 0, digest_field_texts},
    {"names and messages", false, 3, THORP_DB_SCENARIOS, digest_messages},
    {"translations", false, 0, 0, read_translations},
    {"asset fields", false, 2, 0, digest_field_assets},
    {"scene", false, 0, THORP_DB_SCENARIOS, digest_scene},
};

fingerprint take_fingerprint(comparison *packs, pack_item item) {
    fingerprint taken = {0};
    for (size_t i = 0; i < ASPECT_COUNT; i++) {
        if (!aspects[i].database || aspects[i].database == item.database) {
            digest sum = {packs, &packs->scratch, item, NULL, 0};
            aspects[i].read(&sum);
            taken.of[i] = sum.hash;
        }
    }
    return taken;
}
