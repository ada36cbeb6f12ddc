/* JSON-RPC messages, each behind a header that gives its length. */
#ifndef TOOLS_LSP_WIRE_H
#define TOOLS_LSP_WIRE_H

#include "base/buffer.h"

#include <jansson.h>
#include <stdbool.h>

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002,
    RPC_REQUEST_FAILED = -32803
} rpc_error;

typedef enum { FRAME_WHOLE, FRAME_UNFINISHED, FRAME_FAULTY } frame_status;

/* Takes the message that starts at `*offset`, if it is whole, and moves past it. It comes as NULL
 * if it is not JSON. */
frame_status take_message(const buffer *input, size_t *offset, json_t **message);

/* Each takes over the value that it is given last. A NULL `id` or `result` is sent as null. */
void send_result(buffer *output, json_t *id, json_t *result);
void send_error(buffer *output, json_t *id, rpc_error code, const char *text);
void send_notification(buffer *output, const char *method, json_t *params);
void send_request(buffer *output, const char *id, const char *method, json_t *params);

/* Bytes that are not UTF-8 become U+FFFD. */
json_t *text_as_json(const char *text);

/* What lies at a path of keys, such as "textDocument.uri"; NULL if nothing does. */
json_t *json_at(const json_t *object, const char *path);
const char *json_text_at(const json_t *object, const char *path);

#endif
