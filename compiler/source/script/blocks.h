/* Turns what stands under a script's headers into tokens. */
#ifndef SOURCE_SCRIPT_BLOCKS_H
#define SOURCE_SCRIPT_BLOCKS_H

#include "source/script/outline.h"

typedef struct script_reader {
    script_scanner scan;
    source_document *document;
    outline all;
    uint32_t header;           /* of the record that is being read */
    uint32_t last_lost_header; /* it is in `lost` already */
    uint32_t depth;            /* of blocks */
    bool is_too_deep;          /* that has been reported for this record */
    LIST(source_token) guards; /* what the enclosing `if`s require */
} script_reader;

/* Reads a statement, with all that is under it. After a fault it returns false, and may
 * have left tokens. */
typedef bool statement_reader(script_reader *in, uint32_t index);

static inline statement *statement_at(const script_reader *in, uint32_t index) {
    return &in->all.items[index];
}

/* Reads the statement. After a fault it takes the tokens back, and adds the text to `lost`. */
bool attempt_statement(script_reader *in, uint32_t index, statement_reader *read);

/* Closes a container at the end of all that is under the statement. */
void close_with_body(script_reader *in, uint32_t opened, uint32_t index);

/* The list reaches from its first item to its last, and is left out if it has none. */
void close_gathered(script_reader *in, uint32_t opened);

/* Adds the members that the block gives, and returns whether none of it was lost. */
bool read_script_body(script_reader *in, uint32_t parent);

/* What follows the ID: a colon and a title, perhaps, and the block. */
bool read_title_and_body(script_reader *in, uint32_t index, const char *title_key);

/* A record from its ID on. `title_key` is the field that follows a colon. */
bool read_script_record(script_reader *in, uint32_t index, const char *title_key);

#endif
