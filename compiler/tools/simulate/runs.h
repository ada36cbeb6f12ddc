#ifndef TOOLS_SIMULATE_RUNS_H
#define TOOLS_SIMULATE_RUNS_H

#include "cli/cli.h"
#include "tools/simulate/results.h"

/* Plays all the runs of the plan into `found`, with a progress bar if there is a terminal. */
exit_status play_all_runs(results *found, unsigned threads);

#endif
