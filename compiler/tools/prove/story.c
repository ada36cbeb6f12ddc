#include "tools/prove/story.h"

#include "base/hash.h"
#include "base/memory.h"
#include "tools/prove/acts.h"
#include "tools/story_flags.h"

uint64_t story_key(uint32_t kind, thorp_id first, thorp_id second, thorp_id third) {
    const uint64_t words[] = {kind, first, second, third};
    return hash_bytes(words, sizeof words);
}

uint32_t story_find_variable(const story *tale, variable_kind kind, thorp_id database,
                             thorp_id item, thorp_id other) {
    return hash_map_find(&tale->known, story_key(kind, database, item, other));
}

uint32_t story_find_talk(const story *tale, thorp_id database, thorp_id item) {
    return hash_map_find(&tale->known, story_key(KEY_TALK, database, item, 0));
}

static id_slice list_items(story *tale, thorp_id database) {
    id_slice items;
    FETCH(&tale->pool, items, thorp_database_list_items, tale->pack, database);
    return items;
}

static id_slice list_links(story_builder *in, thorp_id database, thorp_id item, uint32_t link) {
    id_slice items;
    FETCH(&in->scratch, items, thorp_item_list_links, in->tale->pack, database, item, link);
    return items;
}

/* ---- The world ---- */

static void read_calendar(story_builder *in) {
    story *tale = in->tale;
    thorp_pack_describe_calendar(tale->pack, &tale->calendar);
    tale->weathers = list_items(tale, THORP_DB_WEATHERS);
    if (tale->calendar.phase_count > 0) {
        tale->phases = list_items(tale, THORP_DB_PHASES);
    }
    const span limits[] = {
        [VAR_WEEKDAY] = {-1, (int32_t)tale->calendar.weekday_count - 1},
        [VAR_MONTH] = {-1, (int32_t)tale->calendar.month_count - 1},
        [VAR_MONTH_DAY] = {-1, 30},
        [VAR_WEATHER] = {-1, (int32_t)tale->weathers.count - 1},
        [VAR_PHASE] = {-1, (int32_t)tale->phases.count - 1},
        [VAR_DAY] = {0, INT32_MAX},
        [VAR_YEAR] = {0, INT32_MAX},
        [VAR_BEGUN] = {0, 1},
    };
    for (uint32_t kind = 0; kind < COUNT_OF(limits); kind++) {
        variable_for(in, (variable_kind)kind, 0, 0, 0, limits[kind]);
    }
    id_slice chapters = list_items(tale, THORP_DB_CHAPTERS);
    for (uint32_t i = 0; i < chapters.count; i++) {
        uint32_t index =
            variable_for(in, VAR_CHAPTER, THORP_DB_CHAPTERS, chapters.items[i], 0, (span){0, 1});
        LIST_PUSH(tale->chapters, index);
    }
}

static void add_turn(story_builder *in, thorp_id choice, const thorp_choice_info *info,
                     id_slice villagers) {
    story *tale = in->tale;
    bool for_each = info->flags & THORP_CHOICE_FOR_EACH_VILLAGER;
    uint32_t count = for_each ? villagers.count : 1;
    turn added = {info->when,
                  info->priority,
                  {ARENA_NEW(&tale->pool, uint32_t, count), count},
                  {ARENA_NEW(&tale->pool, uint32_t, count), count}};
    for (uint32_t i = 0; i < count; i++) {
        thorp_id speaker = for_each ? villagers.items[i] : 0;
        added.acts.items[i] = act_for(in, choice, (setting){speaker, 0}, false);
        added.speaker_is_enabled.items[i] =
            for_each ? enabled_formula(in, THORP_DB_VILLAGERS, speaker) : FORMULA_TRUE;
    }
    LIST_PUSH(tale->turns, added);
    uint32_t at = tale->turns.count - 1;
    for (; at > 0 && tale->turns.items[at - 1].priority < added.priority; at--) {
        tale->turns.items[at] = tale->turns.items[at - 1];
    }
    tale->turns.items[at] = added;
}

static void read_unoffered_choices(story_builder *in, id_slice villagers) {
    story *tale = in->tale;
    id_slice choices = list_items(tale, THORP_DB_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        thorp_choice_info info = {0};
        thorp_choice_describe(tale->pack, choices.items[i], &info);
        if (info.when != THORP_WHEN_NONE) {
            add_turn(in, choices.items[i], &info, villagers);
        }
        if (has_story_flag(tale->pack, THORP_DB_CHOICES, choices.items[i], THORP_STORY_BY_GAME)) {
            uint32_t index = act_for(in, choices.items[i], (setting){0, 0}, false);
            LIST_PUSH(tale->made_by_game, index);
        }
    }
}

