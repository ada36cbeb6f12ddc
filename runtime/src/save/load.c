/* Loading a save: its names are matched to the pack's items, and a new village is built from it.
 * The old one is replaced only once that has all worked. */
#include "src/pack/find.h"
#include "src/pack/text.h"
#include "src/rules/enabling.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/state.h"
#include "src/save/redate.h"
#include "src/save/restore.h"

/* What one of the save's names is in the new village. */
typedef struct name_match {
    id_ref item;     /* the pack's item with that ID, now or formerly; or NONE */
    id_ref as_saved; /* the item with that very ID, or its dormant name; NONE until it is needed */
    bool reported;
} name_match;

typedef enum {
    MATCH_AND_REPORT,
    MATCH_QUIETLY,
    MATCH_AS_SAVED /* for the journal: a stretch keeps the IDs of the pack that it belongs to */
} match_manner;

/* Once an allocation has failed, refs no longer matter, so the result is checked once for many. */
typedef struct save_loader {
    const thorp_save *save;
    thorp_village *village;
    thorp_result result;
    ARRAY_OF(name_match) matches;
    entry_list facts;
    bool renamed;
} save_loader;

static thorp_result match_names(save_loader *loader) {
    const name_table *table = &loader->save->table;
    const thorp_pack *pack = loader->village->pack;
    TRY(ARRAY_RESERVE(&loader->village->allocator, loader->matches, table->names.count));
    for (uint32_t i = 0; i < table->names.count; i++) {
        const id_name *name = &table->names.items[i];
        name_match match = {NONE, NONE, false};
        if (th_find_item(pack, name->database, name->hash, &match.item) == THORP_OK) {
            match = (name_match){match.item, match.item, true};
        } else {
            match.item = th_find_renamed(pack, name->database, name->hash);
        }
        ARRAY_PUSH(loader->matches, match);
    }
    return THORP_OK;
}

static thorp_result copy_name_text(save_loader *loader, uint32_t *offset) {
    name_table *dormant = &loader->village->dormant;
    const char *text = loader->save->table.text.items + *offset;
    *offset = dormant->text.count;
    return ARRAY_APPEND(&loader->village->allocator, dormant->text, text, strlen(text) + 1);
}

static thorp_result add_dormant_name(save_loader *loader, id_ref saved) {
    thorp_village *village = loader->village;
    id_name name = loader->save->table.names.items[saved];
    loader->matches.items[saved].as_saved =
        village->pack->extents[N_ITEMS] + village->dormant.names.count;
    TRY(copy_name_text(loader, &name.database_text));
    TRY(copy_name_text(loader, &name.text));
    return ARRAY_APPEND(&village->allocator, village->dormant.names, &name, 1);
}

static thorp_result match_missing(save_loader *loader, id_ref saved, match_manner manner) {
    name_match *match = &loader->matches.items[saved];
    if (match->as_saved == NONE) {
        TRY(add_dormant_name(loader, saved));
    }
    if (manner != MATCH_AND_REPORT) {
        return THORP_OK;
    }
    match->reported = true;
    if (match->item == NONE) {
        return th_note_finding(loader->village, THORP_FINDING_DORMANT, match->as_saved,
                               match->as_saved);
    }
    loader->renamed = true;
    return th_note_finding(loader->village, THORP_FINDING_RENAMED, match->item, match->as_saved);
}

static void match_ref(save_loader *loader, id_ref *ref, match_manner manner) {
    if (*ref == NONE) {
        return;
    }
    const name_match *match = &loader->matches.items[*ref];
    if (!match->reported && loader->result == THORP_OK) {
        loader->result = match_missing(loader, *ref, manner);
    }
    *ref = manner != MATCH_AS_SAVED && match->item != NONE ? match->item : match->as_saved;
}

/* Of rows of 32-bit fields, with a letter for each field as in SAVE_ENTRIES. */
static void match_rows(save_loader *loader, void *rows, uint32_t count, const char *letters,
                       match_manner manner) {
    for (uint32_t *field = rows; count > 0; count--) {
        for (const char *letter = letters; *letter; letter++, field++) {
            if (*letter == 'r') {
                match_ref(loader, field, manner);
            }
        }
    }
}

