/* Matching one more pack with those before it. Each function here that returns a bool returns
 * whether the pack may still be admitted. */
#include "link/add_ons/passes.h"

#include "src/pack/find.h"

typedef struct admission {
    merger *merge;
    link_input *input;
    const thorp_pack *pack;
    link_note refusal;
} admission;

static bool refuse_pack(admission *entry, link_note refusal) {
    entry->refusal = refusal;
    entry->refusal.add_on = entry->input->position;
    return false;
}

static uint64_t hash_of_name(const admission *entry, pack_section section, uint32_t row) {
    return thorp_id_hash(th_input_name(entry->input, section, row));
}

/* ---- Projects ---- */

static bool admit_project(admission *entry, pack_section section, uint32_t row) {
    uint32_t known = th_merger_enter(entry->merge, scope_of(SCOPE_PROJECTS, 0),
                                     hash_of_name(entry, section, row), entry->input->position);
    return known == entry->input->position ||
           refuse_pack(entry, (link_note){.kind = THORP_NOTE_LISTED_TWICE,
                                          .other = known,
                                          .wording = "an earlier pack is \"%i\" too",
                                          .item = th_input_name(entry->input, section, row)});
}

static bool admit_extended(admission *entry, uint32_t row) {
    uint32_t position = th_names_find(&entry->merge->names, scope_of(SCOPE_PROJECTS, 0),
                                      hash_of_name(entry, EXTENDED_PROJECT, row));
    if (position == NONE) {
        return refuse_pack(
            entry, (link_note){.kind = THORP_NOTE_MISSING_PACK,
                               .wording = "it extends \"%i\", which is not linked before it",
                               .item = th_input_name(entry->input, EXTENDED_PROJECT, row)});
    }
    th_merger_enter(entry->merge, scope_of(SCOPE_EXTENDED, entry->input->position), position, 0);
    return true;
}

/* A game's pack may be a linked one, which then stands for its add-ons too. */
static bool admit_projects(admission *entry) {
    bool fits = true;
    for (uint32_t row = 0; fits && row < entry->pack->extents[N_EXTENDED_PROJECTS]; row++) {
        fits = admit_extended(entry, row);
    }
    for (uint32_t row = 0; entry->input->position == 0 && row < entry->pack->extents[N_ADD_ONS];
         row++) {
        admit_project(entry, ADD_ON_ID, row);
    }
    return fits && admit_project(entry, PROJECT_TEXT, PROJECT_ID);
}

/* ---- Databases ---- */

static bool admit_database(admission *entry, uint32_t row) {
    merger *merge = entry->merge;
    uint32_t built_in = th_built_in_at(entry->pack, row);
    uint32_t as_new = built_in == NONE ? merge->databases.count : built_in;
    uint32_t number = th_merger_enter(merge, scope_of(SCOPE_DATABASES, 0),
                                      th_database_hash(entry->pack, row), as_new);
    if (number == merge->databases.count) {
        ARRAY_PUSH(merge->databases, (link_database){0});
    }
    link_database *table = &merge->databases.items[number];
    if (!table->from) {
        *table = (link_database){.from = entry->input, .own_row = row};
    }
    entry->input->databases[row] = number;
    bool is_alike = (number < BUILT_IN_DATABASES ? number : NONE) == built_in &&
                    (table->from != entry->input || table->own_row == row) &&
                    th_cell(table->from->pack, DATABASE_FLAGS, table->own_row) ==
                        th_cell(entry->pack, DATABASE_FLAGS, row);
    return is_alike ||
           refuse_pack(entry,
                       (link_note){.kind = THORP_NOTE_OTHER_TYPE,
                                   .other = table->from->position,
                                   .wording = "the database %i is of another kind in %o",
                                   .database = th_input_name(entry->input, DATABASE_NAME, row)});
}

/* ---- Records ---- */

static link_note note_on_own_item(const admission *entry, uint32_t kind, uint32_t item,
                                  const char *wording) {
    return (link_note){
        .kind = kind,
        .wording = wording,
        .database = th_input_name(entry->input, DATABASE_NAME, th_database_of(entry->pack, item)),
        .item = th_input_name(entry->input, ITEM_ID, item),
    };
}

static bool refuse_duplicate(admission *entry, uint32_t item, const char *id, uint32_t rival) {
    link_note refusal =
        note_on_own_item(entry, THORP_NOTE_DUPLICATE_ID, item, "the ID %i is taken by %o");
    refusal.item = id;
    refusal.other = entry->merge->records.items[rival].own.from->position;
    return refuse_pack(entry, refusal);
}

