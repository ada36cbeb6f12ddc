/* What both views gather from the village before they answer. */
#ifndef TOOLS_PLAY_QUERIES_H
#define TOOLS_PLAY_QUERIES_H

#include "tools/play/console.h"

id_slice all_items(game *play, thorp_id database);

slot_slice slots_of_day(game *play, uint32_t day);

/* Takes the leading slots that belong to the destination, which may have none. */
slot_slice take_slots_at(slot_slice *slots, thorp_id destination);

id_slice made_at(game *play, uint32_t day, const thorp_slot *slot);

/* The events from the choice on; none if no choice was made. */
event_slice choice_events(event_slice events);

/* Both give "database/id", in bytewise order: of the events of one kind, and of every item that is
 * disabled now. */
text_slice switched_items(game *play, event_slice events, uint32_t kind);
text_slice disabled_items(game *play);

/* The arguments of a THORP_EVENT_BEHAVIOR, as an object. */
void put_rolled_arguments(json_writer *out, const char *key, game *play, const thorp_event *event);

const char *hint_sentence(game *play, const thorp_hint *hint);

#endif
