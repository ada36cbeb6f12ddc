#include "tools/diff/baseline.h"

#include "base/hash.h"
#include "base/memory.h"
#include "tools/diff/patch.h"

#include <string.h>

static hash_map index_removed(const project *game) {
    hash_map removed = {0};
    for (uint32_t i = 0; i < game->removed.count; i++) {
        hash_map_add(&removed, hash_text(game->removed.items[i].id), i);
    }
    return removed;
}

static bool is_meant(const hash_map *removed, const harm *loss) {
    buffer entry = {0};
    buffer_printf(&entry, "%s/%s", loss->database, loss->id);
    bool is_listed = hash_map_find(removed, hash_text(entry.bytes)) != NO_INDEX;
    buffer_free(&entry);
    return is_listed;
}

/* The record that is to be mended, or else the project. */
static place place_of(const model *content, const harm *found) {
    for (uint32_t d = 0; found->record && d < content->databases.count; d++) {
        const database *table = &content->databases.items[d];
        if (!table->shadowed && strcmp(table->name, found->database) == 0) {
            return model_record(content, d, model_find(content, d, found->record))->at;
        }
    }
    return content->project.at;
}

static thorp_pack *open_baked(const buffer *bytes) {
    thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_TRUSTED};
    thorp_pack *pack = NULL;
    /* Nothing else can keep a pack that was just made from opening. */
    if (thorp_pack_open_memory(bytes->bytes, bytes->size, &desc, &pack) != THORP_OK) {
        memory_exhausted();
    }
    return pack;
}

void check_baseline(const model *content, const buffer *pack, const thorp_pack *baseline,
                    diagnostics *log) {
    thorp_pack *baked = open_baked(pack);
    patch found;
    LIST(const char *) listed = {0};
    for (uint32_t i = 0; i < content->project.removed.count; i++) {
        LIST_PUSH(listed, content->project.removed.items[i].id);
    }
    patch_compare(baseline, baked, (removed_ids){listed.items, listed.count}, &found);
    LIST_FREE(listed);
    hash_map removed = index_removed(&content->project);
    for (uint32_t i = 0; i < found.harms.count; i++) {
        const harm *next = &found.harms.items[i];
        if (next->code != CODE_REMOVED_ID || !is_meant(&removed, next)) {
            diagnostic *entry =
                report(log, next->code, place_of(content, next), "%s", next->message);
            diagnostic_suggest(entry, "%s", next->suggestion);
            if (next->since != RELEASE_1_0) {
                diagnostic_since(entry, next->since);
            }
        }
    }
    hash_map_free(&removed);
    patch_free(&found);
    thorp_pack_close(baked);
}
