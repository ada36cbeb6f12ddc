/* The queue of events. */
#include "src/rules/events.h"

#include "src/pack/find.h"

thorp_result th_events_reserve(thorp_village *village, size_t count) {
    if (village->flags & THORP_VILLAGE_NO_EVENTS) {
        return THORP_OK;
    }
    uint32_t taken = village->events_taken;
    if (taken > 0 && count > village->events.capacity - village->events.count) {
        village->events.count -= taken;
        village->events_taken = 0;
        memmove(village->events.items, village->events.items + taken,
                village->events.count * sizeof(thorp_event));
    }
    return ARRAY_RESERVE(&village->allocator, village->events, count);
}

thorp_result th_events_preallocate(thorp_village *village) {
    const uint32_t *n = village->pack->extents;
    uint32_t most = th_cell(village->pack, SETTING, SETTING_MOST_EVENTS);
    uint64_t plausible = (uint64_t)n[N_ITEMS] + n[N_EFFECTS] + 2;
    return th_events_reserve(village, most < plausible ? most : (size_t)plausible);
}

void th_report(thorp_village *village, uint32_t item, thorp_event *event) {
    if (village->flags & THORP_VILLAGE_NO_EVENTS) {
        return;
    }
    if (item != NONE) {
        event->database = th_database_hash(village->pack, th_database_of(village->pack, item));
        event->item = th_item_hash(village->pack, item);
    }
    ARRAY_PUSH(village->events, *event);
}

thorp_result thorp_event_take(thorp_village *village, thorp_event *event) {
    TRY(th_need(village && event, THORP_ERROR_ARGUMENT));
    TRY(th_need(village->events_taken < village->events.count, THORP_NO_EVENT));
    *event = village->events.items[village->events_taken++];
    if (village->events_taken == village->events.count) {
        village->events_taken = village->events.count = 0;
    }
    return THORP_OK;
}
