/* The tables that list records by an owner, such as a villager's schedules. */
#include "format/message.h"
#include "link/sort.h"
#include "link/tables.h"
#include "src/base/bits.h"
#include "src/base/hash.h"

typedef struct member {
    uint32_t owner;
    uint32_t key; /* the lowest comes first, and then the first that was added */
    uint32_t record;
} member;

typedef struct grouping {
    pack_draft *draft;
    ARRAY_OF(member) members;
    number_list order;
    thorp_result result; /* checked once, after all the adding */
} grouping;

static void add_member(grouping *groups, uint32_t owner, uint32_t key, uint32_t record) {
    member added = {owner, key, record};
    if (groups->result == THORP_OK) {
        groups->result = ARRAY_APPEND(&groups->draft->allocator, groups->members, &added, 1);
    }
}

static thorp_result sort_members(grouping *groups) {
    const thorp_allocator *allocator = &groups->draft->allocator;
    const member *first = groups->members.items;
    TRY(th_order_begin(allocator, &groups->order, groups->members.count));
    TRY(th_order_sort(allocator, &groups->order, &first->key, sizeof *first));
    return th_order_sort(allocator, &groups->order, &first->owner, sizeof *first);
}

static void write_members(const grouping *groups, uint32_t owner_count, pack_section start,
                          pack_section runs) {
    const member *members = groups->members.items;
    const uint32_t *order = groups->order.items;
    th_draft_mark(groups->draft, start, runs);
    for (uint32_t owner = 0, next = 0; owner < owner_count; owner++) {
        for (; next < groups->order.count && members[order[next]].owner == owner; next++) {
            th_draft_cell(groups->draft, runs, members[order[next]].record);
        }
        th_draft_mark(groups->draft, start, runs);
    }
}

/* Writes the two sections, unless there is no member, and releases the grouping. */
static thorp_result finish_groups(grouping *groups, uint32_t owner_count, pack_section start,
                                  pack_section runs) {
    if (groups->result == THORP_OK && groups->members.count > 0) {
        groups->result = sort_members(groups);
        write_members(groups, owner_count, start, runs);
    }
    ARRAY_RELEASE(&groups->draft->allocator, groups->members);
    ARRAY_RELEASE(&groups->draft->allocator, groups->order);
    return groups->result;
}

thorp_result th_build_turns(pack_draft *draft) {
    grouping turns = {.draft = draft};
    for (uint32_t choice = 0; choice < th_draft_count(draft, CHOICE_WHEN); choice++) {
        uint32_t when = th_drafted(draft, CHOICE_WHEN, choice);
        if (when != THORP_WHEN_NONE) {
            add_member(&turns, when,
                       falling_key(unzigzag(th_drafted(draft, CHOICE_PRIORITY, choice))), choice);
        }
    }
    return finish_groups(&turns, THORP_WHEN_PHASE_START + 1, MOMENT_CHOICES, AUTOMATIC_CHOICE);
}

thorp_result th_build_schedules(pack_draft *draft) {
    grouping schedules = {.draft = draft};
    for (uint32_t schedule = 0; schedule < draft->record_counts[DB_SCHEDULES]; schedule++) {
        add_member(&schedules, th_drafted(draft, SCHEDULE_VILLAGER, schedule),
                   falling_key(unzigzag(th_drafted(draft, SCHEDULE_PRIORITY, schedule))), schedule);
    }
    return finish_groups(&schedules, draft->record_counts[DB_VILLAGERS], VILLAGER_SCHEDULES,
                         TRIED_SCHEDULE);
}

/* Also sets the bit of each lead, whose number is as in OPPORTUNITY_VILLAGER. */
static thorp_result group_roles(pack_draft *draft, uint64_t *leads) {
    grouping roles = {.draft = draft};
    for (uint32_t opportunity = 0; opportunity < draft->record_counts[DB_OPPORTUNITIES];
         opportunity++) {
        row_range cast = th_drafted_range(draft, OPPORTUNITY_CAST, opportunity);
        for (uint32_t row = cast.first; row < cast.end; row++) {
            add_member(&roles, th_drafted(draft, CAST_VILLAGER, row), 0, opportunity);
            th_bit_set(leads, th_drafted(draft, OPPORTUNITY_VILLAGER, opportunity), true);
        }
    }
    return finish_groups(&roles, draft->record_counts[DB_VILLAGERS], VILLAGER_ROLES,
                         CAST_OPPORTUNITY);
}

static thorp_result group_by_lead(pack_draft *draft, const uint64_t *leads) {
    grouping led = {.draft = draft};
    for (uint32_t opportunity = 0; opportunity < draft->record_counts[DB_OPPORTUNITIES];
         opportunity++) {
        uint32_t villager = th_drafted(draft, OPPORTUNITY_VILLAGER, opportunity);
        if (villager > 0 && th_bit(leads, villager)) {
            add_member(&led, villager - 1, 0, opportunity);
        }
    }
    return finish_groups(&led, draft->record_counts[DB_VILLAGERS], LEAD_OPPORTUNITIES,
                         LEAD_OPPORTUNITY);
}

thorp_result th_build_roles(pack_draft *draft) {
    if (th_draft_count(draft, CAST_VILLAGER) == 0) {
        return THORP_OK;
    }
    size_t size = words_for_bits(draft->record_counts[DB_VILLAGERS] + 1) * sizeof(uint64_t);
    uint64_t *leads = th_allocate(&draft->allocator, size);
    TRY(th_need(leads != NULL, THORP_ERROR_MEMORY));
    thorp_result result = group_roles(draft, memset(leads, 0, size));
    if (result == THORP_OK) {
        result = group_by_lead(draft, leads);
    }
    th_release(&draft->allocator, leads, size);
    return result;
}

/* A select counts, since a plural may lie within it. */
static bool may_have_plural(text_span text) {
    message_piece piece;
    while (th_message_next(&text, false, &piece)) {
        if (piece.kind == PIECE_PLURAL || piece.kind == PIECE_SELECT) {
            return true;
        }
    }
    return false;
}

thorp_result th_build_plurals(pack_draft *draft) {
    grouping plurals = {.draft = draft};
    const char *strings = th_drafted_array(draft, STRING_DATA);
    uint32_t locale_count = th_draft_count(draft, LOCALE_NAME);
    for (uint32_t locale = 0; locale < locale_count; locale++) {
        row_range rows = th_drafted_range(draft, LOCALE_TRANSLATIONS, locale);
        for (uint32_t row = rows.first; row < rows.end; row++) {
            text_span text = span_of(strings + th_drafted(draft, TRANSLATION_TEXT, row));
            if (may_have_plural(text)) {
                uint32_t hash = (uint32_t)th_hash(text.start, span_length(text));
                add_member(&plurals, locale, hash, hash);
            }
        }
    }
    return finish_groups(&plurals, locale_count, LOCALE_PLURALS, PLURAL_HASH);
}
