/* What the content tells the tools: how the story ends, and what the game does by itself. */
#ifndef TOOLS_STORY_FLAGS_H
#define TOOLS_STORY_FLAGS_H

#include "base/fetch.h"

#include <stdbool.h>

static inline bool has_story_flag(const thorp_pack *pack, thorp_id database, thorp_id item,
                                  enum thorp_story_flag flag) {
    uint32_t flags = 0;
    thorp_item_read_story_flags(pack, database, item, &flags);
    return flags & (uint32_t)flag;
}

/* The choices of `project.endings`, in ID order. */
static inline id_slice read_endings(const thorp_pack *pack, arena *pool) {
    id_slice choices;
    FETCH(pool, choices, thorp_database_list_items, pack, THORP_DB_CHOICES);
    id_slice endings = {choices.items, 0};
    for (uint32_t i = 0; i < choices.count; i++) {
        if (has_story_flag(pack, THORP_DB_CHOICES, choices.items[i], THORP_STORY_ENDING)) {
            endings.items[endings.count++] = choices.items[i];
        }
    }
    return endings;
}

#endif
