/* What a simulation was asked to do. With the pack, this decides every figure of its report. */
#ifndef TOOLS_SIMULATE_PLAN_H
#define TOOLS_SIMULATE_PLAN_H

#include "base/buffer.h"
#include "tools/simulate/catalog.h"

/* These keep every total within 64 bits. */
enum { MAX_RUN = 1000000, MAX_DAYS = 1000000, MAX_ANSWERS = 100000 };

typedef struct plan {
    const char *seed;
    const char *ending; /* choice IDs with commas between; empty to go by chapters */
    thorp_date start;
    uint32_t first_run; /* from 1 */
    uint32_t runs;
    uint32_t days;
    uint32_t answers;
    uint32_t stall_days;
    bool survey; /* false if days are generated, but never looked at */
} plan;

/* It lacks a start, which is the content's first date. */
extern const plan default_plan;

/* The seed of one run's village. */
void add_run_seed(buffer *out, const plan *asked, uint32_t run);

/* Adds the options that a run's script depends on, where they are not the defaults. */
void add_player_options(buffer *out, const catalog *index, const plan *asked);

/* As YYYY-MM-DD. */
void add_start_date(buffer *out, const plan *asked);

/* The same, or "5 Summer, year 2" where the game has its own months. */
void add_start_in_words(buffer *out, const catalog *index, const plan *asked);

/* Takes YYYY-MM-DD, where the month may be the ID of one of the game's own. Whether the calendar
 * has that day is left to the rules. */
bool parse_start(const catalog *index, const char *typed, thorp_date *date);

/* Figures over time are kept for periods of equal length, of which the last may be cut short. */
enum { MAX_PERIODS = 120 };

uint32_t period_length(const plan *asked);
uint32_t period_count(const plan *asked);
uint32_t period_last_day(const plan *asked, uint32_t period);

#endif
