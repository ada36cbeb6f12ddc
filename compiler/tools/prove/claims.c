#include "tools/prove/claims.h"

#include "tools/keep_text.h"
#include "tools/prove/explain.h"

#include <inttypes.h>

uint32_t count_verdicts(const proof *found, ending_verdict verdict) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < found->endings.count; i++) {
        count += found->endings.items[i].verdict == verdict;
    }
    return count;
}

witness witness_of(game *words, const char *seed, const call_list *script, uint32_t length) {
    witness made = {phrase(words, "%s", seed),
                    {ARENA_NEW(&words->scratch, const char *, length), length}};
    for (uint32_t i = 0; i < length; i++) {
        made.script.items[i] = call_text(words, &script->items[i]);
    }
    return made;
}

static const char *last_choice_in(game *words, const call_list *script) {
    for (uint32_t i = script->count; i-- > 0;) {
        if (script->items[i].verb == VERB_CHOOSE || script->items[i].verb == VERB_MAKE) {
            return phrase(words, "The last choice was \"%s\".",
                          id_of(words, THORP_DB_CHOICES, script->items[i].item));
        }
    }
    return "No choice has been made.";
}

/* Its words tell one trap from another, but for the day. */
static const char *name_trap(game *words, const story *tale, move last) {
    switch (last.kind) {
    case MOVE_CHOOSE:
    case MOVE_MAKE:
    case MOVE_WIN:
        return phrase(
            words, "After the choice \"%s\"",
            id_of(words, THORP_DB_CHOICES, tale->acts.items[cause_of(tale, last)].choice));
    case MOVE_OPEN: {
        const variable *state = &tale->variables.items[tale->talks.items[last.subject].state];
        return phrase(words, "After %s \"%s\"",
                      state->database == THORP_DB_VILLAGERS ? "a visit to" : "opening",
                      id_of(words, state->database, state->item));
    }
    case MOVE_LEAVE: return "After leaving the scenario";
    case MOVE_ON: return "As time passes";
    default: return "From here on";
    }
}

void add_softlock(proof *found, const story *tale, const char *seed, const attempt *made) {
    const char *trap = name_trap(&found->words, tale, made->last_move);
    softlock added = {.trap = thorp_id_hash(trap)};
    uint32_t at = 0;
    while (at < found->softlock_count && found->softlocks[at].trap != added.trap) {
        at++;
    }
    if (at == MOST_SOFTLOCKS || (at < found->softlock_count &&
                                 found->softlocks[at].play.script.count <= made->script.count)) {
        return;
    }
    move_kind kind = made->last_move.kind;
    bool is_by_choice = kind == MOVE_CHOOSE || kind == MOVE_MAKE || kind == MOVE_WIN;
    added.play = witness_of(&found->words, seed, &made->script, made->script.count);
    added.reason =
        is_by_choice
            ? phrase(&found->words, "%s, no ending can be made. %s", trap, buffer_text(&made->why))
            : phrase(&found->words, "%s, on day %" PRIu32 ", no ending can be made. %s %s", trap,
                     made->day, last_choice_in(&found->words, &made->script),
                     buffer_text(&made->why));
    found->softlocks[at] = added;
    found->softlock_count += at == found->softlock_count;
}

void rule_out_ending(proof *found, uint32_t ending, const char *seed, bounds *within) {
    buffer why = {0};
    explain_unmade(&why, within, within->ever.tale->endings.items[ending]);
    found->endings.items[ending].verdict = VERDICT_NEVER;
    found->endings.items[ending].reason = keep_text(&found->words.scratch, &why);
    if (count_verdicts(found, VERDICT_NEVER) == found->endings.count) {
        found->softlock_count = 1;
        found->softlocks[0] =
            (softlock){.play = witness_of(&found->words, seed, &(call_list){0}, 0),
                       .reason = phrase(&found->words, "No ending can be made from the start. %s",
                                        found->endings.items[0].reason)};
    }
}
