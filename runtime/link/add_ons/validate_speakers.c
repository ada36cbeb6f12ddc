/* What the clauses of the result come to, and whether a speaker and a conversation are there for
 * those that need one. A choice that nothing lists is let be, since a patch may leave one so. */
#include "link/add_ons/passes.h"

#include "src/pack/records.h"

enum {
    NEEDS_SPEAKER = 1,
    NEEDS_CONVERSATION = 2,
    NAMES_A_VILLAGER_IN_VAIN = 4, /* of a stat or a choice that is not per villager */
    IS_LATER_THAN_1_0 = 8
};

/* Of a clause, or of several. Its entries are never counted as more than the bake would count. */
typedef struct clause_sum {
    uint32_t entries;
    uint8_t needs;
} clause_sum;

enum { UNSEEN, ON_THE_WAY, SUMMED };

/* A clause whose parts are being summed, or a condition whose clauses are. */
typedef struct open_sum {
    uint32_t node;
    row_range unread;
} open_sum;

typedef struct speaker_check {
    merger *merge;
    const thorp_pack *pack;
    /* By node: the clauses, and then the conditions. */
    clause_sum *sums;
    uint8_t *states;
    open_sum *stack;
    uint32_t depth;
    /* By choice: what it lacks, as one of the two NEEDS_, in some way of reaching it. */
    uint8_t *lacks;
    uint32_t *waiting;
} speaker_check;

/* ---- Summing ---- */

static uint8_t needs_of_per_villager(bool is_per_villager, uint32_t villager) {
    if (is_per_villager) {
        return villager == NONE ? NEEDS_SPEAKER : 0;
    }
    return villager == NONE ? 0 : NAMES_A_VILLAGER_IN_VAIN;
}

static uint8_t needs_of_stat(const thorp_pack *pack, uint32_t stat, uint32_t villager) {
    return needs_of_per_villager(
        stat < pack->extents[N_STATS] && th_stat_limits(pack, stat)->per_villager, villager);
}

static uint8_t own_needs(const thorp_pack *pack, uint32_t row) {
    const pack_requirement *need = th_requirement(pack, row);
    uint32_t choice = th_cell(pack, COUNTED_CHOICE, th_cell(pack, REQUIREMENT_CHOICES, row));
    switch (need->quantity) {
    case THORP_QUANTITY_STAT: return needs_of_stat(pack, need->stat, need->villager);
    case THORP_QUANTITY_DAYS_SINCE:
    case THORP_QUANTITY_TIMES_MADE:
        return needs_of_per_villager(th_choice_is(pack, choice, THORP_CHOICE_PER_VILLAGER),
                                     need->villager);
    case THORP_QUANTITY_SPEAKERS: return NEEDS_SPEAKER;
    case THORP_QUANTITY_AT:
    case THORP_QUANTITY_PRESENT: return NEEDS_CONVERSATION;
    default: return 0;
    }
}

static uint32_t condition_node(const thorp_pack *pack, uint32_t item) {
    return item == NONE ? NONE
                        : pack->extents[N_REQUIREMENTS] + th_index(pack, DB_CONDITIONS, item);
}

static uint32_t item_of_node(const thorp_pack *pack, uint32_t node) {
    return th_item(pack, DB_CONDITIONS, node - pack->extents[N_REQUIREMENTS]);
}

static row_range parts_of_node(const thorp_pack *pack, uint32_t node) {
    if (node >= pack->extents[N_REQUIREMENTS]) {
        return th_range(pack, ITEM_REQUIREMENTS, item_of_node(pack, node));
    }
    return th_requirement(pack, node)->quantity == THORP_QUANTITY_CONDITION
               ? (row_range){0, th_named_condition(pack, node) != NONE}
               : th_range(pack, REQUIREMENT_PARTS, node);
}

static uint32_t part_of_node(const thorp_pack *pack, uint32_t node, uint32_t row) {
    if (node >= pack->extents[N_REQUIREMENTS]) {
        return row;
    }
    return th_requirement(pack, node)->quantity == THORP_QUANTITY_CONDITION
               ? condition_node(pack, th_named_condition(pack, node))
               : th_cell(pack, PART_REQUIREMENT, row);
}

static void add_to_sum(clause_sum *sum, clause_sum part) {
    uint32_t entries = sum->entries + part.entries;
    sum->entries = entries <= MAX_UNFOLDED_ENTRIES ? entries : MAX_UNFOLDED_ENTRIES + 1;
    sum->needs |= part.needs;
}

/* One entry with several filters is baked as an `all` of up to four clauses, each of another kind.
 * So of the parts of an `all`, only those of the commonest of these kinds count. */
