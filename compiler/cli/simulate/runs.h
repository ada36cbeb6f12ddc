#ifndef CLI_SIMULATE_RUNS_H
#define CLI_SIMULATE_RUNS_H

#include "cli/cli.h"
#include "cli/simulate/results.h"

/* Plays all the runs of the plan into `found`, with a progress bar if there is a terminal. */
exit_status play_all_runs(results *found, unsigned threads);

#endif
