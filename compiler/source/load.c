/* Reads one file of the tree. */
#include "format/limits.h"
#include "platform/platform.h"
#include "source/decode.h"
#include "source/tree.h"

#include <errno.h>
#include <string.h>

bool source_load(const source_file *file, buffer *out) {
    if (!file->unsaved) {
        return platform_read_file(file->disk_path, MAX_FILE_BYTES, out);
    }
    if (file->unsaved->size > MAX_FILE_BYTES) {
        errno = EFBIG;
        return false;
    }
    buffer_add(out, file->unsaved->bytes, file->unsaved->size);
    return true;
}

static bool load(const source_tree *tree, uint32_t file, buffer *out, diagnostics *log) {
    source_file *entry = &tree->files.items[file];
    place at = {file, 0};
    entry->used = true;
    buffer_truncate(out, 0);
    if (entry->is_special) {
        report(log, CODE_UNREADABLE_FILE, at, "this is a pipe or a device, not a file");
        return false;
    }
    if (source_load(entry, out)) {
        return true;
    }
    if (errno == EFBIG) {
        report(log, CODE_LIMIT, at, "this file is larger than the limit of %d MiB",
               MAX_FILE_BYTES >> 20);
    } else if (errno == ENOENT) {
        report(log, CODE_UNREADABLE_FILE, at,
               "cannot read this file: it is gone, or is a link to nothing");
    } else {
        report(log, CODE_UNREADABLE_FILE, at, "cannot read this file: %s", strerror(errno));
    }
    return false;
}

static bool refuse(uint32_t file, const text_fault *fault, diagnostics *log) {
    place at = {file, (uint32_t)fault->offset};
    diagnostic_suggest(report(log, fault->code, at, "%s", fault->message), "%s", fault->suggestion);
    return false;
}

bool source_read_bytes(const source_tree *tree, uint32_t file, buffer *out, diagnostics *log) {
    text_fault fault;
    return load(tree, file, out, log) &&
           (check_not_pointer(out, &fault) || refuse(file, &fault, log));
}

bool source_read_text(const source_tree *tree, uint32_t file, buffer *out, diagnostics *log) {
    text_fault fault;
    return load(tree, file, out, log) && (decode_text(out, &fault) || refuse(file, &fault, log));
}
