#include "cli/bake/request.h"

static const flag options[] = {CHECK_FLAGS, {0}};

const command command_check = {
    .name = "check",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find every fault in a content folder, and write nothing",
    .details = "Checks all that `bake` does, and proves what can and cannot be reached in play.\n",
    .example = "thorp check content\nthorp check content --werror --format sarif > thorp.sarif\n",
    .options = options,
    .run = check_or_bake,
};
