/* What a choice adds to a record. */
#include "model/add_on/written.h"
#include "tools/choice_words.h"
#include "tools/dump/parts.h"
#include "tools/story_flags.h"

static void dump_arguments(dumper *dump, const char *key, thorp_id choice, uint32_t effect) {
    game *play = &dump->play;
    field_slice fields;
    FETCH(&play->scratch, fields, thorp_effect_list_fields, play->pack, choice, effect);
    put_object(&dump->json, key);
    for (const thorp_field *field = fields.items; field < fields.items + fields.count; field++) {
        value_slice values;
        FETCH(&play->scratch, values, thorp_effect_list_values, play->pack, choice, effect,
              field->id, play->locale);
        put_field(&dump->json, field->name.data, field, values);
    }
    end_object(&dump->json);
}

static void dump_effect(dumper *dump, thorp_id choice, uint32_t index, const thorp_effect *effect) {
    switch (effect->kind) {
    case THORP_EFFECT_CHAPTER: dump_id(dump, "chapter", THORP_DB_CHAPTERS, effect->target); break;
    case THORP_EFFECT_BEHAVIOR:
        dump_id(dump, "behavior", THORP_DB_BEHAVIORS, effect->target);
        dump_arguments(dump, "args", choice, index);
        break;
    case THORP_EFFECT_SCENARIO:
        dump_id(dump, "scenario", THORP_DB_SCENARIOS, effect->target);
        dump_id(dump, "onGold", THORP_DB_CHOICES, effect->on_gold);
        break;
    case THORP_EFFECT_ADD:
    case THORP_EFFECT_SET:
        dump_id(dump, "stat", THORP_DB_STATS, effect->target);
        dump_id(dump, "villager", THORP_DB_VILLAGERS, effect->villager);
        put_range(&dump->json, effect->kind == THORP_EFFECT_ADD ? "add" : "set", effect->low,
                  effect->high);
        break;
    default: break;
    }
    if (effect->chance != 100) {
        put_integer(&dump->json, "chance", effect->chance);
    }
}

static void dump_effects(dumper *dump, thorp_id choice) {
    game *play = &dump->play;
    written_effects effects = read_written_effects(play->pack, &play->scratch, choice);
    put_array(&dump->json, "effects");
    for (uint32_t i = 0; i < effects.count; i++) {
        put_object(&dump->json, NULL);
        dump_effect(dump, choice, i, &effects.items[i]);
        dump_clauses(dump, "requires", read_effect_clauses(play->pack, &play->scratch, choice, i));
        end_object(&dump->json);
    }
    end_array(&dump->json);
}

static void dump_costs(dumper *dump, thorp_id choice) {
    game *play = &dump->play;
    SLICE(thorp_cost) costs;
    FETCH(&play->scratch, costs, thorp_choice_list_costs, play->pack, choice);
    if (costs.count == 0) {
        return;
    }
    put_object(&dump->json, "costs");
    for (uint32_t i = 0; i < costs.count; i++) {
        put_integer(&dump->json, id_of(play, THORP_DB_STATS, costs.items[i].stat),
                    costs.items[i].amount);
    }
    end_object(&dump->json);
}

void find_outcomes(dumper *dump) {
    game *play = &dump->play;
    id_slice choices;
    FETCH(&play->scratch, choices, thorp_database_list_items, play->pack, THORP_DB_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        id_slice outcomes;
        FETCH(&play->scratch, outcomes, thorp_item_list_links, play->pack, THORP_DB_CHOICES,
              choices.items[i], THORP_LINK_OUTCOMES);
        for (uint32_t k = 0; k < outcomes.count; k++) {
            hash_map_add(&dump->outcomes, outcomes.items[k], 0);
        }
    }
}

/* The default is not filled in beside follow-ups, which forbid it, nor for an outcome, where a
 * written `end` overrules the choice that led to it. */
static void dump_then(dumper *dump, thorp_id choice, uint32_t flags) {
    uint32_t then = 0;
    uint32_t follow_ups = 0;
    thorp_choice_read_then(dump->play.pack, choice, &then);
    thorp_item_list_links(dump->play.pack, THORP_DB_CHOICES, choice, THORP_LINK_CHOICES, NULL, 0,
                          &follow_ups);
    bool is_outcome = hash_map_find(&dump->outcomes, choice) != NO_INDEX;
    if (is_then_written(then, flags) || (follow_ups == 0 && !is_outcome)) {
        put_string(&dump->json, "then", then_name(then));
    }
}

static void dump_flag(dumper *dump, const char *key, bool is_set) {
    if (is_set) {
        put_bool(&dump->json, key, true);
    }
}

void dump_choice(dumper *dump, thorp_id choice) {
    thorp_choice_info info = {0};
    thorp_choice_describe(dump->play.pack, choice, &info);
    dump_then(dump, choice, info.flags);
    dump_flag(dump, "writesEnd", choice_writes_end(dump->play.pack, choice));
    if (info.when != THORP_WHEN_NONE) {
        put_string(&dump->json, "when", when_name(info.when));
    }
    dump_flag(dump, "forEachVillager", info.flags & THORP_CHOICE_FOR_EACH_VILLAGER);
    if (info.priority != 0) {
        put_integer(&dump->json, "priority", info.priority);
    }
    dump_flag(dump, "once", info.flags & THORP_CHOICE_ONCE);
    if (info.flags & THORP_CHOICE_COOLDOWN) {
        put_integer(&dump->json, "cooldown", info.cooldown);
    }
    dump_flag(dump, "perVillager", info.flags & THORP_CHOICE_PER_VILLAGER);
    dump_flag(dump, "madeByGame",
              has_story_flag(dump->play.pack, THORP_DB_CHOICES, choice, THORP_STORY_BY_GAME));
    dump_costs(dump, choice);
    dump_effects(dump, choice);
    dump_links(dump, "outcomes", THORP_DB_CHOICES, choice, THORP_LINK_OUTCOMES);
    dump_links(dump, "choices", THORP_DB_CHOICES, choice, THORP_LINK_CHOICES);
}
