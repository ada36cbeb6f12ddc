/* The proofs about a village take it that the game may make any choice that no opportunity lists,
 * set any stat within its limits, change the chapter at any time, and give any date and weather. */
#include "check/check.h"
#include "check/village/reach.h"
#include "check/village/warnings.h"

void check_reachability(const model *content, diagnostics *log) {
    item_table village;
    item_table_init(&village, content);
    verdict_list verdicts = search_village(&village);
    warn_of_unreached(&village, &verdicts, log);
    warn_of_empty_offers(&village, log);
    warn_of_revivals(&village, log);
    LIST_FREE(verdicts);
    item_table_free(&village);
}
