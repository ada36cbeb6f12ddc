#include "source/document.h"

#include "base/memory.h"

void document_begin(source_document *document, uint32_t file) {
    document->file = file;
    document->tokens.count = 0;
    document->ends_early = false;
    buffer_truncate(&document->texts, 0);
    buffer_free(&document->lost);
}

uint32_t document_open(source_document *document, node_kind kind, uint32_t start) {
    LIST_PUSH(document->tokens, (source_token){.start = start, .kind = kind});
    return document->tokens.count - 1;
}

void document_close(source_document *document, uint32_t opened, uint32_t end) {
    source_token *container = &document->tokens.items[opened];
    container->end = end;
    container->span = document->tokens.count - opened;
    unsigned children = 0;
    const source_token *after = token_after(container);
    for (const source_token *child = container + 1; child < after; child = token_after(child)) {
        children++;
    }
    container->length =
        (container->kind == NODE_OBJECT ? children / 2 : children) & MAX_TOKEN_LENGTH;
}

void document_add_gap(source_document *document, uint32_t at) {
    document_add(document, NODE_ABSENT, at, at, "//", 2);
    document_add(document, NODE_NULL, at, at, "null", 4);
}

void document_shrink(source_document *document) {
    if (document->tokens.count) {
        document->tokens.capacity = document->tokens.count;
        document->tokens.items =
            memory_resize(document->tokens.items, document->tokens.count, sizeof(source_token));
    }
    if (document->texts.size) {
        document->texts.capacity = document->texts.size + 1;
        document->texts.bytes = memory_resize(document->texts.bytes, document->texts.capacity, 1);
    }
}

size_t document_size(const source_document *document) {
    return document->tokens.count * sizeof(source_token) + document->texts.size;
}

void document_free(source_document *document) {
    LIST_FREE(document->tokens);
    buffer_free(&document->texts);
    buffer_free(&document->lost);
}

node document_root(source_document *document) {
    return document->tokens.count ? (node){document, document->tokens.items, NULL} : (node){0};
}

node node_copy(const node *item, arena *pool) {
    size_t count = (size_t)(token_after(item->token) - item->token);
    source_token *tokens = arena_copy(pool, item->token, count * sizeof *tokens);
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        size += token_is_container(&tokens[i]) ? 0 : tokens[i].length + 1U;
    }
    char *texts = arena_take(pool, size);
    uint32_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (!token_is_container(&tokens[i])) {
            memcpy(texts + used, item->document->texts.bytes + tokens[i].text,
                   tokens[i].length + 1U);
            tokens[i].text = used;
            used += tokens[i].length + 1U;
        }
    }
    source_document document = {.file = item->document->file, .texts.bytes = texts};
    return (node){arena_copy(pool, &document, sizeof document), tokens,
                  item->key ? arena_copy_text(pool, item->key, strlen(item->key)) : NULL};
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING bounds it. */
void node_flatten(const node *item, buffer *out) {
    if (!node_present(item)) {
        return;
    }
    if (!token_is_container(item->token)) {
        const char *quote = node_kind_of(item) == NODE_STRING ? "\"" : "";
        buffer_printf(out, "%s%s%s", quote, item->document->texts.bytes + item->token->text, quote);
        return;
    }
    bool is_object = node_kind_of(item) == NODE_OBJECT;
    buffer_add_char(out, is_object ? '{' : '[');
    for (cursor at = is_object ? node_members(item) : node_items(item); cursor_next(&at);) {
        if (is_object) {
            buffer_printf(out, "\"%s\":", at.item.key);
        }
        node_flatten(&at.item, out);
        buffer_add_char(out, ',');
    }
    buffer_add_char(out, is_object ? '}' : ']');
}
