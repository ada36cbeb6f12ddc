/* The files of a content folder. */
#ifndef SOURCE_TREE_H
#define SOURCE_TREE_H

#include "base/arena.h"
#include "base/buffer.h"
#include "diagnostics/diagnostics.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef SLICE(const char *) path_slice;

/* A scenario folder holds both an objects file and a steps file. Names match in any letter case. */
typedef enum {
    SOURCE_VILLAGE,          /* JSON or a script outside any scenario folder */
    SOURCE_SCENARIO_OBJECTS, /* objets.json or objects.json */
    SOURCE_SCENARIO_STEPS,   /* matrice.json or matrix.json */
    SOURCE_SCENARIO_STRAY,   /* any other of those in or below a scenario folder */
    SOURCE_SCENARIO_MENU,    /* ScenariosEnumeration.txt */
    SOURCE_TRANSLATION,      /* a .po file in locales */
    SOURCE_SHEET,            /* a .csv, .tsv or .xlsx file that `project.sheets` lists */
    SOURCE_OTHER             /* read only if something names it: assets and their .meta */
} source_kind;

/* Bytes that stand in for a file, as an editor has them before they are saved. */
typedef struct unsaved_file {
    const char *path; /* as a source_file's; the disk need not have it */
    const char *bytes;
    size_t size;
} unsaved_file;

typedef SLICE(const unsaved_file) unsaved_list;

typedef struct source_file {
    const char *path;      /* from the content folder, in NFC, with forward slashes */
    const char *disk_path; /* as the system knows it, beginning with the root as it was given */
    source_kind kind;
    bool excluded;
    bool is_special;  /* a pipe, socket or device, which is never opened */
    atomic_bool used; /* it has been found by name or read, so the bake depends on it */
    uint64_t size;
    uint64_t modified;           /* of an unsaved file, the hash of its bytes */
    const unsaved_file *unsaved; /* NULL if it is read from the disk */
} source_file;

/* A link to a folder that the tree holds under another path. */
typedef struct folder_alias {
    const char *path;
    const char *target;
} folder_alias;

typedef struct source_tree {
    const char *root;
    LIST(source_file) files;   /* by path, bytewise */
    LIST(source_file) folders; /* the same; the root's path is empty */
    LIST(folder_alias) aliases;
    LIST(const char *) patterns; /* those that were excluded */
    arena pool;
} source_tree;

/* Lists the folder: names that start with a dot are skipped, and links are followed, each folder
 * once. Returns false, having reported it, if the root cannot be listed. */
bool source_tree_scan(source_tree *tree, const char *root, diagnostics *log);

/* The same, with these files in place of the disk's or beside them. They must outlast the tree. */
bool source_tree_scan_with(source_tree *tree, const char *root, unsaved_list unsaved,
                           diagnostics *log);

/* Marks the files that match, as in .gitignore, and withdraws what was reported about them. An
 * excluded file's kind becomes SOURCE_OTHER. */
void source_tree_exclude(source_tree *tree, const char *const *patterns, uint32_t count,
                         diagnostics *log);

/* The file at exactly this path, or NO_INDEX. Excluded files are not found. */
uint32_t source_tree_find(const source_tree *tree, const char *path);

/* The same for an asset, which may be excluded: that only keeps a file from being read as content.
 */
uint32_t source_tree_find_asset(const source_tree *tree, const char *path);

/* The same among all files, without following links or making an input of it; or NULL. */
const source_file *source_tree_peek(const source_tree *tree, const char *path);

/* The same in any letter case, for saying what was probably meant. */
uint32_t source_tree_find_any_case(const source_tree *tree, const char *path);

/* Whether a change to the file could change the bake that has just run. */
bool source_is_input(const source_file *file);

/* What follows the last slash. */
const char *path_name(const char *path);

/* Whether a village file at this path is a script, and not JSON. */
bool path_is_script(const char *path);

/* Whether it starts as C:/ does. */
bool path_has_drive(const char *path);

void source_tree_free(source_tree *tree);

/* Adds the file's bytes as they are, or returns false with errno set. */
bool source_load(const source_file *file, buffer *out);

/* Both replace what `out` holds, may run on any thread, and return false having reported why. Both
 * refuse a Git LFS pointer and a file past the size limit. Text comes as valid UTF-8 with no BOM
 * and no NUL, and with line feeds for line ends; a merge conflict in it is refused. */
bool source_read_bytes(const source_tree *tree, uint32_t file, buffer *out, diagnostics *log);
bool source_read_text(const source_tree *tree, uint32_t file, buffer *out, diagnostics *log);

#endif
