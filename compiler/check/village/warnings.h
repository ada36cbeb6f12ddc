/* The warnings about a village. Each needs a survey that has been searched. */
#ifndef CHECK_VILLAGE_WARNINGS_H
#define CHECK_VILLAGE_WARNINGS_H

#include "check/village/spread.h"
#include "diagnostics/diagnostics.h"

void warn_of_unreached(const survey *village, const verdict_list *verdicts, diagnostics *log);
void warn_of_empty_offers(const survey *village, diagnostics *log);
void warn_of_revivals(const survey *village, diagnostics *log);

#endif
