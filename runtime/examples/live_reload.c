/* A running game that takes up a rebaked pack, and keeps its state. Each Enter plays a day.
 *
 *     thorp bake content -o game.pack --watch &
 *     live_reload game.pack
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <thorp.h>

typedef struct game {
    thorp_pack *pack;
    thorp_village *village;
} game;

static thorp_result game_start(const char *path, game *started) {
    thorp_village_desc desc = {
        .size = sizeof desc, .flags = THORP_VILLAGE_NO_EVENTS, .seed = "live"};
    thorp_result result = thorp_pack_open_path(path, NULL, &started->pack);
    return result == THORP_OK ? thorp_village_create(started->pack, &desc, &started->village)
                              : result;
}

static void game_end(game ended) {
    thorp_village_destroy(ended.village);
    thorp_pack_close(ended.pack);
}

/* A save in memory carries the game across, just as it would across a patch. */
static thorp_result carry_over(const thorp_village *from, thorp_village *to) {
    size_t size = 0;
    thorp_result result = thorp_village_save_memory(from, NULL, 0, &size);
    void *bytes = result == THORP_OK ? malloc(size) : NULL;
    thorp_save *save = NULL;
    result = bytes ? thorp_village_save_memory(from, bytes, size, &size) : THORP_ERROR_MEMORY;
    if (result == THORP_OK) {
        result = thorp_save_open_memory(bytes, size, NULL, &save);
    }
    if (result == THORP_OK) {
        result = thorp_village_load(to, save);
    }
    thorp_save_close(save);
    free(bytes);
    return result;
}

/* The old pack is let go last, so that play goes on with it if any step fails. */
static void take_up(const char *path, game *running) {
    game fresh = {0};
    thorp_result result = game_start(path, &fresh);
    if (result == THORP_OK) {
        result = carry_over(running->village, fresh.village);
    }
    if (result != THORP_OK) {
        printf("Keeping the old pack: %s\n", thorp_result_text(result));
        game_end(fresh);
        return;
    }
    puts("Took up the new pack.");
    game_end(*running);
    *running = fresh;
}

static bool has_changed(const char *path, struct stat *seen) {
    struct stat now;
    if (stat(path, &now) != 0) {
        return false;
    }
    bool changed = now.st_mtime != seen->st_mtime || now.st_ino != seen->st_ino ||
                   now.st_size != seen->st_size;
    *seen = now;
    return changed;
}

static void play_day(game running) {
    thorp_day_info day = {0};
    thorp_day_generate(running.village, NULL);
    thorp_day_describe(running.village, THORP_TODAY, &day);
    printf("Day %u\n", (unsigned)day.number);

    enum { SHOWN = 32 };
    thorp_slot slots[SHOWN];
    uint32_t count = 0;
    thorp_day_list_slots(running.village, THORP_TODAY, slots, SHOWN, &count);
    for (uint32_t i = 0; i < count && i < SHOWN; i++) {
        thorp_item_info talk;
        if (thorp_item_describe(running.pack, THORP_DB_OPPORTUNITIES, slots[i].opportunity, NULL,
                                &talk) == THORP_OK) {
            printf("  %s: %s\n", talk.id_text.data,
                   talk.name.length ? talk.name.data : talk.text.data);
        }
    }
    puts("Press Enter for the next day.");
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: live_reload GAME.pack\n", stderr);
        return 2;
    }
    struct stat seen = {0};
    has_changed(argv[1], &seen);
    game running = {0};
    thorp_result result = game_start(argv[1], &running);
    if (result != THORP_OK) {
        fprintf(stderr, "%s: %s\n", argv[1], thorp_result_text(result));
    }
    for (int key = '\n'; result == THORP_OK && key != EOF; key = getchar()) {
        if (key == '\n') {
            if (has_changed(argv[1], &seen)) {
                take_up(argv[1], &running);
            }
            play_day(running);
        }
    }
    game_end(running);
    return result == THORP_OK ? 0 : 1;
}
