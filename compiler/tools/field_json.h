#ifndef TOOLS_FIELD_JSON_H
#define TOOLS_FIELD_JSON_H

#include "base/json_writer.h"
#include "base/list.h"

#include <thorp.h>

typedef SLICE(thorp_field) field_slice;
typedef SLICE(thorp_value) value_slice;

/* One of the game's own fields or a behavior's argument, under `key`, as content would write it. */
void put_field(json_writer *out, const char *key, const thorp_field *declared, value_slice values);

/* One number, or [low, high]. */
void put_range(json_writer *out, const char *key, int64_t low, int64_t high);

#endif
