#include "source/json.h"

#include <jansson.h>
#include <string.h>

/* ---- jansson's memory. Freeing a tree value by value would take a third of the time. ---- */

/* Set only while this thread parses a document. */
static _Thread_local arena *parsing_into;

static void *allocate(size_t size) {
    return parsing_into ? arena_take(parsing_into, size) : malloc(size);
}

static void release(void *block) {
    if (!parsing_into) {
        free(block);
    }
}

void json_prepare(void) {
    json_set_alloc_funcs(allocate, release);
    json_object_seed(0);
}

/* ---- Parsing ---- */

static bool scan(json_document *document, bool number_keys) {
    document->key_prefix = number_keys ? KEY_NUMBER_LENGTH : 0;
    return json_scan(&document->outline, &document->text, number_keys, document->file,
                     document->log);
}

static json_t *decode(const json_document *document, const json_token *token, arena *pool) {
    parsing_into = pool;
    json_t *json =
        json_loads(document->outline.strict.bytes + token->strict_offset,
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, NULL);
    parsing_into = NULL;
    return json;
}

static json_t *decode_plain(json_document *document, const json_token *token) {
    char first = document->text.bytes[token->offset];
    return first == '{' || first == '[' ? NULL : decode(document, token, &document->scraps);
}

void node_load(node *item) {
    if (item->json || !node_present(item)) {
        return;
    }
    json_document *document = item->document;
    arena_reset(&document->values);
    item->json = decode(document, item->token, &document->values);
    /* After the scan, all that jansson can refuse is a key that is given twice. Scanning again
     * leaves each token where it is. */
    if (!item->json && scan(document, true)) {
        item->json = decode(document, item->token, &document->values);
    }
}

bool json_open(json_document *document, uint32_t file, node *root) {
    *root = (node){0};
    document->file = file;
    arena_reset(&document->scraps);
    if (!scan(document, false)) {
        return false;
    }
    if (document->outline.strict.size == 0) {
        report(document->log, CODE_EMPTY_FILE, (place){file, 0}, "this file is empty");
    } else {
        const json_token *first = document->outline.tokens.items;
        *root = (node){document, decode_plain(document, first), first, NULL};
    }
    return true;
}

bool json_parse(json_document *document, uint32_t file, node *root) {
    bool parses = json_open(document, file, root);
    node_load(root);
    return parses;
}

bool json_read_file(json_document *document, const source_tree *tree, uint32_t file, node *root) {
    *root = (node){0};
    return source_read_text(tree, file, &document->text, document->log) &&
           json_parse(document, file, root);
}

void json_document_free(json_document *document) {
    buffer_free(&document->text);
    json_outline_free(&document->outline);
    arena_free(&document->values);
    arena_free(&document->scraps);
}

/* ---- Walking jansson's values and the tokens in step ---- */

const char *node_text(const node *item, size_t *length) {
    if (json_is_string(item->json)) {
        *length = json_string_length(item->json);
        return json_string_value(item->json);
    }
    if (json_is_boolean(item->json)) {
        const char *word = json_is_true(item->json) ? "true" : "false";
        *length = strlen(word);
        return word;
    }
    *length = 0;
    return NULL;
}

static cursor enter(const node *container, node_kind kind) {
    const json_token *first = container->token + 1;
    const json_token *end = container->token + container->token->span;
    uint32_t count = 0;
    for (const json_token *token = first; token < end; token += token->span) {
        count++;
    }
    return (cursor){.item = *container,
                    .index = NO_INDEX,
                    .count = kind == NODE_OBJECT ? count / 2 : count,
                    .kind = kind,
                    .container = container->json,
                    .next = first};
}

cursor node_members(const node *object) {
    return node_kind_of(object) == NODE_OBJECT ? enter(object, NODE_OBJECT)
                                               : (cursor){.index = NO_INDEX};
}

cursor node_items(const node *list) {
    return node_kind_of(list) == NODE_LIST
               ? enter(list, NODE_LIST)
               : (cursor){.item = *list, .index = NO_INDEX, .count = node_present(list)};
}

static void step_to_member(cursor *at) {
    json_document *document = at->item.document;
    const json_token *key = at->next++;
    if (at->container) {
        at->member = at->member ? json_object_iter_next(at->container, at->member)
                                : json_object_iter(at->container);
        at->item.key = json_object_iter_key(at->member);
        at->item.json = json_object_iter_value(at->member);
    } else {
        at->item.key = json_string_value(decode_plain(document, key));
        at->item.json = decode_plain(document, at->next);
    }
    at->item.key += document->key_prefix;
}

bool cursor_next(cursor *at) {
    if (at->index + 1 == at->count) {
        return false;
    }
    at->index++;
    if (at->kind == NODE_ABSENT) {
        return true;
    }
    if (at->kind == NODE_OBJECT) {
        step_to_member(at);
    } else {
        at->item.json = at->container ? json_array_get(at->container, at->index)
                                      : decode_plain(at->item.document, at->next);
    }
    at->item.token = at->next;
    at->next += at->next->span;
    return true;
}
