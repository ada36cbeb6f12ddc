/* The server's life, and which function each message goes to. */
#include "tools/lsp/server.h"

#include "tools/lsp/findings.h"
#include "tools/lsp/requests.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

enum { PAUSE_BEFORE_PROOFS_MS = 300, INCREMENTAL_SYNC = 2 };

typedef enum { BEFORE_INITIALIZE, SERVING, SHUT_DOWN } life_stage;

struct language_server {
    workspace space;
    buffer input;
    life_stage life;
    server_state state;
};

/* ---- The start ---- */

static json_t *capabilities(void) {
    return json_pack(
        "{s{sbsisb} s{s[ss]} sb sb sb sb sb s{s[s]} s{sb}}", "textDocumentSync", "openClose", true,
        "change", INCREMENTAL_SYNC, "save", true, "completionProvider", "triggerCharacters", "\"",
        "{", "hoverProvider", true, "definitionProvider", true, "referencesProvider", true,
        "documentSymbolProvider", true, "workspaceSymbolProvider", true, "codeActionProvider",
        "codeActionKinds", "quickfix", "renameProvider", "prepareProvider", true);
}

static json_t *initialize(language_server *server, const json_t *params) {
    server->life = SERVING;
    workspace_configure(&server->space, params);
    json_t *offered = capabilities();
    /* The protocol allows these options only to an editor that knows them. */
    const json_t *known = json_at(params, "capabilities.textDocument");
    if (!json_is_true(json_at(known, "rename.prepareSupport"))) {
        json_object_set_new(offered, "renameProvider", json_true());
    }
    if (!json_at(known, "codeAction.codeActionLiteralSupport")) {
        json_object_del(offered, "codeActionProvider");
    }
    return json_pack("{sos{ssss}}", "capabilities", offered, "serverInfo", "name", "thorp",
                     "version", release_name(CURRENT_RELEASE));
}

/* ---- Notifications ---- */

/* Any file may be an asset. */
static void on_initialized(workspace *space, const json_t *params) {
    (void)params;
    if (space->editor.file_watching) {
        send_request(&space->output, "watch", "client/registerCapability",
                     json_pack("{s[{sssss{s[{ss}]}}]}", "registrations", "id", "watch", "method",
                               "workspace/didChangeWatchedFiles", "registerOptions", "watchers",
                               "globPattern", "**/*"));
    }
}

static void on_open(workspace *space, const json_t *params) {
    open_document *document = documents_open(&space->documents, json_at(params, "textDocument"));
    if (!document) {
        return;
    }
    workspace_adopt(space, document);
    served_folder *folder = workspace_folder_of(space, document->path.bytes);
    if (folder) {
        move_findings(folder, document->path.bytes, NULL);
    }
    workspace_mark_changed(space, document->path.bytes);
}

static open_document *document_of(const workspace *space, const json_t *params) {
    return document_at_uri(&space->documents, json_text_at(params, "textDocument.uri"));
}

static void on_change(workspace *space, const json_t *params) {
    open_document *document = document_of(space, params);
    if (!document) {
        return;
    }
    served_folder *folder = workspace_folder_of(space, document->path.bytes);
    const json_t *changes = json_at(params, "contentChanges");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        document_change(document, json_array_get(changes, i));
        if (folder) {
            move_findings(folder, document->path.bytes, json_array_get(changes, i));
        }
    }
    document->version = json_integer_value(json_at(params, "textDocument.version"));
    workspace_mark_changed(space, document->path.bytes);
}

/* Most of what an editor reports bears on no content, so the folders see for themselves. */
static void on_files_changed(workspace *space, const json_t *params) {
    (void)params;
    for (uint32_t i = 0; i < space->folders.count; i++) {
        folder_look_at_disk(space->folders.items[i]);
    }
}

/* It may have just become content. */
static void on_save(workspace *space, const json_t *params) {
    const open_document *document = document_of(space, params);
    if (document) {
        workspace_adopt(space, document);
    }
    on_files_changed(space, params);
}

