/* Finds each patch's target, and takes it through the three steps. */
#include "model/add_on/patching.h"

const patched_field *patch_names(const record_patch *change, patch_field which) {
    for (uint32_t i = change->fields.count; i > 0; i--) {
        if (change->fields.items[i - 1].field == which) {
            return &change->fields.items[i - 1];
        }
    }
    return NULL;
}

static bool is_set_to_null(const record_patch *change, patch_field which) {
    const patched_field *named = patch_names(change, which);
    return named && named->is_null;
}

/* Most records do without these, and any field of them may be patched. */
static void add_optional_parts(model *content, uint32_t database_index, record *item) {
    if (content->databases.items[database_index].switchable && !item->gate) {
        item->gate = arena_copy(&content->pool, &(gate){.starts_enabled = true}, sizeof(gate));
    }
    if (database_index == DB_CHOICES && !item->as.choice.extras) {
        item->as.choice.extras = ARENA_NEW(&content->pool, choice_extras, 1);
    }
}

static void settle_trigger(trigger *side) {
    side->condition = patched_condition(side->condition, side->choices.count > 0);
}

/* Two defaults depend on the other fields. */
static void settle_defaults(const record_patch *change, record *item) {
    gate *rules = item->gate;
    if (rules) {
        settle_trigger(&rules->enable);
        settle_trigger(&rules->disable);
        if (is_set_to_null(change, PATCHED_STARTS_ENABLED)) {
            rules->starts_enabled = rules->enable.condition == THORP_CONDITION_NONE;
        }
        item->gate = gate_is_always_open(rules) ? NULL : rules;
    }
    if (is_set_to_null(change, PATCHED_START)) {
        stat_limits *stat = &item->as.stat;
        stat->start = default_start(stat->min, stat->max);
    }
}

static void apply_patch(model *content, const record_patch *change, record *item) {
    add_optional_parts(content, change->database, item);
    for (uint32_t i = 0; i < change->fields.count; i++) {
        const patched_field *named = &change->fields.items[i];
        apply_field(
            &(patching){content, change->database, named, change->carriers[named->step], item});
    }
    settle_defaults(change, item);
}

/* ---- Targets ---- */

static int compare_patches(const void *left, const void *right) {
    const record_patch *a = *(record_patch *const *)left;
    const record_patch *b = *(record_patch *const *)right;
    int order = compare_indices(&a->database, &b->database);
    order = order ? order : compare_indices(&a->target.index, &b->target.index);
    return order ? order : compare_places(a->target.at, b->target.at);
}

/* `before` is the patch before it, or NULL. */
static void check_target(const model *content, const record_patch *change,
                         const record_patch *before, diagnostics *log) {
    const record *item = model_record(content, change->database, change->target.index);
    const char *name = content->databases.items[change->database].name;
    if (!place_is_in_base(item->at)) {
        diagnostic *entry =
            report(log, CODE_BAD_PATCH, change->target.at,
                   "\"%s/%s\" is this add-on's own, and only what it extends can be "
                   "patched",
                   name, item->id);
        diagnostic_note(entry, item->at, "it is defined here");
        diagnostic_suggest(entry, "make the change in the record itself");
    } else if (before && before->database == change->database &&
               before->target.index == change->target.index) {
        diagnostic *entry = report(log, CODE_DUPLICATE_KEY, change->target.at,
                                   "\"%s/%s\" is patched twice", name, item->id);
        diagnostic_note(entry, before->target.at, "it is first patched here");
        diagnostic_suggest(entry, "make one patch of the two");
    }
}

void apply_patches(model *content, diagnostics *log) {
    add_on *extra = content->add_on;
    for (uint32_t i = 0; i < extra->taken_out.count; i++) {
        reference *listed = &extra->taken_out.items[i];
        listed->index = model_find(content, DB_CHOICES, listed->id);
    }
    /* After a fault, a carrier may hold a default in place of what was meant. */
    bool is_sound = !diagnostics_have_errors(log);
    LIST_SORT(extra->patches, compare_patches);
    for (uint32_t i = 0; i < extra->patches.count; i++) {
        const record_patch *change = extra->patches.items[i];
        if (change->target.index == NO_INDEX) {
            /* What it was to list now seems unlisted. */
            unread_add_text(&content->unread, "", 0);
            continue;
        }
        record *item = model_record(content, change->database, change->target.index);
        check_target(content, change, i ? extra->patches.items[i - 1] : NULL, log);
        apply_patch(content, change, item);
        if (is_sound) {
            check_patched(change, item, log);
        }
    }
}
