/* Opportunities, villagers and choices: the records that have lines, or list choices. */
#include "model/village/reader.h"

/* ---- Lines ---- */

static bool read_line(const reader *in, const node *item, line *out) {
    *out = (line){.at = node_place(item), .speaker = NO_REFERENCE};
    const layout *keys = &in->declared->layouts[DB_LINE_FIELDS];
    bool is_bare = node_kind_of(item) == NODE_STRING && !loose_is_blank(item);
    if (is_bare && !keys->fields.count) {
        return loose_text(item, &out->text.source);
    }
    node *found = ARENA_NEW(in->scratch, node, keys->names.count);
    bool all_known = true;
    if (is_bare) {
        found[LINE_TEXT] = *item;
    } else {
        diagnostic_code unknown = in->declared->incomplete ? NOT_REPORTED : CODE_UNKNOWN_FIELD;
        all_known = gather_fields(in, item, &keys->names, unknown, keys->owner, found);
        out->notes = read_notes(item);
    }
    if (all_known) {
        require_fields(in, &line_table, found, out->at);
    }
    out->properties = read_properties(in, keys, found + keys->first_own_field, out->at, all_known);
    out->requirement = read_requirement_group(in, &found[LINE_REQUIRES], THORP_QUANTITY_ALL);
    if (out->requirement) {
        out->requirement->faulty = !all_known;
    }
    return store_fields(in, &line_table, found, out);
}

static void read_lines(const reader *in, const node *list, record *out) {
    if (!node_present(list)) {
        return;
    }
    cursor at = node_items(list);
    out->lines.items = ARENA_NEW(&in->result->pool, line, at.count);
    while (cursor_next(&at)) {
        if (read_line(in, &at.item, &out->lines.items[out->lines.count])) {
            out->lines.count++;
        }
    }
}

/* ---- Opportunities and villagers ---- */

static void check_cast(const reader *in, const node *found, const opportunity *talk) {
    if (talk->cast.count && !talk->villager.id) {
        const node *cast = &found[OPPORTUNITY_CAST_LIST];
        diagnostic *entry = report(in->log, CODE_CONFLICTING_FIELDS, node_key_place(cast),
                                   "\"%s\" goes only with \"villager\"", cast->key);
        diagnostic_suggest(entry, "make one of them its \"villager\", who is the speaker");
        return;
    }
    for (uint32_t i = 0; i < talk->cast.count; i++) {
        const reference *member = &talk->cast.items[i];
        if (strcmp(member->id, talk->villager.id) == 0) {
            diagnostic *entry =
                report(in->log, CODE_BAD_VALUE, member->at,
                       "\"%s\" is this opportunity's own villager, and a cast lists the others",
                       member->id);
            diagnostic_suggest(entry, "remove it from the cast");
        }
    }
}

static void report_nothing_to_say(const reader *in, const node *choices, const record *item) {
    report(in->log, CODE_MISSING_FIELD, node_present(choices) ? node_place(choices) : item->at,
           "an opportunity needs \"choices\", with at least one choice, or else \"text\", "
           "\"lines\" or \"topics\"");
}

/* A script's `destinations: pier` is a spoken line. Its speaker is dropped, to be no second error.
 */
static void report_no_place(const reader *in, const record *item) {
    line *meant = NULL;
    for (uint32_t i = 0; !meant && i < item->lines.count; i++) {
        const char *speaker = item->lines.items[i].speaker.id;
        if (speaker && (spelling_matches(speaker, "spawnpoints") ||
                        spelling_matches(speaker, "destinations"))) {
            meant = &item->lines.items[i];
        }
    }
    diagnostic *entry =
        report(in->log, CODE_MISSING_FIELD, meant ? meant->at : item->at,
               "an opportunity needs \"spawnpoints\" or \"destinations\" to stand on");
    if (meant) {
        diagnostic_suggest(entry, "this is a spoken line; for a field, write \"%s =\"",
                           meant->speaker.id);
        meant->speaker = NO_REFERENCE;
    }
}

void read_opportunity(const reader *in, const node *found, bool has_text, bool all_known,
                      record *out) {
    opportunity *talk = take_on(in, SHELF_OPPORTUNITIES, sizeof *talk);
    *talk = (opportunity){.villager = NO_REFERENCE,
                          .type = {vocabulary_word(&built_in_types, 0)->name, out->at, NO_INDEX},
                          .weight = DEFAULT_WEIGHT};
    out->as.opportunity = talk;
    bool valid =
        store_fields(in, &database_specs[DB_OPPORTUNITIES].table, found, talk) && all_known;
    read_lines(in, &found[OPPORTUNITY_LINES], out);
    if (valid && !talk->written.spawnpoints.count && !talk->written.destinations.count) {
        report_no_place(in, out);
    }
    if (valid) {
        check_cast(in, found, talk);
    }
    bool listed = read_inner_records(in, DB_CHOICES, &found[OPPORTUNITY_CHOICES], &talk->choices);
    listed &= read_inner_records(in, DB_CHOICES, &found[OPPORTUNITY_TOPIC_LIST], &talk->topics);
    bool is_empty = !talk->choices.count && !talk->topics.count && !has_text &&
                    !node_items(&found[OPPORTUNITY_LINES]).count;
    if (is_empty && listed && all_known) {
        report_nothing_to_say(in, &found[OPPORTUNITY_CHOICES], out);
    }
    talk->faulty = !valid || !listed || is_empty || (talk->cast.count && !talk->villager.id);
}

void read_villager(const reader *in, const node *found, record *out) {
    read_inner_records(in, DB_CHOICES, &found[VILLAGER_CHOICE_LIST], &out->as.villager.choices);
    read_inner_records(in, DB_CHOICES, &found[VILLAGER_TOPIC_LIST], &out->as.villager.topics);
}

/* ---- Choices ---- */

static void read_extras(const reader *in, const node *found, choice_extras *extras) {
    const node *then = &found[CHOICE_THEN];
    read_inner_records(in, DB_CHOICES, &found[EXTRA_FOLLOW_UPS], &extras->follow_ups);
    read_inner_records(in, DB_CHOICES, &found[EXTRA_OUTCOMES], &extras->outcomes);
    extras->has_cooldown = node_present(&found[EXTRA_COOLDOWN]);
    if (extras->follow_ups.count && node_present(then)) {
        diagnostic *entry = report(in->log, CODE_CONFLICTING_FIELDS, node_key_place(then),
                                   "a choice with follow-ups cannot have \"%s\"", then->key);
        diagnostic_suggest(entry, "move it to the follow-ups: they become the menu");
    }
    if (extras->for_each_villager && !extras->when && !extras->faulty) {
        refuse_stray_field(in, &found[EXTRA_FOR_EACH_VILLAGER], "when");
        extras->faulty = true;
    }
}

void read_choice(const reader *in, const node *found, bool all_known, record *out) {
    choice_draft draft = {0};
    choice_extras *extras = &draft.extras;
    extras->faulty =
        !store_fields(in, &database_specs[DB_CHOICES].table, found, &draft) || !all_known;
    out->as.choice = (choice){.then = draft.then,
                              .has_then = node_present(&found[CHOICE_THEN]),
                              .made_by_game = draft.made_by_game};
    extras->cost_count =
        read_effects_and_costs(in, &found[CHOICE_EFFECTS], &found[EXTRA_COSTS], out);
    read_lines(in, &found[CHOICE_LINES], out);
    read_extras(in, found, extras);
    if (!extras_are_defaults(extras)) {
        out->as.choice.extras = arena_copy(&in->result->pool, extras, sizeof *extras);
    }
}
