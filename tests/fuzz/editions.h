/* The packs that the fuzzed saves are made with and loaded into: one game, and patches of it. */
#ifndef FUZZ_EDITIONS_H
#define FUZZ_EDITIONS_H

#include "support/random_content.h"

enum { EDITION_COUNT = 4 };

static inline recipe edition_recipe(uint32_t edition) {
    recipe plan = random_recipe(1);
    for (int in = 0; in < RECIPE_DATABASES; in++) {
        plan.counts[in] = in == DB_OPPORTUNITIES || in == DB_CHOICES ? 12 : 3;
        plan.removed[in] = edition == 1 ? 0xAAA : 0;
        plan.renamed[in] = edition == 2 ? 0x555 : 0;
        plan.revised[in] = edition == 3 ? 0xFFF : 0;
    }
    plan.shuffle = edition / 2;
    plan.counts[DB_SYMBOLS] = 0;
    return plan;
}

#endif
