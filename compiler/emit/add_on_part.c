/* First marks all of the base that the add-on uses, and then copies the add-on's records and
 * carriers with their references renumbered. The order stays, so sorted lists stay sorted. */
#include "emit/add_on_part.h"

#include "base/hash.h"
#include "model/add_on/mentions.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct extractor {
    const model *whole;
    add_on_part *part;
    arena *pool;

    /* Where each went in the part, by its index in the whole. NO_INDEX for what is left out. */
    uint32_t *databases;
    uint32_t **records;
    hash_map fields; /* by key_of_field */

    hash_map used_fields;
    uint32_t carrier_count;
} extractor;

/* Stands for any index until the indices are given out. */
enum { USED = 0 };

static uint64_t key_of_field(const field *declared) {
    uintptr_t address = (uintptr_t)declared;
    return hash_bytes(&address, sizeof address);
}

static uint32_t *list_of_none(arena *pool, uint32_t count) {
    uint32_t *list = ARENA_NEW(pool, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        list[i] = NO_INDEX;
    }
    return list;
}

/* ---- Marking ---- */

static void use_record(extractor *pass, uint32_t database_index, uint32_t index) {
    pass->databases[database_index] = pass->records[database_index][index] = USED;
}

/* Only a destination's spawnpoints can be out of reach here, and those are passed over. */
static void use_mention(void *user, uint32_t database_index, reference *mention) {
    extractor *pass = user;
    if (is_within_reach(pass->whole, database_index, mention->index)) {
        use_record(pass, database_index, mention->index);
    }
}

static void use_field(void *user, const field *declared, property *given) {
    (void)given;
    extractor *pass = user;
    hash_map_add(&pass->used_fields, key_of_field(declared), USED);
    if (declared->type == THORP_VALUE_REFERENCE) {
        pass->databases[declared->database] = USED;
    }
}

/* Returns whether there are any. */
static bool use_own_fields(extractor *pass, field_list fields) {
    bool any = false;
    for (uint32_t i = 0; i < fields.count; i++) {
        if (!place_is_in_base(fields.items[i].at)) {
            use_field(pass, &fields.items[i], NULL);
            any = true;
        }
    }
    return any;
}

static void use_own_definitions(extractor *pass, uint32_t database_index) {
    const model *whole = pass->whole;
    if (use_own_fields(pass, whole->databases.items[database_index].fields) ||
        database_index < BUILT_IN_DATABASES ||
        database_index >= whole->add_on->base_database_count) {
        pass->databases[database_index] = USED;
    }
    for (uint32_t i = 0; i < model_count(whole, database_index); i++) {
        const record *item = model_record(whole, database_index, i);
        if (!place_is_in_base(item->at) || database_index == DB_MONTHS) {
            use_record(pass, database_index, i);
        }
        if (database_index == DB_BEHAVIORS) {
            use_own_fields(pass, item->as.arguments);
        }
    }
}

static void use_patched_fields(extractor *pass, const record_patch *change) {
    field_list fields = pass->whole->databases.items[change->database].fields;
    for (uint32_t i = 0; i < change->fields.count; i++) {
        if (change->fields.items[i].field == PATCHED_OWN) {
            use_field(pass, &fields.items[change->fields.items[i].own_field], NULL);
        }
    }
}

static void mark_what_is_used(extractor *pass) {
    const model *whole = pass->whole;
    pass->databases = list_of_none(pass->pool, whole->databases.count);
    pass->records = ARENA_NEW(pass->pool, uint32_t *, whole->databases.count);
    for (uint32_t d = 0; d < whole->databases.count; d++) {
        pass->records[d] = list_of_none(pass->pool, model_count(whole, d));
        use_own_definitions(pass, d);
    }
    walk_mentions_of_add_on(
        &(mention_walker){whole, pass, use_mention, use_field, .spells_out_spawnpoints = true});
    for (uint32_t i = 0; i < whole->add_on->patches.count; i++) {
        use_patched_fields(pass, whole->add_on->patches.items[i]);
    }
    for (uint32_t i = 0; i < pass->part->foreign.count; i++) {
        const foreign_text *text = &pass->part->foreign.items[i];
        if (text->database != NO_INDEX) {
            use_record(pass, text->database, text->owner);
        }
    }
}

/* ---- Numbering ---- */

static int compare_names(const void *left, const void *right) {
    return strcmp((*(const database *const *)left)->name, (*(const database *const *)right)->name);
}

