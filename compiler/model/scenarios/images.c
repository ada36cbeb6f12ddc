/* Finds a scenario's images, and reads their sizes and Unity's slices. */
#include "base/characters.h"
#include "base/hash.h"
#include "model/scenarios/reader.h"

#include <inttypes.h>
#include <string.h>

enum { SCENE_WIDTH = 800, SCENE_HEIGHT = 600 };

/* Each suggestion searches every file. */
enum { MAX_IMAGE_SUGGESTIONS = 100 };

/* ---- Paths ---- */

/* Takes the last part off a path that ends in a slash. */
static void leave_folder(buffer *folder) {
    size_t length = folder->size - 1;
    while (length > 0 && folder->bytes[length - 1] != '/') {
        length--;
    }
    buffer_truncate(folder, length);
}

bool append_path(buffer *folder, const char *path) {
    while (*path) {
        size_t length = strcspn(path, "/\\");
        bool is_dots = length <= 2 && strspn(path, ".") == length;
        if (!is_dots) {
            buffer_add(folder, path, length);
            buffer_add_char(folder, '/');
        } else if (length == 2 && folder->size == 0) {
            return false;
        } else if (length == 2) {
            leave_folder(folder);
        }
        path += length + (path[length] != '\0');
    }
    return true;
}

/* ---- Looking for an image ---- */

typedef struct image_search {
    uint32_t (*find)(const source_tree *tree, const char *path);
    const char *const *endings; /* tried in turn, up to a NULL */
} image_search;

static const char *const png_endings[] = {".png", ".PNG", ".Png", "", NULL};
static const char *const other_endings[] = {".jpg", ".jpeg", ".psd", ".tga", ".gif", ".webp", NULL};

static uint32_t look_in(const source_tree *tree, const char *folder, const char *written,
                        const image_search *search) {
    uint32_t file = NO_INDEX;
    buffer path = {0};
    buffer_add_text(&path, folder);
    if (append_path(&path, written) && path.size > 0) {
        size_t stem = path.size - 1;
        for (const char *const *ending = search->endings; *ending && file == NO_INDEX; ending++) {
            buffer_truncate(&path, stem);
            buffer_add_text(&path, *ending);
            file = search->find(tree, path.bytes);
        }
    }
    buffer_free(&path);
    return file;
}

/* From the scenario's folder, then from each above it. */
static uint32_t look_upwards(const scenario_reader *reader, const char *written,
                             const image_search *search) {
    buffer folder = {0};
    buffer_add_text(&folder, reader->folder);
    uint32_t file = look_in(reader->content->tree, buffer_text(&folder), written, search);
    while (file == NO_INDEX && folder.size > 0) {
        leave_folder(&folder);
        file = look_in(reader->content->tree, buffer_text(&folder), written, search);
    }
    buffer_free(&folder);
    return file;
}

/* A path such as Scenarios/Cabane/Sprites/Axe still works once Cabane has been copied elsewhere. */
static uint32_t look_after_name(const scenario_reader *reader, const char *written,
                                const image_search *search) {
    const char *name = reader->item->id;
    uint32_t file = NO_INDEX;
    size_t length;
    for (; file == NO_INDEX && written[length = strcspn(written, "/\\")]; written += length + 1) {
        if (length == strlen(name) && memcmp(written, name, length) == 0) {
            file = look_in(reader->content->tree, reader->folder, written + length, search);
        }
    }
    return file;
}

static uint32_t look_for(const scenario_reader *reader, const char *written, image_search search) {
    uint32_t file = look_upwards(reader, written, &search);
    return file != NO_INDEX ? file : look_after_name(reader, written, &search);
}

static const char *after_last_slash(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1])) {
        name--;
    }
    return name;
}

static const char *name_at(const void *names, uint32_t index) {
    return ((const char *const *)names)[index];
}

static bool is_png(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && same_in_any_case(dot, ".png");
}

/* The names of the scenario's images without their endings, for suggesting one. */
static void list_image_names(scenario_reader *reader) {
    const source_tree *tree = reader->content->tree;
    arena *pool = &reader->content->pool;
    LIST(const char *) names = {0};
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (strncmp(file->path, reader->folder, strlen(reader->folder)) == 0 && !file->excluded &&
            is_png(file->path)) {
            const char *name = after_last_slash(file->path);
            LIST_PUSH(names, arena_copy_text(pool, name, strlen(name) - strlen(".png")));
        }
    }
    reader->image_names.items = arena_copy(pool, names.items, names.count * sizeof *names.items);
    reader->image_names.count = names.count;
    LIST_FREE(names);
}

static void suggest_image(scenario_reader *reader, diagnostic *entry, const char *written) {
    const source_file *files = reader->content->tree->files.items;
    uint32_t file = look_for(reader, written, (image_search){source_tree_find, other_endings});
    if (file != NO_INDEX) {
        diagnostic_suggest(entry, "save \"%s\" as a PNG", files[file].path);
        return;
    }
    file = look_for(reader, written, (image_search){source_tree_find_any_case, png_endings});
    if (file != NO_INDEX) {
        diagnostic_suggest(entry, "letter case counts: the file is \"%s\"", files[file].path);
        return;
    }
    diagnostic_suggest(entry, "give its path from the scenario's folder, such as \"Sprites/%s\"",
                       after_last_slash(written));
    if (!reader->image_names.items) {
        list_image_names(reader);
    }
    const char *name = after_last_slash(written);
    name = arena_copy_text(&reader->content->pool, name,
                           strlen(name) - (is_png(name) ? strlen(".png") : 0));
    for (uint32_t i = 0; i < reader->image_names.count; i++) {
        if (strcmp(reader->image_names.items[i], name) == 0) {
            return; /* the name is right, so the folder is wrong */
        }
    }
    diagnostic_suggest_nearest(entry, name, reader->image_names.items, reader->image_names.count,
                               name_at);
}

