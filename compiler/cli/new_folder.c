#include "cli/new_folder.h"

#include "platform/platform.h"

#include <errno.h>
#include <string.h>

exit_status expect_empty_folder(const char *root, const char *purpose) {
    arena pool = {0};
    name_list names = {0};
    exit_status status = EXIT_DONE;
    if (!platform_list_folder(root, &pool, &names) && errno != ENOENT) {
        status = fail("cannot %s %s: %s", purpose, root, strerror(errno));
    }
    for (uint32_t i = 0; i < names.count && status == EXIT_DONE; i++) {
        if (names.items[i][0] != '.') {
            status = fail("%s is not empty; name a new folder", root);
        }
    }
    LIST_FREE(names);
    arena_free(&pool);
    return status;
}

void make_folders_above(buffer *path) {
    for (char *slash = path->bytes; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        platform_make_folder(path->bytes);
        *slash = '/';
    }
}