static thorp_result load_entries(save_loader *loader, const entry_list *saved, entry_list *entries,
                                 match_manner manner) {
    TRY(ARRAY_APPEND(&loader->village->allocator, *entries, saved->items, saved->count));
    for (uint32_t i = 0; i < entries->count; i++) {
        save_entry *entry = &entries->items[i];
        /* That an item was switched off, or a month in the calendar, says nothing of the player
         * having met it. */
        bool quiet =
            (entry->kind == FACT_SWITCH || entry->kind == FACT_MONTH) && manner == MATCH_AND_REPORT;
        match_rows(loader, entry->as.fields, 1, th_entry_fields[entry->kind],
                   quiet ? MATCH_QUIETLY : manner);
    }
    return loader->result;
}

static thorp_result load_board(save_loader *loader, const board_record *saved, board_record *board,
                               match_manner manner) {
    TRY(th_board_copy(&loader->village->allocator, saved, board));
    match_rows(loader, board, 1, BOARD_LETTERS, manner);
    match_rows(loader, board->destinations.items, board->destinations.count, DESTINATION_LETTERS,
               manner);
    match_rows(loader, board->slots.items, board->slots.count, SLOT_LETTERS, manner);
    match_rows(loader, board->answers.items, board->answers.count, ANSWER_LETTERS, manner);
    match_rows(loader, board->cast.items, board->cast.count, ROLE_LETTERS, manner);
    match_rows(loader, board->scheduled.items, board->scheduled.count, SCHEDULED_LETTERS, manner);
    return loader->result;
}

static thorp_result load_history(save_loader *loader) {
    thorp_village *village = loader->village;
    const board_list *saved = &loader->save->history;
    uint32_t dropped = th_boards_past_limit(saved, village->history_days);
    TRY(ARRAY_RESERVE(&village->allocator, village->history, saved->count - dropped));
    for (uint32_t i = dropped; i < saved->count; i++) {
        TRY(load_board(loader, &saved->items[i], &village->history.items[village->history.count++],
                       MATCH_AND_REPORT));
    }
    return THORP_OK;
}

static thorp_result load_checkpoint(save_loader *loader, const journal_checkpoint *saved,
                                    journal_checkpoint *checkpoint) {
    checkpoint->calls_before = saved->calls_before;
    TRY(load_entries(loader, &saved->facts, &checkpoint->facts, MATCH_AS_SAVED));
    return load_board(loader, &saved->board, &checkpoint->board, MATCH_AS_SAVED);
}

/* Those of a stretch that this pack cannot play are only weight, and are left behind. */
static thorp_result load_checkpoints(save_loader *loader, const journal_stretch *saved,
                                     journal_stretch *stretch) {
    bool is_playable = saved->rules_hash == loader->village->pack->header.rules_hash;
    uint32_t kept = is_playable ? saved->checkpoints.count : 0;
    TRY(ARRAY_RESERVE(&loader->village->allocator, stretch->checkpoints, kept));
    for (uint32_t i = 0; i < kept; i++) {
        ARRAY_PUSH(stretch->checkpoints, (journal_checkpoint){0});
        TRY(load_checkpoint(loader, &saved->checkpoints.items[i], &stretch->checkpoints.items[i]));
    }
    return THORP_OK;
}

static thorp_result load_journal(save_loader *loader) {
    thorp_village *village = loader->village;
    const stretch_list *saved = &loader->save->journal;
    uint32_t kept = village->flags & THORP_VILLAGE_NO_JOURNAL ? 0 : saved->count;
    TRY(ARRAY_RESERVE(&village->allocator, village->journal, kept));
    for (uint32_t i = 0; i < kept; i++) {
        const journal_stretch *from = &saved->items[i];
        ARRAY_PUSH(village->journal,
                   (journal_stretch){.rules_hash = from->rules_hash, .end_hash = from->end_hash});
        journal_stretch *stretch = &village->journal.items[i];
        TRY(load_checkpoint(loader, &from->start, &stretch->start));
        TRY(load_entries(loader, &from->calls, &stretch->calls, MATCH_AS_SAVED));
        TRY(load_checkpoints(loader, from, stretch));
    }
    return THORP_OK;
}

