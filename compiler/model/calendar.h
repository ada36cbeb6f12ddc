/* The fields that name months and weekdays. Any file may define those, so such a field is kept as
 * it was written, and is read each time that the model is resolved. */
#ifndef MODEL_CALENDAR_H
#define MODEL_CALENDAR_H

#include "model/fields.h"
#include "model/resolve.h"
#include "source/document.h"

/* Where a field's meaning goes, which must stay where it is: a filter's values, or else a weather's
 * weights, with room for MAX_MONTHS. */
typedef struct calendar_target {
    filter_kind filter;
    reference_list *days;
    uint32_t *weights;
} calendar_target;

/* Those of one file. All zeroes is none. */
typedef struct calendar_fields {
    source_document written; /* a member for each target */
    LIST(calendar_target) targets;
} calendar_fields;

void calendar_fields_add(calendar_fields *fields, const node *member, calendar_target target);
void calendar_fields_free(calendar_fields *fields);

void fill_month_weights(uint32_t *weights, uint32_t weight);

/* These need the databases indexed. */
void resolve_calendar_fields(const resolver *pass);
void check_months_have_weather(const resolver *pass);

#endif
