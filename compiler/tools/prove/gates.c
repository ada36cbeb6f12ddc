#include "tools/prove/gates.h"

#include "tools/story_flags.h"

static const span yes_or_no = {0, 1};
static const span counting = {0, INT32_MAX};

/* ---- Variables ---- */

uint32_t variable_for(story_builder *in, variable_kind kind, thorp_id database, thorp_id item,
                      thorp_id other, span limits) {
    story *tale = in->tale;
    uint32_t index =
        hash_map_add(&tale->known, story_key(kind, database, item, other), tale->variables.count);
    if (index == tale->variables.count) {
        LIST_PUSH(tale->variables, (variable){kind, database, item, other, NO_INDEX, limits,
                                              .set_to = {INT32_MAX, INT32_MIN}});
    }
    return index;
}

uint32_t stat_variable(story_builder *in, thorp_id stat, thorp_id villager) {
    story *tale = in->tale;
    thorp_stat_info info = {0};
    thorp_stat_describe(tale->pack, stat, &info);
    if (info.per_villager && !villager) {
        return NO_INDEX;
    }
    uint32_t count = tale->variables.count;
    uint32_t index = variable_for(in, VAR_STAT, THORP_DB_STATS, stat,
                                  info.per_villager ? villager : 0, (span){info.min, info.max});
    if (index == count && has_story_flag(tale->pack, THORP_DB_STATS, stat, THORP_STORY_BY_GAME)) {
        tale->variables.items[index].is_set_by_game = true;
        LIST_PUSH(tale->set_by_game, index);
    }
    return index;
}

static uint32_t record_variable(story_builder *in, variable_kind kind, thorp_id choice,
                                thorp_id villager) {
    return variable_for(in, kind, THORP_DB_CHOICES, choice, villager, counting);
}

/* ---- Formulas ---- */

static uint32_t add_formula(story_builder *in, formula added) {
    LIST_PUSH(in->tale->formulas, added);
    return in->tale->formulas.count - 1;
}

static uint32_t constant(bool truth) {
    return truth ? FORMULA_TRUE : FORMULA_FALSE;
}

static span span_of(int64_t low, int64_t high) {
    const span widest = {INT32_MIN, INT32_MAX};
    return (span){clamp_to(widest, low), clamp_to(widest, high)};
}

uint32_t range_formula(story_builder *in, uint32_t index, int64_t low, int64_t high) {
    if (index == NO_INDEX || low > high || low > INT32_MAX || high < INT32_MIN) {
        return FORMULA_FALSE;
    }
    variable *read = &in->tale->variables.items[index];
    if (low <= read->limits.low && high >= read->limits.high) {
        return FORMULA_TRUE;
    }
    if (low > read->limits.low && low <= read->limits.high) {
        LIST_PUSH(read->edges, (uint32_t)low);
    }
    if (high >= read->limits.low && high < read->limits.high) {
        LIST_PUSH(read->edges, (uint32_t)(high + 1));
    }
    return add_formula(in, (formula){FORMULA_RANGE, index, .within = span_of(low, high)});
}

void add_part(story_builder *in, uint32_t part) {
    LIST_PUSH(in->parts, part);
}

static index_slice take_parts(story_builder *in, uint32_t first) {
    index_slice parts = {.count = in->parts.count - first};
    parts.items = ARENA_NEW(&in->tale->pool, uint32_t, parts.count);
    for (uint32_t i = 0; i < parts.count; i++) {
        parts.items[i] = in->parts.items[first + i];
    }
    in->parts.count = first;
    return parts;
}

uint32_t join_parts(story_builder *in, formula_kind kind, uint32_t first) {
    uint32_t decisive = constant(kind == FORMULA_ANY);
    uint32_t idle = constant(kind != FORMULA_ANY);
    uint32_t kept = first;
    for (uint32_t i = first; i < in->parts.count; i++) {
        uint32_t part = in->parts.items[i];
        if (part == decisive) {
            in->parts.count = first;
            return decisive;
        }
        if (part != idle) {
            in->parts.items[kept++] = part;
        }
    }
    if (kept - first > 1) {
        in->parts.count = kept;
        return add_formula(in, (formula){kind, NO_INDEX, .parts = take_parts(in, first)});
    }
    in->parts.count = first;
    return kept == first ? idle : in->parts.items[first];
}

