#include "base/characters.h"
#include "cli/folder.h"
#include "cli/new_folder.h"
#include "emit/forms.h"
#include "platform/platform.h"
#include "source/decode.h"
#include "source/spelling.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { FORM_SCRIPT, FORM_JSON };

typedef struct conversion {
    const pipeline *source;
    path_slice bases;
    const char *root; /* of the new folder */
    bool to_scripts;
    arena pool;
    hash_map paths;           /* that the new folder will have, in any letter case */
    LIST(unsaved_file) files; /* the new folder's inputs, with their bytes */
    index_list others;        /* the source's files that no bake reads */
    uint32_t converted;
} conversion;

/* ---- In memory ---- */

static bool needs_converting(const conversion *work, const source_file *file) {
    const char *dot = strrchr(file->path, '.');
    return file->kind == SOURCE_VILLAGE &&
           (work->to_scripts ? same_in_any_case(dot, ".json") : path_is_script(file->path));
}

static bool take_path(conversion *work, const char *path) {
    uint32_t count = (uint32_t)work->paths.count;
    return hash_map_add(&work->paths, caseless_hash(path), count) == count;
}

/* A folder may have talks.json and talks.thorp, and then gains talks-2.thorp. */
static const char *new_path(conversion *work, const char *path) {
    const char *extension = work->to_scripts ? "thorp" : "json";
    int stem = (int)(strrchr(path, '.') - path);
    buffer name = {0};
    buffer_printf(&name, "%.*s.%s", stem, path, extension);
    for (uint32_t number = 2; !take_path(work, name.bytes); number++) {
        buffer_truncate(&name, (size_t)stem);
        buffer_printf(&name, "-%" PRIu32 ".%s", number, extension);
    }
    const char *kept = arena_copy_text(&work->pool, name.bytes, name.size);
    buffer_free(&name);
    return kept;
}

static bool convert_text(const conversion *work, buffer *text) {
    buffer other = {0};
    bool is_done = decode_text(text, &(text_fault){0}) &&
                   (work->to_scripts ? json_to_script(text, &other)
                                     : script_to_json(&work->source->content, text, &other));
    buffer_free(text);
    *text = other;
    return is_done;
}

static exit_status read_whole(const source_file *file, buffer *bytes) {
    return platform_read_file(file->disk_path, SIZE_MAX / 2, bytes)
               ? EXIT_DONE
               : fail("cannot read %s: %s", file->disk_path, strerror(errno));
}

static exit_status add_input(conversion *work, const source_file *file) {
    buffer bytes = {0};
    const char *path = file->path;
    exit_status status = read_whole(file, &bytes);
    if (status == EXIT_DONE && needs_converting(work, file)) {
        path = new_path(work, path);
        work->converted++;
        if (!convert_text(work, &bytes)) {
            status = fail("%s changed while it was being read; try again", file->disk_path);
        }
    }
    const char *kept = arena_copy_text(&work->pool, buffer_text(&bytes), bytes.size);
    LIST_PUSH(work->files, (unsaved_file){path, kept, bytes.size});
    buffer_free(&bytes);
    return status;
}

/* A pipe, or a link to nothing, has nothing to copy. */
static bool has_bytes(const source_file *file) {
    file_status found;
    return platform_stat(file->disk_path, &found) && found.kind == FILE_REGULAR;
}

static exit_status plan(conversion *work) {
    const source_tree *tree = &work->source->tree;
    for (uint32_t i = 0; i < tree->files.count; i++) {
        if (!needs_converting(work, &tree->files.items[i])) {
            take_path(work, tree->files.items[i].path);
        }
    }
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (source_is_input(file)) {
            if (add_input(work, file) != EXIT_DONE) {
                return EXIT_FAULT;
            }
        } else if (has_bytes(file)) {
            LIST_PUSH(work->others, i);
        }
    }
    return EXIT_DONE;
}

/* A new name may meet a pattern of `exclude`, say, or be missed by an asset field. */
static exit_status prove_same_pack(const conversion *work) {
    pipeline trial;
    pipeline_options options = {.bases = work->bases,
                                .unsaved = {work->files.items, work->files.count}};
    const buffer *pack = &work->source->pack;
    bool is_same = read_folder(work->root, &options, &trial) == EXIT_DONE &&
                   trial.pack.size == pack->size &&
                   memcmp(trial.pack.bytes, pack->bytes, pack->size) == 0;
    pipeline_free(&trial);
    return is_same ? EXIT_DONE
                   : fail("no file was written, since the new ones would not give the same pack. "
                          "See whether \"exclude\", an asset field or a link depends on a name");
}

/* ---- On the disk ---- */

