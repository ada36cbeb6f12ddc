#include "tools/play/operands.h"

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

const char *find_item(game *play, thorp_id database, const char *noun, const char *word,
                      thorp_id *item) {
    thorp_item_info info = {0};
    *item = word_id(play, word);
    if (thorp_item_describe(play->pack, database, *item, NULL, &info) == THORP_OK) {
        return NULL;
    }
    return phrase(play, "there is no %s \"%s\"%s", noun, word, advice_on(play, database, word));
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
