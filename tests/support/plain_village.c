#include "support/plain.h"

#include "base/hash.h"
#include "base/memory.h"

enum { COUNTER_LIMIT = 2147483647 };

const record *plain_record(const plain_village *village, uint32_t in, uint32_t item) {
    return model_record(village->content, in, item);
}

uint32_t plain_find(const plain_village *village, uint32_t in, thorp_id id) {
    return hash_map_find(&village->content->databases.items[in].by_hash, id);
}

thorp_id plain_id(const plain_village *village, uint32_t in, uint32_t item) {
    return item == NO_INDEX ? 0 : plain_record(village, in, item)->hash;
}

thorp_id plain_database_id(const plain_village *village, uint32_t in) {
    return hash_text(village->content->databases.items[in].name);
}

plain_board *plain_newest(const plain_village *village) {
    return village->boards.count ? &village->boards.items[village->boards.count - 1] : NULL;
}

bool plain_lists(reference_list list, uint32_t item) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i].index == item) {
            return true;
        }
    }
    return false;
}

const choice_extras *plain_extras(const plain_village *village, uint32_t chosen) {
    return extras_of(&plain_record(village, DB_CHOICES, chosen)->as.choice);
}

plain_tally *plain_tally_of(const plain_village *village, uint32_t chosen, uint32_t speaker) {
    return &village
                ->tallies[(size_t)chosen * model_count(village->content, DB_VILLAGERS) + speaker];
}

static size_t values_per_stat(const plain_village *village) {
    return (size_t)model_count(village->content, DB_VILLAGERS) + 1;
}

int32_t *plain_stat(const plain_village *village, uint32_t stat, uint32_t villager) {
    bool per_villager = plain_record(village, DB_STATS, stat)->as.stat.per_villager;
    return &village->stats[stat * values_per_stat(village) + (per_villager ? villager : 0)];
}

static uint64_t mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

uint64_t plain_decide(plain_village *village) {
    uint64_t key = mix(village->seed_hash + ((uint64_t)village->counter + 1) * 0x9E3779B97F4A7C15);
    village->counter = (village->counter + 1) % COUNTER_LIMIT;
    return key;
}

uint64_t plain_draw(uint64_t key, uint64_t what) {
    return mix(key ^ what);
}

thorp_event *plain_report(plain_village *village, uint32_t kind, uint32_t in, uint32_t item) {
    thorp_event event = {.kind = kind,
                         .database = item == NO_INDEX ? 0 : plain_database_id(village, in),
                         .item = plain_id(village, in, item)};
    LIST_PUSH(village->events, event);
    return &village->events.items[village->events.count - 1];
}

void plain_create(plain_village *village, const model *content, const char *seed,
                  uint32_t counter) {
    *village = (plain_village){
        .content = content,
        .seed_hash = hash_text(seed),
        .counter = counter,
        .chapter = model_count(content, DB_CHAPTERS) ? 0 : NO_INDEX,
        .choices = memory_allocate_zeroed(model_count(content, DB_CHOICES), sizeof(plain_choice)),
        .answered_on =
            memory_allocate_zeroed(model_count(content, DB_OPPORTUNITIES), sizeof(uint32_t)),
        .open = plain_outside(NO_INDEX),
        .run = {.scenario = NO_INDEX, .on_gold = NO_INDEX},
    };
    size_t tally_count = 0;
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        village->has_automatic_choices |= plain_extras(village, i)->when != THORP_WHEN_NONE;
        if (plain_extras(village, i)->per_villager) {
            tally_count = ((size_t)i + 1) * model_count(content, DB_VILLAGERS);
        }
    }
    village->tallies = memory_allocate_zeroed(tally_count, sizeof(plain_tally));
    size_t value_count = model_count(content, DB_STATS) * values_per_stat(village);
    village->stats = memory_allocate(value_count, sizeof(int32_t));
    for (size_t i = 0; i < value_count; i++) {
        uint32_t stat = (uint32_t)(i / values_per_stat(village));
        village->stats[i] = plain_record(village, DB_STATS, stat)->as.stat.start;
    }
}

