/* What a person can do next, as a numbered menu. A number stands for a play command. */
#ifndef TOOLS_PLAY_MENU_H
#define TOOLS_PLAY_MENU_H

#include "tools/play/console.h"

typedef enum { MENU_TITLE, MENU_BOARD, MENU_TALK, MENU_SCENE } menu_kind;

menu_kind current_menu(const console *ui);

/* The command that a number stands for. */
typedef struct menu_entry {
    const char *verb;
    thorp_id database;
    thorp_id item;
} menu_entry;

typedef SLICE(menu_entry) entry_slice;

/* What the numbers from 1 stand for: scenarios, the board's filled slots and its villagers, all the
 * choices of the conversation's menu and then a visit, or the scenario's objects. So a number keeps
 * its meaning while its neighbours come and go. */
entry_slice menu_entries(game *play, menu_kind kind);

/* Turns a line of numbers into its command, and leaves any other alone. Returns why the numbers
 * mean nothing, or NULL. */
const char *expand_numbers(console *ui, text_slice *words);

/* Begins a row of a menu, or of a list where `number` is NO_INDEX, and goes to MENU_INDENT. */
void begin_row(console *ui, uint32_t number, bool usable);

/* The row that goes on or goes back, for someone who is typing. */
void offer_zero(console *ui, const char *label);

enum { MENU_INDENT = 6 };

#endif
