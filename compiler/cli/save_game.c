#include "cli/save_game.h"

#include "tools/snapshot.h"

/* The bytes go through the compiler's own file layer, whose errors read the same on every system.
 */
const char *save_game(game *play, const char *path) {
    buffer bytes = {0};
    thorp_result result = take_snapshot(play->village, &bytes);
    const char *cause = result == THORP_OK
                            ? guarded_write(play->guard, path, buffer_text(&bytes), bytes.size)
                            : thorp_result_text(result);
    buffer_free(&bytes);
    return cause ? phrase(play, "cannot save %s: %s", path, cause) : NULL;
}
