/* A scratch content folder that a test writes and bakes. Any surprise fails the test. */
#ifndef SUPPORT_WORKSHOP_H
#define SUPPORT_WORKSHOP_H

#include "base/buffer.h"

#include <jansson.h>
#include <thorp.h>

typedef struct workshop {
    char path[256];
} workshop;

void workshop_open(workshop *shop);

/* Removes the folder and all in it. */
void workshop_close(workshop *shop);

/* Both make the folders on the way to `name`. */
void workshop_write(const workshop *shop, const char *name, const char *text);
void workshop_write_json(const workshop *shop, const char *name, const json_t *json);

/* Both bake a content folder without the proofs, and print its errors if it has any. */
buffer bake_bytes(const char *folder);
thorp_pack *bake_pack(const char *folder);

/* Both bake one village file, in which ' stands for ". */
buffer bake_text_bytes(const char *json);
thorp_pack *bake_text(const char *json);

#endif
