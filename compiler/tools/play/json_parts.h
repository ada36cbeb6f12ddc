/* What several JSON answers hold: IDs, a board, and a choice that was made. */
#ifndef TOOLS_PLAY_JSON_PARTS_H
#define TOOLS_PLAY_JSON_PARTS_H

#include "tools/play/console.h"

void put_id(console *ui, const char *key, thorp_id database, thorp_id item);
void put_ids(console *ui, const char *key, thorp_id database, id_slice items);
void put_outline(json_writer *out, const char *key, outline rows);
void put_stat(console *ui, thorp_id stat, thorp_id villager);

/* Its keys, into an object that is open. */
void put_board(console *ui, uint32_t day);

/* Of the opening or the making that the events start with. */
void put_said(console *ui, event_slice events);

/* A `choice` answer, or null for an empty making; and only its keys. Both take its outcomes off the
 * events that are `left`. */
void put_choice(console *ui, const char *key, event_slice making, event_slice *left);
void put_choice_keys(console *ui, event_slice making, event_slice *left);

/* That of the first making among the events, or null. */
void put_first_choice(console *ui, const char *key, event_slice events);

#endif
