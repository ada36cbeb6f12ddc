/* The order of resolving, and the checks that concern a whole database. */
#include "model/resolve.h"

#include "model/add_on/add_on.h"
#include "model/calendar.h"
#include "model/index.h"
#include "model/read.h"
#include "model/texts.h"
#include "model/whole/checks.h"
#include "platform/platform.h"

/* ---- The records, in parallel ---- */

typedef struct record_jobs {
    const resolver *pass;
    batch_list batches;
} record_jobs;

/* The calendar's fields are the first job, since it is the longest. */
static void resolve_some(void *context, size_t job, unsigned worker) {
    (void)worker;
    const record_jobs *jobs = context;
    if (job == 0) {
        resolve_calendar_fields(jobs->pass);
        return;
    }
    const model *content = jobs->pass->content;
    record_batch some = jobs->batches.items[job - 1];
    for (uint32_t i = some.first; i < some.end; i++) {
        resolve_record(jobs->pass, some.database, model_record(content, some.database, i));
    }
}

static void resolve_records(const resolver *pass, unsigned threads) {
    record_jobs jobs = {pass, model_batches(pass->content)};
    platform_run_parallel(1 + jobs.batches.count, threads, resolve_some, &jobs);
    LIST_FREE(jobs.batches);
}

/* ---- Totals ---- */

static void check_stat_values_fit(const resolver *pass) {
    const model *content = pass->content;
    uint64_t values = 0;
    for (uint32_t i = 0; i < model_count(content, DB_STATS); i++) {
        const record *stat = model_record(content, DB_STATS, i);
        values += stat->as.stat.per_villager ? model_count(content, DB_VILLAGERS) : 1;
        if (values > MAX_STAT_VALUES) {
            report(pass->log, CODE_LIMIT, stat->at,
                   "with this stat, a village has more values than the limit of %d (a stat that is "
                   "per villager has one for each)",
                   MAX_STAT_VALUES);
            return;
        }
    }
}

static void set_placeholders_apart(model *content) {
    database *table = &content->databases.items[DB_PLACEHOLDERS];
    content->placeholders = *table;
    *table = (database){.name = table->name, .shadowed = table->shadowed};
}

static void resolve_patch(const resolver *pass, record_patch *change) {
    resolve_reference(pass, change->database, &change->target);
    for (int step = 0; step < PATCH_STEPS; step++) {
        if (change->carriers[step]) {
            resolve_record(pass, change->database, change->carriers[step]);
        }
    }
}

static void patch_the_base(const resolver *pass) {
    const add_on *extra = pass->content->add_on;
    for (uint32_t i = 0; i < extra->patches.count; i++) {
        resolve_patch(pass, extra->patches.items[i]);
    }
    apply_patches(pass->content, pass->log);
    check_mentions_of_base(pass->content, pass->log);
}

void resolve_references(model *content, unsigned threads, diagnostics *log) {
    const resolver pass = {content, log};
    bool all_kept = index_databases(content, threads, log);
    set_placeholders_apart(content);
    resolve_records(&pass, threads);
    for (uint32_t i = 0; i < content->unread_choices.count; i++) {
        resolve_reference(&pass, DB_CHOICES, &content->unread_choices.items[i]);
    }
    for (uint32_t i = 0; i < content->project.endings.count; i++) {
        resolve_reference(&pass, DB_CHOICES, &content->project.endings.items[i]);
    }
    if (content->add_on) {
        patch_the_base(&pass);
    }
    settle_spawnpoints(&pass);
    check_stat_values_fit(&pass);
    bool is_whole = all_kept && !anything_is_unread(&content->unread);
    if (is_whole) {
        check_months_have_weather(&pass);
    }
    check_whole_content(content, is_whole, threads, log);
    /* Records from the cache still point at the last model's translations. */
    if (content->cache && !content->owns_cache && !diagnostics_have_errors(log)) {
        texts_forget_translations(content);
    }
}
