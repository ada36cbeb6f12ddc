/* Copying the assets. One at the same path as an earlier one replaces it. */
#include "link/add_ons/passes.h"

#include "link/sort.h"
#include "src/base/hash.h"

typedef struct asset_merger {
    merger *merge;
    link_row_list assets; /* each one's owner is its add-on among the result's, or NONE */
    number_list by_path;
} asset_merger;

static const char *path_of_asset(const link_row *asset) {
    return th_input_name(asset->from, ASSET_PATH, asset->row);
}

static void replace_asset(merger *merge, link_row *earlier, link_row later) {
    if (earlier->from->position > 0 && earlier->from != later.from &&
        !th_input_extends(merge, later.from, earlier->from)) {
        MERGER_PUSH(merge, merge->notes,
                    (link_note){.kind = THORP_NOTE_ASSET_CONFLICT,
                                .add_on = later.from->position,
                                .other = earlier->from->position,
                                .wording = "%a overrides the asset %i, which %o has too",
                                .item = path_of_asset(&later)});
    }
    *earlier = later;
}

static void add_asset(asset_merger *all, link_row asset) {
    merger *merge = all->merge;
    thorp_text path =
        th_merger_read(merge, asset.from, th_cell(asset.from->pack, ASSET_PATH, asset.row));
    uint32_t known = th_merger_enter(merge, scope_of(SCOPE_ASSETS, 0),
                                     th_hash(path.data, path.length), all->assets.count);
    if (known < all->assets.count) {
        replace_asset(merge, &all->assets.items[known], asset);
    } else {
        MERGER_PUSH(merge, all->assets, asset);
    }
}

static bool asset_is_before(const void *assets, uint32_t one, uint32_t other) {
    const link_row *rows = assets;
    return strcmp(path_of_asset(&rows[one]), path_of_asset(&rows[other])) < 0;
}

static void copy_asset(merger *merge, link_row asset) {
    pack_draft *draft = &merge->draft;
    const thorp_pack *pack = asset.from->pack;
    row_range content = th_range(pack, ASSET_CONTENT, asset.row);
    bool is_embedded = th_cell(pack, SETTING, SETTING_EMBEDS_ASSETS) &&
                       !th_cell(pack, ASSET_IS_OUTSIDE, asset.row);
    void *bytes = th_draft_extend(draft, ASSET_DATA, range_length(content));
    if (bytes) {
        memcpy(bytes, (const char *)th_array(pack, ASSET_DATA) + content.first,
               range_length(content));
    }
    th_copy_string(merge, asset.from, ASSET_PATH, asset.row);
    th_draft_mark(draft, ASSET_CONTENT, ASSET_DATA);
    th_draft_optional(draft, ASSET_ADD_ON, asset.owner);
    th_draft_cell(draft, ASSET_IS_OUTSIDE, merge->embeds_assets && !is_embedded);
}

static thorp_result merge_assets(asset_merger *all) {
    merger *merge = all->merge;
    uint32_t linked_before = merge->inputs.items[0].pack->extents[N_ADD_ONS];
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *from = &merge->inputs.items[i];
        merge->embeds_assets |= th_cell(from->pack, SETTING, SETTING_EMBEDS_ASSETS) != 0;
        for (uint32_t row = 0; row < from->pack->extents[N_ASSETS]; row++) {
            uint32_t add_on =
                i ? linked_before + i - 1 : th_optional(from->pack, ASSET_ADD_ON, row);
            add_asset(all, (link_row){from, row, add_on});
        }
    }
    TRY(merge->result);
    TRY(th_order_begin(merge->allocator, &all->by_path, all->assets.count));
    TRY(th_order_sort_by(merge->allocator, &all->by_path, asset_is_before, all->assets.items));
    th_draft_mark(&merge->draft, ASSET_CONTENT, ASSET_DATA);
    for (uint32_t i = 0; i < all->by_path.count; i++) {
        copy_asset(merge, all->assets.items[all->by_path.items[i]]);
    }
    return THORP_OK;
}

void th_copy_assets(merger *merge) {
    asset_merger all = {.merge = merge};
    th_merger_check(merge, merge_assets(&all));
    ARRAY_RELEASE(merge->allocator, all.assets);
    ARRAY_RELEASE(merge->allocator, all.by_path);
}
