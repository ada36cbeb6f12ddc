#include "cli/cli.h"

#include "base/characters.h"
#include "base/memory.h"
#include "diagnostics/nearest.h"
#include "platform/platform.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { FIRST_LONG_OPTION = 256, MAX_THREADS = 1024 };

static void say_after(const char *start, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static void say_after(const char *start, const char *format, va_list arguments) {
    buffer message = {0};
    buffer shown = {0};
    buffer_vprintf(&message, format, arguments);
    add_visible(&shown, buffer_text(&message));
    fprintf(stderr, "%s%s\n", start, buffer_text(&shown));
    buffer_free(&message);
    buffer_free(&shown);
}

void remark(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_after("", format, arguments);
    va_end(arguments);
}

exit_status fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_after("thorp: ", format, arguments);
    va_end(arguments);
    return EXIT_FAULT;
}

exit_status fail_usage(const invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_after("thorp: ", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try `thorp %s --help`.\n", call->command->name);
    return EXIT_USAGE;
}

bool wants_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return platform_is_terminal(stream) && !(no_colour && *no_colour);
}

bool is_standard_output(const char *path) {
    return path && (strcmp(path, "-") == 0 || platform_names_standard_output(path));
}

static bool names_a_file(const char *path) {
    return path && strcmp(path, "-") != 0;
}

static exit_status refuse_output(const char *path, const char *cause) {
    return cause ? fail("cannot write %s: %s", path, cause) : EXIT_DONE;
}

exit_status write_output(const output_guard *guard, const char *path, const buffer *bytes) {
    if (names_a_file(path)) {
        return refuse_output(path, guarded_write(guard, path, buffer_text(bytes), bytes->size));
    }
    fwrite(buffer_text(bytes), 1, bytes->size, stdout);
    return EXIT_DONE;
}

exit_status check_output(const output_guard *guard, const char *path) {
    return names_a_file(path) ? refuse_output(path, guard_objection(guard, path)) : EXIT_DONE;
}

static int count_options(const command *chosen) {
    int count = 0;
    while (chosen->options && chosen->options[count].name) {
        count++;
    }
    assert(count <= MAX_OPTIONS);
    return count;
}

static int option_width(const flag *entry) {
    return (int)(strlen(entry->name) + (entry->value ? strlen(entry->value) : 0));
}

static void show_option(const flag *entry, int widest) {
    if (entry->letter) {
        printf("  -%c, ", entry->letter);
    } else {
        fputs("      ", stdout);
    }
    printf("--%s %s%*s  %s\n", entry->name, entry->value ? entry->value : "",
           widest - option_width(entry), "", entry->help);
}

static void show_options(const command *chosen) {
    const flag help = {"help", NULL, "show this help", 'h'};
    int widest = option_width(&help);
    for (int i = 0; i < count_options(chosen); i++) {
        int width = option_width(&chosen->options[i]);
        widest = width > widest ? width : widest;
    }
    puts("\nOptions:");
    for (int i = 0; i < count_options(chosen); i++) {
        show_option(&chosen->options[i], widest);
    }
    show_option(&help, widest);
}

void command_show_help(const command *chosen) {
    printf("Usage: thorp %s %s [OPTIONS]\n\n%s.\n", chosen->name, chosen->operands,
           chosen->summary);
    if (chosen->details) {
        bool ends_line = chosen->details[strlen(chosen->details) - 1] == '\n';
        printf("\n%s%s", chosen->details, ends_line ? "" : "\n");
    }
    show_options(chosen);
    fputs("\nExample:\n", stdout);
    for (const char *line = chosen->example; *line; line += strcspn(line, "\n") + 1) {
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);
    }
}

/* A command's options as getopt_long wants them. */
typedef struct getopt_tables {
    struct option long_options[MAX_OPTIONS + 2];
    char letters[2 * MAX_OPTIONS + 3];
} getopt_tables;

static int option_code(const command *chosen, int index) {
    char letter = chosen->options[index].letter;
    return letter ? letter : FIRST_LONG_OPTION + index;
}

static getopt_tables make_tables(const command *chosen) {
    getopt_tables tables = {.long_options = {{"help", no_argument, NULL, 'h'}}, .letters = ":h"};
    size_t letter_count = strlen(tables.letters);
    for (int i = 0; i < count_options(chosen); i++) {
        const flag *entry = &chosen->options[i];
        int has_value = entry->value ? required_argument : no_argument;
        tables.long_options[i + 1] =
            (struct option){entry->name, has_value, NULL, option_code(chosen, i)};
        if (entry->letter) {
            tables.letters[letter_count++] = entry->letter;
        }
        if (entry->letter && entry->value) {
            tables.letters[letter_count++] = ':';
        }
    }
    return tables;
}

