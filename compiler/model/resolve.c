/* The order of resolving, and the checks that concern a whole database. */
#include "model/resolve.h"

#include "model/fields.h"
#include "model/index.h"
#include "model/read.h"
#include "model/texts.h"
#include "platform/platform.h"

enum { RECORDS_IN_A_BATCH = 1024 };

/* ---- Speakers ---- */

static speaker_case speaker_of(uint32_t database_index, const record *item) {
    if (database_index == DB_OPPORTUNITIES) {
        const opportunity *talk = item->as.opportunity;
        return talk->villager.id || talk->faulty ? HAS_SPEAKER : SPEAKER_NO_VILLAGER;
    }
    return database_index == DB_VILLAGERS ? HAS_SPEAKER : SPEAKER_NEVER;
}

/* A speaker_case for each choice. After a fault, a choice that seems unlisted may not be. */
static uint8_t *find_choice_speakers(const model *content, bool all_kept) {
    uint32_t count = model_count(content, DB_CHOICES);
    uint8_t *speakers = memory_allocate(count, 1);
    for (uint32_t i = 0; i < count; i++) {
        speakers[i] = SPEAKER_UNLISTED;
    }
    bool lists_are_whole = all_kept && !anything_is_unread(&content->unread);
    for (uint32_t i = 0; i < model_count(content, DB_OPPORTUNITIES); i++) {
        const record *item = model_record(content, DB_OPPORTUNITIES, i);
        const opportunity *talk = item->as.opportunity;
        bool speaks = speaker_of(DB_OPPORTUNITIES, item) == HAS_SPEAKER;
        lists_are_whole &= !talk->faulty;
        for (uint32_t j = 0; j < talk->choices.count; j++) {
            uint32_t index = talk->choices.items[j].index;
            lists_are_whole &= index != NO_INDEX;
            if (index != NO_INDEX && speakers[index] != SPEAKER_NOBODY_OFFERS) {
                speakers[index] = speaks ? HAS_SPEAKER : SPEAKER_NOBODY_OFFERS;
            }
        }
    }
    for (uint32_t i = 0; !lists_are_whole && i < count; i++) {
        speakers[i] = speakers[i] == SPEAKER_UNLISTED ? HAS_SPEAKER : speakers[i];
    }
    return speakers;
}

/* ---- One database, in parallel ---- */

typedef struct database_job {
    const resolver *pass;
    uint32_t database;
    const uint8_t *speakers; /* for choices */
} database_job;

static void resolve_batch(void *context, size_t batch, unsigned worker) {
    (void)worker;
    const database_job *job = context;
    const model *content = job->pass->content;
    uint32_t first = (uint32_t)batch * RECORDS_IN_A_BATCH;
    uint32_t count = model_count(content, job->database);
    for (uint32_t i = first; i < count && i < first + RECORDS_IN_A_BATCH; i++) {
        record *item = model_record(content, job->database, i);
        resolve_record(job->pass, job->database, item,
                       job->speakers ? (speaker_case)job->speakers[i]
                                     : speaker_of(job->database, item));
    }
}

static void resolve_database(database_job job, unsigned threads) {
    size_t count = model_count(job.pass->content, job.database);
    platform_run_parallel((count + RECORDS_IN_A_BATCH - 1) / RECORDS_IN_A_BATCH, threads,
                          resolve_batch, &job);
}

/* ---- Totals ---- */

static void check_months_have_weather(const resolver *pass) {
    const model *content = pass->content;
    uint32_t count = model_count(content, DB_WEATHERS);
    buffer months = {0};
    for (uint32_t month = 0; count && month < MONTHS; month++) {
        uint32_t any = 0;
        for (uint32_t i = 0; i < count; i++) {
            any |= model_record(content, DB_WEATHERS, i)->as.month_weights[month];
        }
        if (!any) {
            const char *name = vocabulary_word(&month_words, month)->name;
            buffer_printf(&months, "%s%c%s", months.size ? ", " : "", name[0] - 'a' + 'A',
                          name + 1);
        }
    }
    if (months.size) {
        diagnostic *entry =
            report(pass->log, CODE_MONTH_WITHOUT_WEATHER, model_record(content, DB_WEATHERS, 0)->at,
                   "no weather has a weight above 0 in %s", months.bytes);
        diagnostic_suggest(entry, "give one a weight there; in an object of weights, a month that "
                                  "is left out has \"default\", or else 0");
    }
    buffer_free(&months);
}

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

static void forget_translations(void *user, const text_site *site) {
    (void)user;
    site->text->translations = NULL;
}

void resolve_references(model *content, unsigned threads, diagnostics *log) {
    const resolver pass = {content, log};
    bool all_kept = index_databases(content, threads, log);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        if (i != DB_CHOICES) {
            resolve_database((database_job){&pass, i, NULL}, threads);
        }
    }
    uint8_t *speakers = find_choice_speakers(content, all_kept);
    resolve_database((database_job){&pass, DB_CHOICES, speakers}, threads);
    free(speakers);
    for (uint32_t i = 0; i < content->unread_choices.count; i++) {
        resolve_reference(&pass, DB_CHOICES, &content->unread_choices.items[i]);
    }
    settle_spawnpoints(&pass);
    check_stat_values_fit(&pass);
    if (all_kept && !anything_is_unread(&content->unread)) {
        check_months_have_weather(&pass);
    }
    /* Records from the cache still point at the last model's translations. */
    if (content->cache && !content->owns_cache && !diagnostics_have_errors(log)) {
        texts_walk(content, forget_translations, NULL);
    }
}