static clause_sum sum_of_parts(const speaker_check *check, uint32_t node) {
    const thorp_pack *pack = check->pack;
    bool is_clause = node < pack->extents[N_REQUIREMENTS];
    uint32_t quantity = is_clause ? th_requirement(pack, node)->quantity : NONE;
    clause_sum sum = {is_clause && quantity != THORP_QUANTITY_ALL,
                      is_clause ? own_needs(pack, node) : 0};
    sum.needs |= quantity > THORP_QUANTITY_DAY ? IS_LATER_THAN_1_0 : 0;
    uint32_t counts[QUANTITY_COUNT] = {0};
    uint32_t commonest = 0;
    row_range parts = parts_of_node(pack, node);
    for (uint32_t row = parts.first; row < parts.end; row++) {
        uint32_t part = part_of_node(pack, node, row);
        clause_sum added = check->sums[part];
        uint32_t kind = quantity == THORP_QUANTITY_ALL ? th_requirement(pack, part)->quantity : 0;
        if (kind >= THORP_QUANTITY_FILTERS) {
            added.entries = ++counts[kind] > commonest;
            commonest += added.entries;
        }
        add_to_sum(&sum, added);
    }
    return sum;
}

static void open_node(speaker_check *check, uint32_t node) {
    check->states[node] = ON_THE_WAY;
    check->stack[check->depth++] = (open_sum){node, parts_of_node(check->pack, node)};
}

/* Every circle has one. */
static uint32_t innermost_condition(const speaker_check *check) {
    uint32_t depth = check->depth - 1;
    while (depth > 0 && check->stack[depth].node < check->pack->extents[N_REQUIREMENTS]) {
        depth--;
    }
    return item_of_node(check->pack, check->stack[depth].node);
}

/* Conditions may be chained as deep as there are many, so this has a stack of its own. */
static void sum_node(speaker_check *check, uint32_t first) {
    open_node(check, first);
    while (check->depth > 0 && check->merge->result == THORP_OK) {
        open_sum *top = &check->stack[check->depth - 1];
        if (range_length(top->unread) == 0) {
            check->sums[top->node] = sum_of_parts(check, top->node);
            check->states[top->node] = SUMMED;
            check->depth--;
            continue;
        }
        uint32_t part = part_of_node(check->pack, top->node, top->unread.first++);
        if (check->states[part] == UNSEEN) {
            open_node(check, part);
        } else if (check->states[part] == ON_THE_WAY) {
            th_merger_need(check->merge, false, innermost_condition(check), "%i depends on itself");
        }
    }
}

/* ---- Who reaches each choice ---- */

static void pass_on(speaker_check *check, uint32_t choice, uint8_t lack, uint32_t *count) {
    if (!(check->lacks[choice] & lack)) {
        check->lacks[choice] |= lack;
        check->waiting[(*count)++] = choice;
    }
}

static void pass_on_run(speaker_check *check, pack_section start, pack_section runs, uint32_t owner,
                        uint8_t lack, uint32_t *count) {
    row_range rows = th_range(check->pack, start, owner);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        pass_on(check, th_cell(check->pack, runs, row), lack, count);
    }
}

static void find_choices_that_lack(speaker_check *check, uint8_t lack) {
    const thorp_pack *pack = check->pack;
    uint32_t count = 0;
    for (uint32_t i = 0; lack == NEEDS_SPEAKER && i < pack->extents[N_OPPORTUNITIES]; i++) {
        if (th_optional(pack, OPPORTUNITY_VILLAGER, i) == NONE) {
            pass_on_run(check, OPPORTUNITY_CHOICES, LISTED_CHOICE, i, lack, &count);
            pass_on_run(check, OPPORTUNITY_TOPICS, TOPIC_CHOICE, i, lack, &count);
        }
    }
    for (uint32_t row = 0; row < pack->extents[N_AUTOMATIC_CHOICES]; row++) {
        uint32_t choice = th_cell(pack, AUTOMATIC_CHOICE, row);
        if (lack == NEEDS_CONVERSATION ||
            !th_choice_is(pack, choice, THORP_CHOICE_FOR_EACH_VILLAGER)) {
            pass_on(check, choice, lack, &count);
        }
    }
    while (count > 0) {
        uint32_t choice = check->waiting[--count];
        pass_on_run(check, CHOICE_OUTCOMES, OUTCOME_CHOICE, choice, lack, &count);
        if (lack == NEEDS_SPEAKER) {
            pass_on_run(check, CHOICE_FOLLOW_UPS, MENU_CHOICE, choice, lack, &count);
        }
    }
}

/* ---- Each item ---- */

static void check_sum(const speaker_check *check, uint32_t item, clause_sum sum, uint8_t lacks) {
    merger *merge = check->merge;
    th_merger_need(merge, !(sum.needs & lacks & NEEDS_SPEAKER), item,
                   "%i needs a speaker where there can be none");
    th_merger_need(merge, !(sum.needs & lacks & NEEDS_CONVERSATION), item,
                   "%i needs a conversation where none is open");
    th_merger_need(merge, !(sum.needs & NAMES_A_VILLAGER_IN_VAIN), item,
                   "%i names a villager for what is not per villager");
    th_merger_need(merge, sum.entries <= MAX_UNFOLDED_ENTRIES || !(sum.needs & IS_LATER_THAN_1_0),
                   item, "the requirements of %i unfold to more entries than the limit");
}

