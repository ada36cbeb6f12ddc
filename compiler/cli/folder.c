#include "cli/folder.h"

#include "driver/render.h"
#include "platform/platform.h"

void print_diagnostics(const source_tree *tree, diagnostic_list entries) {
    render_style style = {.colour = wants_colour(stderr),
                          .width =
                              platform_is_terminal(stderr) ? platform_terminal_width(stderr) : 0};
    buffer text = {0};
    render_diagnostics(tree, entries, style, &text);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

exit_status read_folder(const char *path, const pipeline_options *options, pipeline *run) {
    if (pipeline_run(run, path, options)) {
        return EXIT_DONE;
    }
    print_diagnostics(&run->tree, diagnostics_settle_errors(run->log));
    return EXIT_FAULT;
}
