#include "tools/play/reasons.h"

#include "base/memory.h"

#include <inttypes.h>

const char *reason_kind_name(uint32_t kind) {
    static const char *const names[] = {
        [THORP_REASON_PLACED] = "placed",
        [THORP_REASON_ANSWERED] = "answered",
        [THORP_REASON_DISABLED] = "disabled",
        [THORP_REASON_NOT_ENABLED] = "not-enabled",
        [THORP_REASON_CHAPTER] = "chapter",
        [THORP_REASON_WEATHER] = "weather",
        [THORP_REASON_WEEKDAY] = "weekday",
        [THORP_REASON_MONTH] = "month",
        [THORP_REASON_MONTH_DAY] = "month-day",
        [THORP_REASON_REQUIREMENT] = "requirement",
        [THORP_REASON_SPENT] = "spent",
        [THORP_REASON_RESTING] = "resting",
        [THORP_REASON_VILLAGER_BUSY] = "villager-busy",
        [THORP_REASON_SLOT_TAKEN] = "slot-taken",
        [THORP_REASON_OTHER_RULES] = "other-rules",
        [THORP_REASON_NO_SPAWNPOINT] = "no-spawnpoint",
    };
    return kind < COUNT_OF(names) && names[kind] ? names[kind] : "unknown";
}

bool reasons_say_placed(reason_slice reasons) {
    return reasons.count > 0 && reasons.items[0].kind == THORP_REASON_PLACED;
}

static const char *subject(game *play, const thorp_reason *reason) {
    const char *id = id_of(play, reason->database, reason->item);
    if (reason->database == THORP_DB_VILLAGERS) {
        return phrase(play, "Its villager \"%s\"", id);
    }
    return reason->database == THORP_DB_DESTINATIONS ? phrase(play, "Its destination \"%s\"", id)
                                                     : "It";
}

static const char *on_day(game *play, uint32_t day) {
    return day ? phrase(play, "on day %" PRIu32, day) : "before the first day";
}

static thorp_item_rules rules_of(const game *play, const thorp_reason *reason) {
    thorp_item_rules rules = {0};
    thorp_item_read_rules(play->pack, reason->database, reason->item, &rules);
    return rules;
}

static id_slice links_of(game *play, const thorp_reason *reason, uint32_t link) {
    id_slice links;
    FETCH(&play->scratch, links, thorp_item_list_links, play->pack, reason->database, reason->item,
          link);
    return links;
}

static id_slice keep_unmade(const game *play, id_slice choices) {
    id_slice unmade = {choices.items, 0};
    for (uint32_t i = 0; i < choices.count; i++) {
        thorp_choice_record record = {0};
        thorp_choice_read_record(play->village, choices.items[i], &record);
        if (record.count == 0) {
            unmade.items[unmade.count++] = choices.items[i];
        }
    }
    return unmade;
}

static const char *not_enabled(game *play, const thorp_reason *reason) {
    id_slice choices = links_of(play, reason, THORP_LINK_ENABLED_BY);
    if (choices.count == 0) {
        return "starts disabled, and no choice enables it";
    }
    bool needs_all = rules_of(play, reason).enable_condition == THORP_CONDITION_ALL;
    const char *waiting =
        phrase(play, "waits to be enabled by %s",
               join_ids(play, THORP_DB_CHOICES, choices, needs_all ? " and " : " or "));
    id_slice unmade = keep_unmade(play, choices);
    if (needs_all ? unmade.count == 0 : unmade.count < choices.count) {
        return phrase(play, "%s, which happened only after today began", waiting);
    }
    if (unmade.count < choices.count) {
        return phrase(play, "%s, and still lacks %s", waiting,
                      join_ids(play, THORP_DB_CHOICES, unmade, " and "));
    }
    return waiting;
}

/* A filter by chapter or by weather. */
static const char *needs_link(game *play, const thorp_reason *reason, uint32_t link,
                              thorp_id database, const char *noun) {
    const char *needs = phrase(play, "needs the %s %s", noun,
                               join_ids(play, database, links_of(play, reason, link), " or "));
    return reason->other
               ? phrase(play, "%s, not \"%s\"", needs, id_of(play, database, reason->other))
               : phrase(play, "%s, and there is none yet", needs);
}

static const char *ordinal(game *play, uint32_t number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool is_regular = number % 10 > 3 || number / 10 == 1;
    return phrase(play, "the %" PRIu32 "%s", number, endings[is_regular ? 0 : number % 10]);
}

/* `position` counts from 0, as the bits of a filter do. */
static const char *calendar_word(game *play, uint32_t kind, uint32_t position) {
    switch (kind) {
    case THORP_REASON_WEEKDAY: return weekday_names[position % COUNT_OF(weekday_names)];
    case THORP_REASON_MONTH: return month_names[position % COUNT_OF(month_names)];
    default: return ordinal(play, position + 1);
    }
}

static const char *needs_date(game *play, const thorp_reason *reason, uint32_t allowed) {
    const char *needs =
        reason->kind == THORP_REASON_MONTH ? "is there only in" : "is there only on";
    const char *joint = "";
    for (uint32_t position = 0; allowed; position++, allowed >>= 1) {
        if (allowed & 1) {
            joint = *joint && allowed == 1 ? " or" : joint;
            needs =
                phrase(play, "%s%s %s", needs, joint, calendar_word(play, reason->kind, position));
            joint = ",";
        }
    }
    if (game_status(play).day == 0) {
        return phrase(play, "%s, and there is no date yet", needs);
    }
    uint32_t today = (uint32_t)reason->value - (reason->kind == THORP_REASON_WEEKDAY ? 0 : 1);
    return phrase(play, "%s, and this is %s", needs, calendar_word(play, reason->kind, today));
}

