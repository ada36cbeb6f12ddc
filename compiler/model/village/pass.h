/* One reading of all the village files, as its parts share it. */
#ifndef MODEL_VILLAGE_PASS_H
#define MODEL_VILLAGE_PASS_H

#include "model/village/files.h"

typedef struct worker {
    buffer text;
    source_document spare; /* lends its memory to each file in turn */
    recent_ids recent;
    arena scratch;
} worker;

typedef struct village_pass {
    model *content;
    village_file *files;
    uint32_t file_count;
    diagnostics *log;
    declarations declared;
    uint32_t project_file;
    bool exclusions_unknown; /* the project seems to be in a broken file */
    record_counts *counts;
    worker *workers;
    unsigned threads;
} village_pass;

static inline bool is_sheet(const village_pass *pass, uint32_t index) {
    return pass->content->tree->files.items[index].kind == SOURCE_SHEET;
}

static inline bool is_village_file(const village_pass *pass, uint32_t index) {
    return pass->content->tree->files.items[index].kind == SOURCE_VILLAGE || is_sheet(pass, index);
}

static inline bool has_role(const village_pass *pass, uint32_t index, file_role role) {
    return is_village_file(pass, index) && pass->files[index].role == role;
}

reader reader_for(const village_pass *pass, uint32_t index, unsigned worker_index);

/* declarations.c: the project, the databases and the behaviors, from the files that have a role. */
void read_declarations(village_pass *pass);

/* gather.c: puts what was read into the model, in the order of the files. */
void gather_results(const village_pass *pass);

#endif
