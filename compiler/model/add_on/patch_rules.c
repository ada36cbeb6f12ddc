#include "model/add_on/patch_rules.h"

#include "link/patch_keys.h"

#include <string.h>

static const word patch_keys[PATCH_KEYS] = {{"set"}, {"remove"}, {"append"}, {"allow"}};
const vocabulary patch_words = VOCABULARY(patch_keys);

static patch_field patch_field_named(const char *name) {
    for (uint32_t which = 0; which < PATCHED_FIRST_FILTER + FILTER_COUNT; which++) {
        const char *key = th_patch_key(which);
        if (key && strcmp(key, name) == 0) {
            return (patch_field)which;
        }
    }
    return strcmp(name, "destinations") == 0 ? PATCHED_SPAWNPOINTS : NEVER_PATCHED;
}

patch_rule patch_rule_of(const layout *keys, uint32_t database_index, uint32_t key) {
    if (key >= keys->first_own_field) {
        const field *declared = &keys->fields.items[key - keys->first_own_field];
        return (patch_rule){.field = PATCHED_OWN,
                            .takes = {true,
                                      declared->is_list && declared->type == THORP_VALUE_REFERENCE,
                                      declared->is_list},
                            .is_required = !declared->is_optional && !declared->is_list};
    }
    const field_spec *spec = layout_field(keys, key);
    patch_field which = patch_field_named(spec->word.name);
    if (which == NEVER_PATCHED) {
        return (patch_rule){which};
    }
    bool only_grows = which == PATCHED_SPAWNPOINTS &&
                      (database_index == DB_DESTINATIONS || spec->database == DB_DESTINATIONS);
    bool lists_ids = spec->shape == SHAPE_REFERENCES || spec->shape == SHAPE_NAMES ||
                     spec->shape == SHAPE_DAYS || spec->shape == SHAPE_RECORDS;
    return (patch_rule){
        .field = which,
        .takes = {!only_grows, lists_ids && !only_grows, lists_ids || spec->shape == SHAPE_OBJECTS},
        .is_required = spec->required};
}

bool patches_are_shadowed(const model *content) {
    for (uint32_t i = BUILT_IN_DATABASES; i < content->databases.count; i++) {
        if (spelling_matches(content->databases.items[i].name, "patches")) {
            return true;
        }
    }
    return false;
}

bool database_takes_patches(uint32_t database_index) {
    return !is_of_the_calendar(database_index) && database_index != DB_SYMBOLS &&
           database_index != DB_LINE_FIELDS && database_index != DB_PLACEHOLDERS;
}
