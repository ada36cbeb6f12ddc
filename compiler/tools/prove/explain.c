#include "tools/prove/explain.h"

#include <inttypes.h>

enum { MOST_CAUSES = 40, MOST_TOLD = 8 };

typedef struct explainer {
    const story *tale;
    bounds *found;
    game names;
    LIST(const char *) sentences;
    index_list seen; /* acts */
} explainer;

static void say(explainer *self, const char *sentence) {
    LIST_PUSH(self->sentences, sentence);
}

#define SAY(self, ...) say(self, phrase(&(self)->names, __VA_ARGS__))

static const char *quoted(explainer *self, thorp_id database, thorp_id item) {
    return phrase(&self->names, "\"%s\"", id_of(&self->names, database, item));
}

static const char *choice_name(explainer *self, uint32_t deed) {
    return quoted(self, THORP_DB_CHOICES, self->tale->acts.items[deed].choice);
}

static const char *item_of_variable(game *names, const variable *of) {
    const char *id = id_of(names, of->database, of->item);
    return of->other && of->kind != VAR_RUN ? phrase(names, "\"%s\" (of \"%s\")", id,
                                                     id_of(names, THORP_DB_VILLAGERS, of->other))
                                            : phrase(names, "\"%s\"", id);
}

static const char *noun_of(thorp_id database) {
    return database == THORP_DB_OPPORTUNITIES  ? "opportunity"
           : database == THORP_DB_VILLAGERS    ? "villager"
           : database == THORP_DB_DESTINATIONS ? "destination"
           : database == THORP_DB_CONDITIONS   ? "condition"
           : database == THORP_DB_SCHEDULES    ? "schedule"
                                               : "choice";
}

/* ---- One variable ---- */

static const struct {
    const char *before; /* its item */
    const char *after;
} variable_words[] = {
    [VAR_WEEKDAY] = {"the weekday"},
    [VAR_MONTH] = {"the month"},
    [VAR_MONTH_DAY] = {"the day of the month"},
    [VAR_WEATHER] = {"the weather"},
    [VAR_PHASE] = {"the phase"},
    [VAR_DAY] = {"the day's number"},
    [VAR_YEAR] = {"the year"},
    [VAR_BEGUN] = {"whether the game has begun"},
    [VAR_ENABLED] = {"whether ", " is enabled"},
    [VAR_DAWN] = {"whether ", " was open at dawn"},
    [VAR_SPENT] = {"whether ", " has been answered"},
    [VAR_CHAPTER] = {"whether the chapter is ", ""},
    [VAR_RUN] = {"whether ", " is running"},
    [VAR_STAT] = {"the stat ", ""},
    [VAR_TIMES] = {"how often ", " was made"},
    [VAR_SINCE] = {"the days since ", ""},
    [VAR_AGE] = {"how lately ", " came up"},
    [VAR_REST] = {"the cooldown of ", ""},
    [VAR_TALK] = {"where the conversation ", " stands"},
};

const char *name_variable(game *names, const variable *of) {
    const char *before = variable_words[of->kind].before;
    const char *after = variable_words[of->kind].after;
    return after ? phrase(names, "%s%s%s", before, item_of_variable(names, of), after) : before;
}

/* Says what is wrong with it, and returns the verb for what would mend that, or NULL. */
static const char *say_lack(explainer *self, const variable *of, span ever, int direction) {
    const char *name = of->item ? item_of_variable(&self->names, of) : "";
    bool up = direction == UP;
    switch (of->kind) {
    case VAR_ENABLED:
        SAY(self, "The %s %s is %s.", noun_of(of->database), name, up ? "disabled" : "enabled");
        return up ? "enables" : "disables";
    case VAR_SPENT: SAY(self, "%s is `once`, and has been answered.", name); return NULL;
    case VAR_CHAPTER:
        SAY(self, "It needs %sthe chapter %s.", up ? "" : "an end to ", name);
        return up ? "enters" : "leaves";
    case VAR_RUN: SAY(self, "The scenario %s is not running.", name); return "starts";
    case VAR_STAT:
        SAY(self, "It needs %s of the stat %s, which is never %s %" PRId32 ".",
            up ? "more" : "less", name, up ? "above" : "below", up ? ever.high : ever.low);
        return up ? "raises" : "lowers";
    case VAR_TIMES:
        if (up) {
            SAY(self, "It needs %s to be made%s.", name, ever.high > 0 ? " more often" : "");
        } else {
            SAY(self, "%s has been made%s, which rules it out.", name,
                ever.low > 1 ? " too often" : "");
        }
        return up ? "offers" : NULL;
    case VAR_SINCE: SAY(self, "Too many days have passed since %s.", name); return "offers";
    case VAR_DAY:
        SAY(self, "Its deadline has passed: it is day %" PRId32 ".", ever.low);
        return NULL;
    case VAR_YEAR:
        SAY(self, "Its deadline has passed: it is year %" PRId32 ".", ever.low);
        return NULL;
    default: SAY(self, "It needs a time that never comes."); return NULL;
    }
}

