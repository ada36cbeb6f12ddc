/* The three forms of a report, and reading the JSON one back. */
#ifndef TOOLS_SIMULATE_REPORT_H
#define TOOLS_SIMULATE_REPORT_H

#include "tools/simulate/findings.h"

#include <stdio.h>

/* The value of "format" in the JSON. */
#define REPORT_FORMAT "thorp-simulate-1"

typedef struct simulation {
    const results *found;
    const finding_list *findings;
    const char *source; /* as the user named it, for the commands that a report suggests */
    path_slice bases;   /* likewise */
} simulation;

void add_text_report(buffer *out, const simulation *whole);
void add_html_report(buffer *out, const simulation *whole);
void print_json_report(FILE *stream, const simulation *whole);

/* The project's name, its ID, or else the source. */
const char *report_title(const simulation *whole);

/* "500 runs of 60 days from 2026-01-01, 3 answers a day, seed "thorp"". */
void add_plan_summary(buffer *out, const results *found);

/* The command that plays a finding's script from a file. */
void add_play_command(buffer *out, const simulation *whole, const finding *entry, const char *file);

#endif