uint32_t join_two(story_builder *in, formula_kind kind, uint32_t one, uint32_t other) {
    add_part(in, one);
    add_part(in, other);
    return join_parts(in, kind, in->parts.count - 2);
}

static uint32_t not_formula(story_builder *in, uint32_t part) {
    if (part == FORMULA_FALSE || part == FORMULA_TRUE) {
        return constant(part == FORMULA_FALSE);
    }
    add_part(in, part);
    return add_formula(
        in, (formula){FORMULA_NOT, NO_INDEX, .parts = take_parts(in, in->parts.count - 1)});
}

uint32_t made_formula(story_builder *in, thorp_id choice) {
    return range_formula(in, record_variable(in, VAR_TIMES, choice, 0), 1, INT32_MAX);
}

static index_slice made_formulas(story_builder *in, id_slice choices) {
    uint32_t first = in->parts.count;
    for (uint32_t i = 0; i < choices.count; i++) {
        add_part(in, made_formula(in, choices.items[i]));
    }
    return take_parts(in, first);
}

/* ---- Enabling ---- */

/* Whichever list fired last wins, so each making of a listed choice simply sets the variable: under
 * `All`, if the others have been made. */
static void add_switchings(story_builder *in, uint32_t index, uint32_t condition, bool enables) {
    story *tale = in->tale;
    variable switched = tale->variables.items[index];
    id_slice choices = {0};
    if (condition != THORP_CONDITION_NONE) {
        FETCH(&in->scratch, choices, thorp_item_list_links, tale->pack, switched.database,
              switched.item, enables ? THORP_LINK_ENABLED_BY : THORP_LINK_DISABLED_BY);
    }
    bool needs_all = condition == THORP_CONDITION_ALL && choices.count > 1;
    index_slice made = needs_all ? made_formulas(in, choices) : (index_slice){0};
    for (uint32_t i = 0; i < choices.count; i++) {
        update step = {UPDATE_SET, index, exactly(enables), FORMULA_TRUE, 100};
        if (needs_all) {
            step.condition = add_formula(in, (formula){FORMULA_COUNT,
                                                       tale->formulas.items[made.items[i]].variable,
                                                       {(int32_t)choices.count - 1, INT32_MAX},
                                                       made});
        }
        uint32_t head = hash_map_add(&tale->known, story_key(KEY_TRIGGER, choices.items[i], 0, 0),
                                     in->first_switchings.count);
        if (head == in->first_switchings.count) {
            LIST_PUSH(in->first_switchings, NO_INDEX);
        }
        LIST_PUSH(in->switchings, (switching){step, in->first_switchings.items[head]});
        in->first_switchings.items[head] = in->switchings.count - 1;
    }
}

uint32_t enabled_formula(story_builder *in, thorp_id database, thorp_id item) {
    story *tale = in->tale;
    thorp_item_rules rules = {0};
    thorp_item_read_rules(tale->pack, database, item, &rules);
    if (rules.starts_enabled && rules.disable_condition == THORP_CONDITION_NONE) {
        return FORMULA_TRUE;
    }
    uint32_t count = tale->variables.count;
    uint32_t index = variable_for(in, VAR_ENABLED, database, item, 0, yes_or_no);
    if (index == count) {
        /* A choice's list is read from its newest entry, so enabling is applied last, and wins. */
        add_switchings(in, index, rules.enable_condition, true);
        add_switchings(in, index, rules.disable_condition, false);
    }
    if (database == THORP_DB_DESTINATIONS && in->dawn_matters) {
        uint32_t dawn = variable_for(in, VAR_DAWN, database, item, 0, yes_or_no);
        tale->variables.items[dawn].link = index;
        index = dawn;
    }
    return range_formula(in, index, 1, 1);
}

/* ---- Filters and requirements ---- */

