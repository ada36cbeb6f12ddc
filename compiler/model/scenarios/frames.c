/* Cuts a sprite sheet into a frame for each state: by `frames`, else by Unity's slices, else into
 * equal columns. */
#include "model/scenarios/reader.h"

#include <inttypes.h>

enum { COLUMNS, ROWS, GRID_FIELDS };
static const word grid_words[GRID_FIELDS] = {{"columns"}, {"rows"}};
static const vocabulary grid_fields = VOCABULARY(grid_words);

enum { X, Y, WIDTH, HEIGHT, RECTANGLE_NUMBERS };

typedef struct cutter {
    diagnostics *log;
    scenario_object *object;
    const char *path; /* of the image */
    image_size size;
} cutter;

/* NULL if there are enough. */
static diagnostic *refuse_too_few(const cutter *cut, uint64_t count, place at) {
    if (count >= cut->object->states.count) {
        return NULL;
    }
    return report(cut->log, CODE_TOO_FEW_FRAMES, at,
                  "the object \"%s\" has %" PRIu32 " states, but \"%s\" has %" PRIu64 " frame%s",
                  cut->object->id, cut->object->states.count, cut->path, count,
                  count == 1 ? "" : "s");
}

/* A frame past the last state is not used, and so not checked. */
static bool set_frame(const cutter *cut, uint32_t state, const int64_t *box, place at) {
    if (state >= cut->object->states.count) {
        return true;
    }
    bool fits = box[X] >= 0 && box[Y] >= 0 && box[X] + box[WIDTH] <= cut->size.width &&
                box[Y] + box[HEIGHT] <= cut->size.height;
    if (box[WIDTH] <= 0 || box[HEIGHT] <= 0) {
        report(cut->log, CODE_BAD_FRAME, at, "this frame's width and height must be above 0");
        return false;
    }
    if (!fits) {
        report(cut->log, CODE_BAD_FRAME, at,
               "this frame does not lie within \"%s\", which is %" PRIu32 " by %" PRIu32 " pixels",
               cut->path, cut->size.width, cut->size.height);
        return false;
    }
    cut->object->states.items[state].frame =
        (frame){(uint32_t)box[X], (uint32_t)box[Y], (uint32_t)box[WIDTH], (uint32_t)box[HEIGHT]};
    return true;
}

/* ---- Grids, read row by row from the top left ---- */

static void cut_grid(const cutter *cut, uint32_t columns, uint32_t rows, place at) {
    uint32_t width = cut->size.width / columns;
    uint32_t height = cut->size.height / rows;
    bool is_even = cut->size.width % columns == 0 && cut->size.height % rows == 0;
    if (refuse_too_few(cut, (uint64_t)columns * rows, at)) {
        return;
    }
    if (!is_even) {
        diagnostic *entry =
            report(cut->log, width && height ? CODE_UNEVEN_FRAMES : CODE_TOO_FEW_FRAMES, at,
                   "\"%s\" is %" PRIu32 " by %" PRIu32
                   " pixels, which does not divide into %" PRIu32 " by %" PRIu32 " frames",
                   cut->path, cut->size.width, cut->size.height, columns, rows);
        diagnostic_suggest(entry, "resize the image, or say in \"frames\" where each frame is");
    }
    for (uint32_t i = 0; i < cut->object->states.count; i++) {
        cut->object->states.items[i].frame =
            (frame){i % columns * width, i / columns * height, width, height};
    }
}

static void read_grid(const cutter *cut, const node *grid) {
    node found[GRID_FIELDS];
    int64_t counts[GRID_FIELDS] = {1, 1};
    bool is_sound = true;
    loose_fields(grid, &grid_fields, CODE_UNKNOWN_SCENARIO_FIELD, "a grid of frames", found);
    for (int i = 0; i < GRID_FIELDS; i++) {
        is_sound &= !node_present(&found[i]) || loose_integer(&found[i], 1, INT32_MAX, &counts[i]);
    }
    if (is_sound) {
        cut_grid(cut, (uint32_t)counts[COLUMNS], (uint32_t)counts[ROWS], node_place(grid));
    }
}

/* ---- Rectangles ---- */

static void read_rectangle(const cutter *cut, uint32_t state, const node *rectangle) {
    int64_t box[RECTANGLE_NUMBERS] = {0};
    cursor at = node_items(rectangle);
    if (at.count != RECTANGLE_NUMBERS) {
        report(cut->log, CODE_WRONG_TYPE, node_place(rectangle),
               "a frame takes four numbers, as in [x, y, width, height]");
        return;
    }
    while (cursor_next(&at)) {
        if (!loose_integer(&at.item, INT32_MIN, INT32_MAX, &box[at.index])) {
            return;
        }
    }
    set_frame(cut, state, box, node_place(rectangle));
}