/* An act that would move the variable, preferring one that is offered; or NO_INDEX. */
static uint32_t find_mover(explainer *self, uint32_t index, int direction, uint32_t *condition,
                           uint32_t *count) {
    uint32_t best = NO_INDEX;
    for (uint32_t a = 0; a < self->tale->acts.count; a++) {
        const act *deed = &self->tale->acts.items[a];
        for (uint32_t i = 0; i < deed->updates.count; i++) {
            const update *step = &deed->updates.items[i];
            if (!update_moves(self->tale, step, index, self->found->ever.values[index],
                              direction)) {
                continue;
            }
            *count += best == NO_INDEX || self->tale->acts.items[best].choice != deed->choice;
            if (best == NO_INDEX ||
                (!self->found->sources[best].kind && self->found->sources[a].kind)) {
                best = a;
                *condition = step->condition;
            }
        }
    }
    return best;
}

static void say_unlisted(explainer *self, thorp_id choice) {
    SAY(self, "Nothing offers %s. If the game makes it, mark it `madeByGame`.",
        quoted(self, THORP_DB_CHOICES, choice));
}

/* A choice that nothing offers has no act, so the pack is asked. */
static bool say_unlisted_switch(explainer *self, const variable *of, int direction,
                                const char *verb) {
    id_slice choices = {0};
    if (of->kind == VAR_ENABLED) {
        FETCH(&self->names.scratch, choices, thorp_item_list_links, self->tale->pack, of->database,
              of->item, direction == UP ? THORP_LINK_ENABLED_BY : THORP_LINK_DISABLED_BY);
    }
    if (choices.count > 0) {
        SAY(self, "%s %s it.", quoted(self, THORP_DB_CHOICES, choices.items[0]), verb);
        say_unlisted(self, choices.items[0]);
    }
    return choices.count > 0;
}

/* NOLINTBEGIN(misc-no-recursion): MOST_CAUSES bounds a chain, and formulas nest only so deep. */

static void explain_act(explainer *self, uint32_t index);
static void explain_formula(explainer *self, uint32_t index, bool wanted);

static void explain_variable(explainer *self, uint32_t index, int direction) {
    const variable *of = &self->tale->variables.items[index];
    if (of->kind == VAR_DAWN) {
        index = of->link;
        of = &self->tale->variables.items[index];
    }
    const char *verb = say_lack(self, of, self->found->ever.values[index], direction);
    if (!verb || self->sentences.count > MOST_CAUSES) {
        return;
    }
    uint32_t condition = FORMULA_TRUE;
    uint32_t count = 0;
    uint32_t deed = find_mover(self, index, direction, &condition, &count);
    if (deed == NO_INDEX) {
        if (of->database == THORP_DB_CHOICES && of->kind != VAR_ENABLED) {
            say_unlisted(self, of->item);
        } else if (!say_unlisted_switch(self, of, direction, verb)) {
            SAY(self, "Nothing %s it.", verb);
        }
        return;
    }
    if (of->kind == VAR_ENABLED && condition != FORMULA_TRUE) {
        SAY(self, "Only all of its choices together change that, %s among them.",
            choice_name(self, deed));
    } else if (of->kind != VAR_TIMES && of->kind != VAR_SINCE) {
        SAY(self, count == 1 ? "Only %s %s it." : "%s, among others, %s it.",
            choice_name(self, deed), verb);
    }
    if (!self->found->is_made[deed]) {
        explain_act(self, deed);
    } else if (!may_hold(&self->found->ever, condition)) {
        explain_formula(self, condition, true);
    } else {
        SAY(self, "No play makes that go far enough.");
    }
}

static void explain_count(explainer *self, const formula *whole, bool wanted) {
    int32_t possible = 0;
    for (uint32_t i = 0; i < whole->parts.count; i++) {
        possible += counts_part(self->tale, whole, whole->parts.items[i]) &&
                    may_hold(&self->found->ever, whole->parts.items[i]);
    }
    bool needs_more = wanted ? possible < whole->within.low : whole->within.low <= 0;
    for (uint32_t i = 0; i < whole->parts.count; i++) {
        uint32_t part = whole->parts.items[i];
        if (counts_part(self->tale, whole, part) &&
            truth_of(&self->found->ever, part) == (needs_more ? TRUTH_NO : TRUTH_YES)) {
            explain_formula(self, part, needs_more);
            return;
        }
    }
    SAY(self, "Its requirements can never hold.");
}

