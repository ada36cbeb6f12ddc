#include "tools/play/saves.h"

#include "driver/input.h"
#include "platform/platform.h"
#include "tools/play/refusals.h"
#include "tools/snapshot.h"

#include <string.h>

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
    if (!cause) {
        *findings = findings_of_load(play, save);
    }
    thorp_save_close(save);
    return cause ? phrase(play, "cannot load %s: %s", path, cause) : NULL;
}

static kept_save *find_kept(const console *ui, const char *name) {
    for (uint32_t i = 0; i < ui->kept_saves.count; i++) {
        if (strcmp(buffer_text(&ui->kept_saves.items[i].name), name) == 0) {
            return &ui->kept_saves.items[i];
        }
    }
    return NULL;
}

const char *save_as(console *ui, const char *name) {
    if (ui->save) {
        return ui->save(&ui->play, name);
    }
    if (!find_kept(ui, name)) {
        kept_save added = {0};
        buffer_add_text(&added.name, name);
        LIST_PUSH(ui->kept_saves, added);
    }
    return refusal(take_snapshot(ui->play.village, &find_kept(ui, name)->bytes));
}

/* The name as it is, unless only the script's folder has such a file. */
static const char *path_of_save(console *ui, const char *name) {
    const char *script = ui->script_path;
    file_status found;
    if (!script || platform_stat(name, &found)) {
        return name;
    }
    const char *beside =
        phrase(&ui->play, "%.*s%s", (int)(path_name(script) - script), script, name);
    return platform_stat(beside, &found) ? beside : name;
}

const char *load_from(console *ui, const char *name, finding_slice *findings) {
    const kept_save *kept = find_kept(ui, name);
    *findings = (finding_slice){0};
    return kept ? refusal(restore_snapshot(ui->play.village, &kept->bytes))
                : load_game(&ui->play, path_of_save(ui, name), findings);
}
