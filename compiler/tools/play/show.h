/* The parts of the text view: the day's board, a conversation, and a scenario. */
#ifndef TOOLS_PLAY_SHOW_H
#define TOOLS_PLAY_SHOW_H

#include "tools/play/console.h"

/* Today's slots have their menu numbers where `numbered` is set. */
void show_board(console *ui, uint32_t day, bool numbered);

/* Only the slots that can still be opened, and not too many. */
void show_waiting(console *ui);

/* Who is at the open slot and what they say; and their choices, with previews. */
void show_greeting(console *ui);
void show_choices(console *ui);

/* "Energy 5 → 2..3". */
const char *preview_text(game *play, const thorp_preview *preview);

/* A choice that was made: its reply, its effects, and what it enabled and disabled. */
void show_choice(console *ui, event_slice events);

/* "Label: a, b, c", cut short with a count; nothing if there are none. */
void show_names(console *ui, const char *label, text_slice names);

void show_scene(console *ui);
void show_step(console *ui, const thorp_step *step);

/* The current menu in full. */
void show_menu(console *ui);

#endif
