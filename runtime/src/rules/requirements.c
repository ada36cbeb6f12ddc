/* Conditions may be chained thousands deep, so clauses are read with a stack of their own and not
 * by recursion. */
#include "src/rules/requirements.h"

#include "src/pack/records.h"
#include "src/rules/enabling.h"
#include "src/rules/history.h"
#include "src/rules/presence.h"
#include "src/rules/stats.h"

uint32_t th_most_clause_frames(const thorp_pack *pack) {
    uint32_t clauses =
        pack->extents[N_PARTS] || pack->extents[N_CONDITIONS] ? pack->extents[N_REQUIREMENTS] : 0;
    return clauses < MOST_FRAMES ? clauses : MOST_FRAMES;
}

/* ---- Numbers. Each reading here holds if there is a number at all. ---- */

static inline reading read_stat(const moment *at, uint32_t stat, uint32_t villager) {
    const thorp_village *village = at->village;
    uint32_t cell = th_stat_cell(village, stat, villager);
    if (cell == NONE) {
        return (reading){false, 0, NONE};
    }
    const stat_value *state = &village->stat_cells[cell];
    bool changed_since = at->when != AS_OF_NOW && state->changed_on == at->day;
    bool per_villager = th_stat_limits(village->pack, stat)->per_villager;
    return (reading){true, changed_since ? state->at_board : state->value,
                     per_villager ? th_item(village->pack, DB_VILLAGERS, villager) : NONE};
}

static reading count_made(const moment *at, uint32_t row) {
    const thorp_pack *pack = at->village->pack;
    reading made = {true, 0, NONE};
    row_range choices = th_range(pack, REQUIREMENT_CHOICES, row);
    for (uint32_t i = choices.first; i < choices.end; i++) {
        uint32_t choice = th_cell(pack, COUNTED_CHOICE, i);
        made.value += th_bit(at->village->ever_made, choice) &&
                      th_last_making(at->village, choice, at->when).number != 0;
    }
    return made;
}

static reading read_record(const moment *at, uint32_t row, uint32_t villager) {
    const thorp_pack *pack = at->village->pack;
    row_range choices = th_range(pack, REQUIREMENT_CHOICES, row);
    uint32_t choice = th_cell(pack, COUNTED_CHOICE, choices.first);
    bool per_villager = th_choice_is(pack, choice, THORP_CHOICE_PER_VILLAGER);
    bool has_record = choices.first < choices.end && !(per_villager && villager == NONE);
    making last = has_record ? th_last_making_with(at->village, choice, villager, at->when)
                             : (making){0, 0, 0};
    id_ref whose = per_villager ? th_item(pack, DB_VILLAGERS, villager) : NONE;
    if (th_requirement(pack, row)->quantity == THORP_QUANTITY_TIMES_MADE) {
        return (reading){has_record, last.count, whose};
    }
    return (reading){last.number != 0, last.number ? (int64_t)at->day - last.day : -1, whose};
}

static inline uint32_t villager_for(const pack_requirement *need, uint32_t speaker) {
    return need->villager != NONE ? need->villager : speaker;
}

static reading read_number(const moment *at, uint32_t row, uint32_t speaker) {
    const pack_requirement *need = th_requirement(at->village->pack, row);
    uint32_t villager = villager_for(need, speaker);
    switch (need->quantity) {
    case THORP_QUANTITY_STAT: return read_stat(at, need->stat, villager);
    case THORP_QUANTITY_MADE: return count_made(at, row);
    case THORP_QUANTITY_DAY: return (reading){true, at->day, NONE};
    case THORP_QUANTITY_YEAR:
        return (reading){true, year_of_date(th_board(at->village)->date), NONE};
    default: return read_record(at, row, villager);
    }
}

static inline bool is_within_bounds(const pack_requirement *need, reading number) {
    return number.holds && number.value >= need->at_least && number.value <= need->at_most;
}

/* ---- Other clauses without parts ---- */

static reading read_among(const thorp_pack *pack, uint32_t row, id_ref item) {
    return (reading){
        th_search(pack, NAMED_ITEM, th_range(pack, REQUIREMENT_ITEMS, row), item) != NONE, 0, item};
}

static reading read_present(const moment *at, uint32_t row) {
    const thorp_village *village = at->village;
    row_range named = th_range(village->pack, REQUIREMENT_ITEMS, row);
    for (uint32_t i = named.first; i < named.end; i++) {
        id_ref villager = th_cell(village->pack, NAMED_ITEM, i);
        if (at->destination == NONE || !th_bit(village->enabled, villager) ||
            th_destination_of(village, th_index(village->pack, DB_VILLAGERS, villager)) !=
                at->destination) {
            return (reading){false, 0, villager};
        }
    }
    return (reading){true, 0, NONE};
}

