#include "cli/published.h"

#include "base/memory.h"
#include "cli/folder.h"
#include "tools/diff/released.h"

exit_status published_open(path_slice paths, opened_add_ons *out) {
    out->sources = memory_allocate_zeroed(paths.count, sizeof *out->sources);
    out->list.items = memory_allocate(paths.count, sizeof *out->list.items);
    out->list.count = paths.count;
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (source_open_pack(path, &out->sources[i]) != EXIT_DONE) {
            return EXIT_FAULT;
        }
        if (!is_add_on(out->sources[i].pack)) {
            return fail("%s is a game's pack, and --add-on takes an add-on's", path);
        }
        out->list.items[i] = (published_add_on){path, out->sources[i].pack};
    }
    return EXIT_DONE;
}

void published_close(opened_add_ons *opened) {
    for (uint32_t i = 0; i < opened->list.count; i++) {
        source_close(&opened->sources[i]);
    }
    free(opened->sources);
    free(opened->list.items);
}

static const buffer *own_pack(const opened_source *source) {
    return source->add_on.size ? &source->add_on : &source->bytes;
}

exit_status published_judge(const invocation *call, const opened_source *before,
                            const opened_source *after, arena *pool, add_on_verdicts *verdicts) {
    opened_add_ons add_ons;
    opened_bases bases = {0};
    diagnostics *log = diagnostics_create();
    exit_status status = published_open(call->add_ons, &add_ons);
    if (status == EXIT_DONE && call->bases.count && !bases_open(&bases, call->bases, log)) {
        print_diagnostics(&(source_tree){.root = call->operands[1]}, diagnostics_settle(log));
        status = EXIT_FAULT;
    }
    if (status == EXIT_DONE) {
        *verdicts =
            judge_add_ons_of(own_pack(before), own_pack(after), &bases.base, add_ons.list, pool);
    }
    bases_close(&bases);
    diagnostics_destroy(log);
    published_close(&add_ons);
    return status;
}
