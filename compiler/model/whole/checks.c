#include "model/whole/checks.h"

void check_whole_content(const model *content, bool is_whole, diagnostics *log) {
    check_outcomes(content, log);
    unfolded *conditions = check_conditions(content, log);
    listing *listings = find_listings(content, is_whole);
    check_speakers(content, conditions, listings, log);
    free(listings);
    free(conditions);
}
