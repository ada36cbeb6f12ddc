#include "cli/bake/request.h"

static exit_status run_bake(const invocation *call) {
    if (!option_given(call, "output")) {
        return fail_usage(call, "bake needs -o OUT.pack; `thorp check` writes nothing");
    }
    return check_or_bake(call);
}

static const flag options[] = {
    {"output", "OUT.pack", "where to write the pack (required)", 'o'},
    {"header", "F.h", "also write the IDs as C constants"},
    {"csharp", "F.cs", "also write the IDs as C# constants"},
    {"typescript", "F.ts", "also write the IDs as TypeScript constants and types"},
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
