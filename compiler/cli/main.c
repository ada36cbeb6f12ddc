/* Finds the command that was asked for, and runs it. */
#include "base/memory.h"
#include "cli/cli.h"
#include "diagnostics/nearest.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>
#include <thorp.h>

/* Each is defined in its own file under commands/. */
extern const command command_init, command_check, command_bake, command_play, command_test,
    command_link, command_replay, command_dump, command_diff, command_solve, command_simulate,
    command_prove, command_graph, command_web, command_strings, command_tag, command_rename,
    command_convert, command_schema, command_lsp;

static const command *const commands[] = {
    &command_init,     &command_check,  &command_bake,    &command_link,   &command_play,
    &command_test,     &command_replay, &command_dump,    &command_diff,   &command_solve,
    &command_simulate, &command_prove,  &command_graph,   &command_web,    &command_strings,
    &command_tag,      &command_rename, &command_convert, &command_schema, &command_lsp,
};

static void show_commands(FILE *stream) {
    fputs("Thorp compiles and plays content for games of village life.\n\n"
          "Usage: thorp COMMAND [OPTIONS]\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        fprintf(stream, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    }
    fputs("\n`thorp COMMAND --help` shows a command's options and an example.\n", stream);
}

static const char *command_name(const void *table, uint32_t index) {
    return ((const command *const *)table)[index]->name;
}

/* NULL, having complained, if there is none. */
static const command *find_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(word, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    const char *meant =
        nearest_word(word, (const void *)commands, COUNT_OF(commands), command_name);
    if (meant) {
        fail("there is no command \"%s\"; did you mean \"%s\"?", word, meant);
    } else {
        fail("there is no command \"%s\"; `thorp --help` lists them", word);
    }
    return NULL;
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static exit_status show_help(const char *topic) {
    if (!topic || asks_for_help(topic)) {
        show_commands(stdout);
        return EXIT_DONE;
    }
    const command *chosen = find_command(topic);
    if (!chosen) {
        return EXIT_USAGE;
    }
    command_show_help(chosen);
    return EXIT_DONE;
}

static exit_status dispatch(int argc, char **argv) {
    if (asks_for_help(argv[0])) {
        return show_help(argc > 1 ? argv[1] : NULL);
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("thorp %d.%d.%d\n", THORP_VERSION_MAJOR, THORP_VERSION_MINOR, THORP_VERSION_PATCH);
        return EXIT_DONE;
    }
    const command *chosen = find_command(argv[0]);
    return chosen ? command_run(chosen, argc, argv) : EXIT_USAGE;
}

/* Outputs are renamed into place only when whole, so stopping here leaves nothing half written. */
static void give_up_for_memory(void) {
    fputs("thorp: out of memory\n", stderr);
    _Exit(EXIT_FAULT);
}

int main(int argc, char **argv) {
    memory_on_exhaustion(give_up_for_memory);
    platform_start(&argc, &argv);
    if (argc < 2) {
        show_commands(stderr);
        return EXIT_USAGE;
    }
    exit_status status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = fail("cannot write to standard output: %s", strerror(errno));
    }
    return (int)status;
}
