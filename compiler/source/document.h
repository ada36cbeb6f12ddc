/* One file as tokens: what the reader of every source format gives, and all that the model reads.
 */
#ifndef SOURCE_DOCUMENT_H
#define SOURCE_DOCUMENT_H

#include "base/arena.h"
#include "diagnostics/diagnostics.h"

#include <string.h>

typedef enum {
    NODE_ABSENT,
    NODE_NULL,
    NODE_BOOLEAN,
    NODE_NUMBER,
    NODE_STRING,
    NODE_LIST,
    NODE_OBJECT
} node_kind;

/* The largest file has fewer bytes than this, even once it is converted from UTF-16. */
enum { MAX_TOKEN_LENGTH = (1 << 29) - 1 };

/* A key or a value. A list's items follow its token; so do an object's keys, which are strings, and
 * its values, in turn. */
typedef struct source_token {
    uint32_t start; /* where it is written, as the offset of a place */
    uint32_t end;   /* the offset after its last byte */
    union {
        uint32_t text; /* of a plain value: an offset into the document's `texts` */
        uint32_t span; /* of a list or object: how many tokens it covers, itself included */
    };
    unsigned length : 29; /* the bytes of its text, or the number of its items or members */
    unsigned kind : 3;    /* a node_kind */
} source_token;

/* IDs lately put in the pool. Most mentions repeat one of them, and then share its copy. */
typedef struct recent_ids {
    const char *by_hash[2048];
} recent_ids;

/* Set `log` and `pool`, and leave the rest zero. One document can hold many files in turn; its
 * nodes last until the next. */
typedef struct source_document {
    diagnostics *log;
    arena *pool;        /* where the readers of loose.h keep the strings that they return */
    recent_ids *recent; /* may be NULL */
    uint32_t file;
    LIST(source_token) tokens;
    buffer texts;    /* of the tokens, each with a NUL after it */
    bool ends_early; /* after a fault: the rest of the file may have been lost */
    buffer lost;     /* what a reader that goes on after a fault has had to leave out */
} source_document;

/* ---- Writing, for the reader of a format ---- */

/* Forgets the tokens, but keeps their memory. */
void document_begin(source_document *document, uint32_t file);

/* Adds a key or a plain value. `text` is what it means, in valid UTF-8 without a NUL: a string's
 * characters, a number in JSON's form, or true, false or null. */
void document_add(source_document *document, node_kind kind, uint32_t start, uint32_t end,
                  const char *text, size_t length);

/* The same, for a text that has been put after the end of `texts`, with room for two bytes more. */
static inline void document_add_copied(source_document *document, node_kind kind, uint32_t start,
                                       uint32_t end, size_t length) {
    buffer *texts = &document->texts;
    source_token token = {.start = start,
                          .end = end,
                          .text = (uint32_t)texts->size,
                          .length = length & MAX_TOKEN_LENGTH,
                          .kind = kind};
    LIST_PUSH(document->tokens, token);
    memset(texts->bytes + texts->size + length, '\0', 2);
    texts->size += length + 1;
}

/* Begins a list or an object, and returns its token's index, for document_close. */
uint32_t document_open(source_document *document, node_kind kind, uint32_t start);
void document_close(source_document *document, uint32_t opened, uint32_t end);

/* The same, for a reader that has counted its items or members. */
void document_close_counted(source_document *document, uint32_t opened, uint32_t end,
                            uint32_t count);

/* Adds a member that stands for whatever the open object has lost to a fault, so that no field is
 * then reported as missing. To all but node_is_gap it is a blank note. */
void document_add_gap(source_document *document, uint32_t at);

/* Gives back the memory that the tokens do not need, for a document that is to be kept. */
void document_shrink(source_document *document);

/* Exchanges the tokens, so that a document can use the memory that another has done with. */
void document_trade_memory(source_document *one, source_document *other);

/* How many bytes the tokens need. */
size_t document_size(const source_document *document);

void document_free(source_document *document);

/* ---- Reading ---- */

/* A value. All zeroes is an absent one. */
typedef struct node {
    source_document *document;
    const source_token *token;
    const char *key; /* as written; a list's items have the list's, and the root has NULL */
} node;

/* Absent if the file is empty. */
node document_root(source_document *document);

static inline bool node_present(const node *item) {
    return item->token != NULL;
}

static inline node_kind node_kind_of(const node *item) {
    return node_present(item) ? (node_kind)item->token->kind : NODE_ABSENT;
}

static inline place node_place(const node *item) {
    return (place){item->document->file, item->token->start};
}

/* Of a member of an object. */
static inline place node_key_place(const node *member) {
    return (place){member->document->file, member->token[-1].start};
}

static inline bool node_is_gap(const node *member) {
    return member->token[-1].kind == NODE_ABSENT;
}

/* The offset after its last byte. */
static inline uint32_t node_end(const node *item) {
    return item->token->end;
}

/* A string's characters, or a number, true or false as written; otherwise NULL. */
static inline const char *node_text(const node *item, size_t *length) {
    node_kind kind = node_kind_of(item);
    bool has_text = kind == NODE_STRING || kind == NODE_NUMBER || kind == NODE_BOOLEAN;
    *length = has_text ? item->token->length : 0;
    return has_text ? item->document->texts.bytes + item->token->text : NULL;
}

/* Adds all that the value says as one line, which is the same however the value is laid out. Keys
 * and plain values stand in it as words, with punctuation between them. */
void node_flatten(const node *item, buffer *out);

/* Walks in the order of the file:
 *
 *     for (cursor at = node_members(&object); cursor_next(&at);) use(at.item.key, &at.item);
 */
typedef struct cursor {
    node item;
    uint32_t index; /* of `item` */
    uint32_t count;
    node_kind kind; /* of the container; NODE_ABSENT for a lone value */
    const source_token *next;
} cursor;

/* An object's members; anything else has none. A key that is given twice comes twice, and it is for
 * the caller to report that, as loose_fields does. */
static inline cursor node_members(const node *object) {
    if (node_kind_of(object) != NODE_OBJECT) {
        return (cursor){.index = NO_INDEX};
    }
    return (cursor){*object, NO_INDEX, object->token->length, NODE_OBJECT, object->token + 1};
}

/* A list's items. Any other value counts as a list of itself, and an absent one as empty. */
static inline cursor node_items(const node *list) {
    if (node_kind_of(list) != NODE_LIST) {
        return (cursor){*list, NO_INDEX, node_present(list) ? 1 : 0, NODE_ABSENT, list->token};
    }
    return (cursor){*list, NO_INDEX, list->token->length, NODE_LIST, list->token + 1};
}

/* Keeps members of one file beyond its tokens, in a document that holds nothing else. They lose
 * their node_key_place. */
void document_copy_member(source_document *document, const node *member);

static inline cursor copied_members(source_document *document, uint32_t count) {
    return (cursor){{document}, NO_INDEX, count, NODE_OBJECT, document->tokens.items};
}

static inline bool token_is_container(const source_token *token) {
    return token->kind >= NODE_LIST;
}

/* The token after this one and all that is inside it. */
static inline const source_token *token_after(const source_token *token) {
    return token + (token_is_container(token) ? token->span : 1);
}

static inline bool cursor_next(cursor *at) {
    if (at->index + 1 == at->count) {
        return false;
    }
    at->index++;
    if (at->kind == NODE_OBJECT) {
        at->item.key = at->item.document->texts.bytes + at->next->text;
        at->next++;
    }
    at->item.token = at->next;
    at->next = token_after(at->next);
    return true;
}

#endif
