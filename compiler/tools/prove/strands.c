#include "tools/prove/strands.h"

#include "platform/platform.h"
#include "tools/prove/claims.h"
#include "tools/prove/prizes.h"
#include "tools/prove/verdict.h"
#include "tools/snapshot.h"
#include "tools/story_flags.h"

#include <string.h>

/* A bake waits for this, so it has a fraction of what `prove` has. */
enum {
    MOST_GAMES = 96,
    STEPS_FOR_WINS = 40 * STEPS_IN_A_UNIT, /* in each pack */
    STEPS_FOR_GAMES = 40 * STEPS_IN_A_UNIT,
    STEPS_FOR_SAVES = 40 * STEPS_IN_A_UNIT, /* in each of two passes */
    STEPS_FOR_A_SEARCH = STEPS_IN_A_UNIT
};

typedef struct save_search {
    story before;
    story after;
    const slice *part; /* of the new story; NULL while only the linear proof is tried */
    hash_map seen;     /* kinds of saves */
    uint64_t steps;
    bool has_tried;
    const attempt *stranded;
    uint32_t length; /* of its script, up to the save */
    buffer why;
} save_search;

/* ---- Endings ---- */

static bool has_former_id(const thorp_pack *pack, arena *pool, thorp_id choice, thorp_id former) {
    SLICE(thorp_text) ids;
    FETCH(pool, ids, thorp_item_list_former_ids, pack, THORP_DB_CHOICES, choice);
    for (uint32_t i = 0; i < ids.count; i++) {
        if (thorp_id_hash(ids.items[i].data) == former) {
            return true;
        }
    }
    return false;
}

/* The choices of `pack` that are the other pack's endings, under the same ID or across a rename. */
static id_slice borrow_endings(const thorp_pack *pack, const thorp_pack *other, id_slice endings,
                               arena *pool) {
    id_slice choices;
    FETCH(pool, choices, thorp_database_list_items, pack, THORP_DB_CHOICES);
    id_slice borrowed = {choices.items, 0};
    for (uint32_t i = 0; i < choices.count; i++) {
        thorp_id choice = choices.items[i];
        bool is_ending = false;
        for (uint32_t k = 0; k < endings.count && !is_ending; k++) {
            is_ending = choice == endings.items[k] ||
                        has_former_id(pack, pool, choice, endings.items[k]) ||
                        has_former_id(other, pool, endings.items[k], choice);
        }
        if (is_ending) {
            borrowed.items[borrowed.count++] = choice;
        }
    }
    return borrowed;
}

static bool play_alike(const thorp_pack *before, const thorp_pack *after, id_slice old_endings,
                       id_slice new_endings) {
    thorp_pack_info was = {0};
    thorp_pack_info now = {0};
    thorp_pack_describe(before, &was);
    thorp_pack_describe(after, &now);
    return was.rules_hash == now.rules_hash && old_endings.count == new_endings.count &&
           memcmp(old_endings.items, new_endings.items, old_endings.count * sizeof(thorp_id)) ==
               0 &&
           hash_story_flag(before, THORP_STORY_BY_GAME) ==
               hash_story_flag(after, THORP_STORY_BY_GAME);
}

/* ---- Saves ---- */

/* Saves that no formula tells apart are tried once. */
static uint64_t kind_of_save(const walker *loaded) {
    uint64_t key = 0;
    for (uint32_t i = CALENDAR_VARIABLES; i < loaded->tale->variables.count; i++) {
        const variable *of = &loaded->tale->variables.items[i];
        int32_t number = loaded->now.values[i].low;
        uint32_t kind = of->kind == VAR_TALK || (of->kind == VAR_STAT && of->edges.count > 0)
                            ? (uint32_t)number
                            : 0;
        for (uint32_t k = 0; k < of->edges.count; k++) {
            kind += (int32_t)of->edges.items[k] <= number;
        }
        key = kind ? story_key(i, key, kind, 0) : key;
    }
    return key;
}

static bool is_stranded(save_search *self, const thorp_village *village) {
    thorp_save *save = open_snapshot(village);
    walker loaded;
    bool is = walker_create(&loaded, &self->after, (origin){.save = save}, "") == THORP_OK && save;
    buffer why = {0};
    if (is) {
        self->has_tried = true;
        walker_read_all(&loaded);
        size_t count = self->seen.count;
        hash_map_add(&self->seen, kind_of_save(&loaded), 0);
        is = self->seen.count > count && cannot_end(&loaded, self->part, STEPS_FOR_A_SEARCH, &why);
    }
    if (is) {
        buffer_free(&self->why);
        self->why = why;
    }
    self->steps += loaded.now.steps;
    walker_free(&loaded);
    thorp_save_close(save);
    return is;
}

