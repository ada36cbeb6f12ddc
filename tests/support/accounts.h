/* An allocator that counts, checks the sizes that it is told, and fails when asked to. */
#ifndef SUPPORT_ACCOUNTS_H
#define SUPPORT_ACCOUNTS_H

#include <thorp.h>

typedef struct accounts {
    thorp_allocator allocator;
    size_t held;       /* bytes */
    size_t requests;   /* for new or larger blocks */
    size_t failing_at; /* the request that is refused, from 1; 0 for none */
} accounts;

/* It must not be moved afterwards. */
void accounts_open(accounts *books);

#endif
