#include "src/save/version.h"

#include "src/pack/calendar.h"

bool th_save_holds_date(uint32_t version, packed_date date) {
    return version > 1 ? date == 0 || th_date_is_possible(date)
                       : date == th_gregorian_date(unpack_date(date, 0));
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

uint32_t th_save_version(const thorp_village *village, const entry_list *snapshot) {
    bool fits = entries_fit_version_1(snapshot);
    for (uint32_t i = 0; fits && i < village->history.count; i++) {
        fits = board_fits_version_1(&village->history.items[i]);
    }
    for (uint32_t i = 0; fits && i < village->journal.count; i++) {
        const journal_stretch *stretch = &village->journal.items[i];
        fits = entries_fit_version_1(&stretch->facts) && board_fits_version_1(&stretch->board) &&
               entries_fit_version_1(&stretch->calls);
    }
    return fits ? 1 : 2;
}
