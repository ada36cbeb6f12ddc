#include "tools/play/operands.h"

#include "base/memory.h"
#include "diagnostics/nearest.h"
#include "tools/play/queries.h"
#include "tools/play/words.h"

#include <inttypes.h>
#include <string.h>

typedef struct known_items {
    const game *play;
    thorp_id database;
    id_slice items;
} known_items;

static const char *known_id(const void *known, uint32_t index) {
    const known_items *all = known;
    return id_of(all->play, all->database, all->items.items[index]);
}

static const char *advice_on(game *play, thorp_id database, const char *word) {
    enum { MOST_COMPARED = 20000 }; /* beyond which a refusal would be slow */
    if (strstr(word, "“") == word || strstr(word, "‘") == word) {
        return "; curly quotes do not quote, so use straight ones";
    }
    known_items known = {play, database, all_items(play, database)};
    const char *nearest = known.items.count <= MOST_COMPARED
                              ? nearest_word(word, &known, known.items.count, known_id)
                              : NULL;
    return nearest ? phrase(play, "; did you mean \"%s\"?", nearest) : "";
}

static bool has_item(const game *play, thorp_id database, thorp_id item) {
    thorp_item_info info;
    return thorp_item_describe(play->pack, database, item, NULL, &info) == THORP_OK;
}

const char *find_item(game *play, thorp_id database, const char *noun, const char *word,
                      thorp_id *item) {
    *item = word_id(play, word);
    if (has_item(play, database, *item)) {
        return NULL;
    }
    return phrase(play, "there is no %s \"%s\"%s", noun, word, advice_on(play, database, word));
}

static const struct explainable {
    thorp_id database;
    const char *prefix;
    const char *noun;
} explainables[] = {
    {THORP_DB_OPPORTUNITIES, "opportunities/", "opportunity"},
    {THORP_DB_VILLAGERS, "villagers/", "villager"},
    {THORP_DB_CHOICES, "choices/", "choice"},
};

/* The kind that has the ID, or else one with an ID like it, or else the first. */
static const struct explainable *likeliest_kind(game *play, const char *word) {
    for (size_t i = 0; i < COUNT_OF(explainables); i++) {
        if (has_item(play, explainables[i].database, word_id(play, word))) {
            return &explainables[i];
        }
    }
    for (size_t i = 0; i < COUNT_OF(explainables); i++) {
        if (*advice_on(play, explainables[i].database, word)) {
            return &explainables[i];
        }
    }
    return &explainables[0];
}

const char *find_explainable(game *play, const char *word, thorp_id *database, thorp_id *item) {
    const struct explainable *kind = likeliest_kind(play, word);
    bool is_known = has_item(play, kind->database, word_id(play, word));
    for (size_t i = 0; !is_known && i < COUNT_OF(explainables); i++) {
        if (strstr(word, explainables[i].prefix) == word) {
            kind = &explainables[i];
            word += strlen(kind->prefix);
            break;
        }
    }
    *database = kind->database;
    return find_item(play, kind->database, kind->noun, word, item);
}

const char *find_phase(game *play, const char *word, thorp_id *phase) {
    if (phase_count(play) == 0) {
        return "this game has no phases";
    }
    return word ? find_item(play, THORP_DB_PHASES, "phase", word, phase) : NULL;
}

/* The boards come first, since a save may have one of a phase that the pack lacks. */
const char *find_board(game *play, uint32_t day, const char *word, uint32_t *key) {
    SLICE(thorp_board) boards;
    FETCH(&play->scratch, boards, thorp_day_list_boards, play->village, day);
    thorp_id phase = word_id(play, word);
    for (uint32_t i = 0; i < boards.count; i++) {
        if (boards.items[i].phase == phase) {
            *key = boards.items[i].key;
            return NULL;
        }
    }
    const char *fault = find_phase(play, word, &phase);
    return fault ? fault : phrase(play, "day %" PRIu32 " had no board in \"%s\"", day, word);
}

const char *find_object(game *play, const char *word, thorp_id *object) {
    thorp_id scenario = game_status(play).scenario;
    if (!scenario) {
        return thorp_result_text(THORP_ERROR_NO_RUN);
    }
    uint32_t states = 0;
    *object = word_id(play, word);
    if (thorp_object_list_states(play->pack, scenario, *object, NULL, 0, &states) == THORP_OK) {
        return NULL;
    }
    return phrase(play, "the scenario \"%s\" has no object \"%s\"",
                  id_of(play, THORP_DB_SCENARIOS, scenario), word);
}

const char *find_count(game *play, const char *word, uint32_t *count) {
    int64_t number = 0;
    if (!parse_integer(word, &number) || number < 1 || number > INT32_MAX) {
        return phrase(play, "\"%s\" is not a whole number from 1 to %" PRId32, word, INT32_MAX);
    }
    *count = (uint32_t)number;
    return NULL;
}
