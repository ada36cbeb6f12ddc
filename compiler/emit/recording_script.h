/* The texts as a table for a recording studio. */
#ifndef EMIT_RECORDING_SCRIPT_H
#define EMIT_RECORDING_SCRIPT_H

#include "model/model.h"

/* Adds a CSV file with every text of a resolved model without errors, in reading order. */
void emit_recording_script(const model *content, buffer *out);

#endif
