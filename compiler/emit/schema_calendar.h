/* The schemas of the fields that name months and weekdays. For a model without a folder, they let
 * any calendar pass. */
#ifndef EMIT_SCHEMA_CALENDAR_H
#define EMIT_SCHEMA_CALENDAR_H

#include "model/fields.h"

#include <jansson.h>

/* One value of a field that has SHAPE_DAYS. */
json_t *schema_day(const model *content, const field_spec *spec);

json_t *schema_month_weights(const model *content);

#endif