static bool admit_former_ids(admission *entry, uint32_t database, uint32_t item) {
    row_range rows = th_range(entry->pack, ITEM_FORMER_IDS, item);
    uint32_t record = entry->input->items[item];
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t known = th_merger_enter(entry->merge, scope_of(SCOPE_RECORDS, database),
                                         hash_of_name(entry, FORMER_ID, row), record);
        if (known != record) {
            return refuse_duplicate(entry, item, th_input_name(entry->input, FORMER_ID, row),
                                    known);
        }
    }
    return true;
}

static bool admit_record(admission *entry, uint32_t database, link_origin own) {
    merger *merge = entry->merge;
    if (entry->input->position > 0 && is_of_the_calendar(database)) {
        return refuse_pack(entry, note_on_own_item(entry, THORP_NOTE_INVALID, own.item,
                                                   "it would add %i to the calendar"));
    }
    uint32_t record = th_merger_enter(merge, scope_of(SCOPE_RECORDS, database),
                                      th_item_hash(entry->pack, own.item), merge->records.count);
    entry->input->items[own.item] = record;
    if (record < merge->records.count) {
        /* Any scenario may use any symbol. */
        return database == DB_SYMBOLS ||
               refuse_duplicate(entry, own.item, th_input_name(entry->input, ITEM_ID, own.item),
                                record);
    }
    ARRAY_PUSH(merge->records, (link_record){.own = own, .database = database});
    return admit_former_ids(entry, database, own.item);
}

/* Every month has a stub, so one that is gone matters only where a filter names it. */
static bool admit_stub(admission *entry, uint32_t database, uint32_t item) {
    uint32_t record = th_names_find(&entry->merge->names, scope_of(SCOPE_RECORDS, database),
                                    th_item_hash(entry->pack, item));
    entry->input->items[item] = record;
    return record != NONE || database == DB_MONTHS ||
           refuse_pack(
               entry, note_on_own_item(entry, THORP_NOTE_GONE, item, "it names %i, which is gone"));
}

static bool admit_items(admission *entry, uint32_t row, uint32_t role) {
    uint32_t database = entry->input->databases[row];
    row_range items = th_range(entry->pack, DATABASE_ITEMS, row);
    bool fits = true;
    for (uint32_t item = items.first; fits && item < items.end; item++) {
        if (th_cell(entry->pack, ITEM_ROLE, item) == role) {
            link_origin own = {entry->input, item, item - items.first};
            fits = role == ITEM_IS_OWN ? admit_record(entry, database, own)
                                       : admit_stub(entry, database, item);
        }
    }
    return fits;
}

static bool admit_carriers(admission *entry) {
    uint32_t *items = entry->input->items;
    for (uint32_t row = 0; row < entry->pack->extents[N_PATCHES]; row++) {
        uint32_t target = th_cell(entry->pack, PATCH_TARGET, row);
        if (items[target] == NONE) {
            return refuse_pack(entry, note_on_own_item(entry, THORP_NOTE_GONE, target,
                                                       "it patches %i, which is gone"));
        }
        items[th_cell(entry->pack, PATCH_CARRIER, row)] = items[target];
    }
    return true;
}

/* ---- Fields ---- */

/* What declares some fields. */
typedef struct field_declarer {
    uint32_t scope;
    bool is_new; /* so that no record is there yet which could lack a required field */
    link_note note;
} field_declarer;

static uint32_t database_of_field(const link_input *from, uint32_t field) {
    uint32_t row = th_optional(from->pack, FIELD_DATABASE, field);
    return row == NONE ? NONE : from->databases[row];
}

static bool are_of_one_type(const link_field *known, const link_input *from, uint32_t field) {
    const thorp_pack *pack = known->from->pack;
    uint32_t differing =
        th_cell(pack, FIELD_FLAGS, known->own_row) ^ th_cell(from->pack, FIELD_FLAGS, field);
    return th_cell(pack, FIELD_TYPE, known->own_row) == th_cell(from->pack, FIELD_TYPE, field) &&
           !(differing & THORP_FIELD_LIST) &&
           database_of_field(known->from, known->own_row) == database_of_field(from, field);
}

static bool may_add_field(const admission *entry, const field_declarer *owner, uint32_t field) {
    bool is_of_behavior = owner->note.item != NULL;
    bool may_be_absent =
        th_cell(entry->pack, FIELD_FLAGS, field) & (THORP_FIELD_LIST | THORP_FIELD_OPTIONAL);
    return owner->is_new || (may_be_absent && !is_of_behavior);
}

