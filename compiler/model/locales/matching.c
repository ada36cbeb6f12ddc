/* Matching goes in rounds, from the surest likeness to the least sure. Each round groups the texts
 * and the entries that are still free by what they must share, and pairs them within each group. */
#include "model/locales/matching.h"

#include "base/hash.h"

#include <string.h>

typedef enum {
    BY_LINE_ID,
    BY_SPEAKER,       /* in the same field of the same record */
    WITHOUT_COMMENTS, /* the same, for entries that do not say who speaks */
    MOVED,            /* a line, to another record */
    CHANGED_BY_LINE_ID,
    CHANGED
} likeness;

/* A text or an entry, in its group. */
typedef struct member {
    uint64_t group;
    uint64_t position;
    uint32_t index;
    bool has_former_id;
} member;

typedef LIST(member) member_list;
typedef SLICE(member) member_run;

/* ---- Groups ---- */

static uint64_t mix(uint64_t first, uint64_t second, uint64_t third) {
    const uint64_t all[] = {first, second, third};
    return hash_bytes(all, sizeof all);
}

/* 0 if the round is not for it. */
static uint64_t group_of(const text_address *at, likeness round) {
    switch (round) {
    case BY_LINE_ID: return at->tagged ? mix(at->tagged, at->source, 0) : 0;
    case BY_SPEAKER: return mix(at->field, at->source, at->speaker);
    case WITHOUT_COMMENTS: return mix(at->field, at->source, 0);
    case MOVED: return at->line_field ? mix(at->line_field, at->source, at->speaker) : 0;
    case CHANGED_BY_LINE_ID: return at->tagged;
    default: return at->field;
    }
}

static bool text_takes_part(const matching *pairs, uint32_t text, likeness round) {
    bool is_by_id = round == BY_LINE_ID || round == CHANGED_BY_LINE_ID;
    return pairs->entry_of[text] == NO_INDEX && (is_by_id || !pairs->is_known_by_id[text]);
}

static bool entry_takes_part(const matching *pairs, uint32_t entry, likeness round) {
    switch (round) {
    case BY_LINE_ID: return true;
    case BY_SPEAKER:
    case MOVED: return pairs->addresses[entry].knows_speaker;
    case WITHOUT_COMMENTS: return !pairs->addresses[entry].knows_speaker;
    default: return *pairs->locale->entries.items[entry]->translation;
    }
}

static int compare_members(const void *left, const void *right) {
    const member *a = left;
    const member *b = right;
    if (a->group != b->group) {
        return a->group < b->group ? -1 : 1;
    }
    if (a->has_former_id != b->has_former_id) {
        return a->has_former_id ? 1 : -1;
    }
    if (a->position != b->position) {
        return a->position < b->position ? -1 : 1;
    }
    return compare_indices(&a->index, &b->index);
}

static void add_member(member_list *members, const text_address *at, uint32_t index,
                       likeness round) {
    uint64_t group = group_of(at, round);
    if (group) {
        LIST_PUSH(*members, (member){group, at->position, index, at->has_former_id});
    }
}

/* Takes the members of the group off the front of a sorted run, and drops those before them. */
static member_run take_group(member_run *rest, uint64_t group) {
    for (; rest->count > 0 && rest->items->group < group; rest->count--) {
        rest->items++;
    }
    member_run taken = {rest->items, 0};
    for (; rest->count > 0 && rest->items->group == group; rest->count--) {
        rest->items++;
        taken.count++;
    }
    return taken;
}

/* ---- Pairing equal texts ---- */

static void pair(matching *pairs, const member *text, const member *entry) {
    pairs->entry_of[text->index] = entry->index;
    pairs->is_taken[entry->index] = true;
}

/* Where there are more entries than texts, those that translate nothing give way. */
static void drop_unusable(const matching *pairs, member_run *entries, uint32_t needed) {
    uint32_t kept = 0;
    uint32_t left = entries->count;
    for (uint32_t i = 0; i < entries->count; i++) {
        const po_entry *entry = pairs->locale->entries.items[entries->items[i].index];
        if (left > needed && !entry_is_usable(entry)) {
            left--;
        } else {
            entries->items[kept++] = entries->items[i];
        }
    }
    entries->count = kept;
}

/* Leaves in `more` only those at the positions of `fewer`, if it has them all. */
static void keep_same_positions(member_run fewer, member_run *more) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < more->count && found < fewer.count; i++) {
        found += more->items[i].position == fewer.items[found].position;
    }
    if (found < fewer.count) {
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; kept < fewer.count; i++) {
        if (more->items[i].position == fewer.items[kept].position) {
            more->items[kept++] = more->items[i];
        }
    }
    more->count = kept;
}

static void pair_in_order(matching *pairs, member_run texts, member_run entries, likeness round) {
    if (round != WITHOUT_COMMENTS) {
        drop_unusable(pairs, &entries, texts.count);
    }
    if (texts.count < entries.count) {
        keep_same_positions(texts, &entries);
    } else {
        keep_same_positions(entries, &texts);
    }
    for (uint32_t i = 0; i < texts.count && i < entries.count; i++) {
        pair(pairs, &texts.items[i], &entries.items[i]);
    }
}

/* ---- Pairing changed texts ---- */

/* How many bytes the two share at their starts and at their ends. */
static size_t shared_ends(const char *left, const char *right) {
    size_t left_length = strlen(left);
    size_t right_length = strlen(right);
    size_t most = left_length < right_length ? left_length : right_length;
    size_t start = 0;
    size_t end = 0;
    while (start < most && left[start] == right[start]) {
        start++;
    }
    while (start + end < most && left[left_length - 1 - end] == right[right_length - 1 - end]) {
        end++;
    }
    return start + end;
}

