/* The queue of events. */
#include "src/rules/events.h"

#include "src/rules/state.h"

/* A queue that is no longer than this is never worth shrinking. */
enum { FEW_EVENTS = 256 };

thorp_result th_events_reserve(thorp_village *village, size_t count) {
    if (village->flags & THORP_VILLAGE_NO_EVENTS) {
        return THORP_OK;
    }
    village->most_events = count > village->most_events ? count : village->most_events;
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

thorp_event *th_report(thorp_village *village, uint32_t kind, uint32_t item) {
    if (village->flags & THORP_VILLAGE_NO_EVENTS) {
        return &village->unheard_event;
    }
    thorp_event *event = &village->events.items[village->events.count++];
    *event = (thorp_event){.kind = kind};
    event->database = th_ref_database(village, item);
    event->item = th_item_hash(village->pack, item);
    return event;
}

/* Room for one call stays, so that a game that takes its events makes the queue allocate nothing.
 * The block is replaced, since a game's allocator may rely on never being asked to shrink one. If
 * it refuses, the queue stays as it is. */
static void give_back_room(thorp_village *village) {
    size_t kept = village->most_events > FEW_EVENTS ? village->most_events : FEW_EVENTS;
    if (village->events.capacity / 2 <= kept) {
        return;
    }
    thorp_event *fewer = th_allocate(&village->allocator, kept * sizeof *fewer);
    if (fewer) {
        ARRAY_RELEASE(&village->allocator, village->events);
        village->events.items = fewer;
        village->events.capacity = (uint32_t)kept;
    }
}

thorp_result thorp_event_take(thorp_village *village, thorp_event *event) {
    TRY(th_need(village && event, THORP_ERROR_ARGUMENT));
    TRY(th_need(village->events_taken < village->events.count, THORP_NO_EVENT));
    *event = village->events.items[village->events_taken++];
    if (village->events_taken == village->events.count) {
        village->events_taken = village->events.count = 0;
        give_back_room(village);
    }
    return THORP_OK;
}
