/* Says what a patch does to players' saves. */
#include "tools/diff/comparison.h"

#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

static const char *worded(comparison *packs, const char *format, ...) PRINTF_LIKE(2, 3);

static const char *worded(comparison *packs, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *copy = arena_copy_text(&packs->found->pool, buffer_text(&text), text.size);
    buffer_free(&text);
    return copy;
}

static const char *shown_id(pack_item item) {
    const char *id = item_id(item);
    return id ? id : "?";
}

/* `subject` has its database, ID and record. The message follows "database/id". */
static void add_harm(comparison *packs, harm subject, diagnostic_code code, const char *message,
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

/* ---- IDs that are gone ---- */

static const struct {
    thorp_id database;
    const char *loss;
} losses[] = {
    {THORP_DB_OPPORTUNITIES,
     "saves no longer count it as answered, and its slot today is not live"},
    {THORP_DB_VILLAGERS, "saves no longer use their stats, and their slot today is not live"},
    {THORP_DB_DESTINATIONS, "saved days still name it"},
    {THORP_DB_SPAWNPOINTS, "a save's slot there today is not live"},
    {THORP_DB_CHOICES, "saves no longer count it as made"},
    {THORP_DB_CHAPTERS, "saves cannot go on in it"},
    {THORP_DB_WEATHERS, "saved days still name it"},
    {THORP_DB_STATS, "its saved value is no longer used"},
    {THORP_DB_SCENARIOS, "a saved run of it ends"},
};

/* NULL if no save can hold the record's ID. */
static const char *loss_of(pack_item gone) {
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        if (losses[i].database == gone.database) {
            return losses[i].loss;
        }
    }
    thorp_item_rules rules = {.starts_enabled = 1};
    thorp_item_read_rules(gone.pack, gone.database, gone.id, &rules);
    bool can_be_disabled = !rules.starts_enabled || rules.disable_condition;
    return can_be_disabled ? "saves still say whether it is enabled" : NULL;
}

static const char *first_fallback(comparison *packs) {
    id_slice chapters;
    FETCH(&packs->scratch, chapters, thorp_database_list_items, packs->after, THORP_DB_CHAPTERS);
    for (uint32_t i = 0; i < chapters.count; i++) {
        uint32_t is_fallback = 0;
        thorp_chapter_read_fallback(packs->after, chapters.items[i], &is_fallback);
        if (is_fallback) {
            return item_id((pack_item){packs->after, THORP_DB_CHAPTERS, chapters.items[i]});
        }
    }
    return NULL;
}

static void add_loss(comparison *packs, harm subject, thorp_id database, const char *how,
                     const char *loss) {
    const char *fallback = database == THORP_DB_CHAPTERS ? first_fallback(packs) : NULL;
    if (fallback) {
        loss = worded(packs, "saves in it go on in the fallback chapter \"%s\"", fallback);
    }
    const char *advice = subject.record ? worded(packs, "if it became \"%s\", add", subject.record)
                                        : "if it was renamed, add";
    add_harm(packs, subject, CODE_REMOVED_ID, worded(packs, "%s: %s", how, loss),
             worded(packs,
                    "%s \"formerIds\": [\"%s\"] to that record; if it is meant to go, add "
                    "\"%s/%s\" to \"removed\" in \"project\"",
                    advice, subject.id, subject.database, subject.id));
    if (database == THORP_DB_CHAPTERS && !fallback) {
        add_harm(packs, subject, CODE_NO_FALLBACK,
                 "is gone and no chapter is a fallback, so saves in it are refused",
                 "give \"fallback\": true to the chapter where they should go on");
    }
}

void judge_removals(comparison *packs, const added_and_removed *records) {
    const thorp_id *guesses = guess_renames(packs, records);
    for (uint32_t i = 0; i < records->removed.count; i++) {
        pack_item gone = {packs->before, records->database, records->removed.items[i]};
        harm subject = {.database = records->name, .id = item_id(gone)};
        subject.record = item_id((pack_item){packs->after, gone.database, guesses[i]});
        if (loss_of(gone)) {
            add_loss(packs, subject, gone.database, "is gone", loss_of(gone));
        }
    }
}

/* A save from before an earlier rename still holds the former ID. The former IDs of a record that
 * is gone go with it, in one loss. */
void judge_former_ids(comparison *packs, const char *database_name, pack_item was) {
    pack_item now = {packs->after, was.database, current_id(packs, was.database, was.id)};
    text_list former;
    FETCH(&packs->scratch, former, thorp_item_list_former_ids, was.pack, was.database, was.id);
    for (uint32_t i = 0; i < former.count && item_id(now) && loss_of(was); i++) {
        const char *id = former.items[i].data;
        pack_item successor = {now.pack, now.database,
                               current_id(packs, now.database, thorp_id_hash(id))};
        harm subject = {.database = database_name, .id = id, .record = item_id(now)};
        if (!item_id(successor)) {
            add_loss(packs, subject, now.database,
                     worded(packs, "is no longer a former ID of \"%s\"", subject.record),
                     loss_of(was));
        }
    }
}

/* ---- Records that both packs have ---- */

static const char *describe_save(comparison *packs, switch_risk risk) {
    if (risk.outcome == SWITCH_AT_START) {
        return "a save that has not met its new condition";
    }
    const char *id = item_id((pack_item){packs->after, THORP_DB_CHOICES, risk.choice});
    id = id ? id : shown_id((pack_item){packs->before, THORP_DB_CHOICES, risk.choice});
    return worded(packs, "a save that has made \"%s\"", id);
}

static void judge_enabling(comparison *packs, harm subject, pack_item was, pack_item now) {
    switch_risk risk = risk_of_locking(packs, was, now);
    if (risk.outcome) {
        add_harm(packs, subject, CODE_LOCKS_AGAIN,
                 worded(packs, "can lock again: it can go from enabled to disabled in %s",
                        describe_save(packs, risk)),
                 "keep its old conditions, or allow this warning");
    }
    risk = risk_of_return(packs, was, now);
    if (risk.outcome) {
        add_harm(packs, subject, CODE_COMES_BACK,
                 worded(packs, "can come back: it can go from disabled to enabled in %s",
                        describe_save(packs, risk)),
                 "keep its old conditions, or allow this warning");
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
    if (now.database == THORP_DB_STATS) {
        judge_stat(packs, subject, was, now);
    } else if (now.database == THORP_DB_SCENARIOS) {
        judge_scenario(packs, subject, was, now);
    } else {
        judge_enabling(packs, subject, was, now);
    }
}
