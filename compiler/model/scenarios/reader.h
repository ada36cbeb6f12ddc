/* What the parts of the scenario reader share. folders.c runs them. */
#ifndef MODEL_SCENARIOS_READER_H
#define MODEL_SCENARIOS_READER_H

#include "model/model.h"
#include "source/loose.h"
#include "source/png.h"
#include "source/unity_meta.h"

/* An image, which is read once however many objects use it. */
typedef struct sprite_sheet {
    uint32_t file;
    bool is_sound; /* otherwise its fault has been reported */
    image_size size;
    enum { META_UNREAD, META_READ, META_FAULTY } meta;
    unity_meta unity;
} sprite_sheet;

typedef struct scenario_reader {
    model *content;
    diagnostics *log;
    source_document document;
    hash_map symbols; /* into DB_SYMBOLS */
    LIST(sprite_sheet) sheets;
    hash_map sheets_by_path;
    uint32_t missing_images;

    /* The scenario at hand. */
    record *item;
    scenario *scene;
    const char *folder; /* with its closing slash; empty for the content folder itself */
    hash_map objects;   /* by the hash of the ID. One with faulty states has none here */
    bool lacks_objects; /* some could not be read, so an unknown one is no new mistake */
    bool lacks_states;  /* the same for some object's states */
    SLICE(const char *) image_names; /* listed once an image is missing */
} scenario_reader;

/* ---- folders.c ---- */

/* Silences the warnings that an `allow` list names, in every file of the scenario. */
void allow_in_scenario(scenario_reader *reader, const node *codes);

/* Whether a member of `objets` or `étapes` is only a remark, such as "//": "part two". */
bool is_remark(const node *member);

/* ---- objects.c and steps.c: each takes the root of its file ---- */

void read_objects(scenario_reader *reader, const node *root);
void read_steps(scenario_reader *reader, const node *root);

/* ---- images.c ---- */

/* The image that `image_src` names, until the next is read; NULL if that is faulty. */
sprite_sheet *read_sheet(scenario_reader *reader, const node *image_src);

/* Reads the sheet's .meta file, if it has one. False if that is faulty. */
bool read_meta(scenario_reader *reader, sprite_sheet *sheet);

void read_background(scenario_reader *reader);

/* Adds the parts of `path` to a folder's, each with a slash after it. It takes `\` for `/`, and
 * follows `.` and `..`; false if those lead above the start of `folder`. */
bool append_path(buffer *folder, const char *path);

/* ---- frames.c ---- */

/* Gives the object its image, and each of its states a frame. */
void read_art(scenario_reader *reader, scenario_object *object, const node *image_src,
              const node *frames);

/* ---- menu.c ---- */

void read_menus(scenario_reader *reader);

#endif
