/* The state hash, and the names of what a village holds. */
#ifndef THORP_SRC_RULES_STATE_H
#define THORP_SRC_RULES_STATE_H

#include "src/rules/village.h"

uint64_t th_state_hash(const thorp_village *village);

/* These know the dormant names too. The first gives NULL for any other ref. */
const id_name *th_dormant_name(const thorp_village *village, id_ref ref);
thorp_id th_ref_hash(const thorp_village *village, id_ref ref);
thorp_id th_ref_database(const thorp_village *village, id_ref ref);
thorp_text th_ref_text(const thorp_village *village, id_ref ref);

#endif
