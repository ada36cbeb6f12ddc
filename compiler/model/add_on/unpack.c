/* Makes records of the items of the base's linked pack. */
#include "model/add_on/unpack.h"

#include "base/hash.h"

/* ---- The game's own fields ---- */

static int compare_with_field(const void *name, const void *declared) {
    return strcmp(name, ((const field *)declared)->name);
}

static value unpack_value(unpacker *from, const field *declared, uint32_t row) {
    const thorp_pack *pack = from->pack;
    uint64_t bits = ((const uint64_t *)th_array(pack, VALUE))[row];
    value out = {.integer = {(int64_t)bits, (int64_t)bits}};
    if (declared->type == THORP_VALUE_FLOAT) {
        memcpy(&out.real, &bits, sizeof bits);
    } else if (declared->type == THORP_VALUE_ASSET) {
        out.asset = NO_INDEX; /* no pass asks which */
    } else if (declared->type == THORP_VALUE_REFERENCE) {
        from->is_damaged |= bits >= pack->extents[N_ITEMS];
        out.target =
            (reference){pack_string(pack, ITEM_ID, (uint32_t)bits), next_place(from), NO_INDEX};
    } else if (declared->type == THORP_VALUE_STRING || declared->type == THORP_VALUE_TEXT) {
        from->is_damaged |= bits >= pack->extents[N_STRING_BYTES];
        const char *strings = th_array(pack, STRING_DATA);
        out.text = unpack_text(from, from->is_damaged ? NULL : strings + bits, TEXT_OF_VALUE, row);
    }
    return out;
}

/* The add-on may have declared more fields, so they are found by name. */
static property_list unpack_properties(unpacker *from, field_list fields, row_range rows) {
    const thorp_pack *pack = from->pack;
    property_list list = {arena_take(from->pool, range_length(rows) * sizeof(property)), 0};
    for (uint32_t row = rows.first; row < rows.end; row++) {
        const char *name = pack_string(pack, FIELD_NAME, th_cell(pack, PROPERTY_FIELD, row));
        const field *declared = fields.count ? bsearch(name, fields.items, fields.count,
                                                       sizeof(field), compare_with_field)
                                             : NULL;
        if (!declared) {
            from->is_damaged = true;
            break;
        }
        row_range values = th_range(pack, PROPERTY_VALUES, row);
        property next = {(uint32_t)(declared - fields.items),
                         {ARENA_NEW(from->pool, value, range_length(values)), 0}};
        for (uint32_t at = values.first; at < values.end; at++) {
            next.values.items[next.values.count++] = unpack_value(from, declared, at);
        }
        if (declared->type == THORP_VALUE_INT && !declared->is_list && next.values.count == 2) {
            next.values.items[0].integer.high = next.values.items[--next.values.count].integer.low;
        }
        list.items[list.count++] = next;
    }
    return list;
}

/* ---- Conversations ---- */

static reference_list unpack_choices(unpacker *from, pack_section start, pack_section runs,
                                     uint32_t index) {
    return unpack_references(from, DB_CHOICES, runs, th_range(from->pack, start, index));
}

static void unpack_lines(unpacker *from, uint32_t item, record *out) {
    const thorp_pack *pack = from->pack;
    row_range rows = th_range(pack, ITEM_LINES, item);
    out->lines.items = ARENA_NEW(from->pool, line, range_length(rows));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        line *said = &out->lines.items[out->lines.count++];
        said->id = pack_string_if_any(pack, LINE_ID, row);
        said->at = next_place(from);
        said->properties = unpack_properties(from, line_fields_of(from->content),
                                             th_range(pack, LINE_PROPERTIES, row));
        said->speaker = unpack_reference(from, DB_VILLAGERS, th_optional(pack, LINE_SPEAKER, row));
        said->text = unpack_text(from, pack_string_if_any(pack, LINE_TEXT, row), TEXT_OF_LINE, row);
        said->requirement =
            unpack_group(from, th_optional(pack, LINE_REQUIREMENT, row), THORP_QUANTITY_ALL);
    }
}

