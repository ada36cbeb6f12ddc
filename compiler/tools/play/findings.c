#include "tools/play/findings.h"

#include "base/memory.h"
#include "tools/play/page.h"

#include <inttypes.h>

const char *finding_kind_name(uint32_t kind) {
    static const char *const names[] = {
        [THORP_FINDING_RULES_CHANGED] = "rules-changed",
        [THORP_FINDING_RENAMED] = "renamed",
        [THORP_FINDING_DORMANT] = "dormant",
        [THORP_FINDING_ENABLED] = "enabled",
        [THORP_FINDING_DISABLED] = "disabled",
        [THORP_FINDING_STAT_STARTED] = "stat-started",
        [THORP_FINDING_STAT_CLAMPED] = "stat-clamped",
        [THORP_FINDING_SLOT_GONE] = "slot-gone",
        [THORP_FINDING_RUN_RESTARTED] = "run-restarted",
        [THORP_FINDING_RUN_ENDED] = "run-ended",
        [THORP_FINDING_CHAPTER_FALLBACK] = "chapter-fallback",
        [THORP_FINDING_RESTORED] = "restored",
    };
    return kind < COUNT_OF(names) && names[kind] ? names[kind] : "unknown";
}

/* A whole database of the game's own may be gone too. */
static const char *in_database(game *play, const thorp_finding *finding) {
    const char *database = database_name(play, finding->database);
    return database ? phrase(play, "\"%s\" in %s", finding->text.data, database)
                    : phrase(play, "\"%s\"", finding->text.data);
}

static const char *clamped(game *play, const thorp_finding *finding) {
    const char *villager = id_or_null(play, THORP_DB_VILLAGERS, finding->other);
    return phrase(play, "The stat \"%s\"%s has new limits: %" PRId32 " became %" PRId32 ".",
                  finding->text.data, villager ? phrase(play, " of \"%s\"", villager) : "",
                  finding->before, finding->after);
}

const char *finding_sentence(game *play, const thorp_finding *finding) {
    const char *text = finding->text.data;
    switch (finding->kind) {
    case THORP_FINDING_RULES_CHANGED:
        return "The content has changed since this save; undo and replay start from here.";
    case THORP_FINDING_RENAMED:
        return phrase(play, "%s is now called \"%s\".", in_database(play, finding),
                      id_of(play, finding->database, finding->item));
    case THORP_FINDING_DORMANT:
        return phrase(play, "%s is gone; the save keeps it in case it comes back.",
                      in_database(play, finding));
    case THORP_FINDING_ENABLED:
        return phrase(play, "%s was disabled, and is now enabled.", in_database(play, finding));
    case THORP_FINDING_DISABLED:
        return phrase(play, "%s was enabled, and is now disabled.", in_database(play, finding));
    case THORP_FINDING_STAT_STARTED:
        return phrase(play, "The stat \"%s\" is new, and starts at %" PRId32 ".", text,
                      finding->after);
    case THORP_FINDING_STAT_CLAMPED: return clamped(play, finding);
    case THORP_FINDING_SLOT_GONE:
        return phrase(play, "Today's slot at \"%s\" cannot be opened: a part of it is gone.", text);
    case THORP_FINDING_RUN_RESTARTED:
        return phrase(play, "The scenario \"%s\" has changed, and starts again.", text);
    case THORP_FINDING_RUN_ENDED:
        return phrase(play, "The scenario \"%s\" is gone, so its run has ended.", text);
    case THORP_FINDING_CHAPTER_FALLBACK:
        return phrase(play, "The chapter \"%s\" is gone; play goes on in \"%s\".", text,
                      id_of(play, THORP_DB_CHAPTERS, finding->item));
    case THORP_FINDING_RESTORED:
        return phrase(play, "%s is back, as it was left.", in_database(play, finding));
    default: return phrase(play, "%s has changed.", in_database(play, finding));
    }
}

void print_findings(FILE *stream, game *play, finding_slice findings) {
    page out = page_open(stream, false);
    for (uint32_t i = 0; i < findings.count; i++) {
        page_line(&out, 0, INK_PLAIN, finding_sentence(play, &findings.items[i]));
    }
    page_close(&out);
}
