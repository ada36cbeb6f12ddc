/* The record of when each choice was made, as a whole and with each speaker. */
#ifndef THORP_SRC_RULES_MAKINGS_H
#define THORP_SRC_RULES_MAKINGS_H

#include "src/rules/village.h"

/* Rules are read as things stand, as they stood when the newest board was made, or, for delayed
 * enabling, as they stood when today was generated. */
typedef enum { AS_OF_NOW, AS_OF_BOARD, AS_OF_DAWN } as_of;

/* As of dawn, the count only tells whether it had been made. */
making th_last_making(const thorp_village *village, uint32_t choice, as_of when);

/* The speaker's record if the choice is per villager and there is a speaker, and else the whole. */
making th_last_making_with(const thorp_village *village, uint32_t choice, uint32_t speaker,
                           as_of when);

bool th_is_since_board(const thorp_village *village, making last);

/* The last day of a choice's rest: -1 if it has none, and INT64_MAX if it is spent. */
int64_t th_rests_until(const thorp_village *village, uint32_t choice, uint32_t speaker);

/* Records that it is being made now. `speaker` may be NONE. */
void th_record_making(thorp_village *village, uint32_t choice, uint32_t speaker);

/* Each puts a record in place of the old one. The second needs room, if there was none. */
void th_put_made(thorp_village *village, const made_fact *record, making at_board);
void th_put_made_with(thorp_village *village, const made_with_fact *record);
thorp_result th_reserve_speaker_records(thorp_village *village, uint32_t extra);

#endif