static void on_close(workspace *space, const json_t *params) {
    open_document *document = document_of(space, params);
    if (document) {
        workspace_mark_changed(space, document->path.bytes);
        documents_close(&space->documents, document);
    }
}

static void take_notification(language_server *server, const char *method, const json_t *params) {
    static const struct {
        const char *method;
        void (*take)(workspace *space, const json_t *params);
    } known[] = {
        {"initialized", on_initialized},
        {"textDocument/didOpen", on_open},
        {"textDocument/didChange", on_change},
        {"textDocument/didSave", on_save},
        {"textDocument/didClose", on_close},
        {"workspace/didChangeWatchedFiles", on_files_changed},
    };
    if (strcmp(method, "exit") == 0) {
        server->state = server->life == SHUT_DOWN ? SERVER_DONE : SERVER_ABORTED;
    }
    for (size_t i = 0; server->life == SERVING && i < COUNT_OF(known); i++) {
        if (strcmp(method, known[i].method) == 0) {
            known[i].take(&server->space, params);
        }
    }
}

/* ---- Requests ---- */

typedef enum { ABOUT_ALL, ABOUT_FILE, ABOUT_POSITION } request_subject;

typedef struct request_kind {
    const char *method;
    request_handler *answer;
    request_subject subject;
} request_kind;

static const request_kind *find_request_kind(const char *method) {
    static const request_kind known[] = {
        {"textDocument/completion", answer_completion, ABOUT_POSITION},
        {"textDocument/hover", answer_hover, ABOUT_POSITION},
        {"textDocument/definition", answer_definition, ABOUT_POSITION},
        {"textDocument/references", answer_references, ABOUT_POSITION},
        {"textDocument/prepareRename", answer_prepare_rename, ABOUT_POSITION},
        {"textDocument/rename", answer_rename, ABOUT_POSITION},
        {"textDocument/documentSymbol", answer_document_symbols, ABOUT_FILE},
        {"textDocument/codeAction", answer_code_actions, ABOUT_FILE},
        {"workspace/symbol", answer_workspace_symbols, ABOUT_ALL},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(method, known[i].method) == 0) {
            return &known[i];
        }
    }
    return NULL;
}

/* Returns false if the file is in no content folder. Not every editor reports changes on the disk.
 */
static bool find_file(request *asked, const char *uri, position at) {
    buffer path = {0};
    served_folder *folder =
        path_of_uri(uri, &path) ? workspace_folder_of(asked->space, path.bytes) : NULL;
    if (folder) {
        folder_look_at_disk(folder);
        folder_read(folder, &asked->space->documents);
    }
    uint32_t file = folder ? folder_find_file(folder, path.bytes) : NO_INDEX;
    buffer_free(&path);
    if (file != NO_INDEX) {
        asked->files = (view_set){asked->space, folder};
        asked->view = view_of(&asked->files, file);
        asked->offset = offset_at(&asked->view->lines, at);
    }
    return file != NO_INDEX;
}

static void answer(workspace *space, const request_kind *kind, json_t *id, const json_t *params) {
    const char *uri = json_text_at(params, "textDocument.uri");
    position at = {0};
    if ((kind->subject != ABOUT_ALL && !uri) ||
        (kind->subject == ABOUT_POSITION && !read_position(json_at(params, "position"), &at))) {
        send_error(&space->output, id, RPC_INVALID_PARAMS,
                   uri ? "the position needs a line and a character" : "the document needs a URI");
        return;
    }
    request asked = {space, params};
    bool can_answer = kind->subject == ABOUT_ALL || find_file(&asked, uri, at);
    json_t *result = can_answer ? kind->answer(&asked) : NULL;
    if (asked.failure.size) {
        send_error(&space->output, id, RPC_REQUEST_FAILED, asked.failure.bytes);
    } else {
        send_result(&space->output, id, result);
    }
    view_set_free(&asked.files);
    buffer_free(&asked.failure);
}

