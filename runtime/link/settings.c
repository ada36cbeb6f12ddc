/* The pack's settings, and among them the most events that one call can queue. */
#include "link/tables.h"

static uint32_t run_length(const pack_draft *draft, pack_section start, uint32_t row) {
    row_range rows = th_drafted_range(draft, start, row);
    return rows.end - rows.first;
}

/* A gold step and its choice, or a day and its delayed enabling. */
static uint32_t most_events(const pack_draft *draft) {
    uint32_t most = 0;
    for (uint32_t database = 0; database < th_draft_count(draft, DATABASE_FLAGS); database++) {
        if (th_drafted(draft, DATABASE_FLAGS, database) & THORP_DATABASE_DELAYED) {
            most += run_length(draft, DATABASE_ITEMS, database);
        }
    }
    for (uint32_t choice = 0; choice < draft->record_counts[DB_CHOICES]; choice++) {
        uint32_t events =
            run_length(draft, CHOICE_TOUCHES, choice) + run_length(draft, CHOICE_EFFECTS, choice);
        most = events > most ? events : most;
    }
    return most + 2;
}

void th_build_settings(pack_draft *draft, bool embeds_assets) {
    uint32_t settings[SETTING_COUNT] = {
        [SETTING_PLACEMENT] = draft->placement,
        [SETTING_EMBEDS_ASSETS] = embeds_assets,
        [SETTING_MOST_EVENTS] = most_events(draft),
    };
    for (int i = 0; i < SETTING_COUNT; i++) {
        th_draft_cell(draft, SETTING, settings[i]);
    }
}
