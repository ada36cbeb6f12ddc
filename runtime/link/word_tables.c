/* What is worked out from the strings and the values. */
#include "link/sort.h"
#include "link/tables.h"
#include "src/base/hash.h"

static uint64_t hash_string(const pack_draft *draft, uint64_t offset) {
    const char *text = (const char *)th_drafted_array(draft, STRING_DATA) + offset;
    return th_hash(text, strlen(text));
}

/* ---- Behaviors' arguments ---- */

static void hash_argument(pack_draft *draft, uint32_t effect, uint32_t property) {
    uint32_t field = th_drafted(draft, PROPERTY_FIELD, property);
    uint32_t type = th_drafted(draft, FIELD_TYPE, field);
    if (type == THORP_VALUE_TEXT || type == THORP_VALUE_ASSET) {
        return;
    }
    const uint64_t *values = th_drafted_array(draft, VALUE);
    row_range rows = th_drafted_range(draft, PROPERTY_VALUES, property);
    bool is_range =
        range_length(rows) == 2 && !(th_drafted(draft, FIELD_FLAGS, field) & THORP_FIELD_LIST);
    uint32_t to_high = is_range ? 1 : 0;
    for (uint32_t row = rows.first; row + to_high < rows.end; row++) {
        uint64_t chain[] = {
            draft->argument_hash,
            effect + 1,
            ((const uint64_t *)th_drafted_array(draft, FIELD_HASH))[field],
            type == THORP_VALUE_STRING ? hash_string(draft, values[row]) : values[row],
            type == THORP_VALUE_INT ? values[row + to_high] : 0,
        };
        draft->argument_hash = th_hash(chain, sizeof chain);
    }
}

void th_build_argument_hash(pack_draft *draft) {
    for (uint32_t effect = 0; effect + 1 < th_draft_count(draft, EFFECT_PROPERTIES); effect++) {
        row_range arguments = th_drafted_range(draft, EFFECT_PROPERTIES, effect);
        for (uint32_t property = arguments.first; property < arguments.end; property++) {
            hash_argument(draft, effect, property);
        }
    }
}

/* ---- Former IDs ---- */

typedef struct renaming {
    uint64_t hash;
    uint32_t item;
} renaming;

typedef struct renaming_builder {
    pack_draft *draft;
    ARRAY_OF(renaming) renamings; /* by item */
    number_list by_hash;
} renaming_builder;

static bool has_lower_hash(const void *renamings, uint32_t one, uint32_t other) {
    return ((const renaming *)renamings)[one].hash < ((const renaming *)renamings)[other].hash;
}

static thorp_result build_renamings(renaming_builder *builder) {
    pack_draft *draft = builder->draft;
    uint32_t count = th_draft_count(draft, FORMER_ID);
    TRY(ARRAY_RESERVE(&draft->allocator, builder->renamings, count));
    for (uint32_t item = 0; builder->renamings.count < count; item++) {
        row_range rows = th_drafted_range(draft, ITEM_FORMER_IDS, item);
        for (uint32_t row = rows.first; row < rows.end; row++) {
            ARRAY_PUSH(builder->renamings,
                       (renaming){hash_string(draft, th_drafted(draft, FORMER_ID, row)), item});
        }
    }
    TRY(th_order_begin(&draft->allocator, &builder->by_hash, count));
    TRY(th_order_sort_by(&draft->allocator, &builder->by_hash, has_lower_hash,
                         builder->renamings.items));
    for (uint32_t i = 0; i < count; i++) {
        const renaming *next = &builder->renamings.items[builder->by_hash.items[i]];
        th_draft_row(draft, RENAME_HASH, &next->hash);
        th_draft_cell(draft, RENAME_ITEM, next->item);
    }
    return THORP_OK;
}

thorp_result th_build_renamings(pack_draft *draft) {
    renaming_builder builder = {.draft = draft};
    thorp_result result = build_renamings(&builder);
    ARRAY_RELEASE(&draft->allocator, builder.renamings);
    ARRAY_RELEASE(&draft->allocator, builder.by_hash);
    return result;
}
