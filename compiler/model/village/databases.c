/* Reads `databases`: first every name, since a field's type may be any of them, then the fields. */
#include "base/hash.h"
#include "model/add_on/patch_rules.h"
#include "model/index.h"
#include "model/village/reader.h"

#include <string.h>

typedef struct declaration {
    const reader *in;
    reference name;
    node found[DECLARATION_FIELDS];
    uint32_t database; /* NO_INDEX if it is refused */
} declaration;

typedef LIST(declaration) declaration_list;

/* ---- Gathering ---- */

static void gather_declarations(const declaring_key *key, declarations *declared,
                                declaration_list *all) {
    const reader *in = &key->in;
    for (entries list = entries_of(in, &key->value); cursor_next(&list.at);) {
        if (all->count == MAX_DATABASES) {
            report(in->log, CODE_LIMIT, node_place(&list.at.item),
                   "this is past the limit of %d declared databases", MAX_DATABASES);
            declared->incomplete = true;
            return;
        }
        declaration next = {.in = in, .database = NO_INDEX};
        entry_head head;
        bool named = read_entry(in, &list, &declaration_table.names, CODE_UNKNOWN_FIELD,
                                declaration_table.owner, next.found, &head);
        node_kind fields = node_kind_of(&next.found[DECLARATION_FIELD_TYPES]);
        declared->incomplete |=
            !named || !head.all_known || (fields != NODE_ABSENT && fields != NODE_OBJECT);
        if (named) {
            next.name = head.id;
            LIST_PUSH(in->result->declared_names, spelling_hash(head.id.id));
            read_allow(in, &next.found[DECLARATION_ALLOW], head.start, node_end(&list.at.item));
            LIST_PUSH(*all, next);
        }
    }
}

static int compare_declarations(const void *left, const void *right) {
    const reference *a = &((const declaration *)left)->name;
    const reference *b = &((const declaration *)right)->name;
    int order = strcmp(a->id, b->id);
    return order ? order : compare_places(a->at, b->at);
}

/* ---- Names ---- */

static bool is_new(const declaration *next, const declaration *earlier) {
    release written_for = next->in->declared->content->project.written_for;
    diagnostics *log = next->in->log;
    uint64_t hash = hash_text(next->name.id);
    for (; earlier < next; earlier++) {
        if (spelling_matches(earlier->name.id, next->name.id)) {
            diagnostic *entry = report(log, CODE_DUPLICATE_ID, next->name.at,
                                       "the database \"%s\" is declared twice", next->name.id);
            diagnostic_note(entry, earlier->name.at, "it is also declared here");
            return false;
        }
        if (hash_text(earlier->name.id) == hash) {
            report_collision(log, next->name.id, next->name.at, earlier->name.id, earlier->name.at);
        }
    }
    for (uint32_t i = 0; i < BUILT_IN_DATABASES; i++) {
        const char *name = th_database_names[i];
        if (hash_text(name) == hash && strcmp(name, next->name.id) != 0 &&
            !database_is_newer(i, written_for)) {
            report_collision(log, next->name.id, next->name.at, name, NOWHERE);
        }
    }
    check_hash_is_usable(log, next->name.id, hash, next->name.at);
    return true;
}

static uint32_t built_in_named(const char *name) {
    uint32_t index = 0;
    while (index < BUILT_IN_DATABASES && !spelling_matches(th_database_names[index], name)) {
        index++;
    }
    return index < BUILT_IN_DATABASES ? index : NO_INDEX;
}

static bool is_reserved(const char *name, release written_for) {
    uint32_t built_in = built_in_named(name);
    return built_in == DB_SCENARIOS || built_in == DB_SYMBOLS ||
           (built_in == DB_PLACEHOLDERS && !database_is_newer(built_in, written_for)) ||
           (written_for > RELEASE_1_0 && spelling_matches(name, "patches")) ||
           spelling_matches(name, "project") || spelling_matches(name, "databases");
}

/* One that the base of an add-on declares, or NO_INDEX. */
static uint32_t find_database_of_base(const model *content, const char *name) {
    uint32_t count = content->add_on ? content->add_on->base_database_count : 0;
    for (uint32_t i = BUILT_IN_DATABASES; i < count; i++) {
        if (spelling_matches(content->databases.items[i].name, name)) {
            return i;
        }
    }
    return NO_INDEX;
}

static uint32_t add_database(model *content, const declaration *next) {
    const node *applies = &next->found[DECLARATION_APPLIES];
    uint32_t inherited = find_database_of_base(content, next->name.id);
    if (inherited != NO_INDEX) {
        return inherited;
    }
    if (is_reserved(next->name.id, content->project.written_for)) {
        report(next->in->log, CODE_RESERVED_NAME, next->name.at,
               "\"%s\" cannot be declared or given fields; choose another name", next->name.id);
        return NO_INDEX;
    }
    uint32_t built_in = built_in_named(next->name.id);
    if (database_is_newer(built_in, content->project.written_for)) {
        content->databases.items[built_in].shadowed = true;
    } else if (built_in != NO_INDEX) {
        if (node_present(applies)) {
            report(next->in->log, CODE_CONFLICTING_FIELDS, node_key_place(applies),
                   "\"%s\" is built in, and can only be given \"fields\"", next->name.id);
        }
        return built_in;
    }
    uint32_t timing = 0;
    loose_word(applies, table_field(&declaration_table, DECLARATION_APPLIES)->words, &timing);
    LIST_PUSH(content->databases,
              (database){.name = next->name.id, .switchable = true, .delayed = timing == 1});
    return content->databases.count - 1;
}

