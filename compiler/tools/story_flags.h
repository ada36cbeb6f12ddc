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
id_slice read_endings(const thorp_pack *pack, arena *pool);

/* Of which items have the flag, since the rules hash leaves that out. It is 0 if none has. */
uint64_t hash_story_flag(const thorp_pack *pack, enum thorp_story_flag flag);

static inline uint64_t hash_story_flags(const thorp_pack *pack) {
    return hash_story_flag(pack, THORP_STORY_ENDING) ^ hash_story_flag(pack, THORP_STORY_BY_GAME);
}

#endif
