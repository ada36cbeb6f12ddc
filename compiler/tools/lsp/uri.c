#include "tools/lsp/uri.h"

#include "source/tree.h"

#include <ctype.h>
#include <string.h>

static bool starts_with_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':' && strchr("/\\", path[2]);
}

static bool starts_in_any_case(const char *text, const char *start) {
    while (*start && tolower((unsigned char)*text) == tolower((unsigned char)*start)) {
        text++;
        start++;
    }
    return !*start;
}

static void add_unescaped(buffer *out, const char *at) {
    for (; *at && *at != '?' && *at != '#'; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            buffer_add_char(out, (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16));
            at += 2;
        } else {
            buffer_add_char(out, *at);
        }
    }
}

bool path_of_uri(const char *uri, buffer *path) {
    if (!uri || !starts_in_any_case(uri, "file:/")) {
        return false;
    }
    const char *at = uri + strlen("file:");
    if (starts_in_any_case(at, "//localhost/")) {
        at += strlen("//localhost");
    } else if (strncmp(at, "///", 3) == 0) {
        at += 2;
    }
    add_unescaped(path, at);
    if (strlen(path->bytes) != path->size) {
        return false;
    }
    size_t slashes = strspn(path->bytes, "/");
    if (starts_with_drive(path->bytes + slashes)) {
        memmove(path->bytes, path->bytes + slashes, path->size - slashes);
        buffer_truncate(path, path->size - slashes);
    }
    tidy_path(path);
    return true;
}

void add_uri(buffer *out, const char *path) {
    bool has_drive = starts_with_drive(path);
    buffer_add_text(out, has_drive ? "file:///" : strncmp(path, "//", 2) ? "file://" : "file:");
    for (const char *at = path; *at; at++) {
        bool is_plain = !(*at & 0x80) && (isalnum((unsigned char)*at) || strchr("/-._~", *at));
        if (is_plain || (has_drive && at == path + 1)) {
            buffer_add_char(out, *at);
        } else {
            buffer_printf(out, "%%%02X", (unsigned char)*at);
        }
    }
}

void tidy_path(buffer *path) {
    const char *at = buffer_text(path);
    buffer tidy = {0};
    bool has_drive = starts_with_drive(at);
    if (has_drive) {
        buffer_printf(&tidy, "%c:", tolower((unsigned char)*at));
        at += 2;
    } else if (strspn(at, "/") == 2) {
        buffer_add_char(&tidy, '/');
    }
    size_t root = tidy.size;
    const char *slashes = has_drive ? "/\\" : "/";
    for (size_t length; (length = strcspn(at += strspn(at, slashes), slashes)); at += length) {
        if (length == 2 && strncmp(at, "..", 2) == 0) {
            buffer_truncate(
                &tidy, tidy.size > root ? (size_t)(path_name(tidy.bytes) - 1 - tidy.bytes) : root);
        } else if (length > 1 || *at != '.') {
            buffer_printf(&tidy, "/%.*s", (int)length, at);
        }
    }
    buffer_add_text(&tidy, tidy.size == root ? "/" : "");
    buffer_free(path);
    *path = tidy;
}

const char *path_within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    bool starts_so = starts_with_drive(folder) ? starts_in_any_case(path, folder)
                                               : strncmp(path, folder, length) == 0;
    if (!starts_so || length == 0) {
        return NULL;
    }
    const char *rest = path + length - (folder[length - 1] == '/');
    return *rest == '/' && rest[1] ? rest + 1 : NULL;
}

bool is_same_path(const char *left, const char *right) {
    return strlen(left) == strlen(right) &&
           (starts_with_drive(left) ? starts_in_any_case(left, right) : strcmp(left, right) == 0);
}
