#include "tools/prove/steering.h"

enum {
    MOST_MOVES = 2000, /* on one board */
    /* After so many days without progress, the player tries: */
    DAYS_TO_CLEAR_RIVALS = 1,
    DAYS_TO_CLEAR_ANY = 15,
    DAYS_TO_TRY_HARMLESS = 30,
    DAYS_TO_RISK = 90,
    DAYS_TO_GIVE_UP = 800,
    LONGEST_WAIT = 20000,
    LONGEST_DAWDLE_BITS = 10,
    MOST_IDLE_MOVES = 6 /* moves on one board */
};

typedef struct rated_move {
    move made;
    int32_t rating;
} rated_move;

typedef struct steering {
    walker *game_now;
    guide *advice;
    manner how;
    uint64_t dice;
    uint32_t idle_days;
    uint32_t idle_moves;
    uint32_t boards_to_skip;
    hash_map tried; /* on this board, since the last progress */
    LIST(rated_move) moves;
} steering;

static uint32_t roll(steering *self, uint32_t below) {
    return (uint32_t)(story_key(0, self->dice++, 0, 0) % below);
}

static uint64_t try_key(move made, uint32_t number) {
    return story_key(made.kind, made.subject, made.detail, number);
}

/* ---- The moves that there are ---- */

static void consider(steering *self, move made) {
    int32_t rating = self->advice->rate(self->advice, self->game_now, made);
    uint32_t tries = rating > RATED_NEUTRAL ? self->advice->tries : 1;
    if (hash_map_find(&self->tried, try_key(made, tries)) == NO_INDEX) {
        LIST_PUSH(self->moves, (rated_move){made, rating});
    }
    self->game_now->now.steps += 8;
}

static void list_talk_moves(steering *self, uint32_t index) {
    const story *tale = self->game_now->tale;
    const talk *chat = &tale->talks.items[index];
    int32_t state = self->game_now->now.values[chat->state].low;
    if (state == TALK_ABSENT) {
        return;
    }
    if (state != TALK_AT_TOP || chat->is_remark) {
        consider(self, (move){MOVE_OPEN, index, 0});
    }
    index_slice menu =
        state >= TALK_IN_MENU ? tale->acts.items[state - TALK_IN_MENU].follow_ups : chat->menu;
    for (uint32_t i = 0; state != TALK_UNOPENED && i < menu.count; i++) {
        consider(self, (move){MOVE_CHOOSE, index, menu.items[i]});
    }
}

static void list_moves(steering *self) {
    walker *game_now = self->game_now;
    const story *tale = game_now->tale;
    self->moves.count = 0;
    for (uint32_t i = 0; i < game_now->board.count; i++) {
        list_talk_moves(self, game_now->board.items[i].talk);
    }
    for (uint32_t i = 0; i < tale->prizes.count; i++) {
        if (walker_ask(game_now, tale->prizes.items[i].is_running) == TRUTH_YES) {
            consider(self, (move){MOVE_WIN, i, 0});
            consider(self, (move){MOVE_LEAVE, 0, 0});
        }
    }
    for (uint32_t i = 0; i < tale->made_by_game.count; i++) {
        consider(self, (move){MOVE_MAKE, 0, tale->made_by_game.items[i]});
    }
    for (uint32_t i = 0; i < tale->set_by_game.count; i++) {
        uint32_t stat = tale->set_by_game.items[i];
        const variable *of = &tale->variables.items[stat];
        for (uint32_t k = 0; k < count_settings(of); k++) {
            consider(self, (move){MOVE_SET, stat, setting_at(of, k)});
        }
    }
}

static bool seems_possible(steering *self, move made) {
    const story *tale = self->game_now->tale;
    bool is_in_talk = made.kind == MOVE_OPEN || made.kind == MOVE_CHOOSE;
    return (!is_in_talk ||
            walker_ask(self->game_now, tale->talks.items[made.subject].is_live) != TRUTH_NO) &&
           (made.kind != MOVE_CHOOSE ||
            walker_ask(self->game_now, tale->acts.items[made.detail].guard) != TRUTH_NO);
}

/* ---- Which to make. Each of these scores a move, with 0 for one that is not to be made. ---- */

typedef int32_t move_scorer(steering *self, const rated_move *option);

static int32_t score_help(steering *self, const rated_move *option) {
    (void)self;
    return option->rating;
}

static int32_t score_ruin(steering *self, const rated_move *option) {
    (void)self;
    return option->rating == RATED_RUINOUS;
}

static int32_t score_any(steering *self, const rated_move *option) {
    (void)self;
    (void)option;
    return 1;
}

static int32_t score_harmless(steering *self, const rated_move *option) {
    (void)self;
    return option->rating == RATED_NEUTRAL;
}

static bool is_before_awaited(steering *self, const talk *chat, const index_list *others) {
    const talk *talks = self->game_now->tale->talks.items;
    self->game_now->now.steps += others->count / 4;
    for (uint32_t i = 0; i < others->count; i++) {
        const talk *other = &talks[others->items[i]];
        if (other != chat && self->advice->is_awaited[others->items[i]] &&
            other->rank < chat->rank) {
            return true;
        }
    }
    return false;
}

static bool is_rival(steering *self, const talk *chat) {
    const story *tale = self->game_now->tale;
    bool is = false;
    for (uint32_t i = 0; !is && i < chat->spots.count; i++) {
        is = is_before_awaited(self, chat, &tale->spots.items[chat->spots.items[i]].talks);
    }
    for (uint32_t i = 0; !is && i < chat->people.count; i++) {
        is = is_before_awaited(self, chat, &tale->people.items[chat->people.items[i]].talks);
    }
    return is;
}

