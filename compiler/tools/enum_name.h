/* An enum of thorp.h may gain values, so none is used as an index without a check. */
#ifndef TOOLS_ENUM_NAME_H
#define TOOLS_ENUM_NAME_H

#include "base/memory.h"

#include <stdint.h>

/* The value's entry in an array of names, or "unknown". */
#define ENUM_NAME(names, value) enum_name(names, COUNT_OF(names), value)

static inline const char *enum_name(const char *const *names, size_t count, uint32_t value) {
    return value < count && names[value] ? names[value] : "unknown";
}

#endif
