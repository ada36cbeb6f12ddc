#include "cli/save_game.h"

#include "platform/platform.h"

#include <errno.h>
#include <string.h>

/* The bytes go through the compiler's own file layer, whose errors read the same on every system.
 */
const char *save_game(game *play, const char *path) {
    size_t size = 0;
    thorp_result result = thorp_village_save_memory(play->village, NULL, 0, &size);
    void *bytes = arena_take(&play->scratch, size);
    if (result == THORP_OK) {
        result = thorp_village_save_memory(play->village, bytes, size, &size);
    }
    if (result == THORP_OK && platform_write_file(path, bytes, size)) {
        return NULL;
    }
    return phrase(play, "cannot save %s: %s", path,
                  result == THORP_OK ? strerror(errno) : thorp_result_text(result));
}
