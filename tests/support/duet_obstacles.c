/* Why an item is not available now. The bake simplifies nested entries as it likes, so a clause
 * that a reason names is read back through thorp.h, and then judged by the plain reading. */
#include "support/duet.h"
#include "support/testing.h"

static bool same_reason(const thorp_reason *given, const thorp_reason *truth) {
    return given->kind == truth->kind && given->database == truth->database &&
           given->item == truth->item && given->spawnpoint == truth->spawnpoint &&
           given->day == truth->day && given->index == truth->index &&
           (truth->value == PLAIN_ANY_VALUE ||
            (given->other == truth->other && given->value == truth->value));
}

/* The position past the reasons that explain number `index`. */
static uint32_t skip_details(reason_slice given, uint32_t index) {
    uint32_t end = index + 1;
    while (end < given.count &&
           thorp_reason_depth(&given.items[end]) > thorp_reason_depth(&given.items[index])) {
        end++;
    }
    return end;
}

void duet_check_all_true(const duet *both, reason_slice given, const plain_reasons *truths) {
    for (uint32_t i = 0; i < given.count;) {
        uint32_t kind_if_untrue = given.items[i].kind;
        for (uint32_t n = 0; n < truths->count; n++) {
            kind_if_untrue = same_reason(&given.items[i], &truths->items[n]) ? 0 : kind_if_untrue;
        }
        AGREE(both, kind_if_untrue, 0);
        i = given.items[i].kind == THORP_REASON_REQUIREMENT ? skip_details(given, i) : i + 1;
    }
}

/* ---- Clauses ---- */

static reference reference_to(const duet *both, uint32_t in, thorp_id id) {
    return id ? (reference){.id = "", .index = plain_find(&both->plain, in, id)}
              : (reference){.index = NO_INDEX};
}

static reference_list read_items(duet *both, uint32_t clause, uint32_t in) {
    id_slice ids;
    assert_ok(FETCH(&both->pool, ids, thorp_clause_list_items, both->pack, clause));
    reference_list items = {ARENA_NEW(&both->pool, reference, ids.count), ids.count};
    for (uint32_t i = 0; i < ids.count; i++) {
        items.items[i] = reference_to(both, in, ids.items[i]);
    }
    return items;
}

static reference_list *read_filters(duet *both, uint32_t clause) {
    reference_list *filters = ARENA_NEW(&both->pool, reference_list, FILTER_COUNT);
    for (uint32_t filter = 0; filter < FILTER_COUNT; filter++) {
        SLICE(thorp_filter_value) values;
        assert_ok(FETCH(&both->pool, values, thorp_clause_list_filter, both->pack, clause, filter));
        filters[filter] =
            (reference_list){ARENA_NEW(&both->pool, reference, values.count), values.count};
        for (uint32_t i = 0; i < values.count; i++) {
            filters[filter].items[i].index = values.items[i].position;
        }
    }
    return filters;
}

/* NOLINTNEXTLINE(misc-no-recursion): clauses nest. */
static requirement read_clause(duet *both, uint32_t clause) {
    thorp_requirement info;
    assert_ok(thorp_clause_describe(both->pack, clause, &info));
    requirement entry = {.quantity = info.quantity,
                         .stat = reference_to(both, DB_STATS, info.stat),
                         .villager = reference_to(both, DB_VILLAGERS, info.villager),
                         .at_least = info.at_least,
                         .at_most = info.at_most};
    SLICE(uint32_t) parts;
    assert_ok(FETCH(&both->pool, parts, thorp_clause_list_parts, both->pack, clause));
    entry.parts = (requirement_list){ARENA_NEW(&both->pool, requirement, parts.count), parts.count};
    for (uint32_t i = 0; i < parts.count; i++) {
        entry.parts.items[i] = read_clause(both, parts.items[i]);
    }
    if (entry.quantity == THORP_QUANTITY_FILTERS) {
        entry.filters = read_filters(both, clause);
    } else if (requirement_database(entry.quantity) != DB_NONE) {
        entry.named = read_items(both, clause, requirement_database(entry.quantity));
    } else {
        entry.choices = read_items(both, clause, DB_CHOICES);
    }
    return entry;
}

