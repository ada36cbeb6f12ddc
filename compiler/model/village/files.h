/* What is known of each village file. `project`, `databases` and `behaviors` may be in any of them,
 * and decide how the others are read, so each is first parsed and given a role. */
#ifndef MODEL_VILLAGE_FILES_H
#define MODEL_VILLAGE_FILES_H

#include "model/village/reader.h"

typedef enum { FILE_UNSEEN, FILE_PLAIN, FILE_DECLARING, FILE_BROKEN } file_role;

typedef struct village_file {
    file_role role;
    uint64_t size; /* as the tree had them when it was parsed */
    uint64_t modified;

    /* A plain file's tokens are dropped once it is read, if not before. Then `root` is absent. */
    source_document document;
    node root;

    /* What a broken file, or the lost part of a script, may be hiding. */
    bool may_declare;
    bool may_exclude;

    bool is_postponed; /* it seems to be excluded, and may be huge, so it is best never parsed */
    bool is_foreign;   /* named as a script, but without a header: it may be anything */

    file_result result;
    bool is_asset;   /* a .json file that has proved to be no content */
    bool is_current; /* the result is whole, had nothing to report, and can be used again */
} village_file;

struct village_cache {
    SLICE(village_file) files; /* one for each file of the tree */
    /* For each thread, what holds the results in a cache that serves only once. Without these each
     * result owns its memory, and can give it back. */
    SLICE(arena) stores;
    uint64_t paths_hash;
    uint64_t declarations_hash;
    bool overflowed; /* the last reading was given up, so the results are not whole */
};

/* Forgets what has changed since the cache was last used. Returns whether that is everything. */
bool cache_refresh(struct village_cache *cache, const source_tree *tree);

/* For a cache that serves only once, when the files to postpone are known. */
void cache_open_stores(struct village_cache *cache, const source_tree *tree, unsigned threads);

void cache_forget_results(struct village_cache *cache);
void file_forget_result(village_file *file);
void file_drop_tokens(village_file *file);

/* Gives a role to the village files outside any subfolder, and postpones those that their project
 * excludes. Returns the file that has it, or NO_INDEX; another may yet turn up. */
uint32_t assign_top_roles(struct village_cache *cache, const source_tree *tree, unsigned threads);

/* Whether the file is to be given a role now. */
bool awaits_role(const village_file *file, const source_file *source);

/* Parses it into its document, with `text` for scratch, and gives it its role. */
void parse_for_role(village_file *file, const source_tree *tree, uint32_t index, buffer *text,
                    diagnostics *discarded);

/* Then gives all the others their role, and applies the project's `exclude` to the tree. Returns
 * the file that has the project, or NO_INDEX. */
uint32_t assign_other_roles(struct village_cache *cache, source_tree *tree, unsigned threads,
                            diagnostics *log);

/* Reads a sheet's records, with `document` for its tokens. */
void read_sheet_file(const reader *in, uint32_t index, source_document *document);

/* Once the assets are known. */
void warn_of_unlisted_sheets(const declarations *declared, diagnostics *log);

/* The value of a top-level key in any spelling; absent if it is blank. */
node find_top_key(const village_file *file, const char *name);

#endif
