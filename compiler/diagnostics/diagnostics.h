/* Errors and warnings are collected here as the passes find them, from any thread, and put in order
 * and shown at the end. */
#ifndef DIAGNOSTICS_DIAGNOSTICS_H
#define DIAGNOSTICS_DIAGNOSTICS_H

#include "base/buffer.h"
#include "base/release.h"
#include "diagnostics/place.h"

#include <stdbool.h>

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } severity;

typedef enum {
#define CODE(name, ...) CODE_##name,
#include "diagnostics/codes.def"
#undef CODE
    CODE_COUNT
} diagnostic_code;

typedef struct code_info {
    const char *name; /* such as "unknown-reference"; stable */
    severity severity;
    release since;
    const char *meaning;
    const char *remedy; /* in general; a finding may have a suggestion of its own */
} code_info;

extern const code_info code_table[CODE_COUNT];

typedef struct diagnostics diagnostics;
typedef struct diagnostic diagnostic;

diagnostics *diagnostics_create(void);
void diagnostics_destroy(diagnostics *log);

/* Messages start in lower case, end without a full stop, and put users' words in "quotes". */
diagnostic *report(diagnostics *log, diagnostic_code code, place at, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Another place that bears on it: the first definition, or a link in a chain of causes. */
void diagnostic_note(diagnostic *entry, place at, const char *format, ...) PRINTF_LIKE(3, 4);

/* What to do about it. */
void diagnostic_suggest(diagnostic *entry, const char *format, ...) PRINTF_LIKE(2, 3);

/* Suggests the nearest of `count` words, if one is near, in place of any other suggestion. The
 * search is costly, so it waits until the entry is shown: `words` must last until then. */
typedef const char *word_getter(const void *words, uint32_t index);
void diagnostic_suggest_nearest(diagnostic *entry, const char *written, const void *words,
                                uint32_t count, word_getter *word_at);

/* The suggestion as an edit, which an editor can make: `meant` in place of `written`, which stands
 * at the entry's place or is the next name after it. The nearest word needs no such call. */
void diagnostic_correct(diagnostic *entry, const char *written, size_t length, const char *meant);

/* Marks a warning as one that no release before `since` gave, though its code is older: what a
 * sharper proof finds, say. Content that was written for an earlier release then passes --werror.
 */
void diagnostic_since(diagnostic *entry, release since);

/* Silences a warning from `start` up to the offset `end` of that file; from NOWHERE, everywhere. */
void diagnostics_allow(diagnostics *log, diagnostic_code code, place start, uint32_t end);

/* The release that the content was written for; 1.0 until this is called. */
void diagnostics_set_release(diagnostics *log, release written_for);

bool diagnostics_have_errors(const diagnostics *log);

/* How many have been reported so far, allowed ones too. */
uint32_t diagnostics_count(const diagnostics *log);

/* Forgets what was reported in the files for which `is_gone` holds. */
typedef bool file_test(const void *context, uint32_t file);
void diagnostics_withdraw(diagnostics *log, file_test *is_gone, const void *context);

/* Keeps the entries for which `keeps` holds, which may also change them. No other thread may be
 * reporting. */
typedef bool entry_test(void *context, diagnostic *entry);
void diagnostics_sift(diagnostics *log, entry_test *keeps, void *context);

/* ---- Reading the log, once the passes are done ---- */

typedef struct side_note {
    place at;
    const char *message;
    struct side_note *next;
} side_note;

struct diagnostic {
    diagnostic_code code;
    severity severity;
    release since; /* the first release that makes this finding */
    place at;
    const char *message;
    const char *suggestion; /* may be NULL */
    const char *exemption;  /* why --werror left it a warning; NULL otherwise */
    const char *written;    /* both as diagnostic_correct has them; NULL without */
    const char *meant;
    side_note *notes;
    side_note *last_note;
    struct misspelling *misspelling; /* until the nearest word has been looked for */
    diagnostics *log;
};

typedef SLICE(diagnostic *) diagnostic_list;

/* Drops repeats and allowed warnings, and gives the rest by place: an order that does not depend on
 * which thread came first. The list lasts until the next report. */
diagnostic_list diagnostics_settle(diagnostics *log);

/* The same without any warning. */
diagnostic_list diagnostics_settle_errors(diagnostics *log);

/* Makes an error of every warning that is not allowed, unless it came after the content's release.
 * Those get an exemption. */
void diagnostics_promote_warnings(diagnostics *log);

/* Runs the search that diagnostic_suggest_nearest put off. */
void diagnostic_find_nearest(diagnostic *entry);

#endif
