#include "tools/simulate/charts.h"

#include "tools/markup.h"

#include <inttypes.h>
#include <math.h>

enum { MARGIN_LEFT = 44, MARGIN_RIGHT = 12, MARGIN_TOP = 10, MARGIN_BOTTOM = 24 };

/* Days run across, and values from `low` to `high` run up. */
typedef struct frame {
    const plan *asked;
    int width;
    int height;
    double low;
    double high;
    double step;
} frame;

static double across(const frame *box, double day) {
    return (double)MARGIN_LEFT + (box->width - MARGIN_LEFT - MARGIN_RIGHT) * day / box->asked->days;
}

static double up(const frame *box, double value) {
    double share = (value - box->low) / (box->high - box->low);
    return box->height - MARGIN_BOTTOM - (box->height - MARGIN_TOP - MARGIN_BOTTOM) * share;
}

/* The least of 1, 2, 5, 10, 20… that crosses the range in so many steps. */
static double round_step(double range, int steps) {
    double step = 1;
    for (int i = 0; step * steps < range; i++) {
        step *= i % 3 == 1 ? 2.5 : 2;
    }
    return step;
}

static void add_short_number(buffer *out, double value) {
    if (fabs(value) >= 1e6) {
        buffer_printf(out, "%.4gM", value / 1e6);
    } else if (fabs(value) >= 1e4) {
        buffer_printf(out, "%.4gk", value / 1e3);
    } else {
        buffer_printf(out, "%d", (int)value);
    }
}

static void open_chart(buffer *out, const frame *box, const char *label) {
    buffer_printf(out, "<svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"",
                  box->width, box->height);
    add_escaped(out, label);
    buffer_add_text(out, "\">");
}

static void close_chart(buffer *out, const frame *box, const char *unit) {
    for (int i = 0; box->low + i * box->step <= box->high; i++) {
        double value = box->low + i * box->step;
        buffer_printf(out,
                      "<path class=\"grid\" d=\"M%d %.1fH%d\"/>"
                      "<text class=\"y\" x=\"%d\" y=\"%.1f\">",
                      MARGIN_LEFT, up(box, value), box->width - MARGIN_RIGHT, MARGIN_LEFT - 6,
                      up(box, value) + 4);
        add_short_number(out, value);
        buffer_printf(out, "%s</text>", unit);
    }
    uint32_t step = (uint32_t)round_step(box->asked->days, box->width / 55);
    for (uint32_t day = step; day <= box->asked->days; day += step) {
        buffer_printf(out, "<text class=\"x\" x=\"%.1f\" y=\"%d\">%" PRIu32 "</text>",
                      across(box, day), box->height - 7, day);
    }
    buffer_printf(out, "<text class=\"y\" x=\"%d\" y=\"%d\">day</text></svg>\n", MARGIN_LEFT - 6,
                  box->height - 7);
}

/* Point 0 is the left edge, which takes the first period's value. */
static void add_point(buffer *out, const frame *box, const double *values, uint32_t point) {
    uint32_t day = point ? period_last_day(box->asked, point - 1) : 0;
    buffer_printf(out, "%.1f,%.1f ", across(box, day), up(box, values[point ? point - 1 : 0]));
}

static void add_line_points(buffer *out, const frame *box, const double *values) {
    for (uint32_t i = 0; i <= period_count(box->asked); i++) {
        add_point(out, box, values, i);
    }
}

static void add_area(buffer *out, const frame *box, const series *top, const double *bottom) {
    buffer_printf(out, "<polygon class=\"%s\" points=\"", top->colour);
    add_line_points(out, box, top->values);
    for (uint32_t i = period_count(box->asked) + 1; i-- > 0;) {
        add_point(out, box, bottom, i);
    }
    buffer_add_text(out, "\"><title>");
    add_escaped(out, top->label);
    buffer_add_text(out, "</title></polygon>");
}

void add_share_chart(buffer *out, const plan *asked, const series *layers, uint32_t count) {
    frame box = {asked, .width = 520, .height = 230, .high = 100, .step = 25};
    double floor[MAX_PERIODS] = {0};
    double ceiling[MAX_PERIODS] = {0};
    open_chart(out, &box, "Shares by day");
    for (uint32_t layer = 0; layer < count; layer++) {
        for (uint32_t i = 0; i < period_count(asked); i++) {
            floor[i] = ceiling[i];
            ceiling[i] += 100 * layers[layer].values[i];
        }
        add_area(out, &box, &(series){layers[layer].label, layers[layer].colour, ceiling}, floor);
    }
    close_chart(out, &box, "%");
    buffer_add_text(out, "<p class=\"legend\">");
    for (uint32_t layer = 0; layer < count; layer++) {
        buffer_printf(out, "<span class=\"%s\">", layers[layer].colour);
        add_escaped(out, layers[layer].label);
        buffer_add_text(out, "</span> ");
    }
    buffer_add_text(out, "</p>\n");
}

void add_band_chart(buffer *out, const plan *asked, const char *label, const double *lows,
                    const double *means, const double *highs) {
    frame box = {asked, .width = 320, .height = 170, .low = lows[0], .high = highs[0]};
    for (uint32_t i = 0; i < period_count(asked); i++) {
        box.low = fmin(box.low, lows[i]);
        box.high = fmax(box.high, highs[i]);
    }
    box.step = round_step(box.high - box.low, 5);
    box.low = floor(box.low / box.step) * box.step;
    box.high = fmax(ceil(box.high / box.step) * box.step, box.low + box.step);
    open_chart(out, &box, label);
    add_area(out, &box, &(series){"lowest to highest", "band", highs}, lows);
    buffer_add_text(out, "<polyline class=\"mean\" points=\"");
    add_line_points(out, &box, means);
    buffer_add_text(out, "\"/>");
    close_chart(out, &box, "");
}

void add_bar(buffer *out, double length, const char *colour) {
    buffer_printf(out,
                  "<svg class=\"strip\" aria-hidden=\"true\"><rect class=\"track\" y=\"3\" "
                  "width=\"100%%\" height=\"10\" rx=\"3\"/><rect class=\"%s\" y=\"3\" "
                  "width=\"%.2f%%\" height=\"10\" rx=\"3\"/></svg>",
                  colour, length > 0 ? fmax(100 * length, 0.5) : 0);
}

void add_span(buffer *out, double from, double to, const char *colour) {
    buffer_printf(out,
                  "<svg class=\"strip\" aria-hidden=\"true\"><rect class=\"track\" y=\"7\" "
                  "width=\"100%%\" height=\"2\"/><rect class=\"%s\" x=\"%.2f%%\" y=\"6\" "
                  "width=\"%.2f%%\" height=\"4\" rx=\"2\"/><circle class=\"%s\" cx=\"%.2f%%\" "
                  "cy=\"8\" r=\"5\"/></svg>",
                  colour, 100 * from, 100 * (to - from), colour, 100 * to);
}
