/* The linker's API, and finding the add-on that is to blame for a fault of the whole. */
#include "link/add_ons/attempt.h"
#include "link/add_ons/inspect.h"
#include "src/base/hash.h"
#include "src/platform/allocator.h"

enum { MOST_PACKS = MAX_ADD_ONS + 1 };

/* To be raised whenever the same packs would be linked into other bytes. */
enum { LINKER_REVISION = 1 };

struct thorp_linker {
    thorp_allocator allocator;
    uint32_t flags;
    uint32_t count;
    uint64_t fingerprint;
    const thorp_pack *packs[MOST_PACKS];
    const thorp_pack *unrefused[MOST_PACKS]; /* NULL in the place of each of the others */
    const thorp_pack *tried[MOST_PACKS];     /* likewise */
    bool has_refusals;
    worded_notes notes;
    link_outcome outcome;
};

/* ---- Gathering the packs ---- */

static void add_pack(thorp_linker *linker, const thorp_pack *pack) {
    uint64_t chain[] = {linker->fingerprint, pack->header.checksum, pack->header.size};
    linker->fingerprint = th_hash(chain, sizeof chain);
    linker->packs[linker->count++] = pack;
}

static void forget_result(thorp_linker *linker) {
    th_outcome_release(&linker->allocator, &linker->outcome);
    ARRAY_RELEASE(&linker->allocator, linker->notes.notes);
    ARRAY_RELEASE(&linker->allocator, linker->notes.texts);
    linker->has_refusals = false;
}

thorp_result thorp_linker_create(const thorp_pack *game, const thorp_linker_desc *desc,
                                 thorp_linker **linker) {
    thorp_linker_desc options;
    thorp_allocator allocator;
    TRY(th_desc_read(desc, &options, sizeof options, THORP_LINKER_SKIP_REFUSED));
    TRY(th_need(game && linker, THORP_ERROR_ARGUMENT));
    TRY(th_need(game->extents[N_EXTENDED_PROJECTS] == 0, THORP_ERROR_ADD_ON));
    TRY(th_allocator_choose(options.allocator, &allocator));
    thorp_linker *made = th_allocate(&allocator, sizeof *made);
    TRY(th_need(made != NULL, THORP_ERROR_MEMORY));
    memset(made, 0, sizeof *made);
    made->allocator = allocator;
    made->flags = options.flags;
    made->fingerprint = LINKER_REVISION;
    add_pack(made, game);
    *linker = made;
    return THORP_OK;
}

thorp_result thorp_linker_add(thorp_linker *linker, const thorp_pack *add_on) {
    TRY(th_need(linker && add_on, THORP_ERROR_ARGUMENT));
    TRY(th_need(add_on->extents[N_EXTENDED_PROJECTS] > 0, THORP_ERROR_ADD_ON));
    TRY(th_need(linker->count < MOST_PACKS, THORP_ERROR_LIMIT));
    th_outcome_release(&linker->allocator, &linker->outcome);
    add_pack(linker, add_on);
    return THORP_OK;
}

void thorp_linker_destroy(thorp_linker *linker) {
    if (linker) {
        thorp_allocator allocator = linker->allocator;
        forget_result(linker);
        th_release(&allocator, linker, sizeof *linker);
    }
}

thorp_result thorp_linker_check_cache(const thorp_linker *linker, const thorp_pack *cached,
                                      uint32_t *is_current) {
    TRY(th_need(linker && cached && is_current, THORP_ERROR_ARGUMENT));
    const uint64_t *kept = cached->extents[N_FINGERPRINTS] ? th_array(cached, FINGERPRINT) : NULL;
    bool skips = linker->flags & THORP_LINKER_SKIP_REFUSED;
    *is_current = kept && (*kept == marked_fingerprint(linker->fingerprint, false) ||
                           *kept == marked_fingerprint(linker->fingerprint, skips));
    return THORP_OK;
}

/* ---- Linking ---- */

static thorp_result take_note(thorp_linker *linker, const link_note *note) {
    if (note_is_refusal(note->kind)) {
        linker->unrefused[note->add_on] = NULL;
        linker->has_refusals = true;
    }
    return th_notes_add(&linker->allocator, &linker->notes, linker->packs, note);
}

static thorp_result inspect_packs(thorp_linker *linker) {
    for (uint32_t i = 0; i < linker->count; i++) {
        linker->unrefused[i] = linker->packs[i];
        thorp_result result = th_inspect_pack(linker->packs[i], &linker->allocator);
        if (i > 0 && result != THORP_OK && result != THORP_ERROR_MEMORY) {
            result = take_note(
                linker,
                &(link_note){.kind = THORP_NOTE_DAMAGED, .add_on = i, .wording = "it is damaged"});
        }
        TRY(result);
    }
    return THORP_OK;
}