/* ---- Talks ---- */

static thorp_id destination_of(story_builder *in, thorp_id spawnpoint) {
    id_slice found = list_links(in, THORP_DB_SPAWNPOINTS, spawnpoint, THORP_LINK_DESTINATION);
    return found.count > 0 ? found.items[0] : 0;
}

static uint32_t open_formula(story_builder *in, thorp_id destination) {
    return gate_formula(in, THORP_DB_DESTINATIONS, destination, (setting){0, 0});
}

static uint32_t villager_formula(story_builder *in, thorp_id villager) {
    return gate_formula(in, THORP_DB_VILLAGERS, villager, (setting){villager, 0});
}

/* Returns the one destination at which it can stand, or 0. */
static thorp_id read_spots(story_builder *in, talk *chat) {
    story *tale = in->tale;
    id_slice named =
        list_links(in, THORP_DB_OPPORTUNITIES, chat->opportunity, THORP_LINK_SPAWNPOINTS);
    chat->spots = (index_slice){ARENA_NEW(&tale->pool, uint32_t, named.count), named.count};
    uint32_t first = in->parts.count;
    thorp_id only = 0;
    thorp_id last = 0;
    for (uint32_t i = 0; i < named.count; i++) {
        thorp_id destination = destination_of(in, named.items[i]);
        uint32_t index = hash_map_add(&tale->known, story_key(KEY_SPOT, named.items[i], 0, 0),
                                      tale->spots.count);
        if (index == tale->spots.count) {
            spot added = {named.items[i], .is_open = open_formula(in, destination)};
            LIST_PUSH(tale->spots, added);
        }
        LIST_PUSH(tale->spots.items[index].talks, tale->talks.count);
        chat->spots.items[i] = index;
        if (destination != last) {
            add_part(in, tale->spots.items[index].is_open);
            only = i == 0 ? destination : 0;
        }
        last = destination;
    }
    chat->has_place = join_parts(in, FORMULA_ANY, first);
    return only;
}

static void add_person(story_builder *in, talk *chat, thorp_id villager) {
    story *tale = in->tale;
    uint32_t index = hash_map_find(&tale->known, story_key(KEY_PERSON, villager, 0, 0));
    if (index == NO_INDEX) {
        index = tale->people.count;
        LIST_PUSH(tale->people, (person){{0}});
    } else {
        chat->is_live = join_two(in, FORMULA_ALL, chat->is_live,
                                 enabled_formula(in, THORP_DB_VILLAGERS, villager));
        chat->is_available =
            join_two(in, FORMULA_ALL, chat->is_available, villager_formula(in, villager));
    }
    chat->people.items[chat->people.count++] = index;
    LIST_PUSH(tale->people.items[index].talks, tale->talks.count);
}

static uint32_t talk_variable(story_builder *in, variable_kind kind, thorp_id database,
                              thorp_id item, int32_t most) {
    uint32_t index = variable_for(in, kind, database, item, 0, (span){0, most});
    in->tale->variables.items[index].link = in->tale->talks.count;
    return index;
}

static void add_talk(story_builder *in, talk chat, thorp_id database, thorp_id item,
                     thorp_id destination) {
    story *tale = in->tale;
    setting where = {chat.villager, destination};
    chat.menu = linked_acts(in, database, item, THORP_LINK_CHOICES, where, true);
    chat.topics = linked_acts(in, database, item, THORP_LINK_TOPICS, where, true);
    chat.is_remark = chat.opportunity && chat.menu.count == 0;
    chat.state = talk_variable(in, VAR_TALK, database, item, TALK_AT_TOP);
    hash_map_add(&tale->known, story_key(KEY_TALK, database, item, 0), tale->talks.count);
    LIST_PUSH(tale->talks, chat);
}

