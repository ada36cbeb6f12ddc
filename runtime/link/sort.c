#include "link/sort.h"

/* ---- A radix sort, from the lowest digit ---- */

enum { DIGIT_BITS = 10, DIGITS = 1 << DIGIT_BITS };

typedef struct sort_keys {
    const uint8_t *first;
    size_t stride;
} sort_keys;

static uint32_t key_of(sort_keys keys, uint32_t index) {
    uint32_t key;
    memcpy(&key, keys.first + index * keys.stride, sizeof key);
    return key;
}

static void sort_by_digit(const number_list *order, sort_keys keys, unsigned shift,
                          uint32_t *sorted) {
    uint32_t next[DIGITS + 1] = {0};
    for (uint32_t i = 0; i < order->count; i++) {
        next[(key_of(keys, order->items[i]) >> shift) % DIGITS + 1]++;
    }
    for (uint32_t digit = 0; digit < DIGITS; digit++) {
        next[digit + 1] += next[digit];
    }
    for (uint32_t i = 0; i < order->count; i++) {
        sorted[next[(key_of(keys, order->items[i]) >> shift) % DIGITS]++] = order->items[i];
    }
}

thorp_result th_order_begin(const thorp_allocator *allocator, number_list *order, uint32_t count) {
    TRY(ARRAY_RESERVE(allocator, *order, count));
    for (uint32_t i = 0; i < count; i++) {
        ARRAY_PUSH(*order, i);
    }
    return THORP_OK;
}

thorp_result th_order_sort(const thorp_allocator *allocator, number_list *order,
                           const uint32_t *first_key, size_t stride) {
    sort_keys keys = {(const uint8_t *)first_key, stride};
    uint64_t used_bits = 0;
    for (uint32_t i = 0; i < order->count; i++) {
        used_bits |= key_of(keys, order->items[i]);
    }
    number_list sorted = {0};
    TRY(ARRAY_RESERVE(allocator, sorted, used_bits ? order->count : 0));
    for (unsigned shift = 0; used_bits >> shift; shift += DIGIT_BITS) {
        sort_by_digit(order, keys, shift, sorted.items);
        sorted.count = order->count;
        number_list spare = *order;
        *order = sorted;
        sorted = spare;
    }
    ARRAY_RELEASE(allocator, sorted);
    return THORP_OK;
}

/* ---- A merge sort, for orders that no number gives ---- */

/* Merges the run at `items` with the one that follows it, up to `end`. */
static void merge_runs(uint32_t *items, uint32_t middle, uint32_t end, uint32_t *spare,
                       comes_before *is_before, const void *context) {
    memcpy(spare, items, middle * sizeof *items);
    for (uint32_t left = 0, right = middle, out = 0; left < middle; out++) {
        bool takes_right = right < end && is_before(context, items[right], spare[left]);
        items[out] = takes_right ? items[right++] : spare[left++];
    }
}

thorp_result th_order_sort_by(const thorp_allocator *allocator, number_list *order,
                              comes_before *is_before, const void *context) {
    number_list spare = {0};
    for (uint32_t width = 1; width < order->count; width *= 2) {
        for (uint32_t first = 0; first < order->count - width; first += 2 * width) {
            uint32_t *run = order->items + first;
            uint32_t rest = order->count - first;
            if (is_before(context, run[width], run[width - 1])) {
                TRY(ARRAY_RESERVE(allocator, spare, order->count));
                merge_runs(run, width, rest < 2 * width ? rest : 2 * width, spare.items, is_before,
                           context);
            }
        }
    }
    ARRAY_RELEASE(allocator, spare);
    return THORP_OK;
}
