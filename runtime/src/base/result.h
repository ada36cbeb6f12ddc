/* Passing results on. Names that other files can see start with th_ throughout the runtime, so that
 * they cannot clash with a game's when it links the static library. */
#ifndef THORP_SRC_BASE_RESULT_H
#define THORP_SRC_BASE_RESULT_H

#include <stdbool.h>
#include <thorp.h>

/* Returns from the calling function unless the call gives THORP_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        thorp_result tried = (call);                                                               \
        if (tried != THORP_OK) {                                                                   \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

static inline thorp_result th_need(bool condition, thorp_result otherwise) {
    return condition ? THORP_OK : otherwise;
}

#endif
