/* Calls all of thorp.h on a pack that may be nonsense. No answer is judged: the sanitizers watch.
 */
#ifndef FUZZ_TOUR_H
#define FUZZ_TOUR_H

#include "support/dice.h"

#include <stdlib.h>
#include <thorp.h>

/* For what must hold of any input. */
#define INSIST(condition) ((condition) ? (void)0 : abort())

/* Refuses any block that a small input has no business asking for. */
extern const thorp_allocator thrifty_allocator;

void tour_pack(const thorp_pack *pack);

/* Makes random calls, and reads everything between them. */
void tour_village(const thorp_pack *pack, thorp_village *village, dice *rng);

/* Saves, loads and saves again, which must give the same bytes. */
void tour_save(thorp_village *village);

/* Reads the pack, and plays, saves and loads a new village on it. */
void tour_all(const thorp_pack *pack, uint64_t seed);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
