#include "src/rules/menus.h"

#include "src/base/hash.h"
#include "src/pack/find.h"
#include "src/rules/availability.h"
#include "src/rules/history.h"
#include "src/rules/presence.h"
#include "src/rules/slot.h"
#include "src/rules/state.h"

/* ---- The open conversation ---- */

id_ref th_open_place(const thorp_village *village) {
    const board_slot *slot = th_open_slot(village);
    return slot ? slot->spawnpoint : village->open_visit;
}

uint32_t th_speaker(const thorp_village *village) {
    const board_slot *slot = th_open_slot(village);
    return th_index(village->pack, DB_VILLAGERS, slot ? slot->villager : village->open_visit);
}

bool th_conversation_is_live(const thorp_village *village) {
    const board_slot *slot = th_open_slot(village);
    return slot ? th_slot_is_live(village, slot)
                : village->open_visit != NONE && th_bit(village->enabled, village->open_visit);
}

void th_set_conversation(thorp_village *village, uint32_t slot, id_ref villager) {
    village->open_slot = slot;
    village->open_visit = villager;
    village->open_destination =
        slot != NONE ? th_destination_of_slot(th_board(village), slot)
                     : th_destination_of(village, th_index(village->pack, DB_VILLAGERS, villager));
}

thorp_result th_need_conversation(const thorp_village *village) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    return th_need(village->open_slot != NONE || village->open_visit != NONE, THORP_ERROR_NOT_OPEN);
}

/* ---- Menus ---- */

void th_forget_conversations(thorp_village *village) {
    const uint32_t *n = village->pack->extents;
    th_set_conversation(village, NONE, NONE);
    memset(village->menus, 0xFF,
           ((size_t)n[N_SPAWNPOINTS] + n[N_VILLAGERS]) * sizeof *village->menus);
    memset(village->visited, 0, words_for_bits(n[N_VILLAGERS]) * sizeof *village->visited);
    village->menu_ledger = 0;
}

static uint32_t *menu_at(const thorp_village *village, id_ref place) {
    const thorp_pack *pack = village->pack;
    uint32_t villager = th_index(pack, DB_VILLAGERS, place);
    return &village->menus[villager != NONE ? pack->extents[N_SPAWNPOINTS] + villager
                                            : th_index(pack, DB_SPAWNPOINTS, place)];
}

static uint64_t menu_tally(id_ref place, uint32_t owner) {
    return th_mix(th_mix((uint64_t)place << 32 | owner));
}

uint32_t th_menu_owner(const thorp_village *village, id_ref place) {
    return *menu_at(village, place);
}

void th_set_menu(thorp_village *village, id_ref place, uint32_t owner) {
    uint32_t *menu = menu_at(village, place);
    village->menu_ledger += menu_tally(place, owner) - menu_tally(place, *menu);
    *menu = owner;
}

bool th_mark_visited(thorp_village *village, uint32_t villager) {
    bool is_first = !th_bit(village->visited, villager);
    th_bit_set(village->visited, villager, true);
    village->menu_ledger += is_first ? menu_tally(NONE, villager) : 0;
    return is_first;
}

typedef struct menu_rows {
    pack_section section;
    row_range rows;
} menu_rows;

/* Of the open conversation, which must be live. */
static menu_rows open_menu(const thorp_village *village) {
    const thorp_pack *pack = village->pack;
    const board_slot *slot = th_open_slot(village);
    uint32_t owner = th_menu_owner(village, th_open_place(village));
    if (owner != NONE) {
        return (menu_rows){MENU_CHOICE, th_range(pack, CHOICE_FOLLOW_UPS, owner)};
    }
    /* An opportunity's index is its item too, since opportunities come first. */
    return slot ? (menu_rows){LISTED_CHOICE, th_range(pack, OPPORTUNITY_CHOICES, slot->opportunity)}
                : (menu_rows){MENU_CHOICE, th_range(pack, VILLAGER_CHOICES, th_speaker(village))};
}

/* ---- What is offered ---- */

static void list_offers(const thorp_village *village, out_list *list) {
    const thorp_pack *pack = village->pack;
    moment now = th_moment(village, AS_OF_NOW);
    uint32_t speaker = th_speaker(village);
    menu_rows menu = open_menu(village);
    for (uint32_t row = menu.rows.first; row < menu.rows.end; row++) {
        uint32_t item = th_item(pack, DB_CHOICES, th_cell(pack, menu.section, row));
        if (th_is_available(&now, item, speaker)) {
            th_list_add_id(list, th_item_hash(pack, item));
        }
    }
}

bool th_menu_offers_nothing(const thorp_village *village) {
    out_list only_counted = {0};
    list_offers(village, &only_counted);
    return only_counted.length == 0;
}

thorp_result th_find_offered(const thorp_village *village, thorp_id hash, uint32_t *choice) {
    TRY(th_village_find(village, DB_CHOICES, hash, choice));
    TRY(th_need_conversation(village));
    TRY(th_need(th_conversation_is_live(village), THORP_ERROR_NOT_LIVE));
    menu_rows menu = open_menu(village);
    while (menu.rows.first < menu.rows.end &&
           th_cell(village->pack, menu.section, menu.rows.first) != *choice) {
        menu.rows.first++;
    }
    moment now = th_moment(village, AS_OF_NOW);
    return th_need(
        menu.rows.first < menu.rows.end &&
            th_is_available(&now, th_item(village->pack, DB_CHOICES, *choice), th_speaker(village)),
        THORP_ERROR_NOT_OFFERED);
}

thorp_result thorp_slot_list_offers(const thorp_village *village, thorp_id *out, uint32_t capacity,
                                    uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need_conversation(village));
    if (th_conversation_is_live(village)) {
        list_offers(village, &list);
    }
    return th_list_finish(&list);
}

thorp_result thorp_conversation_list_menu(const thorp_village *village, thorp_id *out,
                                          uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need_conversation(village));
    if (th_conversation_is_live(village)) {
        menu_rows menu = open_menu(village);
        th_list_add_hashes(&list, village->pack, menu.section, menu.rows);
    }
    return th_list_finish(&list);
}

thorp_result thorp_conversation_describe(const thorp_village *village,
                                         thorp_conversation *conversation) {
    TRY(th_need(conversation != NULL, THORP_ERROR_ARGUMENT));
    TRY(th_need_conversation(village));
    const board_slot *slot = th_open_slot(village);
    /* A patch may have taken the spawnpoint away, and with it the menu. */
    bool has_menu = !slot || th_slot_has_its_spawnpoint(village, slot);
    *conversation = (thorp_conversation){
        .villager = th_ref_hash(village, slot ? slot->villager : village->open_visit),
        .destination = th_ref_hash(village, village->open_destination),
        .spawnpoint = slot ? th_ref_hash(village, slot->spawnpoint) : 0,
        .opportunity = slot ? th_ref_hash(village, slot->opportunity) : 0,
        .menu = has_menu ? th_index_hash(village->pack, DB_CHOICES,
                                         th_menu_owner(village, th_open_place(village)))
                         : 0,
        .is_live = th_conversation_is_live(village),
    };
    return THORP_OK;
}
