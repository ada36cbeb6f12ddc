/* Holds a bake against what has been released: an earlier pack, and add-ons. */
#ifndef TOOLS_DIFF_RELEASED_H
#define TOOLS_DIFF_RELEASED_H

#include "driver/pipeline.h"
#include "tools/diff/add_ons.h"

/* `run` has just baked its pack. `baseline` has the bytes of a verified pack, which is linked to
 * the run's bases if it is an add-on's. */
void check_baseline(pipeline *run, const buffer *baseline);

/* An add-on that the run's pack refuses is an error, unless the baseline did so too. That may be
 * NULL. */
void check_add_ons(pipeline *run, const buffer *baseline, published_add_ons add_ons);

/* The same for two verified packs, each a game's or an add-on's to `bases`. `before` may be NULL.
 */
add_on_verdicts judge_add_ons_of(const buffer *before, const buffer *after, const base_packs *bases,
                                 published_add_ons add_ons, arena *pool);

#endif
