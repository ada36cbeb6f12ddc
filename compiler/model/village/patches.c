/* Reads `patches`. Each step's fields are read as a record of the target's database would be. */
#include "model/add_on/patch_rules.h"
#include "model/village/reader.h"

#include <string.h>

typedef struct patch_reader {
    const reader *in;
    record_patch *out;
    const layout *keys;
    LIST(patched_field) fields;
} patch_reader;

/* ---- One step ---- */

static void refuse_step(const reader *in, const node *member, enum patch_step step,
                        patch_rule rule) {
    place at = node_key_place(member);
    if (rule.field == NEVER_PATCHED) {
        report(in->log, CODE_BAD_PATCH, at, "\"%s\" cannot be patched", member->key);
    } else if (!rule.takes[PATCH_SETS]) {
        diagnostic_suggest(
            report(in->log, CODE_BAD_PATCH, at, "\"%s\" can only be appended to", member->key),
            "to move an opportunity, patch its \"spawnpoints\"");
    } else {
        diagnostic *entry =
            report(in->log, CODE_BAD_PATCH, at, "\"%s\" takes only %s, and \"%s\" is none",
                   vocabulary_name(&patch_words, step),
                   step == PATCH_REMOVES ? "lists of IDs" : "lists", member->key);
        diagnostic_suggest(entry, "replace the whole field with \"set\"");
    }
}

static bool lists_only_ids(const node *list) {
    for (cursor at = node_items(list); cursor_next(&at);) {
        if (node_kind_of(&at.item) == NODE_OBJECT) {
            loose_wrong_type(&at.item, "IDs, as it is in \"remove\"");
            return false;
        }
    }
    return true;
}

/* Returns whether its value is to be read. */
static bool name_field(patch_reader *pass, enum patch_step step, const node *member, uint32_t key) {
    const reader *in = pass->in;
    patch_rule rule = patch_rule_of(pass->keys, pass->out->database, key);
    bool is_null = loose_is_blank(member);
    if (!rule.takes[step]) {
        refuse_step(in, member, step, rule);
        return false;
    }
    if (is_null && rule.is_required) {
        report(in->log, CODE_MISSING_FIELD, node_key_place(member),
               "%s needs \"%s\", which has no default", pass->keys->owner, member->key);
        return false;
    }
    if ((is_null && step != PATCH_SETS) || (step == PATCH_REMOVES && !lists_only_ids(member))) {
        return false;
    }
    uint32_t own_field = rule.field == PATCHED_OWN ? key - pass->keys->first_own_field : NO_INDEX;
    LIST_PUSH(pass->fields,
              (patched_field){step, rule.field, own_field, is_null, node_key_place(member)});
    return true;
}

/* Unlike a record's, its lists and conditions stay as they are written. */
static gate *read_carried_gate(const reader *in, const node *found) {
    gate *rules = arena_copy(&in->result->pool, &(gate){.starts_enabled = true}, sizeof *rules);
    store_fields(in, &gate_table, found, rules);
    read_filters(in, &found[GATE_FIRST_FILTER], rules->filters);
    rules->requirements = read_requirements(in, &found[GATE_REQUIRES]);
    return rules;
}

/* No field is missing from it, so it is read as if one were not known. */
static record *read_carrier(const patch_reader *pass, const node *found) {
    const reader *in = pass->in;
    const layout *keys = pass->keys;
    record *out = ARENA_NEW(&in->result->pool, record, 1);
    *out = (record){.id = pass->out->target.id, .at = pass->out->target.at};
    record_texts texts = {0};
    store_fields(in, &record_table, found, &texts);
    out->text = texts.text;
    if (keys->first_gate_field != NO_INDEX) {
        out->gate = read_carried_gate(in, found + keys->first_gate_field);
    }
    record_details details = {texts.name};
    details.properties = read_properties(in, keys, found + keys->first_own_field, out->at, false);
    set_details(out, &details, &in->result->pool);
    if (pass->out->database < BUILT_IN_DATABASES) {
        read_built_in(in, pass->out->database, found, false, out);
    }
    return out;
}

