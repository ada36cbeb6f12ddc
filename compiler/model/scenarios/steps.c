/* Reads matrice.json, against the objects that have been read. */
#include "base/hash.h"
#include "model/scenarios/reader.h"

#include <string.h>

enum { FILE_STEPS, FILE_ALLOW, FILE_FIELDS };
static const word file_words[FILE_FIELDS] = {{"étapes", {"etapes", "steps"}}, {"allow"}};
static const vocabulary file_fields = VOCABULARY(file_words);

enum { POSTCONDITIONS, TYPE, MESSAGE, STEP_FIELDS };
static const word step_words[STEP_FIELDS] = {{"postconditions"}, {"messageType"}, {"message"}};
static const vocabulary step_fields = VOCABULARY(step_words);

static const word type_words[] = {
    [THORP_STEP_NONE] = {"none"},       [THORP_STEP_GOOD] = {"good"},
    [THORP_STEP_WARNING] = {"warning"}, [THORP_STEP_ERROR] = {"error"},
    [THORP_STEP_RESET] = {"reset"},     [THORP_STEP_GOLD] = {"gold"},
};
static const vocabulary step_types = VOCABULARY(type_words);

/* A part of a key or of a string, and where that key or string starts. */
typedef struct phrase {
    const char *text;
    size_t length;
    place at;
} phrase;

/* ---- References to an object in a state ---- */

/* Cuts at `sign`, if there is exactly one, with something on each side. */
static bool split(phrase whole, char sign, phrase *before, phrase *after) {
    const char *cut = memchr(whole.text, sign, whole.length);
    if (!cut) {
        return false;
    }
    *before = (phrase){whole.text, (size_t)(cut - whole.text), whole.at};
    *after = (phrase){cut + 1, whole.length - before->length - 1, whole.at};
    return before->length > 0 && after->length > 0 && !memchr(after->text, sign, after->length);
}

static bool read_id(scenario_reader *reader, phrase part, const char **id) {
    return loose_id_from(&reader->document, part.text, part.length, part.at, id);
}

static const char *object_id_at(const void *objects, uint32_t index) {
    return ((const scenario_object *)objects)[index].id;
}

static const char *state_id_at(const void *states, uint32_t index) {
    return ((const scenario_state *)states)[index].id;
}

static bool find_object(scenario_reader *reader, const char *id, place at, uint32_t *index) {
    const scenario *scene = reader->scene;
    *index = hash_map_find(&reader->objects, hash_text(id));
    if (*index != NO_INDEX || reader->lacks_objects) {
        return *index != NO_INDEX;
    }
    diagnostic *entry = report(reader->log, CODE_UNKNOWN_REFERENCE, at,
                               "the scenario \"%s\" has no object \"%s\"", reader->item->id, id);
    diagnostic_suggest_nearest(entry, id, scene->objects.items, scene->objects.count, object_id_at);
    if (scene->objects.count == 0) {
        diagnostic_note(entry, reader->item->at, "this file defines no object under \"objets\"");
        reader->lacks_objects = true;
    }
    return false;
}

static bool find_state(const scenario_reader *reader, const scenario_object *object, const char *id,
                       place at, uint32_t *index) {
    for (*index = 0; *index < object->states.count; ++*index) {
        if (strcmp(object->states.items[*index].id, id) == 0) {
            return true;
        }
    }
    if (object->states.count > 0) {
        diagnostic *entry = report(reader->log, CODE_UNKNOWN_REFERENCE, at,
                                   "the object \"%s\" has no state \"%s\"", object->id, id);
        diagnostic_note(entry, object->states.items[0].at, "its states are listed here");
        diagnostic_suggest_nearest(entry, id, object->states.items, object->states.count,
                                   state_id_at);
    }
    return false;
}

static bool resolve(scenario_reader *reader, phrase object, phrase state, object_state *out) {
    const char *object_id;
    const char *state_id;
    return read_id(reader, object, &object_id) && read_id(reader, state, &state_id) &&
           find_object(reader, object_id, object.at, &out->object) &&
           find_state(reader, &reader->scene->objects.items[out->object], state_id, state.at,
                      &out->state);
}

/* An ID that was refused for holding a `/` or a `+` would spoil every mention of it too. */
static bool any_id_is_faulty(const scenario_reader *reader) {
    return reader->lacks_objects || reader->lacks_states;
}

static bool has_extra_signs(phrase written, size_t slashes, size_t pluses) {
    size_t slashes_seen = 0;
    size_t pluses_seen = 0;
    for (size_t i = 0; i < written.length; i++) {
        slashes_seen += written.text[i] == '/';
        pluses_seen += written.text[i] == '+';
    }
    return slashes_seen > slashes || pluses_seen > pluses;
}

/* ---- Keys ---- */

static void refuse_key(const scenario_reader *reader, phrase key) {
    size_t slashes = strstr(key.text, "self") ? 1 : 2;
    if (has_extra_signs(key, slashes, 1) && any_id_is_faulty(reader)) {
        return;
    }
    diagnostic *entry =
        report(reader->log, CODE_BAD_STEP, key.at, "\"%s\" is not the key of a step", key.text);
    diagnostic_suggest(entry, "write \"object/state+object/state\" for a drag, or "
                              "\"object/state+self\" for a click");
}

