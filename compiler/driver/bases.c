#include "driver/bases.h"

#include "base/memory.h"
#include "driver/input.h"

#include <string.h>

bool is_add_on(const thorp_pack *pack) {
    uint32_t count = 0;
    thorp_pack_list_extended(pack, NULL, 0, &count);
    return count > 0;
}

/* ---- Linking ---- */

static bool report_refusals(const thorp_linker *linker, place at, diagnostics *log) {
    uint32_t count = 0;
    thorp_linker_list_notes(linker, NULL, 0, &count);
    thorp_note *notes = memory_allocate_zeroed(count, sizeof *notes);
    thorp_linker_list_notes(linker, notes, count, &count);
    bool any = false;
    for (uint32_t i = 0; i < count; i++) {
        if (notes[i].is_refusal) {
            report(log, CODE_BAD_BASE, at, "the packs cannot be linked: %s", notes[i].message.data);
            any = true;
        }
    }
    free(notes);
    return any;
}

/* With `last` after the base's packs, unless it is NULL. Returns NULL having reported why. */
static thorp_linker *link_packs(const base_packs *base, const thorp_pack *last, place at,
                                diagnostics *log) {
    thorp_linker *linker = NULL;
    thorp_result result = thorp_linker_create(base->packs.items[0].pack, NULL, &linker);
    for (uint32_t i = 1; result == THORP_OK && i < base->packs.count; i++) {
        result = thorp_linker_add(linker, base->packs.items[i].pack);
    }
    result = result == THORP_OK && last ? thorp_linker_add(linker, last) : result;
    result = result == THORP_OK ? thorp_linker_link(linker) : result;
    if (result == THORP_OK) {
        return linker;
    }
    if (result != THORP_ERROR_REFUSED || !report_refusals(linker, at, log)) {
        report(log, CODE_BAD_BASE, at, "the packs cannot be linked: %s", thorp_result_text(result));
    }
    thorp_linker_destroy(linker);
    return NULL;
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
    thorp_linker *linker = link_packs(&bases->base, last, at, log);
    bool is_linked = linker != NULL;
    if (is_linked) {
        size_t size = 0;
        thorp_linker_save_memory(linker, NULL, 0, &size);
        buffer_truncate(out, 0);
        thorp_linker_save_memory(linker, buffer_extend(out, size), size, &size);
    }
    thorp_linker_destroy(linker);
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
        thorp_linker *linker = link_packs(base, NULL, NOWHERE, log);
        if (linker && thorp_linker_open_pack(linker, &bases->linked) != THORP_OK) {
            memory_exhausted();
        }
        thorp_linker_destroy(linker);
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
