#include "src/rules/transcript.h"

#include "src/base/api.h"
#include "src/base/hash.h"
#include "src/pack/text.h"
#include "src/rules/events.h"
#include "src/rules/requirements.h"
#include "src/rules/state.h"

static bool keeps_transcript(const thorp_village *village) {
    return village->flags & THORP_VILLAGE_TRANSCRIPT;
}

/* Completes an event that has its kind, database and item. */
static void name_said(const thorp_village *village, const said_fact *said, thorp_event *event) {
    event->choice = said->kind == THORP_EVENT_CHOICE ? event->item : 0;
    event->villager = th_ref_hash(village, said->villager);
    event->spawnpoint = th_ref_hash(village, said->spawnpoint);
    event->value = said->value;
}

static void report(thorp_village *village, const said_fact *said, bool is_kept) {
    if (is_kept && keeps_transcript(village)) {
        ARRAY_PUSH(village->transcript, *said);
    }
    if (!(village->flags & THORP_VILLAGE_NO_EVENTS)) {
        name_said(village, said, th_report(village, said->kind, said->item));
    }
}

void th_report_said(thorp_village *village, const said_fact *said) {
    report(village, said, true);
}

void th_report_choice(thorp_village *village, const said_fact *said, bool in_conversation) {
    report(village, said,
           in_conversation || (keeps_transcript(village) &&
                               th_row_count(village->pack, ITEM_LINES, said->item) > 0));
}

void th_say_lines(thorp_village *village, id_ref item, uint32_t speaker, id_ref spawnpoint) {
    const thorp_pack *pack = village->pack;
    row_range lines =
        keeps_transcript(village) ? th_range(pack, ITEM_LINES, item) : (row_range){0, 0};
    if (lines.first == lines.end) {
        return;
    }
    moment now = th_moment(village, AS_OF_NOW);
    for (uint32_t row = lines.first; row < lines.end; row++) {
        uint32_t own = th_optional(pack, LINE_SPEAKER, row);
        if (th_clause_holds(&now, th_optional(pack, LINE_REQUIREMENT, row),
                            own != NONE ? own : speaker)) {
            th_report_said(village, &(said_fact){.kind = THORP_EVENT_LINE,
                                                 .item = item,
                                                 .villager = th_item(pack, DB_VILLAGERS, own),
                                                 .spawnpoint = spawnpoint,
                                                 .value = row - lines.first});
        }
    }
}

uint32_t th_line_hash(const thorp_pack *pack, id_ref item, uint32_t position) {
    row_range lines = th_range(pack, ITEM_LINES, item);
    if (position >= range_length(lines)) {
        return 0;
    }
    thorp_text text = th_string(pack, LINE_TEXT, lines.first + position);
    return (uint32_t)th_hash(text.data, text.length) | 1;
}

thorp_result thorp_village_list_transcript(const thorp_village *village, thorp_event *out,
                                           uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    TRY(th_need(keeps_transcript(village), THORP_ERROR_NO_TRANSCRIPT));
    for (uint32_t i = 0; i < village->transcript.count; i++) {
        const said_fact *said = &village->transcript.items[i];
        thorp_event event = {.kind = said->kind,
                             .database = th_ref_database(village, said->item),
                             .item = th_ref_hash(village, said->item)};
        name_said(village, said, &event);
        th_list_add(&list, &event);
    }
    return th_list_finish(&list);
}
