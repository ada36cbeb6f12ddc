/* What a patch does to saves when an ID that they hold is gone. */
#include "tools/diff/comparison.h"

#include "base/memory.h"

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
    {THORP_DB_MONTHS, "a save in it keeps its day, and goes on from the first date after it"},
    {THORP_DB_PHASES, "a save in it keeps its board, which counts as the last of its day"},
    {THORP_DB_SCHEDULES, "saved boards still name it, and its villager stays until the next"},
};

const char *loss_of(comparison *packs, pack_item gone) {
    if (has_follow_ups(gone)) {
        return "saves no longer count it as made, and one in its menu is back at the top menu";
    }
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        if (losses[i].database == gone.database && is_built_in(packs, gone)) {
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
        arena_reset(&packs->scratch);
        const char *loss = loss_of(packs, gone);
        if (loss) {
            add_loss(packs, subject, gone.database, "is gone", loss);
        }
    }
}

/* A save from before an earlier rename still holds the former ID. The former IDs of a record that
 * is gone go with it, in one loss. */
void judge_former_ids(comparison *packs, const char *database_name, pack_item was) {
    pack_item now = {packs->after, was.database, current_id(packs, was.database, was.id)};
    text_list former;
    FETCH(&packs->scratch, former, thorp_item_list_former_ids, was.pack, was.database, was.id);
    for (uint32_t i = 0; i < former.count && loss_of(packs, was); i++) {
        const char *id = former.items[i].data;
        pack_item successor = {now.pack, now.database,
                               current_id(packs, now.database, thorp_id_hash(id))};
        harm subject = {.database = database_name, .id = id, .record = item_id(now)};
        if (item_id(successor) && successor.id != now.id) {
            judge_reuse(packs, database_name, id, successor,
                        worded(packs, "was a former ID of \"%s\"", item_id(was)));
        } else if (!item_id(successor) && item_id(now)) {
            add_loss(packs, subject, now.database,
                     worded(packs, "is no longer a former ID of \"%s\"", subject.record),
                     loss_of(packs, was));
        }
    }
}