/* Why it is never as `wanted`. */
static void explain_formula(explainer *self, uint32_t index, bool wanted) {
    const formula *read = &self->tale->formulas.items[index];
    if (read->kind == FORMULA_RANGE) {
        const variable *of = &self->tale->variables.items[read->variable];
        bool up = wanted ? self->found->ever.values[read->variable].high < read->within.low
                         : read->within.high < of->limits.high;
        explain_variable(self, read->variable, up ? UP : DOWN);
        return;
    }
    if (read->kind == FORMULA_COUNT) {
        explain_count(self, read, wanted);
        return;
    }
    wanted = wanted != (read->kind == FORMULA_NOT);
    for (uint32_t i = 0; i < read->parts.count; i++) {
        if (truth_of(&self->found->ever, read->parts.items[i]) == (wanted ? TRUTH_NO : TRUTH_YES)) {
            explain_formula(self, read->parts.items[i], wanted);
            return;
        }
    }
    SAY(self, "Its requirements can never hold.");
}

/* ---- One act ---- */

static void explain_talk(explainer *self, const talk *chat, const char *name) {
    const char *whose = chat->opportunity ? quoted(self, THORP_DB_OPPORTUNITIES, chat->opportunity)
                                          : quoted(self, THORP_DB_VILLAGERS, chat->villager);
    SAY(self, "%s comes up %s %s.", name,
        chat->opportunity ? "in the opportunity" : "on a visit to", whose);
    if (!may_hold(&self->found->ever, chat->is_available)) {
        explain_formula(self, chat->is_available, true);
    } else if (!chat->opportunity) {
        SAY(self, "%s is never on a board.", whose);
    } else if (!may_hold(&self->found->ever, chat->has_place)) {
        SAY(self, "None of its places is open.");
        explain_formula(self, chat->has_place, true);
    } else {
        SAY(self,
            "%s never gets a slot: what it needs does not hold all at once when a board is "
            "made, or others take its place or its villager.",
            whose);
    }
}

static bool explain_prize(explainer *self, uint32_t index) {
    for (uint32_t i = 0; i < self->tale->prizes.count; i++) {
        const prize *reward = &self->tale->prizes.items[i];
        if (reward->act != index) {
            continue;
        }
        bool can_win = may_be_won(reward);
        SAY(self, "%s is the `onGold` of the scenario %s%s.", choice_name(self, index),
            quoted(self, THORP_DB_SCENARIOS, reward->scenario),
            can_win ? "" : ", which cannot be won");
        if (can_win) {
            explain_formula(self, reward->is_running, true);
        }
        return true;
    }
    return false;
}

static void explain_unoffered(explainer *self, uint32_t index) {
    const story *tale = self->tale;
    const char *name = choice_name(self, index);
    for (uint32_t i = 0; i < tale->talks.count; i++) {
        const talk *chat = &tale->talks.items[i];
        if (lists_index(chat->menu, index) || lists_index(chat->topics, index)) {
            explain_talk(self, chat, name);
            return;
        }
    }
    for (uint32_t i = 0; i < tale->acts.count; i++) {
        const act *deed = &tale->acts.items[i];
        if (lists_index(deed->follow_ups, index) || lists_index(deed->outcomes, index)) {
            SAY(self, "%s follows %s.", name, choice_name(self, i));
            explain_act(self, i);
            return;
        }
    }
    if (!explain_prize(self, index)) {
        SAY(self, "%s is made for a villager who is disabled.", name);
    }
}

static void explain_act(explainer *self, uint32_t index) {
    if (lists_index((index_slice){self->seen.items, self->seen.count}, index)) {
        SAY(self, "That goes in a circle.");
        return;
    }
    LIST_PUSH(self->seen, index);
    if (self->sentences.count > MOST_CAUSES) {
        return;
    }
    if (self->found->sources[index].kind == FROM_NOWHERE) {
        explain_unoffered(self, index);
    } else {
        SAY(self, "%s is not available.", choice_name(self, index));
        explain_formula(self, self->tale->acts.items[index].guard, true);
    }
}

/* NOLINTEND(misc-no-recursion) */

void explain_unmade(buffer *out, bounds *found, thorp_id choice) {
    const story *tale = found->ever.tale;
    explainer self = {.tale = tale, .found = found, .names = {.pack = tale->pack}};
    uint32_t best = NO_INDEX;
    for (uint32_t i = 0; i < tale->acts.count; i++) {
        if (tale->acts.items[i].choice == choice && (best == NO_INDEX || found->sources[i].kind)) {
            best = i;
        }
    }
    if (best == NO_INDEX) {
        say_unlisted(&self, choice);
    } else if (found->is_made[best]) {
        SAY(&self, "What %s needs never holds all at once.", choice_name(&self, best));
    } else {
        explain_act(&self, best);
    }
    /* Of a long chain, the two ends say the most. */
    uint32_t count = self.sentences.count;
    for (uint32_t i = 0; i < count; i++) {
        if (count <= MOST_TOLD + 2 || i < 2 || i + MOST_TOLD - 2 >= count) {
            buffer_printf(out, "%s%s", i > 0 ? " " : "", self.sentences.items[i]);
        } else if (i == 2) {
            buffer_add_text(out, " [...]");
        }
    }
    LIST_FREE(self.sentences);
    LIST_FREE(self.seen);
    arena_free(&self.names.scratch);
}
