/* Findings before they are worded. */
#ifndef TOOLS_SIMULATE_CANDIDATES_H
#define TOOLS_SIMULATE_CANDIDATES_H

#include "tools/simulate/findings.h"
#include "tools/simulate/ranking.h"

/* The heaviest first. A weight is mostly the share to report. */
ranking find_candidates(const results *found, finding_kind kind);

#endif