static opportunity *unpack_opportunity(unpacker *from, uint32_t index) {
    const thorp_pack *pack = from->pack;
    opportunity *talk = ARENA_NEW(from->pool, opportunity, 1);
    talk->villager =
        unpack_reference(from, DB_VILLAGERS, th_optional(pack, OPPORTUNITY_VILLAGER, index));
    talk->type =
        unpack_reference(from, DB_OPPORTUNITY_TYPES, th_cell(pack, OPPORTUNITY_TYPE, index));
    talk->choices = unpack_choices(from, OPPORTUNITY_CHOICES, LISTED_CHOICE, index);
    talk->topics = unpack_choices(from, OPPORTUNITY_TOPICS, TOPIC_CHOICE, index);
    talk->cast = unpack_references(from, DB_VILLAGERS, CAST_VILLAGER,
                                   th_range(pack, OPPORTUNITY_CAST, index));
    talk->written.spawnpoints = unpack_references(from, DB_SPAWNPOINTS, STANDING_SPAWNPOINT,
                                                  th_range(pack, OPPORTUNITY_SPAWNPOINTS, index));
    talk->weight = ((const uint32_t *)th_array(pack, OPPORTUNITY_WEIGHT))[index];
    talk->cooldown = th_cell(pack, OPPORTUNITY_COOLDOWN, index);
    talk->once = th_cell(pack, OPPORTUNITY_ONCE, index);
    from->is_damaged |= talk->cast.count && !talk->villager.id;
    return talk;
}

static effect unpack_effect(unpacker *from, uint32_t row) {
    const thorp_pack *pack = from->pack;
    uint32_t target = th_cell(pack, EFFECT_TARGET, row);
    effect out = {.kind = (enum thorp_effect_kind)th_cell(pack, EFFECT_KIND, row),
                  .chance = (uint8_t)th_cell(pack, EFFECT_CHANCE, row),
                  .at = next_place(from),
                  .low = unzigzag(th_cell(pack, EFFECT_LOW, row)),
                  .high = unzigzag(th_cell(pack, EFFECT_HIGH, row))};
    out.target = unpack_reference(from, effect_database(out.kind), target);
    from->is_damaged |= !out.target.id;
    if (out.kind == THORP_EFFECT_SCENARIO) {
        out.on_gold = unpack_reference(from, DB_CHOICES, th_optional(pack, EFFECT_ON_GOLD, row));
    } else if (out.kind != THORP_EFFECT_BEHAVIOR) {
        out.villager =
            unpack_reference(from, DB_VILLAGERS, th_optional(pack, EFFECT_VILLAGER, row));
    } else if (out.target.id) {
        out.arguments =
            unpack_properties(from, model_record(from->content, DB_BEHAVIORS, target)->as.arguments,
                              th_range(pack, EFFECT_PROPERTIES, row));
    }
    out.requirement =
        unpack_group(from, th_optional(pack, EFFECT_REQUIREMENT, row), THORP_QUANTITY_ALL);
    return out;
}

static choice_extras *unpack_extras(unpacker *from, uint32_t index) {
    const thorp_pack *pack = from->pack;
    uint32_t flags = th_cell(pack, CHOICE_FLAGS, index);
    choice_extras extras = {.when = (enum thorp_when)th_cell(pack, CHOICE_WHEN, index),
                            .priority = unzigzag(th_cell(pack, CHOICE_PRIORITY, index)),
                            .cooldown = th_cell(pack, CHOICE_COOLDOWN, index),
                            .cost_count = th_cell(pack, CHOICE_COSTS, index),
                            .once = (flags & THORP_CHOICE_ONCE) != 0,
                            .has_cooldown = (flags & THORP_CHOICE_COOLDOWN) != 0,
                            .per_villager = (flags & THORP_CHOICE_PER_VILLAGER) != 0,
                            .for_each_villager = (flags & THORP_CHOICE_FOR_EACH_VILLAGER) != 0};
    extras.follow_ups = unpack_choices(from, CHOICE_FOLLOW_UPS, MENU_CHOICE, index);
    extras.outcomes = unpack_choices(from, CHOICE_OUTCOMES, OUTCOME_CHOICE, index);
    return extras_are_defaults(&extras) ? NULL : arena_copy(from->pool, &extras, sizeof extras);
}

static void unpack_choice(unpacker *from, uint32_t index, record *out) {
    const thorp_pack *pack = from->pack;
    choice *answer = &out->as.choice;
    row_range rows = th_range(pack, CHOICE_EFFECTS, index);
    answer->effects.items = arena_take(from->pool, range_length(rows) * sizeof(effect));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        answer->effects.items[answer->effects.count++] = unpack_effect(from, row);
    }
    answer->then = (enum thorp_then)th_cell(pack, CHOICE_THEN, index);
    answer->has_then = answer->then != THORP_THEN_END || th_cell(pack, CHOICE_WRITES_END, index);
    answer->made_by_game = th_cell(pack, CHOICE_MADE_BY_GAME, index);
    answer->extras = unpack_extras(from, index);
    uint32_t costs = extras_of(answer)->cost_count;
    from->is_damaged |=
        costs > answer->effects.count || costs > (out->gate ? out->gate->requirements.count : 0);
}