static void number_databases(extractor *pass) {
    const model *whole = pass->whole;
    LIST(const database *) games_own = {0};
    for (uint32_t d = 0; d < whole->databases.count; d++) {
        if (d < BUILT_IN_DATABASES) {
            pass->databases[d] = d;
        } else if (pass->databases[d] == USED) {
            LIST_PUSH(games_own, &whole->databases.items[d]);
        }
    }
    LIST_SORT(games_own, compare_names);
    for (uint32_t i = 0; i < games_own.count; i++) {
        const database *table = games_own.items[i];
        pass->databases[table - whole->databases.items] = BUILT_IN_DATABASES + i;
        LIST_PUSH(pass->part->content.databases,
                  (database){.name = table->name, .switchable = true, .delayed = table->delayed});
    }
    LIST_FREE(games_own);
}

static field_list number_fields(extractor *pass, field_list fields) {
    field_list kept = {ARENA_NEW(pass->pool, field, fields.count), 0};
    for (uint32_t i = 0; i < fields.count; i++) {
        field next = fields.items[i];
        if (hash_map_find(&pass->used_fields, key_of_field(&fields.items[i])) == USED) {
            hash_map_add(&pass->fields, key_of_field(&fields.items[i]), kept.count);
            next.database = next.database == NO_INDEX ? NO_INDEX : pass->databases[next.database];
            kept.items[kept.count++] = next;
        }
    }
    return kept;
}

/* ---- Records ---- */

static database *table_of(const extractor *pass, uint32_t database_index) {
    return &pass->part->content.databases.items[pass->databases[database_index]];
}

/* With no more than the emit passes need. */
static record *blank_record(extractor *pass, uint32_t database_index, const char *id, place at) {
    record *out = arena_copy(pass->pool, &(record){id, hash_text(id), at}, sizeof *out);
    if (database_index == DB_OPPORTUNITIES) {
        const opportunity talk = {.villager.index = NO_INDEX, .weight = 1};
        out->as.opportunity = arena_copy(pass->pool, &talk, sizeof talk);
    } else if (database_index == DB_WEATHERS) {
        out->as.month_weights = ARENA_NEW(pass->pool, uint32_t, MAX_MONTHS);
    } else if (database_index == DB_SCENARIOS) {
        const scenario scene = {.background = NO_INDEX, .menu_position = NO_INDEX};
        out->as.scenario = arena_copy(pass->pool, &scene, sizeof scene);
    } else if (database_index == DB_SCHEDULES) {
        out->as.schedule = ARENA_NEW(pass->pool, schedule, 1);
    }
    return out;
}

static void add_stubs_and_own_records(extractor *pass, uint32_t database_index) {
    const database *source = &pass->whole->databases.items[database_index];
    database *table = table_of(pass, database_index);
    table->fields = number_fields(pass, source->fields);
    if (!text_is_in_base(pass->whole, source->title.source)) {
        table->title = source->title;
    }
    for (uint32_t i = 0; i < source->records.count; i++) {
        const record *item = source->records.items[i];
        if (pass->records[database_index][i] == NO_INDEX) {
            continue;
        }
        record *copy = place_is_in_base(item->at)
                           ? blank_record(pass, database_index, item->id, item->at)
                           : arena_copy(pass->pool, item, sizeof *item);
        if (database_index == DB_BEHAVIORS) {
            copy->as.arguments = number_fields(pass, item->as.arguments);
        } else if (database_index == DB_MONTHS) {
            copy->as.days = item->as.days;
        }
        pass->records[database_index][i] = table->records.count;
        hash_map_add(&table->by_hash, copy->hash, table->records.count);
        LIST_PUSH(table->records, copy);
    }
}

static void renumber_mention(void *user, uint32_t database_index, reference *mention) {
    mention->index = ((const extractor *)user)->records[database_index][mention->index];
}

static void renumber_field(void *user, const field *declared, property *given) {
    given->field = hash_map_find(&((const extractor *)user)->fields, key_of_field(declared));
}

static void drop_unresolved(reference_list *list) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i].index != NO_INDEX) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static void renumber(extractor *pass, uint32_t database_index, record *copy) {
    const mention_walker walker = {
        pass->whole,         pass, renumber_mention, renumber_field, .spells_out_spawnpoints = true,
        .copies = pass->pool};
    walk_mentions(&walker, database_index, copy);
    if (database_index == DB_OPPORTUNITIES) {
        drop_unresolved(&copy->as.opportunity->spawnpoints);
    }
}

/* ---- Carriers ---- */

