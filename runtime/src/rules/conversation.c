/* Opening a slot or a visit, choosing in it, and closing it. */
#include "src/rules/choice.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/menus.h"
#include "src/rules/pick.h"
#include "src/rules/slot.h"
#include "src/rules/transcript.h"

static thorp_result prepare_taking(thorp_village *village, size_t event_count,
                                   const workload *work) {
    TRY(ARRAY_RESERVE(&village->allocator, th_board_to_change(village)->answers,
                      (size_t)work->makings));
    return th_prepare_work(village, event_count, work);
}

static uint64_t greater(uint64_t one, uint64_t other) {
    return one > other ? one : other;
}

/* For the lines of `item`, and whichever topic may be picked. */
static thorp_result prepare_opening(thorp_village *village, id_ref item, row_range topics) {
    const thorp_pack *pack = village->pack;
    workload most = {0, 0, 0};
    for (uint32_t row = topics.first; row < topics.end; row++) {
        workload topic = th_choice_workload(pack, th_cell(pack, TOPIC_CHOICE, row));
        most = (workload){greater(most.makings, topic.makings), greater(most.events, topic.events),
                          greater(most.lines, topic.lines)};
    }
    most.lines += th_row_count(pack, ITEM_LINES, item);
    return prepare_taking(village, 1, &most);
}

/* Returns whether the open conversation is now at its top menu. */
static bool settle_menu(thorp_village *village) {
    id_ref place = th_open_place(village);
    if (th_menu_owner(village, place) != NONE && th_menu_offers_nothing(village)) {
        th_set_menu(village, place, NONE);
    }
    return th_menu_owner(village, place) == NONE;
}

static void take_topic(thorp_village *village, row_range topics) {
    uint32_t speaker = th_speaker(village);
    uint32_t topic = th_pick_topic(village, topics, speaker);
    if (topic == NONE) {
        return;
    }
    choice_sequel sequel =
        th_make_choice(village, topic, (choice_setting){speaker, THORP_CAUSE_TOPIC, true});
    if (sequel.with_follow_ups != NONE) {
        th_set_menu(village, th_open_place(village), sequel.with_follow_ups);
    }
}

/* An opportunity's index is its item too, since opportunities come first. */
static void open_slot(thorp_village *village, uint32_t at, row_range topics) {
    th_set_conversation(village, at, NONE);
    board_slot *slot = th_open_slot(village);
    slot->marks |= THORP_SLOT_OPENED;
    th_report_said(village, &(said_fact){.kind = THORP_EVENT_OPEN,
                                         .item = slot->opportunity,
                                         .villager = slot->villager,
                                         .spawnpoint = slot->spawnpoint});
    if (settle_menu(village)) {
        th_say_lines(village, slot->opportunity, th_speaker(village), slot->spawnpoint);
    }
    take_topic(village, topics);
    bool is_remark = th_row_count(village->pack, OPPORTUNITY_CHOICES, slot->opportunity) == 0;
    if (is_remark && th_menu_owner(village, slot->spawnpoint) == NONE) {
        th_answer_slot(village, slot);
        th_set_conversation(village, NONE, NONE);
    }
}

thorp_result thorp_slot_open(thorp_village *village, thorp_id spawnpoint) {
    uint32_t index;
    TRY(th_village_find(village, DB_SPAWNPOINTS, spawnpoint, &index));
    uint32_t at = village->slot_at[index];
    TRY(th_need(at != NONE, THORP_ERROR_NOT_LIVE));
    const board_slot *slot = &th_board(village)->slots.items[at];
    TRY(th_need(th_slot_is_live(village, slot), THORP_ERROR_NOT_LIVE));
    bool is_first = !(slot->marks & THORP_SLOT_OPENED);
    row_range topics =
        th_range(village->pack, OPPORTUNITY_TOPICS, is_first ? slot->opportunity : NONE);
    TRY(prepare_opening(village, slot->opportunity, topics));
    open_slot(village, at, topics);
    th_journal_add_simple(village, CALL_OPEN, slot->spawnpoint);
    return THORP_OK;
}

thorp_result thorp_villager_visit(thorp_village *village, thorp_id villager) {
    uint32_t index;
    TRY(th_village_find(village, DB_VILLAGERS, villager, &index));
    id_ref item = th_item(village->pack, DB_VILLAGERS, index);
    TRY(th_need(village->places[index] != NONE, THORP_ERROR_AWAY));
    TRY(th_need(th_bit(village->enabled, item), THORP_ERROR_NOT_LIVE));
    row_range topics = th_range(village->pack, VILLAGER_TOPICS, index);
    TRY(prepare_opening(village, item, topics));
    th_set_conversation(village, NONE, item);
    th_report_said(village, &(said_fact){.kind = THORP_EVENT_VISIT,
                                         .item = item,
                                         .villager = item,
                                         .spawnpoint = NONE});
    settle_menu(village);
    if (th_mark_visited(village, index)) {
        take_topic(village, topics);
    }
    th_journal_add_simple(village, CALL_VISIT, item);
    return THORP_OK;
}

thorp_result thorp_slot_close(thorp_village *village) {
    TRY(th_need_conversation(village));
    TRY(th_prepare(village, 0));
    th_set_conversation(village, NONE, NONE);
    th_journal_add_simple(village, CALL_CLOSE, 0);
    return THORP_OK;
}

static void follow(thorp_village *village, choice_sequel sequel) {
    id_ref place = th_open_place(village);
    if (sequel.deciding != NONE && sequel.deciding == sequel.with_follow_ups) {
        th_set_menu(village, place, sequel.deciding);
        return;
    }
    uint32_t then = sequel.deciding == NONE ? THORP_THEN_END
                                            : th_cell(village->pack, CHOICE_THEN, sequel.deciding);
    if (then != THORP_THEN_STAY) {
        th_set_menu(village, place, NONE);
    }
    if (then == THORP_THEN_END && th_open_slot(village)) {
        th_answer_slot(village, th_open_slot(village));
    }
    if (then == THORP_THEN_END || then == THORP_THEN_DEFER) {
        th_set_conversation(village, NONE, NONE);
    }
}

thorp_result thorp_choice_choose(thorp_village *village, thorp_id choice) {
    uint32_t index;
    TRY(th_find_offered(village, choice, &index));
    workload work = th_choice_workload(village->pack, index);
    TRY(prepare_taking(village, 0, &work));
    follow(village, th_make_choice(village, index,
                                   (choice_setting){th_speaker(village), THORP_CAUSE_CALL, true}));
    th_journal_add_simple(village, CALL_CHOOSE, th_item(village->pack, DB_CHOICES, index));
    return THORP_OK;
}
