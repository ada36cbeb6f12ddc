#include "tools/prove/fading.h"

typedef struct reader_search {
    uint32_t sought;
    bool is_read;
} reader_search;

static void note_use(void *user, uint32_t index) {
    reader_search *search = user;
    search->is_read |= index == search->sought;
}

static bool formula_reads(const story *tale, uint32_t index, uint32_t sought) {
    reader_search search = {sought, false};
    visit_variables(tale, index, note_use, &search);
    return search.is_read;
}

static bool act_reads(const story *tale, const act *deed, uint32_t sought) {
    bool reads = formula_reads(tale, deed->guard, sought);
    for (uint32_t i = 0; i < deed->updates.count && !reads; i++) {
        reads = formula_reads(tale, deed->updates.items[i].condition, sought);
    }
    return reads;
}

static bool talk_reads(const story *tale, const talk *chat, uint32_t sought) {
    bool reads = formula_reads(tale, chat->may_stand, sought);
    for (uint32_t i = 0; i < chat->acts.count && !reads; i++) {
        reads = act_reads(tale, &tale->acts.items[chat->acts.items[i]], sought);
    }
    return reads;
}

/* Returns false if something may read it for ever. */
static bool list_readers(const slice *part, fading_number *number) {
    const story *tale = part->tale;
    for (uint32_t i = 0; i < tale->acts.count; i++) {
        if (!tale->acts.items[i].is_in_talk &&
            act_reads(tale, &tale->acts.items[i], number->variable)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < part->talks.count; i++) {
        const talk *chat = &tale->talks.items[part->talks.items[i]];
        if (!talk_reads(tale, chat, number->variable)) {
            continue;
        }
        if (!chat->is_once || !part->is_kept[chat->spent]) {
            return false;
        }
        LIST_PUSH(number->readers, part->talks.items[i]);
    }
    return number->readers.count > 0;
}

void find_fading(slice *part) {
    for (uint32_t i = 0; i < part->slots.count; i++) {
        fading_number number = {.variable = part->slots.items[i].variable};
        span window = part->slots.items[i].window;
        bool has_spare_code = window.low > INT32_MIN || window.high < INT32_MAX;
        if (can_fade(&part->tale->variables.items[number.variable]) && has_spare_code &&
            list_readers(part, &number)) {
            LIST_PUSH(part->fading, number);
        } else {
            LIST_FREE(number.readers);
        }
    }
}

bool has_faded(const slice *part, const fading_number *number, const span *values) {
    for (uint32_t i = 0; i < number->readers.count; i++) {
        const talk *chat = &part->tale->talks.items[number->readers.items[i]];
        if (values[chat->spent].low == 0 || values[chat->state].low != TALK_ABSENT) {
            return false;
        }
    }
    return true;
}
