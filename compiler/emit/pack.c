/* Writing a pack: drafts its sections side by side, adds the assets, and writes the file. */
#include "emit/pack.h"

#include "base/memory.h"
#include "emit/pack_draft.h"
#include "platform/platform.h"

/* The longest first. */
static void (*const drafters[])(pack_draft *) = {draft_words, draft_records, draft_gates,
                                                 draft_placement};

static void run_drafter(void *draft, size_t index, unsigned worker) {
    (void)worker;
    drafters[index](draft);
}

static void number_items(pack_draft *draft) {
    const model *content = draft->content;
    draft->first_items = memory_allocate(content->databases.count + 1, sizeof *draft->first_items);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        draft->first_items[i] = draft->item_count;
        draft->item_count += model_count(content, i);
    }
    draft->first_items[content->databases.count] = draft->item_count;
}

static uint32_t run_length(const pack_draft *draft, pack_section start, uint32_t row) {
    const uint32_t *starts = draft->sections[start].cells.items;
    return starts[row + 1] - starts[row];
}

/* A gold step and its choice, or a day and its delayed enabling. */
static uint32_t most_events(const pack_draft *draft) {
    const model *content = draft->content;
    uint32_t most = 0;
    for (uint32_t i = 0; i < content->databases.count; i++) {
        most += content->databases.items[i].delayed ? model_count(content, i) : 0;
    }
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        uint32_t events =
            run_length(draft, CHOICE_TOUCHES, i) + run_length(draft, CHOICE_EFFECTS, i);
        most = events > most ? events : most;
    }
    return most + 2;
}

static void draft_settings(pack_draft *draft, const pack_options *options) {
    uint32_t settings[SETTING_COUNT] = {
        [SETTING_PLACEMENT] = draft->content->project.placement,
        [SETTING_EMBEDS_ASSETS] = options->embed_assets,
        [SETTING_MOST_EVENTS] = most_events(draft),
    };
    for (int i = 0; i < SETTING_COUNT; i++) {
        draft_cell(draft, SETTING, settings[i]);
    }
}

static bool draft_assets(pack_draft *draft, bool embed, diagnostics *log) {
    const source_tree *tree = draft->content->tree;
    /* So that a pack that cannot fit is refused before any asset is read. */
    uint64_t total = draft->sections[STRING_DATA].rows.size + directory_end(PACK_SECTION_COUNT);
    for (uint32_t i = 0; embed && i < draft->asset_files.count; i++) {
        total += tree->files.items[draft->asset_files.items[i]].size;
    }
    draft->too_large |= total > MAX_PACK_BYTES;
    bool readable = true;
    buffer bytes = {0};
    draft_mark(draft, ASSET_CONTENT, ASSET_DATA);
    for (uint32_t i = 0; i < draft->asset_files.count; i++) {
        if (embed && !draft->too_large) {
            readable &= source_read_bytes(tree, draft->asset_files.items[i], &bytes, log);
            buffer_add(&draft->sections[ASSET_DATA].rows, bytes.bytes, bytes.size);
        }
        draft_mark(draft, ASSET_CONTENT, ASSET_DATA);
    }
    buffer_free(&bytes);
    return readable;
}

static void draft_free(pack_draft *draft) {
    for (int i = 0; i < PACK_SECTION_COUNT; i++) {
        LIST_FREE(draft->sections[i].cells);
        buffer_free(&draft->sections[i].rows);
    }
    LIST_FREE(draft->asset_files);
    free(draft->first_items);
    free(draft);
}

bool emit_pack(const model *content, const pack_options *options, buffer *out, diagnostics *log) {
    pack_draft *draft = memory_allocate_zeroed(1, sizeof *draft);
    draft->content = content;
    number_items(draft);
    platform_run_parallel(COUNT_OF(drafters), options->threads, run_drafter, draft);
    draft_settings(draft, options);
    bool written = draft_assets(draft, options->embed_assets, log);
    if (written && (draft->too_large || !draft_write(draft, options->threads, out))) {
        diagnostic *entry =
            report(log, CODE_LIMIT, NOWHERE, "the pack would be larger than the limit of 2 GiB");
        if (options->embed_assets) {
            diagnostic_suggest(entry, "ship the assets beside the pack, without --embed-assets");
        }
        written = false;
    }
    draft_free(draft);
    return written;
}
