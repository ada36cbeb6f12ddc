/* Writes JSON as it goes, for output too large or too frequent to build as a tree first. */
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct json_writer {
    FILE *stream;             /* NULL to leave all the text in `pending` */
    bool spaced;              /* after commas and colons, as indented text is anyway */
    unsigned indented_levels; /* members this deep or less get a line each; 0 for one line in all */
    unsigned depth;
    bool after_value;
    buffer pending;
} json_writer;

/* Everywhere, `key` names a member of an object, and is NULL in an array or at the top. */
void put_object(json_writer *out, const char *key);
void end_object(json_writer *out);
void put_array(json_writer *out, const char *key);
void end_array(json_writer *out);

/* NULL gives null. Bytes that are not UTF-8 become U+FFFD. */
void put_string(json_writer *out, const char *key, const char *text);
void put_strings(json_writer *out, const char *key, const char *const *texts, uint32_t count);
void put_integer(json_writer *out, const char *key, int64_t number);
void put_digits(json_writer *out, const char *key, const char *digits); /* a number of any size */
void put_hash(json_writer *out, const char *key, uint64_t hash);        /* as a string, in hex */
void put_real(json_writer *out, const char *key, double number);
void put_bool(json_writer *out, const char *key, bool truth);
void put_null(json_writer *out, const char *key);

/* Ends the top value with a line feed, and flushes it. Another may follow. */
void json_writer_finish(json_writer *out);
void json_writer_free(json_writer *out);

#endif
