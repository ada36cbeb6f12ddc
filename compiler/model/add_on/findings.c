/* An add-on's author can change only its files, so that is where every finding is shown. */
#include "base/hash.h"
#include "model/add_on/mentions.h"

typedef struct placer {
    const model *content;
    hash_map inherited; /* the keys of the base's own findings */
    hash_map causes;    /* from the key of a base's record's place to an index into `places` */
    LIST(place) places;
    LIST(base_record) affected; /* for each of those */
    uint32_t direct_count; /* the places after these are of choices that the add-on only leads to */
    buffer scratch;
} placer;

static uint64_t key_of(uint32_t code, place at) {
    const uint32_t both[] = {code, at.offset};
    return hash_bytes(both, sizeof both);
}

/* ---- What in the add-on bears on a record of the base. The first that is added stays. ---- */

static void add_cause(placer *pass, const record *affected, place at) {
    if (place_is_in_base(affected->at) && at.file != NO_INDEX &&
        hash_map_add(&pass->causes, key_of(0, affected->at), pass->places.count) ==
            pass->places.count) {
        LIST_PUSH(pass->places, at);
        LIST_PUSH(pass->affected, *base_record_at(pass->content->add_on, affected->at));
    }
}

static void add_mention(void *user, uint32_t database_index, reference *mention) {
    placer *pass = user;
    add_cause(pass, model_record(pass->content, database_index, mention->index), mention->at);
}

static void add_patches(placer *pass) {
    const add_on *extra = pass->content->add_on;
    for (uint32_t i = 0; i < extra->patches.count; i++) {
        record_patch *change = extra->patches.items[i];
        if (change->target.index != NO_INDEX) {
            add_mention(pass, change->database, &change->target);
        }
    }
    for (uint32_t i = 0; i < extra->taken_out.count; i++) {
        if (extra->taken_out.items[i].index != NO_INDEX) {
            add_mention(pass, DB_CHOICES, &extra->taken_out.items[i]);
        }
    }
}

static void add_choices(placer *pass, reference_list choices, place at) {
    for (uint32_t i = 0; i < choices.count; i++) {
        if (choices.items[i].index != NO_INDEX) {
            add_cause(pass, model_record(pass->content, DB_CHOICES, choices.items[i].index), at);
        }
    }
}

/* What bears on a record bears on the choices that it leads to. */
static void add_choices_reached(placer *pass) {
    pass->direct_count = pass->places.count;
    for (uint32_t i = 0; i < pass->places.count; i++) {
        const record *item = pass->affected.items[i].item;
        uint32_t database_index = pass->affected.items[i].database;
        place at = pass->places.items[i];
        if (database_index == DB_OPPORTUNITIES) {
            add_choices(pass, item->as.opportunity->choices, at);
            add_choices(pass, item->as.opportunity->topics, at);
        } else if (database_index == DB_CHOICES) {
            add_choices(pass, extras_of(&item->as.choice)->follow_ups, at);
            add_choices(pass, extras_of(&item->as.choice)->outcomes, at);
        }
    }
}

/* Finds the first of a record's mentions for which a cause is known. */
typedef struct neighbour_search {
    const placer *pass;
    uint32_t cause;
} neighbour_search;

static void try_neighbour(void *user, uint32_t database_index, reference *mention) {
    neighbour_search *search = user;
    const record *neighbour = model_record(search->pass->content, database_index, mention->index);
    uint32_t cause = place_is_in_base(neighbour->at)
                         ? hash_map_find(&search->pass->causes, key_of(0, neighbour->at))
                         : NO_INDEX;
    search->cause = cause < search->cause ? cause : search->cause;
}

/* NOWHERE if nothing is known to. `is_wide` allows for what leads to the record, and what that
 * mentions. */
static place cause_at(const placer *pass, place at, bool is_wide) {
    const base_record *owner = base_record_at(pass->content->add_on, at);
    if (!owner) {
        return at.file == NO_INDEX ? NOWHERE : at;
    }
    neighbour_search search = {pass, hash_map_find(&pass->causes, key_of(0, owner->item->at))};
    if (search.cause == NO_INDEX && is_wide) {
        walk_mentions(&(mention_walker){pass->content, &search, try_neighbour}, owner->database,
                      owner->item);
    }
    uint32_t count = is_wide ? pass->places.count : pass->direct_count;
    return search.cause < count ? pass->places.items[search.cause] : NOWHERE;
}

