#ifndef BASE_FETCH_H
#define BASE_FETCH_H

#include "base/arena.h"
#include "base/list.h"

#include <thorp.h>

typedef SLICE(thorp_id) id_slice;

/* Fills a SLICE, in the arena, from any `_list_` function of thorp.h, and gives its result. The
 * arguments are those before `out`, and are evaluated twice. After a failure the slice is empty. */
#define FETCH(pool, slice, function, ...)                                                          \
    ((slice).count = 0, function(__VA_ARGS__, NULL, 0, &(slice).count),                            \
     (slice).items = arena_take((pool), (slice).count * sizeof *(slice).items),                    \
     function(__VA_ARGS__, (slice).items, (slice).count, &(slice).count))

#endif
