/* The open conversation, and the menu that each one has for as long as its board lasts. A
 * conversation's PLACE is its spawnpoint, or the villager who is visited. */
#ifndef THORP_SRC_RULES_MENUS_H
#define THORP_SRC_RULES_MENUS_H

#include "src/rules/village.h"

/* Each gives NONE if there is none. */
id_ref th_open_place(const thorp_village *village);
uint32_t th_speaker(const thorp_village *village);

bool th_conversation_is_live(const thorp_village *village);

/* One of the two is NONE, or both, which closes it. */
void th_set_conversation(thorp_village *village, uint32_t slot, id_ref villager);

/* Closes the open one, and gives each its top menu. */
void th_forget_conversations(thorp_village *village);

/* The choice whose follow-ups are the menu; NONE for the top menu. */
uint32_t th_menu_owner(const thorp_village *village, id_ref place);
void th_set_menu(thorp_village *village, id_ref place, uint32_t owner);

/* Returns whether this is the first visit on this board. */
bool th_mark_visited(thorp_village *village, uint32_t villager);

/* Of the open conversation, which must be live. */
bool th_menu_offers_nothing(const thorp_village *village);

/* Finds a choice that the open conversation offers now. */
thorp_result th_find_offered(const thorp_village *village, thorp_id hash, uint32_t *choice);
thorp_result th_need_conversation(const thorp_village *village);

#endif
