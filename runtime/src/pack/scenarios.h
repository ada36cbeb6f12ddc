/* Scenarios. Objects and states are numbered through all of them. */
#ifndef THORP_SRC_PACK_SCENARIOS_H
#define THORP_SRC_PACK_SCENARIOS_H

#include "src/pack/pack.h"

/* Each gives NONE if there is none. For a click, `receiver_state` is NONE. */
uint32_t th_find_object(const thorp_pack *pack, uint32_t scenario, thorp_id object);
uint32_t th_find_state(const thorp_pack *pack, uint32_t object, thorp_id state);
uint32_t th_find_step(const thorp_pack *pack, uint32_t actor_state, uint32_t receiver_state);

/* A state and its object, as items of DB_SYMBOLS and as hashes. Both pass NONE along. */
object_fact th_symbols_of(const thorp_pack *pack, uint32_t state);
thorp_object_state th_name_state(const thorp_pack *pack, uint32_t state);

/* A move between two states as the API gives it. `step` is NONE if none matches. */
thorp_step th_name_move(const thorp_pack *pack, uint32_t scenario, uint32_t actor_state,
                        uint32_t receiver_state, uint32_t step);

#endif