static void keep_value(invocation *call, int code) {
    for (int i = 0; i < count_options(call->command); i++) {
        if (option_code(call->command, i) != code) {
            continue;
        }
        call->values[i] = call->command->options[i].value ? optarg : "";
        if (strcmp(call->command->options[i].name, "base") == 0) {
            call->bases.items[call->bases.count++] = optarg;
        } else if (strcmp(call->command->options[i].name, "add-on") == 0) {
            call->add_ons.items[call->add_ons.count++] = optarg;
        }
    }
}

static const char *option_name(const void *options, uint32_t index) {
    return ((const flag *)options)[index].name;
}

/* `word` is the last that getopt_long has finished with: not the culprit, within "-xy". */
static exit_status refuse_option(const invocation *call, const char *word) {
    const command *chosen = call->command;
    if (optopt >= FIRST_LONG_OPTION || optopt == 'h') {
        return fail_usage(call, "%.*s takes no value", (int)strcspn(word, "="), word);
    }
    if (optopt > 0) {
        return fail_usage(call, "%s does not take -%c", chosen->name, optopt);
    }
    const char *name = word + strspn(word, "-");
    buffer written = {0};
    buffer_printf(&written, "%.*s", (int)strcspn(name, "="), name);
    const char *meant = nearest_word(buffer_text(&written), chosen->options,
                                     (uint32_t)count_options(chosen), option_name);
    buffer_free(&written);
    return meant ? fail_usage(call, "%s does not take %s; did you mean --%s?", chosen->name, word,
                              meant)
                 : fail_usage(call, "%s does not take %s", chosen->name, word);
}

static exit_status refuse_operands(const invocation *call) {
    const command *chosen = call->command;
    if (call->operand_count > chosen->max_operands) {
        return fail_usage(call, "%s takes %s, so \"%s\" is one too many", chosen->name,
                          chosen->operands, call->operands[chosen->max_operands]);
    }
    return fail_usage(call, "%s needs %s, as in `%.*s`", chosen->name, chosen->operands,
                      (int)strcspn(chosen->example, "\n"), chosen->example);
}

static exit_status parse_and_run(invocation call, int argc, char **argv) {
    const command *chosen = call.command;
    getopt_tables tables = make_tables(chosen);
    for (int code;
         (code = getopt_long(argc, argv, tables.letters, tables.long_options, NULL)) >= 0;) {
        switch (code) {
        case 'h': command_show_help(chosen); return EXIT_DONE;
        case ':': return fail_usage(&call, "%s needs a value", argv[optind - 1]);
        case '?': return refuse_option(&call, argv[optind - 1]);
        default: keep_value(&call, code);
        }
    }
    call.operands = argv + optind;
    call.operand_count = argc - optind;
    if (call.operand_count < chosen->min_operands || call.operand_count > chosen->max_operands) {
        return refuse_operands(&call);
    }
    return chosen->run(&call);
}

exit_status command_run(const command *chosen, int argc, char **argv) {
    const char **bases = memory_allocate((size_t)argc, sizeof *bases);
    const char **add_ons = memory_allocate((size_t)argc, sizeof *add_ons);
    exit_status status =
        parse_and_run((invocation){chosen, .bases = {bases}, .add_ons = {add_ons}}, argc, argv);
    free((void *)add_ons);
    free((void *)bases);
    return status;
}

void guard_bases(output_guard *guard, path_slice bases) {
    for (uint32_t i = 0; i < bases.count; i++) {
        guard_file(guard, bases.items[i], "it is a base of the add-on");
    }
}

const char *option_text(const invocation *call, const char *name) {
    for (int i = 0; i < count_options(call->command); i++) {
        if (strcmp(call->command->options[i].name, name) == 0) {
            return call->values[i];
        }
    }
    return NULL;
}

bool option_given(const invocation *call, const char *name) {
    return option_text(call, name) != NULL;
}

bool option_number(const invocation *call, const char *name, uint32_t min, uint32_t max,
                   uint32_t *number) {
    const char *text = option_text(call, name);
    if (!text) {
        return true;
    }
    unsigned long long parsed = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, "0123456789")] || parsed < min || parsed > max) {
        fail_usage(call, "--%s takes a whole number from %" PRIu32 " to %" PRIu32 ", not \"%s\"",
                   name, min, max, text);
        return false;
    }
    *number = (uint32_t)parsed;
    return true;
}

bool option_word(const invocation *call, const char *name, const char *const *words,
                 uint32_t *index) {
    const char *text = option_text(call, name);
    if (!text) {
        return true;
    }
    for (uint32_t i = 0; words[i]; i++) {
        if (strcmp(words[i], text) == 0) {
            *index = i;
            return true;
        }
    }
    buffer known = {0};
    for (uint32_t i = 0; words[i]; i++) {
        buffer_printf(&known, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    fail_usage(call, "--%s takes %s, not \"%s\"", name, buffer_text(&known), text);
    buffer_free(&known);
    return false;
}

bool option_threads(const invocation *call, unsigned *threads) {
    uint32_t count = platform_core_count();
    bool understood = option_number(call, "threads", 1, MAX_THREADS, &count);
    *threads = count;
    return understood;
}
