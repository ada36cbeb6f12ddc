/* Takes the events of one call apart into the makings of choices. */
#ifndef TOOLS_PLAY_MAKINGS_H
#define TOOLS_PLAY_MAKINGS_H

#include "tools/play/game.h"

typedef SLICE(thorp_event) event_slice;
typedef SLICE(uint32_t) position_slice;

/* Takes the next making off the front: its THORP_EVENT_CHOICE, and all that it caused but for its
 * outcome, which is a making of its own. Empty if none is left. */
event_slice take_making(event_slice *events);

/* The same, but empty unless the next making is an outcome. */
event_slice take_outcome(event_slice *events);

/* Those of delayed enabling, which no choice of this call caused. */
event_slice overnight_events(game *play, event_slice events);

bool is_effect(const thorp_event *event);

/* Which of its lines were said by the opening or the making that the events start with. */
position_slice said_positions(game *play, event_slice events);

typedef struct said_line {
    const char *id; /* empty if it has none */
    thorp_id speaker;
    const char *written; /* in the source's language, with its placeholders */
    const char *text;    /* as the player reads it */
} said_line;

typedef SLICE(said_line) said_slice;

/* The lines at those positions. */
said_slice lines_said(game *play, event_slice events);

#endif