static void take_request(language_server *server, const char *method, json_t *id,
                         const json_t *params) {
    buffer *output = &server->space.output;
    const request_kind *kind = find_request_kind(method);
    bool initializes = strcmp(method, "initialize") == 0;
    if (server->life == BEFORE_INITIALIZE && initializes) {
        send_result(output, id, initialize(server, params));
    } else if (server->life == BEFORE_INITIALIZE) {
        send_error(output, id, RPC_NOT_INITIALIZED, "the first request must be initialize");
    } else if (server->life == SHUT_DOWN || initializes) {
        send_error(output, id, RPC_INVALID_REQUEST,
                   server->life == SHUT_DOWN ? "the server is shut down"
                                             : "the server is initialized already");
    } else if (strcmp(method, "shutdown") == 0) {
        server->life = SHUT_DOWN;
        send_result(output, id, NULL);
    } else if (kind) {
        answer(&server->space, kind, id, params);
    } else {
        send_error(output, id, RPC_METHOD_NOT_FOUND, "the server has no such method");
    }
}

static void take(language_server *server, const json_t *message) {
    const char *method = json_text_at(message, "method");
    json_t *id = json_at(message, "id");
    bool has_id = json_is_integer(id) || json_is_string(id);
    if (!message) {
        send_error(&server->space.output, NULL, RPC_PARSE_ERROR, "this message is not JSON");
    } else if (method && has_id) {
        take_request(server, method, id, json_at(message, "params"));
    } else if (method && !id) {
        take_notification(server, method, json_at(message, "params"));
    } else if (!json_at(message, "result") && !json_at(message, "error")) {
        send_error(&server->space.output, has_id ? id : NULL, RPC_INVALID_REQUEST,
                   "this is no request, notification or response");
    }
}

/* ---- For the host ---- */

language_server *server_create(const server_options *options) {
    language_server *server = memory_allocate_zeroed(1, sizeof *server);
    workspace_init(&server->space, options);
    return server;
}

void server_destroy(language_server *server) {
    workspace_free(&server->space);
    buffer_free(&server->input);
    free(server);
}

void server_receive(language_server *server, const char *bytes, size_t size) {
    buffer *input = &server->input;
    buffer_add(input, bytes, size);
    size_t used = 0;
    for (frame_status status = FRAME_WHOLE;
         status == FRAME_WHOLE && server->state == SERVER_RUNNING;) {
        json_t *message = NULL;
        status = take_message(input, &used, &message);
        if (status == FRAME_WHOLE) {
            take(server, message);
        } else if (status == FRAME_FAULTY) {
            server->state = SERVER_LOST;
        }
        json_decref(message);
    }
    if (used) {
        memmove(input->bytes, input->bytes + used, input->size - used);
        buffer_truncate(input, input->size - used);
    }
}

/* The one that the editor knows least of, or NULL if it knows all. */
static served_folder *next_to_publish(const language_server *server) {
    served_folder *next = NULL;
    for (uint32_t i = 0; server->life == SERVING && i < server->space.folders.count; i++) {
        served_folder *folder = server->space.folders.items[i];
        next = folder->published < (next ? next->published : FOLDER_PROVED) ? folder : next;
    }
    return next;
}

bool server_has_work(const language_server *server, unsigned *pause) {
    const served_folder *next = next_to_publish(server);
    *pause = next && next->published == FOLDER_READ ? PAUSE_BEFORE_PROOFS_MS : 0;
    return next != NULL;
}

void server_work(language_server *server) {
    served_folder *next = next_to_publish(server);
    if (next) {
        publish_findings(&server->space, next);
    }
}

buffer *server_output(language_server *server) {
    return &server->space.output;
}

server_state server_state_of(const language_server *server) {
    return server->state;
}