static const vocabulary *file_keys(model *content) {
    uint32_t count = content->databases.count;
    word *names = ARENA_NEW(&content->pool, word, count + LATER_KEYS);
    word *later = names + count;
    later[KEY_OF_PROJECT].name = "project";
    later[KEY_OF_DATABASES].name = "databases";
    later[KEY_OF_PATCHES] = (word){"patches", .is_shadowed = patches_are_shadowed(content)};
    for (uint32_t i = 0; i < count; i++) {
        names[i].name = content->databases.items[i].name;
        names[i].is_shadowed = content->databases.items[i].shadowed;
    }
    vocabulary keys = {names, count + LATER_KEYS, sizeof(word)};
    return arena_copy(&content->pool, &keys, sizeof keys);
}

/* ---- Fields ---- */

static bool suits_the_base(const reader *in, const field *added, const database *table) {
    for (uint32_t i = 0; i < table->fields.count; i++) {
        if (spelling_matches(table->fields.items[i].name, added->name)) {
            diagnostic *entry =
                report(in->log, CODE_DUPLICATE_KEY, added->at,
                       "the base has declared the field \"%s\" of %s", added->name, table->name);
            diagnostic_suggest(entry, "use it without declaring it, or choose another name");
            return false;
        }
    }
    if (!added->is_optional && !added->is_list) {
        diagnostic *entry = report(in->log, CODE_BAD_VALUE, added->at,
                                   "an add-on can give %s only optional fields, since the records "
                                   "of other packs lack \"%s\"",
                                   table->name, added->name);
        diagnostic_suggest(entry, "put a \"?\" after its type");
    }
    return true;
}

static void add_fields_to_base(model *content, const declaration *next) {
    static const uint32_t settled[] = {DECLARATION_APPLIES, DECLARATION_NAME};
    database *table = &content->databases.items[next->database];
    for (size_t i = 0; i < COUNT_OF(settled); i++) {
        if (node_present(&next->found[settled[i]]) &&
            (settled[i] == DECLARATION_NAME || next->database >= BUILT_IN_DATABASES)) {
            report(next->in->log, CODE_CONFLICTING_FIELDS, node_key_place(&next->found[settled[i]]),
                   "\"%s\" is the game's, and an add-on can only give it \"fields\"", table->name);
        }
    }
    layout taken = layout_of_reserved_names(content, next->database, next->in->scratch);
    field_list added = read_field_types(next->in, &next->found[DECLARATION_FIELD_TYPES], &taken);
    field_list all = {ARENA_NEW(&content->pool, field, table->fields.count + added.count), 0};
    for (; all.count < table->fields.count; all.count++) {
        all.items[all.count] = table->fields.items[all.count];
    }
    for (uint32_t i = 0; i < added.count; i++) {
        if (suits_the_base(next->in, &added.items[i], table)) {
            all.items[all.count] = added.items[i];
            all.items[all.count++].is_optional |= !added.items[i].is_list;
        }
    }
    LIST_SORT(all, compare_field_names);
    table->fields = all;
    arena_reset(next->in->scratch);
}

static void add_fields(model *content, const declaration *next) {
    if (content->add_on && next->database < content->add_on->base_database_count) {
        add_fields_to_base(content, next);
        return;
    }
    database *table = &content->databases.items[next->database];
    table->title.source = next->database >= BUILT_IN_DATABASES ? table->name : NULL;
    table->title_at = next->name.at;
    loose_text(&next->found[DECLARATION_NAME], &table->title.source);
    const char *unbaked;
    loose_text(&next->found[DECLARATION_TEXT], &unbaked);
    layout taken = layout_of_reserved_names(content, next->database, next->in->scratch);
    table->fields = read_field_types(next->in, &next->found[DECLARATION_FIELD_TYPES], &taken);
    arena_reset(next->in->scratch);
}

void declare_databases(model *content, declarations *declared, const declaring_key *keys,
                       uint32_t count) {
    declaration_list all = {0};
    for (uint32_t i = 0; i < count; i++) {
        gather_declarations(&keys[i], declared, &all);
    }
    LIST_SORT(all, compare_declarations);
    for (uint32_t i = 0; i < all.count; i++) {
        declaration *next = &all.items[i];
        next->database = is_new(next, all.items) ? add_database(content, next) : NO_INDEX;
        declared->incomplete |= next->database == NO_INDEX;
    }
    declared->keys = file_keys(content);
    declared->database_count = content->databases.count;
    for (uint32_t i = 0; i < all.count; i++) {
        if (all.items[i].database != NO_INDEX) {
            add_fields(content, &all.items[i]);
        }
    }
    declared->layouts = ARENA_NEW(&content->pool, layout, content->databases.count);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        declared->layouts[i] = layout_of_database(content, i, &content->pool);
    }
    LIST_FREE(all);
}
