#include "src/rules/tournament.h"

enum { FAMILY_BYTES = CHILDREN * sizeof(uint64_t) };

static size_t whole_families(size_t nodes) {
    return (nodes + CHILDREN - 1) / CHILDREN * CHILDREN;
}

static uint32_t depth_in_bits(uint32_t leaf_count) {
    uint32_t bits = TURN_BITS;
    while (UINT32_C(1) << bits < leaf_count) {
        bits += TURN_BITS;
    }
    return bits;
}

uint64_t th_tournament_words(uint32_t leaf_count) {
    return (UINT64_C(1) << depth_in_bits(leaf_count)) + whole_families(leaf_count) + CHILDREN;
}

tournament th_tournament_make(uint64_t *words, uint32_t leaf_count, uint32_t room_for_path) {
    uint32_t bits = depth_in_bits(leaf_count);
    uint32_t path_bits = room_for_path < bits ? room_for_path - room_for_path % TURN_BITS : bits;
    tournament tree = {
        .nodes = words + (FAMILY_BYTES - (uintptr_t)words % FAMILY_BYTES) / sizeof *words,
        .first_leaf = UINT32_C(1) << bits,
        .path_bits = path_bits,
        .path_shift = bits - path_bits,
    };
    tree.leaves = tree.nodes + tree.first_leaf;
    /* Of each level, only the families that have a leaf below them are ever read. */
    for (size_t first = tree.first_leaf, count = leaf_count; first > 0; first /= CHILDREN) {
        count = whole_families(count);
        for (size_t node = first; node < first + count; node++) {
            tree.nodes[node] = OUT_OF_PLAY;
        }
        count /= CHILDREN;
    }
    tree.nodes[0] = 0;
    return tree;
}

void th_tournament_settle(const tournament *tree, row_range leaves) {
    if (leaves.first == leaves.end) {
        return;
    }
    size_t first = tree->first_leaf + leaves.first;
    size_t last = tree->first_leaf + leaves.end - 1;
    while (first >= CHILDREN) {
        first /= CHILDREN;
        last /= CHILDREN;
        for (size_t node = first; node <= last; node++) {
            th_settle_node(tree->nodes, node);
        }
    }
}

uint32_t th_search_lowest(const tournament *tree) {
    uint64_t key = th_lowest_key(tree);
    size_t node = (tree->first_leaf >> tree->path_shift) + th_path_in(tree, key);
    while (node < tree->first_leaf) {
        for (node *= CHILDREN; tree->nodes[node] != key;) {
            if (++node % CHILDREN == 0) {
                return NONE;
            }
        }
    }
    return (uint32_t)(node - tree->first_leaf);
}
