#include "tools/play/script.h"

#include "format/limits.h"
#include "platform/platform.h"
#include "source/decode.h"

#include <errno.h>
#include <string.h>

static bool decode_whole(script *input, buffer *error) {
    text_fault fault;
    input->is_whole = true;
    if (decode_text(&input->text, &fault)) {
        return true;
    }
    size_t line = 1;
    for (size_t i = 0; i < fault.offset; i++) {
        line += input->text.bytes[i] == '\n';
    }
    return fail_with(error, "%s:%zu: %s; %s", input->name, line, fault.message, fault.suggestion);
}

static bool read_whole(script *input, buffer *error) {
    char chunk[BUFSIZ];
    while (!feof(input->stream) && !ferror(input->stream)) {
        buffer_add(&input->text, chunk, fread(chunk, 1, sizeof chunk, input->stream));
        if (input->text.size > MAX_FILE_BYTES) {
            return fail_with(error, "%s is past the limit of %d MiB", input->name,
                             MAX_FILE_BYTES >> 20);
        }
    }
    return ferror(input->stream)
               ? fail_with(error, "cannot read %s: %s", input->name, strerror(errno))
               : decode_whole(input, error);
}

/* Neither byte of that mark occurs in UTF-8. Whoever types at a terminal must not be waited for. */
static bool starts_as_utf16(FILE *stream) {
    if (platform_is_terminal(stream)) {
        return false;
    }
    int first = ungetc(getc(stream), stream);
    return first == 0xFF || first == 0xFE;
}

bool script_open(script *input, const char *name, FILE *stream, bool is_regular_file,
                 buffer *error) {
    *input = (script){.name = name, .stream = stream};
    return is_regular_file || starts_as_utf16(stream) ? read_whole(input, error) : true;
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

void script_close(script *input) {
    buffer_free(&input->text);
}
