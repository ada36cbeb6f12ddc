/* A script as a tree of statements: one for each line that is not blank or a comment. */
#ifndef SOURCE_SCRIPT_OUTLINE_H
#define SOURCE_SCRIPT_OUTLINE_H

#include "source/script/scanner.h"
#include "source/spelling.h"

typedef enum {
    STATEMENT_HEADER,     /* == opportunity sack */
    STATEMENT_FIELD,      /* once = true */
    STATEMENT_COSTS,      /* costs 5 coins */
    STATEMENT_ANY,        /* any fair or market */
    STATEMENT_REQUIRES,   /* requires trust >= 5 */
    STATEMENT_LINE,       /* ada: Hello.     > She waves. */
    STATEMENT_EFFECTS,    /* ~ coins += 1 */
    STATEMENT_IF,         /* if fair */
    STATEMENT_ELSE,       /* else     else if market */
    STATEMENT_CHOICE,     /* * help: Gladly. */
    STATEMENT_TOPIC,      /* topic nets */
    STATEMENT_OUTCOME,    /* outcome thanks */
    STATEMENT_SPAWNPOINT, /* spawnpoint door */
    STATEMENT_UNKNOWN,
    STATEMENT_REFUSED /* it cannot stand where it does, which has been reported */
} statement_kind;

typedef struct statement {
    const char *start; /* after its indentation */
    const char *end;   /* of its line */
    uint32_t indent;
    uint32_t after; /* the index of the first that is not under it */
    statement_kind kind;
} statement;

/* In the order of the file. The first stands for the file, and those before any header are under
 * it; a header has all up to the next. */
typedef LIST(statement) outline;

outline read_outline(script_scanner *scan);

/* Makes the scanner read this statement, from its start. */
void scan_statement(script_scanner *scan, const statement *next);

typedef enum { BLOCK_FILE, BLOCK_RECORD, BLOCK_LINE, BLOCK_IF, BLOCK_NONE } block_kind;

/* Refuses the statements directly under `parent` that cannot stand there, and returns a bit for
 * each kind that it has, those refused among them. */
uint32_t check_block(script_scanner *scan, outline *all, uint32_t parent, block_kind block);

/* A header's word for one record of a built-in database. The list is closed, so that it takes no
 * name from a game: a database that comes later goes by its own name. */
typedef struct record_word {
    word word;
    const char *database;
} record_word;

extern const vocabulary record_words;

/* For a database's name in any spelling; NULL if it has no such word. */
const char *record_word_of(const char *database);

/* The fields whose value runs to the end of the line, as a speaker's words do. */
extern const char *const fields_of_words[4];

#endif