static uint32_t filter_formula(story_builder *in, filter_kind filter, filter_value_slice values) {
    static const uint32_t variables[FILTER_COUNT] = {
        [FILTER_WEATHER] = VAR_WEATHER, [FILTER_WEEKDAY] = VAR_WEEKDAY,
        [FILTER_MONTH] = VAR_MONTH,     [FILTER_MONTH_DAY] = VAR_MONTH_DAY,
        [FILTER_PHASE] = VAR_PHASE,
    };
    _Static_assert(FILTER_COUNT == CALENDAR_VARIABLES + 1, "each filter needs a variable");
    uint32_t first = in->parts.count;
    for (uint32_t i = 0; i < values.count; i++) {
        uint32_t low = values.items[i].position;
        if (filter == FILTER_CHAPTER) {
            index_list chapters = in->tale->chapters;
            add_part(
                in, range_formula(in, low < chapters.count ? chapters.items[low] : NO_INDEX, 1, 1));
            continue;
        }
        while (i + 1 < values.count &&
               values.items[i + 1].position == values.items[i].position + 1) {
            i++;
        }
        add_part(in, range_formula(in, variables[filter], low, values.items[i].position));
    }
    return values.count > 0 ? join_parts(in, FORMULA_ANY, first) : FORMULA_TRUE;
}

static uint32_t choice_flags(const story *tale, thorp_id choice) {
    thorp_choice_info info = {0};
    thorp_choice_describe(tale->pack, choice, &info);
    return info.flags;
}

static uint32_t record_formula(story_builder *in, const clause_node *clause, thorp_id villager) {
    const thorp_requirement *entry = &clause->entry;
    thorp_id choice = clause->items.count > 0 ? clause->items.items[0] : 0;
    bool per_villager = choice_flags(in->tale, choice) & THORP_CHOICE_PER_VILLAGER;
    if (!choice || (per_villager && !villager)) {
        return FORMULA_FALSE;
    }
    thorp_id whose = per_villager ? villager : 0;
    uint32_t times = record_variable(in, VAR_TIMES, choice, whose);
    if (entry->quantity == THORP_QUANTITY_TIMES_MADE) {
        return range_formula(in, times, entry->at_least, entry->at_most);
    }
    uint32_t made = range_formula(in, times, 1, INT32_MAX);
    uint32_t since = record_variable(in, VAR_SINCE, choice, whose);
    return join_two(in, FORMULA_ALL, made,
                    range_formula(in, since, entry->at_least, entry->at_most));
}

static uint32_t present_formula(story_builder *in, const clause_node *clause) {
    uint32_t first = in->parts.count;
    for (uint32_t i = 0; i < clause->items.count; i++) {
        add_part(in, enabled_formula(in, THORP_DB_VILLAGERS, clause->items.items[i]));
    }
    add_part(in, FORMULA_UNKNOWN);
    return join_parts(in, FORMULA_ALL, first);
}

/* NOLINTBEGIN(misc-no-recursion): the limits of content bound how clauses and conditions nest. */

static uint32_t clause_formula(story_builder *in, const clause_node *clause, setting where);

static uint32_t join_clauses(story_builder *in, formula_kind kind, clause_forest clauses,
                             setting where) {
    uint32_t first = in->parts.count;
    for (uint32_t i = 0; i < clauses.count; i++) {
        add_part(in, clause_formula(in, &clauses.items[i], where));
    }
    return join_parts(in, kind, first);
}

static uint32_t nested_formula(story_builder *in, const clause_node *clause, setting where) {
    uint32_t quantity = clause->entry.quantity;
    if (clause->parts.count == 0) {
        return FORMULA_UNKNOWN; /* they were too many to read */
    }
    uint32_t joined = join_clauses(in, quantity == THORP_QUANTITY_ANY ? FORMULA_ANY : FORMULA_ALL,
                                   clause->parts, where);
    return quantity == THORP_QUANTITY_NOT ? not_formula(in, joined) : joined;
}

