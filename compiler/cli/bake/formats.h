/* Diagnostics for programs, on standard output. Both forms list every entry. */
#ifndef CLI_BAKE_FORMATS_H
#define CLI_BAKE_FORMATS_H

#include "source/locate.h"

void print_as_json(diagnostic_list entries, const location_table *places);
void print_as_sarif(diagnostic_list entries, const location_table *places);

static inline const char *severity_name(severity level) {
    return level == SEVERITY_ERROR ? "error" : "warning";
}

#endif
