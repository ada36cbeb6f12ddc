/* Reads objets.json. */
#include "base/hash.h"
#include "model/common_fields.h"
#include "model/scenarios/reader.h"

#include <inttypes.h>
#include <string.h>

enum { FILE_OBJECTS, FILE_NAME, FILE_TEXT, FILE_FORMER_IDS, FILE_ALLOW, FILE_FIELDS };
static const word file_words[FILE_FIELDS] = {
    {"objets", {"objects"}}, {"name", {"nom"}}, {"text"}, {"formerIds"}, {"allow"}};
static const vocabulary file_fields = VOCABULARY(file_words);

enum { NAME, STATES, X, Y, MOBILE, IMAGE, FRAMES, OBJECT_FIELDS };
static const word object_words[OBJECT_FIELDS] = {
    [NAME] = {"nom", {"name"}},
    [STATES] = {"etats", {"states", "états"}},
    [X] = {"x"},
    [Y] = {"y"},
    [MOBILE] = {"mobile", {"movable"}},
    [IMAGE] = {"image_src", {"image"}},
    [FRAMES] = {"frames"},
};
static const vocabulary object_fields = VOCABULARY(object_words);

/* ---- IDs of objects and states ---- */

/* One whose hash another has is added too, for resolving to report. */
static void add_symbol(scenario_reader *reader, const char *id, place at) {
    database *symbols = &reader->content->databases.items[DB_SYMBOLS];
    uint64_t hash = hash_text(id);
    uint32_t index = hash_map_add(&reader->symbols, hash, symbols->records.count);
    if (index == symbols->records.count || strcmp(symbols->records.items[index]->id, id) != 0) {
        record *symbol = ARENA_NEW(&reader->content->pool, record, 1);
        *symbol = (record){.id = id, .hash = hash, .at = at};
        LIST_PUSH(symbols->records, symbol);
    }
}

static bool check_symbol(const scenario_reader *reader, const char *id, place at) {
    const char *sign = strpbrk(id, "/+");
    if (sign) {
        diagnostic *entry = report(reader->log, CODE_BAD_ID, at,
                                   "the ID \"%s\" cannot hold \"%c\", which separates the parts of "
                                   "a step",
                                   id, *sign);
        diagnostic_suggest(entry, "use \"-\" or a space there");
    }
    return !sign;
}

/* The IDs of one scenario's objects, or of one object's states. */
typedef struct sibling_ids {
    const char *kind;
    LIST(former_id) seen;
    hash_map exact;
    hash_map caseless;
} sibling_ids;

/* False if the ID is there already. */
static bool add_sibling(scenario_reader *reader, sibling_ids *siblings, const char *id, place at) {
    uint32_t count = siblings->seen.count;
    uint32_t same = hash_map_add(&siblings->exact, hash_text(id), count);
    if (same < count && strcmp(siblings->seen.items[same].id, id) == 0) {
        diagnostic *entry = report(reader->log, CODE_DUPLICATE_ID, at,
                                   "the %s \"%s\" is defined twice", siblings->kind, id);
        diagnostic_note(entry, siblings->seen.items[same].at, "it is first defined here");
        diagnostic_suggest(entry, "remove or rename one of the two");
        return false;
    }
    uint32_t similar = hash_map_add(&siblings->caseless, caseless_hash(id), count);
    if (similar < count) {
        const former_id *other = &siblings->seen.items[similar];
        diagnostic *entry = report(reader->log, CODE_SIMILAR_IDS, at,
                                   "the %ss \"%s\" and \"%s\" differ only in letter case",
                                   siblings->kind, other->id, id);
        diagnostic_note(entry, other->at, "the other is defined here");
    }
    LIST_PUSH(siblings->seen, (former_id){id, at});
    add_symbol(reader, id, at);
    return true;
}

static void free_siblings(sibling_ids *siblings) {
    LIST_FREE(siblings->seen);
    hash_map_free(&siblings->exact);
    hash_map_free(&siblings->caseless);
}

/* ---- An object ---- */