static void read_opportunity(story_builder *in, thorp_id id) {
    story *tale = in->tale;
    const thorp_id database = THORP_DB_OPPORTUNITIES;
    thorp_opportunity_info info = {0};
    thorp_opportunity_describe(tale->pack, id, &info);
    talk chat = {id,        info.villager,     info.rank,       info.cooldown,
                 info.once, .spent = NO_INDEX, .rest = NO_INDEX};
    chat.is_live = enabled_formula(in, database, id);
    chat.is_available = gate_formula(in, database, id, (setting){info.villager, 0});
    if (info.once) {
        chat.spent = talk_variable(in, VAR_SPENT, database, id, 1);
        chat.is_available =
            join_two(in, FORMULA_ALL, range_formula(in, chat.spent, 0, 0), chat.is_available);
    } else if (info.cooldown > 0 || tale->phases.count > 1) {
        int32_t dawns = clamp_to((span){0, INT32_MAX}, (int64_t)info.cooldown + 1);
        chat.rest = talk_variable(in, VAR_REST, database, id, dawns);
    }
    id_slice cast = list_links(in, database, id, THORP_LINK_CAST);
    chat.people.items = ARENA_NEW(&tale->pool, uint32_t, cast.count + 1);
    add_person(in, &chat, info.villager);
    for (uint32_t i = 0; i < cast.count; i++) {
        add_person(in, &chat, cast.items[i]);
    }
    thorp_id destination = read_spots(in, &chat);
    chat.may_stand = join_two(in, FORMULA_ALL, chat.is_available, chat.has_place);
    add_talk(in, chat, database, id, destination);
}

static void read_visit(story_builder *in, thorp_id villager, uint32_t index) {
    story *tale = in->tale;
    talk chat = {.villager = villager, .spent = NO_INDEX, .rest = NO_INDEX};
    chat.is_live = enabled_formula(in, THORP_DB_VILLAGERS, villager);
    chat.is_available = villager_formula(in, villager);
    id_slice schedules = list_links(in, THORP_DB_VILLAGERS, villager, THORP_LINK_SCHEDULES);
    uint32_t first = in->parts.count;
    for (uint32_t i = 0; i < schedules.count; i++) {
        thorp_schedule_info info = {0};
        thorp_schedule_describe(tale->pack, schedules.items[i], &info);
        uint32_t follows =
            gate_formula(in, THORP_DB_SCHEDULES, schedules.items[i], (setting){villager, 0});
        add_part(in, join_two(in, FORMULA_ALL, follows, open_formula(in, info.destination)));
    }
    chat.has_place = join_parts(in, FORMULA_ANY, first);
    index_list slots = tale->people.items[index].talks;
    add_part(in, chat.has_place);
    for (uint32_t i = 0; i < slots.count; i++) {
        add_part(in, tale->talks.items[slots.items[i]].may_stand);
    }
    uint32_t is_somewhere = join_parts(in, FORMULA_ANY, first);
    chat.may_stand = join_two(in, FORMULA_ALL, chat.is_available, is_somewhere);
    add_talk(in, chat, THORP_DB_VILLAGERS, villager, 0);
}

static void read_talks(story_builder *in, id_slice villagers) {
    story *tale = in->tale;
    for (uint32_t i = 0; i < villagers.count; i++) {
        hash_map_add(&tale->known, story_key(KEY_PERSON, villagers.items[i], 0, 0), i);
        LIST_PUSH(tale->people, (person){{0}});
    }
    id_slice opportunities = list_items(tale, THORP_DB_OPPORTUNITIES);
    tale->opportunity_count = opportunities.count;
    for (uint32_t i = 0; i < opportunities.count; i++) {
        arena_reset(&in->scratch);
        read_opportunity(in, opportunities.items[i]);
    }
    for (uint32_t i = 0; i < villagers.count; i++) {
        read_visit(in, villagers.items[i], i);
    }
}

/* ---- The whole ---- */

/* `seen_by` holds, for each act, the last talk that met it, plus one. */
static void meet_acts(index_list *met, uint32_t *seen_by, uint32_t mark, index_slice acts) {
    for (uint32_t i = 0; i < acts.count; i++) {
        if (seen_by[acts.items[i]] != mark) {
            seen_by[acts.items[i]] = mark;
            LIST_PUSH(*met, acts.items[i]);
        }
    }
}

static void list_acts_of_talks(story *tale) {
    uint32_t *seen_by = memory_allocate_zeroed(tale->acts.count, sizeof *seen_by);
    index_list met = {0};
    for (uint32_t t = 0; t < tale->talks.count; t++) {
        talk *chat = &tale->talks.items[t];
        met.count = 0;
        meet_acts(&met, seen_by, t + 1, chat->menu);
        meet_acts(&met, seen_by, t + 1, chat->topics);
        for (uint32_t i = 0; i < met.count; i++) {
            const act *deed = &tale->acts.items[met.items[i]];
            meet_acts(&met, seen_by, t + 1, deed->follow_ups);
            meet_acts(&met, seen_by, t + 1, deed->outcomes);
            if (deed->follow_ups.count > 0) {
                tale->variables.items[chat->state].limits.high =
                    TALK_IN_MENU + (int32_t)tale->acts.count;
            }
        }
        if (met.count > 0) {
            chat->acts = (index_slice){
                arena_copy(&tale->pool, met.items, met.count * sizeof *met.items), met.count};
        }
    }
    LIST_FREE(met);
    free(seen_by);
}

