#ifndef MODEL_SORT_H
#define MODEL_SORT_H

#include "model/model.h"

/* Into ID order. Records with one ID keep the order that they had. */
void sort_records(record **records, uint32_t count);

#endif
