/* What the parts of the village reader share. A file is read on one thread into a result of its
 * own, which depends only on that file, on the declarations and on which files exist. */
#ifndef MODEL_VILLAGE_READER_H
#define MODEL_VILLAGE_READER_H

#include "model/add_on/add_on.h"
#include "model/calendar.h"
#include "model/common_fields.h"
#include "model/layout.h"

#define NO_REFERENCE ((reference){NULL, NOWHERE, NO_INDEX})

/* After the databases among the keys of a file. */
enum { KEY_OF_PROJECT, KEY_OF_DATABASES, KEY_OF_PATCHES, LATER_KEYS };

/* What must be known before records can be read. */
typedef struct declarations {
    const model *content;   /* for its release and its databases; it has no records yet */
    const vocabulary *keys; /* of a file: each database at its index, then the LATER_KEYS */
    uint32_t database_count;
    layout *layouts;                /* for each database */
    LIST(const layout *) behaviors; /* NULL where a fault leaves the arguments unknown */
    hash_map behavior_by_hash;
    bool incomplete; /* some could not be read, so an unknown key may be no mistake */
} declarations;

typedef struct definition {
    record *record;
    uint32_t database;
} definition;

typedef struct allowance {
    diagnostic_code code;
    place start;
    uint32_t end;
} allowance;

typedef LIST(uint64_t) hash_list;

/* Each kind lies together, since the later passes go through one at a time and mostly wait for
 * memory. */
typedef enum {
    SHELF_RECORDS,
    SHELF_OPPORTUNITIES,
    SHELF_GATES,
    SHELF_EFFECTS,
    SHELF_REFERENCES,
    SHELF_COUNT
} shelf_kind;

typedef struct file_result {
    arena pool;
    arena shelves[SHELF_COUNT]; /* they have a parent, and so need no freeing */
    LIST(definition) definitions;
    uint32_t counted;         /* how many of those are in the record_counts */
    hash_list declared_names; /* of the databases that it declares, and of `project` */
    LIST(allowance) allowances;
    LIST(reference) unread_choices;
    calendar_fields calendar;
    LIST(record_patch *) patches;
    index_list assets;
    bool is_content; /* it has a key of a village file in the content's release, or is broken */
    unread_parts unread;
} file_result;

/* How many records all threads have read, so that they stop before content far past the limit has
 * used up the memory. */
typedef struct record_counts {
    atomic_uint records[BUILT_IN_DATABASES + MAX_DATABASES];
    atomic_uint overflowing; /* the database's index plus one, or 0 */
} record_counts;

typedef struct reader {
    const source_tree *tree;
    const declarations *declared;
    diagnostics *log;
    file_result *result;
    arena *scratch; /* lasts while one outermost record is read */
    record_counts *counts;
} reader;

/* Not zeroed. */
static inline void *take_on(const reader *in, shelf_kind shelf, size_t size) {
    return arena_take(&in->result->shelves[shelf], size);
}

/* ---- plain_fields.c ---- */

/* Notes that whatever is defined in it was not read. */
void mark_unread(const reader *in, const node *item);

/* loose_fields, which also marks what it passes over as unread. */
bool gather_fields(const reader *in, const node *object, const vocabulary *names,
                   diagnostic_code unknown, const char *owner, node *found);

/* Stores the fields that the table alone can read, and returns false if one is faulty. */
bool store_fields(const reader *in, const field_table *table, const node *found, void *target);

/* Reports those that the table requires and that are absent. */
bool require_fields(const reader *in, const field_table *table, const node *found, place at);

/* Which of the first `count` fields is present, or NO_INDEX having reported that none or two are.
 * That none is goes unreported unless `all_known`. */
uint32_t one_field_of(const reader *in, const field_table *table, const node *found, uint32_t count,
                      const node *object, bool all_known);

/* Reports the field if it is present, as belonging only with another. */
void refuse_stray_field(const reader *in, const node *field_node, const char *belongs_with);

bool read_reference(const node *item, reference *out);
bool read_references(const reader *in, const node *list, reference_list *out);
bool read_range(const node *item, int64_t min, int64_t max, int64_t *low, int64_t *high);

/* Allows the warnings that `codes` lists in a stretch of the file, as diagnostics_allow does. */
void read_allow(const reader *in, const node *codes, place start, uint32_t end);

