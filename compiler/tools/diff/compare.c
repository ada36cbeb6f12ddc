/* Pairs the records of two packs, and lists how they differ. */
#include "tools/diff/comparison.h"

#include <string.h>

typedef SLICE(thorp_database) database_slice;

void add_change(comparison *packs, change_kind kind, const char *database, const char *id) {
    LIST_PUSH(packs->found->changes, (change){.kind = kind, .database = database, .id = id});
}

void add_edit(comparison *packs, const char *database, const char *id, const char **parts,
              uint32_t count, bool touches_rules) {
    change edit = {CHANGE_EDITED, database, id, .touches_rules = touches_rules};
    edit.parts.items = arena_copy(&packs->found->pool, parts, count * sizeof *parts);
    edit.parts.count = count;
    LIST_PUSH(packs->found->changes, edit);
}

static void add_database_edit(comparison *packs, const char *name, const char *part, bool is_rule) {
    add_edit(packs, "databases", name, &part, 1, is_rule);
}

/* Without any that the pack lists but cannot find, which verifying lets through. */
static id_slice items_of(comparison *packs, const thorp_pack *pack, thorp_id database) {
    id_slice items;
    FETCH(&packs->lasting, items, thorp_database_list_items, pack, database);
    id_slice found = {items.items, 0};
    for (uint32_t i = 0; i < items.count; i++) {
        if (item_id((pack_item){pack, database, items.items[i]})) {
            found.items[found.count++] = items.items[i];
        }
    }
    return found;
}

/* ---- Records ---- */

static uint64_t hash_former_ids(comparison *packs, pack_item item) {
    text_list former;
    FETCH(&packs->scratch, former, thorp_item_list_former_ids, item.pack, item.database, item.id);
    uint64_t total = 0;
    for (uint32_t i = 0; i < former.count; i++) {
        total += hash_text(former.items[i].data);
    }
    return total;
}

static void compare_aspects(comparison *packs, const char *database, pack_item was, pack_item now) {
    fingerprint before = take_fingerprint(packs, was);
    fingerprint after = take_fingerprint(packs, now);
    const char *parts[ASPECT_COUNT + 1];
    uint32_t count = 0;
    bool touches_rules = false;
    for (size_t i = 0; i < ASPECT_COUNT; i++) {
        if (before.of[i] != after.of[i]) {
            parts[count++] = aspects[i].name;
            touches_rules |= aspects[i].is_rule;
        }
    }
    if (was.id == now.id && hash_former_ids(packs, was) != hash_former_ids(packs, now)) {
        parts[count++] = "formerIds";
        touches_rules = true;
    }
    /* One that is merged into another old record is no edit of that record. */
    bool is_merged = was.id != now.id && item_id((pack_item){was.pack, was.database, now.id});
    if (count > 0 && !is_merged) {
        add_edit(packs, database, item_id(now), parts, count, touches_rules);
    }
    if (touches_rules || packs->has_merged_choices) {
        judge_edit(packs, database, was, now);
    }
}

/* Returns the ID that the record has in the new pack, or 0. */
static thorp_id follow_record(comparison *packs, const char *database, pack_item was) {
    pack_item now = {packs->after, was.database, current_id(packs, was.database, was.id)};
    arena_reset(&packs->scratch);
    if (!item_id(now)) {
        add_change(packs, CHANGE_REMOVED, database, item_id(was));
        judge_former_ids(packs, database, was);
        return 0;
    }
    if (now.id != was.id) {
        LIST_PUSH(packs->found->changes,
                  (change){CHANGE_RENAMED, database, item_id(now), item_id(was)});
    }
    compare_aspects(packs, database, was, now);
    judge_former_ids(packs, database, was);
    return now.id;
}

/* Whether the records that both packs have come in one order. `kept` has their old positions. */
static bool keeps_order(id_slice new_items, const hash_map *kept) {
    uint32_t previous = 0;
    for (uint32_t i = 0; i < new_items.count; i++) {
        uint32_t position = hash_map_find(kept, new_items.items[i]);
        if (position != NO_INDEX && position < previous) {
            return false;
        }
        previous = position == NO_INDEX ? previous : position;
    }
    return true;
}

/* The others are in ID order. */
static bool has_own_order(const thorp_database *database) {
    thorp_id id = database->id;
    return (database->flags & THORP_DATABASE_BUILT_IN) &&
           (id == THORP_DB_CHAPTERS || id == THORP_DB_SCENARIOS || id == THORP_DB_MONTHS ||
            id == THORP_DB_WEEKDAYS || id == THORP_DB_PHASES);
}

