/* Lines whose speaker can never be there, and lines and effects whose `requires` can never hold. */
#include "check/village/misfits.h"
#include "check/village/settings.h"
#include "check/village/warnings.h"

/* A villager with more stands is taken to be anywhere within their whereabouts. */
enum { MAX_STANDS = 256 };

/* Whether the stand can put its villagers at the place of a conversation, on its board. */
static bool may_stand_beside(const item_table *village, uint32_t stand, const day_set *days) {
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, stand, &cursor)) != NO_INDEX;) {
        if (!day_set_has(days, ASPECT_PLACE, index_in(village, DB_DESTINATIONS, at))) {
            continue;
        }
        item_group members = group_with(group_of(village, stand), at);
        day_set there = group_days(village, &members);
        day_set both = *days;
        day_set_meet(&both, &there);
        if (has_days(village, &both)) {
            return true;
        }
    }
    return false;
}

static bool may_be_there(const item_table *village, uint32_t villager, day_set days) {
    if (day_set_has(&days, ASPECT_SPEAKER, villager)) {
        return true;
    }
    day_set_meet(&days, &village->whereabouts[villager]);
    if (!has_days(village, &days)) {
        return false;
    }
    const index_list *stands = &village->stands[villager];
    for (uint32_t i = 0; i < stands->count; i++) {
        if (i == MAX_STANDS || (village->reaches[stands->items[i]] != REACH_NEVER &&
                                may_stand_beside(village, stands->items[i], &days))) {
            return true;
        }
    }
    return false;
}

/* One who is never anywhere is a voice, such as a narrator's, unless the content takes care to say
 * who is where. */
static bool is_voice(const item_table *village, uint32_t villager) {
    return village->stands[villager].count == 0 && !village->has_casts &&
           model_count(village->content, DB_SCHEDULES) == 0;
}

static void warn_of_absent_speaker(const item_table *village, uint32_t item,
                                   const reference *speaker, diagnostics *log) {
    diagnostic *entry = report(log, CODE_ABSENT_SPEAKER, speaker->at,
                               "villager \"%s\" has a line in %s, but can never be there",
                               speaker->id, label_of(village, item).text);
    note_filters(entry, village, item);
    note_stands(entry, village, speaker->index);
    diagnostic_suggest(entry,
                       "add them to the opportunity's \"cast\", or give them a schedule there");
}

static void check_requirement(const item_table *village, uint32_t item, const char *part,
                              const requirement *required, day_set days, diagnostics *log) {
    narrow_to_entry(village, &days, required, true);
    if (!has_days(village, &days)) {
        diagnostic *entry =
            report(log, CODE_IMPOSSIBLE_REQUIREMENT, required->at,
                   "%s of %s is always left out: its requirements can never hold there", part,
                   label_of(village, item).text);
        note_filters(entry, village, item);
        diagnostic_since(entry, RELEASE_1_1);
    }
}

static bool has_spoken_before(const record *entry, uint32_t position) {
    for (uint32_t i = position; i-- > 0;) {
        const reference *earlier = &entry->lines.items[i].speaker;
        if (earlier->id && earlier->index == entry->lines.items[position].speaker.index) {
            return true;
        }
    }
    return false;
}

static void check_lines(const item_table *village, uint32_t item, const day_set *setting,
                        diagnostics *log) {
    const record *entry = record_of(village, item);
    uint32_t chosen = choice_of(village, item);
    bool has_a_place = chosen == NO_INDEX || !village->choices[chosen].is_made_outside;
    for (uint32_t i = 0; i < entry->lines.count; i++) {
        const line *said = &entry->lines.items[i];
        const reference *speaker = &said->speaker;
        if (speaker->id && has_a_place && !has_spoken_before(entry, i) &&
            !is_voice(village, speaker->index) &&
            !may_be_there(village, speaker->index, *setting)) {
            warn_of_absent_speaker(village, item, speaker, log);
        } else if (said->requirement) {
            day_set days = *setting;
            if (speaker->id) {
                day_set_replace(&days, ASPECT_SPEAKER, speaker->index);
            }
            check_requirement(village, item, "a line", said->requirement, days, log);
        }
    }
}

static void check_effects(const item_table *village, uint32_t item, const day_set *setting,
                          diagnostics *log) {
    const choice *answer = choice_record(village, choice_of(village, item));
    for (uint32_t i = 0; i < answer->effects.count; i++) {
        const requirement *required = answer->effects.items[i].requirement;
        if (required) {
            check_requirement(village, item, "an effect", required, *setting, log);
        }
    }
}

void warn_of_lines_and_effects(const item_table *village, diagnostics *log) {
    for (uint32_t i = 0; i < village->with_parts.count; i++) {
        uint32_t item = village->with_parts.items[i];
        day_set setting = setting_of(village, item);
        day_set_let_time_pass(&setting);
        if (village->reaches[item] == REACH_NEVER || !has_days(village, &setting)) {
            continue;
        }
        check_lines(village, item, &setting, log);
        if (is_in(village, DB_CHOICES, item)) {
            check_effects(village, item, &setting, log);
        }
    }
}
