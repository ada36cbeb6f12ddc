/* The least that a game needs. Each run loads the save if there is one, plays a day in which it
 * gives everybody their first answer, and saves.
 *
 *     save_and_resume game.pack game.save
 */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <thorp.h>

/* A real game asks each list for its length first. A short buffer is still filled. */
enum { MOST = 256 };

static void show_lines(const thorp_pack *pack, thorp_id opportunity) {
    thorp_line lines[MOST];
    uint32_t count = 0;
    thorp_item_list_lines(pack, THORP_DB_OPPORTUNITIES, opportunity, NULL, lines, MOST, &count);
    for (uint32_t i = 0; i < count && i < MOST; i++) {
        printf("  %s\n", lines[i].text.data);
    }
}

static thorp_result answer(const thorp_pack *pack, thorp_village *village) {
    thorp_id first = 0;
    uint32_t count = 0;
    thorp_item_info info;
    thorp_slot_list_offers(village, &first, 1, &count);
    if (count == 0 || thorp_item_describe(pack, THORP_DB_CHOICES, first, NULL, &info) != THORP_OK) {
        return THORP_OK;
    }
    printf("  > %s\n", info.text.data);
    return thorp_choice_choose(village, first);
}

static thorp_result play_day(const thorp_pack *pack, thorp_village *village) {
    thorp_slot slots[MOST];
    uint32_t count = 0;
    thorp_result result = thorp_day_generate(village, NULL);
    thorp_day_list_slots(village, THORP_TODAY, slots, MOST, &count);
    for (thorp_event event; thorp_event_take(village, &event) == THORP_OK;) {
        if (event.kind == THORP_EVENT_DAY) {
            printf("Day %d\n", (int)event.value);
        }
    }
    for (uint32_t i = 0; result == THORP_OK && i < count && i < MOST; i++) {
        if (thorp_slot_open(village, slots[i].spawnpoint) == THORP_OK) {
            show_lines(pack, slots[i].opportunity);
            result = answer(pack, village);
        }
    }
    return result;
}

/* A save that is there but cannot be read is no new game: saving would replace it. */
static bool is_new_game(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno == ENOENT;
    }
    fclose(file);
    return false;
}

static thorp_result resume(thorp_village *village, const char *path) {
    thorp_save *save = NULL;
    thorp_result result = thorp_save_open_path(path, NULL, &save);
    if (result == THORP_OK) {
        result = thorp_village_load(village, save);
    }
    thorp_save_close(save);
    return result;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: save_and_resume GAME.pack GAME.save\n", stderr);
        return 2;
    }
    thorp_pack *pack = NULL;
    thorp_village *village = NULL;
    const char *file = argv[1];
    thorp_result result = thorp_pack_open_path(file, NULL, &pack);
    if (result == THORP_OK) {
        result = thorp_village_create(pack, NULL, &village);
    }
    if (result == THORP_OK) {
        file = argv[2];
        result = is_new_game(file) ? THORP_OK : resume(village, file);
    }
    if (result == THORP_OK) {
        result = play_day(pack, village);
    }
    if (result == THORP_OK) {
        result = thorp_village_save_path(village, file);
    }
    if (result != THORP_OK) {
        fprintf(stderr, "%s: %s\n", file, thorp_result_text(result));
    }
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return result == THORP_OK ? 0 : 1;
}
