/* Each add-on is linked with only those that it needs, since two that never went together would
 * hide one another's faults. Then all are linked at once, for the faults that take two. */
#include "tools/diff/add_ons.h"

#include "base/fetch.h"
#include "driver/linking.h"
#include "tools/keep_text.h"

#include <string.h>

typedef struct add_on_trial {
    pack_stack before;
    pack_stack after;
    published_add_ons add_ons;
    add_on_verdicts verdicts;
    index_list chosen; /* the add-ons that are being linked, in that order */
    bool *is_chosen;
    arena *pool;
    arena scratch;
} add_on_trial;

diagnostic_code code_of_fate(add_on_fate fate) {
    return fate == ADD_ON_BREAKS ? CODE_BREAKS_ADD_ON : CODE_UNFIT_ADD_ON;
}

/* ---- Choosing what to link ---- */

/* The last that was given, if there are several versions of it. */
static uint32_t find_project(const add_on_trial *trial, const char *project) {
    uint32_t found = NO_INDEX;
    for (uint32_t i = 0; i < trial->verdicts.count; i++) {
        found = strcmp(trial->verdicts.items[i].project, project) == 0 ? i : found;
    }
    return found;
}

/* One that it extends and that is yet to be chosen, or NO_INDEX. */
static uint32_t find_needed(add_on_trial *trial, uint32_t index) {
    SLICE(thorp_text) extended;
    FETCH(&trial->scratch, extended, thorp_pack_list_extended, trial->add_ons.items[index].pack);
    for (uint32_t i = 0; i < extended.count; i++) {
        uint32_t needed = find_project(trial, extended.items[i].data);
        if (needed != NO_INDEX && !trial->is_chosen[needed]) {
            return needed;
        }
    }
    return NO_INDEX;
}

/* After those that it extends. */
static void choose_add_on(add_on_trial *trial, uint32_t index) {
    if (trial->is_chosen[index]) {
        return;
    }
    index_list waiting = {0};
    trial->is_chosen[index] = true;
    LIST_PUSH(waiting, index);
    while (waiting.count > 0) {
        uint32_t last = waiting.items[waiting.count - 1];
        uint32_t needed = find_needed(trial, last);
        if (needed == NO_INDEX) {
            LIST_PUSH(trial->chosen, last);
            waiting.count--;
        } else {
            trial->is_chosen[needed] = true;
            LIST_PUSH(waiting, needed);
        }
    }
    LIST_FREE(waiting);
}

static void choose_none(add_on_trial *trial) {
    arena_reset(&trial->scratch);
    trial->is_chosen = ARENA_NEW(&trial->scratch, bool, trial->add_ons.count);
    trial->chosen.count = 0;
}

/* ---- Linking ---- */

typedef struct refusal_note {
    uint32_t kind;
    const char *message; /* NULL if the add-on was linked */
    const char *database;
    const char *record;
} refusal_note;

static const char *copy_of(add_on_trial *trial, thorp_text text) {
    return arena_copy_text(trial->pool, text.data, text.length);
}

static linking link_chosen(const add_on_trial *trial, pack_stack stack) {
    pack_list packs = {0};
    for (uint32_t i = 0; i < stack.count; i++) {
        LIST_PUSH(packs, stack.items[i]);
    }
    for (uint32_t i = 0; i < trial->chosen.count; i++) {
        LIST_PUSH(packs, trial->add_ons.items[trial->chosen.items[i]].pack);
    }
    linking done = link_packs(&packs, THORP_LINKER_SKIP_REFUSED);
    LIST_FREE(packs);
    return done;
}

/* One for each of the chosen. */
static refusal_note *find_refusals(add_on_trial *trial, pack_stack stack) {
    refusal_note *refusals = ARENA_NEW(&trial->scratch, refusal_note, trial->chosen.count);
    if (stack.count == 0) {
        return refusals;
    }
    linking done = link_chosen(trial, stack);
    for (uint32_t i = 0; done.result != THORP_OK && i < trial->chosen.count; i++) {
        refusals[i] = (refusal_note){THORP_NOTE_DAMAGED, thorp_result_text(done.result), "", ""};
    }
    for (uint32_t i = 0; i < done.notes.count; i++) {
        const thorp_note *note = &done.notes.items[i];
        if (note->is_refusal && note->add_on >= stack.count) {
            refusals[note->add_on - stack.count] =
                (refusal_note){note->kind, copy_of(trial, note->message),
                               copy_of(trial, note->database), copy_of(trial, note->item)};
        }
    }
    linking_free(&done);
    return refusals;
}

