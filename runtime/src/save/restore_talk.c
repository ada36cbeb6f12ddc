#include "src/save/restore_talk.h"

#include "src/rules/history.h"
#include "src/rules/menus.h"
#include "src/rules/presence.h"
#include "src/rules/transcript.h"
#include "src/save/restore.h"

static thorp_result restore_menu(thorp_village *village, menu_fact saved) {
    const thorp_pack *pack = village->pack;
    uint32_t villager = th_index(pack, DB_VILLAGERS, saved.place);
    if (villager == NONE && th_index(pack, DB_SPAWNPOINTS, saved.place) == NONE) {
        return THORP_OK;
    }
    if (villager != NONE) {
        th_mark_visited(village, villager);
    }
    uint32_t owner = th_index(pack, DB_CHOICES, saved.owner);
    if (th_row_count(pack, CHOICE_FOLLOW_UPS, owner) > 0) {
        th_set_menu(village, saved.place, owner);
        return THORP_OK;
    }
    return saved.owner == NONE
               ? THORP_OK
               : th_note_finding(village, THORP_FINDING_MENU_GONE, saved.place, saved.place);
}

/* Where the line now is among its item's, or NONE. */
static uint32_t find_said_line(const thorp_pack *pack, const said_fact *said) {
    uint32_t count = th_row_count(pack, ITEM_LINES, said->item);
    if (said->value < count && th_line_hash(pack, said->item, said->value) == said->text_hash) {
        return said->value;
    }
    uint32_t position = 0;
    while (position < count && th_line_hash(pack, said->item, position) != said->text_hash) {
        position++;
    }
    return position < count ? position : NONE;
}

static thorp_result restore_said(thorp_village *village, said_fact said) {
    bool is_line = said.kind == THORP_EVENT_LINE;
    bool is_other = said.kind == THORP_EVENT_OPEN || said.kind == THORP_EVENT_VISIT ||
                    said.kind == THORP_EVENT_CHOICE;
    TRY(th_need(is_line || (is_other && said.value <= THORP_CAUSE_OUTCOME), THORP_ERROR_DAMAGED));
    said.value = is_line ? find_said_line(village->pack, &said) : said.value;
    bool is_kept = said.value != NONE && (village->flags & THORP_VILLAGE_TRANSCRIPT);
    return is_kept ? ARRAY_APPEND(&village->allocator, village->transcript, &said, 1) : THORP_OK;
}

thorp_result th_restore_talk(thorp_village *village, const save_entry *fact) {
    uint32_t first = fact->as.fields[0];
    switch (fact->kind) {
    case FACT_OPEN_SLOT:
        TRY(th_need(first < th_board(village)->slots.count, THORP_ERROR_DAMAGED));
        th_set_conversation(village, first, NONE);
        return THORP_OK;
    case FACT_OPEN_VISIT:
        if (th_destination_of(village, th_index(village->pack, DB_VILLAGERS, first)) != NONE) {
            th_set_conversation(village, NONE, first);
        }
        return THORP_OK;
    case FACT_MENU: return restore_menu(village, fact->as.menu);
    default: return restore_said(village, fact->as.said);
    }
}