static bool admit_field(admission *entry, field_declarer owner, uint32_t field) {
    merger *merge = entry->merge;
    uint64_t hash = ((const uint64_t *)th_array(entry->pack, FIELD_HASH))[field];
    owner.note.field = th_input_name(entry->input, FIELD_NAME, field);
    if (entry->input->fields[field] != NONE) {
        return refuse_pack(entry,
                           (link_note){.kind = THORP_NOTE_DAMAGED, .wording = "it is damaged"});
    }
    uint32_t number = th_merger_enter(merge, owner.scope, hash, merge->fields.count);
    entry->input->fields[field] = number;
    if (number == merge->fields.count) {
        ARRAY_PUSH(merge->fields, (link_field){entry->input, field, owner.scope, 0});
        owner.note.kind = THORP_NOTE_GONE;
        owner.note.wording = "it uses the field %f of %i, which is gone";
        return may_add_field(entry, &owner, field) || refuse_pack(entry, owner.note);
    }
    const link_field *known = &merge->fields.items[number];
    owner.note.kind = THORP_NOTE_OTHER_TYPE;
    owner.note.other = known->from->position;
    owner.note.wording = "the field %f of %i is of another type in %o";
    return are_of_one_type(known, entry->input, field) || refuse_pack(entry, owner.note);
}

static bool admit_fields(admission *entry, field_declarer owner, row_range fields) {
    bool fits = true;
    for (uint32_t field = fields.first; fits && field < fields.end; field++) {
        fits = admit_field(entry, owner, field);
    }
    return fits;
}

static bool admit_database_fields(admission *entry, uint32_t row) {
    uint32_t database = entry->input->databases[row];
    field_declarer owner = {scope_of(SCOPE_FIELDS, database),
                            entry->merge->databases.items[database].from == entry->input,
                            {.database = th_input_name(entry->input, DATABASE_NAME, row)}};
    return admit_fields(entry, owner, th_range(entry->pack, DATABASE_FIELDS, row));
}

static bool admit_arguments(admission *entry, uint32_t behavior) {
    uint32_t item = th_item(entry->pack, DB_BEHAVIORS, behavior);
    field_declarer owner = {scope_of(SCOPE_ARGUMENTS, entry->input->items[item]),
                            th_cell(entry->pack, ITEM_ROLE, item) == ITEM_IS_OWN,
                            note_on_own_item(entry, 0, item, NULL)};
    return admit_fields(entry, owner, th_range(entry->pack, BEHAVIOR_FIELDS, behavior));
}

static bool admit_line_fields(admission *entry) {
    field_declarer owner = {scope_of(SCOPE_LINE_FIELDS, 0),
                            entry->input->position == 0,
                            {.database = th_database_names[DB_LINE_FIELDS]}};
    return admit_fields(entry, owner, th_range(entry->pack, FIELDS_OF_LINES, 0));
}

/* ---- The whole pack ---- */

/* Stubs come first, so that none finds a record of its own pack. */
static bool admit_contents(admission *entry) {
    const uint32_t *counts = entry->pack->extents;
    bool fits = admit_projects(entry);
    for (uint32_t row = 0; fits && row < counts[N_DATABASES]; row++) {
        fits = admit_database(entry, row) &&
               (entry->input->position == 0 || admit_items(entry, row, ITEM_IS_STUB)) &&
               admit_items(entry, row, ITEM_IS_OWN);
    }
    fits = fits && admit_carriers(entry);
    for (uint32_t row = 0; fits && row < counts[N_DATABASES]; row++) {
        fits = admit_database_fields(entry, row);
    }
    for (uint32_t behavior = 0; fits && behavior < counts[N_BEHAVIORS]; behavior++) {
        fits = admit_arguments(entry, behavior);
    }
    return fits && admit_line_fields(entry);
}

static uint32_t *blank_map(merger *merge, uint32_t count) {
    uint32_t *map = th_merger_allocate(merge, count, sizeof *map);
    return map ? memset(map, 0xFF, count * sizeof *map) : NULL;
}

void th_admit_pack(merger *merge, const thorp_pack *pack, uint32_t position) {
    link_input *input = &merge->inputs.items[merge->inputs.count];
    *input = (link_input){.pack = pack, .position = position};
    input->databases = blank_map(merge, pack->extents[N_DATABASES]);
    input->items = blank_map(merge, pack->extents[N_ITEMS]);
    input->fields = blank_map(merge, pack->extents[N_FIELDS]);
    if (merge->result != THORP_OK) {
        return;
    }
    uint32_t names = merge->names.names.count;
    uint32_t databases = merge->databases.count;
    uint32_t records = merge->records.count;
    uint32_t fields = merge->fields.count;
    admission entry = {merge, input, pack, {0}};
    if (admit_contents(&entry)) {
        merge->inputs.count++;
        return;
    }
    MERGER_PUSH(merge, merge->notes, entry.refusal);
    th_names_truncate(&merge->names, names);
    merge->databases.count = databases;
    merge->records.count = records;
    merge->fields.count = fields;
    for (uint32_t database = 0; database < BUILT_IN_DATABASES; database++) {
        if (merge->databases.items[database].from == input) {
            merge->databases.items[database].from = NULL;
        }
    }
}
