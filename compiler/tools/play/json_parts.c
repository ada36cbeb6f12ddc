#include "tools/play/json_parts.h"

#include "tools/play/queries.h"

void put_id(console *ui, const char *key, thorp_id database, thorp_id item) {
    put_string(&ui->json, key, id_or_null(&ui->play, database, item));
}

void put_ids(console *ui, const char *key, thorp_id database, id_slice items) {
    put_array(&ui->json, key);
    for (uint32_t i = 0; i < items.count; i++) {
        put_id(ui, NULL, database, items.items[i]);
    }
    end_array(&ui->json);
}

void put_outline(json_writer *out, const char *key, outline rows) {
    put_array(out, key);
    for (uint32_t i = 0; i < rows.count; i++) {
        put_object(out, NULL);
        put_string(out, "text", rows.items[i].text);
        put_integer(out, "depth", rows.items[i].depth);
        end_object(out);
    }
    end_array(out);
}

void put_stat(console *ui, thorp_id stat, thorp_id villager) {
    put_id(ui, "stat", THORP_DB_STATS, stat);
    put_id(ui, "villager", THORP_DB_VILLAGERS, villager);
}

/* ---- A board ---- */

static void put_slots(console *ui, uint32_t day, slot_slice slots) {
    json_writer *out = &ui->json;
    put_array(out, "slots");
    for (const thorp_slot *slot = slots.items; slot < slots.items + slots.count; slot++) {
        put_object(out, NULL);
        put_id(ui, "spawnpoint", THORP_DB_SPAWNPOINTS, slot->spawnpoint);
        put_id(ui, "villager", THORP_DB_VILLAGERS, slot->villager);
        put_id(ui, "opportunity", THORP_DB_OPPORTUNITIES, slot->opportunity);
        put_bool(out, "opened", slot->flags & THORP_SLOT_OPENED);
        put_bool(out, "answered", slot->flags & THORP_SLOT_ANSWERED);
        put_ids(ui, "choices", THORP_DB_CHOICES, made_at(&ui->play, day, slot));
        put_ids(ui, "cast", THORP_DB_VILLAGERS, cast_at(&ui->play, day, slot));
        end_object(out);
    }
    end_array(out);
}

static void put_present(console *ui, presence_slice present, thorp_id destination) {
    put_array(&ui->json, "present");
    for (const thorp_presence *one = present.items; one < present.items + present.count; one++) {
        if (one->destination == destination) {
            put_object(&ui->json, NULL);
            put_id(ui, "villager", THORP_DB_VILLAGERS, one->villager);
            put_id(ui, "schedule", THORP_DB_SCHEDULES, one->schedule);
            end_object(&ui->json);
        }
    }
    end_array(&ui->json);
}

void put_board(console *ui, uint32_t day) {
    game *play = &ui->play;
    json_writer *out = &ui->json;
    thorp_day_info info;
    thorp_day_describe(play->village, day, &info);
    id_slice destinations;
    FETCH(&play->scratch, destinations, thorp_day_list_destinations, play->village, day);
    slot_slice slots = slots_of_day(play, day);
    presence_slice present = present_on(play, day);

    put_integer(out, "number", info.number);
    put_string(out, "date", date_text(play, info.date));
    put_id(ui, "weather", THORP_DB_WEATHERS, info.weather);
    put_id(ui, "chapter", THORP_DB_CHAPTERS, info.chapter);
    put_array(out, "destinations");
    for (uint32_t i = 0; i < destinations.count; i++) {
        put_object(out, NULL);
        put_id(ui, "id", THORP_DB_DESTINATIONS, destinations.items[i]);
        put_slots(ui, day, take_slots_at(&slots, destinations.items[i]));
        put_present(ui, present, destinations.items[i]);
        end_object(out);
    }
    end_array(out);
    put_id(ui, "phase", THORP_DB_PHASES, board_of(play, day).phase);
}

/* ---- A choice ---- */

void put_said(console *ui, event_slice events) {
    position_slice said = said_positions(&ui->play, events);
    put_array(&ui->json, "said");
    for (uint32_t i = 0; i < said.count; i++) {
        put_integer(&ui->json, NULL, said.items[i]);
    }
    end_array(&ui->json);
}

static void put_effect(console *ui, const thorp_event *event) {
    json_writer *out = &ui->json;
    switch (event->kind) {
    case THORP_EVENT_STAT:
        put_stat(ui, event->item, event->villager);
        put_integer(out, "rolled", event->rolled);
        put_integer(out, "value", event->value);
        break;
    case THORP_EVENT_CHAPTER: put_id(ui, "chapter", THORP_DB_CHAPTERS, event->item); break;
    case THORP_EVENT_SCENARIO: put_id(ui, "scenario", THORP_DB_SCENARIOS, event->item); break;
    default:
        put_id(ui, "behavior", THORP_DB_BEHAVIORS, event->item);
        put_rolled_arguments(out, "args", &ui->play, event);
    }
}

static void put_switched(console *ui, const char *key, event_slice making, uint32_t kind) {
    text_slice items = switched_items(&ui->play, making, kind);
    put_strings(&ui->json, key, items.items, items.count);
}

/* NOLINTBEGIN(misc-no-recursion): outcomes go only 16 deep. */
void put_choice_keys(console *ui, event_slice making, event_slice *left) {
    json_writer *out = &ui->json;
    put_string(out, "event", "choice");
    put_id(ui, "choice", THORP_DB_CHOICES, making.items[0].item);
    put_array(out, "effects");
    for (uint32_t i = 0; i < making.count; i++) {
        if (is_effect(&making.items[i])) {
            put_object(out, NULL);
            put_effect(ui, &making.items[i]);
            end_object(out);
        }
    }
    end_array(out);
    put_switched(ui, "enabled", making, THORP_EVENT_ENABLED);
    put_switched(ui, "disabled", making, THORP_EVENT_DISABLED);
    put_id(ui, "villager", THORP_DB_VILLAGERS, making.items[0].villager);
    put_said(ui, making);
    put_choice(ui, "outcome", take_outcome(left), left);
}

void put_choice(console *ui, const char *key, event_slice making, event_slice *left) {
    if (making.count == 0) {
        put_null(&ui->json, key);
        return;
    }
    put_object(&ui->json, key);
    put_choice_keys(ui, making, left);
    end_object(&ui->json);
}
/* NOLINTEND(misc-no-recursion) */

void put_first_choice(console *ui, const char *key, event_slice events) {
    event_slice making = take_making(&events);
    put_choice(ui, key, making, &events);
}
