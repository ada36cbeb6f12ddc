/* The gates and entries of random_story.c's records. */
#ifndef SUPPORT_STORYTELLER_H
#define SUPPORT_STORYTELLER_H

#include "support/dice.h"

#include <jansson.h>

/* Scene `n` defines the answers "cN" from n * ANSWERS on, and the last answer is the game's. The
 * asides "tN" are topics, follow-ups, outcomes and villagers' choices, of which the odd ones are
 * per villager. The events "aN" are mostly automatic. The last condition "qN" may need a
 * conversation. */
enum { SCENES = 8, ANSWERS = 2, CHOICES = SCENES * ANSWERS + 1, PEOPLE = 3, PLACES = 3 };
enum { ASIDES = 10, EVENTS = 4, CONDITIONS = 4, SCHEDULES = 4 };

/* What the entries of a record may read. */
typedef enum { READS_VILLAGE, READS_SPEAKER, READS_CONVERSATION } scope;

typedef struct storyteller {
    dice rng;
    uint32_t scene; /* the one being written, or any for another item */
    scope reads;
    uint32_t conditions; /* how many may be named */
    bool has_talk;       /* and all the other rules that release 1.0 lacks */
    bool has_own_calendar;
    bool has_phases;
} storyteller;

bool sometimes(storyteller *pen, uint32_t percent);
json_t *numbered(const char *prefix, uint32_t number);
json_t *one_of(storyteller *pen, const char *prefix, uint32_t count);

/* Of any kind, nested at most so deep. */
json_t *story_entry(storyteller *pen, uint32_t depth);

/* `rate` scales how often it has each rule. */
json_t *gated_record(storyteller *pen, const char *prefix, uint32_t number, uint32_t rate);

#endif