static uint32_t clause_formula(story_builder *in, const clause_node *clause, setting where) {
    const thorp_requirement *entry = &clause->entry;
    thorp_id villager = entry->villager ? entry->villager : where.speaker;
    uint32_t first = in->parts.count;
    switch (entry->quantity) {
    case THORP_QUANTITY_STAT:
        return range_formula(in, stat_variable(in, entry->stat, villager), entry->at_least,
                             entry->at_most);
    case THORP_QUANTITY_MADE:
        return add_formula(in, (formula){FORMULA_COUNT, NO_INDEX,
                                         span_of(entry->at_least, entry->at_most),
                                         made_formulas(in, clause->items)});
    case THORP_QUANTITY_DAY: return range_formula(in, VAR_DAY, entry->at_least, entry->at_most);
    case THORP_QUANTITY_YEAR: return range_formula(in, VAR_YEAR, entry->at_least, entry->at_most);
    case THORP_QUANTITY_DAYS_SINCE:
    case THORP_QUANTITY_TIMES_MADE: return record_formula(in, clause, villager);
    case THORP_QUANTITY_ANY:
    case THORP_QUANTITY_ALL:
    case THORP_QUANTITY_NOT: return nested_formula(in, clause, where);
    case THORP_QUANTITY_CONDITION:
        return clause->items.count > 0
                   ? gate_formula(in, THORP_DB_CONDITIONS, clause->items.items[0], where)
                   : FORMULA_UNKNOWN;
    case THORP_QUANTITY_FILTERS:
        for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
            add_part(in, filter_formula(in, filter, clause->filters[filter]));
        }
        return join_parts(in, FORMULA_ALL, first);
    case THORP_QUANTITY_SPEAKERS: return constant(lists_id(clause->items, where.speaker));
    case THORP_QUANTITY_AT:
        return where.place ? constant(lists_id(clause->items, where.place)) : FORMULA_UNKNOWN;
    case THORP_QUANTITY_PRESENT: return present_formula(in, clause);
    default: return FORMULA_UNKNOWN;
    }
}

uint32_t clauses_formula(story_builder *in, clause_forest clauses, setting where) {
    return join_clauses(in, FORMULA_ALL, clauses, where);
}

static void add_resting_and_costs(story_builder *in, thorp_id choice, thorp_id speaker) {
    thorp_choice_info info = {0};
    thorp_choice_describe(in->tale->pack, choice, &info);
    bool per_villager = info.flags & THORP_CHOICE_PER_VILLAGER;
    bool can_rest = !per_villager || speaker;
    thorp_id whose = per_villager ? speaker : 0;
    if (can_rest && (info.flags & THORP_CHOICE_ONCE)) {
        add_part(in, range_formula(in, record_variable(in, VAR_TIMES, choice, whose), 0, 0));
    } else if (can_rest && (info.flags & THORP_CHOICE_COOLDOWN)) {
        int64_t days = info.cooldown < INT32_MAX ? info.cooldown + 1 : INT32_MAX;
        add_part(in,
                 range_formula(in, record_variable(in, VAR_SINCE, choice, whose), days, INT32_MAX));
    }
    SLICE(thorp_cost) costs;
    FETCH(&in->scratch, costs, thorp_choice_list_costs, in->tale->pack, choice);
    for (uint32_t i = 0; i < costs.count; i++) {
        add_part(in, range_formula(in, stat_variable(in, costs.items[i].stat, speaker),
                                   costs.items[i].amount, INT32_MAX));
    }
}

uint32_t gate_formula(story_builder *in, thorp_id database, thorp_id item, setting where) {
    story *tale = in->tale;
    uint64_t key =
        story_key(KEY_GATE, story_key(KEY_GATE, database, item, 0), where.speaker, where.place);
    uint32_t row = hash_map_add(&tale->known, key, in->gates.count);
    if (row < in->gates.count) {
        return in->gates.items[row];
    }
    LIST_PUSH(in->gates, FORMULA_UNKNOWN); /* for a damaged condition that depends on itself */
    uint32_t first = in->parts.count;
    add_part(in, enabled_formula(in, database, item));
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_value_slice values;
        FETCH(&in->scratch, values, thorp_item_list_filter, tale->pack, database, item, filter);
        add_part(in, filter_formula(in, filter, values));
    }
    add_part(in, clauses_formula(in, read_item_clauses(tale->pack, &in->scratch, database, item),
                                 where));
    if (database == THORP_DB_CHOICES) {
        add_resting_and_costs(in, item, where.speaker);
    }
    uint32_t joined = join_parts(in, FORMULA_ALL, first);
    in->gates.items[row] = joined;
    return joined;
}

/* NOLINTEND(misc-no-recursion) */
