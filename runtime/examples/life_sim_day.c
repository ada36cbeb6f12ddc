/* Plays a day of a life-sim through thorp.h alone: in each phase it walks up to everybody who is
 * present, and follows the conversation wherever the chosen answers lead.
 *
 *     life_sim_day game.pack
 */
#include <stdio.h>
#include <thorp.h>

/* A real game asks each list for its length first. Menus may loop, so this player tires of one. */
enum { MOST = 256, PATIENCE = 6 };

/* An item's name, else its text, else its ID. */
static const char *label(const thorp_pack *pack, thorp_id database, thorp_id item) {
    thorp_item_info info;
    if (thorp_item_describe(pack, database, item, NULL, &info) != THORP_OK) {
        return "";
    }
    const thorp_text *best = info.name.length ? &info.name : &info.text;
    return best->length ? best->data : info.id_text.data;
}

static void show_line(const thorp_pack *pack, const thorp_event *said) {
    thorp_line lines[MOST];
    uint32_t count = 0;
    if (thorp_item_list_lines(pack, said->database, said->item, NULL, lines, MOST, &count) ==
        THORP_OK) {
        const char *speaker = label(pack, THORP_DB_VILLAGERS, said->villager);
        printf("    %s%s%s\n", speaker, *speaker ? ": " : "", lines[said->value].text.data);
    }
}

static void show_events(const thorp_pack *pack, thorp_village *village) {
    thorp_event event;
    while (thorp_event_take(village, &event) == THORP_OK) {
        const char *item = label(pack, event.database, event.item);
        switch (event.kind) {
        case THORP_EVENT_DAY:
        case THORP_EVENT_PHASE: printf("\nDay %d %s\n", (int)event.value, item); break;
        case THORP_EVENT_OPEN: printf("  %s\n", item); break;
        case THORP_EVENT_VISIT: printf("  You visit %s.\n", item); break;
        case THORP_EVENT_LINE: show_line(pack, &event); break;
        case THORP_EVENT_STAT: printf("    (%s is now %d)\n", item, (int)event.value); break;
        default: break;
        }
    }
}

/* Until the conversation closes, or offers nothing. */
static void converse(const thorp_pack *pack, thorp_village *village) {
    thorp_id offers[MOST];
    uint32_t count = 0;
    uint32_t picked = 0;
    show_events(pack, village);
    for (int turn = 0; turn < PATIENCE; turn++) {
        if (thorp_slot_list_offers(village, offers, MOST, &count) != THORP_OK ||
            thorp_village_roll(village, count, &picked) != THORP_OK) {
            break;
        }
        printf("    > %s\n", label(pack, THORP_DB_CHOICES, offers[picked]));
        thorp_choice_choose(village, offers[picked]);
        show_events(pack, village);
    }
    thorp_slot_close(village);
}

/* A scene is opened once, by its own villager. Anyone may be visited, in a slot or not. */
static void walk_round(const thorp_pack *pack, thorp_village *village) {
    thorp_presence present[MOST];
    uint32_t count = 0;
    show_events(pack, village);
    thorp_day_list_present(village, THORP_TODAY, present, MOST, &count);
    for (uint32_t i = 0; i < count && i < MOST; i++) {
        if (!(present[i].flags & THORP_PRESENCE_CAST) &&
            thorp_slot_open(village, present[i].spawnpoint) == THORP_OK) {
            converse(pack, village);
        }
        if (thorp_villager_visit(village, present[i].villager) == THORP_OK) {
            converse(pack, village);
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: life_sim_day GAME.pack\n", stderr);
        return 2;
    }
    thorp_pack *pack = NULL;
    thorp_village *village = NULL;
    thorp_village_desc desc = {
        .size = sizeof desc, .flags = THORP_VILLAGE_TRANSCRIPT, .seed = "a day"};
    thorp_result result = thorp_pack_open_path(argv[1], NULL, &pack);
    if (result == THORP_OK) {
        result = thorp_village_create(pack, &desc, &village);
    }
    if (result == THORP_OK) {
        result = thorp_day_generate(village, NULL);
    }
    for (; result == THORP_OK; result = thorp_phase_advance(village, 0)) {
        walk_round(pack, village);
    }
    /* That is how a day's last phase ends. */
    if (result != THORP_ERROR_PHASE) {
        fprintf(stderr, "%s: %s\n", argv[1], thorp_result_text(result));
    }
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return result == THORP_ERROR_PHASE ? 0 : 1;
}
