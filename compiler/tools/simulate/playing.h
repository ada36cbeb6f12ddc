/* The parts of the random player. player.c goes through days and phases, conversation.c talks and
 * plays scenarios, and script.c writes down what they do. */
#ifndef TOOLS_SIMULATE_PLAYING_H
#define TOOLS_SIMULATE_PLAYING_H

#include "tools/simulate/player.h"
#include "tools/simulate/playthrough.h"

typedef struct player {
    playthrough run;
    uint64_t dice;
    buffer *script; /* NULL unless one is being written */
    script_end end;
    bool stopped;
} player;

/* SplitMix64. The village's own rolls are decisions, and would change the game being sampled. */
static inline uint32_t roll(player *self, uint32_t below) {
    uint64_t z = self->dice += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((z ^ z >> 31) % below);
}

static inline bool is_playing(const player *self) {
    return self->run.fault == THORP_OK && !self->stopped;
}

/* `item` is the opportunity that was opened or the villager who was visited, or else NO_INDEX. */
static inline bool stops_here(player *self, stop_kind kind, uint32_t item) {
    const script_end *end = &self->end;
    moment now = self->run.now;
    if (end->kind == kind && end->item == item && now.day == end->when.day &&
        now.phase == end->when.phase) {
        self->stopped = true;
    }
    return self->stopped;
}

/* ---- conversation.c. The first two return false if the conversation is no longer live. ---- */

bool open_slot(player *self, thorp_id spawnpoint, uint32_t opportunity);
bool visit_villager(player *self, uint32_t villager);

/* Follows a change of chapter, and wins or leaves any scenario that has begun. */
void follow_choices(player *self);

/* ---- game_calls.c ---- */

/* Now and then sets a stat that is `setByGame`, or makes a choice that is `madeByGame`. */
void act_for_the_game(player *self);

/* ---- script.c. These do nothing unless a script is being written. ---- */

void write_command(player *self, const char *verb);
void write_about(player *self, const char *verb, catalog_kind kind, thorp_id item);
void write_move(player *self, const thorp_step *move);
void write_setting(player *self, uint32_t stat, int64_t number, uint32_t villager);
void write_day(player *self);

#endif