/* Of the packs that are not refused, tries those before `end`, and then the one at `last`. */
static thorp_result try_packs(thorp_linker *linker, uint32_t end, uint32_t last) {
    for (uint32_t i = 0; i < linker->count; i++) {
        linker->tried[i] = i < end || i == last ? linker->unrefused[i] : NULL;
    }
    link_request request = {&linker->allocator, linker->tried, linker->count, linker->fingerprint,
                            linker->has_refusals};
    th_outcome_release(&linker->allocator, &linker->outcome);
    return th_attempt_link(&request, &linker->outcome);
}

/* The packs before `end` and the one at `last` have the fault. Finds, by halving, a position such
 * that there is a fault with those up to it, and none without it. */
static thorp_result find_cause(thorp_linker *linker, uint32_t end, uint32_t last, uint32_t *cause,
                               link_note *fault) {
    row_range suspects = {0, end};
    while (range_length(suspects) > 1) {
        uint32_t middle = suspects.first + range_length(suspects) / 2;
        thorp_result result = try_packs(linker, middle, last);
        if (result == THORP_ERROR_REFUSED) {
            *fault = linker->outcome.fault;
            suspects.end = middle;
        } else {
            TRY(result);
            suspects.first = middle;
        }
    }
    *cause = suspects.first;
    return THORP_OK;
}

static thorp_result blame_add_on(thorp_linker *linker) {
    link_note fault = linker->outcome.fault;
    uint32_t add_on;
    uint32_t other;
    TRY(find_cause(linker, linker->count, 0, &add_on, &fault));
    TRY(th_need(add_on > 0, THORP_ERROR_DAMAGED));
    TRY(find_cause(linker, add_on, add_on, &other, &fault));
    fault.add_on = add_on;
    fault.other = other;
    return take_note(linker, &fault);
}

static thorp_result link_packs(thorp_linker *linker) {
    TRY(inspect_packs(linker));
    thorp_result result = try_packs(linker, linker->count, 0);
    while (result == THORP_ERROR_REFUSED) {
        TRY(blame_add_on(linker));
        result = try_packs(linker, linker->count, 0);
    }
    TRY(result);
    for (uint32_t i = 0; i < linker->outcome.notes.count; i++) {
        TRY(take_note(linker, &linker->outcome.notes.items[i]));
    }
    return th_need(!linker->has_refusals || (linker->flags & THORP_LINKER_SKIP_REFUSED),
                   THORP_ERROR_REFUSED);
}

thorp_result thorp_linker_link(thorp_linker *linker) {
    TRY(th_need(linker != NULL, THORP_ERROR_ARGUMENT));
    forget_result(linker);
    thorp_result result = link_packs(linker);
    if (result == THORP_ERROR_REFUSED) {
        th_outcome_release(&linker->allocator, &linker->outcome);
    } else if (result != THORP_OK) {
        forget_result(linker);
    }
    return result;
}

/* ---- What came of it ---- */

thorp_result thorp_linker_list_notes(const thorp_linker *linker, thorp_note *out, uint32_t capacity,
                                     uint32_t *count) {
    TRY(th_need(linker != NULL, THORP_ERROR_ARGUMENT));
    out_list list = OUT_LIST(out, capacity, count);
    th_notes_list(&linker->notes, &list);
    return th_list_finish(&list);
}

static thorp_result need_result(const thorp_linker *linker, bool has_arguments) {
    TRY(th_need(linker && has_arguments, THORP_ERROR_ARGUMENT));
    return th_need(linker->outcome.file != NULL, THORP_ERROR_NOT_LINKED);
}

thorp_result thorp_linker_open_pack(const thorp_linker *linker, thorp_pack **pack) {
    TRY(need_result(linker, pack != NULL));
    thorp_pack_desc desc = {sizeof desc, THORP_PACK_TRUSTED | THORP_PACK_COPY, &linker->allocator};
    return thorp_pack_open_memory(linker->outcome.file, linker->outcome.size, &desc, pack);
}

thorp_result thorp_linker_save_memory(const thorp_linker *linker, void *out, size_t capacity,
                                      size_t *size) {
    TRY(need_result(linker, size && (out || capacity == 0)));
    *size = linker->outcome.size;
    TRY(th_need(!out || *size <= capacity, THORP_ERROR_CAPACITY));
    if (out) {
        memcpy(out, linker->outcome.file, *size);
    }
    return THORP_OK;
}

thorp_result thorp_linker_save_path(const thorp_linker *linker, const char *path) {
    TRY(need_result(linker, path != NULL));
    return th_platform_write_file(path, linker->outcome.file, linker->outcome.size, WRITE_QUICKLY);
}
