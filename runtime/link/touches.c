/* The enabling tables: each item's triggers, turned round into what each choice touches. */
#include "link/sort.h"
#include "link/tables.h"

/* One choice in one of an item's two lists. */
typedef struct listing {
    uint32_t choice;
    uint32_t item;
    uint32_t countdown;
    bool disables;
} listing;

typedef struct touch_builder {
    pack_draft *draft;
    ARRAY_OF(listing) listings; /* by item */
    number_list by_choice;
} touch_builder;

static uint32_t add_countdown(pack_draft *draft, uint32_t condition, uint32_t length) {
    if (condition != THORP_CONDITION_ALL || length <= 1) {
        return COUNTDOWN_AT_ONCE;
    }
    th_draft_cell(draft, COUNTDOWN_LENGTH, length);
    return th_draft_count(draft, COUNTDOWN_LENGTH) - 1;
}

static void add_listings(touch_builder *builder, uint32_t item, row_range triggers) {
    pack_draft *draft = builder->draft;
    uint32_t disabling = 0;
    for (uint32_t row = triggers.first; row < triggers.end; row++) {
        disabling += th_drafted(draft, TRIGGER_DISABLES, row);
    }
    uint32_t conditions = th_drafted(draft, ITEM_CONDITIONS, item);
    uint32_t enabling = triggers.end - triggers.first - disabling;
    uint32_t on = add_countdown(draft, condition_of(conditions, false), enabling);
    uint32_t off = add_countdown(draft, condition_of(conditions, true), disabling);
    for (uint32_t row = triggers.first; row < triggers.end; row++) {
        bool disables = th_drafted(draft, TRIGGER_DISABLES, row);
        ARRAY_PUSH(builder->listings, (listing){th_drafted(draft, TRIGGER_CHOICE, row), item,
                                                disables ? off : on, disables});
    }
}

static const listing *sorted_listing(const touch_builder *builder, uint32_t position) {
    return &builder->listings.items[builder->by_choice.items[position]];
}

/* Makes one touch of a listing, and of the next too if the choice is in both of the item's lists.
 * Returns the position after those. */
static uint32_t add_touch(const touch_builder *builder, uint32_t position) {
    const listing *first = sorted_listing(builder, position);
    uint32_t on = NONE;
    uint32_t off = NONE;
    for (; position < builder->listings.count; position++) {
        const listing *next = sorted_listing(builder, position);
        if (next->choice != first->choice || next->item != first->item) {
            break;
        }
        *(next->disables ? &off : &on) = next->countdown;
    }
    th_draft_cell(builder->draft, TOUCH_ITEM, first->item);
    th_draft_optional(builder->draft, TOUCH_ENABLE, on);
    th_draft_optional(builder->draft, TOUCH_DISABLE, off);
    return position;
}

static thorp_result build_touches(touch_builder *builder) {
    pack_draft *draft = builder->draft;
    uint32_t count = th_draft_count(draft, TRIGGER_CHOICE);
    TRY(ARRAY_RESERVE(&draft->allocator, builder->listings, count + 1));
    th_draft_cell(draft, COUNTDOWN_LENGTH, 0); /* COUNTDOWN_AT_ONCE */
    for (uint32_t item = 0; item < th_draft_count(draft, ITEM_CONDITIONS); item++) {
        add_listings(builder, item, th_drafted_range(draft, ITEM_TRIGGERS, item));
    }
    TRY(th_order_begin(&draft->allocator, &builder->by_choice, count));
    TRY(th_order_sort(&draft->allocator, &builder->by_choice, &builder->listings.items->choice,
                      sizeof(listing)));
    th_draft_mark(draft, CHOICE_TOUCHES, TOUCH_ITEM);
    for (uint32_t choice = 0, next = 0; choice < draft->record_counts[DB_CHOICES]; choice++) {
        while (next < count && sorted_listing(builder, next)->choice == choice) {
            next = add_touch(builder, next);
        }
        th_draft_mark(draft, CHOICE_TOUCHES, TOUCH_ITEM);
    }
    return THORP_OK;
}

thorp_result th_build_touches(pack_draft *draft) {
    touch_builder builder = {.draft = draft};
    thorp_result result = build_touches(&builder);
    ARRAY_RELEASE(&draft->allocator, builder.listings);
    ARRAY_RELEASE(&draft->allocator, builder.by_choice);
    return result;
}