/* Leaves the object without states if one of them is faulty. */
static void read_states(scenario_reader *reader, scenario_object *object, const node *list) {
    cursor at = node_items(list);
    if (at.count == 0) {
        report(reader->log, CODE_BAD_VALUE, node_place(list),
               "the object \"%s\" needs at least one state", object->id);
        return;
    }
    if (at.count > MAX_OBJECT_STATES) {
        report(reader->log, CODE_LIMIT, node_place(list),
               "the object \"%s\" has %" PRIu32 " states, and the limit is %d", object->id,
               at.count, MAX_OBJECT_STATES);
        return;
    }
    scenario_state *states = ARENA_NEW(&reader->content->pool, scenario_state, at.count);
    sibling_ids siblings = {.kind = "state"};
    while (cursor_next(&at)) {
        scenario_state *state = &states[at.index];
        state->at = node_place(&at.item);
        if (loose_id(&at.item, &state->id) && check_symbol(reader, state->id, state->at)) {
            add_sibling(reader, &siblings, state->id, state->at);
            state->name.source = state->id;
        }
    }
    object->states.items = states;
    object->states.count = siblings.seen.count == at.count ? at.count : 0;
    free_siblings(&siblings);
}

static void read_object(scenario_reader *reader, scenario_object *object, const node *member) {
    node found[OBJECT_FIELDS];
    loose_fields(member, &object_fields, CODE_UNKNOWN_SCENARIO_FIELD, "an object", found);
    if (node_present(&found[STATES])) {
        read_states(reader, object, &found[STATES]);
    } else if (node_kind_of(member) == NODE_OBJECT) {
        diagnostic *entry = report(reader->log, CODE_MISSING_FIELD, object->at,
                                   "the object \"%s\" needs \"etats\" (or \"states\")", object->id);
        diagnostic_suggest(entry, "list its states, first the one that it starts in");
    }
    loose_text(&found[NAME], &object->name.source);
    loose_int32(&found[X], &object->x);
    loose_int32(&found[Y], &object->y);
    loose_boolean(&found[MOBILE], &object->mobile);
    read_art(reader, object, &found[IMAGE], &found[FRAMES]);
}

static void read_object_table(scenario_reader *reader, const node *table) {
    scenario *scene = reader->scene;
    cursor at = node_members(table);
    scene->objects.items = ARENA_NEW(&reader->content->pool, scenario_object, at.count);
    sibling_ids siblings = {.kind = "object"};
    while (cursor_next(&at)) {
        scenario_object object = {.at = node_key_place(&at.item), .image = NO_INDEX};
        if (is_remark(&at.item)) {
            continue;
        }
        if (!loose_key_id(&at.item, &object.id) || !check_symbol(reader, object.id, object.at) ||
            !add_sibling(reader, &siblings, object.id, object.at)) {
            reader->lacks_objects = true;
            continue;
        }
        read_object(reader, &object, &at.item);
        reader->lacks_states |= object.states.count == 0;
        hash_map_add(&reader->objects, hash_text(object.id), scene->objects.count);
        scene->objects.items[scene->objects.count++] = object;
    }
    free_siblings(&siblings);
}

/* ---- The file ---- */

void read_objects(scenario_reader *reader, const node *root) {
    node found[FILE_FIELDS];
    loose_fields(root, &file_fields, CODE_UNKNOWN_SCENARIO_FIELD, "a scenario's objects file",
                 found);
    allow_in_scenario(reader, &found[FILE_ALLOW]);
    record_details details = *details_of(reader->item);
    loose_text(&found[FILE_NAME], &details.name.source);
    loose_text(&found[FILE_TEXT], &reader->item->text.source);
    details.notes = read_notes(root);
    read_former_ids(&found[FILE_FORMER_IDS], &details);
    set_details(reader->item, &details, &reader->content->pool);
    if (loose_object(&found[FILE_OBJECTS])) {
        read_object_table(reader, &found[FILE_OBJECTS]);
    } else {
        bool root_is_faulty = node_present(root) && node_kind_of(root) != NODE_OBJECT;
        reader->lacks_objects = root_is_faulty || node_present(&found[FILE_OBJECTS]);
    }
}
