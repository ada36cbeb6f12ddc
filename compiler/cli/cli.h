/* What every command shares: its description, its options, and how it complains. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/buffer.h"
#include "driver/guard.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { EXIT_DONE = 0, EXIT_FAULT = 1, EXIT_USAGE = 2 } exit_status;

typedef struct flag {
    const char *name;  /* without the dashes */
    const char *value; /* how the help names its value; NULL for a switch */
    const char *help;
    char letter; /* its short form, if any */
} flag;

/* For every command that takes a content folder. */
#define BASE_FLAG                                                                                  \
    { "base", "PACK", "for an add-on: the game's pack; again for each add-on that it extends" }

typedef struct invocation invocation;

typedef struct command {
    const char *name;
    const char *operands; /* as the help shows them */
    int min_operands;
    int max_operands;
    const char *summary; /* one line */
    const char *details; /* may be NULL */
    const char *example; /* lines, each ending in a line feed */
    const flag *options; /* ends with an entry of zeroes; may be NULL */
    exit_status (*run)(const invocation *call);
} command;

enum { MAX_OPTIONS = 32 };

struct invocation {
    const command *command;
    char **operands;
    int operand_count;
    const char *values[MAX_OPTIONS]; /* by the option's position; NULL if it is absent */
    path_slice bases;                /* each --base */
    path_slice add_ons;              /* each --add-on; only these two may be given many times */
};

/* Parses the words from the command's name on, and runs it or shows its help. */
exit_status command_run(const command *chosen, int argc, char **argv);
void command_show_help(const command *chosen);

/* NULL if the option is absent. */
const char *option_text(const invocation *call, const char *name);
bool option_given(const invocation *call, const char *name);

/* Both leave the result alone if the option is absent, and return false, having complained, if its
 * value is wrong. `words` ends with NULL. */
bool option_number(const invocation *call, const char *name, uint32_t min, uint32_t max,
                   uint32_t *number);
bool option_word(const invocation *call, const char *name, const char *const *words,
                 uint32_t *index);

/* Keeps outputs off the bases. */
void guard_bases(output_guard *guard, path_slice bases);

/* --threads, by default one for each core. */
bool option_threads(const invocation *call, unsigned *threads);

/* Prints one line on standard error, in which no path or ID can steer a terminal. */
void remark(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same after "thorp: ". Each returns the status to exit with. */
exit_status fail(const char *format, ...) PRINTF_LIKE(1, 2);
exit_status fail_usage(const invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Only on a terminal, and not under NO_COLOR. */
bool wants_colour(FILE *stream);

/* Whether the path is "-" or a name such as /dev/stdout, so that nothing else may be printed. */
bool is_standard_output(const char *path);

/* Writes a whole file, or standard output if `path` is NULL or "-". `guard` holds what the command
 * reads, and is NULL if that is nothing. */
exit_status write_output(const output_guard *guard, const char *path, const buffer *bytes);

/* Complains as write_output would of a guarded file, for asking before a long job. */
exit_status check_output(const output_guard *guard, const char *path);

#endif
