/* Copying what all packs, databases and items have: strings, names, texts and lines. */
#include "link/add_ons/passes.h"

#include "link/add_ons/patches.h"
#include "link/add_ons/texts.h"

/* ---- Strings, and the packs' own ---- */

static void copy_add_on(merger *merge, const link_input *from) {
    pack_draft *draft = &merge->draft;
    th_draft_cell(draft, ADD_ON_ID,
                  th_merged_string(from, th_cell(from->pack, PROJECT_TEXT, PROJECT_ID)));
    th_draft_cell(draft, ADD_ON_VERSION,
                  th_merged_string(from, th_cell(from->pack, PROJECT_TEXT, PROJECT_VERSION)));
}

static void copy_projects(merger *merge) {
    const link_input *game = merge->inputs.items;
    for (uint32_t text = 0; text < PROJECT_TEXT_COUNT; text++) {
        th_copy_string(merge, game, PROJECT_TEXT, text);
    }
    th_text_moved(merge, (moved_text){TEXT_OF_TITLE,
                                      {game, 0, NONE},
                                      th_cell(game->pack, PROJECT_TEXT, PROJECT_NAME),
                                      0});
    for (uint32_t row = 0; row < game->pack->extents[N_ADD_ONS]; row++) {
        th_copy_string(merge, game, ADD_ON_ID, row);
        th_copy_string(merge, game, ADD_ON_VERSION, row);
    }
    for (uint32_t i = 1; i < merge->inputs.count; i++) {
        copy_add_on(merge, &merge->inputs.items[i]);
    }
    merge->draft.placement = th_cell(game->pack, SETTING, SETTING_PLACEMENT);
}

/* The result may be the base of another add-on. */
static void copy_source_notes(merger *merge, const link_input *from) {
    for (uint32_t row = 0; row < from->pack->extents[N_SOURCE_NOTES]; row++) {
        th_copy_string(merge, from, SOURCE_NOTE, row);
    }
}

/* Copied whole, they need no reading. The few that nothing uses any more do no harm. */
void th_copy_strings(merger *merge) {
    for (uint32_t i = 0; i < merge->inputs.count; i++) {
        link_input *from = &merge->inputs.items[i];
        uint32_t size = from->pack->extents[N_STRING_BYTES];
        from->first_string = th_draft_count(&merge->draft, STRING_DATA);
        void *strings = th_draft_extend(&merge->draft, STRING_DATA, size);
        if (strings) {
            memcpy(strings, th_array(from->pack, STRING_DATA), size);
        }
        copy_source_notes(merge, from);
    }
    th_texts_begin(merge);
    if (merge->result == THORP_OK) {
        copy_projects(merge);
    }
}

/* ---- Items ---- */

static void copy_line(merger *merge, link_row line) {
    th_copy_reference(merge, line.from, LINE_SPEAKER, line.row);
    th_copy_text(merge, LINE_TEXT, TEXT_OF_LINE, line);
    th_copy_string(merge, line.from, LINE_ID, line.row);
    const char *id = th_input_name(line.from, LINE_ID, line.row);
    if (*id && th_merger_enter(merge, scope_of(SCOPE_LINES, 0), thorp_id_hash(id),
                               merge->lines.count) != merge->lines.count) {
        th_merger_fault(merge, (link_note){.kind = THORP_NOTE_DUPLICATE_ID,
                                           .wording = "the ID %i is taken by %o",
                                           .database = th_database_names[DB_LINE_FIELDS],
                                           .item = id});
    }
    MERGER_PUSH(merge, merge->lines, line);
}

static void copy_lines(merger *merge, uint32_t item) {
    for (field_layer layer = th_first_layer(merge, &merge->records.items[item], PATCHED_LINES);
         !layer.is_past_the_last; th_next_layer(merge, &layer)) {
        row_range rows = th_range(layer.at.from->pack, ITEM_LINES, layer.at.item);
        for (uint32_t row = rows.first; row < rows.end; row++) {
            copy_line(merge, (link_row){layer.at.from, row, item});
        }
    }
    th_draft_mark(&merge->draft, ITEM_LINES, LINE_TEXT);
}

static void copy_item(merger *merge, uint32_t item) {
    const link_record *record = &merge->records.items[item];
    link_origin name = th_source_of(merge, record, PATCHED_NAME);
    link_origin text = th_source_of(merge, record, PATCHED_TEXT);
    th_copy_array_row(merge, record->own.from, ITEM_HASH, record->own.item);
    th_copy_string(merge, record->own.from, ITEM_ID, record->own.item);
    th_copy_text(merge, ITEM_NAME, TEXT_OF_NAME, (link_row){name.from, name.item, item});
    th_copy_text(merge, ITEM_TEXT, TEXT_OF_ITEM, (link_row){text.from, text.item, item});
    copy_lines(merge, item);
    row_range former = th_range(record->own.from->pack, ITEM_FORMER_IDS, record->own.item);
    for (uint32_t row = former.first; row < former.end; row++) {
        th_copy_string(merge, record->own.from, FORMER_ID, row);
    }
    th_draft_mark(&merge->draft, ITEM_FORMER_IDS, FORMER_ID);
}

static void copy_database(merger *merge, const link_database *table) {
    const link_input *from = table->from;
    uint32_t title = th_cell(from->pack, DATABASE_TITLE, table->own_row);
    th_copy_array_row(merge, from, DATABASE_HASH, table->own_row);
    th_copy_cell(merge, from, DATABASE_FLAGS, table->own_row);
    th_copy_string(merge, from, DATABASE_NAME, table->own_row);
    th_copy_string(merge, from, DATABASE_TITLE, table->own_row);
    th_text_moved(merge,
                  (moved_text){TEXT_OF_TITLE,
                               {from, 1 + table->own_row, NONE},
                               title ? title : th_cell(from->pack, DATABASE_NAME, table->own_row),
                               1 + table->row});
    for (uint32_t item = table->items.first; item < table->items.end; item++) {
        copy_item(merge, item);
    }
    th_draft_mark(&merge->draft, DATABASE_ITEMS, ITEM_HASH);
}

void th_copy_items(merger *merge) {
    th_draft_mark(&merge->draft, DATABASE_ITEMS, ITEM_HASH);
    th_draft_mark(&merge->draft, ITEM_LINES, LINE_TEXT);
    th_draft_mark(&merge->draft, ITEM_FORMER_IDS, FORMER_ID);
    for (uint32_t row = 0; row < merge->database_order.count; row++) {
        copy_database(merge, &merge->databases.items[merge->database_order.items[row]]);
    }
}
