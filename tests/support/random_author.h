/* What the writers of random records share. No two rolls are arguments of one call in them: C
 * leaves their order to the compiler, and a seed must give the same content everywhere. */
#ifndef SUPPORT_RANDOM_AUTHOR_H
#define SUPPORT_RANDOM_AUTHOR_H

#include "base/memory.h"
#include "support/random_records.h"

/* What the rules being written may rely on, or the bake would refuse them. */
typedef struct setting {
    bool has_speaker;
    bool has_place; /* so `at` and `present` may be used */
} setting;

typedef struct author {
    const recipe *plan;
    dice rng;
    setting given;
    uint32_t condition_count; /* a condition names only those before it, so none makes a circle */
} author;

static inline bool chance(author *pen, uint32_t percent) {
    return dice_chance(&pen->rng, percent);
}

/* Never, in content that does without that part of the rules. */
static inline bool time_chance(author *pen, uint32_t percent) {
    return pen->plan->uses_time && chance(pen, percent);
}

static inline bool talk_chance(author *pen, uint32_t percent) {
    return pen->plan->uses_talk && chance(pen, percent);
}

static inline int32_t between(author *pen, int32_t low, int32_t high) {
    return dice_between(&pen->rng, low, high);
}

/* A NULL value leaves the field out. */
static inline void set(json_t *record, const char *key, json_t *value) {
    if (value) {
        json_object_set_new(record, key, value);
    }
}

static inline void set_integer(json_t *record, const char *key, json_int_t number) {
    set(record, key, json_integer(number));
}

static inline json_t *id_json(const recipe *plan, uint32_t database, uint32_t number) {
    return json_string(recipe_id_of(plan, database, number).text);
}

static inline uint32_t pick_below(author *pen, uint32_t database, uint32_t bound) {
    uint32_t number = dice_below(&pen->rng, bound);
    return recipe_has(pen->plan, database, number) ? number : 0;
}

static inline uint32_t pick_number(author *pen, uint32_t database) {
    return pick_below(pen, database, pen->plan->counts[database]);
}

/* NULL if the database is empty. */
static inline json_t *pick(author *pen, uint32_t database) {
    return pen->plan->counts[database] ? id_json(pen->plan, database, pick_number(pen, database))
                                       : NULL;
}

/* One to `most`, perhaps with repeats. */
static inline json_t *pick_list(author *pen, uint32_t database, int32_t most) {
    json_t *list = pen->plan->counts[database] ? json_array() : NULL;
    for (int32_t left = between(pen, 1, most); list && left > 0; left--) {
        json_array_append_new(list, pick(pen, database));
    }
    return list;
}

static inline bool provides(setting given, setting needed) {
    return given.has_speaker >= needed.has_speaker && given.has_place >= needed.has_place;
}

/* ---- random_gates.c ---- */

bool stat_is_per_villager(const recipe *plan, uint32_t stat);

/* Returns false where the content has no stat that can be named here. */
bool name_stat(author *pen, json_t *entry);

/* A list of at least one entry. */
json_t *random_entries(author *pen);

/* Each kind of obstacle is there `rate` times in a hundred; enabling, three times as often. */
void write_availability(author *pen, json_t *record, uint32_t rate);

void write_condition(author *pen, uint32_t number, json_t *record);

/* ---- random_choices.c ---- */

bool opportunity_has_villager(const recipe *plan, uint32_t opportunity);
bool choice_is_per_villager(const recipe *plan, uint32_t choice);

/* Up to `most` choices that may be offered here, added to `list`, which is returned. */
json_t *add_offers(author *pen, json_t *list, int32_t most);

json_t *random_lines(author *pen);
void write_choice(author *pen, uint32_t number, json_t *record);

#endif
