/* Copying the game's own fields, their values, and the arguments of behaviors. */
#include "link/add_ons/passes.h"

#include "link/add_ons/patches.h"
#include "link/add_ons/texts.h"
#include "link/sort.h"
#include "src/base/hash.h"

/* One layer of one field. */
typedef struct property_layer {
    const link_input *from;
    row_range values;
    uint32_t field;
    uint32_t step;
} property_layer;

typedef struct field_merger {
    merger *merge;
    uint32_t *first_fields;          /* by link_field's owner, and one more */
    uint32_t *required_counts;       /* by the same */
    ARRAY_OF(property_layer) layers; /* of the item, effect or line at hand */
    number_list by_field;
} field_merger;

/* ---- Declarations ---- */

static bool is_required_field(const pack_draft *draft, uint32_t field) {
    return !(th_drafted(draft, FIELD_FLAGS, field) & (THORP_FIELD_LIST | THORP_FIELD_OPTIONAL));
}

static void copy_declaration(merger *merge, const link_field *field) {
    const link_input *from = field->from;
    uint32_t named = th_optional(from->pack, FIELD_DATABASE, field->own_row);
    th_copy_array_row(merge, from, FIELD_HASH, field->own_row);
    th_copy_string(merge, from, FIELD_NAME, field->own_row);
    th_copy_cell(merge, from, FIELD_TYPE, field->own_row);
    th_copy_cell(merge, from, FIELD_FLAGS, field->own_row);
    th_draft_optional(&merge->draft, FIELD_DATABASE,
                      named == NONE ? NONE : merge->databases.items[from->databases[named]].row);
}

static void copy_declarations(const field_merger *all, pack_section start, row_range owners) {
    merger *merge = all->merge;
    uint32_t next = all->first_fields[owners.first];
    th_draft_cell(&merge->draft, start, next);
    for (uint32_t owner = owners.first; owner < owners.end; owner++) {
        for (; next < merge->fields.count && merge->fields.items[next].owner == owner; next++) {
            copy_declaration(merge, &merge->fields.items[next]);
            all->required_counts[owner] += is_required_field(&merge->draft, next);
        }
        th_merger_need(merge, next - all->first_fields[owner] <= MAX_FIELDS, NONE,
                       "a database has more fields than the limit");
        all->first_fields[owner + 1] = next;
        th_draft_cell(&merge->draft, start, next);
    }
}

/* ---- Values ---- */

static void check_asset_is_there(merger *merge, link_row value, uint64_t offset) {
    thorp_text path = th_merger_read(merge, value.from, offset);
    if (th_names_find(&merge->names, scope_of(SCOPE_ASSETS, 0), th_hash(path.data, path.length)) ==
        NONE) {
        th_merger_fault(merge, (link_note){.kind = THORP_NOTE_GONE,
                                           .wording = "it names the asset %i, which is gone",
                                           .item = path.data});
    }
}

static void copy_value(merger *merge, uint32_t type, link_row value) {
    uint64_t bits = ((const uint64_t *)th_array(value.from->pack, VALUE))[value.row];
    if (type == THORP_VALUE_TEXT && th_merged_string(value.from, bits)) {
        th_text_moved(merge, (moved_text){TEXT_OF_VALUE, value, (uint32_t)bits,
                                          th_draft_count(&merge->draft, VALUE)});
    } else if (type == THORP_VALUE_STRING) {
        th_merger_read(merge, value.from, bits); /* as the rules hash may */
    } else if (type == THORP_VALUE_ASSET && value.from->position > 0) {
        check_asset_is_there(merge, value, bits);
    }
    if (type == THORP_VALUE_TEXT || type == THORP_VALUE_STRING || type == THORP_VALUE_ASSET) {
        bits = th_merged_string(value.from, bits);
    }
    th_draft_row(&merge->draft, VALUE, &bits);
}

static void change_references(merger *merge, const property_layer *layer, uint32_t owner) {
    const link_input *from = layer->from;
    const uint64_t *values = th_array(from->pack, VALUE);
    for (uint32_t row = layer->values.first; row < layer->values.end; row++) {
        uint32_t item =
            values[row] < from->pack->extents[N_ITEMS] ? from->items[values[row]] : NONE;
        if (item == NONE) {
            th_merger_fault(merge, th_note_on_item(merge, THORP_NOTE_GONE, owner,
                                                   "%i names a month that is gone"));
        } else {
            th_ids_change(merge, layer->step, item);
        }
    }
}

