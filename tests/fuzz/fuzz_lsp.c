/* Feeds the language server. An input has parts with a form feed between them:
 *
 * - The first is a text to open, after a digit that chooses its file. Each kind of request is then
 *   made at its "|".
 * - Each other is a message, in which "@" stands for the folder's URI. One that does not start with
 *   a brace goes into the stream as it is, as a header would.
 *
 * The server is given its folder, so no input makes it read another. All that it sends must be
 * whole messages, and it must answer each request once. */
#include "base/memory.h"
#include "fuzz/tour.h"
#include "support/workshop.h"
#include "tools/lsp/positions.h"
#include "tools/lsp/server.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>

static const char *const files[] = {"more.json",     "more.thorp",      "villagers.csv",
                                    "locales/fr.po", "tests/more.play", "village.json"};

static workshop shop;
static buffer folder_uri;

static void close_shop(void) {
    workshop_close(&shop);
    buffer_free(&folder_uri);
}

static void open_shop(void) {
    workshop_open(&shop);
    workshop_write(
        &shop, "village.json",
        "{\"project\": {\"thorp\": \"1.1\", \"sheets\": \"*.csv\"}, \"villagers\": [\"ada\"],"
        " \"stats\": [\"coins\"], \"destinations\": {\"mill\": {\"spawnpoints\": \"door\"}},"
        " \"behaviors\": {\"give\": {\"fields\": {\"to\": \"villagers\"}}},"
        " \"choices\": {\"nod\": {\"text\": \"{coins}\"}}}");
    add_uri(&folder_uri, shop.path);
    atexit(close_shop);
}

/* Lets the server do all its work, and returns how many responses it has sent. */
static unsigned take_responses(language_server *server) {
    for (unsigned pause; server_has_work(server, &pause);) {
        server_work(server);
    }
    buffer *output = server_output(server);
    unsigned responses = 0;
    for (size_t offset = 0; offset < output->size;) {
        json_t *message = NULL;
        INSIST(take_message(output, &offset, &message) == FRAME_WHOLE && message);
        responses += !json_at(message, "method");
        json_decref(message);
    }
    buffer_truncate(output, 0);
    return responses;
}

static void ask(language_server *server, const char *method, json_t *params) {
    buffer message = {0};
    send_request(&message, "asked", method, json_incref(params));
    server_receive(server, message.bytes, message.size);
    buffer_free(&message);
    INSIST(take_responses(server) == 1);
}

static void initialize(language_server *server, bool is_able) {
    json_t *params = json_pack("{s{s{s{s{sb}}s{sb}s{sb}}s{s{sb}}}}", "capabilities", "textDocument",
                               "completion", "completionItem", "snippetSupport", is_able,
                               "documentSymbol", "hierarchicalDocumentSymbolSupport", is_able,
                               "publishDiagnostics", "relatedInformation", is_able, "workspace",
                               "workspaceEdit", "documentChanges", is_able);
    ask(server, "initialize", params);
    json_decref(params);
}

static void ask_everything(language_server *server, const char *uri, json_t *range) {
    static const char *const methods[] = {"textDocument/hover",      "textDocument/definition",
                                          "textDocument/references", "textDocument/documentSymbol",
                                          "textDocument/codeAction", "textDocument/rename",
                                          "textDocument/completion", "workspace/symbol"};
    json_t *params =
        json_pack("{s{ss}sOsOssss}", "textDocument", "uri", uri, "position",
                  json_at(range, "start"), "range", range, "newName", "n,\"w", "query", "a");
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        ask(server, methods[i], params);
    }
    json_decref(params);
}

static void try_text(language_server *server, const char *name, const char *bytes, size_t size) {
    const char *bar = memchr(bytes, '|', size);
    size_t cursor = bar ? (size_t)(bar - bytes) : size;
    buffer text = {0};
    buffer_add(&text, bytes, cursor);
    buffer_add(&text, bytes + cursor + !!bar, size - cursor - !!bar);
    buffer uri = {0};
    buffer_printf(&uri, "%s/%s", folder_uri.bytes, name);
    buffer message = {0};
    send_notification(&message, "textDocument/didOpen",
                      json_pack("{s{ssso}}", "textDocument", "uri", uri.bytes, "text",
                                text_as_json(buffer_text(&text))));
    server_receive(server, message.bytes, message.size);
    line_map lines = line_map_make(&text);
    json_t *range = range_as_json(&lines, (uint32_t)cursor, (uint32_t)size);
    ask_everything(server, uri.bytes, range);
    json_decref(range);
    line_map_free(&lines);
    buffer_free(&message);
    buffer_free(&uri);
    buffer_free(&text);
}

static void try_message(language_server *server, const char *bytes, size_t size) {
    buffer body = {0};
    for (size_t i = 0; i < size; i++) {
        buffer_add(&body, bytes[i] == '@' ? folder_uri.bytes : &bytes[i],
                   bytes[i] == '@' ? folder_uri.size : 1);
    }
    buffer stream = {0};
    if (size && *bytes == '{') {
        buffer_printf(&stream, "Content-Length: %zu\r\n\r\n", body.size);
    }
    buffer_add(&stream, buffer_text(&body), body.size);
    size_t half = stream.size / 2;
    server_receive(server, buffer_text(&stream), half);
    server_receive(server, buffer_text(&stream) + half, stream.size - half);
    take_responses(server);
    buffer_free(&stream);
    buffer_free(&body);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!shop.path[0]) {
        open_shop();
    }
    if (size == 0) {
        return 0;
    }
    language_server *server = server_create(&(server_options){.folder = shop.path, .threads = 1});
    initialize(server, size % 2);
    const char *end = (const char *)data + size;
    for (const char *part = (const char *)data + 1; part < end;) {
        const char *feed = memchr(part, '\f', (size_t)(end - part));
        size_t length = (size_t)((feed ? feed : end) - part);
        if (part == (const char *)data + 1) {
            try_text(server, files[data[0] % COUNT_OF(files)], part, length);
        } else {
            try_message(server, part, length);
        }
        part = feed ? feed + 1 : end;
    }
    server_destroy(server);
    return 0;
}
