/* Follows each verdict's blockers to a root, which is a fault or a cycle, and warns of the root and
 * of what hangs on it. Verdicts are named by their positions in the list. */
#include "base/memory.h"
#include "check/village/causes.h"
#include "check/village/warnings.h"

#include <inttypes.h>

enum { LINKS_SHOWN = 6, DEPENDENTS_SHOWN = 50 };

#define BEING_TRACED (NO_INDEX - 1)

typedef struct trace {
    uint32_t next; /* its blocker's verdict, or NO_INDEX */
    uint32_t root;
    uint32_t dependents; /* of a root */
} trace;

typedef struct tracer {
    const item_table *village;
    const item_table *as_of_1_0;
    const verdict *verdicts;
    trace *traces;
    index_list path;
    diagnostics *log;
    buffer cause;
} tracer;

/* A choice that is lost only with its lister is no news, nor is a presence that is lost with its
 * villager or their stands. */
static bool is_no_news(const item_table *village, const verdict *found) {
    return found->cause.blocker != NO_INDEX &&
           (found->cause.kind == CLAUSE_LISTED || is_presence(village, found->item));
}

/* A villager need not be anywhere, unless something is lost by it. */
static bool is_missed(const tracer *work, uint32_t root) {
    uint32_t item = work->verdicts[root].item;
    if (!is_presence(work->village, item)) {
        return true;
    }
    choice_lists talk = lists_of(work->village, item);
    return work->traces[root].dependents + talk.menu.count + talk.picked.count > 0;
}

/* The first on the cycle that its gate makes wait, or else, in a loop of menus, the first of all.
 */
static uint32_t pick_cycle_root(const tracer *work, uint32_t start) {
    uint32_t root = NO_INDEX;
    uint32_t first = start;
    uint32_t at = start;
    do {
        uint8_t kind = work->verdicts[at].cause.kind;
        bool is_by_gate = kind == CLAUSE_ENABLING || kind == CLAUSE_REQUIRED_CHOICES ||
                          kind == CLAUSE_REQUIRED_ITEM;
        root = is_by_gate && at < root ? at : root;
        first = at < first ? at : first;
        at = work->traces[at].next;
    } while (at != start);
    return root != NO_INDEX ? root : first;
}

static void find_root(tracer *work, uint32_t at) {
    trace *traces = work->traces;
    for (; traces[at].root == NO_INDEX; at = traces[at].next) {
        traces[at].root = BEING_TRACED;
        LIST_PUSH(work->path, at);
    }
    uint32_t root = traces[at].root == BEING_TRACED ? pick_cycle_root(work, at) : traces[at].root;
    while (work->path.count > 0) {
        traces[work->path.items[--work->path.count]].root = root;
    }
}

/* The text lasts until the next call. */
static const char *cause_of(tracer *work, uint32_t at) {
    buffer_truncate(&work->cause, 0);
    write_cause(&work->cause, work->village, &work->verdicts[at]);
    return buffer_text(&work->cause);
}

static void note_link(tracer *work, diagnostic *entry, uint32_t at, const char *before,
                      const char *after) {
    uint32_t item = work->verdicts[at].item;
    diagnostic_note(entry, record_of(work->village, item)->at, "%s%s %s%s", before,
                    label_of(work->village, item).text, cause_of(work, at), after);
}

/* The links after this one, up to the root. Gives false if there are too many to show. */
static bool note_chain(tracer *work, diagnostic *entry, uint32_t from) {
    uint32_t at = work->traces[from].next;
    for (int shown = 0; at != work->traces[from].root; at = work->traces[at].next) {
        if (shown++ == LINKS_SHOWN) {
            return false;
        }
        note_link(work, entry, at, "", "");
    }
    return true;
}

