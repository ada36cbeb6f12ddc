/* Uses what the tool does not: a pack inside another file, a fresh seed, and a save that fails.
 *
 *     probe ARCHIVE OFFSET LENGTH
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <thorp.h>
#include <unistd.h>

static void need(thorp_result result, thorp_result expected) {
    if (result != expected) {
        fprintf(stderr, "expected %d, but: %s\n", (int)expected, thorp_result_text(result));
        exit(1);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        return 2;
    }
    uint64_t offset = strtoull(argv[2], NULL, 10);
    uint64_t length = strtoull(argv[3], NULL, 10);
    thorp_pack *pack = NULL;
    need(thorp_pack_open_path("absent.pack", NULL, &pack), THORP_ERROR_READ);
    need(thorp_pack_open_path(".", NULL, &pack), THORP_ERROR_READ);

    int archive = open(argv[1], O_RDONLY);
    need(thorp_pack_open_descriptor(archive, offset, length - 1, NULL, &pack),
         THORP_ERROR_TRUNCATED);
    need(thorp_pack_open_descriptor(archive, offset, length, NULL, &pack), THORP_OK);
    close(archive);

    thorp_village *village = NULL;
    thorp_village_info info;
    need(thorp_village_create(pack, NULL, &village), THORP_OK);
    need(thorp_day_generate(village, NULL), THORP_OK);
    need(thorp_village_save_path(village, "absent/game.save"), THORP_ERROR_WRITE);
    need(thorp_village_describe(village, &info), THORP_OK);
    puts(info.seed.data);

    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return 0;
}
