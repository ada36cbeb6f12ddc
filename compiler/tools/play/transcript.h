/* The parts of the village's transcript that a person is reminded of. */
#ifndef TOOLS_PLAY_TRANSCRIPT_H
#define TOOLS_PLAY_TRANSCRIPT_H

#include "tools/play/makings.h"

/* Openings and makings, each with the events of its lines. */
typedef SLICE(event_slice) passage_slice;

/* Those of one conversation on the newest board. A greeting that was only repeated stands once. */
passage_slice conversation_so_far(game *play, const thorp_conversation *talk);

/* Those of the automatic choices that came with the newest board. */
passage_slice automatic_passages(game *play);

#endif
