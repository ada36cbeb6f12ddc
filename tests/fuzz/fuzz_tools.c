/* Runs the tool's commands on a pack that verifies. An input that does not start as a pack is a
 * play script, for the content of some conformance tests. */
#include "base/hash.h"
#include "base/memory.h"
#include "format/pack.h"
#include "fuzz/sealed.h"
#include "fuzz/tour.h"
#include "support/all_tools.h"
#include "support/workshop.h"
#include "tools/play/seeds.h"
#include "tools/play/session.h"

#include <ctype.h>
#include <string.h>

static const char *const folders[] = {THORP_SOURCE_DIR "/tests/conformance/school/content",
                                      THORP_SOURCE_DIR "/tests/conformance/talk-harbour/content",
                                      THORP_SOURCE_DIR "/content"};

static thorp_pack *games[COUNT_OF(folders)];
static FILE *nowhere;

static void run_tools(const uint8_t *data, size_t size) {
    uint8_t *file = sealed_copy(data, size);
    thorp_pack *pack;
    if (thorp_pack_open_memory(file, size, NULL, &pack) == THORP_OK) {
        /* The first game is one of the seeds, so that diff meets records that both have. */
        uint64_t seed = hash_bytes(data, size);
        run_all_tools(nowhere, pack, seed % 4 == 0 ? pack : games[0], seed);
        thorp_pack_close(pack);
    }
    free(file);
}

/* `load` must read no file outside the working folder. */
static bool may_name_other_folder(const uint8_t *data, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '/' && (i == 0 || !isalpha(data[i - 1]))) {
            return true;
        }
    }
    return false;
}

/* People's scripts are read as a file is, and programs' as a pipe is. */
static void play_script(const thorp_pack *pack, FILE *stream, const view *answers) {
    game play = {.pack = pack};
    INSIST(begin_anew(&play, "fuzz", 0) == THORP_OK);
    console ui = session_open(play, answers, nowhere, false);
    script input;
    buffer error = {0};
    rewind(stream);
    bool goes_on = script_open(&input, "fuzz.play", stream, answers == &text_view, &error);
    while (goes_on) {
        goes_on = session_play_line(&ui, &input);
    }
    script_close(&input);
    buffer_free(&error);
    thorp_village_destroy(ui.play.village);
    session_close(&ui);
}

static void play_every_game(const uint8_t *data, size_t size) {
    FILE *stream = tmpfile();
    INSIST(stream && fwrite(data, 1, size, stream) == size);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        play_script(games[i], stream, (size + i) % 2 ? &text_view : &json_view);
    }
    fclose(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!nowhere) {
        nowhere = fopen("/dev/null", "wb");
        for (size_t i = 0; i < COUNT_OF(games); i++) {
            games[i] = bake_pack(folders[i]);
        }
    }
    INSIST(nowhere);
    if (size >= MAGIC_SIZE && memcmp(data, PACK_MAGIC, MAGIC_SIZE) == 0) {
        run_tools(data, size);
    } else if (size > 0 && !may_name_other_folder(data, size)) {
        play_every_game(data, size);
    }
    return 0;
}
