#include "diagnostics/diagnostics.h"

#include "base/arena.h"
#include "base/characters.h"
#include "base/memory.h"
#include "diagnostics/nearest.h"
#include "platform/platform.h"

#include <string.h>

/* A message that quotes a huge value keeps this many bytes of each end. */
enum { MESSAGE_END_BYTES = 1000 };

/* Words looked at for all suggestions together, so that a huge game gets its errors soon. */
enum { SEARCH_BUDGET = 8000000 };

const code_info code_table[CODE_COUNT] = {
#define CODE(name, ...) {__VA_ARGS__},
#include "diagnostics/codes.def"
#undef CODE
};

typedef struct misspelling {
    const char *written;
    const void *words;
    uint32_t count;
    word_getter *word_at;
} misspelling;

typedef struct allowance {
    diagnostic_code code;
    place start;
    uint32_t end;
} allowance;

struct diagnostics {
    platform_lock *lock; /* over all the rest */
    LIST(diagnostic *) entries;
    LIST(allowance) allowances;
    bool allowed_everywhere[CODE_COUNT];
    release written_for;
    uint32_t error_count;
    uint32_t words_searched;
    buffer scratch;
    arena pool;
};

diagnostics *diagnostics_create(void) {
    diagnostics *log = memory_allocate_zeroed(1, sizeof *log);
    log->lock = platform_lock_create();
    return log;
}

void diagnostics_destroy(diagnostics *log) {
    platform_lock_destroy(log->lock);
    LIST_FREE(log->entries);
    LIST_FREE(log->allowances);
    buffer_free(&log->scratch);
    arena_free(&log->pool);
    free(log);
}

/* ---- Collecting ---- */

static void cut_out_middle(buffer *text) {
    size_t head = MESSAGE_END_BYTES;
    size_t tail = text->size - MESSAGE_END_BYTES;
    while (head > 0 && continues_character(text->bytes[head])) {
        head--;
    }
    while (continues_character(text->bytes[tail])) {
        tail++;
    }
    memset(text->bytes + head, '.', 3);
    memmove(text->bytes + head + 3, text->bytes + tail, text->size - tail);
    buffer_truncate(text, head + 3 + text->size - tail);
}

