/* Plays one day through thorp.h alone: walks round the village, and takes each first answer.
 *
 *     one_day game.pack
 */
#include <stdio.h>
#include <stdlib.h>
#include <thorp.h>

/* An item's name, else its text, else its ID. */
static const char *label(const thorp_pack *pack, thorp_id database, thorp_id item) {
    thorp_item_info info;
    if (thorp_item_describe(pack, database, item, NULL, &info) != THORP_OK) {
        return "?";
    }
    if (info.name.length) {
        return info.name.data;
    }
    return info.text.length ? info.text.data : info.id_text.data;
}

static void show_events(const thorp_pack *pack, thorp_village *village) {
    thorp_event event;
    while (thorp_event_take(village, &event) == THORP_OK) {
        const char *item = label(pack, event.database, event.item);
        switch (event.kind) {
        case THORP_EVENT_DAY: printf("Day %d\n", (int)event.value); break;
        case THORP_EVENT_OPEN: printf("\n%s\n", item); break;
        case THORP_EVENT_CHOICE: printf("  > %s\n", item); break;
        case THORP_EVENT_STAT: printf("  %s is now %d\n", item, (int)event.value); break;
        case THORP_EVENT_ENABLED: printf("  unlocked: %s\n", item); break;
        default: break;
        }
    }
}

static thorp_result answer(thorp_village *village, thorp_id spawnpoint) {
    thorp_result result = thorp_slot_open(village, spawnpoint);
    if (result != THORP_OK) {
        /* Not live: nobody is here, or an earlier choice sent them away. */
        return result == THORP_ERROR_NOT_LIVE ? THORP_OK : result;
    }
    thorp_id first = 0;
    uint32_t count = 0;
    thorp_slot_list_offers(village, &first, 1, &count); /* a short buffer is still filled */
    return count ? thorp_choice_choose(village, first) : thorp_slot_close(village);
}

static thorp_result play_day(const thorp_pack *pack, thorp_village *village) {
    thorp_day_desc morning = {.size = sizeof morning, .date = {2026, 8, 13, 0}};
    thorp_result result = thorp_day_generate(village, &morning);
    if (result != THORP_OK) {
        return result;
    }
    uint32_t count = 0;
    thorp_day_list_slots(village, THORP_TODAY, NULL, 0, &count);
    thorp_slot *slots = calloc(count + 1, sizeof *slots);
    result = slots ? thorp_day_list_slots(village, THORP_TODAY, slots, count, &count)
                   : THORP_ERROR_MEMORY;
    show_events(pack, village);
    for (uint32_t i = 0; result == THORP_OK && i < count; i++) {
        result = answer(village, slots[i].spawnpoint);
        show_events(pack, village);
    }
    free(slots);
    return result;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: one_day GAME.pack\n", stderr);
        return 2;
    }
    thorp_pack *pack = NULL;
    thorp_village *village = NULL;
    thorp_village_desc desc = {.size = sizeof desc, .seed = "one day"};
    thorp_result result = thorp_pack_open_path(argv[1], NULL, &pack);
    if (result == THORP_OK) {
        result = thorp_village_create(pack, &desc, &village);
    }
    if (result == THORP_OK) {
        result = play_day(pack, village);
    }
    if (result != THORP_OK) {
        fprintf(stderr, "%s: %s\n", argv[1], thorp_result_text(result));
    }
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return result == THORP_OK ? 0 : 1;
}
