#include "model/locales/coverage.h"

#include "base/memory.h"
#include "format/locale.h"
#include "model/texts.h"

#include <inttypes.h>

/* What somebody who asks for one locale gets. */
typedef struct audience {
    const char *locale;
    bool *reads;       /* for each locale of the model */
    bool reads_source; /* that is nearer than any translation */
    uint32_t total;
    uint32_t translated;
    diagnostics *log; /* for what is lacking; may be NULL */
} audience;

static uint32_t nearness(const locale_parts *asked, const char *name) {
    locale_parts offered = th_locale_parse(name ? name : "");
    return th_locale_nearness(asked, &offered);
}

static void count_text(void *user, const text_site *site) {
    audience *players = user;
    const translation *found = site->text->translations;
    while (found && !players->reads[found->locale]) {
        found = found->next;
    }
    players->total++;
    players->translated += found != NULL;
    if (!found && players->log && !players->reads_source) {
        report(players->log, CODE_MISSING_TRANSLATION, site->at,
               "\"%s\" has no translation for \"%s\"", site->context, players->locale);
    }
}

static audience count_texts(const model *content, const char *locale, diagnostics *log) {
    locale_parts asked = th_locale_parse(locale);
    uint32_t of_source = nearness(&asked, content->project.locale);
    audience players = {locale, memory_allocate(content->locales.count, sizeof(bool)),
                        .reads_source = of_source > 0, .log = log};
    for (uint32_t i = 0; i < content->locales.count; i++) {
        uint32_t of_translation = nearness(&asked, content->locales.items[i]);
        players.reads[i] = of_translation > 0 && of_translation >= of_source;
        players.reads_source &= !players.reads[i];
    }
    texts_walk(content, count_text, &players);
    free(players.reads);
    players.reads = NULL;
    return players;
}

void describe_coverage(const model *content, buffer *out) {
    for (uint32_t i = 0; i < content->locales.count; i++) {
        audience players = count_texts(content, content->locales.items[i], NULL);
        uint64_t done = players.translated;
        buffer_printf(out, "%s%s ", i ? ", " : "", players.locale);
        if (done == players.total) {
            buffer_add_text(out, "100%");
        } else {
            buffer_printf(out, "%" PRIu64 "%% (%" PRIu64 " of %" PRIu32 ")",
                          done * 100 / players.total, done, players.total);
        }
    }
}

void check_complete(const model *content, const char *locale, diagnostics *log) {
    count_texts(content, locale, log);
}
