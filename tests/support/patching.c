#include "support/patching.h"

#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <string.h>

game game_on(thorp_pack *pack) {
    return (game){pack, village_on(pack, (thorp_village_desc){.flags = THORP_VILLAGE_TRANSCRIPT})};
}

void end_game(game *played) {
    thorp_village_destroy(played->village);
    thorp_pack_close(played->pack);
}

thorp_result try_patch(game *played, thorp_pack *pack) {
    buffer bytes = saved_bytes(played->village);
    game patched = game_on(pack);
    thorp_result result = load_bytes(patched.village, &bytes, NULL);
    end_game(result == THORP_OK ? played : &patched);
    *played = result == THORP_OK ? patched : *played;
    buffer_free(&bytes);
    return result;
}

void patch(game *played, const char *json) {
    assert_ok(try_patch(played, bake_text(json)));
}

thorp_finding finding_of(const game *played, uint32_t kind, const char *text) {
    thorp_finding findings[32];
    uint32_t count = 0;
    assert_ok(thorp_village_list_findings(played->village, findings, 32, &count));
    for (uint32_t i = 0; i < count; i++) {
        if (findings[i].kind == kind && strcmp(findings[i].text.data, text) == 0) {
            return findings[i];
        }
    }
    return (thorp_finding){0};
}