/* ---- The smaller databases ---- */

static uint32_t *unpack_weights(unpacker *from, uint32_t index) {
    uint32_t *weights = ARENA_NEW(from->pool, uint32_t, MAX_MONTHS);
    for (uint32_t month = 0; month < from->pack->filters.value_counts[FILTER_MONTH]; month++) {
        weights[month] = (uint32_t)th_weather_weight(from->pack, index, month);
    }
    return weights;
}

static stat_limits unpack_stat(unpacker *from, uint32_t index) {
    const pack_stat *stat = th_stat_limits(from->pack, index);
    from->is_damaged |= stat->start < stat->min || stat->start > stat->max;
    return (stat_limits){stat->start, stat->min, stat->max, stat->per_villager != 0,
                         .set_by_game = th_cell(from->pack, STAT_SET_BY_GAME, index)};
}

static void unpack_condition(unpacker *from, uint32_t index, record *out) {
    requirement_list entries = out->gate ? out->gate->requirements : (requirement_list){0};
    out->as.has_any = entries.count && th_cell(from->pack, CONDITION_HAS_ANY, index);
    if (out->as.has_any) {
        requirement *last = &entries.items[entries.count - 1];
        *last = as_group(from, *last, THORP_QUANTITY_ANY);
    }
}

static schedule *unpack_schedule(unpacker *from, uint32_t index) {
    const thorp_pack *pack = from->pack;
    schedule *routine = ARENA_NEW(from->pool, schedule, 1);
    routine->villager =
        unpack_reference(from, DB_VILLAGERS, th_cell(pack, SCHEDULE_VILLAGER, index));
    routine->destination =
        unpack_reference(from, DB_DESTINATIONS, th_cell(pack, SCHEDULE_DESTINATION, index));
    routine->priority = unzigzag(th_cell(pack, SCHEDULE_PRIORITY, index));
    return routine;
}

static void unpack_built_in(unpacker *from, uint32_t database_index, uint32_t index, record *out) {
    const thorp_pack *pack = from->pack;
    switch (database_index) {
    case DB_OPPORTUNITIES: out->as.opportunity = unpack_opportunity(from, index); break;
    case DB_VILLAGERS:
        out->as.villager.choices = unpack_choices(from, VILLAGER_CHOICES, MENU_CHOICE, index);
        out->as.villager.topics = unpack_choices(from, VILLAGER_TOPICS, TOPIC_CHOICE, index);
        break;
    case DB_DESTINATIONS:
        out->as.spawnpoints = unpack_references(from, DB_SPAWNPOINTS, HOUSED_SPAWNPOINT,
                                                th_range(pack, DESTINATION_SPAWNPOINTS, index));
        break;
    case DB_CHOICES: unpack_choice(from, index, out); break;
    case DB_CHAPTERS: out->as.fallback = th_cell(pack, CHAPTER_FALLBACK, index); break;
    case DB_WEATHERS: out->as.month_weights = unpack_weights(from, index); break;
    case DB_STATS: out->as.stat = unpack_stat(from, index); break;
    case DB_OPPORTUNITY_TYPES: out->as.rank = unzigzag(th_cell(pack, TYPE_RANK, index)); break;
    case DB_SPAWNPOINTS: out->as.destination = th_cell(pack, SPAWNPOINT_DESTINATION, index); break;
    case DB_BEHAVIORS:
        out->as.arguments = unpack_fields(from, th_range(pack, BEHAVIOR_FIELDS, index));
        break;
    case DB_SCENARIOS: out->as.scenario = unpack_base_scenario(from, index); break;
    case DB_MONTHS: out->as.days = th_cell(pack, MONTH_LENGTH, index) + 1; break;
    case DB_CONDITIONS: unpack_condition(from, index, out); break;
    case DB_SCHEDULES: out->as.schedule = unpack_schedule(from, index); break;
    default: break;
    }
}

/* ---- Records ---- */