/* A long game is tried at so many places, evenly spread. */
static uint32_t stride_for(const save_search *self, uint32_t length) {
    enum { STEPS_FOR_A_VARIABLE = 30 };
    uint64_t one = (uint64_t)STEPS_FOR_A_VARIABLE * self->after.variables.count;
    return 1 + (uint32_t)(2 * one * length / STEPS_FOR_SAVES);
}

/* The game ended with its last command, so it could still finish before each of them. */
static void try_saves_of(save_search *self, const attempt *game_played) {
    walker again;
    bool goes_on =
        walker_create(&again, &self->before, (origin){.save = NULL}, game_played->seed) == THORP_OK;
    uint32_t count = game_played->script.count;
    uint32_t stride = stride_for(self, count);
    for (uint32_t i = 0; goes_on && i < count && i < self->length && self->steps < STEPS_FOR_SAVES;
         i++) {
        if ((count - 1 - i) % stride == 0 && is_stranded(self, again.village)) {
            self->stranded = game_played;
            self->length = i;
        }
        goes_on = make_call(again.village, &game_played->script.items[i]) == THORP_OK;
    }
    walker_free(&again);
}

static void try_saves(save_search *self, const attempt_list *games, const slice *part) {
    self->part = part;
    self->steps = 0;
    for (uint32_t i = 0; i < games->count && self->steps < STEPS_FOR_SAVES; i++) {
        if (games->items[i].end == PLAY_ENDED) {
            try_saves_of(self, &games->items[i]);
        }
    }
    hash_map_free(&self->seen);
}

static void search_from_saves(save_search *self, const attempt_list *games) {
    walker start;
    if (walker_create(&start, &self->after, (origin){.save = NULL}, "") == THORP_OK) {
        walker_read_all(&start);
        slice part;
        if (slice_create(&part, &self->after, start.now.values, self->after.calendar.first_date,
                         self->after.opportunity_count <= MOST_EXACT_OPPORTUNITIES / 2)) {
            try_saves(self, games, &part);
        }
        slice_free(&part);
    }
    walker_free(&start);
}

static void put_in_words(const save_search *self, stranded_save *found, arena *pool) {
    game old_names = {.pack = self->before.pack, .scratch = *pool};
    found->play =
        witness_of(&old_names, self->stranded->seed, &self->stranded->script, self->length);
    found->reason = phrase(&old_names, "%s", buffer_text(&self->why));
    found->ending =
        id_of(&(game){.pack = self->after.pack}, THORP_DB_CHOICES, self->after.endings.items[0]);
    *pool = old_names.scratch;
}

stranded_save find_stranded_save(const thorp_pack *before, const thorp_pack *after, arena *pool) {
    id_slice old_endings = read_endings(before, pool);
    id_slice new_endings = read_endings(after, pool);
    if (old_endings.count == 0 && new_endings.count > 0) {
        old_endings = borrow_endings(before, after, new_endings, pool);
    } else if (new_endings.count == 0 && old_endings.count > 0) {
        new_endings = borrow_endings(after, before, old_endings, pool);
    }
    if (old_endings.count == 0 || new_endings.count == 0 ||
        play_alike(before, after, old_endings, new_endings)) {
        return (stranded_save){.were_saves_tried = false};
    }
    save_search self = {.length = UINT32_MAX};
    story_read(&self.before, before, old_endings);
    story_read(&self.after, after, new_endings);
    find_wins(&self.before, STEPS_FOR_WINS);
    find_wins(&self.after, STEPS_FOR_WINS);
    attempt_plan plan = {&self.before,
                         .aim = SEEK_VARIETY,
                         .goal = self.before.has_ended,
                         .first = 1,
                         .most = MOST_GAMES,
                         .steps_for_one = STEPS_FOR_GAMES,
                         .limits = {.steps = STEPS_FOR_GAMES, .threads = platform_core_count()}};
    attempt_list games = run_attempts(&plan, &self.steps);
    try_saves(&self, &games, NULL);
    stranded_save found = {.were_saves_tried = self.has_tried};
    if (!self.stranded && self.has_tried) {
        search_from_saves(&self, &games);
    }
    if (self.stranded) {
        put_in_words(&self, &found, pool);
    }
    attempts_free(&games);
    buffer_free(&self.why);
    story_free(&self.before);
    story_free(&self.after);
    return found;
}