static place first_cause(const placer *pass, const diagnostic *entry, bool is_wide) {
    place at = cause_at(pass, entry->at, is_wide);
    for (const side_note *note = entry->notes; at.file == NO_INDEX && note; note = note->next) {
        at = cause_at(pass, note->at, is_wide);
    }
    return at;
}

static place first_patch_in(const add_on *extra, const base_record *owner) {
    for (uint32_t i = 0; owner && i < extra->patches.count; i++) {
        if (extra->patches.items[i]->database == owner->database) {
            return extra->patches.items[i]->target.at;
        }
    }
    return NOWHERE;
}

static place likeliest_cause(const placer *pass, const diagnostic *entry) {
    const add_on *extra = pass->content->add_on;
    place at = first_cause(pass, entry, false);
    at = at.file != NO_INDEX ? at : first_cause(pass, entry, true);
    at = at.file != NO_INDEX ? at : first_patch_in(extra, base_record_at(extra, entry->at));
    return at.file != NO_INDEX ? at : pass->content->project.at;
}

/* ---- Moving ---- */

static const char *describe_owner(placer *pass, place at) {
    const add_on *extra = pass->content->add_on;
    const base_record *owner = base_record_at(extra, at);
    buffer_truncate(&pass->scratch, 0);
    if (owner) {
        buffer_printf(&pass->scratch, "\"%s/%s\" of %s",
                      pass->content->databases.items[owner->database].name, owner->item->id,
                      extra->base->packs.items[owner->pack].path);
    } else {
        buffer_add_text(&pass->scratch, "the base");
    }
    return buffer_text(&pass->scratch);
}

static void move_notes(placer *pass, diagnostic *entry) {
    const side_note *note = entry->notes;
    entry->notes = entry->last_note = NULL;
    for (; note; note = note->next) {
        if (place_is_in_base(note->at)) {
            diagnostic_note(entry, NOWHERE, "in %s: %s", describe_owner(pass, note->at),
                            note->message);
        } else {
            diagnostic_note(entry, note->at, "%s", note->message);
        }
    }
}

static bool place_finding(void *user, diagnostic *entry) {
    placer *pass = user;
    place found_at = entry->at;
    if (!place_is_in_base(found_at)) {
        move_notes(pass, entry);
        return true;
    }
    /* A limit counts what was written, and its pack may unfold to a little more. */
    bool is_harmless = entry->severity == SEVERITY_WARNING || entry->code == CODE_LIMIT;
    if (is_harmless && hash_map_find(&pass->inherited, key_of(entry->code, found_at)) != NO_INDEX) {
        return false;
    }
    entry->at = likeliest_cause(pass, entry);
    move_notes(pass, entry);
    diagnostic_note(entry, NOWHERE, "with this add-on, that is found in %s",
                    describe_owner(pass, found_at));
    return true;
}

static bool note_inherited(void *user, diagnostic *entry) {
    hash_map_add(&((placer *)user)->inherited, key_of(entry->code, entry->at), 0);
    return true;
}

static bool note_if_in_base(void *any, diagnostic *entry) {
    *(bool *)any |= place_is_in_base(entry->at);
    return true;
}

bool findings_lie_in_base(diagnostics *log) {
    bool any = false;
    diagnostics_sift(log, note_if_in_base, &any);
    return any;
}

void place_findings(const model *content, diagnostics *inherited, diagnostics *log) {
    placer pass = {content};
    diagnostics_sift(inherited, note_inherited, &pass);
    add_patches(&pass);
    walk_mentions_of_add_on(&(mention_walker){content, &pass, add_mention});
    add_choices_reached(&pass);
    diagnostics_sift(log, place_finding, &pass);
    hash_map_free(&pass.inherited);
    hash_map_free(&pass.causes);
    LIST_FREE(pass.places);
    LIST_FREE(pass.affected);
    buffer_free(&pass.scratch);
}
