#include "tools/play/transcript.h"

static passage_slice all_passages(game *play) {
    event_slice events;
    FETCH(&play->scratch, events, thorp_village_list_transcript, play->village);
    passage_slice passages = {ARENA_NEW(&play->scratch, event_slice, events.count), 0};
    for (uint32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind != THORP_EVENT_LINE) {
            passages.items[passages.count++] = (event_slice){&events.items[i], 1};
        } else if (passages.count > 0) {
            passages.items[passages.count - 1].count++;
        }
    }
    return passages;
}

/* They come first, with their outcomes. */
static uint32_t count_automatic(passage_slice passages) {
    uint32_t count = 0;
    while (count < passages.count && passages.items[count].items->kind == THORP_EVENT_CHOICE &&
           passages.items[count].items->value != THORP_CAUSE_CALL) {
        count++;
    }
    return count;
}

passage_slice automatic_passages(game *play) {
    passage_slice passages = all_passages(play);
    passages.count = count_automatic(passages);
    return passages;
}

static bool belongs_to(const thorp_conversation *talk, const thorp_event *event) {
    return event->spawnpoint == talk->spawnpoint &&
           (talk->spawnpoint || event->villager == talk->villager);
}

passage_slice conversation_so_far(game *play, const thorp_conversation *talk) {
    passage_slice all = all_passages(play);
    passage_slice kept = {all.items, 0};
    for (uint32_t i = count_automatic(all); i < all.count; i++) {
        event_slice passage = all.items[i];
        bool is_opening = passage.items->kind != THORP_EVENT_CHOICE;
        if (!belongs_to(talk, passage.items) || (is_opening && passage.count == 1)) {
            continue;
        }
        if (is_opening && kept.count > 0 &&
            kept.items[kept.count - 1].items->kind == THORP_EVENT_OPEN) {
            kept.count--;
        }
        kept.items[kept.count++] = passage;
    }
    return kept;
}