/* 0 unless the text stands where the entry's stood, or has a third of that left. */
static size_t resemblance(const matching *pairs, const member *text, const member *entry,
                          likeness round) {
    const char *before = pairs->locale->entries.items[entry->index]->source;
    size_t shared = shared_ends(before, pairs->texts->sites.items[text->index].text->source);
    bool is_in_place = round == CHANGED_BY_LINE_ID || text->position == entry->position;
    return is_in_place || shared * 3 >= strlen(before) ? 2 * shared + is_in_place : 0;
}

static void pair_by_resemblance(matching *pairs, member_run texts, member_run entries,
                                likeness round) {
    enum { REACH = 64 }; /* so that a long list that has changed throughout takes little time */
    for (uint32_t e = 0; e < entries.count; e++) {
        const member *best = NULL;
        size_t best_score = 0;
        for (uint32_t t = e > REACH ? e - REACH : 0; t < texts.count && t <= e + REACH; t++) {
            size_t score = resemblance(pairs, &texts.items[t], &entries.items[e], round);
            if (score > best_score && pairs->entry_of[texts.items[t].index] == NO_INDEX) {
                best = &texts.items[t];
                best_score = score;
            }
        }
        if (best) {
            pair(pairs, best, &entries.items[e]);
            pairs->is_outdated[best->index] = true;
        }
    }
}

/* ---- Rounds ---- */

static void match_round(matching *pairs, likeness round, bool among_obsolete) {
    member_list texts = {0};
    member_list entries = {0};
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        if (text_takes_part(pairs, i, round)) {
            add_member(&texts, &pairs->texts->addresses[i], i, round);
        }
    }
    for (uint32_t i = 0; texts.count > 0 && i < pairs->locale->entries.count; i++) {
        if (!pairs->is_taken[i] && pairs->locale->entries.items[i]->is_obsolete == among_obsolete &&
            entry_takes_part(pairs, i, round)) {
            add_member(&entries, &pairs->addresses[i], i, round);
        }
    }
    LIST_SORT(texts, compare_members);
    LIST_SORT(entries, compare_members);
    member_run texts_left = {texts.items, texts.count};
    member_run entries_left = {entries.items, entries.count};
    while (texts_left.count > 0 && entries_left.count > 0) {
        uint64_t group = texts_left.items->group;
        member_run its_texts = take_group(&texts_left, group);
        member_run its_entries = take_group(&entries_left, group);
        if (round >= CHANGED_BY_LINE_ID) {
            pair_by_resemblance(pairs, its_texts, its_entries, round);
        } else {
            pair_in_order(pairs, its_texts, its_entries, round);
        }
    }
    LIST_FREE(texts);
    LIST_FREE(entries);
}

/* A line whose ID the locale knows is that line and no other, whatever its text has become. */
static void find_known_ids(matching *pairs) {
    hash_map contexts = {0};
    for (uint32_t i = 0; i < pairs->locale->entries.count; i++) {
        if (!pairs->locale->entries.items[i]->is_obsolete) {
            hash_map_add(&contexts, pairs->addresses[i].tagged, i);
        }
    }
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        uint64_t tagged = pairs->texts->addresses[i].tagged;
        pairs->is_known_by_id[i] = tagged && hash_map_find(&contexts, tagged) != NO_INDEX;
    }
    hash_map_free(&contexts);
}

/* Of two equal lines of one speaker there is no telling which was inserted, so both get the entry.
 */
static void share_among_equals(matching *pairs) {
    hash_map entries = {0};
    const text_address *addresses = pairs->texts->addresses;
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        const po_entry *entry = matched_entry(pairs, i);
        if (entry && *entry->translation && !pairs->is_known_by_id[i]) {
            hash_map_add(&entries, group_of(&addresses[i], BY_SPEAKER), pairs->entry_of[i]);
        }
    }
    for (uint32_t i = 0; i < pairs->texts->sites.count; i++) {
        if (text_takes_part(pairs, i, BY_SPEAKER)) {
            pairs->entry_of[i] = hash_map_find(&entries, group_of(&addresses[i], BY_SPEAKER));
        }
    }
    hash_map_free(&entries);
}

matching match_entries(const text_index *texts, const po_catalog *locale) {
    matching pairs = {texts, locale};
    pairs.entry_of = ARENA_NEW(&pairs.pool, uint32_t, texts->sites.count);
    pairs.is_outdated = ARENA_NEW(&pairs.pool, bool, texts->sites.count);
    pairs.is_known_by_id = ARENA_NEW(&pairs.pool, bool, texts->sites.count);
    pairs.is_taken = ARENA_NEW(&pairs.pool, bool, locale->entries.count);
    pairs.addresses = ARENA_NEW(&pairs.pool, text_address, locale->entries.count);
    for (uint32_t i = 0; i < texts->sites.count; i++) {
        pairs.entry_of[i] = NO_INDEX;
    }
    for (uint32_t i = 0; i < locale->entries.count; i++) {
        pairs.addresses[i] = address_of_entry(texts, locale->entries.items[i]);
    }
    find_known_ids(&pairs);
    for (likeness round = BY_LINE_ID; round <= MOVED; round++) {
        match_round(&pairs, round, false);
    }
    share_among_equals(&pairs);
    return pairs;
}

void match_leftovers(matching *pairs) {
    match_round(pairs, BY_LINE_ID, true);
    match_round(pairs, BY_SPEAKER, true);
    match_round(pairs, WITHOUT_COMMENTS, true);
    match_round(pairs, CHANGED_BY_LINE_ID, false);
    match_round(pairs, CHANGED, false);
}

void matching_free(matching *pairs) {
    arena_free(&pairs->pool);
}
