#include "model/add_on/patching.h"

#include <inttypes.h>

/* Where the patch names the first of two fields, or else the second. */
static place place_of(const record_patch *change, patch_field first, patch_field second) {
    const patched_field *named = patch_names(change, first);
    named = named ? named : patch_names(change, second);
    return named ? named->at : change->target.at;
}

static void check_cast(const record_patch *change, const record *item, diagnostics *log) {
    const opportunity *talk = item->as.opportunity;
    place at = place_of(change, PATCHED_CAST, PATCHED_VILLAGER);
    if (talk->cast.count && !talk->villager.id) {
        report(log, CODE_CONFLICTING_FIELDS, at,
               "this leaves \"%s\" with a \"cast\", which goes only with \"villager\"", item->id);
    }
    for (uint32_t i = 0; i < talk->cast.count; i++) {
        if (talk->cast.items[i].index == talk->villager.index) {
            diagnostic *entry =
                report(log, CODE_BAD_VALUE, at,
                       "\"%s\" is the villager of \"%s\", and a cast lists the others",
                       talk->villager.id, item->id);
            diagnostic_suggest(entry, "remove it from the cast");
        }
    }
}

static void check_opportunity(const record_patch *change, const record *item, diagnostics *log) {
    static const char disable[] = "to keep it out of play, set \"startsEnabled\": false and "
                                  "\"isEnabledBy\": null";
    const opportunity *talk = item->as.opportunity;
    const patched_field *moved = patch_names(change, PATCHED_SPAWNPOINTS);
    if (moved && !talk->written.spawnpoints.count && !talk->written.destinations.count) {
        diagnostic_suggest(report(log, CODE_MISSING_FIELD, moved->at,
                                  "this leaves \"%s\" no spawnpoint to stand on", item->id),
                           disable);
    }
    if (!talk->choices.count && !talk->topics.count && !item->text.source && !item->lines.count) {
        diagnostic_suggest(report(log, CODE_MISSING_FIELD,
                                  place_of(change, PATCHED_CHOICES, PATCHED_LINES),
                                  "this leaves \"%s\" without a choice, and without \"text\", "
                                  "\"lines\" or \"topics\"",
                                  item->id),
                           disable);
    }
    check_cast(change, item, log);
}

static void check_choice(const record_patch *change, const record *item, diagnostics *log) {
    const choice *answer = &item->as.choice;
    const choice_extras *extras = extras_of(answer);
    if (extras->follow_ups.count && answer->has_then) {
        diagnostic *entry =
            report(log, CODE_CONFLICTING_FIELDS, place_of(change, PATCHED_THEN, PATCHED_CHOICES),
                   "this gives \"%s\" both follow-ups and \"then\"", item->id);
        diagnostic_suggest(entry, "add \"set\": {\"%s\": null} to the patch",
                           patch_names(change, PATCHED_THEN) ? "choices" : "then");
    }
    if (extras->for_each_villager && !extras->when) {
        report(
            log, CODE_CONFLICTING_FIELDS, place_of(change, PATCHED_FOR_EACH_VILLAGER, PATCHED_WHEN),
            "this leaves \"%s\" with \"forEachVillager\", which goes only with \"when\"", item->id);
    }
    if (answer->effects.count > MAX_EFFECTS) {
        report(log, CODE_LIMIT, place_of(change, PATCHED_EFFECTS, PATCHED_COSTS),
               "this gives \"%s\" %" PRIu32 " effects and costs, and the limit is %d", item->id,
               answer->effects.count, MAX_EFFECTS);
    }
}

static void check_stat(const record_patch *change, const record *item, diagnostics *log) {
    const stat_limits *stat = &item->as.stat;
    if (stat->min > stat->max) {
        report(log, CODE_BAD_VALUE, place_of(change, PATCHED_MIN, PATCHED_MAX),
               "this puts \"min\" of \"%s\", %" PRId32 ", above \"max\", %" PRId32, item->id,
               stat->min, stat->max);
    } else if (stat->start < stat->min || stat->start > stat->max) {
        bool below = stat->start < stat->min;
        diagnostic *entry = report(
            log, CODE_BAD_VALUE, place_of(change, PATCHED_START, below ? PATCHED_MIN : PATCHED_MAX),
            "this leaves \"start\" of \"%s\", %" PRId32 ", %s, %" PRId32, item->id, stat->start,
            below ? "below \"min\"" : "above \"max\"", below ? stat->min : stat->max);
        diagnostic_suggest(entry, "set \"start\" and the limits together");
    }
}

void check_patched(const record_patch *change, const record *target, diagnostics *log) {
    switch (change->database) {
    case DB_OPPORTUNITIES: check_opportunity(change, target, log); break;
    case DB_CHOICES: check_choice(change, target, log); break;
    case DB_STATS: check_stat(change, target, log); break;
    default: break;
    }
}