/* ---- Verdicts ---- */

static const char *remedy_for(uint32_t kind) {
    switch (kind) {
    case THORP_NOTE_GONE:
        return "keep what it names, if only disabled; a renamed record needs its old ID in "
               "\"formerIds\"";
    case THORP_NOTE_DUPLICATE_ID: return "use an ID that the add-on does not have";
    case THORP_NOTE_MISSING_PACK:
        return "keep the project's ID, and see that each add-on that it extends is given and links";
    default: return "take that change back, or publish a new version of the add-on with the patch";
    }
}

static void word_verdict(add_on_trial *trial, add_on_verdict *verdict, const char *outcome,
                         const char *cause) {
    buffer text = {0};
    buffer_printf(&text, "%s %s%s", verdict->path, outcome, cause);
    verdict->message = keep_text(trial->pool, &text);
}

static void note_break(add_on_trial *trial, add_on_verdict *verdict, refusal_note now) {
    verdict->fate = ADD_ON_BREAKS;
    verdict->suggestion = remedy_for(now.kind);
    verdict->database = now.database;
    verdict->record = now.record;
    word_verdict(trial, verdict,
                 trial->before.count ? "no longer links: " : "does not link: ", now.message);
}

static void note_old_refusal(add_on_trial *trial, add_on_verdict *verdict, refusal_note was) {
    verdict->fate = ADD_ON_WAS_REFUSED;
    verdict->suggestion = "give each add-on that it extends too, or leave this one out";
    word_verdict(trial, verdict, "links neither before nor after the patch: ", was.message);
}

static void judge_alone(add_on_trial *trial, uint32_t index) {
    choose_none(trial);
    choose_add_on(trial, index);
    uint32_t last = trial->chosen.count - 1;
    refusal_note now = find_refusals(trial, trial->after)[last];
    refusal_note was = now.message ? find_refusals(trial, trial->before)[last] : now;
    if (was.message) {
        note_old_refusal(trial, &trial->verdicts.items[index], was);
    } else if (now.message) {
        note_break(trial, &trial->verdicts.items[index], now);
    }
}

/* Only what went together before must do so now. */
static void judge_together(add_on_trial *trial) {
    choose_none(trial);
    for (uint32_t i = 0; i < trial->add_ons.count; i++) {
        if (trial->verdicts.items[i].fate == ADD_ON_LINKS) {
            choose_add_on(trial, i);
        }
    }
    if (trial->chosen.count < 2 || trial->before.count == 0) {
        return;
    }
    const refusal_note *was = find_refusals(trial, trial->before);
    const refusal_note *now = find_refusals(trial, trial->after);
    for (uint32_t i = 0; i < trial->chosen.count; i++) {
        if (now[i].message && !was[i].message) {
            note_break(trial, &trial->verdicts.items[trial->chosen.items[i]], now[i]);
        }
    }
}

add_on_verdicts judge_add_ons(pack_stack before, pack_stack after, published_add_ons add_ons,
                              arena *pool) {
    add_on_verdicts verdicts = {ARENA_NEW(pool, add_on_verdict, add_ons.count), add_ons.count};
    add_on_trial trial = {before, after, add_ons, verdicts, .pool = pool};
    for (uint32_t i = 0; i < add_ons.count; i++) {
        thorp_pack_info info;
        thorp_pack_describe(add_ons.items[i].pack, &info);
        verdicts.items[i] =
            (add_on_verdict){ADD_ON_LINKS, add_ons.items[i].path, copy_of(&trial, info.project),
                             .database = "", .record = ""};
        word_verdict(&trial, &verdicts.items[i], "links with the new version", "");
    }
    for (uint32_t i = 0; i < add_ons.count; i++) {
        judge_alone(&trial, i);
    }
    judge_together(&trial);
    LIST_FREE(trial.chosen);
    arena_free(&trial.scratch);
    return verdicts;
}
