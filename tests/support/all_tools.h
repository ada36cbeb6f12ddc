/* Runs the tools on a pack that may be nonsense. Each writes all that it can to the stream. */
#ifndef SUPPORT_ALL_TOOLS_H
#define SUPPORT_ALL_TOOLS_H

#include <stdint.h>
#include <stdio.h>
#include <thorp.h>

/* Plays days and scenarios, with items that the seed picks, in the text view and in the JSON one.
 */
void play_in_both_views(FILE *out, const thorp_pack *pack, uint64_t seed);

/* A few short runs, and the text, JSON and HTML reports. */
void simulate_briefly(FILE *out, const thorp_pack *pack);

/* Those two, and dump, graph, solve, prove, and the diff to and from `other`. */
void run_all_tools(FILE *out, const thorp_pack *pack, const thorp_pack *other, uint64_t seed);

#endif