static const char *bounds(game *play, const thorp_requirement *entry) {
    if (entry->at_least == entry->at_most) {
        return phrase(play, "exactly %" PRId64, entry->at_least);
    }
    if (entry->at_most == INT64_MAX) {
        return phrase(play, "at least %" PRId64, entry->at_least);
    }
    return entry->at_least == INT64_MIN
               ? phrase(play, "at most %" PRId64, entry->at_most)
               : phrase(play, "%" PRId64 " to %" PRId64, entry->at_least, entry->at_most);
}

static const char *quantity(game *play, const thorp_requirement *entry, const char *choices) {
    switch (entry->quantity) {
    case THORP_QUANTITY_MADE: return phrase(play, "the number of choices made among %s", choices);
    case THORP_QUANTITY_DAYS_SINCE: return phrase(play, "the days since %s", choices);
    case THORP_QUANTITY_DAY: return "the day's number";
    default: break;
    }
    const char *stat = phrase(play, "\"%s\"", id_of(play, THORP_DB_STATS, entry->stat));
    return entry->villager ? phrase(play, "%s of \"%s\"", stat,
                                    id_of(play, THORP_DB_VILLAGERS, entry->villager))
                           : stat;
}

static const char *unmet(game *play, const thorp_reason *reason) {
    SLICE(thorp_requirement) entries;
    FETCH(&play->scratch, entries, thorp_item_list_requirements, play->pack, reason->database,
          reason->item);
    if (reason->index >= entries.count) {
        return "has a requirement that fails";
    }
    const thorp_requirement *entry = &entries.items[reason->index];
    id_slice choices;
    FETCH(&play->scratch, choices, thorp_requirement_list_choices, play->pack, reason->database,
          reason->item, reason->index);
    const char *listed = join_ids(play, THORP_DB_CHOICES, choices, " and ");
    const char *needs =
        phrase(play, "needs %s to be %s", quantity(play, entry, listed), bounds(play, entry));
    return entry->quantity == THORP_QUANTITY_DAYS_SINCE && reason->value < 0
               ? phrase(play, "%s, but that choice had not been made", needs)
               : phrase(play, "%s, not %" PRId64, needs, reason->value);
}

/* What the opportunity, its villager or its destination lacks. */
static const char *predicate(game *play, const thorp_reason *reason) {
    switch (reason->kind) {
    case THORP_REASON_DISABLED:
        return phrase(play, "was disabled by the choice \"%s\" %s",
                      id_of(play, THORP_DB_CHOICES, reason->other), on_day(play, reason->day));
    case THORP_REASON_NOT_ENABLED: return not_enabled(play, reason);
    case THORP_REASON_CHAPTER:
        return needs_link(play, reason, THORP_LINK_CHAPTERS, THORP_DB_CHAPTERS, "chapter");
    case THORP_REASON_WEATHER:
        return needs_link(play, reason, THORP_LINK_WEATHERS, THORP_DB_WEATHERS, "weather");
    case THORP_REASON_WEEKDAY: return needs_date(play, reason, rules_of(play, reason).weekdays);
    case THORP_REASON_MONTH: return needs_date(play, reason, rules_of(play, reason).months);
    case THORP_REASON_MONTH_DAY: return needs_date(play, reason, rules_of(play, reason).month_days);
    case THORP_REASON_REQUIREMENT: return unmet(play, reason);
    default: return "is kept away";
    }
}

/* Its type says whether story lost to filler. */
static const char *rival(game *play, thorp_id opportunity) {
    const char *id = id_of(play, THORP_DB_OPPORTUNITIES, opportunity);
    thorp_opportunity_info info;
    if (thorp_opportunity_describe(play->pack, opportunity, &info) != THORP_OK) {
        return phrase(play, "\"%s\"", id);
    }
    return phrase(play, "\"%s\" (%s)", id, id_of(play, THORP_DB_OPPORTUNITY_TYPES, info.type));
}

const char *reason_sentence(game *play, const thorp_reason *reason) {
    const char *spawnpoint = id_of(play, THORP_DB_SPAWNPOINTS, reason->spawnpoint);
    switch (reason->kind) {
    case THORP_REASON_PLACED: return phrase(play, "It stands at \"%s\" today.", spawnpoint);
    case THORP_REASON_ANSWERED: return "It has been answered.";
    case THORP_REASON_SPENT:
        return phrase(play, "It happens only once, and was answered %s.",
                      on_day(play, reason->day));
    case THORP_REASON_RESTING:
        return phrase(play, "It was answered %s, and rests until day %" PRId64 " is over.",
                      on_day(play, reason->day), reason->value);
    case THORP_REASON_VILLAGER_BUSY:
        return phrase(play, "%s is busy with %s at \"%s\".", subject(play, reason),
                      rival(play, reason->other), spawnpoint);
    case THORP_REASON_SLOT_TAKEN:
        return phrase(play, "The slot at \"%s\" went to %s.", spawnpoint,
                      rival(play, reason->other));
    case THORP_REASON_NO_SPAWNPOINT: return "Its destinations have no spawnpoint to stand on.";
    case THORP_REASON_OTHER_RULES:
        return "Nothing is in its way, but today was generated from other content.";
    default: return phrase(play, "%s %s.", subject(play, reason), predicate(play, reason));
    }
}
