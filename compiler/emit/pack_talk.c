/* Drafts what time and conversations add to the records. */
#include "emit/emitter.h"

#include "base/memory.h"

static bool any_choice_has_extras(const model *content) {
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        if (model_record(content, DB_CHOICES, i)->as.choice.extras) {
            return true;
        }
    }
    return false;
}

/* By choice. The caller frees it. */
static bool *find_outcomes(const model *content) {
    bool *is_outcome = memory_allocate_zeroed(model_count(content, DB_CHOICES), sizeof(bool));
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        reference_list outcomes = extras_at(content, i)->outcomes;
        for (uint32_t k = 0; k < outcomes.count; k++) {
            is_outcome[outcomes.items[k].index] = true;
        }
    }
    return is_outcome;
}

/* Writing `end` changes nothing in a choice that is no outcome, so there it changes no hash. */
static uint32_t flags_of(const choice *answer, bool is_outcome) {
    const choice_extras *extras = extras_of(answer);
    bool ends = is_outcome && answer->has_then && answer->then == THORP_THEN_END;
    return (extras->once ? THORP_CHOICE_ONCE : 0U) |
           (extras->has_cooldown ? THORP_CHOICE_COOLDOWN : 0U) |
           (extras->per_villager ? THORP_CHOICE_PER_VILLAGER : 0U) |
           (extras->for_each_villager ? THORP_CHOICE_FOR_EACH_VILLAGER : 0U) |
           (ends ? THORP_CHOICE_WRITTEN_END : 0U);
}

static void draft_choices(pack_draft *draft, const model *content) {
    bool *is_outcome = find_outcomes(content);
    th_draft_mark(draft, CHOICE_FOLLOW_UPS, MENU_CHOICE);
    th_draft_mark(draft, CHOICE_OUTCOMES, OUTCOME_CHOICE);
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        const choice *answer = &model_record(content, DB_CHOICES, i)->as.choice;
        const choice_extras *extras = extras_of(answer);
        th_draft_cell(draft, CHOICE_FLAGS, flags_of(answer, is_outcome[i]));
        th_draft_cell(draft, CHOICE_COOLDOWN, extras->cooldown);
        th_draft_cell(draft, CHOICE_WHEN, extras->when);
        th_draft_cell(draft, CHOICE_PRIORITY, zigzag(extras->priority));
        th_draft_cell(draft, CHOICE_COSTS, extras->cost_count);
        draft_references(draft, CHOICE_FOLLOW_UPS, MENU_CHOICE, &extras->follow_ups);
        draft_references(draft, CHOICE_OUTCOMES, OUTCOME_CHOICE, &extras->outcomes);
    }
    free(is_outcome);
}

static void draft_topics_and_casts(pack_draft *draft, const model *content) {
    th_draft_mark(draft, OPPORTUNITY_TOPICS, TOPIC_CHOICE);
    th_draft_mark(draft, OPPORTUNITY_CAST, CAST_VILLAGER);
    for (uint32_t i = 0; i < model_count(content, DB_OPPORTUNITIES); i++) {
        const opportunity *offer = model_record(content, DB_OPPORTUNITIES, i)->as.opportunity;
        draft_references(draft, OPPORTUNITY_TOPICS, TOPIC_CHOICE, &offer->topics);
        draft_references(draft, OPPORTUNITY_CAST, CAST_VILLAGER, &offer->cast);
    }
}

static void draft_villagers(pack_draft *draft, const model *content) {
    th_draft_mark(draft, VILLAGER_CHOICES, MENU_CHOICE);
    th_draft_mark(draft, VILLAGER_TOPICS, TOPIC_CHOICE);
    for (uint32_t i = 0; i < model_count(content, DB_VILLAGERS); i++) {
        const villager_talk *talk = &model_record(content, DB_VILLAGERS, i)->as.villager;
        draft_references(draft, VILLAGER_CHOICES, MENU_CHOICE, &talk->choices);
        draft_references(draft, VILLAGER_TOPICS, TOPIC_CHOICE, &talk->topics);
    }
}

static void draft_schedules(pack_draft *draft, const model *content) {
    for (uint32_t i = 0; i < model_count(content, DB_SCHEDULES); i++) {
        const schedule *routine = model_record(content, DB_SCHEDULES, i)->as.schedule;
        th_draft_cell(draft, SCHEDULE_VILLAGER, routine->villager.index);
        th_draft_cell(draft, SCHEDULE_DESTINATION, routine->destination.index);
        th_draft_cell(draft, SCHEDULE_PRIORITY, zigzag(routine->priority));
    }
}

void draft_talk(emitter *pack) {
    const model *content = pack->content;
    for (uint32_t i = 0; i < model_count(content, DB_MONTHS); i++) {
        th_draft_cell(pack->draft, MONTH_LENGTH, model_record(content, DB_MONTHS, i)->as.days - 1);
    }
    if (any_choice_has_extras(content)) {
        draft_choices(pack->draft, content);
    }
    draft_topics_and_casts(pack->draft, content);
    draft_villagers(pack->draft, content);
    draft_schedules(pack->draft, content);
}
