/* Reading requirements. The API's number of a clause is its row plus one. */
#include "src/pack/filters.h"
#include "src/pack/find.h"

static thorp_requirement describe_row(const thorp_pack *pack, uint32_t row) {
    const pack_requirement *need = th_requirement(pack, row);
    return (thorp_requirement){
        .stat = th_index_hash(pack, DB_STATS, need->stat),
        .villager = th_index_hash(pack, DB_VILLAGERS, need->villager),
        .at_least = need->at_least,
        .at_most = need->at_most,
        .quantity = need->quantity,
        .choice_count = th_row_count(pack, REQUIREMENT_CHOICES, row),
    };
}

/* The item's run of rows in a START column. */
static thorp_result find_rows(const thorp_pack *pack, thorp_id database, thorp_id item,
                              pack_section start, row_range *rows) {
    uint32_t owner;
    TRY(th_find_item(pack, database, item, &owner));
    *rows = th_range(pack, start, owner);
    return THORP_OK;
}

thorp_result thorp_item_list_requirements(const thorp_pack *pack, thorp_id database, thorp_id item,
                                          thorp_requirement *out, uint32_t capacity,
                                          uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    row_range rows;
    TRY(find_rows(pack, database, item, ITEM_REQUIREMENTS, &rows));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        thorp_requirement entry = describe_row(pack, row);
        th_list_add(&list, &entry);
    }
    return th_list_finish(&list);
}

thorp_result thorp_requirement_list_choices(const thorp_pack *pack, thorp_id database,
                                            thorp_id item, uint32_t index, thorp_id *out,
                                            uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    row_range rows;
    TRY(find_rows(pack, database, item, ITEM_REQUIREMENTS, &rows));
    TRY(th_need(index < range_length(rows), THORP_ERROR_ARGUMENT));
    th_list_add_hashes(&list, pack, COUNTED_CHOICE,
                       th_range(pack, REQUIREMENT_CHOICES, rows.first + index));
    return th_list_finish(&list);
}

thorp_result thorp_item_list_clauses(const thorp_pack *pack, thorp_id database, thorp_id item,
                                     uint32_t *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    row_range rows;
    TRY(find_rows(pack, database, item, ITEM_REQUIREMENTS, &rows));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        th_list_add(&list, &(uint32_t){row + 1});
    }
    return th_list_finish(&list);
}

static thorp_result read_clause(const thorp_pack *pack, pack_section section, row_range rows,
                                uint32_t index, uint32_t *clause) {
    TRY(th_need(clause && index < range_length(rows), THORP_ERROR_ARGUMENT));
    *clause = th_cell(pack, section, rows.first + index);
    return THORP_OK;
}

thorp_result thorp_line_read_clause(const thorp_pack *pack, thorp_id database, thorp_id item,
                                    uint32_t index, uint32_t *clause) {
    row_range lines;
    TRY(find_rows(pack, database, item, ITEM_LINES, &lines));
    return read_clause(pack, LINE_REQUIREMENT, lines, index, clause);
}

thorp_result thorp_effect_read_clause(const thorp_pack *pack, thorp_id choice, uint32_t index,
                                      uint32_t *clause) {
    uint32_t owner;
    TRY(th_find_index(pack, DB_CHOICES, choice, &owner));
    return read_clause(pack, EFFECT_REQUIREMENT, th_range(pack, CHOICE_EFFECTS, owner), index,
                       clause);
}

static thorp_result need_clause(const thorp_pack *pack, uint32_t clause) {
    return th_need(pack && clause >= 1 && clause <= pack->extents[N_REQUIREMENTS],
                   THORP_ERROR_ARGUMENT);
}

thorp_result thorp_clause_describe(const thorp_pack *pack, uint32_t clause,
                                   thorp_requirement *requirement) {
    TRY(need_clause(pack, clause));
    TRY(th_need(requirement != NULL, THORP_ERROR_ARGUMENT));
    *requirement = describe_row(pack, clause - 1);
    return THORP_OK;
}

thorp_result thorp_clause_list_parts(const thorp_pack *pack, uint32_t clause, uint32_t *out,
                                     uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(need_clause(pack, clause));
    row_range parts = th_range(pack, REQUIREMENT_PARTS, clause - 1);
    for (uint32_t part = parts.first; part < parts.end; part++) {
        th_list_add(&list, &(uint32_t){th_cell(pack, PART_REQUIREMENT, part) + 1});
    }
    return th_list_finish(&list);
}

thorp_result thorp_clause_list_items(const thorp_pack *pack, uint32_t clause, thorp_id *out,
                                     uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(need_clause(pack, clause));
    th_list_add_hashes(&list, pack, COUNTED_CHOICE,
                       th_range(pack, REQUIREMENT_CHOICES, clause - 1));
    row_range named = th_range(pack, REQUIREMENT_ITEMS, clause - 1);
    for (uint32_t row = named.first; row < named.end; row++) {
        th_list_add_id(&list, th_item_hash(pack, th_cell(pack, NAMED_ITEM, row)));
    }
    return th_list_finish(&list);
}

thorp_result thorp_clause_list_filter(const thorp_pack *pack, uint32_t clause, uint32_t filter,
                                      thorp_filter_value *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(need_clause(pack, clause));
    const pack_requirement *need = th_requirement(pack, clause - 1);
    return th_list_filter(pack, need->quantity == THORP_QUANTITY_FILTERS ? need->bit : NONE, filter,
                          &list);
}
