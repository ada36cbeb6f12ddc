/* The queue of events. */
#ifndef THORP_SRC_RULES_EVENTS_H
#define THORP_SRC_RULES_EVENTS_H

#include "src/rules/village.h"

thorp_result th_events_reserve(thorp_village *village, size_t count);

/* Makes room for the most that one call can queue, so that taking events keeps it from growing. */
thorp_result th_events_preallocate(thorp_village *village);

/* Queues an event about `item`, which may be NONE, and gives it to be filled in. Room must have
 * been reserved. */
thorp_event *th_report(thorp_village *village, uint32_t kind, uint32_t item);

#endif
