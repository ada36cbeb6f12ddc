/* Saves twice to one path and loads it, with a pack that is given by its path.
 *
 *     saving PACK
 */
#include <stdbool.h>
#include <stdio.h>
#include <thorp.h>

int main(int argc, char **argv) {
    thorp_pack *pack = NULL;
    thorp_village *village = NULL;
    thorp_save *save = NULL;
    thorp_save_info info;
    bool works = argc == 2 && thorp_pack_open_path(argv[1], NULL, &pack) == THORP_OK &&
                 thorp_village_create(pack, NULL, &village) == THORP_OK;
    for (int day = 0; works && day < 2; day++) {
        works = thorp_day_generate(village, NULL) == THORP_OK &&
                thorp_village_save_path(village, "game.save") == THORP_OK;
    }
    if (works && thorp_save_open_path("game.save", NULL, &save) == THORP_OK &&
        thorp_save_describe(save, &info) == THORP_OK) {
        printf("day %u\n", (unsigned)info.day);
    }
    thorp_save_close(save);
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return 0;
}
