#include "check/solver/space.h"

#include "base/hash.h"

#include <string.h>

enum { WORD_BITS = 64 };

typedef struct layout {
    const index_list *objects;
    state_bits *fields; /* for each of them, with the value of state number 1 */
} layout;

/* A state takes as few bits as it can, within one word. */
static layout lay_out(space *found, const puzzle *problem, const index_list *objects) {
    state_bits *fields = ARENA_NEW(&found->pool, state_bits, objects->count);
    uint32_t used = 0;
    found->width = 1;
    for (uint32_t i = 0; i < objects->count; i++) {
        uint32_t bits = 1;
        while (problem->scene->objects.items[objects->items[i]].states.count > 1U << bits) {
            bits++;
        }
        if (used + bits > WORD_BITS) {
            found->width++;
            used = 0;
        }
        uint64_t unit = UINT64_C(1) << used;
        fields[i] = (state_bits){found->width - 1, ((1U << bits) - 1) * unit, unit};
        used += bits;
    }
    return (layout){objects, fields};
}

/* An object outside the part has no bits, and so reads as being in its first state. */
static state_bits bits_of(const layout *plan, object_state wanted) {
    const uint32_t *entry = NULL;
    if (plan->objects->count > 0) {
        entry = bsearch(&wanted.object, plan->objects->items, plan->objects->count, sizeof *entry,
                        compare_indices);
    }
    state_bits bits = entry ? plan->fields[entry - plan->objects->items] : (state_bits){.value = 1};
    bits.value *= wanted.state;
    return bits;
}

static space_move pack_move(space *found, const layout *plan, const puzzle_move *move) {
    space_move packed = {
        .step = move->step,
        .gold = move->gold,
        .needs = {bits_of(plan, move->needs[0]), bits_of(plan, move->needs[1])},
        .changes.items = ARENA_NEW(&found->pool, state_bits, move->changes.count),
    };
    for (uint32_t i = 0; i < move->changes.count; i++) {
        state_bits change = bits_of(plan, move->changes.items[i]);
        if (change.mask) {
            packed.changes.items[packed.changes.count++] = change;
        }
    }
    return packed;
}

static bool same_bits(const state_bits *a, const state_bits *b) {
    return a->word == b->word && a->mask == b->mask && a->value == b->value;
}

static const uint64_t *words_of(const space *found, uint32_t setting) {
    return (const uint64_t *)(const void *)found->settings.bytes + (size_t)setting * found->width;
}

/* The number of the setting in the scratch words. Two settings with one hash take successive keys.
 */
static uint32_t number_scratch(space *found, arrival way, uint32_t *budget) {
    size_t size = found->width * sizeof *found->scratch;
    uint64_t key = hash_bytes(found->scratch, size);
    for (uint32_t known; (known = hash_map_find(&found->numbers, key)) != NO_INDEX; key++) {
        if (memcmp(words_of(found, known), found->scratch, size) == 0) {
            return known;
        }
    }
    if (!budget || *budget == 0) {
        return NO_INDEX;
    }
    --*budget;
    buffer_add(&found->settings, found->scratch, size);
    LIST_PUSH(found->arrivals, way);
    return hash_map_add(&found->numbers, key, found->arrivals.count - 1);
}

void space_init(space *found, const puzzle *problem, const puzzle_part *part) {
    *found = (space){.moves.count = part->moves.count};
    layout plan = lay_out(found, problem, &part->objects);
    space_move *moves = found->moves.items = ARENA_NEW(&found->pool, space_move, part->moves.count);
    for (uint32_t i = part->moves.count; i-- > 0;) {
        moves[i] = pack_move(found, &plan, &problem->moves.items[part->moves.items[i]]);
        bool same_actor =
            i + 1 < part->moves.count && same_bits(&moves[i].needs[0], &moves[i + 1].needs[0]);
        moves[i].next_actor = same_actor ? moves[i + 1].next_actor : i + 1;
    }
    found->scratch = ARENA_NEW(&found->pool, uint64_t, found->width);
    number_scratch(found, (arrival){NO_INDEX, NO_INDEX}, &(uint32_t){1});
}

void space_free(space *found) {
    buffer_free(&found->settings);
    LIST_FREE(found->arrivals);
    hash_map_free(&found->numbers);
    arena_free(&found->pool);
}

static bool holds(const uint64_t *words, const state_bits *need) {
    return (words[need->word] & need->mask) == need->value;
}

uint32_t space_next_move(const space *found, uint32_t setting, uint32_t first) {
    const uint64_t *words = words_of(found, setting);
    while (first < found->moves.count) {
        const space_move *move = &found->moves.items[first];
        if (!holds(words, &move->needs[0])) {
            first = move->next_actor;
        } else if (!holds(words, &move->needs[1])) {
            first++;
        } else {
            break;
        }
    }
    return first;
}

uint32_t space_follow(space *found, uint32_t setting, uint32_t move, uint32_t *budget) {
    const space_move *made = &found->moves.items[move];
    if (made->changes.count == 0) {
        return setting;
    }
    memcpy(found->scratch, words_of(found, setting), found->width * sizeof *found->scratch);
    for (uint32_t i = 0; i < made->changes.count; i++) {
        const state_bits *change = &made->changes.items[i];
        uint64_t *word = &found->scratch[change->word];
        *word = (*word & ~change->mask) | change->value;
    }
    return number_scratch(found, (arrival){setting, made->step}, budget);
}

index_list space_path(const space *found, uint32_t setting) {
    index_list steps = {0};
    for (uint32_t at = setting; at != 0; at = found->arrivals.items[at].from) {
        LIST_PUSH(steps, 0);
    }
    for (uint32_t i = steps.count; i-- > 0; setting = found->arrivals.items[setting].from) {
        steps.items[i] = found->arrivals.items[setting].step;
    }
    return steps;
}
