#include "src/save/version.h"

#include "src/pack/calendar.h"

bool th_save_holds_date(uint32_t version, packed_date date) {
    return date == 0 || (version > 1 ? th_date_is_possible(date) : th_date_is_gregorian(date));
}

static bool board_fits_version_1(const board_record *board) {
    return board->position == 0 && board->month == NONE && board->phase == NONE &&
           board->cast.count == 0 && board->scheduled.count == 0 &&
           th_save_holds_date(1, board->date);
}

static bool entries_fit_version_1(const entry_list *entries) {
    bool fit = true;
    for (uint32_t i = 0; fit && i < entries->count; i++) {
        const save_entry *entry = &entries->items[i];
        fit = entry->kind < FIRST_ENTRY_OF_VERSION_2 &&
              (entry->kind != FACT_MADE || th_save_holds_date(1, entry->as.made.date)) &&
              (entry->kind != CALL_DAY || th_save_holds_date(1, entry->as.day.date));
    }
    return fit;
}

static bool checkpoint_fits_version_1(const journal_checkpoint *checkpoint) {
    return entries_fit_version_1(&checkpoint->facts) && board_fits_version_1(&checkpoint->board);
}

static bool stretch_fits_version_1(const journal_stretch *stretch) {
    bool fits =
        checkpoint_fits_version_1(&stretch->start) && entries_fit_version_1(&stretch->calls);
    for (uint32_t i = 0; fits && i < stretch->checkpoints.count; i++) {
        fits = checkpoint_fits_version_1(&stretch->checkpoints.items[i]);
    }
    return fits;
}

uint32_t th_save_version(const thorp_village *village, const entry_list *snapshot) {
    bool fits = entries_fit_version_1(snapshot);
    for (uint32_t i = 0; fits && i < village->history.count; i++) {
        fits = board_fits_version_1(&village->history.items[i]);
    }
    for (uint32_t i = 0; fits && i < village->journal.count; i++) {
        fits = stretch_fits_version_1(&village->journal.items[i]);
    }
    return fits ? 1 : 2;
}
