/* thorp dump: a pack or a save as JSON. */
#include "cli/source.h"
#include "tools/dump/pack.h"
#include "tools/dump/save.h"

static exit_status dump_pack_at(const char *path) {
    opened_source source;
    exit_status status = source_open(path, false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    thorp_result result = thorp_pack_verify_assets(source.pack);
    if (result == THORP_OK) {
        dump_pack(stdout, source.pack);
    }
    source_close(&source);
    return result == THORP_OK
               ? EXIT_DONE
               : fail("cannot read the assets in %s: %s", path, thorp_result_text(result));
}

static exit_status run(const invocation *call) {
    const char *path = call->operands[0];
    thorp_save *save = NULL;
    thorp_result result = thorp_save_open_path(path, NULL, &save);
    if (result == THORP_ERROR_WRONG_FILE || result == THORP_ERROR_READ) {
        return dump_pack_at(path);
    }
    if (result != THORP_OK) {
        return fail("cannot read the save %s: %s", path, thorp_result_text(result));
    }
    dump_save(stdout, save);
    thorp_save_close(save);
    return EXIT_DONE;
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
    .run = run,
};
