/* The records of random content, one at a time. */
#ifndef SUPPORT_RANDOM_RECORDS_H
#define SUPPORT_RANDOM_RECORDS_H

#include "support/random_content.h"

/* The dice from which all of that record follows. */
dice recipe_dice(const recipe *plan, uint32_t database, uint32_t number);

/* Of any database but scenarios. */
json_t *random_record(const recipe *plan, uint32_t database, uint32_t number);

/* How many records are left once some are removed. */
uint32_t recipe_count(const recipe *plan, uint32_t database);

/* The destination that defines the spawnpoint. */
uint32_t recipe_home_of(const recipe *plan, uint32_t spawnpoint);

/* Reorders a list as the recipe's `shuffle` says, and returns it. */
json_t *recipe_shuffle(const recipe *plan, json_t *list);

#endif
