/* The fields that village files and scenario files share. */
#ifndef MODEL_COMMON_FIELDS_H
#define MODEL_COMMON_FIELDS_H

#include "model/model.h"
#include "source/loose.h"

/* `formerIds`, sorted and without repeats. */
void read_former_ids(const node *list, record_details *out);
int compare_former_ids(const void *left, const void *right);

/* One item of `allow`. */
bool read_warning_code(const node *item, diagnostic_code *code);

/* The text of an object's `notes`, or NULL. A note may hold anything, so this reports nothing. */
const char *read_notes(const node *object);

#endif
