#include "source/document.h"

#include "base/memory.h"

void document_begin(source_document *document, uint32_t file) {
    document->file = file;
    document->tokens.count = 0;
    document->ends_early = false;
    buffer_truncate(&document->texts, 0);
    buffer_free(&document->lost);
}

void document_add(source_document *document, node_kind kind, uint32_t start, uint32_t end,
                  const char *text, size_t length) {
    buffer_reserve(&document->texts, length + 1);
    memcpy(document->texts.bytes + document->texts.size, text, length);
    document_add_copied(document, kind, start, end, length);
}

uint32_t document_open(source_document *document, node_kind kind, uint32_t start) {
    LIST_PUSH(document->tokens, (source_token){.start = start, .kind = kind});
    return document->tokens.count - 1;
}

void document_close_counted(source_document *document, uint32_t opened, uint32_t end,
                            uint32_t count) {
    source_token *container = &document->tokens.items[opened];
    container->end = end;
    container->span = document->tokens.count - opened;
    container->length = count & MAX_TOKEN_LENGTH;
}

void document_close(source_document *document, uint32_t opened, uint32_t end) {
    const source_token *container = &document->tokens.items[opened];
    const source_token *after = document->tokens.items + document->tokens.count;
    uint32_t children = 0;
    for (const source_token *child = container + 1; child < after; child = token_after(child)) {
        children++;
    }
    document_close_counted(document, opened, end,
                           container->kind == NODE_OBJECT ? children / 2 : children);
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

void document_trade_memory(source_document *one, source_document *other) {
    source_document before = *one;
    one->tokens = other->tokens;
    one->texts = other->texts;
    other->tokens = before.tokens;
    other->texts = before.texts;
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

void document_copy_member(source_document *document, const node *member) {
    const source_token *first = member->token;
    document->file = member->document->file;
    document_add(document, NODE_STRING, first->start, first->start, member->key,
                 strlen(member->key));
    for (const source_token *token = first; token < token_after(first); token++) {
        if (token_is_container(token)) {
            LIST_PUSH(document->tokens, *token);
        } else {
            document_add(document, token->kind, token->start, token->end,
                         member->document->texts.bytes + token->text, token->length);
        }
    }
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
