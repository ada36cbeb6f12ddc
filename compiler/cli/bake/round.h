#ifndef CLI_BAKE_ROUND_H
#define CLI_BAKE_ROUND_H

#include "cli/bake/request.h"

/* Bakes once, prints the diagnostics, and writes the outputs if there was no error. Call
 * pipeline_free afterwards, whatever the outcome. */
exit_status bake_round(const bake_request *request, pipeline *run);

#endif
