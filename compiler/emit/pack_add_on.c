/* Drafts what any pack tells a later add-on, and what only an add-on's pack has. */
#include "emit/pack_words.h"
#include "model/add_on/notes.h"

/* ---- For a later add-on ---- */

static void draft_how_it_is_written(pack_draft *draft, const model *content) {
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        const choice *answer = &model_record(content, DB_CHOICES, i)->as.choice;
        th_draft_cell(draft, CHOICE_WRITES_END, answer->has_then && answer->then == THORP_THEN_END);
    }
    for (uint32_t i = 0; i < model_count(content, DB_CONDITIONS); i++) {
        th_draft_cell(draft, CONDITION_HAS_ANY,
                      model_record(content, DB_CONDITIONS, i)->as.has_any);
    }
}

static void draft_note(word_drafter *words, buffer *note) {
    words_draft_string(words, SOURCE_NOTE, buffer_text(note));
    buffer_truncate(note, 0);
}

static void draft_notes(word_drafter *words, const model *content) {
    buffer note = {0};
    for (uint32_t i = 0; i < content->placeholders.records.count; i++) {
        const record *item = content->placeholders.records.items[i];
        const placeholder *declared = &item->as.placeholder;
        if (place_is_in_base(item->at)) {
            continue;
        }
        buffer_printf(&note, NOTE_OF_PLACEHOLDER "\n%s\n%s", item->id,
                      declared->type == PLACEHOLDER_INT ? "int" : "text");
        for (uint32_t k = 0; k < declared->values.count; k++) {
            buffer_printf(&note, "\n%s", declared->values.items[k].id);
        }
        draft_note(words, &note);
    }
    for (uint32_t i = 0; content->add_on && i < content->add_on->taken_out.count; i++) {
        const reference *listed = &content->add_on->taken_out.items[i];
        if (listed->at.file != NO_INDEX) {
            buffer_printf(&note, NOTE_OF_TAKEN_OUT "\n%s", listed->id);
            draft_note(words, &note);
        }
    }
    buffer_free(&note);
}

/* ---- An add-on ---- */

static void draft_patch(const emitter *pack, const carried_field *carried) {
    pack_draft *draft = pack->draft;
    uint32_t first_item = pack->first_items[carried->database];
    uint32_t first_field =
        th_drafted(draft, DATABASE_FIELDS, pack->database_rows[carried->database]);
    const patched_field *named = &carried->named;
    th_draft_cell(draft, PATCH_TARGET, first_item + carried->target);
    th_draft_cell(draft, PATCH_STEP, named->step);
    th_draft_cell(draft, PATCH_FIELD, named->field);
    th_draft_optional(draft, PATCH_OWN_FIELD,
                      named->field == PATCHED_OWN ? first_field + named->own_field : NO_INDEX);
    th_draft_cell(draft, PATCH_IS_NULL, named->is_null);
    th_draft_cell(draft, PATCH_CARRIER, first_item + carried->carrier);
}

static void draft_foreign_text(word_drafter *words, const foreign_text *text) {
    th_draft_row(words->draft, FOREIGN_KEY, &text->key);
    th_draft_optional(words->draft, FOREIGN_OWNER,
                      text->database == NO_INDEX
                          ? NO_INDEX
                          : words->pack->first_items[text->database] + text->owner);
    th_draft_cell(words->draft, FOREIGN_LOCALE, text->locale);
    words_draft_string(words, FOREIGN_TEXT, text->text);
}

/* A file at the path of one of the base's assets replaces that. */
static void list_replaced_assets(word_drafter *words, const add_on *extra) {
    for (uint32_t i = 0; i < extra->replaced_assets.count; i++) {
        words_intern_asset(words, extra->replaced_assets.items[i]);
    }
}

static void draft_part(word_drafter *words, const add_on_part *part) {
    const add_on *extra = part->whole->add_on;
    for (uint32_t i = 0; i < extra->base->packs.count; i++) {
        if (extra->is_extended[i]) {
            words_draft_string(words, EXTENDED_PROJECT, extra->base->packs.items[i].id);
        }
    }
    reference_list extends = part->whole->project.extends;
    for (uint32_t i = 0; i < extends.count; i++) {
        if (extends.items[i].index == NO_INDEX) { /* it is linked into the game's pack */
            words_draft_string(words, EXTENDED_PROJECT, extends.items[i].id);
        }
    }
    for (uint32_t i = 0; i < part->roles.count; i++) {
        th_draft_cell(words->draft, ITEM_ROLE, part->roles.items[i]);
    }
    for (uint32_t i = 0; i < part->carried.count; i++) {
        draft_patch(words->pack, &part->carried.items[i]);
    }
    for (uint32_t i = 0; i < part->foreign.count; i++) {
        draft_foreign_text(words, &part->foreign.items[i]);
    }
    list_replaced_assets(words, extra);
}

void draft_add_on_sections(word_drafter *words) {
    const emitter *pack = words->pack;
    draft_how_it_is_written(words->draft, pack->content);
    draft_notes(words, pack->part ? pack->part->whole : pack->content);
    if (pack->part) {
        draft_part(words, pack->part);
    }
}
