#include "src/rules/pick.h"

#include "src/base/hash.h"
#include "src/rules/availability.h"
#include "src/rules/random.h"

/* The lowest is the best. */
static uint64_t pick_key(const thorp_village *village, pack_section list, uint32_t choice,
                         uint32_t speaker) {
    uint64_t recency = th_last_making_with(village, choice, speaker, AS_OF_NOW).number;
    uint64_t lowliness = falling_key(unzigzag(th_cell(village->pack, CHOICE_PRIORITY, choice)));
    return list == TOPIC_CHOICE ? recency << 32 | lowliness : lowliness << 32 | recency;
}

/* The rows are in ID order. */
static uint32_t pick(thorp_village *village, pack_section list, row_range rows, uint32_t speaker) {
    if (rows.first == rows.end) {
        return NONE;
    }
    moment now = th_moment(village, AS_OF_NOW);
    uint32_t *kept = village->scratch.contenders;
    uint32_t count = 0;
    uint64_t best = UINT64_MAX;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t choice = th_cell(village->pack, list, row);
        uint64_t key = pick_key(village, list, choice, speaker);
        if (key <= best &&
            th_is_available(&now, th_item(village->pack, DB_CHOICES, choice), speaker)) {
            count = key < best ? 0 : count;
            best = key;
            kept[count++] = choice;
        }
    }
    return count == 0 ? NONE : kept[th_draw(th_decide(village), 0) % count];
}

uint32_t th_pick_topic(thorp_village *village, row_range topics, uint32_t speaker) {
    return pick(village, TOPIC_CHOICE, topics, speaker);
}

uint32_t th_pick_outcome(thorp_village *village, uint32_t choice, uint32_t speaker) {
    return pick(village, OUTCOME_CHOICE, th_range(village->pack, CHOICE_OUTCOMES, choice), speaker);
}
