#ifndef CLI_BAKE_OUTPUTS_H
#define CLI_BAKE_OUTPUTS_H

#include "cli/bake/request.h"

/* Whether an output goes there. */
bool takes_standard_output(const bake_request *request);

/* Writes the files that were asked for, from a bake without errors. */
exit_status write_outputs(const bake_request *request, const pipeline *run);

#endif
