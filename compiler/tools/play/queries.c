#include "tools/play/queries.h"

#include "tools/field_json.h"
#include "tools/play/words.h"

id_slice all_items(game *play, thorp_id database) {
    id_slice items;
    FETCH(&play->scratch, items, thorp_database_list_items, play->pack, database);
    return items;
}

slot_slice slots_of_day(game *play, uint32_t day) {
    slot_slice slots;
    FETCH(&play->scratch, slots, thorp_day_list_slots, play->village, day);
    return slots;
}

slot_slice take_slots_at(slot_slice *slots, thorp_id destination) {
    slot_slice taken = {slots->items, 0};
    while (taken.count < slots->count && taken.items[taken.count].destination == destination) {
        taken.count++;
    }
    slots->items += taken.count;
    slots->count -= taken.count;
    return taken;
}

thorp_id live_spawnpoint(game *play, thorp_id opportunity) {
    slot_slice slots = slots_of_day(play, THORP_TODAY);
    for (uint32_t i = 0; i < slots.count; i++) {
        if (slots.items[i].opportunity == opportunity && slots.items[i].flags & THORP_SLOT_LIVE) {
            return slots.items[i].spawnpoint;
        }
    }
    return 0;
}

id_slice made_at(game *play, uint32_t day, const thorp_slot *slot) {
    id_slice made = {0};
    if (slot->choice_count > 0) {
        FETCH(&play->scratch, made, thorp_slot_list_made, play->village, day, slot->spawnpoint);
    }
    return made;
}

id_slice cast_at(game *play, uint32_t day, const thorp_slot *slot) {
    id_slice cast = {0};
    if (slot->villager) {
        FETCH(&play->scratch, cast, thorp_slot_list_cast, play->village, day, slot->spawnpoint);
    }
    return cast;
}

const char *names_at(game *play, uint32_t day, const thorp_slot *slot) {
    const char *names = name_of(play, THORP_DB_VILLAGERS, slot->villager);
    id_slice cast = cast_at(play, day, slot);
    for (uint32_t i = 0; i < cast.count; i++) {
        names = phrase(play, "%s, %s", names, name_of(play, THORP_DB_VILLAGERS, cast.items[i]));
    }
    return names;
}

presence_slice present_on(game *play, uint32_t day) {
    presence_slice present;
    FETCH(&play->scratch, present, thorp_day_list_present, play->village, day);
    return present;
}

thorp_board board_of(const game *play, uint32_t day) {
    thorp_board board = {0};
    thorp_day_describe_board(play->village, day, &board);
    return board;
}

uint32_t phase_count(const game *play) {
    thorp_calendar calendar = {0};
    thorp_pack_describe_calendar(play->pack, &calendar);
    return calendar.phase_count;
}

thorp_id next_phase(game *play) {
    id_slice phases = phase_count(play) ? all_items(play, THORP_DB_PHASES) : (id_slice){0};
    thorp_id current = board_of(play, THORP_TODAY).phase;
    for (uint32_t i = 1; i < phases.count; i++) {
        if (phases.items[i - 1] == current) {
            return phases.items[i];
        }
    }
    return 0;
}

const char *for_now(const game *play) {
    return phase_count(play) ? "in this phase" : "today";
}

id_slice linked_items(game *play, thorp_id database, thorp_id item, uint32_t link) {
    id_slice items;
    FETCH(&play->scratch, items, thorp_item_list_links, play->pack, database, item, link);
    return items;
}

id_slice offered_choices(game *play) {
    id_slice offers;
    FETCH(&play->scratch, offers, thorp_slot_list_offers, play->village);
    return offers;
}

text_slice switched_items(game *play, event_slice events, uint32_t kind) {
    text_slice names = {ARENA_NEW(&play->scratch, const char *, events.count), 0};
    for (uint32_t i = 0; i < events.count; i++) {
        const thorp_event *event = &events.items[i];
        if (event->kind == kind) {
            names.items[names.count++] = qualified_id(play, event->database, event->item);
        }
    }
    LIST_SORT(names, compare_strings);
    return names;
}

static void add_disabled(game *play, const thorp_database *database, text_slice *names) {
    id_slice items = all_items(play, database->id);
    for (uint32_t i = 0; i < items.count; i++) {
        uint32_t status = 0;
        thorp_item_read_status(play->village, database->id, items.items[i], &status);
        if (!(status & THORP_STATUS_ENABLED)) {
            names->items[names->count++] = phrase(play, "%s/%s", database->name.data,
                                                  id_of(play, database->id, items.items[i]));
        }
    }
}

text_slice disabled_items(game *play) {
    SLICE(thorp_database) databases;
    FETCH(&play->scratch, databases, thorp_pack_list_databases, play->pack);
    size_t most = 0;
    for (uint32_t i = 0; i < databases.count; i++) {
        most += databases.items[i].item_count;
    }
    text_slice names = {arena_take(&play->scratch, most * sizeof(const char *)), 0};
    for (uint32_t i = 0; i < databases.count; i++) {
        if (databases.items[i].flags & THORP_DATABASE_SWITCHABLE) {
            add_disabled(play, &databases.items[i], &names);
        }
    }
    LIST_SORT(names, compare_strings);
    return names;
}

const char *hint_sentence(game *play, const thorp_hint *hint) {
    switch (hint->kind) {
    case THORP_HINT_MOVE:
        return phrase(play, "Try `%s`. A win is %s away.", move_command(play, &hint->step),
                      counted(play, hint->moves, "move"));
    case THORP_HINT_WON: return "You have won already.";
    case THORP_HINT_STUCK: return "You are stuck: no win is left from here. Try `reset`.";
    case THORP_HINT_NO_GOAL: return "This scenario has no gold step, so there is nothing to win.";
    default: return "There is no hint.";
    }
}

void put_rolled_arguments(json_writer *out, const char *key, game *play, const thorp_event *event) {
    field_slice fields;
    FETCH(&play->scratch, fields, thorp_effect_list_fields, play->pack, event->choice,
          event->effect);
    put_object(out, key);
    for (const thorp_field *field = fields.items; field < fields.items + fields.count; field++) {
        value_slice values;
        FETCH(&play->scratch, values, thorp_event_list_values, play->pack, event, field->id,
              play->locale);
        put_field(out, field->name.data, field, values);
    }
    end_object(out);
}