/* Most waits are for a season, so the script is kept short until a year has shown otherwise. */
static bool has_idle_moves_left(const steering *self) {
    return self->idle_moves < (self->idle_days > DAYS_TO_GIVE_UP / 2 ? MOST_IDLE_MOVES : 1);
}

/* Answering what will then rest makes room on the board. */
static int32_t score_clearing(steering *self, const rated_move *option) {
    const story *tale = self->game_now->tale;
    move made = option->made;
    if (option->rating != RATED_NEUTRAL || (made.kind != MOVE_OPEN && made.kind != MOVE_CHOOSE)) {
        return 0;
    }
    const talk *chat = &tale->talks.items[made.subject];
    bool can_end = made.kind == MOVE_OPEN || tale->acts.items[made.detail].then == THORP_THEN_END;
    return can_end && (chat->is_once || chat->rest != NO_INDEX) &&
           ((chat->is_once && self->idle_days >= DAYS_TO_CLEAR_ANY && has_idle_moves_left(self)) ||
            is_rival(self, chat));
}

/* One of those with the highest score, or NULL. */
static const move *pick(steering *self, move_scorer *score) {
    const move *best = NULL;
    int32_t best_score = 1;
    uint32_t ties = 0;
    for (uint32_t i = 0; i < self->moves.count; i++) {
        int32_t scored = score(self, &self->moves.items[i]);
        if (scored >= best_score && seems_possible(self, self->moves.items[i].made)) {
            ties = scored > best_score ? 1 : ties + 1;
            best_score = scored;
            best = roll(self, ties) == 0 ? &self->moves.items[i].made : best;
        }
    }
    return best;
}

static const move *pick_while_waiting(steering *self) {
    const move *made = self->idle_days >= DAYS_TO_CLEAR_RIVALS ? pick(self, score_clearing) : NULL;
    if (!made && self->idle_days >= DAYS_TO_TRY_HARMLESS && has_idle_moves_left(self)) {
        bool risks = self->idle_days >= DAYS_TO_RISK && roll(self, 64) == 0;
        made = pick(self, risks ? score_any : score_harmless);
    }
    self->idle_moves++;
    return made;
}

static move choose_move(steering *self) {
    const move *made = NULL;
    if (self->boards_to_skip > 0) {
        self->boards_to_skip--;
        self->idle_days = 0;
    } else if (self->how == MANNER_DAWDLING && roll(self, 6) == 0) {
        self->boards_to_skip = (1U << roll(self, LONGEST_DAWDLE_BITS)) - 1;
    } else if (self->how != MANNER_IDLE) {
        list_moves(self);
        if (self->how == MANNER_RECKLESS && roll(self, 3) == 0) {
            made = pick(self, score_ruin);
        } else if ((self->how == MANNER_RECKLESS || self->how == MANNER_WANDERING) &&
                   roll(self, 4) == 0) {
            made = pick(self, score_any);
        }
        made = made ? made : pick(self, score_help);
        made = made ? made : pick_while_waiting(self);
    }
    return made ? *made : (move){MOVE_ON, 0, 0};
}

/* ---- The game ---- */

static void note_try(steering *self, move made, bool was_refused) {
    for (uint32_t number = 1; number <= self->advice->tries; number++) {
        size_t count = self->tried.count;
        hash_map_add(&self->tried, try_key(made, number), 0);
        if (!was_refused && self->tried.count > count) {
            return;
        }
    }
}

/* The longest that the content can ask a player to wait. */
static uint32_t longest_wait(const story *tale) {
    enum { DAYS_IN_A_YEAR = 465 };
    uint64_t longest = 0;
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        const variable *of = &tale->variables.items[i];
        uint64_t last = of->edges.count > 0 ? of->edges.items[of->edges.count - 1] : 0;
        uint64_t days = of->kind == VAR_DAY || of->kind == VAR_SINCE ? last
                        : of->kind == VAR_YEAR                       ? last * DAYS_IN_A_YEAR
                                                                     : 0;
        longest = days > longest ? days : longest;
    }
    return DAYS_TO_GIVE_UP + (uint32_t)(longest < LONGEST_WAIT ? longest : LONGEST_WAIT);
}

play_end steer(walker *game_now, guide *advice, manner how, uint64_t dice, uint64_t steps,
               buffer *why) {
    steering self = {.game_now = game_now, .advice = advice, .how = how, .dice = dice};
    uint32_t patience = longest_wait(game_now->tale);
    uint32_t moves_here = 0;
    play_end end = advice->look(advice, game_now, why);
    while (end == PLAY_GOES_ON && game_now->now.steps < steps && self.idle_days < patience) {
        move made = moves_here++ < MOST_MOVES ? choose_move(&self) : (move){MOVE_ON, 0, 0};
        bool is_done = walker_play(game_now, made);
        if (made.kind != MOVE_ON) {
            note_try(&self, made, !is_done);
        } else if (is_done) {
            self.idle_days += game_now->script.items[game_now->script.count - 1].verb == VERB_DAY;
            moves_here = self.idle_moves = 0;
        } else {
            break; /* the calendar has ended */
        }
        advice->has_progressed = false;
        end = advice->look(advice, game_now, why);
        self.idle_days = advice->has_progressed ? 0 : self.idle_days;
        if (advice->has_progressed || made.kind == MOVE_ON) {
            hash_map_free(&self.tried);
        }
    }
    hash_map_free(&self.tried);
    LIST_FREE(self.moves);
    return end == PLAY_GOES_ON ? PLAY_GIVEN_UP : end;
}
