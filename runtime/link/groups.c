/* The tables that list records by an owner, such as a villager's schedules. */
#include "format/message.h"
#include "link/sort.h"
#include "link/tables.h"
#include "src/base/hash.h"

typedef struct group_member {
    uint32_t owner;
    uint32_t key; /* the lowest comes first, and then the first that was added */
    uint32_t record;
} group_member;

typedef struct grouping {
    pack_draft *draft;
    ARRAY_OF(group_member) members;
    number_list order;
    const pack_further_claim *rows; /* that the records index, where `runs` is an array */
    thorp_result result;            /* checked once, after all the adding */
} grouping;

static void add_member(grouping *groups, uint32_t owner, uint32_t key, uint32_t record) {
    group_member added = {owner, key, record};
    if (groups->result == THORP_OK) {
        groups->result = ARRAY_APPEND(&groups->draft->allocator, groups->members, &added, 1);
    }
}

static thorp_result sort_members(grouping *groups) {
    const thorp_allocator *allocator = &groups->draft->allocator;
    const group_member *first = groups->members.items;
    TRY(th_order_begin(allocator, &groups->order, groups->members.count));
    TRY(th_order_sort(allocator, &groups->order, &first->key, sizeof *first));
    return th_order_sort(allocator, &groups->order, &first->owner, sizeof *first);
}

static void write_members(const grouping *groups, uint32_t owner_count, pack_section start,
                          pack_section runs) {
    const group_member *members = groups->members.items;
    const uint32_t *order = groups->order.items;
    th_draft_mark(groups->draft, start, runs);
    for (uint32_t owner = 0, next = 0; owner < owner_count; owner++) {
        for (; next < groups->order.count && members[order[next]].owner == owner; next++) {
            uint32_t record = members[order[next]].record;
            if (groups->rows) {
                th_draft_row(groups->draft, runs, &groups->rows[record]);
            } else {
                th_draft_cell(groups->draft, runs, record);
            }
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

typedef struct role_builder {
    pack_draft *draft;
    ARRAY_OF(pack_further_claim) claims; /* all of them, by opportunity */
    number_list cast_seats; /* by bench: those that an opportunity with a cast claims */
} role_builder;

static thorp_result list_claims(role_builder *builder) {
    pack_draft *draft = builder->draft;
    const pack_claim *first = th_drafted_array(draft, FIRST_CLAIM);
    const pack_further_claim *further = th_drafted_array(draft, FURTHER_CLAIM);
    uint32_t further_count = th_draft_count(draft, FURTHER_CLAIM);
    TRY(ARRAY_RESERVE(&draft->allocator, builder->claims,
                      th_draft_count(draft, FIRST_CLAIM) + further_count));
    for (uint32_t opportunity = 0, next = 0; opportunity < th_draft_count(draft, FIRST_CLAIM);
         opportunity++) {
        ARRAY_PUSH(builder->claims, (pack_further_claim){opportunity, first[opportunity]});
        while (next < further_count && further[next].opportunity == opportunity) {
            ARRAY_PUSH(builder->claims, further[next++]);
        }
    }
    return THORP_OK;
}

static thorp_result group_by_role(role_builder *builder) {
    pack_draft *draft = builder->draft;
    grouping roles = {.draft = draft, .rows = builder->claims.items};
    for (uint32_t i = 0; i < builder->claims.count; i++) {
        const pack_further_claim *next = &builder->claims.items[i];
        row_range cast = th_drafted_range(draft, OPPORTUNITY_CAST, next->opportunity);
        for (uint32_t row = cast.first; row < cast.end; row++) {
            add_member(&roles, th_drafted(draft, CAST_VILLAGER, row), 0, i);
            builder->cast_seats.items[next->claim.bench] |= next->claim.seats;
        }
    }
    return finish_groups(&roles, draft->record_counts[DB_VILLAGERS], VILLAGER_ROLES, ROLE_CLAIM);
}

/* A claim that shares no seat with one that can be withdrawn is of no account. */
static thorp_result group_by_bench(role_builder *builder) {
    grouping benches = {.draft = builder->draft, .rows = builder->claims.items};
    for (uint32_t i = 0; i < builder->claims.count; i++) {
        pack_claim claim = builder->claims.items[i].claim;
        if (claim.seats & builder->cast_seats.items[claim.bench]) {
            add_member(&benches, claim.bench, 0, i);
        }
    }
    return finish_groups(&benches, th_draft_count(builder->draft, BENCH), BENCH_CLAIMS,
                         BENCH_CLAIM);
}

static thorp_result build_roles(role_builder *builder) {
    pack_draft *draft = builder->draft;
    TRY(th_draft_check(draft, BENCH));
    TRY(list_claims(builder));
    TRY(ARRAY_RESERVE(&draft->allocator, builder->cast_seats, th_draft_count(draft, BENCH)));
    memset(builder->cast_seats.items, 0, th_draft_count(draft, BENCH) * sizeof(uint32_t));
    TRY(group_by_role(builder));
    return group_by_bench(builder);
}

thorp_result th_build_roles(pack_draft *draft) {
    role_builder builder = {.draft = draft};
    thorp_result result = th_draft_count(draft, CAST_VILLAGER) ? build_roles(&builder) : THORP_OK;
    ARRAY_RELEASE(&draft->allocator, builder.claims);
    ARRAY_RELEASE(&draft->allocator, builder.cast_seats);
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