static reading read_filters(const moment *at, uint32_t bit) {
    filter_kind failing = th_first_failing_filter(at, bit);
    return failing == FILTER_COUNT ? (reading){true, 0, NONE} : (reading){false, failing, NONE};
}

reading th_read_clause(const moment *at, uint32_t row, uint32_t speaker) {
    const thorp_pack *pack = at->village->pack;
    const pack_requirement *need = th_requirement(pack, row);
    if (quantity_is_number(need->quantity)) {
        reading number = read_number(at, row, speaker);
        number.holds = is_within_bounds(need, number);
        return number;
    }
    switch (need->quantity) {
    case THORP_QUANTITY_FILTERS: return read_filters(at, need->bit);
    case THORP_QUANTITY_SPEAKERS:
        return read_among(pack, row, th_item(pack, DB_VILLAGERS, speaker));
    case THORP_QUANTITY_AT: return read_among(pack, row, at->destination);
    case THORP_QUANTITY_PRESENT: return read_present(at, row);
    default: return (reading){false, 0, NONE};
    }
}

/* ---- Clauses with parts ---- */

/* Returns false for a clause that has no parts, and for a condition that fails before its own. */
static bool open_frame(const moment *at, uint32_t row, clause_frame *frame) {
    const thorp_pack *pack = at->village->pack;
    uint32_t quantity = th_requirement(pack, row)->quantity;
    if (quantity == THORP_QUANTITY_CONDITION) {
        uint32_t condition = th_named_condition(pack, row);
        *frame = (clause_frame){.unread = th_range(pack, ITEM_REQUIREMENTS, condition)};
        return condition != NONE && th_passes_filters(at, condition) &&
               th_is_enabled(at->village, condition, at->when);
    }
    if (!quantity_has_parts(quantity)) {
        return false;
    }
    *frame = (clause_frame){.unread = th_range(pack, REQUIREMENT_PARTS, row),
                            .is_of_parts = true,
                            .decisive = quantity == THORP_QUANTITY_ANY,
                            .negated = quantity == THORP_QUANTITY_NOT};
    return true;
}

static bool is_settled(const clause_frame *frame, bool last_part_held) {
    return last_part_held == frame->decisive || frame->unread.first == frame->unread.end;
}

static uint32_t take_part(const thorp_pack *pack, clause_frame *frame) {
    uint32_t next = frame->unread.first++;
    return frame->is_of_parts ? th_cell(pack, PART_REQUIREMENT, next) : next;
}

bool th_clause_holds_counting(const moment *at, uint32_t row, uint32_t speaker, uint64_t *steps) {
    const scratch_memory *scratch = &at->village->scratch;
    uint32_t depth = 0;
    for (uint64_t end = *steps + MOST_STEPS; *steps < end; ++*steps) {
        bool holds;
        if (depth < scratch->frame_count && open_frame(at, row, &scratch->frames[depth])) {
            holds = !scratch->frames[depth++].decisive;
        } else {
            holds = th_read_clause(at, row, speaker).holds;
        }
        while (depth > 0 && is_settled(&scratch->frames[depth - 1], holds)) {
            holds = holds != scratch->frames[--depth].negated;
        }
        if (depth == 0) {
            return holds;
        }
        row = take_part(at->village->pack, &scratch->frames[depth - 1]);
    }
    return false;
}

/* Most clauses are numbers, which need no stack, and most of those are stats. */
static inline bool clause_holds(const moment *at, uint32_t row, uint32_t speaker) {
    const pack_requirement *need = th_requirement(at->village->pack, row);
    if (need->quantity == THORP_QUANTITY_STAT) {
        return is_within_bounds(need, read_stat(at, need->stat, villager_for(need, speaker)));
    }
    return quantity_is_number(need->quantity)
               ? is_within_bounds(need, read_number(at, row, speaker))
               : th_clause_holds_counting(at, row, speaker, &(uint64_t){0});
}

bool th_clause_holds(const moment *at, uint32_t row, uint32_t speaker) {
    return row == NONE || clause_holds(at, row, speaker);
}

void th_drop_unmet(const moment *at, uint64_t *items, uint32_t end) {
    const thorp_pack *pack = at->village->pack;
    const pack_requirement *needs = th_array(pack, REQUIREMENT);
    size_t count = pack->extents[N_REQUIREMENTS];
    size_t villager_count = pack->extents[N_VILLAGERS];
    uint32_t first_villager = pack->first_items[DB_VILLAGERS];
    for (size_t row = 0; row < count && needs[row].item < end; row++) {
        if (!th_bit(items, needs[row].item)) {
            continue;
        }
        uint32_t speaker = needs[row].speaker;
        bool is_moot = speaker < villager_count && !th_bit(items, first_villager + speaker);
        if (is_moot || !clause_holds(at, (uint32_t)row, speaker)) {
            th_bit_set(items, needs[row].item, false);
        }
    }
}
