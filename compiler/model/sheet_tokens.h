/* A sheet's tokens, for the tools that work on files once the model is read. */
#ifndef MODEL_SHEET_TOKENS_H
#define MODEL_SHEET_TOKENS_H

#include "model/model.h"
#include "source/document.h"
#include "source/sheets/book.h"

/* Adds an object as a village file would have it, with a member for each tab that is a database. */
void add_sheet_tokens(const model *content, const sheet_book *book, source_document *document);

#endif
