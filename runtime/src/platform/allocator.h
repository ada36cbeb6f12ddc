/* The allocator that a handle keeps. */
#ifndef THORP_SRC_PLATFORM_ALLOCATOR_H
#define THORP_SRC_PLATFORM_ALLOCATOR_H

#include <thorp.h>

/* NULL gives the platform's. Refuses one without a function. */
thorp_result th_allocator_choose(const thorp_allocator *given, thorp_allocator *chosen);

#endif