/* An ID is trimmed, so none that is written starts with a space. */
static record *add_carrier(extractor *pass, uint32_t database_index, const record *values) {
    char id[16];
    int length = snprintf(id, sizeof id, " %" PRIu32, pass->carrier_count++);
    record *out = blank_record(pass, database_index,
                               arena_copy_text(pass->pool, id, (size_t)length), NOWHERE);
    if (values) {
        record blank = *out;
        *out = *values;
        out->id = blank.id;
        out->hash = blank.hash;
        out->at = blank.at;
        if (database_index == DB_SCENARIOS) {
            out->as = blank.as;
        }
        renumber(pass, database_index, out);
    }
    LIST_PUSH(table_of(pass, database_index)->records, out);
    return out;
}

/* What a step gave is the start of the result's list if it was set, and the end if appended. */
static uint32_t first_given(enum patch_step step, uint32_t given, uint32_t in_result) {
    return step == PATCH_SETS ? 0 : in_result - given;
}

static void take_translated_values(property given, enum patch_step step, const record *result,
                                   uint32_t own_field) {
    for (uint32_t i = 0; i < details_of(result)->properties.count; i++) {
        const property *whole = &details_of(result)->properties.items[i];
        uint32_t first = first_given(step, given.values.count, whole->values.count);
        for (uint32_t k = 0; whole->field == own_field && k < given.values.count; k++) {
            given.values.items[k].text = whole->values.items[first + k].text;
        }
    }
}

/* Translations are read for the patched record, which has copies of the carrier's texts. */
static void take_translations(const extractor *pass, const record_patch *change,
                              enum patch_step step, record *carrier) {
    const record *result = model_record(pass->whole, change->database, change->target.index);
    field_list fields = pass->whole->databases.items[change->database].fields;
    if (details_of(carrier)->name.source) {
        carrier->details->name = details_of(result)->name;
    }
    carrier->text = carrier->text.source ? result->text : carrier->text;
    uint32_t first_line = first_given(step, carrier->lines.count, result->lines.count);
    for (uint32_t i = 0; i < carrier->lines.count; i++) {
        carrier->lines.items[i].text = result->lines.items[first_line + i].text;
    }
    for (uint32_t i = 0; i < details_of(carrier)->properties.count; i++) {
        uint32_t own_field = details_of(change->carriers[step])->properties.items[i].field;
        if (fields.items[own_field].type == THORP_VALUE_TEXT) {
            take_translated_values(details_of(carrier)->properties.items[i], step, result,
                                   own_field);
        }
    }
}

static void add_patch(extractor *pass, const record_patch *change) {
    uint32_t carriers[PATCH_STEPS];
    for (int step = 0; step < PATCH_STEPS; step++) {
        carriers[step] = table_of(pass, change->database)->records.count;
        if (change->carriers[step]) {
            take_translations(pass, change, (enum patch_step)step,
                              add_carrier(pass, change->database, change->carriers[step]));
        }
    }
    field_list fields = pass->whole->databases.items[change->database].fields;
    for (uint32_t i = 0; i < change->fields.count; i++) {
        patched_field named = change->fields.items[i];
        if (named.field == PATCHED_OWN) {
            named.own_field =
                hash_map_find(&pass->fields, key_of_field(&fields.items[named.own_field]));
        }
        LIST_PUSH(pass->part->carried,
                  (carried_field){pass->databases[change->database],
                                  pass->records[change->database][change->target.index],
                                  carriers[named.step], named});
    }
}

/* ---- What makes the pack verify. A carrier that no patch names does for that. ---- */

static void need_one_of(extractor *pass, uint32_t database_index) {
    if (model_count(&pass->part->content, database_index) == 0) {
        add_carrier(pass, database_index, NULL);
    }
}

static void fill_in_schedules(extractor *pass) {
    for (uint32_t i = 0; i < model_count(&pass->part->content, DB_SCHEDULES); i++) {
        schedule *routine = model_record(&pass->part->content, DB_SCHEDULES, i)->as.schedule;
        routine->villager.index = routine->villager.id ? routine->villager.index : 0;
        routine->destination.index = routine->destination.id ? routine->destination.index : 0;
        need_one_of(pass, DB_VILLAGERS);
        need_one_of(pass, DB_DESTINATIONS);
    }
}

