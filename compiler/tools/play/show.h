/* The parts of the text view: the day's board, a conversation, what a choice did, and a scenario.
 */
#ifndef TOOLS_PLAY_SHOW_H
#define TOOLS_PLAY_SHOW_H

#include "tools/play/console.h"

/* ---- show_board.c ---- */

/* The day's number, its date in the game's own names, its phase, weather and chapter. */
void show_heading(console *ui, uint32_t day);

/* Who is where. The newest board has its menu numbers, and says who is away, if `numbered`. */
void show_board(console *ui, uint32_t day, bool numbered);

/* Only those whom one can still walk up to, and not too many. */
void show_waiting(console *ui);

/* ---- show_talk.c ---- */

/* Who is there, what was said before, and what they say now: the events are the opening's. */
void show_opening(console *ui, event_slice events);

/* Who is in the open conversation, and what has been said in it on this board. */
void show_conversation(console *ui);

/* What the automatic choices said when the newest board was made. */
void show_board_lines(console *ui);

/* The open conversation's menu, with prices, previews and obstacles. */
void show_choices(console *ui);

/* "Energy 5 → 2..3". */
const char *preview_text(game *play, const thorp_preview *preview);

void show_outline(console *ui, outline rows, unsigned indent, ink style);

/* The sentence above the reasons, such as `"maren" is away today.` */
const char *why_heading(game *play, const explanation *why);

void show_why(console *ui, const explanation *why);

/* ---- show_making.c ---- */

/* The words of the opening or the making that the events start with, faint if they are old. */
void show_words(console *ui, event_slice events, bool are_old);

/* Each choice that was made: its reply, its effects, and what it enabled and disabled. */
void show_makings(console *ui, event_slice events);

/* The same for what happened by itself, either as the old day ended or else afterwards. */
void show_automatic(console *ui, event_slice events, bool at_day_end);

/* "Label: a, b, c", cut short with a count; nothing if there are none. */
void show_names(console *ui, const char *label, text_slice names);

/* The same for the items of the events of one kind. Those of the game's own databases are also
 * named as players know them. */
void show_switched(console *ui, const char *label, event_slice events, uint32_t kind);

/* ---- show_scene.c ---- */

void show_scene(console *ui);
void show_step(console *ui, const thorp_step *step);

/* ---- text_view.c ---- */

/* The current menu in full. */
void show_menu(console *ui);

#endif
