#include "tools/prove/sprawl.h"

#include "tools/keep_text.h"
#include "tools/prove/explain.h"

#include <inttypes.h>

enum { MOST_NAMED = 4, MOST_CODES_READ = 1 << 22 };

typedef struct variety {
    uint32_t variable;
    uint32_t values;
} variety;

typedef LIST(variety) variety_list;

static uint32_t count_values(const state_graph *map, const slot *at, uint32_t stride) {
    hash_map seen = {0};
    for (uint32_t i = 0; i < map->count; i += stride) {
        hash_map_add(&seen, story_key(0, slot_code(at, state_at(map, i)), 0, 0), 0);
    }
    uint32_t count = (uint32_t)seen.count;
    hash_map_free(&seen);
    return count;
}

static int compare_varieties(const void *left, const void *right) {
    const variety *a = left;
    const variety *b = right;
    int order = compare_indices(&b->values, &a->values);
    return order ? order : compare_indices(&a->variable, &b->variable);
}

/* Those with the most values first, in a spread of the states. */
static variety_list list_what_varies(const state_graph *map) {
    const slice *part = map->part;
    uint32_t stride = 1 + (uint32_t)((uint64_t)map->count * part->slots.count / MOST_CODES_READ);
    variety_list all = {0};
    for (uint32_t i = 0; i < part->slots.count; i++) {
        const slot *at = &part->slots.items[i];
        variety next = {at->variable, count_values(map, at, stride)};
        if (next.values > 1 && at->variable != VAR_BEGUN) {
            LIST_PUSH(all, next);
        }
    }
    LIST_SORT(all, compare_varieties);
    return all;
}

static void add_varieties(buffer *out, game *words, const story *tale, variety_list all) {
    for (uint32_t i = 0; i < all.count && i < MOST_NAMED; i++) {
        buffer_printf(out, "%s%s (%" PRIu32 " values)", i == 0 ? " What varies most: " : ", ",
                      name_variable(words, &tale->variables.items[all.items[i].variable]),
                      all.items[i].values);
    }
    if (all.count > MOST_NAMED) {
        buffer_printf(out, ", and %" PRIu32 " more", all.count - MOST_NAMED);
    }
    buffer_add_text(out, all.count > 0 ? "." : "");
}

const char *describe_sprawl(game *words, const state_graph *map) {
    buffer text = {0};
    buffer_printf(&text, "A search gave up after %s.", counted(words, map->count, "state"));
    variety_list all = list_what_varies(map);
    add_varieties(&text, words, map->part->tale, all);
    LIST_FREE(all);
    return keep_text(&words->scratch, &text);
}
