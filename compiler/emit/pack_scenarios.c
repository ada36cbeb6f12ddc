/* Drafts the scenarios. Objects go in ID order, so that a change of drawing order is only art. */
#include "emit/pack_words.h"

#include "base/memory.h"

/* One of several things, with the numbers by which they are sorted. */
typedef struct sorted_index {
    uint32_t major;
    uint32_t minor;
    uint32_t index;
} sorted_index;

static int compare_sorted(const void *left, const void *right) {
    const sorted_index *a = left;
    const sorted_index *b = right;
    return a->major != b->major ? compare_indices(&a->major, &b->major)
                                : compare_indices(&a->minor, &b->minor);
}

/* Where an object of the model went in the pack. */
typedef struct object_rows {
    uint32_t object;
    uint32_t first_state;
} object_rows;

static void draft_object(word_drafter *words, const scenario_object *object, uint32_t symbol) {
    pack_draft *draft = words->draft;
    uint32_t row = th_draft_count(draft, OBJECT_SYMBOL);
    th_draft_cell(draft, OBJECT_SYMBOL, symbol);
    th_draft_cell(draft, OBJECT_MOBILE, object->mobile);
    th_draft_cell(draft, OBJECT_X, zigzag(object->x));
    th_draft_cell(draft, OBJECT_Y, zigzag(object->y));
    th_draft_cell(draft, OBJECT_IMAGE, words_intern_asset(words, object->image));
    words_draft_translatable(words, OBJECT_NAME, &object->name, TEXT_OF_OBJECT);
    for (uint32_t i = 0; i < object->states.count; i++) {
        const scenario_state *state = &object->states.items[i];
        words_add_translations(words, &state->name, TEXT_OF_STATE,
                               th_draft_count(draft, STATE_SYMBOL));
        th_draft_cell(draft, STATE_SYMBOL, model_find(words->pack->content, DB_SYMBOLS, state->id));
        th_draft_cell(draft, STATE_OBJECT, row);
        th_draft_row(
            draft, STATE_FRAME,
            &(pack_frame){state->frame.x, state->frame.y, state->frame.width, state->frame.height});
    }
    th_draft_mark(draft, OBJECT_STATES, STATE_SYMBOL);
}

static void draft_objects(word_drafter *words, const scenario *scene, object_rows *rows) {
    pack_draft *draft = words->draft;
    sorted_index *by_id = memory_allocate(scene->objects.count, sizeof *by_id);
    for (uint32_t i = 0; i < scene->objects.count; i++) {
        by_id[i] = (sorted_index){
            model_find(words->pack->content, DB_SYMBOLS, scene->objects.items[i].id), 0, i};
    }
    list_sort(by_id, scene->objects.count, sizeof *by_id, compare_sorted);
    for (uint32_t i = 0; i < scene->objects.count; i++) {
        rows[by_id[i].index] = (object_rows){th_draft_count(draft, OBJECT_SYMBOL),
                                             th_draft_count(draft, STATE_SYMBOL)};
        draft_object(words, &scene->objects.items[by_id[i].index], by_id[i].major);
    }
    for (uint32_t i = 0; i < scene->objects.count; i++) {
        th_draft_cell(draft, DRAWN_OBJECT, rows[i].object);
    }
    th_draft_mark(draft, SCENARIO_OBJECTS, OBJECT_SYMBOL);
    free(by_id);
}

static uint32_t state_row(const object_rows *rows, object_state named) {
    return named.object == NO_INDEX ? NO_INDEX : rows[named.object].first_state + named.state;
}

static void draft_step(word_drafter *words, const scenario_step *step, const object_rows *rows) {
    pack_draft *draft = words->draft;
    th_draft_optional(draft, STEP_RECEIVER, state_row(rows, step->receiver));
    th_draft_cell(draft, STEP_TYPE, step->type);
    words_draft_translatable(words, STEP_MESSAGE, &step->message, TEXT_OF_STEP);
    for (uint32_t i = 0; i < step->postconditions.count; i++) {
        th_draft_cell(draft, POSTCONDITION_STATE, state_row(rows, step->postconditions.items[i]));
    }
    th_draft_mark(draft, STEP_POSTCONDITIONS, POSTCONDITION_STATE);
}

static void draft_steps(word_drafter *words, const scenario *scene, const object_rows *rows) {
    pack_draft *draft = words->draft;
    sorted_index *by_pair = memory_allocate(scene->steps.count, sizeof *by_pair);
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        const scenario_step *step = &scene->steps.items[i];
        by_pair[i] =
            (sorted_index){state_row(rows, step->actor), state_row(rows, step->receiver) + 1, i};
    }
    list_sort(by_pair, scene->steps.count, sizeof *by_pair, compare_sorted);
    uint32_t next = 0;
    for (uint32_t state = th_draft_count(draft, STATE_STEPS) - 1;
         state < th_draft_count(draft, STATE_SYMBOL); state++) {
        for (; next < scene->steps.count && by_pair[next].major == state; next++) {
            draft_step(words, &scene->steps.items[by_pair[next].index], rows);
        }
        th_draft_mark(draft, STATE_STEPS, STEP_TYPE);
    }
    free(by_pair);
}

static void draft_menu(word_drafter *words) {
    pack_draft *draft = words->draft;
    uint32_t count = model_count(words->pack->content, DB_SCENARIOS);
    sorted_index *menu = memory_allocate(count, sizeof *menu);
    for (uint32_t i = 0; i < count; i++) {
        menu[i] = (sorted_index){
            model_record(words->pack->content, DB_SCENARIOS, i)->as.scenario->menu_position, i, i};
    }
    list_sort(menu, count, sizeof *menu, compare_sorted);
    for (uint32_t i = 0; i < count; i++) {
        th_draft_cell(draft, MENU_SCENARIO, menu[i].index);
    }
    free(menu);
}

void draft_scenarios(word_drafter *words) {
    pack_draft *draft = words->draft;
    th_draft_mark(draft, SCENARIO_OBJECTS, OBJECT_SYMBOL);
    th_draft_mark(draft, OBJECT_STATES, STATE_SYMBOL);
    th_draft_mark(draft, STATE_STEPS, STEP_TYPE);
    th_draft_mark(draft, STEP_POSTCONDITIONS, POSTCONDITION_STATE);
    for (uint32_t i = 0; i < model_count(words->pack->content, DB_SCENARIOS); i++) {
        const scenario *scene = model_record(words->pack->content, DB_SCENARIOS, i)->as.scenario;
        object_rows *rows = memory_allocate(scene->objects.count, sizeof *rows);
        th_draft_cell(draft, SCENARIO_BACKGROUND, words_intern_asset(words, scene->background));
        draft_objects(words, scene, rows);
        draft_steps(words, scene, rows);
        free(rows);
    }
    draft_menu(words);
}
