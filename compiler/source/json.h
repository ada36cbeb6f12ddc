/* One JSON file as jansson has parsed it, with a place for every key and value. */
#ifndef SOURCE_JSON_H
#define SOURCE_JSON_H

#include "source/json_scan.h"
#include "source/tree.h"

/* IDs lately put in the pool. Most mentions repeat one of them, and then share its copy. */
typedef struct recent_ids {
    const char *by_hash[2048];
} recent_ids;

/* Set `log` and `pool`, and leave the rest zero. One document can read many files in turn, on one
 * thread at a time; its nodes last until the next. */
typedef struct json_document {
    diagnostics *log;
    arena *pool; /* where the readers of loose.h keep the strings that they return */
    uint32_t file;
    buffer text;
    json_outline outline;
    arena values; /* of the node that was last loaded */
    arena scraps; /* keys and plain values that were met outside it */
    uint32_t key_prefix;
    struct recent_ids *recent; /* may be NULL */
} json_document;

/* A value. All zeroes is an absent one. */
typedef struct node {
    json_document *document;
    struct json_t *json; /* NULL in a list or object that is not loaded */
    const json_token *token;
    const char *key; /* as written; a list's items have the list's, and the root has NULL */
} node;

typedef enum {
    NODE_ABSENT,
    NODE_NULL,
    NODE_BOOLEAN,
    NODE_NUMBER,
    NODE_STRING,
    NODE_LIST,
    NODE_OBJECT
} node_kind;

/* Call before any thread uses jansson; model_init does. Other uses of jansson go on as before. */
void json_prepare(void);

/* Returns false having reported why. An empty file gets a warning, and its root is absent. */
bool json_read_file(json_document *document, const source_tree *tree, uint32_t file, node *root);

/* The same for what `document->text` already holds. */
bool json_parse(json_document *document, uint32_t file, node *root);

/* As json_parse, for large files: jansson's tree takes 15 times the text, so none is built yet.
 * Every node can be walked as it is, but loading it first is much faster. */
bool json_open(json_document *document, uint32_t file, node *root);

/* Ends the life of the node that was last loaded from that document, and of all inside it. */
void node_load(node *item);

void json_document_free(json_document *document);

static inline bool node_present(const node *item) {
    return item->token != NULL;
}

static inline node_kind node_kind_of(const node *item) {
    if (!node_present(item)) {
        return NODE_ABSENT;
    }
    switch (item->document->text.bytes[item->token->offset]) {
    case '"': return NODE_STRING;
    case '{': return NODE_OBJECT;
    case '[': return NODE_LIST;
    case 'n': return NODE_NULL;
    case 't':
    case 'f': return NODE_BOOLEAN;
    default: return NODE_NUMBER;
    }
}

static inline place node_place(const node *item) {
    return (place){item->document->file, item->token->offset};
}

/* Of a member of an object. */
static inline place node_key_place(const node *member) {
    return (place){member->document->file, member->token[-1].offset};
}

/* The offset of whatever comes after it. */
static inline uint32_t node_end(const node *item) {
    return item->token[item->token->span].offset;
}

/* A string's characters, or a number, true or false as written; otherwise NULL. */
const char *node_text(const node *item, size_t *length);

/* Walks in the order of the file:
 *
 *     for (cursor at = node_members(&object); cursor_next(&at);) use(at.item.key, &at.item);
 */
typedef struct cursor {
    node item;
    uint32_t index; /* of `item` */
    uint32_t count;
    node_kind kind; /* of the container; NODE_ABSENT for a lone value */
    struct json_t *container;
    void *member;
    const json_token *next;
} cursor;

/* An object's members; anything else has none. A key that is given twice comes twice, and it is for
 * the caller to report that, as loose_fields does. */
cursor node_members(const node *object);

/* A list's items. Any other value counts as a list of itself, and an absent one as empty. */
cursor node_items(const node *list);

bool cursor_next(cursor *at);

#endif
