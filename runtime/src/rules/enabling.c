/* Which items are enabled.
 *
 * A condition fires at the highest number among its choices: `Any` once one has been made, and
 * `All` once all have. The one that fired later wins, and enabling wins a tie. A choice that is
 * being made has the highest number of all, so play needs only that choice's touches; a load starts
 * again from the numbers, and arrives at the same. */
#include "src/rules/enabling.h"

#include "src/pack/find.h"
#include "src/rules/events.h"

firing th_fired(const thorp_village *village, uint32_t item, bool disabling, as_of when) {
    const thorp_pack *pack = village->pack;
    uint32_t condition = condition_of(th_cell(pack, ITEM_CONDITIONS, item), disabling);
    firing latest = {{0, 0, 0}, NONE};
    row_range triggers = th_range(pack, ITEM_TRIGGERS, item);
    for (uint32_t row = triggers.first; row < triggers.end; row++) {
        if (th_cell(pack, TRIGGER_DISABLES, row) != disabling) {
            continue;
        }
        uint32_t choice = th_cell(pack, TRIGGER_CHOICE, row);
        firing last = {th_last_making(village, choice, when), choice};
        if (last.at.number == 0 && condition == THORP_CONDITION_ALL) {
            return last;
        }
        latest = last.at.number > latest.at.number ? last : latest;
    }
    return latest;
}

as_of th_enabling_time(const thorp_village *village, uint32_t item, as_of when) {
    return th_bit(th_row(village->pack, ROW_DELAYED), item) ? AS_OF_DAWN : when;
}

bool th_is_enabled(const thorp_village *village, uint32_t item, as_of when) {
    switch (th_enabling_time(village, item, when)) {
    case AS_OF_DAWN: return th_bit(village->enabled_at_dawn, item);
    case AS_OF_BOARD: return th_bit(village->enabled_at_board, item);
    default: return th_bit(village->enabled, item);
    }
}

static void report_switch(thorp_village *village, uint32_t item, thorp_id cause) {
    uint32_t kind = th_bit(village->enabled, item) ? THORP_EVENT_ENABLED : THORP_EVENT_DISABLED;
    th_report(village, kind, item)->choice = cause;
}

/* Whether one side of a touch fires. Only a choice's first making counts towards an `All`. */
static inline bool count_down(thorp_village *village, pack_section side, uint32_t touch,
                              bool first_time) {
    uint32_t countdown = th_optional(village->pack, side, touch);
    if (countdown == NONE || countdown == COUNTDOWN_AT_ONCE) {
        return countdown == COUNTDOWN_AT_ONCE;
    }
    village->countdowns[countdown] += first_time;
    return village->countdowns[countdown] >= th_cell(village->pack, COUNTDOWN_LENGTH, countdown);
}

/* If nothing has been switched since it was last made, all is still as it would set it. That spares
 * a choice that is made for each villager all but its first turn through them. */
row_range th_touches_to_apply(const thorp_village *village, uint32_t choice) {
    uint32_t last = th_last_making(village, choice, AS_OF_NOW).number;
    bool is_in_force = last != 0 && last >= village->last_switching;
    return th_range(village->pack, CHOICE_TOUCHES, is_in_force ? NONE : choice);
}

row_range th_apply_touches(thorp_village *village, uint32_t choice, row_range touches,
                           uint32_t end_item) {
    const thorp_pack *pack = village->pack;
    bool first_time = village->made[village->made_rows[choice] - 1].count == 1;
    if (first_time && touches.first < touches.end) {
        village->last_switching = village->counts.choices_made;
    }
    for (; touches.first < touches.end; touches.first++) {
        uint32_t item = th_cell(pack, TOUCH_ITEM, touches.first);
        if (item >= end_item) {
            break;
        }
        bool enables = count_down(village, TOUCH_ENABLE, touches.first, first_time);
        bool disables = count_down(village, TOUCH_DISABLE, touches.first, first_time);
        if ((enables || disables) && th_bit(village->enabled, item) != enables) {
            th_bit_set(village->enabled, item, enables);
            village->last_switching = village->counts.choices_made;
            if (th_enabling_time(village, item, AS_OF_NOW) == AS_OF_NOW) {
                report_switch(village, item, th_index_hash(pack, DB_CHOICES, choice));
            }
        }
    }
    return touches;
}

/* How many words of a row to look through for delayed changes: none, if nobody is to be told. */
static uint32_t words_to_report(const thorp_village *village) {
    return village->flags & THORP_VILLAGE_NO_EVENTS ? 0 : village->pack->row_words;
}

static uint64_t delayed_changes(const thorp_village *village, uint32_t word) {
    return (village->enabled[word] ^ village->enabled_at_dawn[word]) &
           th_row(village->pack, ROW_DELAYED)[word];
}

uint32_t th_count_delayed_changes(const thorp_village *village) {
    uint32_t count = 0;
    for (uint32_t word = 0, words = words_to_report(village); word < words; word++) {
        for (uint64_t bits = delayed_changes(village, word); bits; bits &= bits - 1) {
            count++;
        }
    }
    return count;
}

void th_apply_delayed_enabling(thorp_village *village) {
    for (uint32_t word = 0, words = words_to_report(village); word < words; word++) {
        for (uint64_t bits = delayed_changes(village, word); bits; bits &= bits - 1) {
            report_switch(village, word * 64 + th_lowest_bit(bits), 0);
        }
    }
    memcpy(village->enabled_at_dawn, village->enabled, village->pack->row_words * sizeof(uint64_t));
}

static void settle_item(const thorp_village *village, uint32_t item, as_of when,
                        uint64_t *enabled) {
    uint32_t enabled_at = th_fired(village, item, false, when).at.number;
    uint32_t disabled_at = th_fired(village, item, true, when).at.number;
    if (enabled_at || disabled_at) {
        th_bit_set(enabled, item, enabled_at >= disabled_at);
    }
}

void th_reapply_enabling(thorp_village *village) {
    const thorp_pack *pack = village->pack;
    village->last_switching = village->counts.choices_made;
    uint64_t *settled = memset(village->scratch.available, 0, pack->row_words * sizeof(uint64_t));
    for (uint32_t row = 0; row < village->made_count; row++) {
        uint32_t choice = th_index(pack, DB_CHOICES, village->made[row].choice);
        row_range touches = th_range(pack, CHOICE_TOUCHES, choice);
        for (uint32_t touch = touches.first; touch < touches.end; touch++) {
            count_down(village, TOUCH_ENABLE, touch, true);
            count_down(village, TOUCH_DISABLE, touch, true);
            uint32_t item = th_cell(pack, TOUCH_ITEM, touch);
            if (!th_bit(settled, item)) {
                th_bit_set(settled, item, true);
                settle_item(village, item, AS_OF_NOW, village->enabled);
                settle_item(village, item, AS_OF_BOARD, village->enabled_at_board);
                settle_item(village, item, AS_OF_DAWN, village->enabled_at_dawn);
            }
        }
    }
}