/* ---- requirements.c ---- */

/* From the nodes of the filters, in their order, into lists that must stay where they are. */
bool read_filters(const reader *in, const node *found, reference_list *filters);

/* An entry that has nothing yet but its kind. */
requirement blank_requirement(enum thorp_quantity quantity, place at);

requirement_list read_requirements(const reader *in, const node *list);

/* One entry of that kind, whose parts are the list's entries. NULL if there is none. */
requirement *read_requirement_group(const reader *in, const node *list,
                                    enum thorp_quantity quantity);

/* ---- gates.c, effects.c, properties.c ---- */

gate *read_gate(const reader *in, const node *found, bool all_known);

/* Makes room for more entries after those that the record has, and returns the first. */
requirement *append_requirements(const reader *in, record *owner, uint32_t count);

/* Returns how many costs there are. Each adds an effect and a requirement to the choice. */
uint32_t read_effects_and_costs(const reader *in, const node *list, const node *costs, record *out);

/* From the nodes of a layout's own fields. A missing one is reported at `at` if `all_known`. */
property_list read_properties(const reader *in, const layout *keys, const node *found, place at,
                              bool all_known);
property_list read_arguments(const reader *in, const reference *behavior, const node *args,
                             bool all_known);

/* ---- records.c, built_ins.c and conversations.c ---- */

/* A database's records are a list, an object keyed by ID, or a lone record. */
typedef struct entries {
    cursor at;
    bool keyed;
    bool refused;
} entries;

/* More than MAX_RECORDS are reported, and count as none. */
entries entries_of(const reader *in, const node *value_node);

/* Gathers the fields of the entry that the cursor is at; the first name must be `id`. Returns false
 * having reported that it has no usable ID. */
typedef struct entry_head {
    reference id;
    place start; /* of the entry, with its key */
    bool all_known;
} entry_head;
bool read_entry(const reader *in, const entries *list, const vocabulary *names,
                diagnostic_code unknown, const char *owner, node *found, entry_head *head);

/* Adds to the counts what the file has defined since the last call. */
void count_definitions(const reader *in);

/* NULL if it has no usable ID. */
record *read_record(const reader *in, uint32_t database_index, const entries *list);

/* A top-level key's value. */
void read_database(const reader *in, uint32_t database_index, const node *value_node);

/* Defines the records in a list, and returns false if one is faulty. A bare ID defines a
 * spawnpoint, but only mentions a choice. */
bool read_inner_records(const reader *in, uint32_t database_index, const node *value_node,
                        reference_list *out);

/* What a built-in database adds to a record. `found` has the nodes of its layout. */
void read_built_in(const reader *in, uint32_t database_index, const node *found, bool all_known,
                   record *out);

/* In these, `found` has the nodes of the database's own table. */
void read_opportunity(const reader *in, const node *found, bool has_text, bool all_known,
                      record *out);
void read_villager(const reader *in, const node *found, record *out);
void read_choice(const reader *in, const node *found, bool all_known, record *out);

/* ---- patches.c ---- */

void read_patches(const reader *in, const node *object);
void refuse_change_of_calendar(const reader *in, uint32_t database_index, place at);

/* ---- field_types.c ---- */

/* A field whose type is faulty is kept as an optional reference into NO_INDEX, and takes anything.
 * `taken` has the names that it may not use, and may be NULL. */
field_list read_field_types(const reader *in, const node *object, const layout *taken);
int compare_field_names(const void *left, const void *right);

/* ---- project.c and databases.c ---- */

typedef LIST(const char *) pattern_list;

/* `exclude`, `sheets` and `thorp` decide how all else is read, so they come first, and read_project
 * passes over them. read_release returns false if the content may use names that this tool does not
 * know.
 */
void read_patterns(const node *object, uint32_t field_index, pattern_list *patterns);
bool read_release(const node *object, release *written_for);
bool project_extends_any(const node *object);
void read_project(const reader *in, const node *object, project *out);

/* The value of a `databases` key, and the reader of the file that has it. */
typedef struct declaring_key {
    reader in;
    node value;
} declaring_key;

/* Adds the game's own databases and fields to the model, and fills in all but the behaviors. */
void declare_databases(model *content, declarations *declared, const declaring_key *keys,
                       uint32_t count);

#endif
