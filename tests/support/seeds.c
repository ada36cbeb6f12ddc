#include "support/seeds.h"

#include <stdlib.h>

void for_each_seed(uint64_t count, void property(uint64_t seed)) {
    const char *range = getenv("THORP_SEEDS");
    char *rest = NULL;
    uint64_t first = range ? strtoull(range, &rest, 10) : 1;
    uint64_t last = !range ? count : *rest == '-' ? strtoull(rest + 1, NULL, 10) : first;
    for (uint64_t seed = first; seed <= last; seed++) {
        property(seed);
    }
}
