#include "tools/play/saves.h"

#include "driver/input.h"

static const char *open_save(const char *path, thorp_save **save) {
    buffer bytes = {0};
    const char *cause = read_pack_or_save(path, &bytes);
    if (!cause) {
        thorp_result result = thorp_save_open_memory(buffer_text(&bytes), bytes.size, NULL, save);
        cause = result == THORP_OK                 ? NULL
                : result == THORP_ERROR_WRONG_FILE ? "it is not a save"
                                                   : thorp_result_text(result);
    }
    buffer_free(&bytes);
    return cause;
}

static const char *misfit(game *play, const thorp_save *save, thorp_result result) {
    thorp_save_info saved;
    thorp_pack_info baked;
    thorp_save_describe(save, &saved);
    thorp_pack_describe(play->pack, &baked);
    switch (result) {
    case THORP_OK: return NULL;
    case THORP_ERROR_OTHER_PROJECT:
        return phrase(play, "it is a save of the project \"%s\", and this is \"%s\"",
                      saved.project.data, baked.project.data);
    case THORP_ERROR_CHAPTER_GONE:
        return phrase(play, "its chapter \"%s\" is gone, and no chapter is marked \"fallback\"",
                      saved.chapter.data);
    default: return thorp_result_text(result);
    }
}

const char *load_game(game *play, const char *path, finding_slice *findings) {
    thorp_save *save = NULL;
    const char *cause = open_save(path, &save);
    cause = cause ? cause : misfit(play, save, thorp_village_load(play->village, save));
    thorp_save_close(save);
    if (cause) {
        return phrase(play, "cannot load %s: %s", path, cause);
    }
    FETCH(&play->scratch, *findings, thorp_village_list_findings, play->village);
    return NULL;
}
