/* The passes that fill a model, in the order in which they run. Each reports all that it finds. */
#ifndef MODEL_READ_H
#define MODEL_READ_H

#include "model/model.h"

/* Reads `project` and applies its `exclude` to the tree, then reads every village file. */
void read_village(model *content, unsigned threads, diagnostics *log);

/* Adds a record to DB_SCENARIOS for each scenario folder, even one that is faulty, and one to
 * DB_SYMBOLS for each distinct ID of an object or a state. */
void read_scenarios(model *content, diagnostics *log);

/* Sorts and indexes every database, and resolves every reference. */
void resolve_references(model *content, unsigned threads, diagnostics *log);

/* Needs a resolved model without errors. */
void read_translations(model *content, diagnostics *log);

#endif
