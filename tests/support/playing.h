/* Short ways for a test to play. Any surprise fails the test. */
#ifndef SUPPORT_PLAYING_H
#define SUPPORT_PLAYING_H

#include "base/buffer.h"

#include <thorp.h>

#define ID(text) thorp_id_hash(text)
#define SCHOOL_CONTENT THORP_SOURCE_DIR "/tests/conformance/school/content"

/* The descriptor's size and, if it has none, its seed are filled in. */
thorp_village *village_on(const thorp_pack *pack, thorp_village_desc desc);

/* Three of five seeds keep a transcript. */
uint32_t flags_for_seed(uint64_t seed);

thorp_village_info village_info(const thorp_village *village);
int32_t stat_of(const thorp_village *village, const char *stat, const char *villager);

/* Opens the slot and chooses. */
void answer_at(thorp_village *village, const char *spawnpoint, const char *choice);

buffer saved_bytes(const thorp_village *village);

/* Opens the save and loads it, and gives the first result that is not THORP_OK. */
thorp_result load_bytes(thorp_village *village, const buffer *bytes,
                        const thorp_allocator *allocator);

/* That the village, saved now, gives these bytes. */
void assert_saves_as(const thorp_village *village, const buffer *bytes);

#endif