static int compare_edges(const void *left, const void *right) {
    int32_t a = *(const int32_t *)left;
    int32_t b = *(const int32_t *)right;
    return (a > b) - (a < b);
}

static void sort_edges(index_list *edges) {
    LIST_SORT(*edges, compare_edges);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < edges->count; i++) {
        if (kept == 0 || edges->items[i] != edges->items[kept - 1]) {
            edges->items[kept++] = edges->items[i];
        }
    }
    edges->count = kept;
}

/* A stat that the game sets is known only by its edges, so where effects add to it too, it gets an
 * edge at each value near those. */
static void add_near_edges(variable *stat) {
    enum { NEARBY = 4 };
    uint32_t count = stat->most_added > 0 || stat->most_taken < 0 ? stat->edges.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        int64_t edge = (int32_t)stat->edges.items[i];
        for (int64_t next = edge - NEARBY; next <= edge + NEARBY; next++) {
            if (next > stat->limits.low && next <= stat->limits.high) {
                LIST_PUSH(stat->edges, (uint32_t)next);
            }
        }
    }
}

static void read_endings_made(story_builder *in, id_slice endings) {
    story *tale = in->tale;
    tale->endings = (id_slice){ARENA_NEW(&tale->pool, thorp_id, endings.count), endings.count};
    tale->ending_is_made =
        (index_slice){ARENA_NEW(&tale->pool, uint32_t, endings.count), endings.count};
    for (uint32_t i = 0; i < endings.count; i++) {
        tale->endings.items[i] = endings.items[i];
        tale->ending_is_made.items[i] = made_formula(in, endings.items[i]);
        add_part(in, tale->ending_is_made.items[i]);
    }
    tale->has_ended = join_parts(in, FORMULA_ANY, 0);
}

void story_read(story *tale, const thorp_pack *pack, id_slice endings) {
    thorp_pack_info info = {0};
    thorp_pack_describe(pack, &info);
    *tale = (story){pack, .places_story_first = info.placement == THORP_PLACEMENT_STORY_FIRST};
    story_builder in = {.tale = tale};
    for (formula_kind kind = FORMULA_FALSE; kind <= FORMULA_UNKNOWN; kind++) {
        LIST_PUSH(tale->formulas, (formula){.kind = kind, .variable = NO_INDEX});
    }
    read_calendar(&in);
    read_endings_made(&in, endings);
    id_slice villagers = list_items(tale, THORP_DB_VILLAGERS);
    read_unoffered_choices(&in, villagers);
    in.dawn_matters = tale->phases.count > 1 || tale->turns.count > 0;
    read_talks(&in, villagers);
    fill_acts(&in);
    list_acts_of_talks(tale);
    for (uint32_t i = 0; i < tale->set_by_game.count; i++) {
        add_near_edges(&tale->variables.items[tale->set_by_game.items[i]]);
    }
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        sort_edges(&tale->variables.items[i].edges);
    }
    arena_free(&in.scratch);
    LIST_FREE(in.parts);
    LIST_FREE(in.switchings);
    LIST_FREE(in.first_switchings);
    LIST_FREE(in.gates);
}

void story_free(story *tale) {
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        LIST_FREE(tale->variables.items[i].edges);
    }
    for (uint32_t i = 0; i < tale->spots.count; i++) {
        LIST_FREE(tale->spots.items[i].talks);
    }
    for (uint32_t i = 0; i < tale->people.count; i++) {
        LIST_FREE(tale->people.items[i].talks);
    }
    LIST_FREE(tale->variables);
    LIST_FREE(tale->formulas);
    LIST_FREE(tale->acts);
    LIST_FREE(tale->talks);
    LIST_FREE(tale->spots);
    LIST_FREE(tale->people);
    LIST_FREE(tale->turns);
    LIST_FREE(tale->prizes);
    LIST_FREE(tale->chapters);
    LIST_FREE(tale->runs);
    LIST_FREE(tale->made_by_game);
    LIST_FREE(tale->set_by_game);
    hash_map_free(&tale->known);
    arena_free(&tale->pool);
}