/* An item that the save names was enabled unless a fact says not. Any other may be new, and is
 * taken to have been as it starts. */
static thorp_result note_changed_enabling(const save_loader *loader) {
    thorp_village *village = loader->village;
    const thorp_pack *pack = village->pack;
    uint64_t *was_enabled = memcpy(village->scratch.available, th_row(pack, ROW_STARTS_ENABLED),
                                   pack->row_words * sizeof(uint64_t));
    for (uint32_t i = 0; i < loader->matches.count; i++) {
        if (loader->matches.items[i].item != NONE) {
            th_bit_set(was_enabled, loader->matches.items[i].item, true);
        }
    }
    for (uint32_t i = 0; i < loader->facts.count; i++) {
        const save_entry *fact = &loader->facts.items[i];
        if (fact->kind == FACT_SWITCH && fact->as.switched.item < pack->extents[N_ITEMS]) {
            th_bit_set(was_enabled, fact->as.switched.item, fact->as.switched.enabled);
        }
    }
    for (uint32_t item = 0; item < pack->extents[N_ITEMS]; item++) {
        bool enabled = th_is_enabled(village, item, AS_OF_NOW);
        if (enabled != th_bit(was_enabled, item)) {
            TRY(th_note_finding(village, enabled ? THORP_FINDING_ENABLED : THORP_FINDING_DISABLED,
                                item, item));
        }
    }
    return THORP_OK;
}

static thorp_result build_village(save_loader *loader) {
    thorp_village *village = loader->village;
    bool other_rules = loader->save->rules_hash != village->pack->header.rules_hash;
    if (other_rules) {
        TRY(th_note_finding(village, THORP_FINDING_RULES_CHANGED, NONE, NONE));
    }
    TRY(match_names(loader));
    TRY(load_entries(loader, &loader->save->facts, &loader->facts, MATCH_AND_REPORT));
    TRY(load_history(loader));
    TRY(load_journal(loader));
    TRY(th_redate(village, &loader->facts));
    TRY(th_restore(village, &loader->facts, FOR_ANY_RULES));
    /* A former ID can wake a dormant fact even under the same rules. */
    bool changed = other_rules || loader->renamed;
    if (changed) {
        TRY(note_changed_enabling(loader));
    }
    return changed || village->journal.count == 0
               ? th_journal_begin(village, loader->save->state_hash)
               : THORP_OK;
}

/* An absent project ID matches any. */
static bool is_same_project(const thorp_pack *pack, const thorp_save *save) {
    const char *saved = save->table.text.items + save->texts[SAVE_PROJECT];
    const char *baked = th_string(pack, PROJECT_TEXT, PROJECT_ID).data;
    return !*saved || !*baked || strcmp(saved, baked) == 0;
}

thorp_result thorp_village_load(thorp_village *village, const thorp_save *save) {
    TRY(th_need(village && save, THORP_ERROR_ARGUMENT));
    TRY(th_need(is_same_project(village->pack, save), THORP_ERROR_OTHER_PROJECT));
    save_loader loader = {.save = save};
    TRY(th_village_like(village, save->table.text.items + save->texts[SAVE_SEED],
                        THORP_VILLAGE_NO_JOURNAL, &loader.village));
    loader.village->flags = village->flags; /* its journal is the save's */
    thorp_result result = build_village(&loader);
    ARRAY_RELEASE(&village->allocator, loader.matches);
    ARRAY_RELEASE(&village->allocator, loader.facts);
    if (result == THORP_OK) {
        th_village_replace(village, loader.village);
    } else {
        thorp_village_destroy(loader.village);
    }
    return result;
}

thorp_result thorp_village_list_findings(const thorp_village *village, thorp_finding *out,
                                         uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    for (uint32_t i = 0; i < village->findings.count; i++) {
        const load_finding *found = &village->findings.items[i];
        thorp_finding finding = {
            .database = th_ref_database(village, found->item),
            .item = th_ref_hash(village, found->item),
            .other = th_ref_hash(village, found->other),
            .before = found->before,
            .after = found->after,
            .kind = found->kind,
            .text = th_ref_text(village, found->text),
        };
        th_list_add(&list, &finding);
    }
    return th_list_finish(&list);
}
