#include "link/add_ons/patches.h"

#include "link/add_ons/passes.h"
#include "link/patch_keys.h"
#include "link/sort.h"
#include "src/pack/find.h"

/* ---- Listing the patches ---- */

static link_patch patch_at(const link_input *from, uint32_t row) {
    const thorp_pack *pack = from->pack;
    uint32_t carrier = th_cell(pack, PATCH_CARRIER, row);
    uint32_t own_field = th_optional(pack, PATCH_OWN_FIELD, row);
    uint32_t first_item = th_cell(pack, DATABASE_ITEMS, th_database_of(pack, carrier));
    return (link_patch){
        .carrier = {from, carrier, carrier - first_item},
        .step = th_cell(pack, PATCH_STEP, row),
        .field = th_cell(pack, PATCH_FIELD, row),
        .own_field = own_field == NONE ? NONE : from->fields[own_field],
        .carried_field = own_field,
        .is_null = th_cell(pack, PATCH_IS_NULL, row),
    };
}

static link_record *target_of(const merger *merge, const link_input *from, uint32_t row) {
    return &merge->records.items[from->items[th_cell(from->pack, PATCH_TARGET, row)]];
}

/* Gives each record an empty run, with room after it for its patches. */
static void make_room_for_patches(merger *merge) {
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *from = &merge->inputs.items[i];
        for (uint32_t row = 0; row < from->pack->extents[N_PATCHES]; row++) {
            target_of(merge, from, row)->patches.end++;
        }
    }
    for (uint32_t item = 0; item < merge->records.count; item++) {
        row_range *run = &merge->records.items[item].patches;
        uint32_t count = run->end;
        *run = (row_range){merge->patches.count, merge->patches.count};
        merge->patches.count += count;
    }
}

static void note_conflict(merger *merge, uint32_t item, const link_patch *earlier,
                          const link_patch *later) {
    const link_input *loser = earlier->carrier.from;
    const link_input *winner = later->carrier.from;
    if (winner == loser || th_input_extends(merge, winner, loser)) {
        return;
    }
    link_note note = th_note_on_item(merge, THORP_NOTE_FIELD_CONFLICT, item,
                                     "%a overrides the field %f of %i, which %o sets too");
    note.add_on = winner->position;
    note.other = loser->position;
    note.field = th_patch_key(later->field);
    if (later->field == PATCHED_OWN) {
        const link_field *declared = &merge->fields.items[later->own_field];
        note.field = th_input_name(declared->from, FIELD_NAME, declared->own_row);
    }
    MERGER_PUSH(merge, merge->notes, note);
}

static void note_conflicts(merger *merge) {
    /* By field, with the game's own at the end: the last patch that set it, plus one. */
    uint32_t *setters =
        th_merger_allocate(merge, NEVER_PATCHED + merge->fields.count, sizeof *setters);
    for (uint32_t item = 0; setters && item < merge->records.count; item++) {
        row_range run = merge->records.items[item].patches;
        for (uint32_t row = run.first; row < run.end; row++) {
            const link_patch *patch = &merge->patches.items[row];
            uint32_t *last = &setters[patch->field == PATCHED_OWN ? NEVER_PATCHED + patch->own_field
                                                                  : patch->field];
            if (patch->step == PATCH_SETS && *last > run.first) {
                note_conflict(merge, item, &merge->patches.items[*last - 1], patch);
            }
            *last = patch->step == PATCH_SETS ? row + 1 : *last;
        }
    }
}

void th_list_patches(merger *merge) {
    make_room_for_patches(merge);
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *from = &merge->inputs.items[i];
        for (uint32_t row = 0; row < from->pack->extents[N_PATCHES]; row++) {
            merge->patches.items[target_of(merge, from, row)->patches.end++] = patch_at(from, row);
        }
    }
    note_conflicts(merge);
    merge->id_positions = th_merger_allocate(merge, merge->records.count, sizeof(uint32_t));
}

/* ---- Layers ---- */

field_layer th_patched_layer(const merger *merge, const link_record *record, uint32_t field) {
    field_layer layer = {record->own, PATCH_SETS, false, field, record->patches, false};
    for (uint32_t row = record->patches.first; row < record->patches.end; row++) {
        const link_patch *patch = &merge->patches.items[row];
        if (patch->field == field && patch->step == PATCH_SETS) {
            layer.at = patch->carrier;
            layer.is_null = patch->is_null;
            layer.unread.first = row + 1;
        }
    }
    return layer;
}

void th_next_patch(const merger *merge, field_layer *layer) {
    while (layer->is_past_the_last && range_length(layer->unread)) {
        const link_patch *patch = &merge->patches.items[layer->unread.first++];
        if (patch->field == layer->field) {
            layer->at = patch->carrier;
            layer->step = patch->step;
            layer->is_past_the_last = false;
        }
    }
}

/* ---- Lists of IDs. A removed one leaves a gap, so that no step takes longer than it is. ---- */

int th_ids_change(merger *merge, uint32_t step, uint32_t item) {
    if (item == NONE) {
        return 0;
    }
    uint32_t *position = &merge->id_positions[item];
    if (step == PATCH_REMOVES && *position > 0) {
        merge->ids.items[*position - 1] = NONE;
        *position = 0;
        return -1;
    }
    if (step == PATCH_REMOVES || *position > 0 || merge->result != THORP_OK) {
        return 0;
    }
    MERGER_PUSH(merge, merge->ids, item);
    *position = merge->ids.count;
    return 1;
}

static bool is_lower(const void *context, uint32_t one, uint32_t other) {
    (void)context;
    return one < other;
}

void th_ids_settle(merger *merge, bool is_menu) {
    number_list *ids = &merge->ids;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ids->count; i++) {
        if (ids->items[i] != NONE) {
            ids->items[kept++] = ids->items[i];
        }
    }
    ids->count = kept;
    if (!is_menu && kept > 1) {
        th_merger_check(merge, th_order_sort_by(merge->allocator, ids, is_lower, NULL));
    }
}

void th_ids_clear(merger *merge) {
    for (uint32_t i = 0; i < merge->ids.count; i++) {
        if (merge->ids.items[i] != NONE) {
            merge->id_positions[merge->ids.items[i]] = 0;
        }
    }
    merge->ids.count = 0;
}
