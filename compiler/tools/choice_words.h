/* The fixed words of a choice, as content writes them. */
#ifndef TOOLS_CHOICE_WORDS_H
#define TOOLS_CHOICE_WORDS_H

#include "tools/enum_name.h"

#include <stdbool.h>
#include <thorp.h>

static inline const char *then_name(uint32_t then) {
    static const char *const names[] = {[THORP_THEN_END] = "end",
                                        [THORP_THEN_DEFER] = "defer",
                                        [THORP_THEN_STAY] = "stay",
                                        [THORP_THEN_TOP] = "top"};
    return ENUM_NAME(names, then);
}

/* An `end` may be no more than the default. */
static inline bool is_then_written(uint32_t then, uint32_t choice_flags) {
    return then != THORP_THEN_END || (choice_flags & THORP_CHOICE_WRITTEN_END);
}

static inline const char *when_name(uint32_t when) {
    static const char *const names[] = {[THORP_WHEN_DAY_END] = "dayEnd",
                                        [THORP_WHEN_DAY_START] = "dayStart",
                                        [THORP_WHEN_PHASE_START] = "phaseStart"};
    return ENUM_NAME(names, when);
}

#endif
