#include "emit/depfile.h"

#include <string.h>

/* No such file exists, and a rule that needs a missing file always runs. */
#define NEVER_THERE ".thorp-bake-always"

typedef struct rule_set {
    buffer *prerequisites;
    buffer empty_rules; /* one for each prerequisite, or Make would stop when it is deleted */
    const char *unlisted;
} rule_set;

/* Only the escapes that Make and Ninja both undo. */
static void add_escaped(buffer *out, const char *path) {
    bool has_drive = path_has_drive(path);
    for (const char *at = path; *at; at++) {
        bool is_drive_colon = has_drive && at == path + 1;
        if (*at == '$') {
            buffer_add_char(out, '$');
        } else if (strchr(" #:", *at) && !is_drive_colon) {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, *at);
    }
}

/* To Make, `;` starts a command, `%` a pattern and `=` a variable, and `name(member)` is an
 * archive. The last three do harm only once the file is deleted, so they pass in the root's own
 * path. */
static bool is_expressible(const char *path, const char *from_root) {
    size_t length = strlen(path);
    return !strpbrk(path, "\n\r\t;|") && !strpbrk(from_root, "%=\\") && length &&
           !strchr(")\\ :&", path[length - 1]);
}

static void add_prerequisite(rule_set *rules, const char *path) {
    buffer_add_text(rules->prerequisites, " \\\n  ");
    add_escaped(rules->prerequisites, path);
    buffer_add_char(&rules->empty_rules, '\n');
    add_escaped(&rules->empty_rules, path);
    buffer_add_text(&rules->empty_rules, ":\n");
}

static void add_file(rule_set *rules, const char *path, const char *from_root) {
    if (is_expressible(path, from_root)) {
        add_prerequisite(rules, path);
    } else {
        rules->unlisted = path;
    }
}

/* A name such as "Talks (old)" can be listed with "/." after it. */
static void add_folder(rule_set *rules, const source_file *folder) {
    buffer path = {0};
    buffer_printf(&path, "%s%s", folder->disk_path,
                  is_expressible(folder->disk_path, "") ? "" : "/.");
    if (is_expressible(buffer_text(&path), folder->path)) {
        add_prerequisite(rules, buffer_text(&path));
    } else {
        rules->unlisted = folder->disk_path;
    }
    buffer_free(&path);
}

const char *emit_depfile(const source_tree *tree, const char *target, path_slice packs,
                         buffer *out) {
    rule_set rules = {.prerequisites = out};
    add_escaped(out, target);
    buffer_add_char(out, ':');
    for (uint32_t i = 0; i < tree->folders.count; i++) {
        if (!tree->folders.items[i].excluded) {
            add_folder(&rules, &tree->folders.items[i]);
        }
    }
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (source_is_input(file)) {
            add_file(&rules, file->disk_path, file->path);
        }
    }
    for (uint32_t i = 0; i < packs.count; i++) {
        add_file(&rules, packs.items[i], "");
    }
    if (rules.unlisted) {
        add_prerequisite(&rules, NEVER_THERE);
    }
    buffer_printf(out, "\n%s", buffer_text(&rules.empty_rules));
    buffer_free(&rules.empty_rules);
    return rules.unlisted;
}