static exit_status write_file(const conversion *work, const char *name, const char *bytes,
                              size_t size) {
    buffer path = {0};
    buffer copy = {0};
    buffer_printf(&path, "%s/%s", work->root, name);
    buffer_add(&copy, bytes, size);
    make_folders_above(&path);
    exit_status status = write_output(NULL, path.bytes, &copy);
    buffer_free(&path);
    buffer_free(&copy);
    return status;
}

static exit_status write_folder(const conversion *work) {
    exit_status status = EXIT_DONE;
    for (uint32_t i = 0; status == EXIT_DONE && i < work->others.count; i++) {
        const source_file *file = &work->source->tree.files.items[work->others.items[i]];
        buffer bytes = {0};
        status = read_whole(file, &bytes);
        if (status == EXIT_DONE) {
            status = write_file(work, file->path, buffer_text(&bytes), bytes.size);
        }
        buffer_free(&bytes);
    }
    for (uint32_t i = 0; status == EXIT_DONE && i < work->files.count; i++) {
        const unsaved_file *file = &work->files.items[i];
        status = write_file(work, file->path, file->bytes, file->size);
    }
    return status == EXIT_DONE ? status
                               : fail("%s is not complete; delete it, and try again", work->root);
}

/* Whether the folder is `outer` or would lie in it, by any spelling or link. */
static bool lies_within(const char *folder, const char *outer) {
    file_status wanted;
    file_status found;
    buffer path = {0};
    bool is_within = false;
    if (platform_stat(outer, &wanted) && platform_absolute_path(folder, &path)) {
        for (char *slash;
             !platform_stat(path.bytes, &found) && (slash = strrchr(path.bytes, '/'));) {
            buffer_truncate(&path, (size_t)(slash - path.bytes));
        }
        for (file_status last = {0}; !is_within && platform_stat(path.bytes, &found) &&
                                     (found.node != last.node || found.device != last.device);) {
            is_within = found.node == wanted.node && found.device == wanted.device;
            last = found;
            buffer_add_text(&path, "/..");
        }
    }
    buffer_free(&path);
    return is_within;
}

static exit_status make_root(const char *root) {
    buffer path = {0};
    buffer_printf(&path, "%s/", root);
    make_folders_above(&path);
    buffer_free(&path);
    file_status found;
    return platform_stat(root, &found) ? EXIT_DONE : fail("cannot make the folder %s", root);
}

static exit_status convert(const pipeline *source, path_slice bases, const char *root,
                           bool to_scripts) {
    conversion work = {source, bases, root, to_scripts};
    bool is_done = plan(&work) == EXIT_DONE && make_root(root) == EXIT_DONE &&
                   prove_same_pack(&work) == EXIT_DONE && write_folder(&work) == EXIT_DONE;
    if (is_done) {
        printf("Wrote %s, which gives the same pack: %" PRIu32 " converted to %s, %" PRIu32
               " copied\n",
               root, work.converted, to_scripts ? "scripts" : "JSON",
               work.files.count - work.converted + work.others.count);
    }
    LIST_FREE(work.files);
    LIST_FREE(work.others);
    hash_map_free(&work.paths);
    arena_free(&work.pool);
    return is_done ? EXIT_DONE : EXIT_FAULT;
}

static exit_status run_convert(const invocation *call) {
    static const char *const forms[] = {[FORM_SCRIPT] = "script", [FORM_JSON] = "json", NULL};
    const char *root = option_text(call, "output");
    uint32_t form = FORM_SCRIPT;
    if (!option_word(call, "to", forms, &form)) {
        return EXIT_USAGE;
    }
    if (!option_given(call, "to") || !root || !*root || is_standard_output(root)) {
        return fail_usage(call, "convert needs --to, and a new folder after -o");
    }
    if (lies_within(root, call->operands[0])) {
        return fail("%s is within the content folder; name a new folder outside it", root);
    }
    if (expect_empty_folder(root, "write the content to") != EXIT_DONE) {
        return EXIT_FAULT;
    }
    pipeline source;
    exit_status status =
        read_folder(call->operands[0], &(pipeline_options){.bases = call->bases}, &source);
    if (status == EXIT_DONE) {
        status = convert(&source, call->bases, root, form == FORM_SCRIPT);
    }
    pipeline_free(&source);
    return status;
}

static const flag options[] = {
    {"to", "FORM", "script or json"},
    {"output", "OUT", "the folder to write, which must be new or empty", 'o'},
    BASE_FLAG,
    {0},
};

const command command_convert = {
    .name = "convert",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a content folder again, with its village files as scripts or as JSON",
    .details =
        "Comments are kept. All other files are copied, unless their names start with a dot.\n"
        "Nothing is written unless it gives the same pack.\n",
    .example = "thorp convert content --to script -o scripts\n",
    .options = options,
    .run = run_convert,
};
