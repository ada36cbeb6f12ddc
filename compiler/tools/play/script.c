#include "tools/play/script.h"

#include "format/limits.h"
#include "platform/platform.h"
#include "source/decode.h"

#include <errno.h>
#include <string.h>

static exit_status decode_whole(script *input) {
    text_fault fault;
    input->is_whole = true;
    if (decode_text(&input->text, &fault)) {
        return EXIT_DONE;
    }
    size_t line = 1;
    for (size_t i = 0; i < fault.offset; i++) {
        line += input->text.bytes[i] == '\n';
    }
    return fail("%s:%zu: %s; %s", input->name, line, fault.message, fault.suggestion);
}

static exit_status read_whole(script *input) {
    char chunk[BUFSIZ];
    while (!feof(input->stream) && !ferror(input->stream)) {
        buffer_add(&input->text, chunk, fread(chunk, 1, sizeof chunk, input->stream));
        if (input->text.size > MAX_FILE_BYTES) {
            return fail("%s is past the limit of %d MiB", input->name, MAX_FILE_BYTES >> 20);
        }
    }
    return ferror(input->stream) ? EXIT_FAULT : decode_whole(input); /* closing says why */
}

/* Neither byte of that mark occurs in UTF-8. Whoever types at a terminal must not be waited for. */
static bool starts_as_utf16(FILE *stream) {
    if (platform_is_terminal(stream)) {
        return false;
    }
    int first = ungetc(getc(stream), stream);
    return first == 0xFF || first == 0xFE;
}

exit_status script_open(script *input, const char *path) {
    bool is_standard = strcmp(path, "-") == 0;
    *input = (script){.name = is_standard ? "standard input" : path,
                      .stream = is_standard ? stdin : platform_open(path, "rb")};
    if (!input->stream) {
        return fail("cannot read %s: %s", path, strerror(errno));
    }
    file_status status;
    bool is_file = !is_standard && platform_stat(path, &status) && status.kind == FILE_REGULAR;
    return is_file || starts_as_utf16(input->stream) ? read_whole(input) : EXIT_DONE;
}

static const char *next_kept_line(script *input) {
    if (input->offset >= input->text.size) {
        return NULL;
    }
    char *line = input->text.bytes + input->offset;
    size_t length = strcspn(line, "\n");
    line[length] = '\0';
    input->offset += length + 1;
    return line;
}

/* A line ends at CR too, without waiting to see whether LF follows. */
static const char *next_streamed_line(script *input, const char **fault) {
    int byte = getc(input->stream);
    if (input->after_return && byte == '\n') {
        byte = getc(input->stream);
    }
    if (byte == EOF) {
        return NULL;
    }
    buffer_truncate(&input->text, 0);
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc(input->stream)) {
        if (input->text.size <= MAX_TEXT_BYTES) {
            buffer_add_char(&input->text, (char)byte);
        }
    }
    input->after_return = byte == '\r';
    text_fault found;
    if (input->text.size > MAX_TEXT_BYTES) {
        *fault = "the line is past the limit of 1 MiB";
    } else if (!decode_text(&input->text, &found)) {
        *fault = found.message;
    }
    return buffer_text(&input->text);
}

const char *script_next_line(script *input, const char **fault) {
    *fault = NULL;
    return input->is_whole ? next_kept_line(input) : next_streamed_line(input, fault);
}

exit_status script_close(script *input) {
    exit_status status = input->stream && ferror(input->stream)
                             ? fail("cannot read %s: %s", input->name, strerror(errno))
                             : EXIT_DONE;
    if (input->stream && input->stream != stdin) {
        fclose(input->stream);
    }
    buffer_free(&input->text);
    return status;
}
