#include "tools/diff/assets.h"

#include "base/fetch.h"
#include "platform/platform.h"
#include "tools/failure.h"

#include <errno.h>
#include <string.h>

enum { PIECE_BYTES = 64 << 10 };

/* An asset's bytes: in a pack, in a file, or unknown if both are NULL. */
typedef struct asset_reader {
    const char *embedded;
    const char *disk_path;
    uint64_t size;
    FILE *file; /* opened for the first piece */
} asset_reader;

static asset_reader find_asset(game_version version, const char *path) {
    thorp_asset asset;
    if (thorp_asset_find(version.pack, path, &asset) != THORP_OK) {
        return (asset_reader){0};
    }
    const source_file *file = source_tree_peek(version.tree, path);
    return file ? (asset_reader){.disk_path = file->disk_path, .size = file->size}
                : (asset_reader){.embedded = asset.data, .size = asset.size};
}

static bool is_known(const asset_reader *reader) {
    return reader->embedded || reader->disk_path;
}

static bool read_piece(asset_reader *reader, char *piece, size_t size, buffer *error) {
    if (reader->embedded) {
        memcpy(piece, reader->embedded, size);
        reader->embedded += size;
        return true;
    }
    if (!reader->file) {
        reader->file = platform_open(reader->disk_path, "rb");
    }
    if (reader->file && fread(piece, 1, size, reader->file) == size) {
        return true;
    }
    bool has_shrunk = reader->file && feof(reader->file);
    return fail_with(error, "cannot read %s: %s", reader->disk_path,
                     has_shrunk ? "it changed while it was being read" : strerror(errno));
}

static void close_reader(asset_reader *reader) {
    if (reader->file) {
        fclose(reader->file);
    }
}

static bool compare_bytes(asset_reader was, asset_reader now, bool *differ, buffer *error) {
    char old_piece[PIECE_BYTES];
    char new_piece[PIECE_BYTES];
    bool is_read = true;
    *differ = was.size != now.size;
    for (uint64_t done = 0; done < was.size && is_read && !*differ; done += PIECE_BYTES) {
        size_t size = was.size - done < PIECE_BYTES ? (size_t)(was.size - done) : PIECE_BYTES;
        is_read =
            read_piece(&was, old_piece, size, error) && read_piece(&now, new_piece, size, error);
        *differ = is_read && memcmp(old_piece, new_piece, size) != 0;
    }
    close_reader(&was);
    close_reader(&now);
    return is_read;
}

bool patch_add_edited_assets(patch *found, game_version before, game_version after, buffer *error) {
    SLICE(thorp_asset) assets;
    FETCH(&found->pool, assets, thorp_pack_list_assets, before.pack);
    for (uint32_t i = 0; i < assets.count; i++) {
        const char *path = assets.items[i].path.data;
        asset_reader was = find_asset(before, path);
        asset_reader now = find_asset(after, path);
        bool differ = false;
        if (is_known(&was) && is_known(&now) && !compare_bytes(was, now, &differ, error)) {
            return false;
        }
        if (differ) {
            LIST_PUSH(found->changes,
                      (change){.kind = CHANGE_EDITED, .database = "assets", .id = path});
        }
    }
    return true;
}