static const property_layer *sorted_layer(const field_merger *all, uint32_t position) {
    return &all->layers.items[all->by_field.items[position]];
}

/* From some of the sorted layers, all of one field. Returns whether it has a value. */
static bool copy_property(const field_merger *all, row_range layers, uint32_t owner) {
    merger *merge = all->merge;
    pack_draft *draft = &merge->draft;
    uint32_t field = sorted_layer(all, layers.first)->field;
    uint32_t type = th_drafted(draft, FIELD_TYPE, field);
    uint32_t first_value = th_draft_count(draft, VALUE);
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const property_layer *layer = sorted_layer(all, i);
        if (type == THORP_VALUE_REFERENCE) {
            change_references(merge, layer, owner);
            continue;
        }
        for (uint32_t row = layer->values.first; row < layer->values.end; row++) {
            copy_value(merge, type, (link_row){layer->from, row, owner});
        }
    }
    th_ids_settle(merge, true);
    for (uint32_t i = 0; i < merge->ids.count; i++) {
        th_draft_row(draft, VALUE, &(uint64_t){merge->ids.items[i]});
    }
    th_ids_clear(merge);
    if (th_draft_count(draft, VALUE) == first_value) {
        return false;
    }
    th_draft_cell(draft, PROPERTY_FIELD, field);
    th_draft_mark(draft, PROPERTY_VALUES, VALUE);
    return true;
}

/* ---- All of one item, effect or line ---- */

static void add_own_layers(field_merger *all, const link_input *from, row_range properties) {
    for (uint32_t row = properties.first; row < properties.end; row++) {
        MERGER_PUSH(all->merge, all->layers,
                    (property_layer){from, th_range(from->pack, PROPERTY_VALUES, row),
                                     from->fields[th_cell(from->pack, PROPERTY_FIELD, row)],
                                     PATCH_SETS});
    }
}

static void add_patch_layer(field_merger *all, const link_patch *patch) {
    const thorp_pack *pack = patch->carrier.from->pack;
    uint32_t property =
        th_search(pack, PROPERTY_FIELD, th_range(pack, ITEM_PROPERTIES, patch->carrier.item),
                  patch->carried_field);
    MERGER_PUSH(all->merge, all->layers,
                (property_layer){patch->carrier.from, th_range(pack, PROPERTY_VALUES, property),
                                 patch->own_field, patch->step});
}

static bool has_lower_field(const void *layers, uint32_t one, uint32_t other) {
    return ((const property_layer *)layers)[one].field <
           ((const property_layer *)layers)[other].field;
}

/* The sorted layers of the next field, from the last that sets it. */
static row_range next_field_layers(const field_merger *all, uint32_t first) {
    row_range layers = {first, first + 1};
    for (; layers.end < all->layers.count &&
           sorted_layer(all, layers.end)->field == sorted_layer(all, first)->field;
         layers.end++) {
        layers.first =
            sorted_layer(all, layers.end)->step == PATCH_SETS ? layers.end : layers.first;
    }
    return layers;
}

/* Copies the layers that were added, and clears them. `declarer` is a link_field's owner. */
static void copy_properties(field_merger *all, uint32_t declarer, uint32_t owner) {
    merger *merge = all->merge;
    uint32_t required = 0;
    all->by_field.count = 0;
    bool is_sorted = all->layers.count > 0 &&
                     th_merger_check(merge, th_order_begin(merge->allocator, &all->by_field,
                                                           all->layers.count)) &&
                     th_merger_check(merge, th_order_sort_by(merge->allocator, &all->by_field,
                                                             has_lower_field, all->layers.items));
    for (row_range layers = {0, 0}; is_sorted && layers.end < all->layers.count;) {
        layers = next_field_layers(all, layers.end);
        uint32_t field = sorted_layer(all, layers.first)->field;
        bool is_declared =
            field >= all->first_fields[declarer] && field < all->first_fields[declarer + 1];
        if (is_declared && copy_property(all, layers, owner)) {
            required += is_required_field(&merge->draft, field);
        }
    }
    all->layers.count = 0;
    th_merger_need(merge, required == all->required_counts[declarer], owner,
                   "%i lacks a field or an argument that is required");
}