static uint8_t lacks_of_availability(const speaker_check *check, uint32_t item) {
    const link_record *record = &check->merge->records.items[item];
    uint32_t index = item - check->merge->databases.items[record->database].items.first;
    switch (record->database) {
    case DB_CHOICES: return check->lacks[index];
    case DB_CONDITIONS: return 0;
    case DB_VILLAGERS:
    case DB_SCHEDULES: return NEEDS_CONVERSATION;
    case DB_DESTINATIONS: return NEEDS_SPEAKER | NEEDS_CONVERSATION;
    case DB_OPPORTUNITIES:
        return th_optional(check->pack, OPPORTUNITY_VILLAGER, index) == NONE
                   ? NEEDS_SPEAKER | NEEDS_CONVERSATION
                   : NEEDS_CONVERSATION;
    default: return NEEDS_SPEAKER;
    }
}

static void check_availability(const speaker_check *check, uint32_t item) {
    const thorp_pack *pack = check->pack;
    row_range rows = th_range(pack, ITEM_REQUIREMENTS, item);
    uint32_t costs = th_cell(pack, CHOICE_COSTS, th_index(pack, DB_CHOICES, item));
    clause_sum sum = {0, 0};
    for (uint32_t row = rows.first; row + costs < rows.end; row++) {
        add_to_sum(&sum, check->sums[row]);
    }
    check_sum(check, item, sum, lacks_of_availability(check, item));
}

static void check_line(const speaker_check *check, uint32_t row) {
    uint32_t clause = th_optional(check->pack, LINE_REQUIREMENT, row);
    uint32_t item = check->merge->lines.items[row].owner;
    if (clause != NONE) {
        bool is_of_choice = th_index(check->pack, DB_CHOICES, item) != NONE;
        bool has_speaker = th_optional(check->pack, LINE_SPEAKER, row) != NONE;
        check_sum(check, item, check->sums[clause],
                  lacks_of_availability(check, item) & ((has_speaker ? 0 : NEEDS_SPEAKER) |
                                                        (is_of_choice ? NEEDS_CONVERSATION : 0)));
    }
}

static void check_effect(const speaker_check *check, uint32_t row) {
    uint32_t clause = th_optional(check->pack, EFFECT_REQUIREMENT, row);
    uint32_t item = check->merge->effects.items[row].owner;
    choice_effect effect = th_effect(check->pack, row);
    clause_sum sum = clause == NONE ? (clause_sum){0, 0} : check->sums[clause];
    if (effect.database == DB_STATS) {
        sum.needs |= needs_of_stat(check->pack, effect.target, effect.villager);
    }
    check_sum(check, item, sum, lacks_of_availability(check, item));
}

static void check_speakers_of_all(speaker_check *check, uint32_t node_count) {
    const uint32_t *counts = check->pack->extents;
    for (uint32_t node = 0; node < node_count; node++) {
        if (check->states[node] == UNSEEN && check->merge->result == THORP_OK) {
            sum_node(check, node);
        }
    }
    find_choices_that_lack(check, NEEDS_SPEAKER);
    find_choices_that_lack(check, NEEDS_CONVERSATION);
    for (uint32_t row = 0; row < counts[N_REQUIREMENTS]; row++) {
        uint32_t item = th_requirement(check->pack, row)->item;
        if (item != NONE && th_cell(check->pack, ITEM_REQUIREMENTS, item) == row) {
            check_availability(check, item);
        }
    }
    for (uint32_t row = 0; row < check->pack->columns[LINE_REQUIREMENT].count; row++) {
        check_line(check, row);
    }
    for (uint32_t row = 0; row < counts[N_EFFECTS]; row++) {
        check_effect(check, row);
    }
}

void th_validate_speakers(merger *merge, const thorp_pack *result) {
    uint32_t node_count = result->extents[N_REQUIREMENTS] + result->extents[N_CONDITIONS];
    speaker_check check = {.merge = merge, .pack = result};
    check.sums = th_merger_allocate(merge, node_count, sizeof *check.sums);
    check.states = th_merger_allocate(merge, node_count, sizeof *check.states);
    check.stack = th_merger_allocate(merge, node_count, sizeof *check.stack);
    check.lacks = th_merger_allocate(merge, result->extents[N_CHOICES], sizeof *check.lacks);
    check.waiting = th_merger_allocate(merge, result->extents[N_CHOICES], sizeof *check.waiting);
    if (merge->result == THORP_OK) {
        check_speakers_of_all(&check, node_count);
    }
}
