#include "tools/play/blanks.h"

#include "base/memory.h"
#include "tools/filter_values.h"

#include <inttypes.h>
#include <string.h>

/* One use of a blank. */
typedef struct blank {
    game *play;
    const topic *about;
    const thorp_reason *reason;
    const thorp_requirement *requirement; /* never NULL */
    thorp_id database;
} blank;

static const char *quoted_id(const blank *at, thorp_id database, thorp_id item) {
    return item ? phrase(at->play, "\"%s\"", id_of(at->play, database, item)) : NULL;
}

static const char *quoted_choices(const blank *at, id_slice choices, const char *joint) {
    return choices.count ? join_ids(at->play, THORP_DB_CHOICES, choices, joint) : NULL;
}

static const char *number(const blank *at, int64_t value) {
    return phrase(at->play, "%" PRId64, value);
}

static const char *something_if(bool holds) {
    return holds ? "" : NULL;
}

/* ---- Members ---- */

static const char *blank_database(const blank *at) {
    return database_name(at->play, at->reason->database);
}

static const char *blank_item(const blank *at) {
    bool is_elsewhere = at->database && at->database != at->reason->database;
    return is_elsewhere ? NULL : quoted_id(at, at->reason->database, at->reason->item);
}

static const char *blank_other(const blank *at) {
    return quoted_id(at, at->database, at->reason->other);
}

static const char *blank_other_type(const blank *at) {
    thorp_opportunity_info info;
    return thorp_opportunity_describe(at->play->pack, at->reason->other, &info) == THORP_OK
               ? id_of(at->play, THORP_DB_OPPORTUNITY_TYPES, info.type)
               : NULL;
}

static const char *blank_spawnpoint(const blank *at) {
    return quoted_id(at, THORP_DB_SPAWNPOINTS, at->reason->spawnpoint);
}

static const char *blank_day(const blank *at) {
    return at->reason->day ? number(at, at->reason->day) : NULL;
}

static const char *blank_value(const blank *at) {
    return number(at, at->reason->value);
}

static const char *blank_text(const blank *at) {
    const char *text = text_or_null(at->about->finding.text);
    return text ? phrase(at->play, "\"%s\"", text) : NULL;
}

static const char *blank_before(const blank *at) {
    return number(at, at->about->finding.before);
}

static const char *blank_after(const blank *at) {
    return number(at, at->about->finding.after);
}

static const char *blank_asked(const blank *at) {
    return something_if(at->about->asked == at->database);
}

static const char *blank_nested(const blank *at) {
    return something_if(thorp_reason_depth(at->reason) > 0);
}

/* ---- Enabling ---- */

static id_slice enablers(const blank *at) {
    id_slice choices;
    FETCH(&at->play->scratch, choices, thorp_item_list_links, at->play->pack, at->reason->database,
          at->reason->item, THORP_LINK_ENABLED_BY);
    return choices;
}

static id_slice unmade_enablers(const blank *at) {
    id_slice choices = enablers(at);
    id_slice unmade = {choices.items, 0};
    for (uint32_t i = 0; i < choices.count; i++) {
        thorp_choice_record record = {0};
        thorp_choice_read_record(at->play->village, choices.items[i], &record);
        if (record.count == 0) {
            unmade.items[unmade.count++] = choices.items[i];
        }
    }
    return unmade;
}

static bool needs_all_enablers(const blank *at) {
    thorp_item_rules rules = {0};
    thorp_item_read_rules(at->play->pack, at->reason->database, at->reason->item, &rules);
    return rules.enable_condition == THORP_CONDITION_ALL;
}

static const char *blank_enablers(const blank *at) {
    return quoted_choices(at, enablers(at), needs_all_enablers(at) ? " and " : " or ");
}

static const char *blank_unmade_enablers(const blank *at) {
    id_slice unmade = unmade_enablers(at);
    return unmade.count < enablers(at).count ? quoted_choices(at, unmade, " and ") : NULL;
}

static const char *blank_enabled_since(const blank *at) {
    uint32_t unmade = unmade_enablers(at).count;
    return something_if(needs_all_enablers(at) ? unmade == 0 : unmade < enablers(at).count);
}

/* ---- Filters ---- */

static const char *ordinal(game *play, uint32_t day) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool is_regular = day % 10 > 3 || day / 10 == 1;
    return phrase(play, "the %" PRIu32 "%s", day, endings[is_regular ? 0 : day % 10]);
}

static const char *const words_before_values[] = {
    [FILTER_CHAPTER] = "the chapter ", [FILTER_WEATHER] = "the weather ",
    [FILTER_WEEKDAY] = "the weekday ", [FILTER_MONTH] = "the month ",
    [FILTER_MONTH_DAY] = "",           [FILTER_PHASE] = "the phase ",
};
_Static_assert(COUNT_OF(words_before_values) == FILTER_COUNT, "each filter needs its words");

/* `position` counts from 0. */
static const char *calendar_word(game *play, uint32_t filter, uint32_t position) {
    switch (filter) {
    case THORP_FILTER_WEEKDAY: return weekday_names[position % COUNT_OF(weekday_names)];
    case THORP_FILTER_MONTH: return month_names[position % COUNT_OF(month_names)];
    default: return ordinal(play, position + 1);
    }
}

