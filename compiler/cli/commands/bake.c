#include "cli/bake/request.h"
#include "cli/bake/watch.h"

static exit_status run_bake(const invocation *call) {
    bake_request request;
    if (!request_parse(call, &request)) {
        return EXIT_USAGE;
    }
    if (!request.outputs[OUTPUT_PACK]) {
        return fail_usage(call, "bake needs -o OUT.pack; `thorp check` writes nothing");
    }
    return option_given(call, "watch") ? watch_and_bake(&request) : request_run_once(&request);
}

static const flag options[] = {
    {"output", "OUT.pack", "where to write the pack (required)", 'o'},
    {"header", "F.h", "also write the IDs as C constants"},
    {"csharp", "F.cs", "also write the IDs as C# constants"},
    {"depfile", "F", "also write the inputs as rules for Make or Ninja"},
    {"embed-assets", NULL, "put sprites and other assets into the pack"},
    {"watch", NULL, "keep running, and bake again after each change"},
    CHECK_FLAGS,
    {0},
};

const command command_bake = {
    .name = "bake",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Compile a content folder into a pack",
    .details = "A bake that fails leaves the old pack as it was.\n",
    .example = "thorp bake content -o game.pack\nthorp bake content -o game.pack --header "
               "game_ids.h --watch\n",
    .options = options,
    .run = run_bake,
};