static void read_rectangles(const cutter *cut, const node *list) {
    cursor first = node_items(list);
    if (cursor_next(&first) && node_kind_of(&first.item) != NODE_LIST) {
        if (first.count != RECTANGLE_NUMBERS || !refuse_too_few(cut, 1, node_place(list))) {
            read_rectangle(cut, 0, list); /* one value where a list is expected */
        }
        return;
    }
    refuse_too_few(cut, first.count, node_place(list));
    for (cursor at = node_items(list); cursor_next(&at);) {
        read_rectangle(cut, at.index, &at.item);
    }
}

/* ---- Unity's slices ---- */

/* Once one slice is outside the image, the image has likely been resized, and others are too. */
static void cut_slices(const cutter *cut, sprite_sheet *sheet, place at) {
    const unity_slice *slices = sheet->unity.slices.items;
    diagnostic *entry = refuse_too_few(cut, sheet->unity.slices.count, at);
    if (entry) {
        diagnostic_note(entry, slices[0].at, "the frames are Unity's slices, listed here");
        diagnostic_suggest(entry, "slice the image again in Unity, or give it \"frames\"");
    }
    for (uint32_t i = 0; !entry && sheet->meta == META_READ && i < sheet->unity.slices.count; i++) {
        int64_t box[] = {slices[i].left, cut->size.height - slices[i].top,
                         slices[i].right - slices[i].left, slices[i].top - slices[i].bottom};
        sheet->meta = set_frame(cut, i, box, slices[i].at) ? META_READ : META_FAULTY;
    }
}

/* Of the first sprite that a state uses and that is off centre; NULL if there is none. */
static const unity_setting *find_changed_pivot(const cutter *cut, const unity_meta *unity) {
    for (uint32_t i = 0; i < unity->slices.count && i < cut->object->states.count; i++) {
        if (unity->slices.items[i].pivot.is_changed) {
            return &unity->slices.items[i].pivot;
        }
    }
    return unity->pivot.is_changed ? &unity->pivot : NULL;
}

/* To follow these would move or resize the objects of content that has been released. */
static void warn_of_ignored_settings(const cutter *cut, const unity_meta *unity, place at) {
    const unity_setting *pivot = find_changed_pivot(cut, unity);
    if (pivot) {
        diagnostic *entry = report(cut->log, CODE_IGNORED_PIVOT, at,
                                   "the object \"%s\" is placed by its centre, but \"%s\" has "
                                   "another pivot in Unity",
                                   cut->object->id, cut->path);
        diagnostic_note(entry, pivot->at, "the pivot is set here");
        diagnostic_suggest(entry, "centre the pivot in Unity, and move \"x\" and \"y\" to where "
                                  "the sprite's centre belongs");
    }
    if (unity->scale.is_changed) {
        diagnostic *entry = report(cut->log, CODE_IGNORED_SCALE, at,
                                   "the object \"%s\" is drawn pixel for pixel, but \"%s\" is not "
                                   "at 100 pixels per unit in Unity",
                                   cut->object->id, cut->path);
        diagnostic_note(entry, unity->scale.at, "the scale is set here");
        diagnostic_suggest(entry, "resize the image to its size in the scene, and set Pixels Per "
                                  "Unit to 100 in Unity");
    }
}

static void cut_without_frames(scenario_reader *reader, const cutter *cut, sprite_sheet *sheet,
                               place at) {
    if (!read_meta(reader, sheet)) {
        return;
    }
    warn_of_ignored_settings(cut, &sheet->unity, at);
    if (sheet->unity.slices.count > 0) {
        cut_slices(cut, sheet, at);
    } else if (cut->object->states.count > 0) {
        cut_grid(cut, cut->object->states.count, 1, at);
    }
}

void read_art(scenario_reader *reader, scenario_object *object, const node *image_src,
              const node *frames) {
    if (!node_present(image_src) && node_present(frames)) {
        report(reader->log, CODE_UNUSED_FRAMES, node_key_place(frames),
               "the object \"%s\" has frames, but no \"image_src\" to cut them from", object->id);
    }
    sprite_sheet *sheet = read_sheet(reader, image_src);
    if (!sheet) {
        return;
    }
    object->image = sheet->file;
    const char *path = reader->content->tree->files.items[sheet->file].path;
    cutter cut = {reader->log, object, path, sheet->size};
    switch (node_kind_of(frames)) {
    case NODE_ABSENT: cut_without_frames(reader, &cut, sheet, node_place(image_src)); break;
    case NODE_OBJECT: read_grid(&cut, frames); break;
    case NODE_LIST: read_rectangles(&cut, frames); break;
    default:
        loose_wrong_type(frames,
                         "{\"columns\": …, \"rows\": …} or a list of [x, y, width, height]");
    }
}