static void compare_records(comparison *packs, const thorp_database *database) {
    added_and_removed records = {database->id, database->name.data};
    id_slice old_items = items_of(packs, packs->before, database->id);
    id_slice new_items = items_of(packs, packs->after, database->id);
    hash_map kept = {0};
    for (uint32_t i = 0; i < old_items.count; i++) {
        pack_item was = {packs->before, database->id, old_items.items[i]};
        thorp_id now = follow_record(packs, records.name, was);
        if (!now) {
            LIST_PUSH(records.removed, was.id);
            continue;
        }
        uint32_t first = hash_map_add(&kept, now, i);
        if (first != i) {
            judge_merge(packs, records.name,
                        (pack_item){was.pack, was.database, old_items.items[first]}, was);
        }
    }
    for (uint32_t i = 0; i < new_items.count; i++) {
        pack_item now = {packs->after, database->id, new_items.items[i]};
        if (hash_map_find(&kept, now.id) == NO_INDEX) {
            add_change(packs, CHANGE_ADDED, records.name, item_id(now));
            LIST_PUSH(records.added, now.id);
        }
    }
    if (has_own_order(database) && !keeps_order(new_items, &kept)) {
        add_database_edit(packs, records.name, "order", database->id != THORP_DB_SCENARIOS);
        judge_order(packs, database);
    }
    judge_removals(packs, &records);
    hash_map_free(&kept);
    LIST_FREE(records.added);
    LIST_FREE(records.removed);
}

/* ---- Databases ---- */

static const thorp_database *find_database(database_slice databases, thorp_id id) {
    for (uint32_t i = 0; i < databases.count; i++) {
        if (databases.items[i].id == id) {
            return &databases.items[i];
        }
    }
    return NULL;
}

/* What players see a database called, or with 0 the project. */
static const char *title_of(const thorp_pack *pack, thorp_id database, const char *locale) {
    thorp_text title = {"", 0};
    if (database) {
        thorp_database_read_title(pack, database, locale, &title);
    } else {
        thorp_pack_read_name(pack, locale, &title);
    }
    return title.data;
}

static bool title_differs(const comparison *packs, thorp_id database, const char *locale) {
    return strcmp(title_of(packs->before, database, locale),
                  title_of(packs->after, database, locale)) != 0;
}

static bool title_differs_anywhere(const comparison *packs, thorp_id database) {
    bool differs = title_differs(packs, database, NULL);
    for (uint32_t i = 0; i < packs->shared_locales.count; i++) {
        differs |= title_differs(packs, database, packs->shared_locales.items[i].data);
    }
    return differs;
}

static void compare_declarations(comparison *packs, const thorp_database *was,
                                 const thorp_database *now) {
    if (!was) {
        add_change(packs, CHANGE_ADDED, "databases", now->name.data);
        return;
    }
    if (hash_declared_fields(packs, packs->before, was->id) !=
        hash_declared_fields(packs, packs->after, now->id)) {
        add_database_edit(packs, now->name.data, "fields", true);
    }
    if (was->flags != now->flags) {
        add_database_edit(packs, now->name.data, "applies", true);
    }
    if (title_differs_anywhere(packs, now->id)) {
        add_database_edit(packs, now->name.data, "name", false);
    }
}

static void index_saved_choices(comparison *packs) {
    id_slice choices = items_of(packs, packs->before, THORP_DB_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        thorp_id now = current_id(packs, THORP_DB_CHOICES, choices.items[i]);
        uint32_t first = hash_map_add(&packs->saved_choices, now, i);
        LIST_PUSH(packs->old_choices, 0);
        packs->old_choices.items[first]++;
        packs->has_merged_choices |= first != i;
    }
}

static void compare_databases(comparison *packs) {
    database_slice before;
    database_slice after;
    FETCH(&packs->lasting, before, thorp_pack_list_databases, packs->before);
    FETCH(&packs->lasting, after, thorp_pack_list_databases, packs->after);
    for (uint32_t i = 0; i < after.count; i++) {
        thorp_id id = after.items[i].id;
        index_former_ids(packs, id, items_of(packs, packs->after, id));
    }
    index_saved_choices(packs);
    for (uint32_t i = 0; i < after.count; i++) {
        const thorp_database *now = &after.items[i];
        if (now->id != THORP_DB_SYMBOLS) { /* they are compared with their scenarios */
            compare_declarations(packs, find_database(before, now->id), now);
            compare_records(packs, now);
        }
    }
    for (uint32_t i = 0; i < before.count; i++) {
        if (!find_database(after, before.items[i].id)) {
            add_change(packs, CHANGE_REMOVED, "databases", before.items[i].name.data);
            compare_records(packs, &before.items[i]);
        }
    }
}

/* ---- What belongs to the whole pack ---- */

static void compare_setting(comparison *packs, const char *name, thorp_text was, thorp_text now) {
    if (strcmp(was.data, now.data) != 0) {
        add_change(packs, CHANGE_EDITED, "project", name);
    }
}

