/* Links a pack with the others of tests/add_ons, as the game or as an add-on, and plays the result.
 * Then bakes one of those add-ons with the pack as a base. */
#include "base/hash.h"
#include "base/memory.h"
#include "driver/pipeline.h"
#include "driver/render.h"
#include "fuzz/base_file.h"
#include "fuzz/sealed.h"
#include "fuzz/tour.h"
#include "support/stack.h"

#include <string.h>

static void read_notes(const thorp_linker *linker) {
    uint32_t count;
    INSIST(thorp_linker_list_notes(linker, NULL, 0, &count) == THORP_OK);
    thorp_note *notes = memory_allocate(count, sizeof *notes);
    INSIST(thorp_linker_list_notes(linker, notes, count, &count) == THORP_OK);
    for (uint32_t i = 0; i < count; i++) {
        INSIST(strlen(notes[i].message.data) == notes[i].message.length);
    }
    free(notes);
}

/* Whatever links must verify. */
static void play_result(const thorp_linker *linker, uint64_t seed) {
    size_t size;
    INSIST(thorp_linker_save_memory(linker, NULL, 0, &size) == THORP_OK);
    void *bytes = memory_allocate(size, 1);
    INSIST(thorp_linker_save_memory(linker, bytes, size, &size) == THORP_OK);
    thorp_pack *pack;
    INSIST(thorp_pack_open_memory(bytes, size, NULL, &pack) == THORP_OK);
    if (seed % 8 == 0) {
        tour_all(pack, seed);
    }
    thorp_pack_close(pack);
    free(bytes);
}

static void link_with_stack(thorp_pack *pack, uint64_t seed) {
    static pack_stack stack;
    if (!stack.packs[STACK_GAME]) {
        stack = stack_bake();
    }
    bool extended = is_add_on(pack);
    thorp_pack *packs[] = {extended ? stack.packs[STACK_GAME] : pack,
                           extended ? pack : stack.packs[STACK_DLC], stack.packs[STACK_DLC],
                           stack.packs[STACK_MOD]};
    thorp_linker_desc desc = {.flags = THORP_LINKER_SKIP_REFUSED, .allocator = &thrifty_allocator};
    thorp_linker *linker;
    thorp_result result = link_all(packs, sizeof packs / sizeof *packs, desc, &linker);
    /* No add-on can keep a sound game from being played. */
    INSIST(result == THORP_OK || (result == THORP_ERROR_DAMAGED && !extended));
    if (result == THORP_OK) {
        read_notes(linker);
        play_result(linker, seed);
    }
    thorp_linker_destroy(linker);
}

static void bake_on(const thorp_pack *pack, const uint8_t *file, size_t size) {
    const char *paths[] = {game_base_file(), other_base_file(file, size)};
    bool is_second = is_add_on(pack);
    pipeline run;
    pipeline_options options = {.threads = 1, .prove = true};
    options.bases = is_second ? (path_slice){paths, 2} : (path_slice){paths + 1, 1};
    pipeline_run(&run,
                 is_second ? THORP_SOURCE_DIR "/tests/add_ons/mod"
                           : THORP_SOURCE_DIR "/tests/add_ons/dlc",
                 &options);
    buffer shown = {0};
    render_diagnostics(&run.tree, diagnostics_settle(run.log), (render_style){.width = 80}, &shown);
    buffer_free(&shown);
    pipeline_free(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *file = sealed_copy(data, size);
    thorp_pack_desc trusted = {.size = sizeof trusted, .flags = THORP_PACK_TRUSTED};
    thorp_pack *pack;
    if (thorp_pack_open_memory(file, size, &trusted, &pack) == THORP_OK) {
        link_with_stack(pack, hash_bytes(data, size));
        bake_on(pack, file, size);
        thorp_pack_close(pack);
    }
    free(file);
    return 0;
}