static void house_spawnpoints(extractor *pass) {
    const model *content = &pass->part->content;
    uint32_t count = model_count(content, DB_SPAWNPOINTS);
    reference_list stubs = {ARENA_NEW(pass->pool, reference, count), 0};
    for (uint32_t i = 0; i < count; i++) {
        if (place_is_in_base(model_record(content, DB_SPAWNPOINTS, i)->at)) {
            stubs.items[stubs.count++].index = i;
        }
    }
    if (stubs.count) {
        add_carrier(pass, DB_DESTINATIONS, NULL)->as.spawnpoints = stubs;
    }
    for (uint32_t i = 0; i < model_count(content, DB_DESTINATIONS); i++) {
        reference_list there = model_record(content, DB_DESTINATIONS, i)->as.spawnpoints;
        for (uint32_t k = 0; k < there.count; k++) {
            model_record(content, DB_SPAWNPOINTS, there.items[k].index)->as.destination = i;
        }
    }
}

/* ---- All of it ---- */

static void copy_records(extractor *pass) {
    const model *whole = pass->whole;
    for (uint32_t d = 0; d < whole->databases.count; d++) {
        if (pass->databases[d] != NO_INDEX) {
            add_stubs_and_own_records(pass, d);
        }
    }
    for (uint32_t d = 0; d < whole->databases.count; d++) {
        for (uint32_t i = 0; i < model_count(whole, d); i++) {
            if (!place_is_in_base(model_record(whole, d, i)->at)) {
                renumber(pass, d, table_of(pass, d)->records.items[pass->records[d][i]]);
            }
        }
    }
}

static int compare_carried(const void *left, const void *right) {
    const carried_field *a = left;
    const carried_field *b = right;
    const uint32_t first[] = {a->database, a->target, a->named.step, a->named.field,
                              a->named.own_field};
    const uint32_t second[] = {b->database, b->target, b->named.step, b->named.field,
                               b->named.own_field};
    int order = 0;
    for (size_t i = 0; !order && i < sizeof first / sizeof *first; i++) {
        order = compare_indices(&first[i], &second[i]);
    }
    return order;
}

static void list_roles(add_on_part *part) {
    for (uint32_t d = 0; d < part->content.databases.count; d++) {
        for (uint32_t i = 0; i < model_count(&part->content, d); i++) {
            const record *item = model_record(&part->content, d, i);
            uint32_t role = item->id[0] == ' ' ? ITEM_IS_CARRIER : ITEM_IS_OWN;
            LIST_PUSH(part->roles, place_is_in_base(item->at) ? ITEM_IS_STUB : role);
        }
    }
}

static void renumber_foreign_texts(const extractor *pass) {
    for (uint32_t i = 0; i < pass->part->foreign.count; i++) {
        foreign_text *text = &pass->part->foreign.items[i];
        if (text->database != NO_INDEX) {
            text->owner = pass->records[text->database][text->owner];
            text->database = pass->databases[text->database];
        }
    }
}

static void renumber_endings(const extractor *pass) {
    reference_list written = pass->whole->project.endings;
    reference *endings = pass->part->content.project.endings.items =
        ARENA_NEW(pass->pool, reference, written.count);
    for (uint32_t i = 0; i < written.count; i++) {
        endings[i].index = pass->records[DB_CHOICES][written.items[i].index];
    }
}

void add_on_part_make(add_on_part *part, const model *whole) {
    *part = (add_on_part){whole, .foreign = find_foreign_texts(whole)};
    model_init(&part->content, whole->tree);
    part->content.project = whole->project;
    part->content.project.title = NULL;
    for (uint32_t i = 0; i < whole->add_on->own_locale_count; i++) {
        LIST_PUSH(part->content.locales, whole->locales.items[i]);
    }
    extractor pass = {whole, part, &part->content.pool};
    mark_what_is_used(&pass);
    number_databases(&pass);
    copy_records(&pass);
    for (uint32_t i = 0; i < whole->add_on->patches.count; i++) {
        add_patch(&pass, whole->add_on->patches.items[i]);
    }
    LIST_SORT(part->carried, compare_carried);
    if (model_count(&part->content, DB_OPPORTUNITIES) > 0) {
        need_one_of(&pass, DB_OPPORTUNITY_TYPES);
    }
    fill_in_schedules(&pass);
    house_spawnpoints(&pass);
    renumber_foreign_texts(&pass);
    renumber_endings(&pass);
    list_roles(part);
    hash_map_free(&pass.fields);
    hash_map_free(&pass.used_fields);
}

void add_on_part_free(add_on_part *part) {
    model_free(&part->content);
    LIST_FREE(part->roles);
    LIST_FREE(part->carried);
    LIST_FREE(part->foreign);
}
