/* Finds the IDs in a story test, by how the play commands name their operands. */
#ifndef TOOLS_NAMES_STORY_MARKS_H
#define TOOLS_NAMES_STORY_MARKS_H

#include "tools/names/outline.h"

void mark_story_test(const model *content, parsed_file *file, mark_list *marks);

#endif