static const char *keep(diagnostics *log, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static const char *keep(diagnostics *log, const char *format, va_list arguments) {
    buffer_truncate(&log->scratch, 0);
    buffer_vprintf(&log->scratch, format, arguments);
    if (log->scratch.size > 2 * MESSAGE_END_BYTES + 3) {
        cut_out_middle(&log->scratch);
    }
    return arena_copy_text(&log->pool, log->scratch.bytes, log->scratch.size);
}

diagnostic *report(diagnostics *log, diagnostic_code code, place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    platform_lock_acquire(log->lock);
    diagnostic *entry = ARENA_NEW(&log->pool, diagnostic, 1);
    *entry = (diagnostic){.code = code,
                          .severity = code_table[code].severity,
                          .since = code_table[code].since,
                          .at = at,
                          .message = keep(log, format, arguments),
                          .log = log};
    LIST_PUSH(log->entries, entry);
    log->error_count += entry->severity == SEVERITY_ERROR;
    platform_lock_release(log->lock);
    va_end(arguments);
    return entry;
}

void diagnostic_note(diagnostic *entry, place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    platform_lock_acquire(entry->log->lock);
    side_note *added = ARENA_NEW(&entry->log->pool, side_note, 1);
    *added = (side_note){at, keep(entry->log, format, arguments), NULL};
    *(entry->last_note ? &entry->last_note->next : &entry->notes) = added;
    entry->last_note = added;
    platform_lock_release(entry->log->lock);
    va_end(arguments);
}

void diagnostic_suggest(diagnostic *entry, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    platform_lock_acquire(entry->log->lock);
    entry->suggestion = keep(entry->log, format, arguments);
    platform_lock_release(entry->log->lock);
    va_end(arguments);
}

void diagnostic_suggest_nearest(diagnostic *entry, const char *written, const void *words,
                                uint32_t count, word_getter *word_at) {
    arena *pool = &entry->log->pool;
    platform_lock_acquire(entry->log->lock);
    misspelling search = {arena_copy_text(pool, written, strlen(written)), words, count, word_at};
    entry->misspelling = arena_copy(pool, &search, sizeof search);
    platform_lock_release(entry->log->lock);
}

void diagnostic_correct(diagnostic *entry, const char *written, size_t length, const char *meant) {
    platform_lock_acquire(entry->log->lock);
    entry->written = arena_copy_text(&entry->log->pool, written, length);
    entry->meant = arena_copy_text(&entry->log->pool, meant, strlen(meant));
    platform_lock_release(entry->log->lock);
}

void diagnostic_find_nearest(diagnostic *entry) {
    const misspelling *search = entry->misspelling;
    entry->misspelling = NULL;
    if (!search || search->count > SEARCH_BUDGET - entry->log->words_searched) {
        return;
    }
    entry->log->words_searched += search->count;
    const char *word = nearest_word(search->written, search->words, search->count, search->word_at);
    if (word) {
        diagnostic_suggest(entry, "did you mean \"%s\"?", word);
        diagnostic_correct(entry, search->written, strlen(search->written), word);
    }
}

void diagnostic_since(diagnostic *entry, release since) {
    if (since > entry->since) {
        entry->since = since;
    }
}

void diagnostics_allow(diagnostics *log, diagnostic_code code, place start, uint32_t end) {
    platform_lock_acquire(log->lock);
    if (start.file == NO_INDEX) {
        log->allowed_everywhere[code] = true;
    } else {
        LIST_PUSH(log->allowances, (allowance){code, start, end});
    }
    platform_lock_release(log->lock);
}

void diagnostics_set_release(diagnostics *log, release written_for) {
    log->written_for = written_for;
}

bool diagnostics_have_errors(const diagnostics *log) {
    platform_lock_acquire(log->lock);
    bool any = log->error_count > 0;
    platform_lock_release(log->lock);
    return any;
}

uint32_t diagnostics_count(const diagnostics *log) {
    platform_lock_acquire(log->lock);
    uint32_t count = log->entries.count;
    platform_lock_release(log->lock);
    return count;
}

void diagnostics_withdraw(diagnostics *log, file_test *is_gone, const void *context) {
    platform_lock_acquire(log->lock);
    uint32_t kept = 0;
    log->error_count = 0;
    for (uint32_t i = 0; i < log->entries.count; i++) {
        diagnostic *entry = log->entries.items[i];
        if (entry->at.file == NO_INDEX || !is_gone(context, entry->at.file)) {
            log->entries.items[kept++] = entry;
            log->error_count += entry->severity == SEVERITY_ERROR;
        }
    }
    log->entries.count = kept;
    platform_lock_release(log->lock);
}

void diagnostics_sift(diagnostics *log, entry_test *keeps, void *context) {
    uint32_t kept = 0;
    log->error_count = 0;
    for (uint32_t i = 0; i < log->entries.count; i++) {
        diagnostic *entry = log->entries.items[i];
        if (keeps(context, entry)) {
            log->entries.items[kept++] = entry;
            log->error_count += entry->severity == SEVERITY_ERROR;
        }
    }
    log->entries.count = kept;
}

/* ---- Settling ---- */

static int compare_notes(const side_note *left, const side_note *right) {
    for (; left && right; left = left->next, right = right->next) {
        int order = compare_places(left->at, right->at);
        order = order ? order : strcmp(left->message, right->message);
        if (order) {
            return order;
        }
    }
    return (left != NULL) - (right != NULL);
}

static int compare_entries(const void *left, const void *right) {
    const diagnostic *first = *(diagnostic *const *)left;
    const diagnostic *second = *(diagnostic *const *)right;
    int order = compare_places(first->at, second->at);
    order = order ? order : (int)first->code - (int)second->code;
    order = order ? order : strcmp(first->message, second->message);
    return order ? order : compare_notes(first->notes, second->notes);
}

static int compare_allowances(const void *left, const void *right) {
    return compare_places(((const allowance *)left)->start, ((const allowance *)right)->start);
}

/* Goes through the allowances in step with the sorted entries. */
typedef struct allowance_sweep {
    uint32_t next;
    place reach[CODE_COUNT]; /* the furthest end of those that have started */
} allowance_sweep;

static bool is_allowed(const diagnostics *log, allowance_sweep *sweep, const diagnostic *entry) {
    for (; sweep->next < log->allowances.count; sweep->next++) {
        const allowance *allowed = &log->allowances.items[sweep->next];
        place end = {allowed->start.file, allowed->end};
        if (compare_places(allowed->start, entry->at) > 0) {
            break;
        }
        if (compare_places(end, sweep->reach[allowed->code]) > 0) {
            sweep->reach[allowed->code] = end;
        }
    }
    place reach = sweep->reach[entry->code];
    return entry->severity == SEVERITY_WARNING &&
           (log->allowed_everywhere[entry->code] ||
            (reach.file == entry->at.file && entry->at.offset < reach.offset));
}

diagnostic_list diagnostics_settle(diagnostics *log) {
    LIST_SORT(log->entries, compare_entries);
    LIST_SORT(log->allowances, compare_allowances);
    allowance_sweep sweep = {0};
    diagnostic **entries = log->entries.items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < log->entries.count; i++) {
        bool is_repeat = kept > 0 && compare_entries(&entries[kept - 1], &entries[i]) == 0;
        if (is_repeat && entries[i]->since < entries[kept - 1]->since) {
            entries[kept - 1] = entries[i]; /* an older proof finds it too */
        } else if (!is_repeat && !is_allowed(log, &sweep, entries[i])) {
            entries[kept++] = entries[i];
        }
    }
    log->entries.count = kept;
    return (diagnostic_list){entries, kept};
}

diagnostic_list diagnostics_settle_errors(diagnostics *log) {
    for (size_t code = 0; code < CODE_COUNT; code++) {
        log->allowed_everywhere[code] = true;
    }
    return diagnostics_settle(log);
}

static const char *word_exemption(diagnostics *log, release since) {
    buffer_truncate(&log->scratch, 0);
    buffer_printf(&log->scratch,
                  "--werror lets this pass, as it is newer than this content's release, %s; "
                  "to make it fail, set \"thorp\": \"%s\" in \"project\"",
                  release_name(log->written_for), release_name(since));
    return arena_copy_text(&log->pool, log->scratch.bytes, log->scratch.size);
}

void diagnostics_promote_warnings(diagnostics *log) {
    diagnostic_list settled = diagnostics_settle(log);
    log->error_count = 0;
    for (uint32_t i = 0; i < settled.count; i++) {
        diagnostic *entry = settled.items[i];
        if (entry->severity == SEVERITY_WARNING && entry->since > log->written_for) {
            entry->exemption = word_exemption(log, entry->since);
        } else {
            entry->severity = SEVERITY_ERROR;
            log->error_count++;
        }
    }
}