static void unpack_former_ids(unpacker *from, uint32_t item, record_details *out) {
    row_range rows = th_range(from->pack, ITEM_FORMER_IDS, item);
    out->former_ids.items = arena_take(from->pool, range_length(rows) * sizeof(former_id));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        out->former_ids.items[out->former_ids.count++] =
            (former_id){pack_string(from->pack, FORMER_ID, row), next_place(from)};
    }
}

static record *unpack_record(unpacker *from, const database *table, uint32_t item) {
    const thorp_pack *pack = from->pack;
    record *out = ARENA_NEW(from->pool, record, 1);
    out->id = pack_string(pack, ITEM_ID, item);
    out->hash = hash_text(out->id);
    out->at = next_place(from);
    record_details details = {0};
    details.name = unpack_text(from, pack_string_if_any(pack, ITEM_NAME, item), TEXT_OF_NAME, item);
    out->text = unpack_text(from, pack_string_if_any(pack, ITEM_TEXT, item), TEXT_OF_ITEM, item);
    out->gate = table->switchable ? unpack_gate(from, item) : NULL;
    details.properties =
        unpack_properties(from, table->fields, th_range(pack, ITEM_PROPERTIES, item));
    unpack_lines(from, item, out);
    unpack_former_ids(from, item, &details);
    set_details(out, &details, from->pool);
    from->is_damaged |= !*out->id || strlen(out->id) > MAX_ID_BYTES;
    return out;
}

static uint64_t key_of_item(const thorp_pack *pack, uint32_t database_row, uint32_t item) {
    const uint64_t both[] = {th_database_hash(pack, database_row), th_item_hash(pack, item)};
    return hash_bytes(both, sizeof both);
}

/* From the key of each item that an add-on of the base defines, to that add-on. */
static hash_map find_definers(const base_packs *base) {
    hash_map definers = {0};
    for (uint32_t i = 1; i < base->packs.count; i++) {
        const thorp_pack *pack = base->packs.items[i].pack;
        for (uint32_t row = 0; row < pack->extents[N_DATABASES]; row++) {
            row_range items = th_range(pack, DATABASE_ITEMS, row);
            for (uint32_t item = items.first; item < items.end; item++) {
                if (th_cell(pack, ITEM_ROLE, item) == ITEM_IS_OWN) {
                    hash_map_add(&definers, key_of_item(pack, row, item), i);
                }
            }
        }
    }
    return definers;
}

static void unpack_database(unpacker *from, uint32_t row, const hash_map *definers) {
    uint32_t index = from->databases[row];
    database *table = &from->content->databases.items[index];
    row_range items = th_range(from->pack, DATABASE_ITEMS, row);
    for (uint32_t item = items.first; item < items.end; item++) {
        record *next = unpack_record(from, table, item);
        uint32_t definer = hash_map_find(definers, key_of_item(from->pack, row, item));
        unpack_built_in(from, index, item - items.first, next);
        LIST_PUSH(table->records, next);
        LIST_PUSH(from->content->add_on->records,
                  (base_record){next, index, definer == NO_INDEX ? 0 : definer});
    }
}

static void unpack_title(unpacker *from) {
    translatable title = unpack_text(
        from, pack_string_if_any(from->pack, PROJECT_TEXT, PROJECT_NAME), TEXT_OF_TITLE, 0);
    from->content->project.title = arena_copy(from->pool, &title, sizeof title);
}

void unpack_base(model *content, diagnostics *log) {
    unpacker from = unpacker_make(content);
    from.last_offset = from.pack->extents[N_FIELDS]; /* add_on_begin gave out places up to here */
    from.entries_left = most_entries(from.pack);
    hash_map definers = find_definers(content->add_on->base);
    unpack_database(&from, DB_BEHAVIORS, &definers); /* first, as effects need their arguments */
    for (uint32_t row = 0; row < from.pack->extents[N_DATABASES]; row++) {
        if (row != DB_BEHAVIORS && row != DB_SYMBOLS) {
            unpack_database(&from, row, &definers);
        }
    }
    hash_map_free(&definers);
    unpack_title(&from);
    unpack_notes(&from);
    if (from.is_too_large) {
        report_oversized_base(content, log);
    } else if (from.is_damaged) {
        report_damaged_base(content, log);
    }
    if (from.is_damaged) {
        content->add_on->records.count = 0;
        content->unread.everything = true;
        for (uint32_t i = 0; i < content->databases.count; i++) {
            content->databases.items[i].records.count = 0;
        }
    }
}
