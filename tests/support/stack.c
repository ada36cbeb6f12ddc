#include "support/stack.h"

#include "driver/pipeline.h"
#include "platform/platform.h"
#include "support/testing.h"
#include "support/workshop.h"

static buffer bake_on(const char *folder, path_slice bases) {
    pipeline run;
    pipeline_options options = {.threads = 1, .embed_assets = true, .bases = bases};
    assert_true(pipeline_run(&run, folder, &options));
    buffer bytes = run.pack;
    run.pack = (buffer){0};
    pipeline_free(&run);
    return bytes;
}

pack_stack stack_bake(void) {
    pack_stack stack = {0};
    stack.files[STACK_GAME] = bake_on(THORP_SOURCE_DIR "/tests/add_ons/game", (path_slice){0});
    workshop shop;
    workshop_open(&shop);
    buffer path = {0};
    buffer_printf(&path, "%s/game.pack", shop.path);
    assert_true(platform_write_file(path.bytes, stack.files[STACK_GAME].bytes,
                                    stack.files[STACK_GAME].size));
    const char *base = path.bytes;
    stack.files[STACK_DLC] = bake_on(THORP_SOURCE_DIR "/tests/add_ons/dlc", (path_slice){&base, 1});
    stack.files[STACK_MOD] = bake_on(THORP_SOURCE_DIR "/tests/add_ons/mod", (path_slice){&base, 1});
    buffer_free(&path);
    workshop_close(&shop);
    for (int i = 0; i < STACK_SIZE; i++) {
        assert_ok(thorp_pack_open_memory(stack.files[i].bytes, stack.files[i].size, NULL,
                                         &stack.packs[i]));
    }
    return stack;
}

void stack_free(pack_stack *stack) {
    for (int i = 0; i < STACK_SIZE; i++) {
        thorp_pack_close(stack->packs[i]);
        buffer_free(&stack->files[i]);
    }
}

thorp_result link_all(thorp_pack *const *packs, uint32_t count, thorp_linker_desc desc,
                      thorp_linker **linker) {
    *linker = NULL;
    desc.size = sizeof desc;
    thorp_result result = thorp_linker_create(packs[0], &desc, linker);
    for (uint32_t i = 1; result == THORP_OK && i < count; i++) {
        result = thorp_linker_add(*linker, packs[i]);
    }
    return result == THORP_OK ? thorp_linker_link(*linker) : result;
}
