#include "tools/play/makings.h"

static bool is_overnight(const thorp_event *event) {
    return (event->kind == THORP_EVENT_ENABLED || event->kind == THORP_EVENT_DISABLED) &&
           !event->choice;
}

static void skip(event_slice *events, uint32_t count) {
    events->items += count;
    events->count -= count;
}

event_slice take_making(event_slice *events) {
    while (events->count > 0 && events->items->kind != THORP_EVENT_CHOICE) {
        skip(events, 1);
    }
    event_slice making = {events->items, events->count > 0 ? 1 : 0};
    while (making.count < events->count && making.items[making.count].kind != THORP_EVENT_CHOICE &&
           !is_overnight(&making.items[making.count])) {
        making.count++;
    }
    skip(events, making.count);
    return making;
}

event_slice take_outcome(event_slice *events) {
    bool is_next = events->count > 0 && events->items->kind == THORP_EVENT_CHOICE &&
                   events->items->value == THORP_CAUSE_OUTCOME;
    return is_next ? take_making(events) : (event_slice){events->items, 0};
}

event_slice overnight_events(game *play, event_slice events) {
    event_slice kept = {ARENA_NEW(&play->scratch, thorp_event, events.count), 0};
    for (uint32_t i = 0; i < events.count; i++) {
        if (is_overnight(&events.items[i])) {
            kept.items[kept.count++] = events.items[i];
        }
    }
    return kept;
}

bool is_effect(const thorp_event *event) {
    return event->kind == THORP_EVENT_STAT || event->kind == THORP_EVENT_CHAPTER ||
           event->kind == THORP_EVENT_BEHAVIOR || event->kind == THORP_EVENT_SCENARIO;
}

static position_slice all_positions(game *play, const thorp_event *owner) {
    position_slice all = {0};
    thorp_item_list_lines(play->pack, owner->database, owner->item, NULL, NULL, 0, &all.count);
    all.items = ARENA_NEW(&play->scratch, uint32_t, all.count);
    for (uint32_t i = 0; i < all.count; i++) {
        all.items[i] = i;
    }
    return all;
}

position_slice said_positions(game *play, event_slice events) {
    if (has_first_rules(play->pack)) {
        return all_positions(play, events.items);
    }
    position_slice said = {ARENA_NEW(&play->scratch, uint32_t, events.count), 0};
    for (uint32_t i = 1; i < events.count && events.items[i].kind == THORP_EVENT_LINE; i++) {
        said.items[said.count++] = (uint32_t)events.items[i].value;
    }
    return said;
}

said_slice lines_said(game *play, event_slice events) {
    const thorp_event *owner = events.items;
    SLICE(thorp_line) written;
    SLICE(thorp_line) translated;
    FETCH(&play->scratch, written, thorp_item_list_lines, play->pack, owner->database, owner->item,
          NULL);
    FETCH(&play->scratch, translated, thorp_item_list_lines, play->pack, owner->database,
          owner->item, play->locale);
    position_slice positions = said_positions(play, events);
    said_slice said = {ARENA_NEW(&play->scratch, said_line, positions.count), 0};
    for (uint32_t i = 0; i < positions.count; i++) {
        uint32_t position = positions.items[i];
        thorp_text id;
        if (thorp_line_read_id(play->pack, owner->database, owner->item, position, &id) !=
            THORP_OK) {
            continue;
        }
        const thorp_line *line = &translated.items[position];
        thorp_id whose_stats = owner->villager ? owner->villager : line->speaker;
        said.items[said.count++] =
            (said_line){id.data, line->speaker, written.items[position].text.data,
                        formatted(play, line->text, whose_stats)};
    }
    return said;
}
