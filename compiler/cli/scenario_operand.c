#include "cli/scenario_operand.h"

#include "tools/play/operands.h"
#include "tools/unpack.h"

exit_status read_scenario_operand(game *play, const char *word, scenario *scene) {
    thorp_id id;
    const char *fault = find_item(play, THORP_DB_SCENARIOS, "scenario", word, &id);
    if (fault) {
        return fail("%s", fault);
    }
    thorp_result result = unpack_scenario(play->pack, id, &play->scratch, scene);
    return result == THORP_OK
               ? EXIT_DONE
               : fail("cannot read scenario \"%s\": %s", word, thorp_result_text(result));
}
