/* An add-on's pack. It has the layout of any other, but is only linked and never played. What marks
 * it is EXTENDED_PROJECT, and each of its items has a role:
 *
 * - Its OWN records are as in a game's pack.
 * - A STUB stands for a record of a pack that it extends, so that references and patches can name
 *   it. Only its database and ID are read, and it need hold no more than makes the pack verify. If
 *   the game has its own months, all of them have stubs, in order, for the weathers' weights.
 * - A CARRIER holds the values of one step of one patch, in the database of that patch's target and
 *   under any ID. Only the fields that the patch names are read, and its triggers and conditions
 *   are as written, even where one of the two is empty. A field that is set to null has its default
 *   there, but for `startsEnabled` and `start`: theirs depend on the target, so PATCH_IS_NULL says
 *   so. A spawnpoint that is appended to a destination is housed by the carrier.
 *   An opportunity's `destinations` are there as its spawnpoints. A carrier that no patch names
 *   only makes the pack verify: one destination of that kind houses the stubs of spawnpoints.
 *
 * It declares, by name, each database and field that it uses, and a stub of a behavior declares the
 * arguments that it uses. Its symbols are all its own. It lists only the assets that it ships. */
#ifndef THORP_FORMAT_ADD_ON_H
#define THORP_FORMAT_ADD_ON_H

#include <stdbool.h>
#include <thorp.h>

enum { MAX_ADD_ONS = 1000 };

enum item_role { ITEM_IS_OWN, ITEM_IS_STUB, ITEM_IS_CARRIER };

/* In the order in which they apply. */
enum patch_step { PATCH_SETS, PATCH_REMOVES, PATCH_APPENDS };

/* FIELD(name, key). A field's number is its position, so new ones go at the end. */
#define PATCH_FIELDS(FIELD)                                                                        \
    FIELD(OWN, "") /* the game's own, which PATCH_OWN_FIELD names */                               \
    FIELD(NAME, "name")                                                                            \
    FIELD(TEXT, "text")                                                                            \
    FIELD(LINES, "lines")                                                                          \
    FIELD(IS_ENABLED_BY, "isEnabledBy")                                                            \
    FIELD(ENABLE_CONDITION, "enableCondition")                                                     \
    FIELD(IS_DISABLED_BY, "isDisabledBy")                                                          \
    FIELD(DISABLE_CONDITION, "disableCondition")                                                   \
    FIELD(STARTS_ENABLED, "startsEnabled")                                                         \
    FIELD(REQUIRES, "requires")                                                                    \
    FIELD(ANY, "any")                                                                              \
    FIELD(VILLAGER, "villager")                                                                    \
    FIELD(DESTINATION, "destination")                                                              \
    FIELD(CHOICES, "choices")                                                                      \
    FIELD(TOPICS, "topics")                                                                        \
    FIELD(CAST, "cast")                                                                            \
    FIELD(SPAWNPOINTS, "spawnpoints")                                                              \
    FIELD(TYPE, "type")                                                                            \
    FIELD(WEIGHT, "weight")                                                                        \
    FIELD(ONCE, "once")                                                                            \
    FIELD(COOLDOWN, "cooldown")                                                                    \
    FIELD(EFFECTS, "effects")                                                                      \
    FIELD(COSTS, "costs")                                                                          \
    FIELD(THEN, "then")                                                                            \
    FIELD(WHEN, "when")                                                                            \
    FIELD(PRIORITY, "priority")                                                                    \
    FIELD(FOR_EACH_VILLAGER, "forEachVillager")                                                    \
    FIELD(OUTCOMES, "outcomes")                                                                    \
    FIELD(START, "start")                                                                          \
    FIELD(MIN, "min")                                                                              \
    FIELD(MAX, "max")                                                                              \
    FIELD(FALLBACK, "fallback")                                                                    \
    FIELD(RANK, "rank")                                                                            \
    FIELD(MADE_BY_GAME, "madeByGame")                                                              \
    FIELD(SET_BY_GAME, "setByGame")

typedef enum patch_field {
#define FIELD(name, key) PATCHED_##name,
    PATCH_FIELDS(FIELD)
#undef FIELD
        PATCHED_FIRST_FILTER = 64, /* plus a filter_kind */
    NEVER_PATCHED = 255
} patch_field;

/* A patch may fill a list of triggers that had no condition, or empty one that had. */
static inline enum thorp_condition patched_condition(enum thorp_condition written,
                                                     bool lists_choices) {
    if (!lists_choices) {
        return THORP_CONDITION_NONE;
    }
    return written == THORP_CONDITION_NONE ? THORP_CONDITION_ANY : written;
}

/* Of a stat whose `start` a patch sets to null: as near to 0 as its limits allow. */
static inline int32_t default_start(int32_t min, int32_t max) {
    return min > 0 ? min : max < 0 ? max : 0;
}

/* How an add-on names a text of another pack that it translates, in a way that outlasts that pack's
 * patches. `kind` is a text_kind and `text_hash` that of the source text. `speaker_hash` is that of
 * the ID of a line's speaker, or 0. `earlier` counts the texts before it that have all three the
 * same, in the same record and in the pack's order; a record's own fields come before its effects'
 * arguments, and those before its lines' fields. */
static inline uint64_t th_foreign_text_key(uint32_t kind, uint64_t text_hash, uint64_t speaker_hash,
                                           uint32_t earlier) {
    uint64_t position = (uint64_t)earlier << 8 | kind;
    return text_hash + 3 * speaker_hash + position * UINT64_C(0x9E3779B97F4A7C15);
}

#endif
