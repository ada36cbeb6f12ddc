#include "link/add_ons/attempt.h"

#include "link/add_ons/passes.h"
#include "link/file.h"
#include "link/tables.h"
#include "src/pack/verify.h"
#include "src/pack/workload.h"

/* Sound packs need a few units for each byte. */
enum { WORK_FOR_A_BYTE = 64, WORK_FOR_FREE = 1 << 24 };

static uint64_t total_of(const link_request *request, pack_extent extent) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < request->count; i++) {
        total += request->packs[i] ? request->packs[i]->extents[extent] : 0;
    }
    return total;
}

/* Below the limit of a pack, every total fits 32 bits, and every item a scope. */
static thorp_result reserve_merger(merger *merge, const link_request *request) {
    const thorp_allocator *allocator = request->allocator;
    uint64_t size = 0;
    for (uint32_t i = 0; i < request->count; i++) {
        size += request->packs[i] ? request->packs[i]->header.size : 0;
    }
    TRY(th_need(size <= MAX_PACK_BYTES && total_of(request, N_FILTER_CLAUSES) <= INT32_MAX / 2,
                THORP_ERROR_LIMIT));
    merge->budget = WORK_FOR_FREE + WORK_FOR_A_BYTE * size;
    size_t databases = (size_t)total_of(request, N_DATABASES) + BUILT_IN_DATABASES;
    size_t items = (size_t)total_of(request, N_ITEMS);
    TRY(ARRAY_RESERVE(allocator, merge->inputs, request->count));
    TRY(ARRAY_RESERVE(allocator, merge->databases, databases));
    TRY(ARRAY_RESERVE(allocator, merge->records, items + 1));
    TRY(ARRAY_RESERVE(allocator, merge->fields, (size_t)total_of(request, N_FIELDS) + 1));
    TRY(ARRAY_RESERVE(allocator, merge->patches, (size_t)total_of(request, N_PATCHES) + 1));
    while (merge->databases.count < BUILT_IN_DATABASES) {
        ARRAY_PUSH(merge->databases, (link_database){0});
    }
    return th_names_reserve(&merge->names, (uint32_t)(items + items / 8 + databases));
}

static void admit_packs(merger *merge, const link_request *request) {
    for (uint32_t i = 0; i < request->count && merge->result == THORP_OK; i++) {
        if (request->packs[i]) {
            th_admit_pack(merge, request->packs[i], i);
        }
        th_merger_check(merge, th_need(merge->inputs.count > 0, THORP_ERROR_DAMAGED));
    }
    bool has_refusals = request->follows_refusal || merge->notes.count > 0;
    th_draft_row(&merge->draft, FINGERPRINT,
                 &(uint64_t){marked_fingerprint(request->fingerprint, has_refusals)});
}

static bool draft_is_whole(merger *merge) {
    for (uint32_t tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        th_merger_check(merge, th_draft_check(&merge->draft, tag));
    }
    return merge->result == THORP_OK;
}

static void draft_from_packs(merger *merge) {
    static void (*const passes[])(merger *) = {
        th_number_all,   th_list_patches,   th_copy_strings,      th_copy_assets,
        th_copy_records, th_copy_items,     th_copy_gates,        th_copy_clauses,
        th_copy_fields,  th_copy_scenarios, th_copy_translations, th_validate_draft,
    };
    for (size_t i = 0; i < sizeof passes / sizeof *passes && draft_is_whole(merge); i++) {
        passes[i](merge);
    }
}

static void build_all_tables(merger *merge) {
    static thorp_result (*const builders[])(pack_draft *) = {
        th_build_hash_tables, th_build_touches, th_build_placement, th_build_turns,
        th_build_schedules,   th_build_roles,   th_build_renamings, th_build_plurals,
    };
    for (size_t i = 0; i < sizeof builders / sizeof *builders && draft_is_whole(merge); i++) {
        th_merger_check(merge, builders[i](&merge->draft));
    }
    if (draft_is_whole(merge)) {
        thorp_result bounded = th_build_outcome_bounds(&merge->draft);
        th_merger_need(merge, bounded != THORP_ERROR_LIMIT, NONE,
                       "some outcomes go in a circle, or deeper than the limit");
        th_merger_check(merge, bounded);
        th_build_argument_hash(&merge->draft);
        th_build_settings(&merge->draft, merge->embeds_assets);
    }
}

static thorp_result write_linked_file(merger *merge, link_outcome *outcome) {
    TRY(draft_is_whole(merge) ? THORP_OK : merge->result);
    pack_plan plan;
    TRY(th_plan_file(&merge->draft, &plan));
    outcome->size = (size_t)plan.header.size;
    outcome->file = th_allocate(merge->allocator, plan.header.size);
    TRY(th_need(outcome->file != NULL, THORP_ERROR_MEMORY));
    th_write_file(&merge->draft, &plan, outcome->file);
    return THORP_OK;
}

static void validate_file(merger *merge, const link_outcome *outcome) {
    thorp_pack_desc desc = {sizeof desc, THORP_PACK_TRUSTED, merge->allocator};
    thorp_pack *result = NULL;
    thorp_result opened = thorp_pack_open_memory(outcome->file, outcome->size, &desc, &result);
    th_merger_need(merge, opened != THORP_ERROR_DAMAGED, NONE, RESULT_IS_UNSOUND);
    if (!th_merger_check(merge, opened)) {
        return;
    }
    th_merger_need(merge,
                   th_moments_workload(result, THORP_WHEN_NONE).makings <= MAX_CHOICES_IN_A_CALL,
                   NONE, "one new day could make more choices than the limit");
    th_merger_need(merge, th_pack_verify_arrays(result) == THORP_OK, NONE, RESULT_IS_UNSOUND);
    if (merge->result == THORP_OK) {
        th_validate_records(merge, result);
        th_validate_speakers(merge, result);
    }
    thorp_pack_close(result);
}

thorp_result th_attempt_link(const link_request *request, link_outcome *outcome) {
    *outcome = (link_outcome){0};
    merger *merge = th_allocate(request->allocator, sizeof *merge);
    TRY(th_need(merge != NULL, THORP_ERROR_MEMORY));
    memset(merge, 0, sizeof *merge);
    merge->allocator = merge->names.allocator = request->allocator;
    merge->names.salt = request->fingerprint;
    merge->draft.allocator = *request->allocator;
    if (th_merger_check(merge, reserve_merger(merge, request))) {
        admit_packs(merge, request);
        draft_from_packs(merge);
        build_all_tables(merge);
    }
    if (th_merger_check(merge, write_linked_file(merge, outcome))) {
        validate_file(merge, outcome);
    }
    thorp_result result = merge->result;
    outcome->fault = merge->fault;
    outcome->notes = merge->notes;
    merge->notes = (link_note_list){0};
    th_merger_release(merge);
    th_release(request->allocator, merge, sizeof *merge);
    return result;
}

void th_outcome_release(const thorp_allocator *allocator, link_outcome *outcome) {
    ARRAY_RELEASE(allocator, outcome->notes);
    th_release(allocator, outcome->file, outcome->size);
    *outcome = (link_outcome){0};
}
