/* Says what a patch does to players' saves. */
#include "tools/diff/comparison.h"
#include "tools/keep_text.h"

#include <inttypes.h>
#include <string.h>

const char *worded(comparison *packs, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return keep_text(&packs->found->pool, &text);
}

static const char *shown_id(pack_item item) {
    const char *id = item_id(item);
    return id ? id : "?";
}

void add_harm(comparison *packs, harm subject, diagnostic_code code, const char *message,
              const char *suggestion) {
    subject.code = code;
    subject.message = worded(packs, "\"%s/%s\" %s", subject.database, subject.id, message);
    subject.suggestion = suggestion;
    LIST_PUSH(packs->found->harms, subject);
}

void judge_project(comparison *packs) {
    thorp_pack_info before;
    thorp_pack_info after;
    thorp_pack_describe(packs->before, &before);
    thorp_pack_describe(packs->after, &after);
    const char *old_id = before.project.data;
    const char *new_id = after.project.data;
    if (*old_id && *new_id && strcmp(old_id, new_id) != 0) {
        harm refused = {CODE_OTHER_PROJECT, "project", "id"};
        refused.message = worded(
            packs, "the project's ID was \"%s\" and is now \"%s\", so every old save is refused",
            old_id, new_id);
        refused.suggestion = worded(packs, "if this is the same game, keep the ID \"%s\"", old_id);
        LIST_PUSH(packs->found->harms, refused);
    }
}

/* ---- Records that both packs have ---- */

static const char *describe_save(comparison *packs, switch_risk risk) {
    if (risk.outcome == SWITCH_AT_START) {
        return "a save that has not met its new condition";
    }
    const char *id = item_id((pack_item){packs->after, THORP_DB_CHOICES, risk.choice});
    id = id ? id : shown_id((pack_item){packs->before, THORP_DB_CHOICES, risk.choice});
    return worded(packs, "a save that has made %s\"%s\"",
                  risk.outcome == SWITCH_MERGED ? "a choice that is merged into " : "", id);
}

static void add_switch_harm(comparison *packs, harm subject, diagnostic_code code, switch_risk risk,
                            const char *effect) {
    if (risk.outcome) {
        subject.since = risk.outcome == SWITCH_MERGED ? RELEASE_1_1 : RELEASE_1_0;
        add_harm(packs, subject, code,
                 worded(packs, "%s in %s", effect, describe_save(packs, risk)),
                 risk.outcome == SWITCH_MERGED ? "keep those choices apart, or allow this warning"
                                               : "keep its old conditions, or allow this warning");
    }
}

static void judge_enabling(comparison *packs, harm subject, pack_item was, pack_item now) {
    add_switch_harm(packs, subject, CODE_LOCKS_AGAIN, risk_of_locking(packs, was, now),
                    "can lock again: it can go from enabled to disabled");
    add_switch_harm(packs, subject, CODE_COMES_BACK, risk_of_return(packs, was, now),
                    "can come back: it can go from disabled to enabled");
}

/* `done` is what a player does to such a record. */
static void judge_once(comparison *packs, harm subject, bool before, bool after, const char *done) {
    if (before != after) {
        add_harm(packs, subject, CODE_ONCE_CHANGED,
                 worded(packs, "is %s `once`, so it %s in a save that has %s it",
                        after ? "now" : "no longer", after ? "is spent" : "comes back", done),
                 "keep `once` as it was, or allow this warning");
    }
}

static void judge_opportunity(comparison *packs, harm subject, pack_item was, pack_item now) {
    thorp_opportunity_info before = {0};
    thorp_opportunity_info after = {0};
    thorp_opportunity_describe(was.pack, was.id, &before);
    thorp_opportunity_describe(now.pack, now.id, &after);
    judge_once(packs, subject, before.once, after.once, "answered");
}

static void judge_choice(comparison *packs, harm subject, pack_item was, pack_item now) {
    thorp_choice_info before = {0};
    thorp_choice_info after = {0};
    thorp_choice_describe(was.pack, was.id, &before);
    thorp_choice_describe(now.pack, now.id, &after);
    judge_once(packs, subject, before.flags & THORP_CHOICE_ONCE, after.flags & THORP_CHOICE_ONCE,
               "made");
    if ((before.flags ^ after.flags) & THORP_CHOICE_PER_VILLAGER) {
        add_harm(packs, subject, CODE_PER_VILLAGER_CHANGED,
                 after.flags & THORP_CHOICE_PER_VILLAGER
                     ? "is now per villager, so in a save it counts as never made with anyone"
                     : "is no longer per villager, so in a save what was made with one villager "
                       "counts for all",
                 "keep it as it was, or allow this warning");
    }
    if (has_follow_ups(was) && !has_follow_ups(now)) {
        add_harm(packs, subject, CODE_MENU_GONE,
                 "has lost its follow-ups, so a save in that menu is back at the top menu",
                 "keep one of its follow-ups, or allow this warning");
    }
}

