/* The requests about content. Each returns its result, which may be NULL. */
#ifndef TOOLS_LSP_REQUESTS_H
#define TOOLS_LSP_REQUESTS_H

#include "tools/lsp/views.h"

typedef struct request {
    workspace *space;
    const json_t *params;
    buffer failure; /* if it has any text, that is sent in place of the result */

    /* Of a request about one file, whose folder has been read. */
    view_set files;
    file_view *view;
    uint32_t offset; /* of its position, if it has one */
} request;

typedef json_t *request_handler(request *asked);

/* navigation.c */
request_handler answer_hover, answer_definition, answer_references;

/* The definition or the mention at the position, or NULL. */
const mark *id_at_position(request *asked);

/* Adds what a reader would like to know of a record, as plain text. */
void describe_record(const model *content, uint32_t database_index, const record *item,
                     buffer *out);

/* symbols.c */
request_handler answer_document_symbols, answer_workspace_symbols;

/* Whether the typed letters stand in the name in their order, in any case. */
bool matches_typed(const char *name, const char *typed);

/* completion.c */
request_handler answer_completion;

/* edits.c */
request_handler answer_code_actions, answer_prepare_rename, answer_rename;

#endif
