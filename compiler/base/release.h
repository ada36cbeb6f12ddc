/* The releases that content can be written for. `project.thorp` names one, so that the names and
 * the warnings which came after it cannot break that content's build. */
#ifndef BASE_RELEASE_H
#define BASE_RELEASE_H

typedef enum { RELEASE_1_0, RELEASE_1_1, RELEASE_COUNT } release;

#define CURRENT_RELEASE RELEASE_1_1

static inline const char *release_name(release which) {
    static const char *const names[RELEASE_COUNT] = {"1.0", "1.1"};
    return names[which];
}

#endif