static void copy_item_properties(field_merger *all, uint32_t item) {
    merger *merge = all->merge;
    const link_record *record = &merge->records.items[item];
    const link_input *from = record->own.from;
    uint32_t declarer = merge->databases.items[record->database].row;
    if (all->first_fields[declarer] < all->first_fields[declarer + 1]) {
        add_own_layers(all, from, th_range(from->pack, ITEM_PROPERTIES, record->own.item));
        for (uint32_t row = record->patches.first; row < record->patches.end; row++) {
            if (merge->patches.items[row].field == PATCHED_OWN) {
                add_patch_layer(all, &merge->patches.items[row]);
            }
        }
        copy_properties(all, declarer, item);
    }
    th_draft_mark(&merge->draft, ITEM_PROPERTIES, PROPERTY_FIELD);
}

static void copy_arguments(field_merger *all, uint32_t first_behavior) {
    merger *merge = all->merge;
    th_draft_mark(&merge->draft, EFFECT_PROPERTIES, PROPERTY_FIELD);
    for (uint32_t row = 0; row < merge->effects.count; row++) {
        link_row effect = merge->effects.items[row];
        uint32_t target = th_drafted(&merge->draft, EFFECT_TARGET, row);
        if (th_drafted(&merge->draft, EFFECT_KIND, row) == THORP_EFFECT_BEHAVIOR &&
            target != NONE) {
            add_own_layers(all, effect.from,
                           th_range(effect.from->pack, EFFECT_PROPERTIES, effect.row));
            copy_properties(all, first_behavior + target, effect.owner);
        }
        th_draft_mark(&merge->draft, EFFECT_PROPERTIES, PROPERTY_FIELD);
    }
}

static void copy_line_properties(field_merger *all, uint32_t declarer) {
    merger *merge = all->merge;
    copy_declarations(all, FIELDS_OF_LINES, (row_range){declarer, declarer + 1});
    th_draft_mark(&merge->draft, LINE_PROPERTIES, PROPERTY_FIELD);
    for (uint32_t row = 0; row < merge->lines.count; row++) {
        link_row line = merge->lines.items[row];
        add_own_layers(all, line.from, th_range(line.from->pack, LINE_PROPERTIES, line.row));
        copy_properties(all, declarer, line.owner);
        th_draft_mark(&merge->draft, LINE_PROPERTIES, PROPERTY_FIELD);
    }
}

static void copy_all_fields(field_merger *all, row_range behaviors) {
    merger *merge = all->merge;
    copy_declarations(all, DATABASE_FIELDS, (row_range){0, behaviors.first});
    copy_declarations(all, BEHAVIOR_FIELDS, behaviors);
    th_draft_mark(&merge->draft, ITEM_PROPERTIES, PROPERTY_FIELD);
    th_draft_mark(&merge->draft, PROPERTY_VALUES, VALUE);
    for (uint32_t item = 0; item < merge->records.count; item++) {
        copy_item_properties(all, item);
    }
    copy_arguments(all, behaviors.first);
    uint32_t next = all->first_fields[behaviors.end];
    if (next < merge->fields.count && merge->fields.items[next].owner == behaviors.end) {
        copy_line_properties(all, behaviors.end);
    }
}

void th_copy_fields(merger *merge) {
    row_range behaviors = {merge->database_order.count,
                           merge->database_order.count + merge->draft.record_counts[DB_BEHAVIORS]};
    field_merger all = {.merge = merge};
    all.first_fields = th_merger_allocate(merge, behaviors.end + 2, sizeof(uint32_t));
    all.required_counts = th_merger_allocate(merge, behaviors.end + 1, sizeof(uint32_t));
    if (all.first_fields && all.required_counts) {
        copy_all_fields(&all, behaviors);
    }
    ARRAY_RELEASE(merge->allocator, all.layers);
    ARRAY_RELEASE(merge->allocator, all.by_field);
}