static void compare_projects(comparison *packs) {
    thorp_pack_info before;
    thorp_pack_info after;
    thorp_pack_describe(packs->before, &before);
    thorp_pack_describe(packs->after, &after);
    packs->found->replayable = before.rules_hash == after.rules_hash;
    compare_setting(packs, "id", before.project, after.project);
    if (title_differs_anywhere(packs, 0)) {
        add_change(packs, CHANGE_EDITED, "project", "name");
    }
    compare_setting(packs, "version", before.version, after.version);
    compare_setting(packs, "locale", before.locale, after.locale);
    if (before.placement != after.placement) {
        add_edit(packs, "project", "placement", NULL, 0, true);
    }
    judge_project(packs);
}

static bool lists_locale(text_list locales, thorp_text wanted) {
    for (uint32_t i = 0; i < locales.count; i++) {
        if (strcmp(locales.items[i].data, wanted.data) == 0) {
            return true;
        }
    }
    return false;
}

static text_list locales_of(comparison *packs, const thorp_pack *pack) {
    text_list locales;
    FETCH(&packs->lasting, locales, thorp_pack_list_locales, pack);
    return locales;
}

static void find_shared_locales(comparison *packs) {
    text_list before = locales_of(packs, packs->before);
    text_list after = locales_of(packs, packs->after);
    text_list *shared = &packs->shared_locales;
    shared->items = ARENA_NEW(&packs->lasting, thorp_text, before.count);
    for (uint32_t i = 0; i < before.count; i++) {
        if (lists_locale(after, before.items[i])) {
            shared->items[shared->count++] = before.items[i];
        }
    }
}

static void add_unshared_locales(comparison *packs, const thorp_pack *pack, change_kind kind) {
    text_list locales = locales_of(packs, pack);
    for (uint32_t i = 0; i < locales.count; i++) {
        if (!lists_locale(packs->shared_locales, locales.items[i])) {
            add_change(packs, kind, "locales", locales.items[i].data);
        }
    }
}

/* Which there are; assets.c compares what is in them. */
static void compare_assets(comparison *packs) {
    SLICE(thorp_asset) assets;
    thorp_asset other;
    FETCH(&packs->lasting, assets, thorp_pack_list_assets, packs->before);
    for (uint32_t i = 0; i < assets.count; i++) {
        const thorp_asset *was = &assets.items[i];
        if (thorp_asset_find(packs->after, was->path.data, &other) != THORP_OK) {
            add_change(packs, CHANGE_REMOVED, "assets", was->path.data);
        }
    }
    FETCH(&packs->lasting, assets, thorp_pack_list_assets, packs->after);
    for (uint32_t i = 0; i < assets.count; i++) {
        if (thorp_asset_find(packs->before, assets.items[i].path.data, &other) != THORP_OK) {
            add_change(packs, CHANGE_ADDED, "assets", assets.items[i].path.data);
        }
    }
}

typedef SLICE(thorp_add_on) add_on_slice;

static const thorp_add_on *find_add_on(add_on_slice add_ons, thorp_text project) {
    for (uint32_t i = 0; i < add_ons.count; i++) {
        if (strcmp(add_ons.items[i].project.data, project.data) == 0) {
            return &add_ons.items[i];
        }
    }
    return NULL;
}

static void compare_add_ons(comparison *packs) {
    add_on_slice before;
    add_on_slice after;
    FETCH(&packs->lasting, before, thorp_pack_list_add_ons, packs->before);
    FETCH(&packs->lasting, after, thorp_pack_list_add_ons, packs->after);
    for (uint32_t i = 0; i < before.count; i++) {
        const thorp_add_on *was = &before.items[i];
        const thorp_add_on *now = find_add_on(after, was->project);
        const char *part = "version";
        if (!now) {
            add_change(packs, CHANGE_REMOVED, "addOns", was->project.data);
        } else if (strcmp(was->version.data, now->version.data) != 0) {
            add_edit(packs, "addOns", was->project.data, &part, 1, false);
        }
    }
    for (uint32_t i = 0; i < after.count; i++) {
        if (!find_add_on(before, after.items[i].project)) {
            add_change(packs, CHANGE_ADDED, "addOns", after.items[i].project.data);
        }
    }
}

void patch_compare(const thorp_pack *before, const thorp_pack *after, removed_ids removed,
                   patch *out) {
    *out = (patch){0};
    comparison packs = {before, after, out};
    find_shared_locales(&packs);
    compare_projects(&packs);
    compare_add_ons(&packs);
    add_unshared_locales(&packs, before, CHANGE_REMOVED);
    add_unshared_locales(&packs, after, CHANGE_ADDED);
    compare_databases(&packs);
    compare_placeholders(&packs);
    compare_assets(&packs);
    judge_calendar(&packs);
    judge_removed_ids(&packs, removed);
    judge_endings(&packs);
    hash_map_free(&packs.new_ids_by_former_id);
    hash_map_free(&packs.saved_choices);
    LIST_FREE(packs.new_ids);
    LIST_FREE(packs.old_choices);
    arena_free(&packs.lasting);
    arena_free(&packs.scratch);
}

void patch_free(patch *found) {
    LIST_FREE(found->changes);
    LIST_FREE(found->harms);
    arena_free(&found->pool);
}