void plain_destroy(plain_village *village) {
    for (uint32_t n = 0; n < village->boards.count; n++) {
        plain_board *board = &village->boards.items[n];
        for (uint32_t i = 0; i < board->slots.count; i++) {
            LIST_FREE(board->slots.items[i].made);
        }
        LIST_FREE(board->slots);
        LIST_FREE(board->destinations);
        LIST_FREE(board->places);
    }
    LIST_FREE(village->boards);
    LIST_FREE(village->transcript);
    free(village->tallies);
    LIST_FREE(village->run.states);
    LIST_FREE(village->run.log);
    LIST_FREE(village->events);
    free(village->choices);
    free(village->answered_on);
    free(village->stats);
}

static call_outcome set_stat(plain_village *village, uint32_t stat, const call *made) {
    uint32_t villager = plain_find(village, DB_VILLAGERS, made->villager);
    if (plain_record(village, DB_STATS, stat)->as.stat.per_villager != (made->villager != 0)) {
        return (call_outcome){THORP_ERROR_VILLAGER};
    }
    if (made->villager && villager == NO_INDEX) {
        return (call_outcome){THORP_ERROR_UNKNOWN_ID};
    }
    thorp_event *event = plain_report(village, THORP_EVENT_STAT, DB_STATS, stat);
    event->villager = made->villager;
    event->rolled = made->number;
    event->value = *plain_stat(village, stat, villager) = plain_clamp(village, stat, made->number);
    return (call_outcome){THORP_OK, event->value};
}

static call_outcome roll(plain_village *village, int64_t below) {
    if (below < 1 || below > INT32_MAX) {
        return (call_outcome){THORP_ERROR_ARGUMENT};
    }
    return (call_outcome){THORP_OK,
                          (int64_t)(plain_draw(plain_decide(village), 0) % (uint64_t)below)};
}

static thorp_result call_on_run(plain_village *village, const call *made) {
    if (village->run.scenario == NO_INDEX) {
        return THORP_ERROR_NO_RUN;
    }
    if (made->kind == CALL_CLICK || made->kind == CALL_DRAG) {
        return plain_move(village, made);
    }
    plain_reset(village);
    if (made->kind == CALL_LEAVE) {
        village->run.scenario = village->run.on_gold = NO_INDEX;
        village->run.states.count = 0;
    }
    return THORP_OK;
}

/* The database of a call's item, or NO_INDEX. */
static uint32_t database_named_by(const call *made) {
    switch (made->kind) {
    case CALL_DAY: return made->item ? DB_WEATHERS : NO_INDEX;
    case CALL_PHASE: return made->item ? DB_PHASES : NO_INDEX;
    case CALL_VISIT: return DB_VILLAGERS;
    case CALL_OPEN: return DB_SPAWNPOINTS;
    case CALL_CHOOSE:
    case CALL_MAKE: return DB_CHOICES;
    case CALL_CHAPTER: return DB_CHAPTERS;
    case CALL_SET: return DB_STATS;
    case CALL_START: return DB_SCENARIOS;
    default: return NO_INDEX;
    }
}

call_outcome plain_call(plain_village *village, const call *made) {
    uint32_t in = database_named_by(made);
    uint32_t item = in == NO_INDEX ? NO_INDEX : plain_find(village, in, made->item);
    if (in != NO_INDEX && item == NO_INDEX) {
        return (call_outcome){THORP_ERROR_UNKNOWN_ID};
    }
    thorp_result result = THORP_OK;
    switch (made->kind) {
    case CALL_DAY: result = plain_generate_day(village, made->date, item); break;
    case CALL_PHASE: result = plain_advance(village, item); break;
    case CALL_VISIT: result = plain_visit(village, item); break;
    case CALL_OPEN: result = plain_open(village, item); break;
    case CALL_CLOSE:
        result = village->open.menu ? THORP_OK : THORP_ERROR_NOT_OPEN;
        plain_close(village);
        break;
    case CALL_CHOOSE: result = plain_choose(village, item); break;
    case CALL_MAKE: plain_make(village, item, NO_INDEX, THORP_CAUSE_CALL); break;
    case CALL_CHAPTER:
        village->chapter = item;
        plain_report(village, THORP_EVENT_CHAPTER, DB_CHAPTERS, item);
        break;
    case CALL_SET: return set_stat(village, item, made);
    case CALL_ROLL: return roll(village, made->number);
    case CALL_START: plain_start(village, item, NO_INDEX); break;
    default: result = call_on_run(village, made);
    }
    return (call_outcome){result};
}