static void read_step(patch_reader *pass, enum patch_step step, const node *object,
                      const node *whole) {
    const reader *in = pass->in;
    const layout *keys = pass->keys;
    node *found = ARENA_NEW(in->scratch, node, keys->names.count);
    diagnostic_code unknown = in->declared->incomplete ? NOT_REPORTED : CODE_UNKNOWN_FIELD;
    gather_fields(in, object, &keys->names, unknown, keys->owner, found);
    uint32_t named_before = pass->fields.count;
    for (cursor at = node_members(object); cursor_next(&at);) {
        uint32_t key = vocabulary_find(&keys->names, at.item.key);
        if (key != NO_INDEX && key == keys->allow) {
            read_allow(in, &found[key], node_key_place(whole), node_end(whole));
        } else if (key != NO_INDEX && !name_field(pass, step, &at.item, key)) {
            if (node_present(&found[key])) {
                mark_unread(in, &found[key]);
            }
            found[key] = (node){0};
        }
    }
    if (pass->fields.count > named_before) {
        pass->out->carriers[step] = read_carrier(pass, found);
    }
}

/* ---- A spawnpoint that its destination has already is passed over ---- */

static bool base_houses(const model *content, const char *destination, const char *spawnpoint) {
    for (uint32_t i = 0; i < model_count(content, DB_DESTINATIONS); i++) {
        const record *next = model_record(content, DB_DESTINATIONS, i);
        reference_list there =
            strcmp(next->id, destination) == 0 ? next->as.spawnpoints : (reference_list){0};
        for (uint32_t k = 0; k < there.count; k++) {
            if (strcmp(there.items[k].id, spawnpoint) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_bare(const record *item) {
    const record_details *details = details_of(item);
    return !details->name.source && !item->text.source && !details->properties.count &&
           !details->former_ids.count;
}

/* The definitions from `first` on are those of the carrier's list, in its order. */
static void drop_known_spawnpoints(const reader *in, const record_patch *change, uint32_t first) {
    reference_list *list = &change->carriers[PATCH_APPENDS]->as.spawnpoints;
    definition *defined = in->result->definitions.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const record *item = defined[first + i].record;
        if (!is_bare(item) || !base_houses(in->declared->content, change->target.id, item->id)) {
            defined[first + kept] = defined[first + i];
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
    in->result->definitions.count = first + kept;
}

/* ---- One patch ---- */

static int compare_fields(const void *left, const void *right) {
    const patched_field *a = left;
    const patched_field *b = right;
    if (a->step != b->step || a->field != b->field) {
        return a->step != b->step ? (int)a->step - (int)b->step : (int)a->field - (int)b->field;
    }
    int order = compare_indices(&a->own_field, &b->own_field);
    return order ? order : compare_places(a->at, b->at);
}

/* `destinations` and `spawnpoints` are one field. */
static void keep_fields(patch_reader *pass) {
    record_patch *out = pass->out;
    LIST_SORT(pass->fields, compare_fields);
    out->fields.items = ARENA_NEW(&pass->in->result->pool, patched_field, pass->fields.count);
    for (uint32_t i = 0; i < pass->fields.count; i++) {
        const patched_field *next = &pass->fields.items[i];
        if (i == 0 || next->step != next[-1].step || next->field != next[-1].field ||
            next->own_field != next[-1].own_field) {
            out->fields.items[out->fields.count++] = *next;
        }
    }
    LIST_FREE(pass->fields);
}

static const char *target_database_at(const void *keys, uint32_t index) {
    return database_takes_patches(index) ? vocabulary_name(keys, index) : NULL;
}

static bool find_database(const reader *in, const char *name, place at, uint32_t *out) {
    const declarations *declared = in->declared;
    *out = vocabulary_find(declared->keys, name);
    if (*out >= declared->database_count) {
        if (!declared->incomplete) {
            diagnostic_suggest_nearest(
                report(in->log, CODE_UNKNOWN_DATABASE, at, "\"%s\" is not a database", name), name,
                declared->keys, declared->database_count, target_database_at);
        }
        return false;
    }
    if (is_of_the_calendar(*out)) {
        refuse_change_of_calendar(in, *out, at);
    } else if (!database_takes_patches(*out)) {
        report(in->log, CODE_BAD_PATCH, at, "\"%s\" cannot be patched", name);
    }
    return database_takes_patches(*out);
}

/* A database's name may hold a slash, and so may an ID. The first slash that ends a name counts. */
static const char *find_slash(const reader *in, const char *key) {
    for (const char *slash = key; (slash = strchr(slash, '/')); slash++) {
        const char *name = arena_copy_text(in->scratch, key, (size_t)(slash - key));
        if (vocabulary_find(in->declared->keys, name) < in->declared->database_count) {
            return slash;
        }
        if (slash - key > MAX_ID_BYTES) {
            break;
        }
    }
    return strchr(key, '/');
}

static bool read_target(const reader *in, const node *member, record_patch *out) {
    place at = node_key_place(member);
    const char *slash = find_slash(in, member->key);
    if (!slash) {
        diagnostic *entry =
            report(in->log, CODE_BAD_PATCH, at,
                   "a patch's key is \"database/id\", and this is \"%s\"", member->key);
        diagnostic_suggest(entry, "write \"opportunities/shop\" or the like");
        return false;
    }
    const char *name;
    out->target = (reference){NULL, at, NO_INDEX};
    return loose_id_from(member->document, member->key, (size_t)(slash - member->key), at, &name) &&
           loose_id_from(member->document, slash + 1, strlen(slash + 1), at, &out->target.id) &&
           find_database(in, name, at, &out->database);
}

static void read_patch(const reader *in, const node *member) {
    record_patch *out = ARENA_NEW(&in->result->pool, record_patch, 1);
    if (!read_target(in, member, out)) {
        mark_unread(in, member);
        return;
    }
    node found[PATCH_KEYS];
    gather_fields(in, member, &patch_words, CODE_UNKNOWN_FIELD,
                  "a patch, which has \"set\", \"remove\" and \"append\"", found);
    read_allow(in, &found[PATCH_ALLOW], node_key_place(member), node_end(member));
    patch_reader pass = {in, out, &in->declared->layouts[out->database]};
    uint32_t first_definition = in->result->definitions.count;
    for (int step = 0; step < PATCH_STEPS; step++) {
        if (node_present(&found[step])) {
            read_step(&pass, (enum patch_step)step, &found[step], member);
        }
    }
    if (out->database == DB_DESTINATIONS && out->carriers[PATCH_APPENDS]) {
        drop_known_spawnpoints(in, out, first_definition);
    }
    keep_fields(&pass);
    LIST_PUSH(in->result->patches, out);
}

void read_patches(const reader *in, const node *object) {
    const model *content = in->declared->content;
    if (!content->add_on) {
        if (!content->project.extends.count && !in->declared->incomplete) {
            diagnostic *entry = report(in->log, CODE_BAD_PATCH, node_key_place(object),
                                       "only an add-on has \"%s\"", object->key);
            diagnostic_suggest(entry, "list the game in the project's \"extends\", and name its "
                                      "pack with --base");
        }
        mark_unread(in, object);
        return;
    }
    if (node_kind_of(object) != NODE_OBJECT) {
        loose_wrong_type(object, "an object whose keys are \"database/id\"");
        mark_unread(in, object);
    }
    for (cursor at = node_members(object); cursor_next(&at);) {
        bool is_note =
            is_note_key(at.item.key) && (node_kind_of(&at.item) != NODE_OBJECT ||
                                         !strchr(at.item.key + 1, '/') || at.item.key[0] == '/');
        if (!is_note && !loose_is_blank(&at.item)) {
            arena_reset(in->scratch);
            read_patch(in, &at.item);
        }
    }
}

void refuse_change_of_calendar(const reader *in, uint32_t database_index, place at) {
    diagnostic *entry = report(in->log, CODE_BAD_PATCH, at, "an add-on cannot change the game's %s",
                               th_database_names[database_index]);
    diagnostic_suggest(entry,
                       "saves must move freely between any sets of add-ons, so only the game "
                       "has a calendar and phases");
}
