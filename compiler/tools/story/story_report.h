/* What came of story tests, for people, programs and CI servers. */
#ifndef TOOLS_STORY_STORY_REPORT_H
#define TOOLS_STORY_STORY_REPORT_H

#include "tools/story/story_test.h"

uint32_t count_failed_tests(story_results results);

void add_story_text(buffer *out, story_results results);
void add_story_json(buffer *out, story_results results);
void add_story_junit(buffer *out, story_results results);

#endif
