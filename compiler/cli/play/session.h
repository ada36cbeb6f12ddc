/* One sitting of `thorp play`. A verb acts on the village, and the view tells what came of it. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "cli/json_writer.h"
#include "cli/play/findings.h"
#include "cli/play/page.h"
#include "cli/play/reasons.h"

typedef SLICE(thorp_event) event_slice;
typedef SLICE(thorp_slot) slot_slice;
typedef SLICE(thorp_step) step_slice;
typedef SLICE(thorp_preview) preview_slice;

typedef struct session {
    game play;
    const struct view *view;
    json_writer json;
    page text;
    bool by_hand;  /* someone is typing, so each answer ends with what they can do next */
    bool in_scene; /* the menu is the running scenario's, and not the village's */
} session;

/* One function for each kind of answer. The events are all that the command caused. */
typedef struct view {
    void (*refused)(session *sitting, const char *reason);
    void (*day)(session *sitting, event_slice events);
    void (*history)(session *sitting, uint32_t day);
    void (*open)(session *sitting);
    void (*close)(session *sitting);
    void (*preview)(session *sitting, preview_slice stats);
    void (*choice)(session *sitting, event_slice events);
    void (*chapter)(session *sitting, thorp_id chapter);
    void (*stat)(session *sitting, thorp_id stat, thorp_id villager, int32_t value);
    void (*roll)(session *sitting, uint32_t value);
    void (*scenario)(session *sitting);
    void (*step)(session *sitting, const thorp_step *step, event_slice events);
    void (*leave)(session *sitting);
    void (*log)(session *sitting, step_slice entries);
    void (*hint)(session *sitting, const thorp_hint *hint);
    void (*state)(session *sitting);
    void (*why)(session *sitting, thorp_id opportunity, reason_slice reasons);
    void (*saved)(session *sitting, const char *path);
    void (*loaded)(session *sitting, const char *path, finding_slice findings);
    void (*undo)(session *sitting);
    void (*help)(session *sitting);
} view;

extern const view json_view;
extern const view text_view;

#endif
