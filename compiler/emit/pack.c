/* Writing a pack: drafts its sections, adds the assets, and writes the file. */
#include "emit/pack.h"

#include "base/memory.h"
#include "emit/emitter.h"
#include "link/file.h"
#include "link/tables.h"
#include "platform/platform.h"

#include <string.h>

static void *reallocate_or_exit(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return memory_resize(block, new_size, 1);
}

void need_table(thorp_result result) {
    if (result != THORP_OK) {
        memory_exhausted();
    }
}

static void draft_records_and_tables(emitter *pack) {
    draft_other_records(pack);
    need_table(th_build_hash_tables(pack->draft));
}

static void draft_conversations_and_tables(emitter *pack) {
    draft_opportunities(pack);
    need_table(th_build_placement(pack->draft));
    draft_talk(pack);
    need_table(th_build_turns(pack->draft));
    need_table(th_build_schedules(pack->draft));
    need_table(th_build_roles(pack->draft));
}

static void draft_words_and_tables(emitter *pack) {
    draft_words(pack);
    need_table(th_build_renamings(pack->draft));
    th_build_argument_hash(pack->draft);
}

static void draft_gates_and_tables(emitter *pack) {
    draft_gates(pack);
    need_table(th_build_touches(pack->draft));
}

void emit_draft(emitter *pack, pack_part part) {
    switch (part) {
    case PART_WORDS: draft_words_and_tables(pack); break;
    case PART_GATES: draft_gates_and_tables(pack); break;
    case PART_CONVERSATIONS: draft_conversations_and_tables(pack); break;
    default: draft_records_and_tables(pack); break;
    }
}

static void number_items(emitter *pack) {
    const model *content = pack->content;
    pack->database_rows = memory_allocate(content->databases.count, sizeof *pack->database_rows);
    pack->first_items = memory_allocate(content->databases.count, sizeof *pack->first_items);
    for (uint32_t i = 0, row = 0; i < content->databases.count; i++) {
        pack->database_rows[i] = model_uses_database(content, i) ? row++ : NO_INDEX;
        pack->first_items[i] = pack->item_count;
        pack->item_count += model_count(content, i);
    }
    for (uint32_t i = 0; i < BUILT_IN_DATABASES; i++) {
        pack->draft->record_counts[i] = model_count(content, i);
    }
}

static void embed_asset(emitter *pack, const buffer *bytes) {
    pack->too_large |=
        th_draft_count(pack->draft, ASSET_DATA) + (uint64_t)bytes->size >= MAX_PACK_BYTES;
    if (!pack->too_large) {
        memcpy(th_draft_extend(pack->draft, ASSET_DATA, bytes->size), buffer_text(bytes),
               bytes->size);
    }
}

/* The pack has the composed path, which opens the file only where the system composes names too. */
static void warn_if_uncomposed(const source_tree *tree, uint32_t file, diagnostics *log) {
    const source_file *asset = &tree->files.items[file];
    size_t length = strlen(asset->path);
    size_t disk_length = strlen(asset->disk_path);
    if (disk_length < length || strcmp(asset->disk_path + disk_length - length, asset->path) != 0) {
        diagnostic *entry =
            report(log, CODE_UNCOMPOSED_ASSET, (place){file, 0},
                   "this file's name is not composed (NFC), so its path in the pack "
                   "will not open it on every system");
        diagnostic_suggest(entry, "rename it, with each accented letter as one character, or bake "
                                  "with --embed-assets");
    }
}

static bool draft_assets(emitter *pack, bool embed, diagnostics *log) {
    const source_tree *tree = pack->content->tree;
    /* So that a pack that cannot fit is refused before any asset is read. */
    uint64_t total =
        th_draft_count(pack->draft, STRING_DATA) + directory_end(FIRST_OPTIONAL_SECTION);
    for (uint32_t i = 0; embed && i < pack->asset_files.count; i++) {
        total += tree->files.items[pack->asset_files.items[i]].size;
    }
    pack->too_large |= total > MAX_PACK_BYTES;
    bool readable = true;
    buffer bytes = {0};
    th_draft_mark(pack->draft, ASSET_CONTENT, ASSET_DATA);
    for (uint32_t i = 0; i < pack->asset_files.count; i++) {
        if (!embed) {
            warn_if_uncomposed(tree, pack->asset_files.items[i], log);
        } else if (!pack->too_large) {
            readable &= source_read_bytes(tree, pack->asset_files.items[i], &bytes, log);
            embed_asset(pack, &bytes);
        }
        th_draft_mark(pack->draft, ASSET_CONTENT, ASSET_DATA);
    }
    buffer_free(&bytes);
    return readable;
}

/* Returns false if the pack would be past its limit. */
static bool write_file(pack_draft *draft, buffer *out) {
    pack_plan plan;
    if (th_plan_file(draft, &plan) != THORP_OK) {
        return false;
    }
    size_t size = (size_t)plan.header.size;
    buffer_free(out);
    out->bytes = platform_huge_pages(size + 1);
    out->capacity = out->bytes ? size + 1 : 0;
    th_write_file(draft, &plan, (uint8_t *)buffer_extend(out, size));
    return true;
}

static void emitter_free(emitter *pack) {
    th_draft_release(pack->draft);
    LIST_FREE(pack->asset_files);
    free(pack->database_rows);
    free(pack->first_items);
    free(pack->draft);
    if (pack->part) {
        add_on_part_free(pack->part);
        free(pack->part);
    }
    free(pack);
}

emitter *emit_begin(const model *content) {
    emitter *pack = memory_allocate(1, sizeof *pack);
    *pack = (emitter){.content = content, .draft = memory_allocate_zeroed(1, sizeof *pack->draft)};
    if (content->add_on) {
        pack->part = memory_allocate(1, sizeof *pack->part);
        add_on_part_make(pack->part, content);
        pack->content = &pack->part->content;
    }
    pack->draft->allocator.reallocate = reallocate_or_exit;
    pack->draft->placement = pack->content->project.placement;
    number_items(pack);
    return pack;
}

bool emit_finish(emitter *pack, bool embed_assets, buffer *out, diagnostics *log) {
    need_table(th_build_plurals(pack->draft));
    need_table(th_build_outcome_bounds(pack->draft));
    th_build_settings(pack->draft, embed_assets);
    bool written = draft_assets(pack, embed_assets, log);
    if (written && (pack->too_large || !write_file(pack->draft, out))) {
        diagnostic *entry =
            report(log, CODE_LIMIT, NOWHERE, "the pack would be larger than the limit of 2 GiB");
        if (embed_assets) {
            diagnostic_suggest(entry, "ship the assets beside the pack, without --embed-assets");
        }
        written = false;
    }
    emitter_free(pack);
    return written;
}
