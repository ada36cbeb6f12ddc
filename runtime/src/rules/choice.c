/* Making a choice: take a decision, record the choice, apply its enabling and then its effects. */
#include "src/rules/choice.h"

#include "src/rules/effects.h"
#include "src/rules/enabling.h"
#include "src/rules/journal.h"
#include "src/rules/pick.h"
#include "src/rules/random.h"
#include "src/rules/slot.h"
#include "src/rules/transcript.h"

thorp_result th_prepare_choice(thorp_village *village, uint32_t choice, size_t other_events) {
    workload work = th_choice_workload(village->pack, choice);
    return th_prepare_work(village, other_events, &work);
}

/* Events come in this order: the choice, its lines, opportunities switched, effects, other items
 * switched. */
static void make_one(thorp_village *village, uint32_t choice, choice_setting setting) {
    const thorp_pack *pack = village->pack;
    id_ref item = th_item(pack, DB_CHOICES, choice);
    id_ref spawnpoint = setting.in_conversation ? th_join_open_slot(village, item) : NONE;
    uint64_t key = th_decide(village);
    th_report_choice(village,
                     &(said_fact){.kind = THORP_EVENT_CHOICE,
                                  .item = item,
                                  .villager = th_item(pack, DB_VILLAGERS, setting.speaker),
                                  .spawnpoint = spawnpoint,
                                  .value = setting.cause},
                     setting.in_conversation);
    th_say_lines(village, item, setting.speaker, spawnpoint);
    effect_list effects = th_read_effects(village, choice, setting.speaker);
    row_range touches = th_touches_to_apply(village, choice);
    th_record_making(village, choice, setting.speaker);

    touches = th_apply_touches(village, choice, touches, pack->extents[N_OPPORTUNITIES]);
    th_apply_effects(village, &effects, th_item_hash(pack, item), key);
    th_apply_touches(village, choice, touches, NONE);
}

static void note_sequel(const thorp_pack *pack, uint32_t choice, choice_sequel *sequel) {
    if (th_row_count(pack, CHOICE_FOLLOW_UPS, choice) > 0) {
        *sequel = (choice_sequel){choice, choice};
    } else if (th_cell(pack, CHOICE_THEN, choice) != THORP_THEN_END ||
               th_choice_is(pack, choice, THORP_CHOICE_WRITTEN_END)) {
        sequel->deciding = choice;
    }
}

choice_sequel th_make_choice(thorp_village *village, uint32_t choice, choice_setting setting) {
    choice_sequel sequel = {NONE, NONE};
    for (; choice != NONE; choice = th_pick_outcome(village, choice, setting.speaker)) {
        make_one(village, choice, setting);
        note_sequel(village->pack, choice, &sequel);
        setting.cause = THORP_CAUSE_OUTCOME;
    }
    return sequel;
}

thorp_result thorp_choice_make(thorp_village *village, thorp_id choice) {
    uint32_t index;
    TRY(th_village_find(village, DB_CHOICES, choice, &index));
    TRY(th_prepare_choice(village, index, 0));
    th_make_choice(village, index, BY_THE_GAME);
    th_journal_add_simple(village, CALL_MAKE, th_item(village->pack, DB_CHOICES, index));
    return THORP_OK;
}
