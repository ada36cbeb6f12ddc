/* A pack and a village as a command reads them: IDs as text, and things as a player sees them. */
#ifndef TOOLS_PLAY_GAME_H
#define TOOLS_PLAY_GAME_H

#include "base/buffer.h"
#include "base/fetch.h"
#include "driver/guard.h"

#include <stdbool.h>

typedef SLICE(thorp_placeholder) placeholder_slice;

typedef struct game {
    const thorp_pack *pack;
    thorp_village *village;    /* may be NULL where only the pack is read */
    const char *locale;        /* NULL for the source text */
    arena scratch;             /* holds all text and lists that come back; its owner resets it */
    const output_guard *guard; /* what a save must not replace; may be NULL */
    placeholder_slice given;   /* what is filled into every text */
    bool omits_speakers;       /* reasons do not say that a stat is the speaker's */
} game;

typedef SLICE(const char *) text_slice;
typedef SLICE(thorp_step) step_slice;

extern const char *const weekday_names[7];
extern const char *const month_names[12];

/* Of an enum thorp_step_type, as content writes it. */
const char *step_type_name(uint32_t type);

static inline bool lists_id(id_slice items, thorp_id item) {
    for (uint32_t i = 0; i < items.count; i++) {
        if (items.items[i] == item) {
            return true;
        }
    }
    return false;
}

/* printf into the scratch arena. */
const char *phrase(game *play, const char *format, ...) PRINTF_LIKE(2, 3);

/* "a", "a or b", "a, b or c", with the given last joint. A long list is cut, with a count. */
const char *join_ids(game *play, thorp_id database, id_slice items, const char *joint);

/* "1 day", "2 days". */
const char *counted(game *play, int64_t count, const char *noun);

/* Whether two locales, such as "fr" and "FR_ca", are of one language. */
bool same_language(const char *left, const char *right);

/* NULL for empty text. */
const char *text_or_null(thorp_text text);

/* Whether the content keeps to the rules of release 1.0, under which every line is said. */
bool has_first_rules(const thorp_pack *pack);

/* THORP_VILLAGE_TRANSCRIPT, unless the pack has the first rules: then its saves stay as 1.0's. */
uint32_t transcript_flag(const thorp_pack *pack);

thorp_village_info game_status(const game *play);

/* All zeroes if none is open. */
thorp_conversation open_conversation(const game *play);

/* "?" where there is none. A dormant ID is found too. */
const char *id_of(const game *play, thorp_id database, thorp_id item);

/* The same, but NULL for 0. */
const char *id_or_null(const game *play, thorp_id database, thorp_id item);

/* Its name, or else its ID. */
const char *name_of(game *play, thorp_id database, thorp_id item);

/* One line's worth of an opportunity or a choice: its name, text, first line or ID. The speaker is
 * as for `formatted`. */
const char *caption_of(game *play, thorp_id database, thorp_id item, thorp_id speaker);

/* Translatable text as it is read, filled from the values and then from the village's stats. One
 * that is per villager is the speaker's, or for 0 that of the open conversation's. */
const char *formatted_with(game *play, thorp_text text, thorp_id speaker, placeholder_slice values);

/* The same, with the values that were given. */
const char *formatted(game *play, thorp_text text, thorp_id speaker);

/* The same, without a speaker. */
const char *readable(game *play, thorp_text text);

/* All zeroes, and NULL, if the pack has no such database. */
thorp_database describe_database(game *play, thorp_id database);
const char *database_name(game *play, thorp_id database);

/* "database/id". */
const char *qualified_id(game *play, thorp_id database, thorp_id item);

/* "Trust", or "Trust (Zoé)". */
const char *stat_name(game *play, thorp_id stat, thorp_id villager);

/* "2026-08-13". */
const char *date_text(game *play, thorp_date date);

/* "object/state", and "a/state+b/state" or "a/state+self". */
const char *object_state_key(game *play, thorp_object_state setting);
const char *step_key(game *play, const thorp_step *step);

/* NULL if the move has none. */
const char *step_message(const game *play, const thorp_step *step);

#endif