/* ---- Reading one ---- */

static bool read_size(const scenario_reader *reader, uint32_t file, place use, image_size *size) {
    const source_tree *tree = reader->content->tree;
    buffer bytes = {0};
    bool is_read = source_read_bytes(tree, file, &bytes, reader->log);
    const char *fault = is_read ? png_read_size(bytes.bytes, bytes.size, size) : NULL;
    if (fault) {
        diagnostic *entry = report(reader->log, CODE_BAD_IMAGE, use, "\"%s\" %s",
                                   tree->files.items[file].path, fault);
        diagnostic_suggest(entry, "export it again as a PNG");
    }
    buffer_free(&bytes);
    return is_read && !fault;
}

static sprite_sheet *sheet_of(scenario_reader *reader, uint32_t file, place use) {
    uint64_t key = hash_text(reader->content->tree->files.items[file].path);
    uint32_t index = hash_map_add(&reader->sheets_by_path, key, reader->sheets.count);
    if (index == reader->sheets.count) {
        sprite_sheet sheet = {.file = file};
        sheet.is_sound = read_size(reader, file, use, &sheet.size);
        LIST_PUSH(reader->sheets, sheet);
    }
    return reader->sheets.items[index].is_sound ? &reader->sheets.items[index] : NULL;
}

static const char *without_spaces(arena *pool, const char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1])) {
        length--;
    }
    return arena_copy_text(pool, text, length);
}

sprite_sheet *read_sheet(scenario_reader *reader, const node *image_src) {
    const char *written;
    if (!loose_string(image_src, &written)) {
        return NULL;
    }
    written = without_spaces(&reader->content->pool, written);
    uint32_t file = look_for(reader, written, (image_search){source_tree_find, png_endings});
    if (file != NO_INDEX) {
        return sheet_of(reader, file, node_place(image_src));
    }
    diagnostic *entry = report(reader->log, CODE_MISSING_IMAGE, node_place(image_src),
                               "there is no PNG image \"%s\"", written);
    if (reader->missing_images++ < MAX_IMAGE_SUGGESTIONS) {
        suggest_image(reader, entry, written);
    }
    return NULL;
}

bool read_meta(scenario_reader *reader, sprite_sheet *sheet) {
    if (sheet->meta == META_UNREAD) {
        const source_tree *tree = reader->content->tree;
        buffer path = {0};
        buffer text = {0};
        buffer_printf(&path, "%s.meta", tree->files.items[sheet->file].path);
        uint32_t file = source_tree_find(tree, path.bytes);
        bool is_sound = file == NO_INDEX ||
                        (source_read_text(tree, file, &text, reader->log) &&
                         unity_meta_read(buffer_text(&text), file, &sheet->unity, reader->log));
        sheet->meta = is_sound ? META_READ : META_FAULTY;
        buffer_free(&path);
        buffer_free(&text);
    }
    return sheet->meta == META_READ;
}

/* ---- The background ---- */

static uint32_t find_background(const scenario_reader *reader) {
    static const char *const names[] = {"Sprites/Environement", "Sprites/Environment"};
    static const char *const endings[] = {".png", NULL};
    static const image_search searches[] = {{source_tree_find, endings},
                                            {source_tree_find_any_case, endings}};
    uint32_t file = NO_INDEX;
    for (size_t s = 0; s < COUNT_OF(searches); s++) {
        for (size_t n = 0; n < COUNT_OF(names) && file == NO_INDEX; n++) {
            file = look_in(reader->content->tree, reader->folder, names[n], &searches[s]);
        }
    }
    return file;
}

static void warn_of_no_background(const scenario_reader *reader) {
    for (uint32_t i = 0; i < reader->scene->objects.count; i++) {
        if (reader->scene->objects.items[i].image != NO_INDEX) {
            diagnostic *entry =
                report(reader->log, CODE_MISSING_BACKGROUND, reader->item->at,
                       "the scenario \"%s\" has images, but no background", reader->item->id);
            diagnostic_suggest(entry, "add \"%sSprites/Environement.png\", %d by %d pixels",
                               reader->folder, SCENE_WIDTH, SCENE_HEIGHT);
            return;
        }
    }
}

void read_background(scenario_reader *reader) {
    uint32_t file = reader->scene->background = find_background(reader);
    if (file == NO_INDEX) {
        warn_of_no_background(reader);
        return;
    }
    place at = {file, 0};
    const sprite_sheet *sheet = sheet_of(reader, file, at);
    if (sheet && (sheet->size.width != SCENE_WIDTH || sheet->size.height != SCENE_HEIGHT)) {
        report(reader->log, CODE_BACKGROUND_SIZE, at,
               "this background is %" PRIu32 " by %" PRIu32 " pixels, and the scene is %d by %d",
               sheet->size.width, sheet->size.height, SCENE_WIDTH, SCENE_HEIGHT);
    }
}
