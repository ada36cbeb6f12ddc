#include "tools/play/reasons.h"

#include "tools/play/sentences.h"

explanation explain(game *play, thorp_id database, thorp_id item, thorp_id speaker) {
    explanation why = {database, item, speaker};
    arena *pool = &play->scratch;
    if (database == THORP_DB_OPPORTUNITIES) {
        FETCH(pool, why.reasons, thorp_opportunity_list_reasons, play->village, item);
    } else if (database == THORP_DB_VILLAGERS) {
        FETCH(pool, why.reasons, thorp_villager_list_reasons, play->village, item);
    } else if (speaker) {
        FETCH(pool, why.reasons, thorp_item_list_obstacles_with, play->village, database, item,
              speaker);
    } else {
        why.speaker = open_conversation(play).villager;
        FETCH(pool, why.reasons, thorp_item_list_obstacles, play->village, database, item);
    }
    return why;
}

const char *reason_kind_name(uint32_t kind) {
    return sentence_row_of(ROW_REASON, kind)->name;
}

bool reasons_say_placed(reason_slice reasons) {
    return reasons.count > 0 && reasons.items[0].kind == THORP_REASON_PLACED;
}

/* The entry of `requires` that the reason is about; 0 if it is about none. */
static uint32_t clause_of(game *play, const thorp_reason *reason) {
    if (reason->kind == THORP_REASON_CLAUSE_FAILS || reason->kind == THORP_REASON_CLAUSE_HOLDS) {
        return reason->index;
    }
    if (reason->kind != THORP_REASON_REQUIREMENT && reason->kind != THORP_REASON_COST) {
        return 0;
    }
    SLICE(uint32_t) clauses;
    FETCH(&play->scratch, clauses, thorp_item_list_clauses, play->pack, reason->database,
          reason->item);
    uint32_t index = reason->index;
    if (reason->kind == THORP_REASON_COST) { /* which are a choice's last clauses */
        uint32_t cost_count = 0;
        thorp_choice_list_costs(play->pack, reason->item, NULL, 0, &cost_count);
        index += clauses.count - cost_count;
    }
    return index < clauses.count ? clauses.items[index] : 0;
}

const char *reason_sentence(game *play, thorp_id asked, const thorp_reason *reason) {
    const sentence_row *row = sentence_row_of(ROW_REASON, reason->kind);
    topic about = {.play = play,
                   .asked = asked,
                   .reason = *reason,
                   .clause = clause_of(play, reason),
                   .filter = row->filter};
    thorp_requirement requirement;
    if (thorp_clause_describe(play->pack, about.clause, &requirement) == THORP_OK) {
        about.requirement = &requirement;
    }
    return sentence_about(&about, row, "unknown_reason");
}

outline outline_of(game *play, const explanation *why) {
    reason_slice reasons = why->reasons;
    outline rows = {ARENA_NEW(&play->scratch, outline_row, reasons.count), 0};
    /* For each depth of the tree, that of its rows. A reason is at most one below the last. */
    uint32_t *shown_at = ARENA_NEW(&play->scratch, uint32_t, reasons.count + 1);
    shown_at[0] = 0;
    for (uint32_t i = 0; i < reasons.count; i++) {
        const thorp_reason *reason = &reasons.items[i];
        uint32_t depth = thorp_reason_depth(reason);
        bool is_left_out = reason->kind == THORP_REASON_REQUIREMENT && i + 1 < reasons.count &&
                           thorp_reason_depth(reason + 1) > depth;
        shown_at[depth + 1] = shown_at[depth] + (is_left_out ? 0 : 1);
        if (!is_left_out) {
            rows.items[rows.count++] =
                (outline_row){reason_sentence(play, why->database, reason), shown_at[depth]};
        }
    }
    return rows;
}
