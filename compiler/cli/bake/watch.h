#ifndef CLI_BAKE_WATCH_H
#define CLI_BAKE_WATCH_H

#include "cli/bake/request.h"

/* Bakes, and again after each change or the loss of an output, until the process is stopped.
 * Returns only if there is no such folder to begin with, or if nobody reads the output any more. */
exit_status watch_and_bake(const bake_request *request);

#endif
