#include "fuzz/base_file.h"

#include "fuzz/tour.h"
#include "platform/platform.h"
#include "support/workshop.h"

static workshop shop;
static buffer game_path;
static buffer other_path;

static void remove_files(void) {
    workshop_close(&shop);
    buffer_free(&game_path);
    buffer_free(&other_path);
}

static void make_files(void) {
    if (shop.path[0]) {
        return;
    }
    workshop_open(&shop);
    atexit(remove_files);
    buffer_printf(&game_path, "%s/game.pack", shop.path);
    buffer_printf(&other_path, "%s/other.pack", shop.path);
    buffer game = bake_bytes(THORP_SOURCE_DIR "/tests/add_ons/game");
    INSIST(platform_write_file(game_path.bytes, game.bytes, game.size));
    buffer_free(&game);
}

const char *game_base_file(void) {
    make_files();
    return game_path.bytes;
}

const char *other_base_file(const void *bytes, size_t size) {
    make_files();
    INSIST(platform_write_file(other_path.bytes, bytes, size));
    return other_path.bytes;
}
