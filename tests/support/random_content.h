/* Random content that is valid, dense, and uses every rule. It follows from a recipe alone, and
 * each record from its own number, so a changed recipe gives a patch of the same game. */
#ifndef SUPPORT_RANDOM_CONTENT_H
#define SUPPORT_RANDOM_CONTENT_H

#include "format/limits.h"
#include "support/dice.h"
#include "support/workshop.h"

/* The content's own databases, numbered as the model numbers them. The second is delayed. */
enum { DB_KEYS = BUILT_IN_DATABASES, DB_ROADS, RECIPE_DATABASES };

/* In the three masks, record `n` has the bit n % 64. All zeroes there is the first edition. */
typedef struct recipe {
    uint64_t seed;
    uint32_t counts[RECIPE_DATABASES];
    bool story_first;
    bool uses_time; /* choices that rest or are automatic, and `timesMade` and the year */
    bool uses_talk; /* entries that nest, and conversations, costs, outcomes and casts */

    uint64_t removed[RECIPE_DATABASES]; /* record 0 always stays, and stands in for the others */
    uint64_t renamed[RECIPE_DATABASES]; /* either ID has the other in `formerIds`; not scenarios */
    uint64_t revised[RECIPE_DATABASES]; /* its rules are rolled anew */
    uint64_t shuffle; /* other than 0, it reorders records, the calendar and menus */
    uint32_t wording; /* changes only text */
} recipe;

/* Mostly a dozen opportunities, now and then hundreds. Some databases may be empty. */
recipe random_recipe(uint64_t seed);

/* The same, but always within version 1 of the rules, as random_recipe is for one seed in four. */
recipe basic_recipe(uint64_t seed);

/* An object with a member for each file: its path, and its JSON. The caller owns it. */
json_t *recipe_files(const recipe *plan);

void recipe_write(const recipe *plan, const workshop *shop);
thorp_pack *recipe_bake(const recipe *plan);

typedef struct recipe_id {
    char text[40];
} recipe_id;

recipe_id recipe_id_of(const recipe *plan, uint32_t database, uint32_t number);
bool recipe_has(const recipe *plan, uint32_t database, uint32_t number);
const char *recipe_database_name(uint32_t database);

#endif
