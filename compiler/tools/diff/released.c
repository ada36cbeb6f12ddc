#include "tools/diff/released.h"

#include "base/memory.h"
#include "tools/diff/baseline.h"

static thorp_pack *open_baked(const buffer *bytes) {
    thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_TRUSTED};
    thorp_pack *pack = NULL;
    /* Nothing else can keep a pack that was just made or verified from opening. */
    if (thorp_pack_open_memory(bytes->bytes, bytes->size, &desc, &pack) != THORP_OK) {
        memory_exhausted();
    }
    return pack;
}

/* An add-on's author can mend nothing in the game's records. */
static void move_into_add_on(pipeline *run) {
    if (run->content.add_on && findings_lie_in_base(run->log)) {
        diagnostics *none = diagnostics_create();
        place_findings(&run->content, none, run->log);
        diagnostics_destroy(none);
    }
}

/* ---- Saves ---- */

static bool link_baseline(pipeline *run, const buffer *baseline, buffer *linked) {
    diagnostics *refusals = diagnostics_create();
    bool is_linked = bases_link(&run->bases, baseline, NOWHERE, linked, refusals);
    diagnostic_list entries = diagnostics_settle(refusals);
    for (uint32_t i = 0; i < entries.count; i++) {
        diagnostic *entry = report(run->log, entries.items[i]->code, NOWHERE,
                                   "with the baseline, %s", entries.items[i]->message);
        diagnostic_suggest(entry, "join it to the game that it was made for with `thorp link`, and "
                                  "give that pack as the baseline");
    }
    diagnostics_destroy(refusals);
    return is_linked;
}

void check_baseline(pipeline *run, const buffer *baseline) {
    buffer linked = {0};
    thorp_pack *before = open_baked(baseline);
    if (is_add_on(before)) {
        thorp_pack_close(before);
        before = link_baseline(run, baseline, &linked) ? open_baked(&linked) : NULL;
    }
    if (before) {
        thorp_pack *after = open_baked(run->content.add_on ? &run->linked : &run->pack);
        report_harms(&run->content, before, after, run->log);
        move_into_add_on(run);
        thorp_pack_close(after);
    }
    thorp_pack_close(before);
    buffer_free(&linked);
}

/* ---- Add-ons ---- */

/* `top` may be NULL. */
static pack_stack stack_on(const base_packs *bases, const thorp_pack *top, arena *pool) {
    uint32_t below = top && is_add_on(top) ? bases->packs.count : 0;
    pack_stack stack = {ARENA_NEW(pool, const thorp_pack *, below + 1), top ? below + 1 : 0};
    for (uint32_t i = 0; i < below; i++) {
        stack.items[i] = bases->packs.items[i].pack;
    }
    stack.items[below] = top;
    return stack;
}

add_on_verdicts judge_add_ons_of(const buffer *before, const buffer *after, const base_packs *bases,
                                 published_add_ons add_ons, arena *pool) {
    thorp_pack *was = before ? open_baked(before) : NULL;
    thorp_pack *now = open_baked(after);
    add_on_verdicts verdicts =
        judge_add_ons(stack_on(bases, was, pool), stack_on(bases, now, pool), add_ons, pool);
    thorp_pack_close(was);
    thorp_pack_close(now);
    return verdicts;
}

void check_add_ons(pipeline *run, const buffer *baseline, published_add_ons add_ons) {
    arena pool = {0};
    add_on_verdicts verdicts =
        judge_add_ons_of(baseline, &run->pack, &run->bases.base, add_ons, &pool);
    for (uint32_t i = 0; i < verdicts.count; i++) {
        const add_on_verdict *next = &verdicts.items[i];
        if (next->fate != ADD_ON_LINKS) {
            place at = place_to_mend(&run->content, next->database, next->record);
            diagnostic *entry = report(run->log, code_of_fate(next->fate), at, "%s", next->message);
            diagnostic_suggest(entry, "%s", next->suggestion);
        }
    }
    move_into_add_on(run);
    arena_free(&pool);
}
