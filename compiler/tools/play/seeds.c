#include "tools/play/seeds.h"

#include "tools/play/refusals.h"
#include "tools/play/words.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SEEDS = 100000 };

/* None if the word is not a number of seeds. */
static text_slice numbered_seeds(game *play, const char *word) {
    int64_t count = 0;
    if (!parse_integer(word, &count) || count < 1 || count > MOST_SEEDS) {
        return (text_slice){0};
    }
    text_slice seeds = {ARENA_NEW(&play->scratch, const char *, (size_t)count), (uint32_t)count};
    seeds.items[0] = DEFAULT_SEED;
    for (uint32_t i = 1; i < seeds.count; i++) {
        seeds.items[i] = phrase(play, DEFAULT_SEED "-%" PRIu32, i + 1);
    }
    return seeds;
}

text_slice seeds_of_command(game *play, text_slice words) {
    if (words.count > 1 && strcmp(words.items[0], "seed") == 0) {
        return (text_slice){words.items + 1, words.count - 1};
    }
    return words.count == 2 && strcmp(words.items[0], "seeds") == 0
               ? numbered_seeds(play, words.items[1])
               : (text_slice){0};
}

thorp_result begin_anew(game *play, const char *seed, uint32_t counter) {
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = transcript_flag(play->pack),
                               .seed = seed,
                               .counter = counter};
    thorp_village *village = NULL;
    thorp_result result = thorp_village_create(play->pack, &desc, &village);
    if (result == THORP_OK) {
        thorp_village_destroy(play->village);
        play->village = village;
    }
    return result;
}

const char *run_seed(console *ui, text_slice operands) {
    if (ui->has_begun) {
        return "seeds are named once, by the first command of a new game";
    }
    thorp_village_info status = game_status(&ui->play);
    bool is_named = false;
    for (uint32_t i = 0; !is_named && i < operands.count; i++) {
        is_named = strcmp(operands.items[i], status.seed.data) == 0;
    }
    const char *fault =
        is_named ? NULL : refusal(begin_anew(&ui->play, operands.items[0], status.counter));
    if (!fault) {
        ui->view->seed(ui);
    }
    return fault;
}

const char *run_seeds(console *ui, text_slice operands) {
    text_slice seeds = numbered_seeds(&ui->play, operands.items[0]);
    return seeds.count ? run_seed(ui, seeds)
                       : phrase(&ui->play, "\"%s\" is not a number of seeds from 1 to %d",
                                operands.items[0], MOST_SEEDS);
}
