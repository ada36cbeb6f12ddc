#include "cli/cli.h"
#include "cli/source.h"
#include "platform/platform.h"
#include "tools/lsp/server.h"

static const flag options[] = {
    BASE_FLAG,
    {"stdio", NULL, "changes nothing; some editors always pass it"},
    {0},
};

static bool send_output(language_server *server) {
    buffer *output = server_output(server);
    bool is_sent = fwrite(buffer_text(output), 1, output->size, stdout) == output->size;
    buffer_truncate(output, 0);
    return fflush(stdout) == 0 && is_sent;
}

static void serve(language_server *server) {
    static char bytes[1 << 16];
    while (send_output(server) && server_state_of(server) == SERVER_RUNNING) {
        unsigned pause;
        if (server_has_work(server, &pause) && !platform_wait_for_input(pause)) {
            server_work(server);
            continue;
        }
        size_t size = platform_read_input(bytes, sizeof bytes);
        if (size == 0) {
            return;
        }
        server_receive(server, bytes, size);
    }
}

static exit_status run_lsp(const invocation *call) {
    const char *folder = call->operand_count ? call->operands[0] : NULL;
    if (call->bases.count && !folder) {
        return fail_usage(call, "--base needs the add-on's DIR");
    }
    if (folder && !is_folder(folder)) {
        return fail("%s is not a folder", folder);
    }
    if (platform_is_terminal(stdin)) {
        fputs("This is for an editor to start, and waits for its messages; Ctrl-C stops.\n",
              stderr);
    }
    language_server *server =
        server_create(&(server_options){.folder = folder, .bases = call->bases});
    serve(server);
    server_state state = server_state_of(server);
    server_destroy(server);
    if (state == SERVER_LOST) {
        return fail("the input is not the Language Server Protocol: a message needs a "
                    "Content-Length header, of at most %d MiB",
                    MAX_MESSAGE_BYTES >> 20);
    }
    return state == SERVER_ABORTED ? EXIT_FAULT : EXIT_DONE;
}

const command command_lsp = {
    .name = "lsp",
    .operands = "[DIR]",
    .max_operands = 1,
    .summary = "Serve an editor: diagnostics as you type, completion, references and renaming",
    .details = "Speaks the Language Server Protocol on the standard streams. Without DIR, it "
               "finds the\ncontent folder of each file that is opened.\n",
    .example = "thorp lsp content\n",
    .options = options,
    .run = run_lsp,
};
