#ifndef TOOLS_SIMULATE_PANELS_H
#define TOOLS_SIMULATE_PANELS_H

#include "tools/simulate/results.h"

/* Adds the page's charts, each in a section of its own, and leaves out those with nothing to show.
 */
void add_panels(buffer *out, const results *found);

#endif
