/* Reads values as people write them. Each reader returns true if it stored a result. It leaves
 * the result alone and returns false if the node is absent, or if it has reported a fault. */
#ifndef SOURCE_LOOSE_H
#define SOURCE_LOOSE_H

#include "source/document.h"
#include "source/spelling.h"

/* ---- Objects ---- */

/* Reports that it is not `expected`, such as "a whole number". */
diagnostic *loose_refuse(const node *item, diagnostic_code code, const char *expected);
diagnostic *loose_wrong_type(const node *item, const char *expected);

/* Whether it is an object; anything else that is present is reported. */
bool loose_object(const node *item);

/* null and "" stand for an absent field. */
bool loose_is_blank(const node *item);

/* Whether an object in the place of a list is one record, and not records keyed by ID. */
bool loose_is_lone_record(const node *object);

/* Reports that `again` repeats the key of `first`. */
void loose_key_twice(const node *first, const node *again);

#define NOT_REPORTED CODE_COUNT

/* Puts each member of an object in `found`, at its name's index in `names`; the others there, and
 * the blank ones, are absent. Skips notes, and reports a key that is given twice. An unknown key is
 * reported with the code `unknown`, as not a field of `owner` ("an effect"); `names` must last
 * until that is shown. Returns false after such a key, or if this is no object: a field that
 * then seems to be missing is likely the same mistake. */
bool loose_fields(const node *object, const vocabulary *names, diagnostic_code unknown,
                  const char *owner, node *found);

/* ---- Values ---- */

/* What players read: as copy_as_text leaves it, and at most MAX_TEXT_BYTES. A number counts as its
 * digits. */
bool loose_text(const node *item, const char **text);

/* The same in NFC, for what is compared: a path, or a field of type `string`. */
bool loose_string(const node *item, const char **text);

/* Trimmed, in NFC, printable and at most MAX_ID_BYTES. An integer counts as its digits. */
bool loose_id(const node *item, const char **id);

/* The same for a member's key, and for a part of a key or a string that stands at `at`. */
bool loose_key_id(const node *member, const char **id);
bool loose_id_from(source_document *document, const char *text, size_t length, place at,
                   const char **id);

/* Whether the whole text is a number, as the readers below take one. */
bool loose_is_number(const char *text);

/* That number, or 0 if it is none. */
double loose_number_in(const char *text);

/* 5, 5.0 or "5". */
bool loose_integer(const node *item, int64_t min, int64_t max, int64_t *number);
bool loose_int32(const node *item, int32_t *number);

/* A number from 0 with at most three decimals, as thousandths. */
bool loose_thousandths(const node *item, uint32_t max, uint32_t *number);

bool loose_real(const node *item, double *number);

/* true, "true", "yes" or 1, and their opposites. */
bool loose_boolean(const node *item, bool *truth);

/* One of the fixed words, which must last until a fault is shown. */
bool loose_word(const node *item, const vocabulary *words, uint32_t *index);

#endif