static bool read_key(scenario_reader *reader, const node *member, scenario_step *step) {
    phrase key = {member->key, strlen(member->key), step->at};
    phrase sides[2];
    phrase objects[2];
    phrase states[2];
    bool has_actor =
        split(key, '+', &sides[0], &sides[1]) && split(sides[0], '/', &objects[0], &states[0]);
    bool is_drag = has_actor && split(sides[1], '/', &objects[1], &states[1]);
    if (!is_drag && !(has_actor && spelling_matches(sides[1].text, "self"))) {
        refuse_key(reader, key);
        return false;
    }
    step->receiver = (object_state){NO_INDEX, 0};
    bool actor_is_known = resolve(reader, objects[0], states[0], &step->actor);
    return (!is_drag || resolve(reader, objects[1], states[1], &step->receiver)) && actor_is_known;
}

/* ---- Steps ---- */

static bool read_postcondition(scenario_reader *reader, const node *item, object_state *out) {
    phrase written = {.at = node_place(item)};
    phrase object;
    phrase state;
    written.text = node_text(item, &written.length);
    if (!written.text || node_kind_of(item) != NODE_STRING) {
        loose_wrong_type(item, "\"object/state\" in quotes");
        return false;
    }
    if (split(written, '/', &object, &state)) {
        return resolve(reader, object, state, out);
    }
    if (!has_extra_signs(written, 1, 0) || !any_id_is_faulty(reader)) {
        loose_refuse(item, CODE_BAD_STEP, "\"object/state\"");
    }
    return false;
}

/* One that sets an object to the state that the list last gave it is a repeat, and is dropped. */
static void read_postconditions(scenario_reader *reader, const node *list, scenario_step *step) {
    cursor at = node_items(list);
    object_state *kept = ARENA_NEW(&reader->content->pool, object_state, at.count);
    hash_map slots = {0}; /* from an object to its entry in `latest` */
    index_list latest = {0};
    step->postconditions.items = kept;
    while (cursor_next(&at)) {
        object_state next;
        if (!read_postcondition(reader, &at.item, &next)) {
            continue;
        }
        uint32_t slot =
            hash_map_add(&slots, hash_bytes(&next.object, sizeof next.object), latest.count);
        if (slot >= latest.count) {
            LIST_PUSH(latest, NO_INDEX);
        }
        if (latest.items[slot] != next.state) {
            latest.items[slot] = next.state;
            kept[step->postconditions.count++] = next;
        }
    }
    LIST_FREE(latest);
    hash_map_free(&slots);
}

static void read_outcome(scenario_reader *reader, const node *member, scenario_step *step) {
    node found[STEP_FIELDS];
    uint32_t type = THORP_STEP_NONE;
    loose_fields(member, &step_fields, CODE_UNKNOWN_SCENARIO_FIELD, "a step", found);
    read_postconditions(reader, &found[POSTCONDITIONS], step);
    loose_word(&found[TYPE], &step_types, &type);
    loose_text(&found[MESSAGE], &step->message.source);
    step->type = (enum thorp_step_type)type;
}

static void refuse_repeat(const scenario_reader *reader, const scenario_step *first, place again) {
    buffer key = {0};
    scenario_spell_step(reader->scene, first, &key);
    diagnostic *entry = report(reader->log, CODE_DUPLICATE_KEY, again,
                               "the step \"%s\" is given twice", buffer_text(&key));
    diagnostic_note(entry, first->at, "it is first given here");
    diagnostic_suggest(entry, "keep one of the two");
    buffer_free(&key);
}

static void read_step_table(scenario_reader *reader, const node *table) {
    scenario *scene = reader->scene;
    cursor at = node_members(table);
    scene->steps.items = ARENA_NEW(&reader->content->pool, scenario_step, at.count);
    hash_map by_move = {0};
    while (cursor_next(&at)) {
        if (is_remark(&at.item)) {
            continue;
        }
        scenario_step step = {.at = node_key_place(&at.item)};
        bool has_key = read_key(reader, &at.item, &step);
        read_outcome(reader, &at.item, &step);
        if (!has_key) {
            continue;
        }
        object_state move[] = {step.actor, step.receiver};
        uint32_t index = hash_map_add(&by_move, hash_bytes(move, sizeof move), scene->steps.count);
        if (index < scene->steps.count) {
            refuse_repeat(reader, &scene->steps.items[index], step.at);
        } else {
            scene->steps.items[scene->steps.count++] = step;
        }
    }
    hash_map_free(&by_move);
}

void read_steps(scenario_reader *reader, const node *root) {
    node found[FILE_FIELDS];
    loose_fields(root, &file_fields, CODE_UNKNOWN_SCENARIO_FIELD, "a scenario's steps file", found);
    allow_in_scenario(reader, &found[FILE_ALLOW]);
    if (loose_object(&found[FILE_STEPS])) {
        read_step_table(reader, &found[FILE_STEPS]);
    }
}
