#include "driver/bases.h"

#include "base/memory.h"
#include "driver/input.h"

#include <string.h>

/* ---- Linking ---- */

static void report_failure(const linking *done, place at, diagnostics *log) {
    bool has_refusal = false;
    for (uint32_t i = 0; i < done->notes.count; i++) {
        const thorp_note *note = &done->notes.items[i];
        if (note->is_refusal) {
            report(log, CODE_BAD_BASE, at, "the packs cannot be linked: %s", note->message.data);
            has_refusal = true;
        }
    }
    if (!has_refusal) {
        report(log, CODE_BAD_BASE, at, "the packs cannot be linked: %s",
               thorp_result_text(done->result));
    }
}

/* With `last` after the base's packs, unless it is NULL. Reports a failure. */
static linking link_bases(const base_packs *base, const thorp_pack *last, place at,
                          diagnostics *log) {
    pack_list packs = {0};
    for (uint32_t i = 0; i < base->packs.count; i++) {
        LIST_PUSH(packs, base->packs.items[i].pack);
    }
    if (last) {
        LIST_PUSH(packs, last);
    }
    linking done = link_packs(&packs, 0);
    LIST_FREE(packs);
    if (done.result != THORP_OK) {
        report_failure(&done, at, log);
    }
    return done;
}

bool bases_link(const opened_bases *bases, const buffer *add_on_bytes, place at, buffer *out,
                diagnostics *log) {
    thorp_pack *last;
    thorp_result result =
        thorp_pack_open_memory(buffer_text(add_on_bytes), add_on_bytes->size, NULL, &last);
    if (result != THORP_OK) {
        report(log, CODE_BAD_BASE, at, "the add-on's pack cannot be linked: %s",
               thorp_result_text(result));
        return false;
    }
    linking done = link_bases(&bases->base, last, at, log);
    bool is_linked = done.result == THORP_OK;
    if (is_linked) {
        buffer_truncate(out, 0);
        add_linked_pack(out, &done);
    }
    linking_free(&done);
    thorp_pack_close(last);
    return is_linked;
}

/* ---- Opening ---- */

static bool is_in_its_place(const base_pack *next, bool is_first, diagnostics *log) {
    if (is_first == is_add_on(next->pack)) {
        diagnostic *entry =
            report(log, CODE_BAD_BASE, NOWHERE,
                   is_first ? "%s is an add-on's pack, and the first base must be the game's"
                            : "%s is a game's pack, and only the first base can be one",
                   next->path);
        diagnostic_suggest(entry, "name the game's pack first, and then the add-ons' in the order "
                                  "of linking");
        return false;
    }
    if (!*next->id) {
        diagnostic *entry = report(log, CODE_BAD_BASE, NOWHERE,
                                   "%s has no project ID, so no add-on can extend it", next->path);
        diagnostic_suggest(entry, "give the game \"project\": {\"id\": ...}, and bake it again");
    }
    return *next->id;
}

static bool open_base(base_pack *out, buffer *file, diagnostics *log) {
    const char *cause = read_pack_or_save(out->path, file);
    if (!cause) {
        thorp_result result =
            thorp_pack_open_memory(buffer_text(file), file->size, NULL, &out->pack);
        cause = result == THORP_OK ? NULL : thorp_result_text(result);
    }
    if (cause) {
        report(log, CODE_BAD_BASE, NOWHERE, "cannot open the base %s: %s", out->path, cause);
        return false;
    }
    thorp_pack_info info;
    thorp_pack_describe(out->pack, &info);
    out->id = info.project.data;
    return true;
}

bool bases_open(opened_bases *bases, path_slice paths, diagnostics *log) {
    *bases = (opened_bases){0};
    base_packs *base = &bases->base;
    base->packs.items = ARENA_NEW(&bases->pool, base_pack, paths.count);
    base->packs.count = paths.count;
    bases->files = ARENA_NEW(&bases->pool, buffer, paths.count);
    for (uint32_t i = 0; i < paths.count; i++) {
        base_pack *next = &base->packs.items[i];
        next->path = paths.items[i];
        if (!open_base(next, &bases->files[i], log) || !is_in_its_place(next, i == 0, log)) {
            return false;
        }
    }
    base->linked = base->packs.items[0].pack;
    if (paths.count > 1) {
        linking done = link_bases(base, NULL, NOWHERE, log);
        if (done.result == THORP_OK &&
            thorp_linker_open_pack(done.linker, &bases->linked) != THORP_OK) {
            memory_exhausted();
        }
        linking_free(&done);
        base->linked = bases->linked;
    }
    return base->linked != NULL;
}

void bases_close(opened_bases *bases) {
    thorp_pack_close(bases->linked);
    for (uint32_t i = 0; i < bases->base.packs.count; i++) {
        thorp_pack_close(bases->base.packs.items[i].pack);
        buffer_free(&bases->files[i]);
    }
    arena_free(&bases->pool);
    *bases = (opened_bases){0};
}
