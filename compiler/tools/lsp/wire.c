#include "tools/lsp/wire.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/utf16.h"
#include "tools/lsp/server.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADER = 4096, ESCAPE_BYTES = 6 };

/* ---- Receiving ---- */

/* Leaves the length alone if the line is another field. */
static bool read_field(const char *row, size_t size, long *length) {
    static const char name[] = "content-length:";
    for (size_t i = 0; name[i]; i++) {
        if (i == size || tolower((unsigned char)row[i]) != name[i]) {
            return memchr(row, ':', size) != NULL;
        }
    }
    const char *digits = row + strlen(name) + strspn(row + strlen(name), " \t");
    char *end = NULL;
    *length = isdigit((unsigned char)*digits) ? strtol(digits, &end, 10) : -1;
    return end && end + strspn(end, " \t") == row + size && *length <= MAX_MESSAGE_BYTES;
}

/* An editor's text may hold half a character, or bytes that are no UTF-8. Refusing such an edit
 * would leave the two sides with different texts. */
static json_t *parse_mended(const char *bytes, size_t size) {
    buffer text = {0};
    for (const char *at = bytes; at < bytes + size;) {
        add_character(&text, next_character(&at, bytes + size));
    }
    for (char *at = text.bytes; at && (at = strchr(at, '\\')) && at[1];) {
        int32_t unit = escaped_unit(at, "\\u");
        if (is_first_surrogate(unit) &&
            is_second_surrogate(escaped_unit(at + ESCAPE_BYTES, "\\u"))) {
            at += ESCAPE_BYTES;
        } else if (is_surrogate(unit)) {
            memset(at + 2, 'f', 3); /* U+FFFD */
            at[ESCAPE_BYTES - 1] = 'd';
        }
        at += 2;
    }
    json_t *message = json_loadb(buffer_text(&text), text.size, JSON_ALLOW_NUL, NULL);
    buffer_free(&text);
    return message;
}

frame_status take_message(const buffer *input, size_t *offset, json_t **message) {
    const char *start = buffer_text(input) + *offset;
    const char *end = buffer_text(input) + input->size;
    const char *row = start;
    long length = -1;
    for (size_t size = 1; size > 0;) {
        const char *feed = memchr(row, '\n', (size_t)(end - row));
        if ((feed ? feed : end) - start > LONGEST_HEADER) {
            return FRAME_FAULTY;
        }
        if (!feed) {
            return FRAME_UNFINISHED;
        }
        size = (size_t)(feed - row) - (feed > row && feed[-1] == '\r');
        if (size ? !read_field(row, size, &length) : length < 0) {
            return FRAME_FAULTY;
        }
        row = feed + 1;
    }
    if (end - row < length) {
        return FRAME_UNFINISHED;
    }
    *message = json_loadb(row, (size_t)length, JSON_ALLOW_NUL | JSON_DECODE_ANY, NULL);
    *message = *message ? *message : parse_mended(row, (size_t)length);
    *offset += (size_t)(row + length - start);
    return FRAME_WHOLE;
}

/* ---- Sending ---- */

static int add_piece(const char *bytes, size_t size, void *body) {
    buffer_add(body, bytes, size);
    return 0;
}

static void send_message(buffer *output, json_t *message) {
    buffer body = {0};
    if (json_object_set_new(message, "jsonrpc", json_string("2.0")) != 0 ||
        json_dump_callback(message, add_piece, &body, JSON_COMPACT) != 0) {
        memory_exhausted();
    }
    buffer_printf(output, "Content-Length: %zu\r\n\r\n", body.size);
    buffer_add(output, body.bytes, body.size);
    buffer_free(&body);
    json_decref(message);
}

void send_result(buffer *output, json_t *id, json_t *result) {
    send_message(output, json_pack("{sO?so?}", "id", id, "result", result));
}

void send_error(buffer *output, json_t *id, rpc_error code, const char *text) {
    send_message(output, json_pack("{sO?s{siso}}", "id", id, "error", "code", (int)code, "message",
                                   text_as_json(text)));
}

void send_notification(buffer *output, const char *method, json_t *params) {
    send_message(output, json_pack("{ssso}", "method", method, "params", params));
}

void send_request(buffer *output, const char *id, const char *method, json_t *params) {
    send_message(output, json_pack("{ssssso}", "id", id, "method", method, "params", params));
}

/* ---- Values ---- */

json_t *text_as_json(const char *text) {
    buffer mended = {0};
    add_mended(&mended, text);
    json_t *value = json_string_nocheck(buffer_text(&mended));
    buffer_free(&mended);
    return value;
}

json_t *json_at(const json_t *object, const char *path) {
    buffer key = {0};
    buffer_add(&key, path, strcspn(path, "."));
    json_t *found = json_object_get(object, buffer_text(&key));
    while (*(path += key.size)) {
        buffer_truncate(&key, 0);
        path++;
        buffer_add(&key, path, strcspn(path, "."));
        found = json_object_get(found, buffer_text(&key));
    }
    buffer_free(&key);
    return found;
}

const char *json_text_at(const json_t *object, const char *path) {
    return json_string_value(json_at(object, path));
}
