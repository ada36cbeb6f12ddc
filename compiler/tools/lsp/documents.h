/* The texts that the editor has open, which count in place of the disk's. */
#ifndef TOOLS_LSP_DOCUMENTS_H
#define TOOLS_LSP_DOCUMENTS_H

#include "tools/lsp/positions.h"

typedef struct open_document {
    buffer uri; /* as the editor spells it */
    buffer path;
    buffer text;
    json_int_t version;
} open_document;

typedef LIST(open_document) document_list;

/* These pointers last until a document is opened or closed. Both may give NULL. */
open_document *document_at_path(const document_list *all, const char *path);
open_document *document_at_uri(const document_list *all, const char *uri);

/* From a TextDocumentItem. NULL if that is faulty, or is no file. */
open_document *documents_open(document_list *all, const json_t *item);
void documents_close(document_list *all, open_document *document);

/* Applies a TextDocumentContentChangeEvent. */
void document_change(open_document *document, const json_t *change);

#endif
