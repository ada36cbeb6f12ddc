/* Guesses which added record a removed one has become. */
#include "tools/diff/comparison.h"

#include "diagnostics/nearest.h"

enum {
    MAX_GUESSES = 100, /* each looks at every added record */
    EVIDENCE_OF_NEAR_ID = 3,
    EVIDENCE_OF_SAMENESS = 2,
    EVIDENCE_OF_ONLY_PAIR = 1,
    EVIDENCE_NEEDED = 3
};

typedef struct candidate {
    const char *id;
    fingerprint print;
} candidate;

static const char *candidate_id(const void *candidates, uint32_t index) {
    return ((const candidate *)candidates)[index].id;
}

static unsigned shared_evidence(const fingerprint *left, const fingerprint *right) {
    unsigned evidence = 0;
    bool all_same = true;
    for (size_t i = 0; i < ASPECT_COUNT; i++) {
        all_same = all_same && left->of[i] == right->of[i];
        evidence += left->of[i] && left->of[i] == right->of[i] ? aspects[i].evidence : 0;
    }
    return evidence + (all_same ? EVIDENCE_OF_SAMENESS : 0);
}

static size_t shared_start(const char *left, const char *right) {
    size_t length = 0;
    while (left[length] && left[length] == right[length]) {
        length++;
    }
    return length;
}

/* Of two with the same evidence, takes the one whose ID begins more like the removed one's. */
static thorp_id guess(comparison *packs, const added_and_removed *records,
                      const candidate *candidates, pack_item removed) {
    const char *id = item_id(removed);
    const char *nearest = nearest_word(id, candidates, records->added.count, candidate_id);
    bool is_only_pair = records->added.count == 1 && records->removed.count == 1;
    fingerprint print = take_fingerprint(packs, removed);
    thorp_id best = 0;
    uint64_t best_score = 0;
    for (uint32_t i = 0; i < records->added.count; i++) {
        unsigned evidence = shared_evidence(&print, &candidates[i].print) +
                            (candidates[i].id == nearest ? EVIDENCE_OF_NEAR_ID : 0) +
                            (is_only_pair ? EVIDENCE_OF_ONLY_PAIR : 0);
        uint64_t score = (uint64_t)evidence << 32 | shared_start(id, candidates[i].id);
        if (evidence >= EVIDENCE_NEEDED && score > best_score) {
            best = records->added.items[i];
            best_score = score;
        }
    }
    return best;
}

thorp_id *guess_renames(comparison *packs, const added_and_removed *records) {
    thorp_id *guesses = ARENA_NEW(&packs->lasting, thorp_id, records->removed.count);
    if (records->removed.count == 0) {
        return guesses;
    }
    candidate *candidates = ARENA_NEW(&packs->lasting, candidate, records->added.count);
    for (uint32_t i = 0; i < records->added.count; i++) {
        pack_item added = {packs->after, records->database, records->added.items[i]};
        arena_reset(&packs->scratch);
        candidates[i] = (candidate){item_id(added), take_fingerprint(packs, added)};
    }
    for (uint32_t i = 0; i < records->removed.count && i < MAX_GUESSES; i++) {
        pack_item removed = {packs->before, records->database, records->removed.items[i]};
        guesses[i] = guess(packs, records, candidates, removed);
    }
    return guesses;
}
