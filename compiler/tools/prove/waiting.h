/* How a loose slice proves that a game can be finished, though it follows neither the calendar nor
 * placement. A patient player lets days pass until that changes nothing that is kept. From then on
 * every date and weather comes round, so they can have any talk that no rival is able to keep off
 * the board. A state holds only what they are sure of: that one talk, and that occasion. */
#ifndef TOOLS_PROVE_WAITING_H
#define TOOLS_PROVE_WAITING_H

#include "tools/prove/machine.h"

/* The month counts from 0. */
bool weather_can_come(const story *tale, uint32_t weather, uint32_t month);
int32_t longest_month(const story *tale, uint32_t month);

/* One for each talk of the slice. */
waiting_plan *plan_waits(const slice *part);

/* Makes a state into one that knows nothing of the board and the date. */
void forget_board(const slice *part, span *values);

/* The patient player's moves, in place of going on to the next board. */
void try_waiting(machine *self);

#endif
