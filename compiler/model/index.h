/* Puts each database in order, and checks that its IDs can be told apart. */
#ifndef MODEL_INDEX_H
#define MODEL_INDEX_H

#include "model/model.h"

/* Of two records with one ID or one hash, only the first stays. Returns false if one was dropped.
 */
bool index_databases(model *content, unsigned threads, diagnostics *log);

/* The runtime knows every ID and name by its hash alone, and takes 0 for "none". */
void report_collision(diagnostics *log, const char *name, place at, const char *other,
                      place other_at);
void check_hash_is_usable(diagnostics *log, const char *name, uint64_t hash, place at);

#endif
