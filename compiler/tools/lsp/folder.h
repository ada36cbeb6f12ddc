/* A content folder that is being served, and what was last read of it. */
#ifndef TOOLS_LSP_FOLDER_H
#define TOOLS_LSP_FOLDER_H

#include "driver/pipeline.h"
#include "platform/platform.h"
#include "tools/lsp/documents.h"
#include "tools/names/tables.h"

typedef enum {
    FOLDER_CHANGED, /* since it was read */
    FOLDER_READ,    /* it has every diagnostic but those of the proofs and of the pack */
    FOLDER_PROVED
} folder_stage;

typedef struct served_folder {
    buffer root;
    folder_stage stage;
    folder_stage published; /* the stage that the editor has been told of */
    json_t *findings;       /* the same: from a file's path to its diagnostics */

    name_list bases;
    uint64_t bases_stamp; /* of their files, when it was read */

    pipeline_options options;
    pipeline run; /* its log is NULL until it is read */
    content_tables tables;
    arena unsaved_pool; /* copies, since the editor's texts may change before the next reading */
} served_folder;

served_folder *folder_create(const char *root, unsigned threads);
void folder_destroy(served_folder *folder);

void folder_mark_changed(served_folder *folder);

/* Marks it as changed if the disk no longer has what was read. */
void folder_look_at_disk(served_folder *folder);

/* Each brings it up to that stage, reading only the files that have changed. */
void folder_read(served_folder *folder, const document_list *documents);
void folder_prove(served_folder *folder, const document_list *documents);

/* The index in its tree of the file with this absolute path, or NO_INDEX. */
uint32_t folder_find_file(const served_folder *folder, const char *path);

#endif