static void judge_stat(comparison *packs, harm subject, pack_item was, pack_item now) {
    thorp_stat_info before = {0};
    thorp_stat_info after = {0};
    thorp_stat_describe(was.pack, was.id, &before);
    thorp_stat_describe(now.pack, now.id, &after);
    if (before.per_villager != after.per_villager) {
        add_harm(packs, subject, CODE_STAT_RESTARTED,
                 worded(packs, "is %s per villager, so in every save it restarts at %" PRId32,
                        after.per_villager ? "now" : "no longer", after.start),
                 "keep it as it was, and add a stat of the other kind");
    } else if (after.min > before.min || after.max < before.max) {
        add_harm(packs, subject, CODE_STAT_CLAMPED,
                 worded(packs,
                        "now runs from %" PRId32 " to %" PRId32 ", not from %" PRId32 " to %" PRId32
                        ", so a saved value can be clamped",
                        after.min, after.max, before.min, before.max),
                 "keep the old limits, or allow this warning");
    }
}

/* Adds the key of each state of each object, and of each object alone. */
static hash_map index_states(comparison *packs, pack_item scenario) {
    hash_map index = {0};
    SLICE(thorp_object) objects;
    FETCH(&packs->scratch, objects, thorp_scenario_list_objects, scenario.pack, scenario.id, NULL);
    for (uint32_t i = 0; i < objects.count; i++) {
        SLICE(thorp_state) states;
        thorp_id object = objects.items[i].id;
        FETCH(&packs->scratch, states, thorp_object_list_states, scenario.pack, scenario.id,
              object);
        hash_map_add(&index, object, 0);
        for (uint32_t s = 0; s < states.count; s++) {
            hash_map_add(&index, hash_pair(object, states.items[s].id), 0);
        }
    }
    return index;
}

/* The first object of `scenario` that `other` lacks, or if wanted its first such state; or NULL. */
static const char *first_unshared(comparison *packs, pack_item scenario, pack_item other,
                                  bool with_states) {
    hash_map shared = index_states(packs, other);
    const char *found = NULL;
    SLICE(thorp_object) objects;
    FETCH(&packs->scratch, objects, thorp_scenario_list_objects, scenario.pack, scenario.id, NULL);
    for (uint32_t i = 0; i < objects.count && !found; i++) {
        pack_item object = {scenario.pack, THORP_DB_SYMBOLS, objects.items[i].id};
        SLICE(thorp_state) states;
        FETCH(&packs->scratch, states, thorp_object_list_states, object.pack, scenario.id,
              object.id);
        if (hash_map_find(&shared, object.id) == NO_INDEX) {
            found = worded(packs, "the object \"%s\"", shown_id(object));
        }
        for (uint32_t s = 0; with_states && s < states.count && !found; s++) {
            pack_item state = {object.pack, THORP_DB_SYMBOLS, states.items[s].id};
            if (hash_map_find(&shared, hash_pair(object.id, state.id)) == NO_INDEX) {
                found = worded(packs, "the state \"%s/%s\"", shown_id(object), shown_id(state));
            }
        }
    }
    hash_map_free(&shared);
    return found;
}

static void judge_scenario(comparison *packs, harm subject, pack_item was, pack_item now) {
    const char *lost = first_unshared(packs, was, now, true);
    const char *gained = first_unshared(packs, now, was, false);
    if (lost || gained) {
        add_harm(packs, subject, CODE_SCENARIO_RESTARTS,
                 worded(packs, "has %s %s, so a saved run of it can restart",
                        lost ? "lost" : "gained", lost ? lost : gained),
                 "keep its objects and states, or allow this warning");
    }
}

void judge_edit(comparison *packs, const char *database_name, pack_item was, pack_item now) {
    harm subject = {.database = database_name, .id = item_id(now), .record = item_id(now)};
    judge_enabling(packs, subject, was, now);
    switch (now.database) {
    case THORP_DB_OPPORTUNITIES: judge_opportunity(packs, subject, was, now); break;
    case THORP_DB_CHOICES: judge_choice(packs, subject, was, now); break;
    case THORP_DB_STATS: judge_stat(packs, subject, was, now); break;
    case THORP_DB_SCENARIOS: judge_scenario(packs, subject, was, now); break;
    case THORP_DB_MONTHS: judge_month(packs, subject, was, now); break;
    default: break;
    }
}
