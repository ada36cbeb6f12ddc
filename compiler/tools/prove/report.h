/* A proof, for people and for programs. */
#ifndef TOOLS_PROVE_REPORT_H
#define TOOLS_PROVE_REPORT_H

#include "tools/prove/prove.h"

#include <stdio.h>

void print_proof_json(FILE *stream, const proof *found);
void add_proof_text(buffer *out, const proof *found);

/* On one line, with repeated commands counted, and the middle of a long one left out. */
void add_script_in_brief(buffer *out, text_slice script);

#endif
