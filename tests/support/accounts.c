#include "support/accounts.h"

#include "support/testing.h"

#include <stdlib.h>

/* Each block's size is kept in front of it. */
static void *reallocate_on_account(void *user, void *block, size_t old_size, size_t new_size) {
    accounts *books = user;
    uint64_t *head = block ? (uint64_t *)block - 1 : NULL;
    assert_int_equal(old_size, head ? *head : 0);
    if (new_size == 0) {
        books->held -= old_size;
        free(head);
        return NULL;
    }
    if (++books->requests == books->failing_at) {
        return NULL;
    }
    head = realloc(head, sizeof *head + new_size);
    if (!head) {
        abort();
    }
    *head = new_size;
    books->held += new_size - old_size;
    return head + 1;
}

void accounts_open(accounts *books) {
    *books = (accounts){.allocator = {reallocate_on_account, books}};
}
