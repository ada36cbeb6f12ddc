/* Reads JSON, with comments and trailing commas, into tokens. The scanner is our own because
 * jansson keeps no positions, knows no comments and words its errors for programmers. */
#ifndef SOURCE_JSON_H
#define SOURCE_JSON_H

#include "source/document.h"
#include "source/tree.h"

/* `text` is as source_read_text gives it, and is not needed afterwards. Returns false having
 * reported the first fault. An empty file gets a warning, and its root is absent. */
bool json_parse(source_document *document, const buffer *text, uint32_t file, node *root);

/* Reads the file and parses it. */
bool json_read_file(source_document *document, const source_tree *tree, uint32_t file, node *root);

#endif
