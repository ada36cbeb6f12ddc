/* A tiny game, which CMakeLists.txt, Makefile and build.ninja each build: game game.pack */
#include "game_ids.h"

#include <stdio.h>
#include <thorp.h>

static thorp_result play(const thorp_pack *pack) {
    thorp_village *village = NULL;
    thorp_item_info answer;
    thorp_result result = thorp_village_create(pack, NULL, &village);
    if (result == THORP_OK) {
        result = thorp_day_generate(village, NULL);
    }
    if (result == THORP_OK) {
        result = thorp_slot_open(village, GAME_spawnpoints_ID_quay);
    }
    if (result == THORP_OK) {
        /* If a writer removes this choice, the game no longer compiles. */
        result = thorp_choice_choose(village, GAME_choices_ID_board);
    }
    if (result == THORP_OK) {
        result = thorp_item_describe(pack, THORP_DB_CHOICES, GAME_choices_ID_board, NULL, &answer);
    }
    if (result == THORP_OK) {
        puts(answer.text.data);
    }
    thorp_village_destroy(village);
    return result;
}

int main(int argc, char **argv) {
    thorp_pack *pack = NULL;
    thorp_result result = thorp_pack_open_path(argc > 1 ? argv[1] : "game.pack", NULL, &pack);
    if (result == THORP_OK) {
        result = play(pack);
    }
    if (result != THORP_OK) {
        fprintf(stderr, "%s\n", thorp_result_text(result));
    }
    thorp_pack_close(pack);
    return result == THORP_OK ? 0 : 1;
}
