/* The add-on's part of a model, as a small model of its own that the emit passes write like any
 * other. format/add_on.h says what it holds. */
#ifndef EMIT_ADD_ON_PART_H
#define EMIT_ADD_ON_PART_H

#include "model/add_on/add_on.h"

/* Its databases, indices and fields are those of the small model. */
typedef struct carried_field {
    uint32_t database;
    uint32_t target;
    uint32_t carrier;
    patched_field named;
} carried_field;

/* The add-on's translation of a text of its base. */
typedef struct foreign_text {
    uint64_t key;
    uint32_t database; /* NO_INDEX for the name of the project or of a database */
    uint32_t owner;
    uint32_t locale;
    const char *text;
} foreign_text;

typedef LIST(foreign_text) foreign_text_list;

typedef struct add_on_part {
    const model *whole;
    model content;
    index_list roles;            /* of enum item_role, for each item */
    LIST(carried_field) carried; /* in the pack's order */
    foreign_text_list foreign;
} add_on_part;

/* `whole` must be resolved and without errors, and outlast the part. */
void add_on_part_make(add_on_part *part, const model *whole);
void add_on_part_free(add_on_part *part);

/* foreign_texts.c. Their owners are records of `whole`. */
foreign_text_list find_foreign_texts(const model *whole);

#endif
