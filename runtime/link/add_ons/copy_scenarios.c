/* Copying the scenarios. No patch reaches inside one, so its rows only move. */
#include "link/add_ons/passes.h"

#include "link/add_ons/texts.h"

/* What is added to the number of each of a scenario's rows. It may wrap round. */
typedef struct scenario_move {
    const link_input *from;
    uint32_t owner;
    uint32_t objects;
    uint32_t states;
} scenario_move;

static void copy_step(merger *merge, const scenario_move *move, uint32_t step) {
    pack_draft *draft = &merge->draft;
    const thorp_pack *pack = move->from->pack;
    uint32_t receiver = th_optional(pack, STEP_RECEIVER, step);
    th_draft_optional(draft, STEP_RECEIVER, receiver == NONE ? NONE : receiver + move->states);
    th_copy_cell(merge, move->from, STEP_TYPE, step);
    th_copy_text(merge, STEP_MESSAGE, TEXT_OF_STEP, (link_row){move->from, step, move->owner});
    row_range rows = th_range(pack, STEP_POSTCONDITIONS, step);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        th_draft_cell(draft, POSTCONDITION_STATE,
                      th_cell(pack, POSTCONDITION_STATE, row) + move->states);
    }
    th_draft_mark(draft, STEP_POSTCONDITIONS, POSTCONDITION_STATE);
}

static void copy_state(merger *merge, const scenario_move *move, uint32_t object, uint32_t state) {
    const thorp_pack *pack = move->from->pack;
    uint32_t symbol = th_item(pack, DB_SYMBOLS, th_cell(pack, STATE_SYMBOL, state));
    th_text_moved(merge, (moved_text){TEXT_OF_STATE,
                                      {move->from, state, move->owner},
                                      th_cell(pack, ITEM_ID, symbol),
                                      state + move->states});
    th_copy_reference(merge, move->from, STATE_SYMBOL, state);
    th_draft_cell(&merge->draft, STATE_OBJECT, object + move->objects);
    th_copy_array_row(merge, move->from, STATE_FRAME, state);
    row_range steps = th_range(pack, STATE_STEPS, state);
    for (uint32_t step = steps.first; step < steps.end; step++) {
        copy_step(merge, move, step);
    }
    th_draft_mark(&merge->draft, STATE_STEPS, STEP_TYPE);
}

static void copy_object(merger *merge, const scenario_move *move, uint32_t object) {
    const link_input *from = move->from;
    th_copy_reference(merge, from, OBJECT_SYMBOL, object);
    th_copy_cell(merge, from, OBJECT_MOBILE, object);
    th_copy_cell(merge, from, OBJECT_X, object);
    th_copy_cell(merge, from, OBJECT_Y, object);
    th_copy_string(merge, from, OBJECT_IMAGE, object);
    th_copy_text(merge, OBJECT_NAME, TEXT_OF_OBJECT, (link_row){from, object, move->owner});
    th_draft_cell(&merge->draft, DRAWN_OBJECT,
                  th_cell(from->pack, DRAWN_OBJECT, object) + move->objects);
    row_range states = th_range(from->pack, OBJECT_STATES, object);
    for (uint32_t state = states.first; state < states.end; state++) {
        copy_state(merge, move, object, state);
    }
    th_draft_mark(&merge->draft, OBJECT_STATES, STATE_SYMBOL);
}

static void copy_scenario(merger *merge, uint32_t item) {
    pack_draft *draft = &merge->draft;
    link_origin own = merge->records.items[item].own;
    row_range objects = th_range(own.from->pack, SCENARIO_OBJECTS, own.index);
    scenario_move move = {own.from, item, th_draft_count(draft, OBJECT_SYMBOL) - objects.first,
                          th_draft_count(draft, STATE_SYMBOL) -
                              th_cell(own.from->pack, OBJECT_STATES, objects.first)};
    th_copy_string(merge, own.from, SCENARIO_BACKGROUND, own.index);
    for (uint32_t object = objects.first; object < objects.end; object++) {
        copy_object(merge, &move, object);
    }
    th_draft_mark(draft, SCENARIO_OBJECTS, OBJECT_SYMBOL);
}

static void copy_menu(merger *merge, const link_input *from) {
    for (uint32_t row = 0; row < from->pack->extents[N_SCENARIOS]; row++) {
        uint32_t item = th_item(from->pack, DB_SCENARIOS, th_cell(from->pack, MENU_SCENARIO, row));
        if (th_cell(from->pack, ITEM_ROLE, item) == ITEM_IS_OWN) {
            th_copy_reference(merge, from, MENU_SCENARIO, row);
        }
    }
}

void th_copy_scenarios(merger *merge) {
    pack_draft *draft = &merge->draft;
    th_draft_mark(draft, SCENARIO_OBJECTS, OBJECT_SYMBOL);
    th_draft_mark(draft, OBJECT_STATES, STATE_SYMBOL);
    th_draft_mark(draft, STATE_STEPS, STEP_TYPE);
    th_draft_mark(draft, STEP_POSTCONDITIONS, POSTCONDITION_STATE);
    row_range items = merge->databases.items[DB_SCENARIOS].items;
    for (uint32_t item = items.first; item < items.end; item++) {
        copy_scenario(merge, item);
    }
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        copy_menu(merge, &merge->inputs.items[i]);
    }
}
