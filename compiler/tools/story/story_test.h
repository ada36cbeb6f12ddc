/* Plays a story test: a play script that fails at its first refusal. */
#ifndef TOOLS_STORY_STORY_TEST_H
#define TOOLS_STORY_STORY_TEST_H

#include "tools/play/reasons.h"

typedef struct story_failure {
    uint32_t line;       /* from 1; 0 if the file could not be played at all */
    const char *seed;    /* NULL in that case, as is the command */
    const char *command; /* as it is written */
    const char *message;
    outline why;
} story_failure;

typedef struct story_result {
    const char *path;
    uint32_t seed_count;
    LIST(story_failure) failures; /* one for each seed that failed */
    arena pool;
} story_result;

typedef SLICE(story_result) story_results;

/* Whether a path from the content folder is that of a story test. */
bool is_story_test(const char *path);

/* Plays the file from a new game with each of its seeds. The path is not copied. */
story_result play_story_test(const thorp_pack *pack, const char *path);

void story_result_free(story_result *result);

#endif
