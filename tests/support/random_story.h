/* A small random village whose choices are knotted together, so that much of it is dead or only
 * just alive: branches, spent and self-disabling opportunities, and narrow filters. */
#ifndef SUPPORT_RANDOM_STORY_H
#define SUPPORT_RANDOM_STORY_H

#include "base/release.h"
#include "support/workshop.h"

/* It uses the rules of that release. Its one scenario, "bell", is won by a click on "bell". */
void write_random_story(const workshop *shop, uint64_t seed, release rules);

#endif
