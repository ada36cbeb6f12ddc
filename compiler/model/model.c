#include "model/model.h"

#include "base/hash.h"
#include "model/add_on/add_on.h"
#include "model/fields.h"
#include "model/read.h"

#include <string.h>

void model_init(model *content, source_tree *tree) {
    *content = (model){.tree = tree, .project.at = NOWHERE};
    for (uint32_t i = 0; i < BUILT_IN_DATABASES; i++) {
        LIST_PUSH(content->databases, (database){.name = th_database_names[i],
                                                 .switchable = database_specs[i].switchable,
                                                 .delayed = database_specs[i].delayed});
    }
}

void model_use_cache(model *content, village_cache *cache) {
    content->cache = cache;
}

void model_free(model *content) {
    for (uint32_t i = 0; i < content->databases.count; i++) {
        LIST_FREE(content->databases.items[i].records);
        hash_map_free(&content->databases.items[i].by_hash);
    }
    if (content->owns_cache) {
        village_cache_destroy(content->cache);
    }
    add_on_free(content->add_on);
    LIST_FREE(content->databases);
    LIST_FREE(content->placeholders.records);
    hash_map_free(&content->placeholders.by_hash);
    LIST_FREE(content->locales);
    LIST_FREE(content->unread_choices);
    LIST_FREE(content->calendar_fields);
    unread_free(&content->unread);
    arena_free(&content->pool);
    *content = (model){0};
}

static bool any_refers_to(const field_list *fields, uint32_t database_index) {
    for (uint32_t i = 0; i < fields->count; i++) {
        if (fields->items[i].database == database_index) {
            return true;
        }
    }
    return false;
}

bool model_uses_database(const model *content, uint32_t database_index) {
    bool is_numbered = database_index < NUMBERED_DATABASES;
    bool is_games_own = database_index >= BUILT_IN_DATABASES;
    bool used = is_numbered || is_games_own || model_count(content, database_index) > 0;
    for (uint32_t i = 0; !used && i < content->databases.count; i++) {
        used = any_refers_to(&content->databases.items[i].fields, database_index);
    }
    for (uint32_t i = 0; !used && i < model_count(content, DB_BEHAVIORS); i++) {
        used = any_refers_to(&model_record(content, DB_BEHAVIORS, i)->as.arguments, database_index);
    }
    return used;
}

uint32_t model_find(const model *content, uint32_t database_index, const char *id) {
    const database *table = &content->databases.items[database_index];
    uint32_t index = hash_map_find(&table->by_hash, hash_text(id));
    return index != NO_INDEX && strcmp(table->records.items[index]->id, id) == 0 ? index : NO_INDEX;
}

batch_list model_batches(const model *content) {
    enum { BATCH_SIZE = 1024 };
    batch_list batches = {0};
    for (uint32_t i = 0; i < content->databases.count; i++) {
        uint32_t count = model_count(content, i);
        for (uint32_t first = 0; first < count; first += BATCH_SIZE) {
            uint32_t end = count - first > BATCH_SIZE ? first + BATCH_SIZE : count;
            LIST_PUSH(batches, (record_batch){i, first, end});
        }
    }
    return batches;
}

void set_details(record *item, const record_details *details, arena *pool) {
    bool has_any = details->name.source || details->notes || details->former_ids.count ||
                   details->properties.count;
    item->details = has_any ? arena_copy(pool, details, sizeof *details) : NULL;
}