/* Of a reason below the first level: it is about a clause, or it is a condition's obstacle. */
static void check_detail(duet *both, thorp_reason *detail, uint32_t speaker) {
    const plain_village *plain = &both->plain;
    if (detail->kind == THORP_REASON_CLAUSE_FAILS || detail->kind == THORP_REASON_CLAUSE_HOLDS) {
        requirement entry = read_clause(both, detail->index);
        AGREE(both, detail->kind == THORP_REASON_CLAUSE_HOLDS, plain_holds(plain, &entry, speaker));
        return;
    }
    AGREE(both, detail->database, THORP_DB_CONDITIONS);
    plain_reasons truths = {0};
    plain_blocked(plain, DB_CONDITIONS, plain_find(plain, DB_CONDITIONS, detail->item), speaker,
                  &truths);
    duet_check_all_true(both, (reason_slice){detail, 1}, &truths);
    LIST_FREE(truths);
}

/* ---- Obstacles ---- */

static void check_obstacles(duet *both, reason_slice given, uint32_t in, uint32_t item,
                            uint32_t speaker) {
    plain_reasons truths = {0};
    plain_blocked(&both->plain, in, item, speaker, &truths);
    duet_check_all_true(both, given, &truths);
    uint32_t obstacle_count = 0;
    for (uint32_t i = 0; i < given.count; i++) {
        if (thorp_reason_depth(&given.items[i]) == 0) {
            obstacle_count++;
        } else {
            check_detail(both, &given.items[i], speaker);
        }
    }
    AGREE(both, obstacle_count, truths.count);
    LIST_FREE(truths);
}

static void compare_database(duet *both, uint32_t in) {
    const plain_village *plain = &both->plain;
    thorp_id database_id = plain_database_id(plain, in);
    for (uint32_t item = 0; item < model_count(plain->content, in); item++) {
        reason_slice obstacles;
        assert_ok(FETCH(&both->pool, obstacles, thorp_item_list_obstacles, both->village,
                        database_id, plain_id(plain, in, item)));
        check_obstacles(both, obstacles, in, item, plain_speaker_of(plain, in, item));
    }
}

static void compare_database_with(duet *both, uint32_t in, uint32_t villager) {
    const plain_village *plain = &both->plain;
    for (uint32_t item = 0; item < model_count(plain->content, in); item++) {
        reason_slice obstacles;
        assert_ok(FETCH(&both->pool, obstacles, thorp_item_list_obstacles_with, both->village,
                        plain_database_id(plain, in), plain_id(plain, in, item),
                        plain_id(plain, DB_VILLAGERS, villager)));
        check_obstacles(both, obstacles, in, item, plain_speaker_of(plain, in, item));
    }
}

/* The plain village pretends to visit them, as far as they are anywhere. */
static void compare_as_if_visited(duet *both, uint32_t villager) {
    plain_village *plain = &both->plain;
    plain_conversation open = plain->open;
    plain_place *where = &plain_newest(plain)->places.items[villager];
    plain->open = (plain_conversation){where->destination == NO_INDEX ? NULL : &where->menu, NULL,
                                       villager, where->destination};
    for (uint32_t in = 0; in < plain->content->databases.count; in++) {
        if (plain->content->databases.items[in].switchable) {
            compare_database_with(both, in, villager);
        }
    }
    plain->open = open;
}

void duet_compare_obstacles(duet *both) {
    const model *content = both->plain.content;
    for (uint32_t in = 0; in < content->databases.count; in++) {
        if (content->databases.items[in].switchable) {
            compare_database(both, in);
        }
    }
    if (both->plain.day >= both->first_day && model_count(content, DB_VILLAGERS) > 0) {
        compare_as_if_visited(both, both->call_count % model_count(content, DB_VILLAGERS));
    }
}
