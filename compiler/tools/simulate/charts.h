/* SVG charts. They know nothing of villages; their colours are classes of report.css. */
#ifndef TOOLS_SIMULATE_CHARTS_H
#define TOOLS_SIMULATE_CHARTS_H

#include "tools/simulate/plan.h"

/* One value for each period of a plan. */
typedef struct series {
    const char *label;
    const char *colour;
    const double *values;
} series;

/* Layers that add up to 1 at most, the first at the bottom, with a legend. */
void add_share_chart(buffer *out, const plan *asked, const series *layers, uint32_t count);

/* A mean inside the band from the lowest to the highest value. */
void add_band_chart(buffer *out, const plan *asked, const char *label, const double *lows,
                    const double *means, const double *highs);

/* For a row of a list, where the whole width is 1: a bar, and a line that ends in a dot. */
void add_bar(buffer *out, double length, const char *colour);
void add_span(buffer *out, double from, double to, const char *colour);

#endif
