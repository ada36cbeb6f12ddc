/* Where `thorp play` takes place. A verb acts on the village, and the view tells what came of it.
 */
#ifndef TOOLS_PLAY_CONSOLE_H
#define TOOLS_PLAY_CONSOLE_H

#include "base/json_writer.h"
#include "tools/play/findings.h"
#include "tools/play/makings.h"
#include "tools/play/page.h"
#include "tools/play/reasons.h"

typedef SLICE(thorp_slot) slot_slice;
typedef SLICE(thorp_presence) presence_slice;
typedef SLICE(thorp_preview) preview_slice;

typedef struct kept_save {
    buffer name;
    buffer bytes;
} kept_save;

typedef LIST(thorp_event) event_list;

typedef struct console {
    game play;
    const struct view *view;
    json_writer json;
    page text;
    bool by_hand;       /* someone is typing, so each answer ends with what they can do next */
    bool in_scene;      /* the menu is the running scenario's, and not the village's */
    bool has_begun;     /* a command was obeyed or a save loaded, so it is too late for `seed` */
    event_list brought; /* by the last command that was no expectation */
    outline why;        /* more about the refusal that is being given */
    arena given_pool;   /* holds what `fill` gave */
    buffer *recording;  /* the story test that this game becomes, or NULL */
    const char *script_path; /* `load` also looks beside it; may be NULL */

    /* Writes the file that `save` names, and returns why it cannot, or NULL. Without this function,
     * saves are kept in memory. */
    const char *(*save)(game *play, const char *path);
    LIST(kept_save) kept_saves;
} console;

/* One function for each kind of answer. The events are all that the command caused. */
typedef struct view {
    void (*refused)(console *ui, const char *reason);
    void (*day)(console *ui, event_slice events);
    void (*phase)(console *ui, event_slice events);
    void (*history)(console *ui, uint32_t day); /* a day's number, or a board's key */
    void (*open)(console *ui, event_slice events);
    void (*visit)(console *ui, event_slice events);
    void (*close)(console *ui);
    void (*preview)(console *ui, preview_slice stats);
    void (*choose)(console *ui, event_slice events);
    void (*make)(console *ui, event_slice events);
    void (*chapter)(console *ui, thorp_id chapter);
    void (*stat)(console *ui, thorp_id stat, thorp_id villager, int32_t value);
    void (*roll)(console *ui, uint32_t value);
    void (*scenario)(console *ui);
    void (*step)(console *ui, const thorp_step *step, event_slice events);
    void (*leave)(console *ui);
    void (*log)(console *ui, step_slice entries);
    void (*hint)(console *ui, const thorp_hint *hint);
    void (*state)(console *ui);
    void (*why)(console *ui, const explanation *why);
    void (*saved)(console *ui, const char *path);
    void (*loaded)(console *ui, const char *path, finding_slice findings);
    void (*undo)(console *ui);
    void (*help)(console *ui);
    void (*text)(console *ui, const char *text);
    void (*filled)(console *ui);
    void (*seed)(console *ui);
    void (*waited)(console *ui); /* `talk` has gone on to another board; its opening follows */
    void (*expected)(console *ui);
} view;

extern const view json_view;
extern const view text_view;

#endif
