/* thorp dump: a pack or a save as JSON. */
#include "cli/source.h"
#include "driver/input.h"
#include "tools/dump/pack.h"
#include "tools/dump/save.h"

static exit_status dump_and_close(const char *path, opened_source *source) {
    thorp_result result = thorp_pack_verify_assets(source->pack);
    if (result == THORP_OK) {
        dump_pack(stdout, source->pack);
    }
    source_close(source);
    return result == THORP_OK
               ? EXIT_DONE
               : fail("cannot read the assets in %s: %s", path, thorp_result_text(result));
}

/* Takes over the bytes. */
static exit_status dump_bytes(const char *path, buffer bytes) {
    thorp_save *save = NULL;
    thorp_result result = thorp_save_open_memory(buffer_text(&bytes), bytes.size, NULL, &save);
    if (result == THORP_ERROR_WRONG_FILE) {
        opened_source source;
        exit_status status = source_open_bytes(path, bytes, &source);
        return status == EXIT_DONE ? dump_and_close(path, &source) : status;
    }
    buffer_free(&bytes);
    if (result != THORP_OK) {
        return fail("cannot read the save %s: %s", path, thorp_result_text(result));
    }
    dump_save(stdout, save);
    thorp_save_close(save);
    return EXIT_DONE;
}

static exit_status run(const invocation *call) {
    const char *path = call->operands[0];
    if (is_folder(path) || call->bases.count) {
        opened_source source;
        exit_status status = source_open_operand(call, false, &source);
        return status == EXIT_DONE ? dump_and_close(path, &source) : status;
    }
    /* Read before its kind is known, since a pipe can be read only once. */
    buffer bytes = {0};
    const char *cause = read_pack_or_save(path, &bytes);
    if (cause) {
        buffer_free(&bytes);
        return fail("cannot open %s: %s", path, cause);
    }
    return dump_bytes(path, bytes);
}

const command command_dump = {
    .name = "dump",
    .operands = "PACK|SAVE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print everything in a pack or a save as JSON",
    .details = "Each record of a pack is one line, so that grep and diff work on the output.\n",
    .example = "thorp dump game.pack | jq '.databases.villagers.records[].id'\n"
               "thorp dump bug.save\n",
    .options = (const flag[]){BASE_FLAG, {0}},
    .run = run,
};
