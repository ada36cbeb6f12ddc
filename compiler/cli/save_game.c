#include "cli/save_game.h"

/* The bytes go through the compiler's own file layer, whose errors read the same on every system.
 */
const char *save_game(game *play, const char *path) {
    size_t size = 0;
    thorp_result result = thorp_village_save_memory(play->village, NULL, 0, &size);
    void *bytes = arena_take(&play->scratch, size);
    if (result == THORP_OK) {
        result = thorp_village_save_memory(play->village, bytes, size, &size);
    }
    const char *cause = result == THORP_OK ? guarded_write(play->guard, path, bytes, size)
                                           : thorp_result_text(result);
    return cause ? phrase(play, "cannot save %s: %s", path, cause) : NULL;
}
