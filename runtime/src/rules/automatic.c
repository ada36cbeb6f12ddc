#include "src/rules/automatic.h"

#include "src/pack/records.h"
#include "src/rules/availability.h"
#include "src/rules/choice.h"

static void make_with(thorp_village *village, uint32_t choice, uint32_t speaker) {
    th_make_choice(village, choice, (choice_setting){speaker, THORP_CAUSE_AUTOMATIC, false});
}

/* The speakers are listed first, whatever their makings then change. */
static void make_for_each_villager(thorp_village *village, const moment *now, uint32_t choice) {
    const thorp_pack *pack = village->pack;
    uint32_t *speakers = village->scratch.villagers;
    uint32_t count = 0;
    id_ref item = th_item(pack, DB_CHOICES, choice);
    uint32_t villagers = th_is_enabled_and_passes(now, item) ? pack->extents[N_VILLAGERS] : 0;
    for (uint32_t villager = 0; villager < villagers; villager++) {
        if (th_bit(village->enabled, pack->first_items[DB_VILLAGERS] + villager) &&
            th_suits_speaker(now, item, villager)) {
            speakers[count++] = villager;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        make_with(village, choice, speakers[i]);
    }
}

void th_come_to(thorp_village *village, enum thorp_when when) {
    const thorp_pack *pack = village->pack;
    row_range turns = th_range(pack, MOMENT_CHOICES, when);
    if (turns.first == turns.end) {
        return;
    }
    moment now = th_moment(village, AS_OF_NOW);
    for (uint32_t turn = turns.first; turn < turns.end; turn++) {
        uint32_t choice = th_cell(pack, AUTOMATIC_CHOICE, turn);
        id_ref chapter = village->chapter.chapter;
        if (th_choice_is(pack, choice, THORP_CHOICE_FOR_EACH_VILLAGER)) {
            make_for_each_villager(village, &now, choice);
        } else if (th_is_available(&now, th_item(pack, DB_CHOICES, choice), NONE)) {
            make_with(village, choice, NONE);
        }
        /* No other filter's value is a choice's to change. */
        if (village->chapter.chapter != chapter) {
            now = th_moment(village, AS_OF_NOW);
        }
    }
}
