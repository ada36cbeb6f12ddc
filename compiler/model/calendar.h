/* The fields that name months and weekdays. Any file may define those, so such a field is kept as
 * it was written, and is read each time that the model is resolved. */
#ifndef MODEL_CALENDAR_H
#define MODEL_CALENDAR_H

#include "model/fields.h"
#include "model/resolve.h"
#include "source/document.h"

typedef struct calendar_field {
    node value;
    /* Either a filter's values, which have room for all that are written, */
    filter_kind filter;
    reference_list *days;
    /* or a weather's weights, which have room for MAX_MONTHS. */
    uint32_t *weights;
} calendar_field;

void fill_month_weights(uint32_t *weights, uint32_t weight);

/* These need the databases indexed. */
void resolve_calendar_fields(const resolver *pass);
void check_months_have_weather(const resolver *pass);

#endif
