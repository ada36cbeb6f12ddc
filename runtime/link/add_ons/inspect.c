#include "link/add_ons/inspect.h"

#include "link/patch_keys.h"
#include "src/base/hash.h"
#include "src/pack/find.h"
#include "src/pack/records.h"
#include "src/pack/verify.h"

/* ---- Runs ---- */

static bool all_runs_are_in_order(const thorp_pack *pack) {
    for (uint32_t tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        if (th_pack_layout[tag].holds == HOLDS_START && !th_column_rises(pack, tag)) {
            return false;
        }
    }
    return th_cell(pack, DATABASE_ITEMS, pack->extents[N_DATABASES]) == pack->extents[N_ITEMS];
}

/* ---- Names ---- */

static bool is_short(const char *name) {
    uint32_t length = 0;
    while (length <= MAX_ID_BYTES && name[length]) {
        length++;
    }
    return length <= MAX_ID_BYTES;
}

/* Names are compared and hashed many times over, and rows may share one. */
static bool names_are_short(const thorp_pack *pack) {
    static const uint8_t columns[] = {ITEM_ID, FORMER_ID,   DATABASE_NAME, FIELD_NAME,
                                      LINE_ID, LOCALE_NAME, ADD_ON_ID,     EXTENDED_PROJECT};
    const char *strings = th_array(pack, STRING_DATA);
    for (size_t i = 0; i < sizeof columns; i++) {
        for (uint32_t row = 0; row < pack->columns[columns[i]].count; row++) {
            if (!is_short(strings + th_cell(pack, columns[i], row))) {
                return false;
            }
        }
    }
    return true;
}

/* ---- Clauses ---- */

static bool are_shared_clauses(const thorp_pack *pack, pack_section optional) {
    for (uint32_t row = 0; row < pack->columns[optional].count; row++) {
        if (th_optional(pack, optional, row) < th_first_shared_clause(pack)) {
            return false;
        }
    }
    return true;
}

static bool is_none_or_below(uint32_t index, uint32_t count) {
    return index == NONE || index < count;
}

/* A shared clause comes after its parts, so that none can be among its own. */
static bool clause_is_sound(const thorp_pack *pack, uint32_t row, uint32_t first_shared) {
    row_range parts = th_range(pack, REQUIREMENT_PARTS, row);
    for (uint32_t i = parts.first; i < parts.end; i++) {
        uint32_t part = th_cell(pack, PART_REQUIREMENT, i);
        if (part < first_shared || (row >= first_shared && part >= row)) {
            return false;
        }
    }
    const pack_requirement *need = th_requirement(pack, row);
    return is_none_or_below(need->stat, pack->extents[N_STATS]) &&
           is_none_or_below(need->villager, pack->extents[N_VILLAGERS]) &&
           (need->quantity != THORP_QUANTITY_FILTERS || need->bit >= pack->extents[N_ITEMS]);
}

static bool clauses_are_sound(const thorp_pack *pack) {
    uint32_t first_shared = th_first_shared_clause(pack);
    for (uint32_t row = 0; row < pack->extents[N_REQUIREMENTS]; row++) {
        if (!clause_is_sound(pack, row, first_shared)) {
            return false;
        }
    }
    for (uint32_t row = 0; row < pack->extents[N_EFFECTS]; row++) {
        if (th_effect(pack, row).target == NONE) {
            return false;
        }
    }
    return are_shared_clauses(pack, LINE_REQUIREMENT) &&
           are_shared_clauses(pack, EFFECT_REQUIREMENT);
}

/* ---- Roles and patches ---- */

static bool patch_follows(const thorp_pack *pack, uint32_t row) {
    static const uint8_t keys[] = {PATCH_TARGET, PATCH_STEP, PATCH_FIELD, PATCH_OWN_FIELD};
    for (size_t i = 0; row > 0 && i < sizeof keys; i++) {
        uint32_t before = th_cell(pack, keys[i], row - 1);
        uint32_t here = th_cell(pack, keys[i], row);
        if (before != here) {
            return before < here;
        }
    }
    return row == 0;
}

static bool is_patchable(const thorp_pack *pack, uint32_t row, uint32_t database) {
    uint32_t field = th_cell(pack, PATCH_FIELD, row);
    uint32_t own_field = th_optional(pack, PATCH_OWN_FIELD, row);
    row_range declared = th_range(pack, DATABASE_FIELDS, database);
    return field == PATCHED_OWN ? own_field >= declared.first && own_field < declared.end
                                : th_patch_key(field) && own_field == NONE;
}

/* `first_uses` has a number for each item: the first patch that it carries, plus one. */
static bool patch_is_sound(const thorp_pack *pack, uint32_t row, uint32_t *first_uses) {
    uint32_t target = th_cell(pack, PATCH_TARGET, row);
    uint32_t carrier = th_cell(pack, PATCH_CARRIER, row);
    uint32_t database = th_database_of(pack, target);
    first_uses[carrier] = first_uses[carrier] ? first_uses[carrier] : row + 1;
    uint32_t first_use = first_uses[carrier] - 1;
    return th_cell(pack, ITEM_ROLE, target) == ITEM_IS_STUB &&
           th_cell(pack, ITEM_ROLE, carrier) == ITEM_IS_CARRIER &&
           th_database_of(pack, carrier) == database &&
           th_cell(pack, PATCH_TARGET, first_use) == target &&
           th_cell(pack, PATCH_STEP, first_use) == th_cell(pack, PATCH_STEP, row) &&
           is_patchable(pack, row, database) && patch_follows(pack, row);
}

static thorp_result inspect_patches(const thorp_pack *pack, const thorp_allocator *allocator) {
    if (pack->extents[N_PATCHES] == 0) {
        return THORP_OK;
    }
    size_t size = pack->extents[N_ITEMS] * sizeof(uint32_t);
    uint32_t *first_uses = th_allocate(allocator, size);
    TRY(th_need(first_uses != NULL, THORP_ERROR_MEMORY));
    memset(first_uses, 0, size);
    bool sound = true;
    for (uint32_t row = 0; sound && row < pack->extents[N_PATCHES]; row++) {
        sound = patch_is_sound(pack, row, first_uses);
    }
    th_release(allocator, first_uses, size);
    return th_need(sound, THORP_ERROR_DAMAGED);
}

thorp_result th_inspect_pack(const thorp_pack *pack, const thorp_allocator *allocator) {
    thorp_pack_desc desc = {.size = sizeof desc, .allocator = allocator};
    thorp_pack *verified;
    TRY(thorp_pack_open_memory(pack->bytes, (size_t)pack->header.size, &desc, &verified));
    thorp_pack_close(verified);
    TRY(thorp_pack_verify_assets(pack));
    bool has_roles = th_has_section(pack, ITEM_ROLE);
    TRY(th_need(all_runs_are_in_order(pack) && names_are_short(pack) && clauses_are_sound(pack) &&
                    (!has_roles || pack->extents[N_EXTENDED_PROJECTS] > 0),
                THORP_ERROR_DAMAGED));
    return inspect_patches(pack, allocator);
}
