/* What is said: the events of openings, choices and lines, and the transcript that keeps them. */
#ifndef THORP_SRC_RULES_TRANSCRIPT_H
#define THORP_SRC_RULES_TRANSCRIPT_H

#include "src/rules/village.h"

/* Queues the event and keeps it. Room must have been reserved. */
void th_report_said(thorp_village *village, const said_fact *said);

/* Reports a choice, and keeps it if it belongs to a conversation or has lines. */
void th_report_choice(thorp_village *village, const said_fact *said, bool in_conversation);

/* Says those of an item's lines whose requirements hold. */
void th_say_lines(thorp_village *village, id_ref item, uint32_t speaker, id_ref spawnpoint);

/* Of an item's line at this position; 0 if there is none. */
uint32_t th_line_hash(const thorp_pack *pack, id_ref item, uint32_t position);

#endif