static const char *join_values(game *play, uint32_t filter, filter_value_slice values) {
    if (values.count > 0 && values.items[0].id) {
        id_slice ids = {arena_take(&play->scratch, values.count * sizeof(thorp_id)), values.count};
        for (uint32_t i = 0; i < values.count; i++) {
            ids.items[i] = values.items[i].id;
        }
        return join_ids(play, filter_database(filter), ids, " or ");
    }
    const char *joined = NULL;
    for (uint32_t i = 0; i < values.count; i++) {
        const char *word = calendar_word(play, filter, values.items[i].position);
        const char *joint = i + 1 == values.count ? " or " : ", ";
        joined = joined ? phrase(play, "%s%s%s", joined, joint, word) : word;
    }
    return joined;
}

static const char *blank_allowed(const blank *at) {
    filter_value_slice values;
    FETCH(&at->play->scratch, values, thorp_item_list_filter, at->play->pack, at->reason->database,
          at->reason->item, at->about->filter);
    return join_values(at->play, at->about->filter, values);
}

static const char *blank_today(const blank *at) {
    uint32_t filter = at->about->filter;
    if (at->reason->other) {
        return quoted_id(at, filter_database(filter), at->reason->other);
    }
    uint32_t position = (uint32_t)at->reason->value - (filter == THORP_FILTER_WEEKDAY ? 0 : 1);
    return game_status(at->play).day ? calendar_word(at->play, filter, position) : NULL;
}

/* ---- Clauses ---- */

static const char *blank_filters(const blank *at) {
    game *play = at->play;
    const char *joined = NULL;
    for (uint32_t filter = 0; filter < FILTER_COUNT; filter++) {
        filter_value_slice values;
        FETCH(&play->scratch, values, thorp_clause_list_filter, play->pack, at->about->clause,
              filter);
        bool decides = at->reason->kind == THORP_REASON_CLAUSE_HOLDS || at->reason->value == filter;
        if (decides && values.count > 0) {
            joined = phrase(play, "%s%s%s%s", joined ? joined : "", joined ? " with " : "",
                            words_before_values[filter], join_values(play, filter, values));
        }
    }
    return joined;
}

static id_slice clause_items(const blank *at) {
    id_slice items;
    FETCH(&at->play->scratch, items, thorp_clause_list_items, at->play->pack, at->about->clause);
    return items;
}

/* Nothing unless the clause is of that quantity. */
static const char *named_by(const blank *at, uint32_t quantity, thorp_id database,
                            const char *joint) {
    return at->requirement->quantity == quantity
               ? join_ids(at->play, database, clause_items(at), joint)
               : NULL;
}

static const char *blank_condition(const blank *at) {
    return named_by(at, THORP_QUANTITY_CONDITION, THORP_DB_CONDITIONS, " and ");
}

static const char *blank_speakers(const blank *at) {
    return named_by(at, THORP_QUANTITY_SPEAKERS, THORP_DB_VILLAGERS, " or ");
}

static const char *blank_places(const blank *at) {
    return named_by(at, THORP_QUANTITY_AT, THORP_DB_DESTINATIONS, " or ");
}

static const char *blank_company(const blank *at) {
    return named_by(at, THORP_QUANTITY_PRESENT, THORP_DB_VILLAGERS, " and ");
}

static const char *blank_stat(const blank *at) {
    return quoted_id(at, THORP_DB_STATS, at->requirement->stat);
}

static const char *blank_whose(const blank *at) {
    thorp_id whose = at->play->omits_speakers ? 0 : at->reason->other;
    return quoted_id(at, THORP_DB_VILLAGERS, whose ? whose : at->requirement->villager);
}

static bool is_per_villager(const blank *at) {
    thorp_stat_info stat = {0};
    thorp_choice_info choice = {0};
    uint32_t quantity = at->requirement->quantity;
    id_slice choices = clause_items(at);
    if (quantity == THORP_QUANTITY_STAT) {
        thorp_stat_describe(at->play->pack, at->requirement->stat, &stat);
    } else if (choices.count > 0 &&
               (quantity == THORP_QUANTITY_DAYS_SINCE || quantity == THORP_QUANTITY_TIMES_MADE)) {
        thorp_choice_describe(at->play->pack, choices.items[0], &choice);
    }
    return stat.per_villager || choice.flags & THORP_CHOICE_PER_VILLAGER;
}

static const char *blank_no_speaker(const blank *at) {
    return something_if(!at->reason->other && is_per_villager(at));
}

static const char *blank_choices(const blank *at) {
    return quoted_choices(at, clause_items(at), " and ");
}

static const char *blank_at_least(const blank *at) {
    return at->requirement->at_least == INT64_MIN ? NULL : number(at, at->requirement->at_least);
}

static const char *blank_at_most(const blank *at) {
    return at->requirement->at_most == INT64_MAX ? NULL : number(at, at->requirement->at_most);
}

static const char *blank_exactly(const blank *at) {
    return at->requirement->at_least == at->requirement->at_most ? blank_at_least(at) : NULL;
}

static const char *blank_never_made(const blank *at) {
    return something_if(at->requirement->quantity == THORP_QUANTITY_DAYS_SINCE &&
                        at->reason->value < 0);
}

static const struct {
    const char *name;
    const char *(*fill)(const blank *at);
} blanks[] = {
#define BLANK(name) {#name, blank_##name},
#include "wording/sentences.def"
};

const char *fill_blank(const topic *about, const char *name, thorp_id database) {
    static const thorp_requirement none = {.at_least = INT64_MIN, .at_most = INT64_MAX};
    const thorp_requirement *requirement = about->requirement ? about->requirement : &none;
    blank at = {about->play, about, &about->reason, requirement, database};
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        if (strcmp(blanks[i].name, name) == 0) {
            return blanks[i].fill(&at);
        }
    }
    return NULL;
}
