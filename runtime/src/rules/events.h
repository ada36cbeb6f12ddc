/* The queue of events. */
#ifndef THORP_SRC_RULES_EVENTS_H
#define THORP_SRC_RULES_EVENTS_H

#include "src/rules/village.h"

thorp_result th_events_reserve(thorp_village *village, size_t count);

/* Makes room for the most that one call can queue, so that taking events keeps it from growing. */
thorp_result th_events_preallocate(thorp_village *village);

/* Queues the event about `item`, which may be NONE. Room must have been reserved. */
void th_report(thorp_village *village, uint32_t item, thorp_event *event);

#endif
