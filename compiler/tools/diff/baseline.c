#include "tools/diff/baseline.h"

#include "base/hash.h"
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

place place_to_mend(const model *content, const char *database_name, const char *id) {
    for (uint32_t d = 0; id && d < content->databases.count; d++) {
        const database *table = &content->databases.items[d];
        if (!table->shadowed && strcmp(table->name, database_name) == 0) {
            uint32_t index = model_find(content, d, id);
            return index == NO_INDEX ? content->project.at : model_record(content, d, index)->at;
        }
    }
    return content->project.at;
}

void report_harms(const model *content, const thorp_pack *baseline, const thorp_pack *baked,
                  diagnostics *log) {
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
                report(log, next->code, place_to_mend(content, next->database, next->record), "%s",
                       next->message);
            diagnostic_suggest(entry, "%s", next->suggestion);
            if (next->since != RELEASE_1_0) {
                diagnostic_since(entry, next->since);
            }
        }
    }
    hash_map_free(&removed);
    patch_free(&found);
}
