/* A patch, for people and for programs. */
#ifndef TOOLS_DIFF_REPORT_H
#define TOOLS_DIFF_REPORT_H

#include "tools/diff/patch.h"

#include <stdio.h>

void add_patch_text(buffer *out, const patch *found);
void print_patch_json(FILE *stream, const patch *found);

#endif
