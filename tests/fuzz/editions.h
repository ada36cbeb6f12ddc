/* The packs that the fuzzed saves are made with and loaded into: one game, and patches of it. */
#ifndef FUZZ_EDITIONS_H
#define FUZZ_EDITIONS_H

#include "support/random_content.h"

enum { EDITION_COUNT = 4 };

static inline recipe edition_recipe(uint32_t edition) {
    recipe plan = random_recipe(1);
    for (int database = 0; database < RECIPE_DATABASES; database++) {
        plan.counts[database] = database == DB_OPPORTUNITIES || database == DB_CHOICES ? 12 : 3;
        plan.removed[database] = edition == 1 ? 0xAAA : 0;
        plan.renamed[database] = edition == 2 ? 0x555 : 0;
        plan.revised[database] = edition == 3 ? 0xFFF : 0;
    }
    plan.counts[DB_SYMBOLS] = 0;
    return plan;
}

#endif
