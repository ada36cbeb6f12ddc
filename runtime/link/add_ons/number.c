/* Putting what was admitted in the order that a bake would give it. */
#include "link/add_ons/passes.h"

#include "link/sort.h"

/* Moves each of an array's entries to its place in `order`, and turns that into each one's place.
 */
static void rearrange(merger *merge, void *entries, size_t size, number_list *order) {
    size_t total = order->count * (size + sizeof(uint32_t)) + 1;
    uint32_t *places = th_allocate(merge->allocator, total);
    if (!places) {
        th_merger_check(merge, THORP_ERROR_MEMORY);
        return;
    }
    uint8_t *before = memcpy(places + order->count, entries, order->count * size);
    for (uint32_t place = 0; place < order->count; place++) {
        memcpy((uint8_t *)entries + place * size, before + order->items[place] * size, size);
        places[order->items[place]] = place;
    }
    for (uint32_t i = 0; i < order->count; i++) {
        order->items[i] = places[i];
    }
    th_release(merge->allocator, places, total);
}

static bool sort_entries(merger *merge, void *entries, uint32_t count, size_t size,
                         comes_before *is_before, number_list *places) {
    if (th_merger_check(merge, th_order_begin(merge->allocator, places, count)) &&
        th_merger_check(merge, th_order_sort_by(merge->allocator, places, is_before, merge))) {
        rearrange(merge, entries, size, places);
    }
    return merge->result == THORP_OK;
}

static void renumber(uint32_t *map, uint32_t count, const number_list *places) {
    for (uint32_t i = 0; i < count; i++) {
        map[i] = map[i] == NONE ? NONE : places->items[map[i]];
    }
}

/* ---- Databases ---- */

static bool database_is_before(const void *context, uint32_t one, uint32_t other) {
    const link_database *tables = ((const merger *)context)->databases.items;
    if (one < BUILT_IN_DATABASES || other < BUILT_IN_DATABASES) {
        return one < other;
    }
    return strcmp(th_input_name(tables[one].from, DATABASE_NAME, tables[one].own_row),
                  th_input_name(tables[other].from, DATABASE_NAME, tables[other].own_row)) < 0;
}

/* An add-on brings no calendar, even if it has stubs of months that are gone. */
static bool is_in_result(const merger *merge, uint32_t database) {
    const link_input *from = merge->databases.items[database].from;
    return from && (database != DB_MONTHS || from->position == 0);
}

static void number_databases(merger *merge) {
    number_list *order = &merge->database_order;
    for (uint32_t database = 0; database < merge->databases.count; database++) {
        merge->databases.items[database].row = NONE;
        if (is_in_result(merge, database)) {
            MERGER_PUSH(merge, *order, database);
        }
    }
    th_merger_check(merge, th_order_sort_by(merge->allocator, order, database_is_before, merge));
    for (uint32_t row = 0; row < order->count; row++) {
        merge->databases.items[order->items[row]].row = row;
    }
}

/* ---- Records ---- */

static bool keeps_written_order(uint32_t database) {
    return database == DB_CHAPTERS || is_of_the_calendar(database);
}

static bool record_is_before(const void *context, uint32_t one, uint32_t other) {
    const merger *merge = context;
    const link_record *a = &merge->records.items[one];
    const link_record *b = &merge->records.items[other];
    if (a->database != b->database) {
        return merge->databases.items[a->database].row < merge->databases.items[b->database].row;
    }
    if (a->own.from == b->own.from || keeps_written_order(a->database)) {
        return one < other; /* each pack is in order already */
    }
    return strcmp(th_input_name(a->own.from, ITEM_ID, a->own.item),
                  th_input_name(b->own.from, ITEM_ID, b->own.item)) < 0;
}

static void find_databases_items(merger *merge) {
    uint32_t item = 0;
    for (uint32_t row = 0; row < merge->database_order.count; row++) {
        uint32_t database = merge->database_order.items[row];
        row_range *items = &merge->databases.items[database].items;
        items->first = item;
        while (item < merge->records.count && merge->records.items[item].database == database) {
            item++;
        }
        items->end = item;
        if (database < BUILT_IN_DATABASES) {
            merge->draft.record_counts[database] = range_length(*items);
        }
    }
}

static void number_records(merger *merge, number_list *places) {
    if (!sort_entries(merge, merge->records.items, merge->records.count, sizeof(link_record),
                      record_is_before, places)) {
        return;
    }
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *input = &merge->inputs.items[i];
        renumber(input->items, input->pack->extents[N_ITEMS], places);
    }
    find_databases_items(merge);
}

/* ---- Fields ---- */

static uint32_t owner_of_scope(const merger *merge, uint32_t scope, const number_list *items) {
    row_range behaviors = merge->databases.items[DB_BEHAVIORS].items;
    if (scope >= scope_of(SCOPE_LINE_FIELDS, 0)) {
        return merge->database_order.count + range_length(behaviors);
    }
    if (scope >= scope_of(SCOPE_ARGUMENTS, 0)) {
        return merge->database_order.count + items->items[scope - scope_of(SCOPE_ARGUMENTS, 0)] -
               behaviors.first;
    }
    return merge->databases.items[scope - scope_of(SCOPE_FIELDS, 0)].row;
}

static bool field_is_before(const void *context, uint32_t one, uint32_t other) {
    const link_field *a = &((const merger *)context)->fields.items[one];
    const link_field *b = &((const merger *)context)->fields.items[other];
    return a->owner != b->owner ? a->owner < b->owner
                                : strcmp(th_input_name(a->from, FIELD_NAME, a->own_row),
                                         th_input_name(b->from, FIELD_NAME, b->own_row)) < 0;
}

static void number_fields(merger *merge, const number_list *items, number_list *places) {
    for (uint32_t i = 0; i < merge->fields.count; i++) {
        merge->fields.items[i].owner = owner_of_scope(merge, merge->fields.items[i].scope, items);
    }
    if (!sort_entries(merge, merge->fields.items, merge->fields.count, sizeof(link_field),
                      field_is_before, places)) {
        return;
    }
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        const link_input *input = &merge->inputs.items[i];
        renumber(input->fields, input->pack->extents[N_FIELDS], places);
    }
}

/* ---- All of them ---- */

static uint32_t most_records_in(uint32_t database) {
    switch (database) {
    case DB_CHAPTERS: return MAX_CHAPTERS;
    case DB_WEATHERS: return MAX_WEATHERS;
    default: return MAX_RECORDS;
    }
}

static void check_record_counts(merger *merge) {
    th_merger_need(merge, merge->databases.count - BUILT_IN_DATABASES <= MAX_DATABASES, NONE,
                   "there are more databases than the limit");
    for (uint32_t database = 0; database < merge->databases.count; database++) {
        row_range items = merge->databases.items[database].items;
        uint32_t limit = most_records_in(database);
        th_merger_need(merge, range_length(items) <= limit, items.first + limit,
                       "%i is one record more than its database can have");
    }
}

void th_number_all(merger *merge) {
    number_list items = {0};
    number_list fields = {0};
    number_databases(merge);
    number_records(merge, &items);
    if (merge->result == THORP_OK) {
        number_fields(merge, &items, &fields);
        check_record_counts(merge);
    }
    ARRAY_RELEASE(merge->allocator, items);
    ARRAY_RELEASE(merge->allocator, fields);
}
