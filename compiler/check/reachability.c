/* The proofs about a village take it that the game may make any choice that nothing lists, set any
 * stat within its limits, change the chapter at any time, and give any date and weather. */
#include "check/check.h"
#include "check/village/reach.h"
#include "check/village/warnings.h"

static bool rests_on_later_proofs(const verdict_list *verdicts) {
    for (uint32_t i = 0; i < verdicts->count; i++) {
        const verdict *found = &verdicts->items[i];
        if (found->late.deadline || found->rivals.since > RELEASE_1_0) {
            return true;
        }
    }
    return false;
}

static void warn(const item_table *village, const item_table *as_of_1_0,
                 const verdict_list *verdicts, diagnostics *log) {
    warn_of_unreached(village, as_of_1_0, verdicts, log);
    warn_of_empty_offers(village, as_of_1_0, log);
    warn_of_lines_and_effects(village, log);
    warn_of_revivals(village, log);
}

void check_reachability(const model *content, bool dates_warnings, diagnostics *log) {
    item_table village;
    item_table_init(&village, content, CURRENT_RELEASE);
    verdict_list verdicts = search_village(&village);
    if (dates_warnings && rests_on_later_proofs(&verdicts)) {
        item_table earlier;
        item_table_init(&earlier, content, RELEASE_1_0);
        verdict_list earlier_verdicts = search_village(&earlier);
        warn(&village, &earlier, &verdicts, log);
        LIST_FREE(earlier_verdicts);
        item_table_free(&earlier);
    } else {
        warn(&village, &village, &verdicts, log);
    }
    LIST_FREE(verdicts);
    item_table_free(&village);
}