static const char *verb_of(const item_table *village, uint32_t item) {
    static const char *const verbs[][2] = {
        {"can never appear", "appears only if the game names the weather"},
        {"can never hold", "holds only if the game names the weather"},
        {"can never be followed", "is followed only if the game names the weather"},
        {"can never happen", "happens only if the game names the weather"}};
    uint32_t chosen = choice_of(village, item);
    size_t row = 0;
    if (is_in(village, DB_CONDITIONS, item)) {
        row = 1;
    } else if (is_in(village, DB_SCHEDULES, item)) {
        row = 2;
    } else if (is_presence(village, item) ||
               (chosen != NO_INDEX && village->choices[chosen].is_made_outside)) {
        row = 3;
    }
    return verbs[row][village->reaches[item] != REACH_NEVER];
}

static diagnostic *report_item(tracer *work, uint32_t at, diagnostic_code code, const char *tail) {
    const item_table *village = work->village;
    uint32_t item = work->verdicts[at].item;
    diagnostic *entry =
        report(work->log, village->reaches[item] == REACH_NEVER ? code : CODE_OUT_OF_SEASON,
               record_of(village, item)->at, "%s %s: it %s%s", label_of(village, item).text,
               verb_of(village, item), cause_of(work, at), tail);
    if (work->as_of_1_0->reaches[item] != village->reaches[item]) {
        diagnostic_since(entry, RELEASE_1_1);
    }
    return entry;
}

static void warn_of_dependent(tracer *work, uint32_t at) {
    bool is_dead = work->village->reaches[work->verdicts[at].item] == REACH_NEVER;
    diagnostic *entry = report_item(work, at, CODE_UNREACHABLE_CONTENT,
                                    is_dead ? ", which is out of reach" : ", which does too");
    uint32_t root = work->traces[at].root;
    bool is_whole = note_chain(work, entry, at);
    note_link(work, entry, root, is_whole ? "" : "further back, ",
              work->traces[root].next == NO_INDEX ? "" : ", which in turn waits for it");
}

static void warn_of_root(tracer *work, uint32_t at) {
    const verdict *found = &work->verdicts[at];
    diagnostic *entry = NULL;
    if (work->traces[at].next == NO_INDEX) {
        entry = report_item(work, at, fault_code(work->village, found), "");
        explain_fault(entry, work->village, found);
    } else {
        entry = report_item(work, at, CODE_ENABLING_CYCLE, ", which in turn waits for it");
        note_chain(work, entry, at);
        diagnostic_suggest(entry, "let one item of the cycle start enabled, or add a way into it");
    }
    if (work->traces[at].dependents > DEPENDENTS_SHOWN) {
        diagnostic_note(entry, record_of(work->village, found->item)->at,
                        "%" PRIu32 " items hang on it, of which %d have a warning of their own",
                        work->traces[at].dependents, DEPENDENTS_SHOWN);
    }
}

void warn_of_unreached(const item_table *village, const item_table *as_of_1_0,
                       const verdict_list *verdicts, diagnostics *log) {
    trace *traces = memory_allocate(verdicts->count, sizeof *traces);
    tracer work = {village, as_of_1_0, verdicts->items, traces, .log = log};
    for (uint32_t i = 0; i < verdicts->count; i++) {
        uint32_t blocker = verdicts->items[i].cause.blocker;
        traces[i] = (trace){NO_INDEX, i};
        if (blocker != NO_INDEX) {
            traces[i] =
                (trace){(uint32_t)(find_verdict(verdicts, blocker) - verdicts->items), NO_INDEX};
        }
    }
    for (uint32_t i = 0; i < verdicts->count; i++) {
        find_root(&work, i);
        if (traces[i].root != i && !is_no_news(village, &verdicts->items[i]) &&
            traces[traces[i].root].dependents++ < DEPENDENTS_SHOWN) {
            warn_of_dependent(&work, i);
        }
    }
    for (uint32_t i = 0; i < verdicts->count; i++) {
        if (traces[i].root == i && is_missed(&work, i)) {
            warn_of_root(&work, i);
        }
    }
    free(traces);
    LIST_FREE(work.path);
    buffer_free(&work.cause);
}
