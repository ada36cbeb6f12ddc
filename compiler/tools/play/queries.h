/* What both views gather from the village before they answer. */
#ifndef TOOLS_PLAY_QUERIES_H
#define TOOLS_PLAY_QUERIES_H

#include "tools/play/console.h"

id_slice all_items(game *play, thorp_id database);

slot_slice slots_of_day(game *play, uint32_t day);

/* Takes the leading slots that belong to the destination, which may have none. */
slot_slice take_slots_at(slot_slice *slots, thorp_id destination);

/* The spawnpoint at which the opportunity can be opened now, or 0. */
thorp_id live_spawnpoint(game *play, thorp_id opportunity);

id_slice made_at(game *play, uint32_t day, const thorp_slot *slot);
id_slice cast_at(game *play, uint32_t day, const thorp_slot *slot);

/* Its villager and its cast, by name: "Maren, Jory". */
const char *names_at(game *play, uint32_t day, const thorp_slot *slot);

presence_slice present_on(game *play, uint32_t day);

/* All zeroes if there is no such board. */
thorp_board board_of(const game *play, uint32_t day);

/* 0 without phases. */
uint32_t phase_count(const game *play);

/* The one that advancing would go to, or 0. */
thorp_id next_phase(game *play);

/* How long the newest board lasts: "today", or "in this phase". */
const char *for_now(const game *play);

id_slice linked_items(game *play, thorp_id database, thorp_id item, uint32_t link);

/* Empty unless a live conversation is open. */
id_slice offered_choices(game *play);

/* Both give "database/id", in bytewise order: of the events of one kind, and of every item that is
 * disabled now. */
text_slice switched_items(game *play, event_slice events, uint32_t kind);
text_slice disabled_items(game *play);

/* The arguments of a THORP_EVENT_BEHAVIOR, as an object. */
void put_rolled_arguments(json_writer *out, const char *key, game *play, const thorp_event *event);

const char *hint_sentence(game *play, const thorp_hint *hint);

#endif
