/* What each key and plain value of a file means. It is worked out from the tokens and the field
 * tables alone, and so in the same way for every format, and for content with errors. */
#ifndef TOOLS_NAMES_OUTLINE_H
#define TOOLS_NAMES_OUTLINE_H

#include "tools/names/parsed_file.h"
#include "tools/names/tables.h"

typedef enum {
    MARK_KEY,        /* a field's or a database's name */
    MARK_DEFINITION, /* a record's own ID */
    MARK_MENTION,    /* an ID that refers to a record */
    MARK_VALUE       /* any other plain value */
} mark_role;

typedef struct mark {
    mark_role role;
    uint32_t start; /* with its quotes, if it has any */
    uint32_t end;
    const char *text;       /* an ID is trimmed and composed, as the model has it */
    const field_spec *spec; /* of its field; NULL for an unknown key */
    uint32_t database;      /* of a definition or a mention */
    bool is_in_phrase;      /* a condition, an effect or a cost */
    const char *prefix;     /* what is written before the ID, as in "choices/"; may be NULL */
    bool is_part;           /* of a string, as a placeholder's name is of its text */

    const field_table *table; /* of a key: all that its object may have */
    node holder;              /* a key's object, a definition's record, or a target's patch */
    bool is_keyed;            /* the definition or the target is the key of its holder */
    uint32_t parent;          /* of a definition: that of the record around it, or NO_INDEX */
} mark;

/* A record's definition comes before all else in it. What a format only implies has no mark, and
 * what it repeats, as a script does the condition of an `if`, has several. */
typedef LIST(mark) mark_list;

/* The marks last as long as the file and the tables. */
mark_list outline_file(const content_tables *tables, parsed_file *file);

/* The narrowest that holds the offset or ends at it, or NULL. */
const mark *mark_at(const mark_list *marks, uint32_t offset);

/* Whether it defines or mentions that record. */
bool mark_names(const mark *found, uint32_t database_index, const char *id);

/* Splits a mention's text, such as "choices/nod". Returns false if it names no database. */
bool take_database_prefix(const model *content, arena *pool, mark *found);

/* The member with that name in any spelling, even a blank one; or an absent node. */
node find_member(const node *object, const char *name);

#endif
