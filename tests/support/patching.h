/* A game that a test carries from one pack to another. Any surprise fails the test. */
#ifndef SUPPORT_PATCHING_H
#define SUPPORT_PATCHING_H

#include <thorp.h>

/* A game in progress, and the pack that it runs on and owns. */
typedef struct game {
    thorp_pack *pack;
    thorp_village *village;
} game;

game game_on(thorp_pack *pack);
void end_game(game *played);

/* Carries the game over to another pack, unless that refuses it. */
thorp_result try_patch(game *played, thorp_pack *pack);

/* To the pack that bake_text gives. */
void patch(game *played, const char *json);

/* Of kind 0 if the last load has no such finding. */
thorp_finding finding_of(const game *played, uint32_t kind, const char *text);

#define assert_finding(played, kind_of, text)                                                      \
    assert_int_equal(finding_of(played, kind_of, text).kind, kind_of)

#endif
