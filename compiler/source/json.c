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

static json_t *load(json_document *document) {
    arena_reset(&document->values);
    parsing_into = &document->values;
    json_t *json =
        json_loads(document->outline.strict.bytes, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, NULL);
    parsing_into = NULL;
    return json;
}

static bool scan(json_document *document, bool number_keys) {
    document->key_prefix = number_keys ? KEY_NUMBER_LENGTH : 0;
    return json_scan(&document->outline, &document->text, number_keys, document->file,
                     document->log);
}

bool json_parse(json_document *document, uint32_t file, node *root) {
    *root = (node){0};
    document->file = file;
    if (!scan(document, false)) {
        return false;
    }
    if (document->outline.strict.size == 0) {
        report(document->log, CODE_EMPTY_FILE, (place){file, 0}, "this file is empty");
        return true;
    }
    json_t *json = load(document);
    /* After the scan, all that jansson can still refuse is a key that is given twice. */
    if (!json && scan(document, true)) {
        json = load(document);
    }
    if (!json) {
        report(document->log, CODE_SYNTAX, (place){file, 0}, "this file is not JSON");
        return false;
    }
    *root = (node){document, json, document->outline.tokens.items, NULL};
    return true;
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

cursor node_members(const node *object) {
    cursor at = {.item = *object, .index = NO_INDEX};
    if (json_is_object(object->json)) {
        at.count = (uint32_t)json_object_size(object->json);
        at.container = object->json;
        at.next = object->token + 1;
    }
    return at;
}

cursor node_items(const node *list) {
    cursor at = {.item = *list, .index = NO_INDEX, .count = node_present(list)};
    if (json_is_array(list->json)) {
        at.count = (uint32_t)json_array_size(list->json);
        at.container = list->json;
        at.next = list->token + 1;
    }
    return at;
}

bool cursor_next(cursor *at) {
    if (at->index + 1 == at->count) {
        return false;
    }
    at->index++;
    if (!at->container) {
        return true;
    }
    if (json_is_object(at->container)) {
        at->member = at->member ? json_object_iter_next(at->container, at->member)
                                : json_object_iter(at->container);
        at->item.key = json_object_iter_key(at->member) + at->item.document->key_prefix;
        at->item.json = json_object_iter_value(at->member);
        at->next++;
    } else {
        at->item.json = json_array_get(at->container, at->index);
    }
    at->item.token = at->next;
    at->next += at->next->span;
    return true;
}
