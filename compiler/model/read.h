/* The passes that fill a model, in the order in which they run. Each reports all that it finds. */
#ifndef MODEL_READ_H
#define MODEL_READ_H

#include "model/model.h"

/* What was read from each village file. A model that is given one before read_village reads only
 * the files that changed since the last such model, which must be freed by then. The cache must
 * outlive both. */
typedef struct village_cache village_cache;
village_cache *village_cache_create(void);
void village_cache_destroy(village_cache *cache);
void model_use_cache(model *content, village_cache *cache);

/* Reads `project` and applies its `exclude` to the tree, then reads every village file. */
void read_village(model *content, unsigned threads, diagnostics *log);

/* Adds a record to DB_SCENARIOS for each scenario folder, even one that is faulty, and one to
 * DB_SYMBOLS for each distinct ID of an object or a state. */
void read_scenarios(model *content, diagnostics *log);

/* Sorts and indexes every database, and resolves every reference. */
void resolve_references(model *content, unsigned threads, diagnostics *log);

/* After errors: where a village file is a stray copy of another, puts one error on the copy in
 * place of all that came of it. */
void blame_stray_copies(const model *content, diagnostics *log);

/* Frees what only the passes above need, unless a cache is to keep it. */
void model_finish_reading(model *content);

/* Needs a resolved model without errors. */
void read_translations(model *content, diagnostics *log);

#endif
