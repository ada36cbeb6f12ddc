#include "model/whole/checks.h"

#include "model/lines.h"
#include "platform/platform.h"

/* These need nothing of each other. The longest come first. */
enum { JOB_LISTINGS, JOB_CONDITIONS, JOB_OUTCOMES, JOB_LINE_IDS, JOB_COUNT };

typedef struct first_checks {
    const model *content;
    bool is_whole;
    diagnostics *log;
    listing *listings;
    unfolded *conditions;
} first_checks;

static void run_first_check(void *context, size_t job, unsigned worker) {
    (void)worker;
    first_checks *pass = context;
    switch (job) {
    case JOB_LISTINGS: pass->listings = find_listings(pass->content, pass->is_whole); break;
    case JOB_CONDITIONS: pass->conditions = check_conditions(pass->content, pass->log); break;
    case JOB_OUTCOMES: check_outcomes(pass->content, pass->log); break;
    default: check_line_ids(pass->content, pass->log); break;
    }
}

void check_whole_content(const model *content, bool is_whole, unsigned threads, diagnostics *log) {
    first_checks pass = {content, is_whole, log};
    platform_run_parallel(JOB_COUNT, threads, run_first_check, &pass);
    check_speakers(content, pass.conditions, pass.listings, log);
    free(pass.listings);
    free(pass.conditions);
}
