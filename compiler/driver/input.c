#include "driver/input.h"

#include "format/container.h"
#include "format/limits.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

/* Reads as much as a header takes, or all of a shorter file. */
static bool read_start(const char *path, buffer *out) {
    FILE *file = platform_open(path, "rb");
    if (!file) {
        return false;
    }
    char start[sizeof(file_header)];
    buffer_add(out, start, fread(start, 1, sizeof start, file));
    bool is_read = !ferror(file);
    fclose(file);
    return is_read;
}

bool has_magic(const void *bytes, size_t size, const char *magic) {
    return size >= MAGIC_SIZE && memcmp(bytes, magic, MAGIC_SIZE) == 0;
}

bool file_has_magic(const char *path, const char *magic) {
    file_status status;
    buffer start = {0};
    bool has_it = platform_stat(path, &status) && status.kind == FILE_REGULAR &&
                  read_start(path, &start) && has_magic(start.bytes, start.size, magic);
    buffer_free(&start);
    return has_it;
}

static const char *read_pipe(const char *path, buffer *out) {
    if (!platform_read_file(path, MAX_PACK_BYTES, out)) {
        return strerror(errno);
    }
    return out->size ? NULL : "nothing was written to this pipe";
}

static const char *read_regular(const char *path, buffer *out) {
    bool is_ours = file_has_magic(path, PACK_MAGIC) || file_has_magic(path, SAVE_MAGIC);
    bool is_read = is_ours ? platform_read_file(path, MAX_PACK_BYTES, out) : read_start(path, out);
    return is_read ? NULL : strerror(errno);
}

const char *read_pack_or_save(const char *path, buffer *out) {
    file_status status;
    if (!platform_stat(path, &status)) {
        return strerror(errno);
    }
    switch (status.kind) {
    case FILE_REGULAR: return read_regular(path, out);
    case FILE_FOLDER: return strerror(EISDIR);
    default: return status.is_pipe ? read_pipe(path, out) : "it is not a file or a pipe";
    }
}
