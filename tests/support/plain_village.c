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

plain_day *plain_today(const plain_village *village) {
    return village->days.count ? &village->days.items[village->days.count - 1] : NULL;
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
        .run = {.scenario = NO_INDEX, .on_gold = NO_INDEX},
    };
    size_t value_count = model_count(content, DB_STATS) * values_per_stat(village);
    village->stats = memory_allocate(value_count, sizeof(int32_t));
    for (size_t i = 0; i < value_count; i++) {
        uint32_t stat = (uint32_t)(i / values_per_stat(village));
        village->stats[i] = plain_record(village, DB_STATS, stat)->as.stat.start;
    }
}

void plain_destroy(plain_village *village) {
    for (uint32_t number = 0; number < village->days.count; number++) {
        plain_day *day = &village->days.items[number];
        for (uint32_t i = 0; i < day->slots.count; i++) {
            LIST_FREE(day->slots.items[i].made);
        }
        LIST_FREE(day->slots);
        LIST_FREE(day->destinations);
    }
    LIST_FREE(village->days);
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
    case CALL_OPEN: result = plain_open(village, item); break;
    case CALL_CLOSE:
        result = village->open ? THORP_OK : THORP_ERROR_NOT_OPEN;
        village->open = NULL;
        break;
    case CALL_CHOOSE: result = plain_choose(village, item); break;
    case CALL_MAKE: plain_make(village, item); break;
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
