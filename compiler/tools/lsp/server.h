/* A server of the Language Server Protocol, 3.17. It takes bytes and gives bytes, and needs neither
 * a thread nor a clock: its host says when the editor has been silent. */
#ifndef TOOLS_LSP_SERVER_H
#define TOOLS_LSP_SERVER_H

#include "base/buffer.h"
#include "source/tree.h"

#include <stdbool.h>

enum { MAX_MESSAGE_BYTES = 512 << 20 };

typedef struct language_server language_server;

/* All zeroes leaves everything to the editor. The server keeps copies. */
typedef struct server_options {
    const char *folder; /* the content folder */
    path_slice bases;   /* if that is an add-on */
    unsigned threads;   /* 0 for one on each core */
} server_options;

typedef enum {
    SERVER_RUNNING,
    SERVER_DONE,    /* `exit` came after `shutdown` */
    SERVER_ABORTED, /* it came without */
    SERVER_LOST     /* a header was faulty, so there is no telling where the next message starts */
} server_state;

language_server *server_create(const server_options *options);
void server_destroy(language_server *server);

/* The bytes may be any part of the stream. Each request among them is answered at once. */
void server_receive(language_server *server, const char *bytes, size_t size);

/* Diagnostics wait, so that a burst of edits is checked once. Call server_work if no more bytes
 * come within `pause` milliseconds. */
bool server_has_work(const language_server *server, unsigned *pause);
void server_work(language_server *server);

/* What is to be sent. The host empties it. */
buffer *server_output(language_server *server);

server_state server_state_of(const language_server *server);

#endif
